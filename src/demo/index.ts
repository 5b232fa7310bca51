// The invented market behind --demo. It stands in for the network, so the real client runs on top of it.
import { INDEX, LISTINGS } from "./market/listings.js";

export { demoArguments } from "./examples.js";

export const DEMO: { symbols: readonly string[]; benchmark: string } = {
  symbols: LISTINGS.map(({ symbol }) => symbol),
  benchmark: INDEX.symbol,
};

/** Answers as FMP or FRED would. Anything real, such as a ticker or a CIK, gets an empty reply. */
export async function demoFetch(request: Request): Promise<Response> {
  const { answer } = await import("./answer.js");
  return answer(request);
}
