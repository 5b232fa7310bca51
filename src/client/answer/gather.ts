import { FmpError } from "../../common/errors.js";
import type { Values } from "../request/download.js";
import type { Query } from "./defaults.js";
import { limited, localFilters, sorted } from "./local.js";
import { gatherPages } from "./pages.js";
import { gatherRange } from "./range.js";
import { oldestDay, type Part, partOf, type Source, sends } from "./source.js";

const REMEMBER_CEILING_MS = 10 * 60_000;

async function gatherOne(source: Source, values: Values): Promise<Part> {
  const { rowCap } = source.operation;
  const { rows, total } = await source.get(values);
  const part = partOf(rows);
  const limit = Number(values.limit ?? Infinity);
  if (rows.length === rowCap && limit > rowCap) part.cut = `FMP sends at most ${rowCap} rows here, and more may exist`;
  else if (total !== undefined && total > rows.length && rows.length < limit)
    part.cut = `only ${rows.length} of ${total} rows came. Narrow the request`;
  else if (total === undefined ? rows.length >= limit : total > rows.length) part.more = "raise limit";
  return part;
}

function gatherByRules(source: Source, query: Query): Promise<Part> {
  const { operation } = source;
  if (operation.paging && sends(operation, "limit")) return gatherPages(source, query.values, operation.paging);
  const isRanged = (operation.range || operation.rowCap) && sends(operation, "from_date") && query.values.from_date;
  return isRanged ? gatherRange(source, query) : gatherOne(source, query.values);
}

async function gatherAtCeiling(source: Source, values: Values, ceiling: number): Promise<Part> {
  const part = partOf((await source.get({ ...values, limit: ceiling })).rows);
  const reason = `your FMP plan shortened the answer to ${ceiling} rows, its ceiling for limit`;
  if (part.rows.length >= ceiling) part.cut = reason;
  else part.notes.push(`your FMP plan allows limit=${ceiling} at most, which holds all that FMP has`);
  return part;
}

/** Where the plan refuses a `limit`, or dates that were only our default, gets what the plan allows. */
async function gatherWithinPlan(source: Source, query: Query): Promise<Part> {
  const { account, operation } = source;
  const { given, values } = query;
  const known = source.refresh || values.page ? undefined : account.ceilings.get(operation.path);
  if (known && known.expires > Date.now() && Number(values.limit ?? Infinity) > known.limit)
    return gatherAtCeiling(source, values, known.limit);
  try {
    return await gatherByRules(source, query);
  } catch (error) {
    if (!(error instanceof FmpError) || error.kind !== "plan_value") throw error;
    if (error.parameter === "limit" && error.ceiling && !values.page) {
      account.ceilings.set(operation.path, { limit: error.ceiling, expires: Date.now() + REMEMBER_CEILING_MS });
      return gatherAtCeiling(source, values, error.ceiling);
    }
    if (!/^(from|to)_date$/.test(error.parameter ?? "") || given.from_date || given.to_date) throw error;
    source.unused = { from_date: undefined, to_date: undefined };
    const part = await gatherByRules(source, { given, values: { ...values, ...source.unused } });
    part.notes.push("your FMP plan refused the default dates, so FMP chose them itself");
    return part;
  }
}

/** One symbol's rows, with every argument in effect: fetched, then filtered, sorted and counted where FMP will not. */
export async function gather(source: Source, query: Query): Promise<Part> {
  const { operation } = source;
  const { values } = query;
  const filters = localFilters(operation, values);
  const countsHere = filters.length > 0 || operation.future?.beyondLimit || !sends(operation, "limit");
  const pagesThroughRange = operation.paging && query.given.from_date && sends(operation, "from_date");
  const fetchAll = {
    ...query,
    values: { ...values, limit: pagesThroughRange ? undefined : operation.fetchAllLimit, page: undefined },
  };
  const part = await gatherWithinPlan(source, countsHere ? fetchAll : query);

  const oldestFetched = filters.length > 0 && oldestDay(part.rows, operation);
  const searched = part.rows.length;
  const limit = Number(values.limit ?? Infinity);
  const matching = sorted(
    operation,
    filters.length > 0 ? part.rows.filter((row) => filters.every((test) => test(row))) : part.rows,
  );
  // FMP ignores `limit` in more places than were measured, so it is always enforced.
  const { rows, counted } = limited(
    operation,
    matching,
    countsHere && values.page ? Number(values.page) * limit : 0,
    limit,
  );
  part.rows = rows;
  if (searched > 0 && matching.length === 0) part.notes.push(`none of FMP's ${searched} rows match the arguments`);

  const cut = part.cut ?? (countsHere && part.more ? `only the first ${searched} rows were searched` : undefined);
  const oneDay = operation.parameters.find(({ matches }) => matches && matches === operation.dateField);
  const start = values[oneDay?.name ?? "from_date"];
  const reachesStart = oldestFetched && start !== undefined && oldestFetched < start;
  const hasEnough = counted >= limit && operation.sort !== "oldest-first";
  if (cut && !reachesStart && !hasEnough) part.missing.push(cut);
  else if (counted > limit)
    part.notes.push(`limit kept ${limit} of ${counted}${cut ? " or more" : ""} rows; raise it for more`);
  else if (part.more && !countsHere) part.notes.push(`more rows may exist: ${part.more}`);
  return part;
}
