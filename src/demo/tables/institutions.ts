// 13F filings: three managers, who trade every quarter and now and then leave a stock altogether.
import { addDays } from "../../common/dates.js";
import type { Row } from "../../common/descriptor.js";
import { lastDay, quarterEnd, quarterNames, quartersSince, tradingDayFrom } from "../market/calendar.js";
import { between, whole } from "../market/chance.js";
import { COMPANIES, type Company, INDEX, MANAGERS } from "../market/listings.js";
import { percentChange, round, span, total } from "../market/numbers.js";
import { closeOn } from "../market/prices.js";
import { sharesIn } from "../market/trend.js";
import { type Ask, marketWide, perCompany, type Table, withChanges } from "./table.js";

type Manager = (typeof MANAGERS)[number];
const FIRST_YEAR = 2018;
const ROTATION = 8;

const filedOn = (quarter: number) => tradingDayFrom(addDays(quarterEnd(quarter), 43));
const filedQuarters = ({ args: { year } }: Ask) =>
  quartersSince(FIRST_YEAR).filter(
    (quarter) => filedOn(quarter) <= lastDay() && (!year || quarterNames(quarter).year === Number(year)),
  );

/** 0 in the quarter when the manager is out of the stock. The largest company is always held. */
function quartersHeld(manager: Manager, company: Company, quarter: number): number {
  const place = COMPANIES.findIndex(({ symbol }) => symbol === company.symbol);
  return place === 0 ? quarter - FIRST_YEAR * 4 + 5 : (quarter + place * 3 + Number(manager.cik)) % ROTATION;
}

export function sharesHeld(manager: Manager, company: Company, quarter: number): number {
  if (quartersHeld(manager, company, quarter) === 0) return 0;
  const stake =
    between(0.055, 0.08, manager.cik, company.symbol) * between(0.85, 1.15, manager.cik, company.symbol, quarter);
  return round(company.shares * stake, -2);
}

const priceAt = (company: Company, quarter: number) => closeOn(company, quarterEnd(quarter));
const worth = (manager: Manager, companies: readonly Company[], quarter: number) =>
  Math.round(total(companies, (company) => sharesHeld(manager, company, quarter) * priceAt(company, quarter)));

/** What a manager has in some companies, and what last quarter's shares gained. */
function stake(manager: Manager, companies: readonly Company[], quarter: number) {
  const gain = (company: Company) => priceAt(company, quarter) - priceAt(company, quarter - 1);
  const sharesNumber = total(companies, (company) => sharesHeld(manager, company, quarter));
  const performance = Math.round(
    total(companies, (company) => sharesHeld(manager, company, quarter - 1) * gain(company)),
  );
  return {
    sharesNumber,
    marketValue: worth(manager, companies, quarter),
    weight: round((100 * worth(manager, companies, quarter)) / worth(manager, COMPANIES, quarter), 4),
    ownership: round((100 * sharesNumber) / total(companies, (company) => sharesIn(company, quarter)), 4),
    performance,
    performancePercentage: round((100 * performance) / (worth(manager, companies, quarter - 1) || 1), 4),
  };
}

const perFiling = (ask: Ask, content: (manager: Manager, quarter: number) => Row | Row[]): Row[] =>
  filedQuarters(ask).flatMap((quarter) =>
    MANAGERS.flatMap((manager) => {
      const filing = {
        ...quarterNames(quarter),
        cik: manager.cik,
        investorName: manager.name,
        filingDate: filedOn(quarter),
        formType: "13F-HR",
      };
      return [content(manager, quarter)].flat().map((row) => ({ ...filing, ...row }));
    }),
  );

const changes = (manager: Manager, companies: readonly Company[], quarter: number) =>
  withChanges(stake(manager, companies, quarter), stake(manager, companies, quarter - 1));

function position(manager: Manager, company: Company, quarter: number): Row[] {
  const holdingPeriod = quartersHeld(manager, company, quarter);
  if (holdingPeriod === 0) return [];
  const bought = quarter - holdingPeriod + 1;
  return [
    {
      ...changes(manager, [company], quarter),
      price: priceAt(company, quarter),
      avgPricePaid: priceAt(company, bought),
      firstAdded: quarterEnd(bought),
      holdingPeriod,
      isNew: holdingPeriod === 1,
      isCountedForPerformance: holdingPeriod > 1,
    },
  ];
}

function portfolio(manager: Manager, quarter: number): Row {
  const held = COMPANIES.map((company) => quartersHeld(manager, company, quarter));
  const row: Row = {
    ...changes(manager, COMPANIES, quarter),
    portfolioSize: held.filter(Boolean).length,
    securitiesAdded: held.filter((quarters) => quarters === 1).length,
    securitiesRemoved: held.filter((quarters) => quarters === 0).length,
  };
  const lookBacks = { "": 1, "1year": 4, "3year": 12, "5year": 20, SinceInception: quarter - FIRST_YEAR * 4 + 5 };
  for (const [name, quarters] of Object.entries(lookBacks)) {
    const [now, then] = [worth(manager, COMPANIES, quarter), worth(manager, COMPANIES, quarter - quarters)];
    const percent = name ? percentChange(now, then) : Number(row.performancePercentage);
    const market = percentChange(closeOn(INDEX, quarterEnd(quarter)), closeOn(INDEX, quarterEnd(quarter - quarters)));
    if (name)
      Object.assign(row, {
        [`performance${name}`]: now - then,
        [`performancePercentage${name}`]: percent,
        [`performance${name}Percentage`]: percent,
      });
    row[`performance${name}RelativeToSP500Percentage`] = round(percent - market, 4);
  }
  return row;
}

function holders(company: Company, quarter: number) {
  const moves = MANAGERS.map((manager) => span(quarter - 1, quarter).map((each) => sharesHeld(manager, company, each)));
  const count = (test: (was: number, is: number) => boolean) =>
    moves.filter(([was = 0, is = 0]) => test(was, is)).length;
  const shares = total(MANAGERS, (manager) => sharesHeld(manager, company, quarter));
  const [totalCalls, totalPuts] = [whole(4e6, 9e6, company.symbol, quarter), whole(3e6, 8e6, quarter, company.symbol)];
  return {
    investorsHolding: count((_, is) => is > 0),
    numberOf13Fshares: shares,
    totalInvested: Math.round(shares * priceAt(company, quarter)),
    ownershipPercent: round((100 * shares) / sharesIn(company, quarter), 4),
    newPositions: count((was, is) => was === 0 && is > 0),
    increasedPositions: count((was, is) => was > 0 && is > was),
    reducedPositions: count((was, is) => is > 0 && is < was),
    closedPositions: count((was, is) => was > 0 && is === 0),
    totalCalls,
    totalPuts,
    putCallRatio: round(totalPuts / totalCalls, 4),
  };
}

/** Every manager's filings, for lists that give nothing but their dates. */
export const filingRows = (ask: Ask): Row[] => perFiling(ask, (manager) => ({ name: manager.name }));

export const institutionTables: Table[] = [
  perCompany(["putCallShare"], (company, ask) =>
    perFiling(ask, (manager, quarter) => position(manager, company, quarter)),
  ),
  marketWide(["portfolioSize"], (ask) => perFiling(ask, portfolio)),
  marketWide(["investorName"], (ask) =>
    perFiling(ask, (manager, quarter) =>
      COMPANIES.map((company) => ({ industry: company.industry, ...changes(manager, [company], quarter) })),
    ),
  ),
  perCompany(["industryValue"], (company, ask) =>
    filedQuarters(ask).map((quarter) => ({
      ...quarterNames(quarter),
      industryValue: holders(company, quarter).totalInvested,
    })),
  ),
  perCompany(["investorsHolding"], (company, ask) =>
    filedQuarters(ask).map((quarter) => ({
      ...quarterNames(quarter),
      ...withChanges(holders(company, quarter), holders(company, quarter - 1)),
    })),
  ),
  perCompany(["amountBeneficiallyOwned"], (company, ask) =>
    perFiling(ask, (manager, quarter) => {
      const { sharesNumber: shares, ownership } = stake(manager, [company], quarter);
      if (quarter % 4 !== 3 || ownership < 5) return [];
      const powers = {
        soleVotingPower: shares,
        sharedVotingPower: 0,
        soleDispositivePower: shares,
        sharedDispositivePower: 0,
      };
      return {
        ...powers,
        nameOfReportingPerson: manager.name,
        amountBeneficiallyOwned: shares,
        percentOfClass: round(ownership, 1),
      };
    }),
  ),
];
