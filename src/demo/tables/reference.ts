import type { Row } from "../../common/descriptor.js";
import { endedYears, FIRST_DAY, FIRST_YEAR, HOLIDAYS, lastDay, yearOf } from "../market/calendar.js";
import { between } from "../market/chance.js";
import { factsOf } from "../market/facts.js";
import { COMPANIES, cikOf, STARTUP } from "../market/listings.js";
import { round, span } from "../market/numbers.js";
import { reportsOf } from "../market/reports.js";
import { firstSplits, offerings } from "./newcomers.js";
import { marketWide, perCompany, perListing, type Table } from "./table.js";

const EXCHANGES = [
  { exchange: "NASDAQ", name: "NASDAQ Global Select" },
  { exchange: "NYSE", name: "New York Stock Exchange" },
];

const holidays = (): Row[] =>
  EXCHANGES.flatMap(({ exchange }) =>
    span(FIRST_YEAR, yearOf(lastDay()) + 2).flatMap((year) =>
      Object.entries(HOLIDAYS).map(([day, name]) => ({
        ...{ exchange, date: `${year}-${day}`, name },
        ...{ isClosed: true, isFullyClosed: true, adjOpenTime: null, adjCloseTime: null },
      })),
    ),
  );

const splits = (): Row[] =>
  [
    ...COMPANIES.flatMap((company) => ("split" in company ? { symbol: company.symbol, date: company.split } : [])),
    ...firstSplits(),
  ].map((split) => ({ ...split, numerator: 2, denominator: 1, splitType: "stock-split" }));

/** A private company's yearly round. */
const rounds = (): Row[] =>
  span(2021, yearOf(lastDay()) - 1).map((year) => {
    const raised = 250_000 * (year - 2019);
    return {
      ...{ ...STARTUP, searchText: STARTUP.name, date: `${year}-04-12`, offeringDeadlineDate: `${year}-10-12` },
      ...{
        offeringPrice: 5,
        numberOfSecurityOffered: raised / 5,
        offeringAmount: raised,
        maximumOfferingAmount: 2 * raised,
      },
      ...{ totalOfferingAmount: 2 * raised, totalAmountSold: raised, totalAmountRemaining: raised },
      ...{
        minimumInvestmentAccepted: 500,
        salesCommissions: 0,
        findersFees: 0,
        grossProceedsUsed: 0,
        securitiesOfferedAreOfEquityType: true,
      },
    };
  });
export const startupTable = marketWide(["issuerStreet"], rounds);

const ACQUIRED = { symbol: "MRLWS", name: "Marlow Sensors Inc.", cik: cikOf(202), date: "2024-06-14" };
const [FIRST] = COMPANIES;

function esgScores(symbol: string, year: number): Row {
  const [environmentalScore = 0, socialScore = 0, governanceScore = 0] = ["E", "S", "G"].map((pillar) =>
    round(between(52, 78, symbol, pillar) + between(-2, 2, symbol, pillar, year)),
  );
  const ESGScore = round((environmentalScore + socialScore + governanceScore) / 3);
  return {
    environmentalScore,
    socialScore,
    governanceScore,
    ESGScore,
    ESGRiskRating: ESGScore > 65 ? "A" : "B",
    industryRank: "1 out of 1",
  };
}

export const referenceTables: Table[] = [
  startupTable,
  marketWide(["isClosed"], holidays),
  marketWide(["numerator"], splits),
  marketWide(["openingHour", "symbolSuffix"], () => EXCHANGES),
  marketWide(["priceRange", "effectivenessDate", "pricePublicTotal"], ({ fields }) =>
    offerings().filter(({ actions }) => fields.includes("actions") || actions === "Priced"),
  ),
  marketWide(["targetedSymbol"], () => [
    {
      ...{ ...factsOf(FIRST), date: ACQUIRED.date, searchText: `${FIRST.name} ${ACQUIRED.name}` },
      ...{ targetedSymbol: ACQUIRED.symbol, targetedCompanyName: ACQUIRED.name, targetedCik: ACQUIRED.cik },
    },
  ]),
  marketWide(["delistedDate"], () => [
    { ...ACQUIRED, exchange: "NASDAQ", ipoDate: FIRST_DAY, delistedDate: ACQUIRED.date },
  ]),
  marketWide(["oldSymbol"], () => [
    { date: "2019-03-04", name: FIRST.name, oldSymbol: "ACMEX", newSymbol: FIRST.symbol },
  ]),
  perCompany(["removedTicker"], () => [
    { date: FIRST_DAY, removedTicker: null, removedSecurity: null, reason: "Founding member" },
  ]),
  perCompany(["dateFirstAdded", "floatShares", "sicCode"], () => [{}]),
  perCompany(["peers"], (company) => [
    {
      peers: COMPANIES.filter((other) => other !== company)
        .map(({ symbol }) => symbol)
        .join(","),
    },
  ]),
  perCompany(["ESGScore", "ESGRiskRating"], (company, { fields }) =>
    fields.includes("symbol")
      ? reportsOf(company, "annual")
          .slice(-10)
          .reverse()
          .map(({ heading }) => ({ ...heading, ...esgScores(company.symbol, heading.year) }))
      : endedYears().map((year) => ({
          year,
          fiscalYear: year,
          period: "FY",
          sector: company.industry,
          ...esgScores(company.symbol, year),
        })),
  ),
  perListing(["fromCurrency"], ({ kind }) =>
    kind === "currency pair"
      ? [{ fromCurrency: "XTS", toCurrency: "USD", fromName: "Test Currency", toName: "US Dollar" }]
      : [],
  ),
];
