import type { Parameter } from "../../common/descriptor.js";
import { invalidArgument } from "../../common/errors.js";
import { didYouMean, quoted } from "../../common/nearest.js";
import { DEEPEST, nestsTooDeep } from "../../common/outside.js";
import { readDate } from "./dates.js";

const LONGEST_TEXT = 1000;
const LONGEST_LIST = 1000;
const LONGEST_LIST_TEXT = 50 * LONGEST_LIST;
const LONGEST_JSON = 1_000_000;
const MOST_VALUES_LISTED = 30;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const TICKER = /^[A-Z0-9^][A-Z0-9^.=&_:/+#!*$@-]{0,39}$/;

/** Words that can mean only one thing, with the enum values that they may stand for. */
const SYNONYMS = new Map(
  Object.entries({
    quarterly: ["quarter"],
    annual: ["fy"],
    annually: ["annual", "fy"],
    yearly: ["annual", "fy"],
    year: ["annual", "fy"],
    fy: ["annual"],
    monthly: ["month"],
    weekly: ["week"],
    daily: ["1day", "day"],
    "1d": ["1day"],
    hourly: ["1hour"],
    "1h": ["1hour"],
    "4h": ["4hour"],
    "1": ["q1"],
    "2": ["q2"],
    "3": ["q3"],
    "4": ["q4"],
  }),
);

const refuse = ({ name }: Parameter, value: unknown, reason: string) =>
  invalidArgument(`${name} ${quoted(value)} ${reason}`, name);

function readText(parameter: Parameter, value: unknown, longest = LONGEST_TEXT): string {
  if (typeof value !== "string" && !Number.isFinite(value)) throw refuse(parameter, value, "must be text.");
  const text = String(value).trim().toWellFormed();
  if (text.length > longest) throw refuse(parameter, text, `is longer than ${longest} characters.`);
  return text;
}

function spelling(parameter: Parameter, text: string): string {
  const lower = text.toLowerCase();
  const known = parameter.enum ?? parameter.knownValues ?? [];
  const accepted = [lower, ...((parameter.enum && SYNONYMS.get(lower)) ?? [])];
  for (const word of accepted) {
    const match = known.find((value) => value.toLowerCase() === word);
    if (match !== undefined) return match;
  }
  if (!parameter.enum) return parameter.upperCase ? text.toUpperCase() : text;
  const listed = known.slice(0, MOST_VALUES_LISTED).join(", ") + (known.length > MOST_VALUES_LISTED ? ", …" : "");
  throw refuse(parameter, text, `is not valid.${didYouMean(text, known)} Use one of: ${listed}.`);
}

function readNumber(parameter: Parameter, value: unknown): number {
  const text = typeof value === "string" ? value.trim().slice(0, LONGEST_TEXT) : "";
  const digits = parameter.name === "quarter" ? text.replace(/^q/i, "") : text;
  const number = DECIMAL.test(digits) ? Number(digits) : value;
  if (typeof number !== "number" || !Number.isFinite(number))
    throw refuse(parameter, value, "must be a number in plain digits, without separators or units.");
  if (parameter.type === "integer" && !Number.isSafeInteger(number))
    throw refuse(parameter, value, "must be a whole number of at most 15 digits.");
  const { minimum = -Infinity, maximum = Infinity } = parameter;
  if (number >= minimum && number <= maximum) return number;
  const bounds = [minimum > -Infinity && `at least ${minimum}`, maximum < Infinity && `at most ${maximum}`];
  throw refuse(parameter, value, `must be ${bounds.filter(Boolean).join(" and ")}.`);
}

function readBoolean(parameter: Parameter, value: unknown): boolean {
  const word = typeof value === "object" ? "" : String(value).trim().toLowerCase();
  if (["true", "yes", "1"].includes(word)) return true;
  if (["false", "no", "0"].includes(word)) return false;
  throw refuse(parameter, value, "must be true or false.");
}

function readCik(parameter: Parameter, value: unknown): string {
  const text = readText(parameter, value);
  if (/^\d{1,10}$/.test(text)) return text;
  throw refuse(parameter, value, "must be an SEC CIK number of up to 10 digits, such as 320193.");
}

function parsedJson(parameter: Parameter, text: string): unknown {
  try {
    return JSON.parse(readText(parameter, text, LONGEST_JSON));
  } catch (error) {
    throw error instanceof SyntaxError ? refuse(parameter, text, "is not valid JSON.") : error;
  }
}

/** `0.6,0.4` or `AAPL:0.6,MSFT=0.4`, as people type them in place of JSON. */
function shorthand(text: string): object | undefined {
  const items = text.split(",").map((item) => item.trim());
  if (items.every((item) => DECIMAL.test(item.replace(/%$/, "")))) return items;
  const pairs = items.map((item) => item.split(/[:=]/).map((part) => part.trim()));
  const named = Object.fromEntries(pairs);
  const isPlain = !/["'{[]/.test(text) && pairs.every((pair) => pair.length === 2 && !pair.includes(""));
  return isPlain && Object.keys(named).length === pairs.length ? named : undefined;
}

function readObject(parameter: Parameter, value: unknown): object {
  const typed = typeof value === "string" && value.length <= LONGEST_LIST_TEXT ? shorthand(value) : undefined;
  const parsed = typed ?? (typeof value === "string" ? parsedJson(parameter, value) : value);
  if (typeof parsed !== "object" || parsed === null)
    throw refuse(parameter, value, 'must be an object, such as {"name": 1}.');
  if (nestsTooDeep(parsed)) throw refuse(parameter, value, `is nested more than ${DEEPEST} deep. Give plain values.`);
  return parsed;
}

function readTicker(parameter: Parameter, text: string): string {
  const ticker = text.toUpperCase().replace(/^\$/, "");
  if (TICKER.test(ticker)) return ticker;
  throw refuse(parameter, text, "is not a ticker. Write it like AAPL, BRK-B or VOD.L, with commas between several.");
}

function readList(parameter: Parameter, value: unknown): string[] {
  const most = parameter.maximum ?? LONGEST_LIST;
  const tooMany = (count: number) =>
    invalidArgument(`${parameter.name} takes at most ${most} values, not ${count}. Split the call.`, parameter.name);
  const given = typeof value === "string" && /^\s*\[/.test(value) ? parsedJson(parameter, value) : value;
  const entries: unknown[] = Array.isArray(given) ? given : [given];
  if (entries.length > LONGEST_LIST) throw tooMany(entries.length);
  const holdsTickers = parameter.type === "symbols" || parameter.upperCase;
  const text = entries.map((entry) => readText(parameter, entry, LONGEST_LIST_TEXT)).join(",");
  const items = readText(parameter, text, LONGEST_LIST_TEXT)
    .split(/[,;\n]/)
    .map((item) => readText(parameter, item))
    .filter(Boolean)
    .map((item) => (holdsTickers ? readTicker(parameter, item) : spelling(parameter, item)));
  const distinct = [...new Set(items)];
  if (distinct.length > most) throw tooMany(distinct.length);
  return distinct;
}

/** The value in its one proper form. Whatever could be read in two ways is refused. */
export function readValue(parameter: Parameter, value: unknown): unknown {
  switch (parameter.type) {
    case "string":
      return spelling(parameter, readText(parameter, value, parameter.maximum));
    case "integer":
    case "number":
      return readNumber(parameter, value);
    case "boolean":
      return readBoolean(parameter, value);
    case "date":
      return readDate(parameter.name, value instanceof Date ? value : readText(parameter, value));
    case "cik":
      return readCik(parameter, value);
    case "object":
      return readObject(parameter, value);
    case "symbols":
    case "list":
      return readList(parameter, value);
  }
}
