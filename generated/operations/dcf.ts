// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { customDCFFields, customLeveredDCFFields, dcfValuationFields } from "../fields.js";
import { symbolParameter } from "../parameters.js";

/** TODO */
export const calculateCustomDCF: Operation = {
  id: "calculateCustomDCF",
  api: "fmp",
  path: "/custom-discounted-cash-flow",
  parameters: [
    symbolParameter,
    { name: "revenueGrowthPct", type: "number", in: "query", description: "TODO" },
    { name: "ebitdaPct", type: "number", in: "query", description: "TODO" },
    { name: "depreciationAndAmortizationPct", type: "number", in: "query", description: "TODO" },
    { name: "cashAndShortTermInvestmentsPct", type: "number", in: "query", description: "TODO" },
    { name: "receivablesPct", type: "number", in: "query", description: "TODO" },
    { name: "inventoriesPct", type: "number", in: "query", description: "TODO" },
    { name: "payablePct", type: "number", in: "query", description: "TODO" },
    { name: "ebitPct", type: "number", in: "query", description: "TODO" },
    { name: "capitalExpenditurePct", type: "number", in: "query", description: "TODO" },
    { name: "taxRate", type: "number", in: "query", description: "TODO" },
    { name: "longTermGrowthRate", type: "number", in: "query", description: "TODO" },
    { name: "costOfDebt", type: "number", in: "query", description: "TODO" },
    { name: "costOfEquity", type: "number", in: "query", description: "TODO" },
    { name: "marketRiskPremium", type: "number", in: "query", description: "TODO" },
    { name: "beta", type: "number", in: "query", description: "TODO" },
    { name: "riskFreeRate", type: "number", in: "query", description: "TODO" },
  ],
  reply: "rows",
  fields: customDCFFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** TODO */
export const calculateCustomLeveredDCF: Operation = {
  id: "calculateCustomLeveredDCF",
  api: "fmp",
  path: "/custom-levered-discounted-cash-flow",
  parameters: [
    symbolParameter,
    { name: "revenueGrowthPct", type: "number", in: "query", description: "TODO" },
    { name: "capitalExpenditurePct", type: "number", in: "query", description: "TODO" },
    { name: "operatingCashFlowPct", type: "number", in: "query", description: "TODO" },
    { name: "taxRate", type: "number", in: "query", description: "TODO" },
    { name: "longTermGrowthRate", type: "number", in: "query", description: "TODO" },
    { name: "costOfDebt", type: "number", in: "query", description: "TODO" },
    { name: "costOfEquity", type: "number", in: "query", description: "TODO" },
    { name: "marketRiskPremium", type: "number", in: "query", description: "TODO" },
    { name: "beta", type: "number", in: "query", description: "TODO" },
    { name: "riskFreeRate", type: "number", in: "query", description: "TODO" },
  ],
  reply: "rows",
  fields: customLeveredDCFFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** TODO */
export const getDCFValuation: Operation = {
  id: "getDCFValuation",
  api: "fmp",
  path: "/discounted-cash-flow",
  parameters: [symbolParameter],
  reply: "rows",
  fields: dcfValuationFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** TODO */
export const getLeveredDCFValuation: Operation = {
  id: "getLeveredDCFValuation",
  api: "fmp",
  path: "/levered-discounted-cash-flow",
  parameters: [symbolParameter],
  reply: "rows",
  fields: dcfValuationFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};
