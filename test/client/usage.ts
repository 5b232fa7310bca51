// Compiled by types.test.ts, never run. Each @ts-expect-error fails the compilation if its line is accepted.
import { expectTypeOf } from "vitest";
import { createFmpClient } from "../../src/client/index.js";

const fmp = createFmpClient({ apiKey: "key" });

const quotes = await fmp.getQuote({ symbol: ["AAPL", "MSFT"] });
expectTypeOf(quotes.data[0].symbol).toEqualTypeOf<string>();
expectTypeOf(quotes.data[0].price).toEqualTypeOf<number | null | undefined>();
expectTypeOf(quotes.complete).toEqualTypeOf<boolean>();
expectTypeOf((await fmp.getFinancialReportXLSX({ symbol: "AAPL", year: 2024 })).data).toExtend<Uint8Array>();
await fmp.getAvailableSectors();
await fmp.getIncomeStatement({ symbol: "AAPL", period: "quarter", fields: ["revenue"] }, { refresh: true });
for await (const row of fmp.stream("getEODDataBulk", { date: "2026-01-05" })) {
  expectTypeOf(row.close).toEqualTypeOf<number | null | undefined>();
}

// @ts-expect-error: no such field
quotes.data[0].avgVolume;
// @ts-expect-error: no such argument
await fmp.getQuote({ symbol: "AAPL", limit: 1 });
// @ts-expect-error: symbol is required
await fmp.getQuote({});
// @ts-expect-error: not a period
await fmp.getIncomeStatement({ symbol: "AAPL", period: "monthly" });
// @ts-expect-error: not a column
await fmp.getIncomeStatement({ symbol: "AAPL", fields: ["sales"] });
// @ts-expect-error: the alias fixes the interval
await fmp.getForex1HourData({ symbol: "EURUSD", interval: "5min" });
// @ts-expect-error: not a bulk file
fmp.stream("getQuote", { symbol: "AAPL" });
