import { addDays, today } from "../../common/dates.js";
import type { Row } from "../../common/descriptor.js";
import type { Values } from "../request/download.js";
import type { Query } from "./defaults.js";
import { dayOf, oldestDay, type Part, partOf, SeenRows, type Source, whyStopped } from "./source.js";
import { datesToSend, runUp, type Span, windowsOf } from "./windows.js";

const WINDOWS_AT_ONCE = 8;
const MOST_PAGES_OF_A_DAY = 20;
/** Late corrections reach even data that is "never revised". */
const SETTLED_AFTER_DAYS = 7;

/** One reply, and the days for which it is the whole truth. */
interface Piece extends Span {
  rows: Row[];
}

/** Collects a date range newest first, so that whatever stops it leaves one unbroken span. */
class RangeWalk {
  readonly pieces: Piece[] = [];
  readonly part = partOf();
  readonly #source: Source;
  readonly #values: Values;
  #requests = 0;

  constructor(source: Source, values: Values) {
    this.#source = source;
    this.#values = values;
  }

  async fetch(span: Span, page?: number): Promise<Row[]> {
    const { operation } = this.#source;
    const settled = span.to !== undefined && span.to < addDays(today(), -SETTLED_AFTER_DAYS);
    const options = { extra: this.#requests++ > 0, seconds: settled ? operation.range?.settledSeconds : undefined };
    return (await this.#source.get({ ...datesToSend(operation, this.#values, span), page }, options)).rows;
  }

  /** A reply at the cap has lost its oldest rows, perhaps from the middle of a day. That day is asked for again. */
  async keep(window: Span, reply: Row[]): Promise<void> {
    const { operation } = this.#source;
    let { to } = window;
    let rows = reply;
    // A longer reply means that the cap has moved, not that it is gone.
    while (rows.length >= (operation.rowCap ?? Infinity)) {
      const oldest = oldestDay(rows, operation);
      if (!oldest || oldest < addDays(window.from, -1) || (to && oldest > addDays(to, 1))) {
        this.part.missing.push(`FMP's reply stopped at its cap of ${rows.length} rows. Narrow the dates`);
        break;
      }
      if (to && oldest >= to) {
        this.pieces.push({ from: to, to, rows: await this.#crowdedDay(to, rows) });
        to = addDays(to, -1);
      } else {
        const whole = rows.filter((row) => dayOf(row, operation) !== oldest);
        this.pieces.push({ from: addDays(oldest, 1), to, rows: whole });
        to = oldest;
      }
      if (to < window.from) return;
      rows = await this.fetch({ from: window.from, to }).catch((error) => {
        if (this.pieces.every((piece) => piece.rows.length === 0)) this.#keepPartialDay(rows);
        throw error;
      });
    }
    this.pieces.push({ from: window.from, to, rows });
  }

  /** Part of a day is better than nothing, where nothing else was gathered. */
  #keepPartialDay(rows: Row[]): void {
    this.part.rows = rows;
  }

  /** No window is narrower than a day, so paging is the last resort. Each repeated row stands for a skipped one. */
  async #crowdedDay(day: string, firstPage: Row[]): Promise<Row[]> {
    const { rowCap, paging } = this.#source.operation;
    const seen = new SeenRows();
    let rows = seen.fresh(firstPage);
    let problem = `it has more rows than FMP's cap of ${rowCap}`;
    for (let page = 0, skipped = 0; paging && page <= MOST_PAGES_OF_A_DAY; page++) {
      const reply = await this.fetch({ from: day, to: day }, page + 1).catch(whyStopped);
      if (typeof reply === "string") {
        problem += `, and ${reply}`;
        break;
      }
      const fresh = seen.fresh(reply);
      rows = rows.concat(fresh);
      skipped += reply.length - fresh.length;
      if (reply.length === rowCap && fresh.length > 0) continue;
      if (skipped === 0) return rows;
      if (fresh.length > 0) problem = `FMP's paging repeated ${skipped} rows and may have skipped as many`;
      break;
    }
    this.part.missing.push(`${day} may lack rows: ${problem}`);
    return rows;
  }
}

/** Every row once. A row dated outside its piece is kept unless another piece has it, or the caller's dates exclude it. */
function merged(source: Source, pieces: readonly Piece[], { given }: Query): Row[] {
  const { operation } = source;
  const { spills, warmUp } = operation.range ?? {};
  const isOutside = (row: Row, { from, to }: { from?: unknown; to?: unknown }) => {
    const day = dayOf(row, operation);
    return day !== undefined && ((from !== undefined && day < String(from)) || (to !== undefined && day > String(to)));
  };
  const asked = { from: given.from_date, to: given.to_date };
  const isWanted = (row: Row, piece: Piece) => (warmUp ? !isOutside(row, piece) : spills || !isOutside(row, asked));
  const wanted = pieces.map((piece) => ({ ...piece, rows: piece.rows.filter((row) => isWanted(row, piece)) }));
  const mayRepeat = (piece: Piece) => piece.rows.some((row) => isOutside(row, piece) || !dayOf(row, operation));
  if (wanted.length === 1 || !wanted.some(mayRepeat)) return wanted.flatMap((piece) => piece.rows);
  const seen = new SeenRows();
  return wanted.flatMap((piece) => seen.fresh(piece.rows));
}

function shortRunUpNote(source: Source, pieces: readonly Piece[], values: Values): string[] {
  const { operation } = source;
  const { bars, days } = runUp(operation, values);
  const shortened = pieces.filter(
    (piece) => String(datesToSend(operation, values, piece).from_date) > addDays(piece.from, -days),
  );
  const counts = shortened.map(({ rows, from }) => ({
    rows,
    had: rows.filter((row) => (dayOf(row, operation) ?? from) < from).length,
  }));
  const fewest = Math.min(...counts.filter(({ rows, had }) => had < rows.length).map(({ had }) => had));
  if (fewest >= bars) return [];
  return [
    `FMP's date window allowed a run-up of only ${fewest} bars where ${bars} make it exact, so values are approximate`,
  ];
}

/** All rows between two dates, past FMP's date window and row cap. */
export async function gatherRange(source: Source, query: Query): Promise<Part> {
  const { operation, budget } = source;
  const span = { from: String(query.values.from_date), to: query.values.to_date as string | undefined };
  const walk = new RangeWalk(source, query.values);
  const { pieces, part } = walk;
  const windows = windowsOf(operation, query.values, span);
  try {
    for (let next = windows.next(); !next.done; ) {
      // A capped window may need the budget for itself, so those go one at a time.
      const width = operation.rowCap ? 1 : Math.max(1, Math.min(WINDOWS_AT_ONCE, budget.left));
      const wave: Span[] = [];
      for (; !next.done && wave.length < width; next = windows.next()) wave.push(next.value);
      const replies = await Promise.allSettled(
        wave.map(async (window) => ({ window, rows: await walk.fetch(window) })),
      );
      for (const reply of replies) {
        if (reply.status === "rejected") throw reply.reason;
        await walk.keep(reply.value.window, reply.value.rows);
      }
    }
  } catch (error) {
    const reached = pieces.at(-1)?.from;
    if (!reached) throw error;
    const end = span.to ?? today();
    const covered = reached <= end ? `covers only ${reached} to ${end}` : `holds only part of ${end}`;
    part.cut = `${covered}: ${whyStopped(error)}. Continue with from_date=${span.from}, to_date=${addDays(reached, -1)}`;
  }
  if (part.rows.length === 0) part.rows = merged(source, pieces, query);
  part.notes.push(...shortRunUpNote(source, pieces, query.values));
  return part;
}
