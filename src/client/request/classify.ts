import type { Operation } from "../../common/descriptor.js";
import { FmpError, type FmpErrorDetails, type FmpErrorKind } from "../../common/errors.js";
import { asText, defused } from "../../common/outside.js";
import { APIS } from "./apis.js";

const MESSAGE_KEYS = ["Error Message", "error_message", "error", "message"];
const LONGEST_REASON = 240;

/** The explanation in an error object, if that is what the value is. */
export function errorMessageIn(value: unknown, { reply }: Operation): string | undefined {
  const candidate: unknown = Array.isArray(value) && value.length === 1 ? value[0] : value;
  if (typeof candidate !== "object" || candidate === null || Array.isArray(candidate)) return undefined;
  const entries = new Map(Object.entries(candidate));
  // A row of real data may have a `message` too, but stands in an array and has more beside it.
  const mayBeData = entries.size > 3 && (Array.isArray(value) || reply === "object");
  const found = MESSAGE_KEYS.find((key) => entries.get(key) && (key === "Error Message" || !mayBeData));
  const message = found && entries.get(found);
  return message && asText(message);
}

function reasonIn(body: string, operation: Operation): string {
  if (/^\s*(<|\[\s*\]\s*$)/.test(body)) return "";
  try {
    return errorMessageIn(JSON.parse(body), operation) ?? body;
  } catch {
    return body;
  }
}

/** The API's own words, on one line and without its sales pitch. */
const brief = (reason: string) =>
  reason
    .slice(0, LONGEST_REASON * 2)
    .replace(/\s+/g, " ")
    .replace(/[ .]*(please (visit|upgrade|retry)|feel free).*/i, "")
    .trim()
    .slice(0, LONGEST_REASON);

type Verdict = [kind: FmpErrorKind, cause: string, next: string, details?: FmpErrorDetails];

function planVerdict(reason: string, operation: Operation): Verdict {
  const wireName = /(?:value set|values) for '(\w+)'/.exec(reason)?.[1];
  if (!wireName) {
    const plan = operation.plan && operation.plan !== "free" ? ` It has been seen to need: ${operation.plan}.` : "";
    return [
      "plan_endpoint",
      "This endpoint is outside your FMP plan",
      `Retrying will not help; use other data or upgrade.${plan}`,
    ];
  }
  const parameter = argumentName(wireName, operation);
  if (/^symbols?$/.test(wireName))
    return [
      "plan_symbol",
      "This symbol is outside your FMP plan on this endpoint",
      "Other symbols may work (a free key covers a sample that includes AAPL and MSFT); or upgrade.",
      { parameter },
    ];
  const ceiling = Number(/between \d+ and (\d+)/.exec(reason)?.[1]) || undefined;
  const next = ceiling
    ? `Use ${parameter}=${ceiling} or less, or upgrade.`
    : `Change or leave out ${parameter}, or upgrade.`;
  return ["plan_value", `This value of ${parameter} is outside your FMP plan`, next, { parameter, ceiling }];
}

const argumentName = (wireName: string, { parameters }: Operation) =>
  parameters.find((parameter) => parameter.wireName === wireName)?.name ?? defused(wireName);

function limitVerdict(reason: string, operation: Operation): Verdict {
  if (/bandwidth/i.test(reason))
    return [
      "bandwidth_limit",
      "Your FMP plan's bandwidth for the last 30 days is spent",
      "Retrying will not help; wait for older usage to lapse, or upgrade.",
    ];
  if (operation.reply === "csv" || /bulk endpoint/i.test(reason))
    return [
      "rate_limit",
      "FMP's rate limit for bulk files was reached",
      "Wait a minute before the next bulk call: repeating it sooner can get the key restricted.",
    ];
  const daily = operation.api === "fmp" ? " If it persists, the daily limit (250 calls on a free key) is spent." : "";
  return [
    "rate_limit",
    `${APIS[operation.api].label}'s rate limit was reached`,
    `Try again in a minute.${daily}`,
    { retryable: true },
  ];
}

/** The body decides before the status does, since FMP sends some errors with a 200. */
function verdictOn(status: number, reason: string, operation: Operation): Verdict {
  const { label, keyHelp } = APIS[operation.api];
  const hint = operation.emptyHint ? ` Hint: ${operation.emptyHint}.` : "";
  if (status === 401 || /invalid api key|api_key is not/i.test(reason))
    return ["invalid_key", `${label} rejected the API key as invalid`, `Check it for typos. ${keyHelp}`];
  if (status === 429 || status === 423 || /limit reach/i.test(reason)) return limitVerdict(reason, operation);
  if (/legacy endpoint/i.test(reason))
    return ["forbidden", "FMP has retired this legacy endpoint", "Check that the base URL ends in /stable."];
  if (status === 402 || /restricted endpoint|premium query parameter/i.test(reason))
    return planVerdict(reason, operation);
  if (status === 403 || /account suspended/i.test(reason))
    return ["forbidden", `${label} refused access`, `Retrying will not help; check your account, or contact ${label}.`];
  if (status >= 500 || status === 408)
    return ["outage", `${label} is unavailable`, "Try again in a few minutes.", { retryable: true }];
  if (status === 404)
    return [
      "not_found",
      `${label} has no endpoint ${operation.path}`,
      "Check the base URL, or update fmp-toolbox: the endpoint may have moved.",
    ];
  if (status === 0 || (status >= 300 && status < 400))
    return [
      "bad_reply",
      `${label} answered with a redirect, which is not followed, to protect the key`,
      "Check the base URL and any proxy.",
    ];
  if (/no data for this symbol|error with query/i.test(reason))
    return ["not_found", `${label} has no such document`, `Check the symbol, year and period.${hint}`];
  if (status < 300 && !reason)
    return [
      "bad_reply",
      `${label} sent a web page or nothing in place of data`,
      "Try again; if it persists, check the base URL and any proxy.",
      { retryable: true },
    ];
  const wireName = /query parameter - (\w+)/.exec(reason)?.[1];
  const parameter = wireName && argumentName(wireName, operation);
  return [
    "bad_request",
    `${label} refused the request`,
    `Check ${parameter ?? "the arguments"}; the same call will fail again.${hint}`,
    { parameter },
  ];
}

/** The error for a reply that is not data. `body` must already be free of the key. */
export function failureOf(operation: Operation, status: number, body: string, retryAfter?: string | null): FmpError {
  const reason = reasonIn(body, operation).trim();
  const [kind, cause, next, details] = verdictOn(status, reason, operation);
  const words = brief(reason);
  const said = `HTTP ${status}${words && `: ${defused(JSON.stringify(words))}`}`;
  const retryAfterSeconds = Number(retryAfter) || undefined;
  return new FmpError(kind, `${cause} (${said}). ${next}`, { status, retryAfterSeconds, ...details });
}

export const cutShort = (operation: Operation): FmpError =>
  new FmpError("bad_reply", `${APIS[operation.api].label}'s reply was cut short or damaged. Try again.`, {
    retryable: true,
  });
