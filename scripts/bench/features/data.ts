// Finding tools and fetching data.
import type { Arguments } from "../../../src/common/descriptor.js";
import { MODES } from "../../../src/server/types.js";
import { bulkDate, lastDays, tickers } from "../fmp/market.js";
import type { Feature } from "./feature.js";

const QUESTION = "which insiders sold shares before the last earnings call and how did the price react".split(" ");

export const BULK = { tool: "getEODDataBulk", sizes: [500, 50_000, 500_000] } as const;
export const bulkArguments = (rows: number) => ({ date: bulkDate(rows), refresh: true });

/** One data tool, called in the same way through every interface. */
function fetching(tool: string, argumentsFor: (size: number) => Arguments): Pick<Feature, "withTools" | "inLibrary"> {
  return {
    withTools: (session, size) => () => session.call(tool, argumentsFor(size)),
    inLibrary:
      ({ fmp }, size) =>
      async () => {
        const { data } = await fmp.call(tool, argumentsFor(size));
        return { rows: Array.isArray(data) ? data.length : NaN };
      },
  };
}

let symbolsUsed = 0;
const newSymbols = (count: number) => Array.from({ length: count }, () => `N${symbolsUsed++}`);

export const dataFeatures: Feature[] = [
  ...MODES.map(
    (mode): Feature => ({
      name: `Listing, ${mode} mode`,
      flags: ["--mode", mode],
      withTools: (session) => session.list,
      isRight: ({ rows }) => rows > (mode === "flat" ? 250 : 5),
    }),
  ),
  {
    name: "Tool search",
    sizes: [2, 15, 150],
    unit: "words",
    withTools: (session, length) => () =>
      session.search(Array.from({ length }, (_, index) => QUESTION[index % QUESTION.length]).join(" ")),
    isRight: ({ rows }) => rows > 0,
  },
  {
    name: "Quote, cached",
    sizes: [1, 10, 100],
    unit: "symbols",
    ...fetching("getQuote", (count) => ({ symbol: tickers(count) })),
  },
  {
    name: "Quote, new",
    sizes: [1, 10, 100],
    unit: "symbols",
    ...fetching("getQuote", (count) => ({ symbol: newSymbols(count) })),
  },
  {
    name: "Five years of statements",
    sizes: [1, 10, 100],
    unit: "symbols",
    ...fetching("getIncomeStatement", (count) => ({ symbol: tickers(count), limit: 5, refresh: true })),
    isRight: ({ rows }, count) => rows === 5 * count,
  },
  {
    name: "Range past the row cap",
    sizes: [250, 2500, 25_000],
    unit: "days",
    ...fetching("getFullChart", (days) => ({ symbol: "T0", ...lastDays(days), refresh: true })),
  },
  {
    name: "Range past the date window",
    sizes: [25, 250, 2500],
    unit: "days",
    ...fetching("getTreasuryRates", (days) => ({ ...lastDays(days), refresh: true })),
  },
  {
    name: "Paging",
    sizes: [100, 2000, 20_000],
    unit: "rows",
    ...fetching("getLatestInsiderTrading", (limit) => ({ limit, refresh: true })),
  },
  {
    name: "Bulk preview",
    sizes: BULK.sizes,
    unit: "rows",
    withTools: (session, rows) => () => session.call(BULK.tool, bulkArguments(rows)),
    inLibrary:
      ({ fmp }, size) =>
      async () => {
        let rows = 0;
        for await (const row of fmp.stream(BULK.tool, bulkArguments(size))) if (row.symbol) rows++;
        return { rows };
      },
  },
];
