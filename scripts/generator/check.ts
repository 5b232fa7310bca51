// Faults that only show across operations and files.
import { didYouMean } from "../../src/common/nearest.js";
import { checkEndpoint, checkTool } from "./check-endpoint.js";
import type { Faults, Place } from "./faults.js";
import type { Description, Endpoint } from "./model.js";
import { pascalCase } from "./names.js";
import { COMPUTED_NAMES } from "./toolsets.js";

const TAKEN_TOOL_NAMES = ["call", "batches", "stream", "then", "constructor", ...COMPUTED_NAMES];
const TAKEN_TYPE_NAMES = [
  "Answer",
  "CallOptions",
  "Methods",
  "BulkMethods",
  "Promise",
  "Record",
  "Array",
  "Uint8Array",
];

/** Returns a function that reports each name given to it for the second time. */
function uniqueness(what: string, faults: Faults, taken: readonly string[] = []) {
  const owners = new Map(taken.map((name) => [name, "the toolbox itself"]));
  return (name: string, place: Place) => {
    const owner = owners.get(name);
    if (owner) faults.add(place, `duplicate ${what} "${name}", also used by ${owner}`);
    else owners.set(name, [place.subject, place.file].filter(Boolean).join(" in "));
  };
}

function checkCompanion({ place, operation }: Endpoint, endpoints: readonly Endpoint[], faults: Faults): undefined {
  if (!operation.companion) return;
  const { operation: id, fields } = operation.companion;
  const companion = endpoints.find((endpoint) => endpoint.operation.id === id)?.operation;
  if (!companion) return faults.add(place, `x-companion: there is no operation "${id}"`);
  if (companion.companion) faults.add(place, `x-companion: ${id} has a companion of its own`);
  if (![operation, companion].every(({ parameters }) => parameters.some(({ type }) => type === "symbols")))
    faults.add(place, "x-companion needs a parameter with `x-kind: symbol` on both operations");
  for (const field of fields)
    if (!Object.hasOwn(companion.fields, field)) faults.add(place, `x-companion: ${id} has no field "${field}"`);
}

/** `whole` is false when some operations could not be read, so that what seems to be absent may not be. */
export function checkDescription({ apis, modules, endpoints, tools }: Description, whole: boolean, faults: Faults) {
  const claimModule = uniqueness("module", faults, COMPUTED_NAMES);
  const claimTool = uniqueness("tool name", faults, TAKEN_TOOL_NAMES);
  const claimType = uniqueness("type name", faults, TAKEN_TYPE_NAMES);
  const claimPath = uniqueness("path", faults);

  for (const { root, files } of apis) {
    const [rootFile = ""] = files.keys();
    for (const { name } of root.tags) {
      claimModule(name, { file: rootFile });
      if (whole && !modules.some((module) => module.name === name && module.tools.length > 0))
        faults.add({ file: rootFile, subject: name }, "the module has no tools");
    }
    for (const [file, { components }] of files)
      for (const name of Object.keys(components?.schemas ?? {})) {
        claimType(name, { file });
        if (!/^[A-Z][A-Za-z0-9]*$/.test(name))
          faults.add({ file, subject: name }, "a schema's name must be PascalCase");
      }
  }
  for (const endpoint of endpoints) {
    const { place, operation, row } = endpoint;
    claimPath(`${operation.api}:${operation.path}`, place);
    if (row && !row.shape.name) claimType(row.name, place);
    checkEndpoint(endpoint, (message) => faults.add(place, message));
    if (whole) checkCompanion(endpoint, endpoints, faults);
  }
  for (const tool of tools) {
    const { name, module, operation } = tool.descriptor;
    const place = { ...tool.endpoint.place, subject: name === operation.id ? name : `${operation.id} > ${name}` };
    const known = apis.find((api) => api.name === operation.api)?.root.tags.map((tag) => tag.name) ?? [];
    claimTool(name, place);
    if (tools.find((other) => other.descriptor.name === name) === tool) claimType(`${pascalCase(name)}Args`, place);
    if (!known.includes(module)) faults.add(place, `unknown module "${module}".${didYouMean(module, known)}`);
    checkTool(tool, (message) => faults.add(place, message));
  }
}
