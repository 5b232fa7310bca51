// Turns a path's entry in behaviour.json into habits, each with the key that waives it and whether it is declared.

const isSent = (parameter) => parameter !== undefined && !parameter["x-local"];
const hasDefault = ({ schema, "x-default": relative }) => (schema.default ?? schema.const ?? relative) !== undefined;

/** Whether every field that a name covers passes. `*` stands for whole words, so `is*` does not cover `isin`. */
function everyField(operation, name, passes) {
  const source = name
    .replace(/[.[\]]/g, "\\$&")
    .replace(/^\*/, ".+")
    .replace(/\*$/, "[A-Z0-9].*");
  const pattern = new RegExp(`^${source}$`);
  const fields = Object.entries(operation.fields).filter(([field]) => pattern.test(field));
  return fields.length > 0 && fields.every(([, field]) => passes(field));
}

function declaresWindow(operation, measured) {
  const declared = operation["x-range"]?.windowDays;
  if (typeof measured === "number") return declared === measured;
  return Object.entries(measured).every(([timeframe, days]) => declared?.days?.[timeframe] === days);
}

function declaresPaging(operation, { mode, maxPage }) {
  const declared = operation["x-paging"];
  if (mode === "ignored") return !declared && !operation.parameters.page;
  return declared?.mode === mode && (maxPage === undefined || declared.maxPage === maxPage);
}

function declaresCeiling(operation, rows) {
  return [operation["x-row-cap"], operation["x-paging"]?.size, operation["x-fetch-all-limit"]].includes(rows);
}

function declaresDefaultLimit(operation) {
  const { limit } = operation.parameters;
  return isSent(limit) ? hasDefault(limit) : "x-fetch-all-limit" in operation;
}

function declaresIgnored(operation, name) {
  const parameter = operation.parameters[name];
  return parameter ? !isSent(parameter) : operation["x-ignored"]?.includes(name);
}

function avoidsHiddenDefault(operation, name) {
  const parameter = operation.parameters[name];
  if (!isSent(parameter)) return false;
  return parameter.required || hasDefault(parameter) || operation["x-require-one-of"]?.includes(name);
}

/** A scale such as `0..100`, or a date layout, has no `x-unit`: its note must state the same bounds or layout. */
const statesUnit = (field, unit) =>
  field["x-unit"] === unit ||
  (/\.\.|YYYY/.test(unit) && unit.split("..").every((part) => field["x-note"]?.includes(part)));

const statesZone = (field, zone) => field["x-time-zone"] === (zone.includes("exchange") ? "exchange" : zone);

const PER_PATH = {
  rowCap: (operation, rows) => (operation["x-row-cap"] ?? operation["x-paging"]?.size) === rows,
  windowDays: declaresWindow,
  maxLimit: declaresCeiling,
  defaultLimit: declaresDefaultLimit,
  paging: declaresPaging,
  futureRows: (operation) => "x-future" in operation,
};

const PER_NAME = {
  ignoredParams: declaresIgnored,
  hiddenDefaults: avoidsHiddenDefault,
  units: (operation, name, unit) => everyField(operation, name, (field) => statesUnit(field, unit)),
  timeZone: (operation, name, zone) => everyField(operation, name, (field) => statesZone(field, zone)),
  misleadingFields: (operation, name) => everyField(operation, name, (field) => field["x-note"]),
};

function habitsOf(operation, measured) {
  const perPath = Object.entries(PER_PATH)
    .filter(([key]) => key in measured)
    .map(([key, declares]) => ({ key, declared: declares(operation, measured[key]) }));
  const perName = Object.entries(PER_NAME).flatMap(([kind, declares]) => {
    const values = measured[kind] ?? {};
    const names = Array.isArray(values) ? values : Object.keys(values);
    return names.map((name) => ({ key: `${kind}.${name}`, declared: declares(operation, name, values[name]) }));
  });
  return [...perPath, ...perName];
}

/** The habits that are neither declared nor waived with a reason, and the waivers of habits that nobody measured. */
export function disagreements(operation, measured = {}) {
  const habits = habitsOf(operation, measured);
  const waived = operation["x-waived"] ?? {};
  const unhandled = habits.filter(({ key, declared }) => !declared && !waived[key]);
  const baseless = Object.keys(waived).filter((key) => !habits.some((habit) => habit.key === key));
  return [...unhandled.map(({ key }) => `${key} is not declared`), ...baseless.map((key) => `${key} is not a habit`)];
}
