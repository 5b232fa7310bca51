import { addDays } from "../../common/dates.js";
import type { PagingRules, Row } from "../../common/descriptor.js";
import { invalidArgument } from "../../common/errors.js";
import type { Values } from "../request/download.js";
import { dayOf, oldestDay, type Part, partOf, SeenRows, type Source, sends, whyStopped } from "./source.js";
import { windowsOf } from "./windows.js";

/** Higher page numbers were seen to return this page again. */
const HIGHEST_PAGE = 1000;

const pageValues = (values: Values, { mode }: PagingRules, limit: number, page: number): Values => ({
  ...values,
  limit,
  // On overlapping paths, leaving the page out gives other rows than page 0 does.
  page: page === 0 && mode !== "overlapping" ? undefined : page,
});

/** Each date window that has to be paged through, newest first. */
function* windowValues({ operation }: Source, values: Values): Generator<Values> {
  const { from_date: from, to_date: to } = values as Record<string, string | undefined>;
  if (!from || !sends(operation, "from_date")) return yield values;
  for (const window of windowsOf(operation, values, { from, to }))
    yield { ...values, from_date: window.from, to_date: window.to };
}

/** Ends an unfinished walk at a border from which the caller can go on without meeting a row twice. */
function continuation(
  source: Source,
  values: Values,
  part: Part,
  next: { size: number; page: number; window: Values },
): string {
  const { operation } = source;
  const dated = sends(operation, "to_date") && values.from_date !== undefined;
  if (dated && next.page === 0) return `Continue with from_date=${values.from_date}, to_date=${next.window.to_date}`;
  const oldest = dated && oldestDay(part.rows, operation);
  const wholeDays = part.rows.filter((row) => dayOf(row, operation) !== oldest);
  if (oldest && wholeDays.length > 0) {
    part.rows = wholeDays;
    return `It is whole from ${addDays(oldest, 1)}. Continue with from_date=${values.from_date}, to_date=${oldest}`;
  }
  const reachable = next.page <= (operation.paging?.maxPage ?? HIGHEST_PAGE);
  return reachable ? `Continue with limit=${next.size}, page=${next.page}` : "Narrow the request";
}

async function walkPages(
  source: Source,
  values: Values,
  paging: PagingRules,
  wanted: { skip: number; count: number },
): Promise<Part> {
  const { mode, size, maxPage = HIGHEST_PAGE } = paging;
  const [, severalWindows] = windowValues(source, values);
  const firstPage = severalWindows ? 0 : Math.floor(wanted.skip / size);
  if (firstPage > maxPage)
    throw invalidArgument(
      `page is too high: FMP serves only the first ${(maxPage + 1) * size} rows. Narrow the request.`,
      "page",
    );
  const skip = wanted.skip - firstPage * size;
  const pageSize = firstPage === 0 ? Math.min(size, skip + wanted.count) : size;
  const part = partOf();
  const seen = new SeenRows();
  const pages: Row[][] = [];
  let [held, repeated, page, window] = [0, 0, firstPage, values];
  let problem: string | undefined;
  try {
    walk: for (window of windowValues(source, values)) {
      // New rows push the others back, so a page that is older than the one before it would leave a gap between them.
      let since = 0;
      for (page = firstPage; ; page++) {
        if (page > maxPage) problem = `FMP serves no page after ${maxPage}`;
        if (problem) break walk;
        const fetching = { extra: pages.length > 0, since };
        const { rows, fetchedAt } = await source.get(pageValues(window, paging, pageSize, page), fetching);
        since = fetchedAt;
        const fresh = seen.fresh(rows);
        pages.push(fresh);
        held += fresh.length;
        if (fresh.length > 0 || rows.length < pageSize) repeated += rows.length - fresh.length;
        if (held >= skip + wanted.count) break walk;
        if (rows.length < pageSize || (fresh.length === 0 && mode === "repeats-last")) break;
        if (fresh.length === 0) problem = "FMP sent the same page again";
      }
    }
  } catch (error) {
    if (pages.length === 0) throw error;
    problem = whyStopped(error);
  }
  part.rows = pages.flat().slice(skip, skip + wanted.count);
  if (problem) {
    const advice = continuation(source, values, part, { size: pageSize, page, window });
    part.cut = `stopped after ${part.rows.length} rows: ${problem}. ${advice}`;
  }
  if (repeated > 0 && mode === "lossy")
    part.missing.push(`FMP's paging repeated ${repeated} rows, now removed, and may have skipped as many`);
  return part;
}

/** `limit` rows from `page` on, however small FMP's pages are. Without a `limit`, every row. */
export async function gatherPages(source: Source, values: Values, paging: PagingRules): Promise<Part> {
  const count = Number(values.limit ?? Infinity);
  const page = Number(values.page ?? 0);
  const skip = page && page * Math.min(count, Number.MAX_SAFE_INTEGER);
  const [, severalWindows] = windowValues(source, values);
  let part: Part;
  if (paging.mode === "dumps-all" && (page > 0 || count > paging.size)) {
    const { rows } = await source.get({ ...values, limit: undefined, page: 1 });
    part = partOf(rows.slice(skip, skip + count));
  } else if (count <= paging.size && page <= (paging.maxPage ?? HIGHEST_PAGE) && !severalWindows) {
    part = partOf((await source.get(pageValues(values, paging, count, page))).rows);
  } else part = await walkPages(source, values, paging, { skip, count });

  if (page > 0 && (paging.mode === "lossy" || paging.mode === "overlapping"))
    part.notes.push("FMP's pages can repeat and skip rows here; one call with a larger limit is safer");
  if (page > 0 && paging.mode === "repeats-last") part.notes.push("past its last page, FMP repeats that page");
  if (part.rows.length >= count) part.more = `raise limit or use page=${page + 1}`;
  return part;
}
