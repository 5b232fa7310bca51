// How an argument or a field is explained, in doc comments and in the reference alike.
import type { OperationParameter } from "../../../src/common/descriptor.js";
import { meaningOf } from "../fields.js";
import type { Shape } from "../model.js";

const UNITS: Record<string, string> = { d: "day", m: "month", y: "year" };
const NAMED_DEFAULTS: Record<string, string> = {
  "last-weekday": "the last weekday",
  "last-year": "last year",
  window: "the widest span that one request serves",
};

export function sentences(...parts: (string | false | undefined)[]): string {
  const present = parts.filter((part) => typeof part === "string" && part !== "") as string[];
  return present.map((part) => part.replace(/(?<![.?])$/, ".")).join(" ");
}

function defaultWords({ default: value, relativeDefault }: OperationParameter): string | undefined {
  if (!relativeDefault) return value === undefined ? undefined : `\`${value}\``;
  const [, sign, count, unit = ""] = /^([+-])(\d+)(\w)$/.exec(relativeDefault) ?? [];
  if (!sign) return NAMED_DEFAULTS[relativeDefault] ?? relativeDefault;
  return `${count} ${UNITS[unit]}${count === "1" ? "" : "s"} ${sign === "-" ? "back" : "ahead"}`;
}

function boundWords({ type, minimum, maximum }: OperationParameter): string | undefined {
  if (maximum === undefined) return minimum === undefined ? undefined : `At least ${minimum}`;
  if (minimum !== undefined) return `From ${minimum} to ${maximum}`;
  return `At most ${maximum}${type === "string" ? " characters" : ""}`;
}

export function argumentWords(parameter: OperationParameter): string {
  const { description = "", knownValues } = parameter;
  const fallback = !/\bdefault\b/i.test(description) && defaultWords(parameter);
  const examples = knownValues?.slice(0, 3).map((value) => `\`${value}\``);
  return sentences(
    description,
    boundWords(parameter),
    examples && `For example ${examples.join(", ")}`,
    fallback && `Default: ${fallback}`,
  );
}

export function fieldWords(shape: Shape): string {
  const meaning = meaningOf(shape);
  const sentinels = shape["x-sentinels"]?.map((value) => `\`${JSON.stringify(value)}\``);
  return sentences(
    shape.description,
    // A note may begin with a field's name, whose case must stay.
    meaning && `Note: ${meaning}`,
    shape["x-unit"] === "price" && "In the listing's currency",
    shape["x-numeric-text"] && "A number sent as text",
    shape["x-sporadic"] && "Not in every reply",
    sentinels && `${sentinels.join(" or ")} can mean no data`,
  );
}
