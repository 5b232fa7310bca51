// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import { dcfValueFields, dcfYearFields, leveredDcfYearFields } from "../fields.js";
import {
  dcfBetaParameter,
  dcfCapitalExpenditurePctParameter,
  dcfCostOfDebtParameter,
  dcfCostOfEquityParameter,
  dcfLongTermGrowthRateParameter,
  dcfMarketRiskPremiumParameter,
  dcfRevenueGrowthPctParameter,
  dcfRiskFreeRateParameter,
  dcfTaxRateParameter,
  symbolParameter,
} from "../parameters.js";

/** Fair value per share by discounted cash flow */
export const getDCFValuation: Operation = {
  id: "getDCFValuation",
  api: "fmp",
  path: "/discounted-cash-flow",
  parameters: [symbolParameter],
  reply: "rows",
  fields: dcfValueFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** Fair value per share from cash flow after debt */
export const getLeveredDCFValuation: Operation = {
  id: "getLeveredDCFValuation",
  api: "fmp",
  path: "/levered-discounted-cash-flow",
  parameters: [symbolParameter],
  reply: "rows",
  fields: dcfValueFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
};

/** Unlevered DCF model with your own assumptions */
export const calculateCustomDCF: Operation = {
  id: "calculateCustomDCF",
  api: "fmp",
  path: "/custom-discounted-cash-flow",
  parameters: [
    symbolParameter,
    dcfRevenueGrowthPctParameter,
    { name: "ebitdaPct", type: "number", in: "query", description: "Fraction of revenue", maximum: 1 },
    { name: "ebitPct", type: "number", in: "query", description: "Fraction of revenue", maximum: 1 },
    { name: "depreciationAndAmortizationPct", type: "number", in: "query", description: "Fraction of revenue" },
    { name: "cashAndShortTermInvestmentsPct", type: "number", in: "query", description: "Fraction of revenue" },
    { name: "receivablesPct", type: "number", in: "query", description: "Fraction of revenue" },
    { name: "inventoriesPct", type: "number", in: "query", description: "Fraction of revenue" },
    { name: "payablePct", type: "number", in: "query", description: "Fraction of revenue" },
    dcfCapitalExpenditurePctParameter,
    dcfTaxRateParameter,
    dcfLongTermGrowthRateParameter,
    dcfCostOfDebtParameter,
    dcfCostOfEquityParameter,
    dcfMarketRiskPremiumParameter,
    dcfBetaParameter,
    dcfRiskFreeRateParameter,
  ],
  reply: "rows",
  fields: dcfYearFields,
  plan: "free",
  cacheSeconds: 900,
  notes: [
    "past years and future forecasts are mixed, unmarked",
    "the valuation holds only if longTermGrowthRate is below wacc",
  ],
};

/** Levered DCF model with your own assumptions */
export const calculateCustomLeveredDCF: Operation = {
  id: "calculateCustomLeveredDCF",
  api: "fmp",
  path: "/custom-levered-discounted-cash-flow",
  parameters: [
    symbolParameter,
    dcfRevenueGrowthPctParameter,
    { name: "operatingCashFlowPct", type: "number", in: "query", description: "Fraction of revenue", maximum: 1 },
    dcfCapitalExpenditurePctParameter,
    dcfTaxRateParameter,
    dcfLongTermGrowthRateParameter,
    dcfCostOfDebtParameter,
    dcfCostOfEquityParameter,
    dcfMarketRiskPremiumParameter,
    dcfBetaParameter,
    dcfRiskFreeRateParameter,
  ],
  reply: "rows",
  fields: leveredDcfYearFields,
  plan: "free",
  cacheSeconds: 900,
  notes: [
    "past years and future forecasts are mixed, unmarked",
    "the valuation holds only if longTermGrowthRate is below wacc",
  ],
};
