import type { Row } from "../../common/descriptor.js";
import { columnOf, type Declaration, NoValue, type Result, type Unit, unitsOf } from "./indicator.js";

export interface Report {
  /** One per symbol and period, oldest first. A value that does not exist is null, and a note says why. */
  rows: Row[];
  notes: string[];
  /** By indicator column. */
  units: Record<string, Unit>;
}

export interface Outcome {
  values: Readonly<Record<string, number>>;
  /** Why a value is not finite, where that is known. */
  reason?: string;
}

const MOST_LISTED = 8;
const UNDEFINED = "the formula divides by zero or has no real value";

/** "a, b, c and 4 more". */
export function listed(items: Iterable<string>, most = MOST_LISTED): string {
  const all = [...items];
  return all.slice(0, most).join(", ") + (all.length > most ? ` and ${all.length - most} more` : "");
}

export function attempt(indicator: Declaration, compute: () => Result): Outcome {
  try {
    const result = compute();
    return { values: typeof result === "number" ? { value: result } : result };
  } catch (error) {
    if (!(error instanceof NoValue)) throw error;
    const outputs = Object.keys(unitsOf(indicator)).filter((output) => output !== "*");
    return { values: Object.fromEntries(outputs.map((output) => [output, Number.NaN])), reason: error.message };
  }
}

/** Indicators and places, by what is to be said of them. */
class Findings {
  readonly #byText = new Map<string, { indicators: Set<string>; places: Set<string> }>();

  add(indicator: Declaration, place: string, text: string): void {
    const entry = this.#byText.get(text) ?? { indicators: new Set(), places: new Set() };
    this.#byText.set(text, entry);
    entry.indicators.add(indicator.name);
    if (place) entry.places.add(place);
  }

  notes(heading: string): string[] {
    return [...this.#byText].map(([text, { indicators, places }]) => {
      const where = places.size > 0 ? ` (${listed(places, 4)})` : "";
      return `${heading} ${listed(indicators)}${where}: ${text}`;
    });
  }
}

/** Gathers rows, and the reason for every null in them. */
export class Table {
  readonly #rows: Row[] = [];
  readonly #notes = new Set<string>();
  readonly #remarks = new Map<string, Set<string>>();
  readonly #units = new Map<string, Unit>();
  readonly #keys = new Set<string>();
  readonly #nulls = new Findings();
  readonly #cautions = new Findings();

  note(text: string): void {
    this.#notes.add(text);
  }

  /** A note on one symbol. Symbols with the same one share a line. */
  remark(text: string, symbol: string): void {
    this.#remarks.set(text, (this.#remarks.get(text) ?? new Set()).add(symbol));
  }

  addRow(keys: Row): Row {
    for (const key in keys) this.#keys.add(key);
    this.#rows.push(keys);
    return keys;
  }

  /** Registers an output and gives its column's name. */
  column(indicator: Declaration, output: string, isGrowth = false): string {
    const column = columnOf(indicator, output);
    if (!this.#units.has(column)) {
      const units = unitsOf(indicator);
      this.#units.set(column, isGrowth ? "fraction" : (units[output] ?? units["*"] ?? "number"));
    }
    return column;
  }

  explainNull(indicator: Declaration, place: string, reason = UNDEFINED): void {
    this.#nulls.add(indicator, place, reason);
  }

  caution(indicator: Declaration, place: string, text: string): void {
    this.#cautions.add(indicator, place, text);
  }

  /** With `base`, the row gets the growth from it in place of the value. */
  put(row: Row, indicator: Declaration, outcome: Outcome, base?: Outcome): void {
    for (const [output, level] of Object.entries(outcome.values)) {
      const value = base ? this.growth(level, base.values[output] ?? Number.NaN) : level;
      const exists = Number.isFinite(value);
      row[this.column(indicator, output, base !== undefined)] = exists ? value + 0 : null;
      if (exists) continue;
      const place = [row.symbol, row.period].filter(Boolean).join(" ");
      this.explainNull(indicator, place, Number.isFinite(level) ? base?.reason : outcome.reason);
    }
  }

  growth(value: number, base: number): number {
    if (base < 0) this.note("some growth is from a negative base, where its sign is the reverse of the change");
    return Number.isFinite(base) ? value / base - 1 : Number.NaN;
  }

  report(paramNotes: readonly string[]): Report {
    const columns = [...this.#keys, ...this.#units.keys()];
    for (const row of this.#rows) for (const column of columns) row[column] ??= null;
    const reasons = [...this.#nulls.notes("null in"), ...this.#cautions.notes("take care with")];
    const symbolCount = new Set(this.#rows.map((row) => row.symbol)).size;
    const remarks = [...this.#remarks].map(([text, symbols]) =>
      symbols.size === symbolCount ? text : `${listed(symbols, 20)}: ${text}`,
    );
    return {
      rows: this.#rows,
      notes: [...this.#notes, ...remarks, ...paramNotes, ...reasons],
      units: Object.fromEntries(this.#units),
    };
  }
}
