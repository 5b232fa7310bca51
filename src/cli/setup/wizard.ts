import { cancel, confirm, intro, isCancel, log, multiselect, outro, password, spinner } from "@clack/prompts";
import { findKeys } from "../environment.js";
import { printable } from "../terminal.js";
import { type Dialogue, uncheckedKey } from "./dialogue.js";
import { KEY_PAGE, keyIn, keyOrigin, verdictOn } from "./key.js";

const INTERRUPTED = 130;
const LOGS = { done: log.success, info: log.info, warning: log.warn, fault: log.error };

const say: Dialogue["say"] = (tone, ...lines) => LOGS[tone](lines.map(printable).join("\n"));

/** Every question comes before the first write. */
async function answer<T>(question: Promise<T>): Promise<Exclude<T, symbol>> {
  const given = await question;
  if (!isCancel(given)) return given as Exclude<T, symbol>;
  cancel("Nothing was changed.");
  process.exit(INTERRUPTED);
}

async function isUsable(key: string): Promise<boolean> {
  const waiting = spinner();
  waiting.start("Checking the key");
  const verdict = await verdictOn(key).finally(() => waiting.clear());
  if (verdict.state === "accepted") say("done", "FMP accepts the key.");
  else if (verdict.state === "unknown") say("warning", ...uncheckedKey(verdict.reason));
  else say("fault", verdict.reason.replace(/ Get a free key.*/, ""));
  return verdict.state !== "refused";
}

async function key(): Promise<string | undefined> {
  const found = findKeys().fmp;
  const wantsFound = found && (await answer(confirm({ message: `Use the key ${keyOrigin(found)}?` })));
  if (wantsFound && (await isUsable(found.value))) return found.value;
  say("info", `A key is free at ${KEY_PAGE}`);
  for (;;) {
    const typed = keyIn((await answer(password({ message: "Paste your FMP key, or press Enter for none" }))) ?? "");
    if (typed && (await isUsable(typed))) return typed;
    if (!typed && (await answer(confirm({ message: "Set up the demo, with invented companies?" })))) return undefined;
  }
}

export function wizard(): Dialogue {
  intro("fmp-toolbox setup");
  return {
    say,
    key,
    end: outro,
    choose: (known, suggested, message) =>
      answer(
        multiselect({
          message,
          options: known.map((value) => ({ value, label: value.title + (value.installed ? "" : " (not found)") })),
          initialValues: [...suggested],
        }),
      ),
  };
}
