import { gapsOf } from "./render/notes.js";
import type { Dataset, Result } from "./types.js";

const GAP_START = /^incomplete:?( from r_\w+,)? */i;

/** What is made from an incomplete or invented result is so too. */
export function inheritedMarks(sources: readonly Result[]): Pick<Dataset, "notes" | "complete" | "invented"> {
  return {
    notes: sources.flatMap((source) =>
      gapsOf(source).map((gap) => gap.replace(GAP_START, `incomplete: from ${source.id}, `)),
    ),
    complete: sources.every((source) => source.complete),
    invented: sources.some((source) => source.invented),
  };
}
