import { invalidArgument } from "../../common/errors.js";
import { printable } from "../terminal.js";
import { type Assistant, idsOf } from "./clients.js";
import { KEY_PAGE, keyOrigin, unattendedKey, verdictOn } from "./key.js";

export type Tone = "done" | "info" | "warning" | "fault";

/** What differs between the wizard and an unattended run. */
export interface Dialogue {
  say(tone: Tone, ...lines: string[]): void;
  choose(known: readonly Assistant[], suggested: readonly Assistant[], question: string): Promise<Assistant[]>;
  /** A key that FMP has not refused, or none if the user picks the demo. */
  key(): Promise<string | undefined>;
  end(text: string): void;
}

export const uncheckedKey = (reason: string): string[] => [
  "The key could not be checked, so run `fmp-toolbox doctor` later.",
  reason,
];

function say(tone: Tone, ...lines: string[]): void {
  const stream = tone === "warning" || tone === "fault" ? process.stderr : process.stdout;
  stream.write(`${tone === "fault" ? "Error: " : ""}${lines.map(printable).join("\n  ")}\n`);
}

/** Adding to every client unasked would be a surprise; a dry run or a removal may take them all. */
export const unattended = (mayTakeAll: boolean): Dialogue => ({
  say,
  end: (text) => say("info", text),
  async choose(known, suggested) {
    if (mayTakeAll) return [...suggested];
    const found = suggested.length > 0 ? `Found here: ${idsOf(suggested)}` : `None was found here`;
    throw invalidArgument(
      `There is no terminal to ask in, so name a client with --client: ${idsOf(known)}, or all. ${found}.`,
    );
  },
  async key() {
    const key = await unattendedKey();
    if (!key)
      throw invalidArgument(
        `No key was found, so nothing was changed. Get a free one at ${KEY_PAGE}, then set FMP_API_KEY or pipe it in. To try without a key, add --demo.`,
      );
    const verdict = await verdictOn(key.value);
    if (verdict.state === "refused")
      throw invalidArgument(`The key ${keyOrigin(key)} does not work, so nothing was changed. ${verdict.reason}`);
    if (verdict.state === "unknown") say("warning", ...uncheckedKey(verdict.reason));
    else say("done", `FMP accepts the key ${keyOrigin(key)}.`);
    return key.value;
  },
});
