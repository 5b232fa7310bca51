// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../../src/common/descriptor.js";
import {
  getEconomicCalendar,
  getEconomicIndicators,
  getMarketRiskPremium,
  getTreasuryRates,
} from "../operations/economics.js";

/** TODO */
export const economicsModule: ModuleDescriptor = {
  name: "economics",
  description: "TODO",
  tools: [
    {
      name: "getEconomicCalendar",
      module: "economics",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getEconomicCalendar,
      example: {},
      inputSchema: {
        type: "object",
        properties: {
          country: { type: "string", description: "TODO" },
          from_date: { type: "string", description: "YYYY-MM-DD" },
          to_date: { type: "string", description: "YYYY-MM-DD" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
      },
    },
    {
      name: "getEconomicIndicators",
      module: "economics",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getEconomicIndicators,
      example: { name: "GDP" },
      inputSchema: {
        type: "object",
        properties: {
          name: {
            type: "string",
            description: "TODO",
            enum: [
              "GDP",
              "realGDP",
              "nominalPotentialGDP",
              "realGDPPerCapita",
              "federalFunds",
              "CPI",
              "inflationRate",
              "inflation",
              "retailSales",
              "consumerSentiment",
              "durableGoods",
              "unemploymentRate",
              "totalNonfarmPayroll",
              "initialClaims",
              "industrialProductionTotalIndex",
              "newPrivatelyOwnedHousingUnitsStartedTotalUnits",
              "totalVehicleSales",
              "retailMoneyFunds",
              "smoothedUSRecessionProbabilities",
              "3MonthOr90DayRatesAndYieldsCertificatesOfDeposit",
              "commercialBankInterestRateOnCreditCardPlansAllAccounts",
              "30YearFixedRateMortgageAverage",
              "15YearFixedRateMortgageAverage",
              "tradeBalanceGoodsAndServices",
            ],
          },
          from_date: { type: "string", description: "YYYY-MM-DD" },
          to_date: { type: "string", description: "YYYY-MM-DD" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
        required: ["name"],
      },
    },
    {
      name: "getMarketRiskPremium",
      module: "economics",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getMarketRiskPremium,
      example: {},
      inputSchema: {
        type: "object",
        properties: { fields: { type: "array", description: "Columns to show", items: { type: "string" } } },
      },
    },
    {
      name: "getTreasuryRates",
      module: "economics",
      summary: "TODO",
      description: "TODO",
      keywords: [],
      operation: getTreasuryRates,
      example: {},
      inputSchema: {
        type: "object",
        properties: {
          from_date: { type: "string", description: "YYYY-MM-DD" },
          to_date: { type: "string", description: "YYYY-MM-DD" },
          fields: { type: "array", description: "Columns to show", items: { type: "string" } },
        },
      },
    },
  ],
};
