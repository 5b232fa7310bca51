/** A name without its spelling: `market_performance`, `Market-Performance` and `marketPerformance` are one. */
export const nameKey = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");

/** Finds things by name, however the name is cased or hyphenated. */
export function nameIndex<Named extends { name: string }>(items: Iterable<Named>): (name: string) => Named | undefined {
  const byKey = new Map([...items].map((item) => [nameKey(item.name), item]));
  return (name) => byKey.get(nameKey(name));
}

export const namesOf = (items: Iterable<{ name: string }>): string[] => Array.from(items, (item) => item.name);
