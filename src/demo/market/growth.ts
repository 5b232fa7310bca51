import { earlier, type Report } from "./reports.js";

const YEARS: Readonly<Record<string, number>> = { three: 3, five: 5, ten: 10 };

/** Growth fields that spell their item differently from the statements, in lower case. */
const ITEMS: Readonly<Record<string, string>> = {
  asset: "totalassets",
  debt: "totaldebt",
  receivables: "netreceivables",
  rdexpense: "researchanddevelopmentexpenses",
  sgaexpenses: "sellinggeneralandadministrativeexpenses",
  operatingcf: "operatingcashflow",
  shareholdersequity: "totalequity",
  bookvalue: "totalequity",
  dividend: "netdividendspaid",
  dividends: "netdividendspaid",
  dividendspaid: "netdividendspaid",
  weightedaverageshares: "weightedaverageshsout",
  weightedaveragesharesdiluted: "weightedaverageshsoutdil",
  totalliabilitiesandstockholdersequity: "totalassets",
  debtrepayment: "netdebtissuance",
  commonstockissued: "commonstockissuance",
  netcashprovidedbyoperatingactivites: "operatingcashflow",
  netcashusedforinvestingactivites: "netcashprovidedbyinvestingactivities",
  netcashusedprovidedbyfinancingactivities: "netcashprovidedbyfinancingactivities",
  otherinvestingactivites: "otherinvestingactivities",
  otherfinancingactivites: "otherfinancingactivities",
};

/** `inventory` is a level on the balance sheet and a movement in the cash flows; `flowsFirst` picks the latter. */
function itemsOf({ income, balance, cash }: Report, flowsFirst: boolean): Map<string, number> {
  const derived = { grossProfitRatio: income.grossProfit / income.revenue };
  const statements = flowsFirst ? [income, balance, cash] : [derived, cash, income, balance];
  return new Map(statements.flatMap(Object.entries).map(([item, amount]) => [item.toLowerCase(), amount]));
}

/** Works out fields such as `growthRevenue`, `epsgrowth` and `fiveYRevenueGrowthPerShare` from their names. */
export function growthOf(report: Report, fields: readonly string[]): Record<string, number> {
  const flowsFirst = fields.includes("growthChangeInWorkingCapital");
  const now = itemsOf(report, flowsFirst);
  const past = new Map(
    [0, ...Object.values(YEARS)].map((years) => [years, itemsOf(earlier(report, years), flowsFirst)]),
  );
  const growth: Record<string, number> = {};
  for (const field of fields.filter((name) => /growth/i.test(name))) {
    const [, years = "", name = ""] = /^(?:(three|five|ten)y)?(.*)$/.exec(field.toLowerCase()) ?? [];
    const item = name.replace(/growth|pershare/g, "");
    const amountIn = (items?: Map<string, number>) => {
      const shares = name.includes("pershare") ? items?.get("weightedaverageshsout") : 1;
      return (items?.get(ITEMS[item] ?? item) ?? Number.NaN) / (shares ?? 1);
    };
    const before = amountIn(past.get(YEARS[years] ?? 0));
    // Dividends are an outflow, but "per share" they are read as an amount received.
    const base = name.includes("pershare") ? before : Math.abs(before);
    if (!Number.isNaN(before)) growth[field] = before === 0 ? 0 : (amountIn(now) - before) / base;
  }
  return growth;
}
