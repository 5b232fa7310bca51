import { addDays } from "../../common/dates.js";
import type { Row } from "../../common/descriptor.js";
import { lastDay, quarterNames, quartersSince } from "../market/calendar.js";
import { FUND_UNITS, identityOf } from "../market/facts.js";
import { type Basket, COMPANIES, type Company, isFund, LISTINGS, type Listing } from "../market/listings.js";
import { round, total } from "../market/numbers.js";
import { closeOn } from "../market/prices.js";
import { type Ask, perCompany, perListing, type Table } from "./table.js";

const FUNDS = LISTINGS.filter((listing): listing is Basket => isFund(listing));

function holding(fund: Basket, company: Company, date = lastDay()) {
  const sharesNumber = Math.round(company.shares * fund.scale * FUND_UNITS);
  const marketValue = round(sharesNumber * closeOn(company, date));
  const all = total(COMPANIES, (each) => each.shares * closeOn(each, date));
  const weight = round((100 * company.shares * closeOn(company, date)) / all, 4);
  const { symbol: asset, name, cusip, isin } = identityOf(company);
  return { asset, name, title: name, cusip, isin, sharesNumber, marketValue, weight, change: 0 };
}

const holdings = (fund: Basket, date?: string) =>
  COMPANIES.map((company) => holding(fund, company, date)).sort((a, b) => b.weight - a.weight);

const sectorWeights = (fund: Basket) =>
  [...new Set(COMPANIES.map(({ sector }) => sector))].map((sector) => ({
    sector,
    weight: round(
      total(
        COMPANIES.filter((company) => company.sector === sector),
        (company) => holding(fund, company).weight,
      ),
      4,
    ),
  }));

export function disclosures(listing: Listing) {
  const filings = quartersSince(2019)
    .map(quarterNames)
    .map((names) => ({ ...names, filingDate: addDays(names.date, 55) }));
  return isFund(listing) ? filings.filter(({ filingDate }) => filingDate <= lastDay()) : [];
}

const perFund = (marks: string[], rowsOf: (fund: Basket, ask: Ask) => Row[]) =>
  perListing(marks, (listing, ask) => FUNDS.filter((fund) => fund === listing).flatMap((fund) => rowsOf(fund, ask)));

export const fundTables: Table[] = [
  perFund(["expenseRatio"], (fund) => {
    const sectorsList = sectorWeights(fund).map(({ sector, weight }) => ({ industry: sector, exposure: weight }));
    return [{ expenseRatio: 0.09, holdingsCount: COMPANIES.length, sectorsList }];
  }),
  perFund(["valUsd"], (fund) =>
    disclosures(fund).flatMap((filing) =>
      holdings(fund, filing.date).map((held) => ({ ...filing, ...held, symbol: held.asset })),
    ),
  ),
  perFund(["seriesId"], () => [{}]),
  perCompany(["holder"], (company) =>
    FUNDS.map((fund) => {
      const date = disclosures(fund).at(-1)?.date;
      return { ...holding(fund, company, date), date, holder: fund.name, cik: identityOf(fund).cik };
    }),
  ),
  perListing(["weightPercentage"], (listing, { fields }) => {
    const fund = FUNDS.find((each) => each === listing);
    // Without a name for what is held, the question is which funds hold this listing.
    if (fields.includes("asset") && !fields.includes("name"))
      return FUNDS.flatMap((each) =>
        holdings(each)
          .filter(({ asset }) => asset === listing.symbol)
          .map((held) => ({ ...held, symbol: each.symbol })),
      );
    if (!fund) return [];
    if (fields.includes("sector")) return sectorWeights(fund);
    return fields.includes("country") ? [{ country: "United States", weight: 100 }] : holdings(fund);
  }),
];
