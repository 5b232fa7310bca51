import { fmpSpelling } from "../../client/answer/symbols.js";
import type { Field, Row } from "../../common/descriptor.js";
import type { Dataset } from "../../results/types.js";
import { type Selection, SwitchedOff } from "../selection.js";
import { type CallContext, defineTool, READS_THE_WORLD, type Tool } from "../tool.js";

const ISIN = /^[A-Z]{2}[A-Z\d]{9}\d$/i;
const CUSIP = /^[A-Z\d]\d{2}[A-Z\d]{5}\d$/i;
const CIK = /^0{0,9}[1-9]\d{0,6}$/;
const TICKER = /^(?!\d{7})[\w.^=&-]{1,20}$/;
const LABEL = /^(?:isin|cusip|cik)(?:[\s:#]+|(?=\d))/i;

const isCode = (text: string) => ISIN.test(text) || CUSIP.test(text);

/** Every reading that fits is tried: FORD is a ticker and a name, and 7203 a ticker and a CIK. */
const LOOKUPS = [
  { by: "ISIN", tool: "searchISIN", argument: "isin", fits: (text: string) => ISIN.test(text) },
  { by: "CUSIP", tool: "searchCUSIP", argument: "cusip", fits: (text: string) => CUSIP.test(text) },
  { by: "CIK", tool: "searchCIK", argument: "cik", fits: (text: string) => CIK.test(text) },
  { by: "ticker", tool: "searchSymbol", argument: "query", fits: (text: string) => TICKER.test(text) && !isCode(text) },
  { by: "name", tool: "searchName", argument: "query", fits: (text: string) => !isCode(text) && !CIK.test(text) },
];
type Lookup = (typeof LOOKUPS)[number];

export const canSearchInstruments = (selection: Selection): boolean => LOOKUPS.some(({ tool }) => selection.has(tool));

export function searchInstruments(selection: Selection): Tool {
  return defineTool({
    name: "search_instruments",
    summary: "Find a security",
    description: "Find a security by ticker, name, ISIN, CUSIP or CIK, whichever is given.",
    parameters: [{ name: "query", type: "string", required: true }],
    annotations: READS_THE_WORLD,
    run: (args, context) => find(String(args.query).replace(LABEL, ""), selection, context),
  });
}

async function find(text: string, selection: Selection, { fmp, options }: CallContext): Promise<Dataset> {
  const lookups = LOOKUPS.filter((lookup) => lookup.fits(text));
  const ask = async ({ by, tool, argument }: Lookup) => {
    const value = by === "ticker" ? fmpSpelling(text.toUpperCase()) : text;
    return fmp.call(selection.tool(tool).name, { [argument]: value }, options);
  };
  const outcomes = await Promise.allSettled(lookups.map(ask));
  const failures = outcomes.filter((outcome) => outcome.status === "rejected");
  if (failures.length === outcomes.length) throw failures[0]?.reason;

  const found = new Map<unknown, Row>();
  const notes = new Set<string>();
  const fields: Record<string, Field> = {};
  let complete = true;
  for (const [at, outcome] of outcomes.entries()) {
    const by = lookups[at]?.by;
    if (outcome.status === "rejected") {
      const why = outcome.reason instanceof SwitchedOff ? "That lookup is switched off." : outcome.reason.message;
      notes.add(`incomplete: not searched by ${by}. ${why}`);
      complete = false;
      continue;
    }
    const rows = Array.isArray(outcome.value.data) ? outcome.value.data : [];
    if (rows.length > 0) for (const note of outcome.value.notes) notes.add(note);
    Object.assign(fields, outcome.value.fields);
    complete &&= outcome.value.complete;
    for (const { companyName, ...row } of rows) {
      const key = row.symbol ?? row;
      found.set(key, { symbol: row.symbol, name: companyName, matchedBy: by, ...row, ...found.get(key) });
    }
  }
  if (found.size === 0)
    notes.add(`nothing found by ${lookups.map(({ by }) => by).join(" or ")}; try a shorter name or another identifier`);
  const data = [...found.values()];
  return { source: "search_instruments", data, notes: [...notes], fields, complete, readFromStart: true };
}
