import type { ClientOptions } from "../client/index.js";
import type { Arguments } from "../common/descriptor.js";
import type { Dataset } from "../results/types.js";
import type { CallContext } from "../tools/tool.js";

type Demo = NonNullable<CallContext["demo"]>;

const DUMMY_KEY = "no-key-is-needed-in-the-demo";

/** It takes nothing from the operator's options, so invented rows never reach a real cache. */
export const DEMO_CLIENT: ClientOptions = {
  apiKey: DUMMY_KEY,
  fredApiKey: DUMMY_KEY,
  rateLimit: 0,
  cache: false,
  fetch: async (request) => (await import("../demo/index.js")).demoFetch(request),
};

export async function loadDemo(): Promise<Demo> {
  const { DEMO, demoArguments } = await import("../demo/index.js");
  return { ...DEMO, adapt: demoArguments };
}

export const demoPointer = ({ symbols }: Demo): string =>
  `The demo knows only invented symbols: ${symbols.join(", ")}. Real ones need an FMP key and no --demo.`;

/** Marks the data as invented, and points to the demo's symbols when the caller seems to have asked for others. */
export function asInvented(dataset: Dataset, args: Arguments, demo: Demo): Dataset {
  const asked = [args.symbol, args.symbols, args.benchmark].flat().filter((symbol) => typeof symbol === "string");
  const isEmpty = Array.isArray(dataset.data) && dataset.data.length === 0;
  const isLost = isEmpty || asked.some((symbol) => !demo.symbols.includes(symbol));
  return { ...dataset, invented: true, notes: isLost ? [...dataset.notes, demoPointer(demo)] : dataset.notes };
}
