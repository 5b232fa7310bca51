import type { ClientOptions } from "../client/index.js";
import type { Arguments } from "../common/descriptor.js";
import { FmpError } from "../common/errors.js";
import type { CallContext, Tool } from "../tools/tool.js";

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

/** The tool's example shows which symbol, CIK or name it has data for. */
function pointer({ symbols, adapt }: Demo, { example = {} }: Tool): string {
  const swapped = Object.entries(adapt?.(example) ?? {}).filter(([name, value]) => value !== example[name]);
  const advice = swapped.length > 0 ? ` Try ${swapped.map(([name, value]) => `${name}=${value}`).join(", ")}.` : "";
  return `The demo knows only invented symbols: ${symbols.join(", ")}.${advice} Real ones need an FMP key and no --demo.`;
}

/** Marks a tool's data as invented, and points to the demo's symbols when the caller seems to have asked for others. */
export async function asInvented(
  tool: Tool,
  answer: ReturnType<Tool["run"]>,
  args: Arguments,
  demo: Demo,
): ReturnType<Tool["run"]> {
  const asked = [args.symbol, args.symbols, args.benchmark, Object.keys(args.weights ?? {})].flat();
  const asksForOthers = asked.some((symbol) => typeof symbol === "string" && !demo.symbols.includes(symbol));
  const found = await answer.catch((error) => {
    const isAboutData = error instanceof FmpError && (asksForOthers || error.kind !== "invalid_argument");
    throw isAboutData ? new FmpError(error.kind, `${error.message} ${pointer(demo, tool)}`) : error;
  });
  if ("content" in found) return found;
  const isEmpty = Array.isArray(found.data) && found.data.length === 0;
  const notes = isEmpty || asksForOthers ? [...found.notes, pointer(demo, tool)] : found.notes;
  return { ...found, invented: true, notes };
}
