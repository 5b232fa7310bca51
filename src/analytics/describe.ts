import { columnOf, type Declaration, UNITS, unitsOf } from "./core/indicator.js";
import type { Params } from "./core/params.js";

/** "window: a whole number from 2 to 1000; default 14", for each parameter. */
export function describeParams(params: Params): string[] {
  return Object.entries(params).map(([name, param]) => {
    const fallback =
      param.default === undefined ? param.otherwise : `${param.default}${param.assumed ? " (an assumption)" : ""}`;
    const need = fallback === undefined ? "required" : `default ${fallback}`;
    return `${name}: ${param.expects}; ${need}${param.source ? `, unless taken from ${param.source}` : ""}`;
  });
}

/** The indicator's columns, gathered by unit. */
export function describeColumns(indicator: Declaration): { columns: string[]; unit: string }[] {
  const outputs = Object.entries(unitsOf(indicator));
  return [...new Set(outputs.map(([, unit]) => unit))].map((unit) => ({
    columns: outputs.filter((entry) => entry[1] === unit).map(([output]) => columnOf(indicator, output)),
    unit: UNITS[unit] || unit,
  }));
}
