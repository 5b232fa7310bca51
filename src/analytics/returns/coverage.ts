import { dateOfDay } from "../../common/dates.js";
import { at, STALE_AFTER_DAYS } from "../core/history.js";
import { listed } from "../core/table.js";
import type { Sample } from "./sample.js";
import type { Window } from "./windows.js";

/** A weekend with a holiday on either side. */
const CLOSED_DAYS = 4;

/** Notes where the prices behind a row are not what its label suggests. */
export class Coverage {
  readonly #symbols = new Map<string, Set<string>>();

  constructor(private readonly symbolCount: number) {}

  #add(remark: string, symbol: string): void {
    this.#symbols.set(remark, (this.#symbols.get(remark) ?? new Set()).add(symbol));
  }

  check(symbol: string, window: Window, sample: Sample, { rolling = false, paired = false }): void {
    const { days } = sample.track.closes;
    const base = at(days, sample.start);
    const closes = `the close of ${dateOfDay(base)} to that of ${dateOfDay(sample.lastDay)}`;
    if (sample.year !== 252) this.#add(`annualised with ${sample.year} days a year`, symbol);
    if (rolling) return;
    if (window.label === "all") this.#add(`${sample.n} daily returns from ${closes}`, symbol);
    else if (
      base >= window.firstDay ||
      window.lastDay - sample.lastDay > CLOSED_DAYS ||
      at(days, sample.end + 1) <= window.lastDay
    )
      this.#add(`${window.label} is a partial period, from ${closes}`, symbol);

    for (let i = sample.start; i < sample.end; i++)
      if (at(days, i + 1) - at(days, i) > STALE_AFTER_DAYS)
        this.#add(
          `no prices between ${dateOfDay(at(days, i))} and ${dateOfDay(at(days, i + 1))}, which count as one day`,
          symbol,
        );
    const shared = paired && sample.track.pairedBetween(sample.firstDay, sample.lastDay);
    if (shared && shared.n < sample.n)
      this.#add("figures against the benchmark use only the days when both traded", symbol);
    if (shared && Math.max(shared.firstDay - sample.firstDay, sample.lastDay - shared.lastDay) > STALE_AFTER_DAYS)
      this.#add(
        `the benchmark covers ${window.label} only from ${dateOfDay(shared.firstDay)} to ${dateOfDay(shared.lastDay)}`,
        symbol,
      );
  }

  get notes(): string[] {
    const notes = [...this.#symbols].map(([remark, symbols]) =>
      symbols.size === this.symbolCount ? remark : `${listed(symbols)}: ${remark}`,
    );
    const most = 20;
    return notes.length > most
      ? [
          ...notes.slice(0, most),
          `${notes.length - most} more such differences in coverage; ask for fewer symbols to see them`,
        ]
      : notes;
  }
}
