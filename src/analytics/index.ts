// The indicator maths, with no I/O. Choose indicators with `selectIndicators`, then evaluate them on FMP's rows.
export { CATALOGUE, type Category, selectIndicators } from "./catalogue.js";
export type { Dated, DateRange } from "./core/history.js";
export { type Declaration, UNITS, type Unit } from "./core/indicator.js";
export type { Selection } from "./core/selection.js";
export type { Report } from "./core/table.js";
export { describeColumns, describeParams } from "./describe.js";
export { evaluateInstruments, type InstrumentSelection, type Underlying } from "./instruments/evaluate.js";
export { KEYWORDS } from "./keywords.js";
export { type Asset, evaluateReturns, type ReturnData, type ReturnSelection, returnNeeds } from "./returns/evaluate.js";
export type { ReturnRange } from "./returns/windows.js";
export type { Company } from "./statements/company.js";
export {
  evaluateStatements,
  type StatementRange,
  type StatementSelection,
  statementNeeds,
} from "./statements/evaluate.js";
export {
  evaluateTechnicals,
  type Listing,
  runUpBars,
  type TechnicalRange,
  type TechnicalSelection,
} from "./technicals/evaluate.js";
