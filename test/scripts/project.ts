import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";

export const checkout = fileURLToPath(new URL("../..", import.meta.url));

const FMP = `openapi: 3.1.0
info: { title: Small, version: "1", description: A small API. }
servers: [{ url: https://api.example.com/stable }]
security: [{ fmpKey: [] }]
tags:
  - { name: quotes, description: Prices now. }
  - { name: chart, description: Prices over time. }
components:
  securitySchemes:
    fmpKey: { type: apiKey, in: header, name: apikey }
  parameters:
    symbol: { name: symbol, in: query, required: true, description: Ticker(s), x-kind: symbol, schema: { type: string }, example: AAPL }
`;

const QUOTES = `# Live prices.
paths:
  /quote:
    get:
      operationId: getQuote
      tags: [quotes]
      summary: One quote
      description: The latest price.
      x-cache: 15s
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Quote" } }

  /batch-quote:
    get:
      operationId: getBatchQuotes
      tags: [quotes]
      summary: Many quotes
      description: The latest prices.
      x-cache: 1m
      parameters:
        - { name: symbols, in: query, required: true, description: Tickers, x-kind: symbols, schema: { type: string }, example: "AAPL,MSFT" }
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Quote" } }

  /quote-bulk:
    get:
      operationId: getQuotesBulk
      tags: [quotes]
      summary: Every quote
      description: All prices in one file.
      x-cache: 1d
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { type: object, properties: { last: { type: [number, "null"] } } } }

components:
  schemas:
    Quote:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        # The last trade.
        price: { type: [number, "null"], x-unit: price }
        volume: { type: [number, "null"] } # in shares
        band: { type: [object, "null"], properties: { low: { type: [number, "null"] }, width: { type: [number, "null"], x-unit: percent } } }
        timestamp:
          type: [number, "null"]
          x-unit: epoch-s
          x-note: of the last trade

    # The end.
`;

const CHART = `paths:
  /bars/{interval}:
    get:
      operationId: getBars
      tags: [chart]
      summary: Bars
      description: Bars of one size.
      x-cache: 1h
      x-date-field: date
      x-range: { windowDays: { by: interval, days: { 1min: 3, 1hour: 90 } }, settled: 30d }
      x-aliases:
        - { name: getMinuteBars, module: quotes, summary: Minutes, description: Minute bars., fixed: { interval: 1min }, example: { symbol: MSFT } }
      parameters:
        - { name: interval, in: path, required: true, description: Size, schema: { type: string, enum: [1min, 1hour] }, example: 1hour }
        - $ref: fmp.yaml#/components/parameters/symbol
        - { name: from, in: query, description: First day, x-name: from_date, x-default: -1m, schema: { type: string, format: date }, example: 2026-01-05 }
        - { name: to, in: query, description: Last day, x-name: to_date, schema: { type: string, format: date }, example: 2026-01-30 }
        - { name: limit, in: query, description: Rows, x-local: true, schema: { type: integer, minimum: 1, default: 5 }, example: 5 }
        - { name: shape, in: query, description: Always flat, schema: { type: string, const: flat }, example: flat }
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Bar" } }
components:
  schemas:
    Dated:
      type: object
      required: [date]
      properties:
        date: { type: string, x-time-zone: America/New_York }
    Bar:
      allOf:
        - $ref: "#/components/schemas/Dated"
        - properties:
            close: { type: [number, "null"] }
            ratios: { type: [object, "null"], additionalProperties: { type: number, x-unit: fraction } }
`;

export const SMALL = {
  "openapi/fmp.yaml": FMP,
  "openapi/quotes.yaml": QUOTES,
  "openapi/chart.yaml": CHART,
  "toolsets.json": '{ "core": { "description": "The basics", "include": ["getQuote", "chart", "analytics"] } }',
  "package.json": '{ "type": "module" }',
};

/** A folder that lasts for one test. */
export function project(files = SMALL) {
  const root = mkdtempSync(join(tmpdir(), "fmp-description-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const read = (path) => readFileSync(join(root, path), "utf8");
  const write = (path, text) => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  };
  const replace = (path, from, to) => {
    expect(read(path)).toMatch(from);
    write(path, read(path).replace(from, to));
  };
  for (const [path, text] of Object.entries(files)) write(path, text);
  return { root, read, write, replace };
}

/** Runs a TypeScript program with no environment but `env`. */
export function run(script, args, { env = {}, cwd = checkout } = {}) {
  return new Promise((resolve) => {
    execFile(process.execPath, ["--import", "tsx", script, ...args], { cwd, env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

export const regenerate = (root, ...args) => run("scripts/generator/main.ts", ["--root", root, ...args]);
