// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import { countryRiskPremiumRow, economicEventRow, economicObservationRow, treasuryCurveRow } from "./rows.js";

/** Treasury yields, US macro series, the economic calendar and risk premiums */
export const economicsSchemas = {
  getTreasuryRates: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default 85 days back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD. Default: today."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: treasuryCurveRow,
  },
  getEconomicIndicators: {
    args: z.strictObject({
      name: z.enum(["GDP", "realGDP", "nominalPotentialGDP", "realGDPPerCapita", "federalFunds", "CPI", "inflationRate", "inflation", "retailSales", "consumerSentiment", "durableGoods", "unemploymentRate", "totalNonfarmPayroll", "initialClaims", "industrialProductionTotalIndex", "newPrivatelyOwnedHousingUnitsStartedTotalUnits", "totalVehicleSales", "retailMoneyFunds", "smoothedUSRecessionProbabilities", "3MonthOr90DayRatesAndYieldsCertificatesOfDeposit", "commercialBankInterestRateOnCreditCardPlansAllAccounts", "30YearFixedRateMortgageAverage", "15YearFixedRateMortgageAverage", "tradeBalanceGoodsAndServices"]).describe("Series."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default a year back."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD. Default: today."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: economicObservationRow,
  },
  getEconomicCalendar: {
    args: z.strictObject({
      country: z.string().optional().describe("One code: US, UK, EU."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD; default today."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD; default a week ahead."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: economicEventRow,
  },
  getMarketRiskPremium: {
    args: z.strictObject({
      country: z.string().optional().describe("Name, such as Germany."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: countryRiskPremiumRow,
  },
};
