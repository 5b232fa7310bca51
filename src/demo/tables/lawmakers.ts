import { addDays } from "../../common/dates.js";
import type { Row } from "../../common/descriptor.js";
import { inWords } from "../../common/words.js";
import { lastDay, tradingDayFrom, yearOf } from "../market/calendar.js";
import { pick, whole } from "../market/chance.js";
import { type Company, LAWMAKERS } from "../market/listings.js";
import { filedQuarters, filingDay } from "../market/reports.js";
import { pastYears } from "./officers.js";
import { type Ask, marketWide, perCompany, type Table } from "./table.js";

const lawmakers = () =>
  LAWMAKERS.map((member) => {
    const fullName = `${member.firstName} ${member.lastName}`;
    const standing = { latestParty: member.party, latestPosition: member.position, active: true, endDate: null };
    const dates = {
      birthDate: "1964-05-12",
      startDate: "2015-01-03",
      yearsActive: yearOf(lastDay()) - 2015,
      yearsInTerm: 6,
      congressNumber: 119,
    };
    return { ...member, ...standing, ...dates, office: fullName, searchText: fullName };
  });

function lawmakerTrades(company: Company, { about }: Ask): Row[] {
  const position = /house|representative/.test(about) ? "Representative" : "Senator";
  return lawmakers()
    .filter((member) => member.position === position)
    .flatMap((member) =>
      filedQuarters(company, 2022).map((quarter) => {
        const seed = [member.senateID, company.symbol, quarter];
        const transactionDate = tradingDayFrom(addDays(filingDay(company, quarter), -whole(30, 80, ...seed)));
        return {
          ...member,
          transactionDate,
          date: addDays(transactionDate, 25),
          assetDescription: company.name,
          assetType: "Stock",
          type: pick(["Purchase", "Sale"], "side", ...seed),
          amount: pick(["$1,001 - $15,000", "$15,001 - $50,000", "$50,001 - $100,000"], "size", ...seed),
        };
      }),
    );
}

const perDisclosure = (content: (assets: Record<string, number>, fields: readonly string[]) => Row[]) => (ask: Ask) =>
  lawmakers().flatMap(({ senateID }) =>
    pastYears().flatMap((year) => {
      const kinds = ["cashAndCashEquivalents", "stock", "realEstate", "mutualFundsAndETFs"];
      const assets = Object.fromEntries(
        kinds.map((kind) => [kind, 50_000 * whole(2, 18, senateID, year, kind) + 25_000]),
      );
      return content(assets, ask.fields).map((row) => ({ ...row, senateID, year, date: `${year + 1}-05-15` }));
    }),
  );

export const lawmakerTables: Table[] = [
  perCompany(["assetDescription"], lawmakerTrades),
  marketWide(
    ["valueRange"],
    perDisclosure((assets) =>
      Object.entries(assets).map(([category, value]) => ({
        ...{
          formType: "Annual",
          section: "Assets",
          category: inWords(category),
          assetType: inWords(category),
          name: "Family holdings",
        },
        ...{
          value,
          valueRange: { min: value - 25_000, max: value + 25_000 },
          income: null,
          incomeRange: null,
          incomeType: null,
        },
      })),
    ),
  ),
  marketWide(
    ["mutualFundsAndETFs"],
    perDisclosure((assets, fields) => [
      {
        ...Object.fromEntries(fields.map((field) => [field, 0])),
        ...assets,
        total: Object.values(assets).reduce((a, b) => a + b),
      },
    ]),
  ),
  marketWide(["senateID"], lawmakers),
];
