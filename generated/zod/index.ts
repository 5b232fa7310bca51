// Generated from openapi/ by `npm run regenerate`. Do not edit.
import { analystSchemas } from "./analyst.js";
import { bulkSchemas } from "./bulk.js";
import { calendarSchemas } from "./calendar.js";
import { chartSchemas } from "./chart.js";
import { commoditySchemas } from "./commodity.js";
import { companySchemas } from "./company.js";
import { cotSchemas } from "./cot.js";
import { cryptoSchemas } from "./crypto.js";
import { dcfSchemas } from "./dcf.js";
import { directorySchemas } from "./directory.js";
import { earningsTranscriptSchemas } from "./earnings-transcript.js";
import { economicsSchemas } from "./economics.js";
import { esgSchemas } from "./esg.js";
import { forexSchemas } from "./forex.js";
import { form13FSchemas } from "./form-13f.js";
import { fundSchemas } from "./fund.js";
import { fundraisersSchemas } from "./fundraisers.js";
import { governmentTradingSchemas } from "./government-trading.js";
import { indexesSchemas } from "./indexes.js";
import { insiderTradesSchemas } from "./insider-trades.js";
import { marketHoursSchemas } from "./market-hours.js";
import { marketPerformanceSchemas } from "./market-performance.js";
import { newsSchemas } from "./news.js";
import { quotesSchemas } from "./quotes.js";
import { searchSchemas } from "./search.js";
import { secFilingsSchemas } from "./sec-filings.js";
import { statementsSchemas } from "./statements.js";
import { technicalIndicatorsSchemas } from "./technical-indicators.js";
import { fredSchemas } from "./fred.js";

export * from "./rows.js";
export * from "./analyst.js";
export * from "./bulk.js";
export * from "./calendar.js";
export * from "./chart.js";
export * from "./commodity.js";
export * from "./company.js";
export * from "./cot.js";
export * from "./crypto.js";
export * from "./dcf.js";
export * from "./directory.js";
export * from "./earnings-transcript.js";
export * from "./economics.js";
export * from "./esg.js";
export * from "./forex.js";
export * from "./form-13f.js";
export * from "./fund.js";
export * from "./fundraisers.js";
export * from "./government-trading.js";
export * from "./indexes.js";
export * from "./insider-trades.js";
export * from "./market-hours.js";
export * from "./market-performance.js";
export * from "./news.js";
export * from "./quotes.js";
export * from "./search.js";
export * from "./sec-filings.js";
export * from "./statements.js";
export * from "./technical-indicators.js";
export * from "./fred.js";

export type ToolSchemas =
  & typeof analystSchemas
  & typeof bulkSchemas
  & typeof calendarSchemas
  & typeof chartSchemas
  & typeof commoditySchemas
  & typeof companySchemas
  & typeof cotSchemas
  & typeof cryptoSchemas
  & typeof dcfSchemas
  & typeof directorySchemas
  & typeof earningsTranscriptSchemas
  & typeof economicsSchemas
  & typeof esgSchemas
  & typeof forexSchemas
  & typeof form13FSchemas
  & typeof fundSchemas
  & typeof fundraisersSchemas
  & typeof governmentTradingSchemas
  & typeof indexesSchemas
  & typeof insiderTradesSchemas
  & typeof marketHoursSchemas
  & typeof marketPerformanceSchemas
  & typeof newsSchemas
  & typeof quotesSchemas
  & typeof searchSchemas
  & typeof secFilingsSchemas
  & typeof statementsSchemas
  & typeof technicalIndicatorsSchemas
  & typeof fredSchemas;

/** By tool name: the schema of its arguments, and that of one row. */
export const schemas: ToolSchemas = {
  ...analystSchemas,
  ...bulkSchemas,
  ...calendarSchemas,
  ...chartSchemas,
  ...commoditySchemas,
  ...companySchemas,
  ...cotSchemas,
  ...cryptoSchemas,
  ...dcfSchemas,
  ...directorySchemas,
  ...earningsTranscriptSchemas,
  ...economicsSchemas,
  ...esgSchemas,
  ...forexSchemas,
  ...form13FSchemas,
  ...fundSchemas,
  ...fundraisersSchemas,
  ...governmentTradingSchemas,
  ...indexesSchemas,
  ...insiderTradesSchemas,
  ...marketHoursSchemas,
  ...marketPerformanceSchemas,
  ...newsSchemas,
  ...quotesSchemas,
  ...searchSchemas,
  ...secFilingsSchemas,
  ...statementsSchemas,
  ...technicalIndicatorsSchemas,
  ...fredSchemas,
};
