// Generated from openapi/ by `npm run regenerate`. Do not edit.
import type { ModuleDescriptor } from "../src/common/descriptor.js";
import { analystModule } from "./modules/analyst.js";
import { bulkModule } from "./modules/bulk.js";
import { calendarModule } from "./modules/calendar.js";
import { chartModule } from "./modules/chart.js";
import { commodityModule } from "./modules/commodity.js";
import { companyModule } from "./modules/company.js";
import { cotModule } from "./modules/cot.js";
import { cryptoModule } from "./modules/crypto.js";
import { dcfModule } from "./modules/dcf.js";
import { directoryModule } from "./modules/directory.js";
import { earningsTranscriptModule } from "./modules/earnings-transcript.js";
import { economicsModule } from "./modules/economics.js";
import { esgModule } from "./modules/esg.js";
import { forexModule } from "./modules/forex.js";
import { form13FModule } from "./modules/form-13f.js";
import { fundModule } from "./modules/fund.js";
import { fundraisersModule } from "./modules/fundraisers.js";
import { governmentTradingModule } from "./modules/government-trading.js";
import { indexesModule } from "./modules/indexes.js";
import { insiderTradesModule } from "./modules/insider-trades.js";
import { marketHoursModule } from "./modules/market-hours.js";
import { marketPerformanceModule } from "./modules/market-performance.js";
import { newsModule } from "./modules/news.js";
import { quotesModule } from "./modules/quotes.js";
import { searchModule } from "./modules/search.js";
import { secFilingsModule } from "./modules/sec-filings.js";
import { statementsModule } from "./modules/statements.js";
import { technicalIndicatorsModule } from "./modules/technical-indicators.js";
import { fredModule } from "./modules/fred.js";

export const modules: readonly ModuleDescriptor[] = [
  analystModule,
  bulkModule,
  calendarModule,
  chartModule,
  commodityModule,
  companyModule,
  cotModule,
  cryptoModule,
  dcfModule,
  directoryModule,
  earningsTranscriptModule,
  economicsModule,
  esgModule,
  forexModule,
  form13FModule,
  fundModule,
  fundraisersModule,
  governmentTradingModule,
  indexesModule,
  insiderTradesModule,
  marketHoursModule,
  marketPerformanceModule,
  newsModule,
  quotesModule,
  searchModule,
  secFilingsModule,
  statementsModule,
  technicalIndicatorsModule,
  fredModule,
];
