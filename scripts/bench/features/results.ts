// Rendering, SQL, charts and exports. They are tools, so the library has none of them.
import { readFile } from "node:fs/promises";
import { strFromU8, unzipSync } from "fflate";
import type { Arguments } from "../../../src/common/descriptor.js";
import { lastDays } from "../fmp/market.js";
import { BULK, bulkArguments } from "./data.js";
import type { Answer, Feature, Prepare, Session } from "./feature.js";

const ROWS = { sizes: [250, 2500, 25_000], unit: "rows" } as const;
const PNG_AS_BASE64 = "iVBORw0KGgo";

const prices = (session: Session, days: number) => session.call("getFullChart", { symbol: "T0", ...lastDays(days) });
const countOf = (pattern: RegExp, text = "") => text.match(pattern)?.length ?? 0;

/** Each sample gets a new result, so that nothing about an earlier one can be remembered. */
const onPrices =
  (tool: string, argumentsFor: (id: string) => Arguments): Prepare<Session> =>
  async (session, days) => {
    const { id = "" } = await prices(session, days);
    return () => session.call(tool, argumentsFor(id));
  };

/** Opens the file or link that the answer gives, and counts the rows in it. */
async function holdsEveryRow({ text = "" }: Answer, rows: number): Promise<boolean> {
  const place = /[^,"\n]+\.(csv|json|xlsx)(?="|$)/m.exec(text)?.[0] ?? "";
  const bytes = place.startsWith("http")
    ? new Uint8Array(await (await fetch(place)).arrayBuffer())
    : await readFile(place);
  if (place.endsWith(".json")) return JSON.parse(strFromU8(bytes)).length === rows;
  if (place.endsWith(".csv")) return countOf(/\n/g, strFromU8(bytes)) === rows + 1;
  const sheet = unzipSync(bytes)["xl/worksheets/sheet1.xml"];
  return countOf(/<\/row>/g, sheet && strFromU8(sheet)) === rows + 1;
}

export const resultFeatures: Feature[] = [
  ...["csv", "markdown", "json"].map(
    (format): Feature => ({
      name: `Render every row, ${format}`,
      ...ROWS,
      flags: ["--format", format, "--max-tokens", "0"],
      withTools: (session, days) => () => prices(session, days),
      isRight: ({ rows, text }, days) => rows === days && countOf(/\d{4}-\d\d-\d\d/g, text) >= days,
    }),
  ),
  {
    name: "SQL, moving average",
    ...ROWS,
    withTools: onPrices("query_results", (id) => ({
      sql: `select date, close, avg(close) over (order by date rows 49 preceding) as average from ${id}`,
    })),
  },
  {
    name: "Chart",
    ...ROWS,
    withTools: onPrices("chart_result", (result) => ({ result, x: "date", y: "close" })),
    isRight: ({ image = "" }) => image.startsWith(PNG_AS_BASE64) && image.length > 10_000,
  },
  ...["csv", "json", "xlsx"].map(
    (format): Feature => ({
      name: `Export, ${format}`,
      ...ROWS,
      withTools: onPrices("export_result", (id) => ({ results: [id], format })),
      isRight: holdsEveryRow,
    }),
  ),
  {
    name: "Bulk fetch and export",
    sizes: BULK.sizes,
    unit: "rows",
    withTools: (session, rows) => () => session.save(BULK.tool, bulkArguments(rows), "csv"),
    isRight: holdsEveryRow,
  },
];
