import type { Command } from "commander";
import { invalidArgument } from "../../common/errors.js";
import { createRuntime } from "../../server/runtime.js";
import { findKeys, keyFile } from "../environment.js";
import type { Flags } from "../options.js";
import { serverOptions } from "../server-options.js";
import { type Assistant, assistants, assistantsNamed, idsOf } from "./clients.js";
import { type Dialogue, unattended } from "./dialogue.js";
import { ENTRY_NAME, type Entry, entryFor, keepCommand } from "./entry.js";
import { fileFault, shortPath } from "./files.js";
import { keyOrigin, saveKeys } from "./key.js";
import { type Change, changeSettings, serversOf } from "./settings.js";

interface SetupFlags extends Flags {
  client?: string[];
  dryRun?: boolean;
  remove?: boolean;
}

const DEEDS = {
  added: ["added to", "would be added to"],
  updated: ["updated in", "would be updated in"],
  removed: ["removed from", "would be removed from"],
} as const;

function deed({ kind }: Change, isWanted: boolean, dryRun = false): string {
  if (kind === "none") return isWanted ? "is already in" : "is not in";
  return DEEDS[kind][dryRun ? 1 : 0];
}

/** One client's fault does not stop the others. Gives those that changed. */
async function changeEach(
  chosen: readonly Assistant[],
  entry: Entry | undefined,
  dialogue: Dialogue,
  dryRun?: boolean,
) {
  const changed: string[] = [];
  for (const assistant of chosen) {
    const { title, file } = assistant;
    try {
      const change = await changeSettings(assistant, entry, dryRun);
      const backup = change.backup ? [`Backup: ${shortPath(change.backup)}`] : [];
      dialogue.say(
        "done",
        `${title}: "${ENTRY_NAME}" ${deed(change, Boolean(entry), dryRun)} ${shortPath(file)}`,
        ...backup,
      );
      if (change.kind !== "none") changed.push(title);
    } catch (error) {
      dialogue.say("fault", `${title} was left alone.`, fileFault(file, error));
      process.exitCode = 1;
    }
  }
  return changed;
}

/** A file that cannot be read may hold the entry too, and its owner should hear of it. */
async function withEntry(known: readonly Assistant[]): Promise<Assistant[]> {
  const servers = await Promise.all(known.map((assistant) => serversOf(assistant).catch(() => undefined)));
  return known.filter((_, index) => !servers[index] || ENTRY_NAME in servers[index]);
}

async function remove(named: Assistant[] | undefined, dialogue: Dialogue, { dryRun }: SetupFlags): Promise<string[]> {
  const configured = named ?? (await withEntry(assistants()));
  if (configured.length === 0) dialogue.say("info", `No client has the entry "${ENTRY_NAME}".`);
  const mustAsk = !named && configured.length > 0;
  const chosen = mustAsk ? await dialogue.choose(configured, configured, "Remove it from which clients?") : configured;
  const changed = await changeEach(chosen, undefined, dialogue, dryRun);
  if (findKeys([keyFile()], {}).fmp) dialogue.say("info", `Your key stays in ${shortPath(keyFile())}`);
  return changed;
}

/** False if the user picks the demo instead. A dry run asks for no key and sends no request. */
async function storeKey(dialogue: Dialogue, dryRun?: boolean): Promise<boolean> {
  const found = findKeys();
  const place = shortPath(keyFile());
  if (dryRun) {
    const key = found.fmp ? `The key ${keyOrigin(found.fmp)}` : "No key was found (FMP_API_KEY). The one you give";
    dialogue.say("info", `${key} would be checked, and saved in ${place}`);
    return true;
  }
  const fmp = await dialogue.key();
  if (!fmp) return false;
  const isNew = await saveKeys({ fmp, fred: found.fred?.value });
  const subject = found.fred ? "The FMP and FRED keys are" : "The key is";
  dialogue.say("done", `${subject} ${isNew ? "now" : "already"} in ${place}, which only you can read.`);
  return true;
}

async function add(named: Assistant[] | undefined, entry: Entry, dialogue: Dialogue, flags: SetupFlags) {
  const known = assistants();
  const installed = known.filter((assistant) => assistant.installed);
  const chosen = named ?? (await dialogue.choose(known, installed, "Add it to which clients?"));
  if (chosen.length === 0) throw invalidArgument(`No client was found here. Name one with --client: ${idsOf(known)}.`);
  if (!flags.demo && !(await storeKey(dialogue, flags.dryRun))) entry.args.push("--demo");
  for (const { title } of chosen.filter((assistant) => !assistant.installed))
    dialogue.say("info", `${title} was not found here. It will read the entry once it is installed.`);
  if (flags.dryRun) dialogue.say("info", "The entry:", ...JSON.stringify(entry, null, 2).split("\n"));
  const copy = !flags.dryRun && (await keepCommand());
  if (copy) dialogue.say("info", `This copy lies in a temporary cache, so clients run one in ${shortPath(copy)}`);
  return changeEach(chosen, entry, dialogue, flags.dryRun);
}

export async function setup(command: Command, program: Command): Promise<void> {
  const flags = command.optsWithGlobals<SetupFlags>();
  const named = flags.client && assistantsNamed(flags.client, assistants());
  const entry = entryFor(program);
  // An entry whose options the server would refuse is refused here, where someone is watching.
  if (!flags.remove) createRuntime(await serverOptions({ ...flags, demo: true }));

  const hasAllItNeeds = named && (flags.demo || flags.remove || flags.dryRun || findKeys().fmp);
  const asks = process.stdin.isTTY && process.stdout.isTTY && !hasAllItNeeds;
  const dialogue = asks ? (await import("./wizard.js")).wizard() : unattended(Boolean(flags.dryRun || flags.remove));
  const changed = await (flags.remove ? remove(named, dialogue, flags) : add(named, entry, dialogue, flags));

  const restart = `Restart ${new Intl.ListFormat("en-GB").format(changed)}.`;
  if (flags.dryRun) dialogue.end("This was a dry run: nothing was written.");
  else if (changed.length === 0) dialogue.end("No client's settings were changed.");
  else dialogue.end(flags.remove ? restart : `${restart} If the tools do not appear, run \`fmp-toolbox doctor\`.`);
}
