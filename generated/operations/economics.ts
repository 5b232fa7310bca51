// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  economicCalendarFields,
  economicIndicatorsFields,
  marketRiskPremiumFields,
  treasuryRatesFields,
} from "../fields.js";
import { fromParameter, toParameter } from "../parameters.js";

/** TODO */
export const getEconomicCalendar: Operation = {
  id: "getEconomicCalendar",
  api: "fmp",
  path: "/economic-calendar",
  parameters: [{ name: "country", type: "string", in: "query", description: "TODO" }, fromParameter, toParameter],
  reply: "rows",
  fields: economicCalendarFields,
  plan: "starter",
  cacheSeconds: 3600,
  dateField: "date",
  range: { windowDays: 90 },
};

/** TODO */
export const getEconomicIndicators: Operation = {
  id: "getEconomicIndicators",
  api: "fmp",
  path: "/economic-indicators",
  parameters: [
    {
      name: "name",
      type: "string",
      in: "query",
      description: "TODO",
      required: true,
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
    fromParameter,
    toParameter,
  ],
  reply: "rows",
  fields: economicIndicatorsFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  range: { windowDays: 90 },
};

/** TODO */
export const getMarketRiskPremium: Operation = {
  id: "getMarketRiskPremium",
  api: "fmp",
  path: "/market-risk-premium",
  parameters: [],
  reply: "rows",
  fields: marketRiskPremiumFields,
  plan: "free",
  cacheSeconds: 3600,
};

/** TODO */
export const getTreasuryRates: Operation = {
  id: "getTreasuryRates",
  api: "fmp",
  path: "/treasury-rates",
  parameters: [fromParameter, toParameter],
  reply: "rows",
  fields: treasuryRatesFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  range: { windowDays: 90 },
};
