import type { Field, Fields } from "./descriptor.js";

/** A column's own entry, or else that of a pattern such as `growth*`. */
export function fieldOf(fields: Fields, column: string): Field | undefined {
  if (Object.hasOwn(fields, column)) return fields[column];
  for (const name in fields) {
    const star = name.indexOf("*");
    if (star >= 0 && column.startsWith(name.slice(0, star)) && column.endsWith(name.slice(star + 1)))
      return fields[name];
  }
  return undefined;
}

const MOST_NAMED = 6;

function commonPrefix(names: readonly string[]): string {
  let prefix = names[0] ?? "";
  for (const name of names) while (!name.startsWith(prefix)) prefix = prefix.slice(0, -1);
  return prefix;
}

/** One short note per meaning, for these columns only: "yield, payout: percent". */
export function columnNotes(fields: Fields, columns: readonly string[]): string[] {
  const byMeaning = new Map<string, string[]>();
  for (const column of columns) {
    const meaning = fieldOf(fields, column)?.meaning;
    if (!meaning) continue;
    const names = byMeaning.get(meaning) ?? [];
    byMeaning.set(meaning, names);
    names.push(column);
  }
  return [...byMeaning].map(([meaning, names]) => {
    const prefix = names.length > MOST_NAMED ? commonPrefix(names) : "";
    const prefixIsExact = prefix.length > 2 && columns.filter((c) => c.startsWith(prefix)).length === names.length;
    return `${prefixIsExact ? `${prefix}*` : names.join(", ")}: ${meaning}`;
  });
}
