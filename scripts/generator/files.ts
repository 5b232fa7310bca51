import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseDocument } from "yaml";
import type { ApiName } from "../../src/common/descriptor.js";
import type { Faults } from "./faults.js";
import type { Api } from "./model.js";
import { byCodePoint, stem } from "./names.js";
import { moduleFile, rootFile } from "./source.js";

/** Each has a root document of its name. Every other file is a part of the first. */
const API_NAMES: readonly ApiName[] = ["fmp", "fred"];

export const isRootFile = (file: string): boolean => API_NAMES.some((name) => name === stem(file));

function readYaml(root: string, file: string, faults: Faults): unknown {
  const document = parseDocument(readFileSync(join(root, file), "utf8"), { merge: true });
  for (const error of document.errors) faults.add({ file }, error.message.replace(/:?\n[\s\S]*/, ""));
  try {
    return document.errors.length > 0 ? undefined : (document.toJS({ maxAliasCount: 10_000 }) ?? {});
  } catch (error) {
    return faults.add({ file }, String(error));
  }
}

export function readApis(root: string, faults: Faults): Api[] {
  const files = readdirSync(join(root, "openapi"))
    .filter((name) => /^[^.].*\.ya?ml$/.test(name))
    .sort(byCodePoint)
    .map((name) => `openapi/${name}`);
  const apis: Api[] = [];
  for (const name of API_NAMES) {
    const file = files.find((candidate) => stem(candidate) === name);
    if (!file && name === API_NAMES[0]) faults.add({ file: `openapi/${name}.yaml` }, "is missing");
    const content = file && readYaml(root, file, faults);
    const document = file && content !== undefined && faults.parse({ file }, rootFile, content);
    if (document) apis.push({ name, root: document, files: new Map([[file, document]]) });
  }
  for (const file of files.filter((candidate) => !isRootFile(candidate))) {
    const content = readYaml(root, file, faults);
    const document = content !== undefined && faults.parse({ file }, moduleFile, content);
    if (document) apis[0]?.files.set(file, document);
  }
  return apis;
}
