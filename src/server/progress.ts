import type { Progress } from "../client/index.js";

export type ProgressToken = string | number;
export type Notify = (notification: {
  method: "notifications/progress";
  params: { progressToken: ProgressToken; progress: number; total?: number; message: string };
}) => Promise<void>;

const QUIET_MS = 200;

/** Sends MCP progress, if the caller asked for it with a token. */
export function progressSender(progressToken: ProgressToken | undefined, notify: Notify) {
  if (progressToken === undefined) return undefined;
  let last = { done: 0, progress: 0, offset: 0, sentAt: 0 };
  return ({ done, total, message }: Progress): void => {
    if (done === last.done || (Date.now() - last.sentAt < QUIET_MS && done !== total)) return;
    // Progress must only rise, while each stage of a call counts from nothing.
    const offset = done < last.done ? last.progress : last.offset;
    last = { done, progress: offset + done, offset, sentAt: Date.now() };
    const params = { progressToken, progress: last.progress, total: total && offset + total, message };
    // A caller who has gone away is noticed through the abort signal.
    notify({ method: "notifications/progress", params }).catch(() => {});
  };
}
