// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { Operation } from "../../src/common/descriptor.js";
import {
  countryRiskPremiumFields,
  economicEventFields,
  economicObservationFields,
  treasuryCurveFields,
} from "../fields.js";
import {
  fromOneYearAgoParameter,
  fromThreeMonthsAgoParameter,
  fromTodayParameter,
  toNextWeekParameter,
  toTodayParameter,
} from "../parameters.js";

/** Daily US Treasury yields from one month to 30 years */
export const getTreasuryRates: Operation = {
  id: "getTreasuryRates",
  api: "fmp",
  path: "/treasury-rates",
  parameters: [fromThreeMonthsAgoParameter, toTodayParameter],
  reply: "rows",
  fields: treasuryCurveFields,
  plan: "free",
  cacheSeconds: 3600,
  dateField: "date",
  range: { windowDays: 90, settledSeconds: 2592000 },
};

/** US GDP, inflation, unemployment and other macro series */
export const getEconomicIndicators: Operation = {
  id: "getEconomicIndicators",
  api: "fmp",
  path: "/economic-indicators",
  parameters: [
    {
      name: "name",
      type: "string",
      in: "query",
      description: "Series",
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
    fromOneYearAgoParameter,
    toTodayParameter,
  ],
  reply: "rows",
  fields: economicObservationFields,
  plan: "free",
  cacheSeconds: 14400,
  dateField: "date",
  range: { windowDays: 90 },
  emptyHint: "try an earlier from_date, as series lag by months; for inflation use inflationRate or CPI",
};

/** Scheduled economic releases and central bank meetings */
export const getEconomicCalendar: Operation = {
  id: "getEconomicCalendar",
  api: "fmp",
  path: "/economic-calendar",
  parameters: [
    { name: "country", type: "string", in: "query", description: "One code: US, UK, EU", upperCase: true },
    fromTodayParameter,
    toNextWeekParameter,
  ],
  reply: "rows",
  fields: economicEventFields,
  plan: "starter",
  cacheSeconds: 300,
  dateField: "date",
  range: { windowDays: 90 },
  future: { pendingWhenNull: "actual" },
  emptyHint: "country takes one two-letter code; Britain is UK and the euro area EU",
};

/** Equity and country risk premiums for every country */
export const getMarketRiskPremium: Operation = {
  id: "getMarketRiskPremium",
  api: "fmp",
  path: "/market-risk-premium",
  parameters: [
    { name: "country", type: "string", in: "local", description: "Name, such as Germany", matches: "country" },
  ],
  reply: "rows",
  fields: countryRiskPremiumFields,
  plan: "free",
  cacheSeconds: 86400,
  emptyHint: "country is a full name, such as United States; leave it out to list them all",
};
