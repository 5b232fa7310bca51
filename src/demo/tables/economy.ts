import { addDays, addMonths } from "../../common/dates.js";
import type { Row } from "../../common/descriptor.js";
import { daysIn, FIRST_YEAR, isTradingDay, lastDay, tradingDayFrom, yearOf, yearsOn } from "../market/calendar.js";
import { between } from "../market/chance.js";
import { mean, round, span, total } from "../market/numbers.js";
import { type Ask, marketWide, type Table } from "./table.js";

interface Series {
  id: string;
  title: string;
  /** The FRED ids and FMP names that it stands in for. */
  names: RegExp;
  units: string;
  months: 1 | 3;
  valueOn(date: string): number;
}

const cycle = (date: string, years: number) => Math.sin((2 * Math.PI * yearsOn(date)) / years + 1);
const growing = (level: number, growth: number) => (date: string) =>
  level * (1 + growth) ** yearsOn(date) * (1 + 0.006 * cycle(date, 7));
const swinging = (level: number, swing: number) => (date: string) =>
  level + swing * cycle(date, 8) * between(0.94, 1.06, level, date);

/** In percent. The curve flattens when short rates are high. */
function treasuryYield(date: string, years: number): number {
  const short = 2.6 + 1.9 * cycle(date, 11) + 0.12 * cycle(date, 0.9) + between(-0.015, 0.015, date);
  return round(short + (4.5 - short) * 0.8 * (1 - Math.exp(-years / 7)) + 0.1 * cycle(date, 0.37) * Math.min(1, years));
}

// biome-ignore format: a line per series
const SERIES: readonly Series[] = [
  { id: "UNRATE", title: "Unemployment Rate", names: /^UNRATE|^U6|unemployment|^LRHU/i, units: "Percent", months: 1, valueOn: swinging(5, -1.2) },
  { id: "A939RX0Q048SBEA", title: "Real GDP per Capita", names: /^A939|PerCapita/i, units: "Dollars", months: 3, valueOn: growing(66_000, 0.015) },
  { id: "GDP", title: "Gross Domestic Product", names: /GDP/i, units: "Billions of Dollars", months: 3, valueOn: growing(28_000, 0.042) },
  { id: "CPIAUCSL", title: "Consumer Price Index", names: /CPI|PCEPI/i, units: "Index 1982-1984=100", months: 1, valueOn: growing(305, 0.025) },
  { id: "T10YIE", title: "Inflation Rate", names: /YIE|inflation|Probabilit/i, units: "Percent", months: 1, valueOn: swinging(2.4, 0.5) },
  { id: "FEDFUNDS", title: "Federal Funds Rate", names: /^fed(eral)?funds|^DFF|^SOFR|^DTB|3Month/i, units: "Percent", months: 1, valueOn: (date) => treasuryYield(date, 0) },
  { id: "DGS10", title: "10-Year Treasury Yield", names: /^D?GS\d|^IRLT|^DFII/i, units: "Percent", months: 1, valueOn: (date) => treasuryYield(date, 10) },
  { id: "MORTGAGE30US", title: "Mortgage Rate", names: /mortgage|InterestRate/i, units: "Percent", months: 1, valueOn: (date) => treasuryYield(date, 10) + 2 },
  { id: "PAYEMS", title: "Nonfarm Payroll Jobs", names: /PAYEMS|Payroll/i, units: "Thousands of Persons", months: 1, valueOn: growing(156_000, 0.009) },
  { id: "ICSA", title: "Initial Jobless Claims", names: /^ICSA|Claims/i, units: "Number", months: 1, valueOn: swinging(260_000, -45_000) },
  { id: "HOUST", title: "Housing Starts", names: /^HOUST|Housing|MoneyFunds/i, units: "Thousands of Units", months: 1, valueOn: swinging(1350, 220) },
  { id: "TOTALSA", title: "Vehicle Sales", names: /^TOTALSA|Vehicle/i, units: "Millions of Units", months: 1, valueOn: swinging(15.8, 1.4) },
  { id: "BOPGSTB", title: "Trade Balance", names: /^BOPGSTB|tradeBalance/i, units: "Millions of Dollars", months: 1, valueOn: growing(-72_000, 0.02) },
  { id: "RSAFS", title: "Retail Sales", names: /^RSAFS|retailSales|durable/i, units: "Millions of Dollars", months: 1, valueOn: growing(690_000, 0.04) },
];

/** Any other id is an index. */
const seriesFor = (id: string): Series => ({
  ...(SERIES.find(({ names }) => names.test(id)) ?? {
    title: id,
    names: /$^/,
    units: "Index",
    months: 1,
    valueOn: growing(between(95, 115, id), 0.02),
  }),
  id,
});

/** The first days of the periods that are over. */
const periodsOf = ({ months }: Series, ahead = 0) =>
  span(0, ((yearOf(lastDay()) + 2 - FIRST_YEAR) * 12) / months)
    .map((count) => addMonths(`${FIRST_YEAR}-01-01`, count * months))
    .filter((date) => addMonths(date, months - ahead) < addDays(lastDay(), -20));

/** FRED's `units`, from a value, the one before, the one a year before, and the periods in a year. */
const TRANSFORMS: Readonly<Record<string, (now: number, last: number, yearAgo: number, perYear: number) => number>> = {
  chg: (now, last) => now - last,
  ch1: (now, _, yearAgo) => now - yearAgo,
  pch: (now, last) => 100 * (now / last - 1),
  pc1: (now, _, yearAgo) => 100 * (now / yearAgo - 1),
  pca: (now, last, _, perYear) => 100 * ((now / last) ** perYear - 1),
  cch: (now, last) => 100 * Math.log(now / last),
  cca: (now, last, _, perYear) => 100 * perYear * Math.log(now / last),
  log: (now) => Math.log(now),
};

function observations({ args }: Ask): Row[] {
  const series = seriesFor(args.series_id ?? args.name ?? "GDP");
  const months = Math.max(series.months, { q: 3, sa: 6, a: 12 }[args.frequency ?? ""] ?? 1);
  const periods = periodsOf(series);
  const size = months / series.months;
  const points = span(0, Math.floor(periods.length / size) - 1).map((index) => {
    const values = periods.slice(index * size, (index + 1) * size).map((date) => round(series.valueOn(date)));
    const value =
      { sum: total(values, Number), eop: values.at(-1) }[args.aggregation_method ?? ""] ?? mean(values, Number);
    return { date: periods[index * size], value };
  });
  const transform = TRANSFORMS[args.units ?? ""] ?? ((now: number) => now);
  return points.map(({ date, value }, index) => {
    const before = (steps: number) => points[index - steps]?.value ?? Number.NaN;
    const shown = round(transform(value, before(1), before(12 / months), 12 / months), 5);
    return { date, name: series.id, searchText: series.id, value: Number.isNaN(shown) ? null : shown };
  });
}

function describe(series: Series): Row {
  const [frequency, short] = series.months === 3 ? ["Quarterly", "Q"] : ["Monthly", "M"];
  return {
    ...{ id: series.id, title: `${series.title} (demo)`, searchText: `${series.id} ${series.title}` },
    ...{ observation_start: periodsOf(series)[0], observation_end: periodsOf(series).at(-1) },
    ...{ frequency, frequency_short: short, units: series.units, units_short: series.units },
    ...{ seasonal_adjustment: "Seasonally Adjusted", seasonal_adjustment_short: "SA", notes: "Invented for the demo." },
    last_updated: `${lastDay()} 07:45:00-05`,
  };
}

/** Each series has its own day of the month, so that every week has a release. */
const releases = () =>
  SERIES.flatMap((series, place) =>
    periodsOf(series, 4).map((period) => {
      const date = tradingDayFrom(addDays(addMonths(period, series.months), 20 + 2 * place));
      const [value, previous] = [
        round(series.valueOn(period)),
        round(series.valueOn(addMonths(period, -series.months))),
      ];
      const known = (amount: number) => (date > lastDay() ? null : round(amount));
      return {
        ...{
          date,
          event: series.title,
          release_name: series.title,
          release_id: 900 + place,
          country: "US",
          impact: "High",
        },
        ...{
          previous,
          estimate: round((value * 3 + previous) / 4),
          actual: known(value),
          unit: series.units === "Percent" ? "%" : null,
        },
        ...{ change: known(value - previous), changePercentage: known(100 * (value / previous - 1)) },
      };
    }),
  );

function yieldCurves({ args, fields }: Ask): Row[] {
  const tenors = fields.flatMap((field) => {
    const [, unit, count] = /^(month|year)(\d+)$/.exec(field) ?? [];
    return unit ? { field, years: Number(count) / (unit === "month" ? 12 : 1) } : [];
  });
  return daysIn(args.from, args.to)
    .filter(isTradingDay)
    .map((date) => ({
      date,
      ...Object.fromEntries(tenors.map(({ field, years }) => [field, treasuryYield(date, years)])),
    }));
}

export const economyTables: Table[] = [
  marketWide(["year10"], yieldCurves),
  marketWide(["seasonal_adjustment"], ({ args }) =>
    (args.series_id ? [seriesFor(args.series_id)] : SERIES).map(describe),
  ),
  marketWide(["event", "release_name"], releases),
  marketWide(["countryRiskPremium"], () => [
    { country: "United States", continent: "North America", countryRiskPremium: 0, totalEquityRiskPremium: 4.7 },
  ]),
];

export const seriesTable = marketWide([], observations);
