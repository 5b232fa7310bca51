// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { OperationParameter } from "../src/common/descriptor.js";

export const cikParameter: OperationParameter = {
    name: "cik",
    type: "cik",
    in: "query",
    description: "SEC CIK number",
    required: true,
  };

export const fromParameter: OperationParameter = {
    name: "from_date",
    type: "date",
    in: "query",
    wireName: "from",
    description: "YYYY-MM-DD",
  };

export const limit100Parameter: OperationParameter = {
    name: "limit",
    type: "integer",
    in: "query",
    description: "Rows",
    minimum: 1,
    default: 100,
  };

export const limit20Parameter: OperationParameter = {
    name: "limit",
    type: "integer",
    in: "query",
    description: "Rows",
    minimum: 1,
    default: 20,
  };

export const limit5Parameter: OperationParameter = {
    name: "limit",
    type: "integer",
    in: "query",
    description: "Rows",
    minimum: 1,
    default: 5,
  };

export const optionalSymbolParameter: OperationParameter = {
    name: "symbol",
    type: "symbols",
    in: "query",
    description: "Ticker(s)",
    maximum: 100,
  };

export const pageParameter: OperationParameter = {
    name: "page",
    type: "integer",
    in: "query",
    description: "From 0",
    minimum: 0,
  };

export const periodParameter: OperationParameter = {
    name: "period",
    type: "string",
    in: "query",
    description: "Fiscal",
    enum: ["annual", "quarter", "FY", "Q1", "Q2", "Q3", "Q4"],
    default: "annual",
  };

export const seriesIdParameter: OperationParameter = {
    name: "series_id",
    type: "symbols",
    in: "query",
    description: "FRED id(s)",
    required: true,
    maximum: 100,
  };

export const symbolParameter: OperationParameter = {
    name: "symbol",
    type: "symbols",
    in: "query",
    description: "Ticker(s)",
    required: true,
    maximum: 100,
  };

export const symbolsParameter: OperationParameter = {
    name: "symbols",
    type: "list",
    in: "query",
    description: "Tickers, comma-separated",
    required: true,
    upperCase: true,
    maximum: 1000,
  };

export const toParameter: OperationParameter = {
    name: "to_date",
    type: "date",
    in: "query",
    wireName: "to",
    description: "YYYY-MM-DD",
  };
