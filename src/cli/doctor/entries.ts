import { scrub } from "../../common/scrub.js";
import { findKeys, keyFile } from "../environment.js";
import { isOn } from "../options.js";
import { type Assistant, assistants } from "../setup/clients.js";
import { ENTRY_NAME, type Entry, runningScript } from "../setup/entry.js";
import { fileFault, shortPath } from "../setup/files.js";
import { isTable } from "../setup/formats/format.js";
import { masked } from "../setup/key.js";
import { serversOf } from "../setup/settings.js";
import { type Finding, problem } from "./finding.js";
import { toolCount } from "./launch.js";

const OUR_COMMAND = /(^|[\\/])fmp-toolbox(\.cmd|[\\/]dist[\\/]cli[\\/]main\.js)?$/;

/** The entry, if `setup` made it or it runs this package. Other people's servers are never started. */
function ourEntry(name: string, server: unknown): Entry | undefined {
  if (!isTable(server) || typeof server.command !== "string") return undefined;
  const { command } = server;
  const args = Array.isArray(server.args) ? server.args.map(String) : [];
  const variables = Object.entries(isTable(server.env) ? server.env : {});
  const [script = ""] = args;
  const runsUs =
    OUR_COMMAND.test(command) || script === runningScript() || (/\.js$/.test(script) && OUR_COMMAND.test(script));
  if (name !== ENTRY_NAME && !runsUs) return undefined;
  return { command, args, env: Object.fromEntries(variables.map(([variable, value]) => [variable, String(value)])) };
}

async function entryFinding({ id, title: topic, file }: Assistant, entry: Entry): Promise<Finding> {
  const fix = `Run \`fmp-toolbox setup --client ${id}\`.`;
  // The shell's variables and ./.env are out of a desktop app's sight.
  const { fmp: key, fred } = findKeys([keyFile()], entry.env);
  let text: string;
  try {
    text = `starts and lists ${await toolCount(entry)} tools`;
  } catch (error) {
    const reason = scrub(scrub((error as Error).message, key?.value), fred?.value);
    return {
      topic,
      state: "problem",
      text: `does not start: ${reason}`,
      fix: `${fix} The entry is in ${shortPath(file)}`,
    };
  }
  if (entry.args.includes("--demo") || isOn(entry.env?.FMP_DEMO))
    return { topic, state: "ok", text: `${text}, with the demo's invented data` };
  // A client can fill in a placeholder such as ${input:fmp_key}, which only it can resolve.
  if (entry.env?.FMP_API_KEY?.startsWith("${"))
    return { topic, state: "ok", text: `${text}; the client gives the key` };
  if (!key) return { topic, state: "problem", text: `${text}, but has no key: none is saved`, fix };
  if (key.value === findKeys().fmp?.value) return { topic, state: "ok", text };
  const source = key.place === keyFile() ? shortPath(key.place) : "its entry";
  const toShare = key.place === keyFile() ? fix : `Delete ${key.variable} from ${shortPath(file)}`;
  const other = `${text}, with a key that was not checked: ${masked(key.value)} from ${source}`;
  return { topic, state: "note", text: other, fix: toShare };
}

async function findingsFor(assistant: Assistant): Promise<Finding[]> {
  const { title: topic, file } = assistant;
  try {
    const entries = Object.entries(await serversOf(assistant)).flatMap((server) => ourEntry(...server) ?? []);
    return await Promise.all(entries.map((entry) => entryFinding(assistant, entry)));
  } catch (error) {
    return [problem(topic, fileFault(file, error))];
  }
}

export async function entryFindings(): Promise<Finding[]> {
  const installed = assistants().filter((assistant) => assistant.installed);
  const findings = await Promise.all(installed.map(findingsFor));
  const without = installed.filter((_, index) => findings[index]?.length === 0).map(({ title }) => title);
  if (installed.length > 0 && without.length === 0) return findings.flat();
  const text = without.length > 0 ? `not set up: ${without.join(", ")}` : "none was found";
  return [...findings.flat(), { topic: "Clients", state: "note", text, fix: "Run `fmp-toolbox setup`." }];
}
