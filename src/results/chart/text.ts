import type { Unit } from "./types.js";

/** Outside text as one short line, without the characters that XML forbids or that reorder what follows them. */
export function plainText(text: string, longest = 48): string {
  const line = text.slice(0, 8 * longest).replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Noncharacter_Code_Point}\s]+/gu, " ");
  const characters = [...line.trim()];
  return characters.length > longest ? `${characters.slice(0, longest - 1).join("")}…` : characters.join("");
}

/**
 * ECharts keeps the widths of texts in a plain object, where measuring the text "__proto__" would write to
 * Object.prototype. Every line that it draws passes through here last.
 */
export const measurable = (line: string): string => (line in {} ? `${line} ` : line);

/** A date, with its time of day unless that is midnight. */
export const showTime = (time: number): string =>
  new Date(time)
    .toISOString()
    .slice(0, 19)
    .replace("T", " ")
    .replace(/ 00:00:00$|:00$/, "");

const SCALES = [
  [1e12, "T"],
  [1e9, "B"],
  [1e6, "M"],
] as const;

export function showNumber(value: number, unit: Unit, digits = 6): string {
  if (unit !== "plain") return `${showNumber(unit === "fraction" ? value * 100 : value, "plain", digits)}%`;
  if (Math.abs(value) >= 1e15) return value.toExponential(2);
  const [scale, suffix] = SCALES.find(([size]) => Math.abs(value) >= size) ?? [1, ""];
  const [whole = "", fraction] = String(Number((value / scale).toPrecision(digits))).split(".");
  return whole.replace(/\B(?=(\d{3})+$)/g, ",") + (fraction ? `.${fraction}` : "") + suffix;
}
