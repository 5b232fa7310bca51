/** Text by key, with expiry. Any method may reject; the caller decides whether that is a miss or a failure. */
export interface Store {
  /** `ttlMs` says how long such an entry lives, where the caller knows. */
  get(key: string, ttlMs?: number): Promise<string | undefined>;
  set(key: string, value: string, ttlMs: number): Promise<void>;
}

/** Counts events per key, in one process or across several. */
export interface Limiter {
  /** Takes one of `limit` places in the window and gives 0, or takes none and gives the milliseconds to wait. */
  take(key: string, limit: number, windowMs: number): Promise<number>;
}
