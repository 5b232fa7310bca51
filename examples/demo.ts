// A short, real MCP exchange with the built command over stdio. Run it with `npm run demo`.
import { fileURLToPath } from "node:url";
import { styleText } from "node:util";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";

const MOST_LINES = 8;
const command = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const width = Math.min(process.stdout.columns || 110, 120) - 4;
const client = new Client({ name: "demo", version: "1.0.0" });

const paint = (style: "bold" | "dim" | "cyan", text: string) =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
const clip = (line: string) => (line.length > width ? `${line.slice(0, width - 1)}…` : line);

function heading(title: string, request: string): void {
  console.log(`\n${paint("bold", title)}\n${paint("cyan", `→ ${request}`)}`);
}

/** Calls a tool and prints the start of its answer. */
async function call(title: string, name: string, args: Record<string, unknown>): Promise<string> {
  const shown = Object.entries(args).map(([key, value]) => `${key}: ${value}`);
  heading(title, `${name} { ${shown.join(", ")} }`);
  const { content, isError } = await client.callTool({ name, arguments: args });
  const text = content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
  if (isError) throw new Error(text);
  const lines = text.trimEnd().split("\n");
  for (const line of lines.slice(0, MOST_LINES))
    console.log(`  ${line.startsWith("#") ? paint("dim", clip(line)) : clip(line)}`);
  if (lines.length > MOST_LINES) console.log(paint("dim", `  … ${lines.length - MOST_LINES} more lines`));
  return text;
}

await client.connect(new StdioClientTransport({ command: process.execPath, args: [command, "--demo"] }));
try {
  console.log(`${paint("bold", "fmp-toolbox --demo")}: invented companies, no key, no network`);

  heading("1. A short list of tools, which reaches all the others", "tools/list");
  const names = (await client.listTools()).tools.map((tool) => tool.name).join(", ");
  for (const line of names.match(new RegExp(`\\S.{0,${width - 2}}(,|$)`, "g")) ?? []) console.log(`  ${line}`);

  await call("2. Find a tool by what it returns", "search_metrics", { query: "income statement" });

  const statements = await call("3. Fetch five years for three companies", "getIncomeStatement", {
    symbol: "ACME,CLDW,EMBL",
    fields: ["revenue", "netIncome"],
  });

  const [id] = /r_\w+/.exec(statements) ?? [];
  await call("4. Let the server do the arithmetic", "query_results", {
    sql: `
    select symbol, round(avg(revenue) / 1e9, 1) as revenue_bn,
           round(100 * sum(netIncome) / sum(revenue), 1) as margin_pct
    from ${id} group by symbol order by margin_pct desc`,
  });

  console.log(`\nFor real data, add your FMP key and connect a client: ${paint("cyan", "npx . setup")}`);
} finally {
  await client.close();
}
