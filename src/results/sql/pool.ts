import { FmpError } from "../../common/errors.js";
import { MEGABYTE } from "./limits.js";
import { SqlThread } from "./thread.js";

const MOST_THREADS = 4;
/** So that one key's slow queries leave threads for the others. */
const MOST_FOR_ONE_OWNER = 2;
const MOST_WAIT_MS = 30_000;
const IDLE_MS = 120_000;
const RESET_MS = 5000;
/** WebAssembly memory never shrinks, so a thread that grew past this is ended. */
const MOST_KEPT_BYTES = 48 * MEGABYTE;

const running: string[] = [];
const waiting = new Set<{ owner: string; start(): void }>();
const idle = new Map<SqlThread, NodeJS.Timeout>();

const mayRun = (owner: string) =>
  running.length < MOST_THREADS && running.filter((other) => other === owner).length < MOST_FOR_ONE_OWNER;

function admit(): void {
  for (const waiter of waiting) {
    if (!mayRun(waiter.owner)) continue;
    waiting.delete(waiter);
    running.push(waiter.owner);
    waiter.start();
  }
}

function turnOf(owner: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      waiting.delete(waiter);
      reject(new FmpError("rate_limit", "Too many queries are running. Try again shortly.", { retryable: true }));
    }, MOST_WAIT_MS);
    const waiter = { owner, start: () => resolve(clearTimeout(timer)) };
    waiting.add(waiter);
    admit();
  });
}

function takeThread(): SqlThread {
  for (const [thread, timer] of idle) {
    idle.delete(thread);
    clearTimeout(timer);
    if (thread.alive) return thread;
  }
  return new SqlThread();
}

async function putBack(thread: SqlThread): Promise<void> {
  const held = thread.alive ? await thread.ask(AbortSignal.timeout(RESET_MS), "reset").catch(() => {}) : undefined;
  if (held === undefined || held > MOST_KEPT_BYTES) return thread.stop();
  const retire = () => {
    idle.delete(thread);
    thread.stop();
  };
  idle.set(thread, setTimeout(retire, IDLE_MS).unref());
}

/** Lends an empty database, when it is this owner's turn. */
export async function withThread<Outcome>(
  owner: string,
  work: (thread: SqlThread) => Promise<Outcome>,
): Promise<Outcome> {
  await turnOf(owner);
  let thread: SqlThread | undefined;
  try {
    thread = takeThread();
    return await work(thread);
  } finally {
    if (thread) await putBack(thread);
    running.splice(running.indexOf(owner), 1);
    admit();
  }
}
