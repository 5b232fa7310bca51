import { FmpError } from "../common/errors.js";
import type { FmpClient } from "./client.js";

/** Resolves if FMP knows the key, at the cost of one request that every plan allows. */
export async function checkKey(fmp: FmpClient, signal?: AbortSignal): Promise<void> {
  try {
    await fmp.getQuoteShort({ symbol: "AAPL" }, { refresh: true, signal });
  } catch (error) {
    // Only a real key has a plan or a quota to run into. Our own throttle's refusal has no status and proves nothing.
    const isAboutPlan = error instanceof FmpError && error.status !== undefined && /^plan_|_limit$/.test(error.kind);
    if (!isAboutPlan) throw error;
  }
}
