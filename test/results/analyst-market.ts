// Invented replies with every field that the description gives them, so their size is that of real ones.
import { describedAt } from "../support/bundle.js";
import { daysBack } from "../support/fake-fmp.js";

export const COMPANIES = ["ACME", "BOLT", "CRUX", "DYNA", "ECHO"];
export const SCREENED = Array.from({ length: 50 }, (_, n) => `T${String.fromCharCode(65 + (n % 26), 65 + (n % 7))}`);
export const YEARS = [2024, 2023, 2022, 2021, 2020];
export const GUIDANCE = "Our guidance for next quarter is revenue of 12 billion dollars and a gross margin of 41%.";

/** The same number between 0 and 1 for the same words. */
const chance = (...words) => {
  const seed = [...words.join()].reduce((sum, sign) => (sum * 31 + sign.charCodeAt(0)) % 1_000_003, 7);
  return Math.abs(Math.sin(seed));
};
const millions = (...words) => Math.round(chance(...words) * 90_000 + 1000) * 1e6;

export const revenueOf = (symbol, year) => millions(symbol, year, "revenue") + 100e9;
export const netIncomeOf = (symbol, year) => millions(symbol, year, "netIncome") / 4;
export const returnOf = (symbol) => chance(symbol, "return") / 2;
export const closeOf = (symbol, date) => Math.round(chance(symbol, date) * 2000 + 10_000) / 100;

const holding = (n, shares) => ({ securityCusip: `0${31_000_000 + n}`, symbol: `H${n}`, shares, putCallShare: "" });
const HELD = Array.from({ length: 100 }, (_, n) => holding(n, 1_000_000 + n * 1357));
/** In the second quarter the fund adds to H3, trims H4, sells H5, opens H100 and buys puts on H6. */
const FILINGS = {
  1: HELD,
  2: [
    ...HELD.filter(({ symbol }) => !["H4", "H5"].includes(symbol)),
    holding(3, 250_000),
    holding(4, 10),
    holding(100, 700_000),
    { ...holding(6, 9_000_000), putCallShare: "Put" },
  ],
};

const TALK = [
  "We were pleased with demand across our regions, and customers keep telling us that the new products save them time.",
  "Supply was tighter than we expected early in the period, although our teams worked through most of it by the end.",
  "Could you talk a little about pricing, and how you think about the mix between hardware and services from here?",
];
const speech = (turn) => Array.from({ length: 6 }, (_, n) => TALK[(turn + n) % TALK.length]).join(" ");
const TRANSCRIPT = Array.from({ length: 70 }, (_, turn) =>
  turn === 55 ? `Ada Lane: ${GUIDANCE}` : `${["Sam Reed", "Ada Lane", "Jo Park"][turn % 3]}: ${speech(turn)}`,
).join("\n");

const statements = ({ symbol }) =>
  YEARS.map((year) => ({
    symbol,
    date: `${year}-12-31`,
    filingDate: `${year + 1}-02-01`,
    acceptedDate: `${year + 1}-02-01 16:30:00`,
    cik: "0000012345",
    fiscalYear: String(year),
    period: "FY",
    reportedCurrency: "USD",
    revenue: revenueOf(symbol, year),
    netIncome: netIncomeOf(symbol, year),
  }));

const KNOWN = {
  "/income-statement": statements,
  "/balance-sheet-statement": statements,
  "/cash-flow-statement": statements,
  "/company-screener": () =>
    SCREENED.map((symbol) => ({ symbol, companyName: `${symbol} Inc.`, sector: "Technology" })),
  "/key-metrics-ttm": ({ symbol }) => [{ symbol, returnOnInvestedCapitalTTM: returnOf(symbol) }],
  "/historical-price-eod/light": ({ symbol, from, to }) =>
    daysBack(from, to)
      .filter((date) => new Date(date).getUTCDay() % 6 !== 0)
      .map((date) => ({ symbol, date, price: closeOf(symbol, date), volume: millions(symbol, date) / 1000 + 321 })),
  "/institutional-ownership/extract": ({ cik, quarter }) =>
    FILINGS[quarter].map((row) => ({
      ...row,
      cik,
      date: quarter === "1" ? "2024-03-31" : "2024-06-30",
      filingDate: "2024-08-14",
      acceptedDate: "2024-08-14",
      nameOfIssuer: `${row.symbol} CORP`,
      sharesType: "SH",
      link: "https://www.sec.gov/Archives/edgar/data/12345/000001234524000001/0000012345-24-000001-index.htm",
      finalLink: "https://www.sec.gov/Archives/edgar/data/12345/000001234524000001/table.xml",
    })),
  "/earning-call-transcript": ({ symbol }) => [
    { symbol, period: "Q1", year: 2024, date: "2024-04-25", content: TRANSCRIPT },
  ],
};

export function analystReply({ path, query }) {
  const fields = Object.entries(describedAt(path).fields);
  const filler = (name, { type }, row) => {
    if (type.includes("number")) return (name.endsWith("TTM") ? chance : millions)(name, row.symbol, row.date);
    return type.includes("boolean") ? false : "COM";
  };
  return KNOWN[path](query).map((row) =>
    Object.fromEntries(fields.map(([name, field]) => [name, row[name] ?? filler(name, field, row)])),
  );
}
