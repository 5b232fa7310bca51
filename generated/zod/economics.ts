// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { z } from "zod";
import { economicCalendarRow, economicIndicatorsRow, marketRiskPremiumRow, treasuryRatesRow } from "./rows.js";

/** TODO */
export const economicsSchemas = {
  getEconomicCalendar: {
    args: z.strictObject({
      country: z.string().optional().describe("TODO."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: economicCalendarRow,
  },
  getEconomicIndicators: {
    args: z.strictObject({
      name: z.enum(["GDP", "realGDP", "nominalPotentialGDP", "realGDPPerCapita", "federalFunds", "CPI", "inflationRate", "inflation", "retailSales", "consumerSentiment", "durableGoods", "unemploymentRate", "totalNonfarmPayroll", "initialClaims", "industrialProductionTotalIndex", "newPrivatelyOwnedHousingUnitsStartedTotalUnits", "totalVehicleSales", "retailMoneyFunds", "smoothedUSRecessionProbabilities", "3MonthOr90DayRatesAndYieldsCertificatesOfDeposit", "commercialBankInterestRateOnCreditCardPlansAllAccounts", "30YearFixedRateMortgageAverage", "15YearFixedRateMortgageAverage", "tradeBalanceGoodsAndServices"]).describe("TODO."),
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: economicIndicatorsRow,
  },
  getMarketRiskPremium: {
    args: z.strictObject({
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: marketRiskPremiumRow,
  },
  getTreasuryRates: {
    args: z.strictObject({
      from_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      to_date: z.iso.date().optional().describe("YYYY-MM-DD."),
      fields: z.array(z.string()).optional().describe("Columns to keep."),
      refresh: z.boolean().optional().describe("Skip the cache."),
    }),
    row: treasuryRatesRow,
  },
};
