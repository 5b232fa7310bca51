import type { Row } from "../../common/descriptor.js";
import { factsOf } from "../market/facts.js";
import { COMPANIES, isCompany, type Listing } from "../market/listings.js";
import { analystTables } from "./analysts.js";
import { callRows, documentTables, filingsOf } from "./documents.js";
import { economyTables, seriesTable } from "./economy.js";
import { everyFigure, fundamentalTables, perReport } from "./fundamentals.js";
import { disclosures, fundTables } from "./funds.js";
import { futuresTable } from "./futures.js";
import { filingRows, institutionTables } from "./institutions.js";
import { lawmakerTables } from "./lawmakers.js";
import { officerTables } from "./officers.js";
import { marketCapRows, priceRows, priceTables } from "./prices.js";
import { referenceTables, startupTable } from "./reference.js";
import { type Ask, marketWide, perCompany, perListing, type Table, takes } from "./table.js";
import { valuationTables } from "./valuation.js";

/** The first whose marks fit wins. */
const MARKED: readonly Table[] = [
  ...priceTables,
  ...valuationTables,
  ...fundamentalTables,
  ...analystTables,
  ...institutionTables,
  ...fundTables,
  ...officerTables,
  ...lawmakerTables,
  ...documentTables,
  ...economyTables,
  ...referenceTables,
  futuresTable,
];

const peersOf = (listing: Listing): Row[] =>
  isCompany(listing) ? COMPANIES.filter((other) => other !== listing).map(factsOf) : [];

/** The distinct values of a list with one column. */
function distinct({ operation, fields: [field = ""] }: Ask): Row[] {
  const values = new Set(COMPANIES.map((company) => factsOf(company)[field]));
  const codes = field === "transactionType" ? ["A-Award", "S-Sale"] : [operation.fields[field]?.description ?? field];
  return (values.has(undefined) ? codes : [...values]).map((value) => ({ [field]: value }));
}

/** For rows that no single field gives away. Whatever is left gets a row per listing, or per quarter if it is a history. */
function unmarked(ask: Ask): Table {
  const { fields, operation, about } = ask;
  const has = (...names: string[]) => names.every((name) => fields.includes(name));
  const ofListing = has("symbol") || takes(ask, "symbol");
  const isHistory =
    operation.dateField !== undefined && ["from_date", "limit", "period", "year"].some((name) => takes(ask, name));

  if (fields.length === 1 && !ofListing) return marketWide([], distinct);
  if (has("date", "value") && !ofListing) return seriesTable;
  if (has("cik", "name", "date") && takes(ask, "name")) return startupTable;
  if (has("finalLink")) return ofListing ? perCompany([], filingsOf) : marketWide([], filingRows);
  if (has("year", "quarter") && fields.length === 3)
    return ofListing ? perListing([], disclosures) : marketWide([], filingRows);
  if (has("fiscalYear") && /transcript|call/.test(about)) return perCompany([], callRows);
  if (has("mktCap") && /peer|compet|compar|similar/.test(about)) return perListing([], peersOf);
  if (has("title", "cik") && !operation.dateField) return perCompany([], () => [{ title: "3.850% Notes due 2033" }]);
  if (isHistory && has("price")) return perListing([], priceRows);
  if (isHistory && has("marketCap")) return perListing([], marketCapRows);
  return isHistory
    ? perCompany(
        [],
        perReport((report) => everyFigure(report)),
      )
    : perListing([], () => [{}]);
}

export const tableFor = (ask: Ask): Table =>
  MARKED.find(({ marks }) => marks.some((mark) => ask.fields.includes(mark))) ?? unmarked(ask);
