import type { z } from "zod";

/** Where a fault lies: a file, and the operation or component in it. */
export interface Place {
  file: string;
  subject?: string;
  /** The keys that lead to it in the file. */
  keys?: readonly (string | number)[];
}

export const inside = (place: Place, ...keys: (string | number)[]): Place => ({
  ...place,
  keys: [...(place.keys ?? []), ...keys],
});

export class DescriptionError extends Error {
  override readonly name = "DescriptionError";
  constructor(readonly faults: readonly string[]) {
    super(`The description has ${faults.length} fault${faults.length === 1 ? "" : "s"}:\n${faults.join("\n")}`);
  }
}

function plainWords(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === "unrecognized_keys")
    return issue.keys.map((key) => `unknown ${key.startsWith("x-") ? "extension" : "key"} "${key}"`).join(", ");
  return issue.input === undefined ? "is missing" : undefined;
}

/** Collects faults, so that one run reports them all. */
export class Faults {
  private readonly lines = new Set<string>();

  add({ file, subject }: Place, message: string): undefined {
    this.lines.add([file, subject, message].filter(Boolean).join(": "));
  }

  parse<Value>(place: Place, schema: z.ZodType<Value>, value: unknown): Value | undefined {
    const result = schema.safeParse(value, { error: plainWords });
    for (const { path, message } of result.error?.issues ?? [])
      this.add(place, path.length > 0 ? `${path.join(".")}: ${message}` : message);
    return result.data;
  }

  throwIfAny(): void {
    if (this.lines.size > 0) throw new DescriptionError([...this.lines]);
  }
}
