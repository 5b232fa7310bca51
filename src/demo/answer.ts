import Papa from "papaparse";
import { modules } from "../../generated/index.js";
import type { ToolDescriptor } from "../common/descriptor.js";
import { reportDocument, reportFor, reportWorkbook } from "./annual-report.js";
import { select } from "./select.js";
import type { Ask } from "./tables/table.js";

const DATE_NAMES: Readonly<Record<string, string>> = { from_date: "from", to_date: "to" };

/** The values in the operation's `{parameters}`, if the URL's path ends with its path. */
function pathValues(path: string, url: URL): Record<string, string> | undefined {
  const wanted = path.split("/").slice(1);
  const given = url.pathname.split("/").slice(-wanted.length);
  const pairs = wanted.map((part, index) => [part, given[index] ?? ""] as const);
  if (pairs.some(([part, value]) => part !== value && !part.startsWith("{"))) return undefined;
  return Object.fromEntries(
    pairs.filter(([part]) => part.startsWith("{")).map(([part, value]) => [part.slice(1, -1), value]),
  );
}

function askOf({ operation, summary }: ToolDescriptor, url: URL): Ask {
  const inPath = pathValues(operation.path, url);
  const args: Record<string, string> = {};
  for (const { name, wireName = name } of operation.parameters) {
    const value = inPath?.[wireName] ?? url.searchParams.get(wireName);
    if (value !== null) args[DATE_NAMES[name] ?? name] = value;
  }
  const fields = Object.keys(operation.fields).filter((field) => !field.includes("*"));
  return { operation, args, fields, about: summary.toLowerCase() };
}

/** Answers a request to any of these tools' operations in the API's own format. */
export async function answer(request: Request, tools = modules.flatMap((module) => module.tools)): Promise<Response> {
  const url = new URL(request.url);
  const [tool] = tools
    .filter(({ name, operation }) => name === operation.id && pathValues(operation.path, url))
    .sort((a, b) => b.operation.path.length - a.operation.path.length);
  if (!tool) return Response.json([], { status: 404 });

  const ask = askOf(tool, url);
  const { reply, envelope } = tool.operation;
  if (reply === "binary" || (reply === "object" && ask.fields.includes("period"))) {
    const report = reportFor(ask);
    if (!report) return Response.json([]);
    if (reply === "object") return Response.json(reportDocument(report));
    const type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
    return new Response(await reportWorkbook(report), { headers: { "content-type": type } });
  }

  // The market is small enough for a bulk file's first part.
  const isLaterPart = ask.args.part !== undefined && ask.args.part !== String(tool.example.part);
  const { rows, count } = isLaterPart ? { rows: [], count: 0 } : select(ask);
  if (reply === "csv") {
    const text = Papa.unparse({ fields: [...ask.fields], data: rows }, { newline: "\n" });
    return new Response(rows.length > 0 ? `${text}\n` : "", { headers: { "content-type": "text/csv" } });
  }
  if (envelope) return Response.json({ [envelope.rows]: rows, ...(envelope.total && { [envelope.total]: count }) });
  return Response.json(reply === "object" ? (rows[0] ?? []) : rows);
}
