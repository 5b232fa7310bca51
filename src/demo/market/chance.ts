// Repeatable randomness: the same seed always gives the same values.

type Seed = readonly (string | number)[];

/** A stream of numbers in [0, 1): a Lehmer generator started from a hash of the seed. */
export function stream(...seed: Seed): () => number {
  const MODULUS = 2 ** 31 - 1;
  let hash = 7;
  for (const character of seed.join("|")) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x2c1b3c6d);
    hash ^= hash >>> 15;
  }
  let state = ((hash >>> 0) % (MODULUS - 1)) + 1;
  return () => {
    state = (state * 48_271) % MODULUS;
    return state / MODULUS;
  };
}

/** Close to a standard normal draw. */
export const bell = (next: () => number): number => 2 * (next() + next() + next() - 1.5);

export const between = (low: number, high: number, ...seed: Seed): number => low + (high - low) * stream(...seed)();
export const whole = (low: number, high: number, ...seed: Seed): number => Math.floor(between(low, high + 1, ...seed));

export function pick<Item>(items: readonly [Item, ...Item[]], ...seed: Seed): Item {
  return items[whole(0, items.length - 1, ...seed)] ?? items[0];
}
