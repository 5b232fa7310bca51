import type { Database, Sqlite3Static, SqlValue } from "@sqlite.org/sqlite-wasm";
import { Moments } from "./moments.js";

const STATISTICS: Record<string, { arity: number; of(moments: Moments): number | null }> = {
  stddev: { arity: 1, of: (moments) => moments.deviation(1) },
  stddev_samp: { arity: 1, of: (moments) => moments.deviation(1) },
  stddev_pop: { arity: 1, of: (moments) => moments.deviation(0) },
  variance: { arity: 1, of: (moments) => moments.variance(1) },
  covar_samp: { arity: 2, of: (moments) => moments.covariance() },
  corr: { arity: 2, of: (moments) => moments.correlation() },
};

function numberOf(name: string, value: SqlValue | undefined): number {
  if (typeof value === "number" || typeof value === "bigint") return Number(value);
  throw new Error(`${name} needs numbers, but got text`);
}

/** Adds the statistics that SQLite lacks, as aggregate and window functions that skip nulls. */
export function addStatistics({ capi }: Sqlite3Static, db: Database): void {
  const running = new Map<number, Moments>();
  const placeOf = (context: number) => capi.sqlite3_aggregate_context(context, 1);
  const momentsOf = (context: number) => {
    const place = placeOf(context);
    const moments = running.get(place) ?? new Moments();
    running.set(place, moments);
    return moments;
  };
  for (const [name, { arity, of }] of Object.entries(STATISTICS)) {
    db.createFunction(name, {
      arity,
      deterministic: true,
      xStep(context: number, ...values: SqlValue[]) {
        if (!values.includes(null)) momentsOf(context).add(numberOf(name, values[0]), numberOf(name, values.at(-1)));
      },
      xInverse(context: number, ...values: SqlValue[]) {
        if (!values.includes(null)) momentsOf(context).removeOldest();
      },
      xValue: (context: number) => of(momentsOf(context)),
      xFinal(context: number) {
        const value = of(momentsOf(context));
        running.delete(placeOf(context));
        return value;
      },
    });
  }
}
