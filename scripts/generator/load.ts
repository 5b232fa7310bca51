import { checkDescription } from "./check.js";
import { type Context, toEndpoint, toolsOf } from "./endpoint.js";
import { Faults } from "./faults.js";
import { readApis } from "./files.js";
import type { Api, Description, Endpoint } from "./model.js";
import { byCodePoint } from "./names.js";
import { COMPONENTS, type ComponentKind, References } from "./references.js";
import { checkToolsets } from "./toolsets.js";

/** An operation that is too faulty to read stands as `undefined`. */
function readEndpoints(api: Api, faults: Faults): (Endpoint | undefined)[] {
  const context: Context = { api: api.name, references: new References(api, faults), faults };
  const endpoints = [...api.files].flatMap(([file, { paths }]) =>
    Object.entries(paths ?? {}).map(([path, { get }]) =>
      toEndpoint({ file, subject: String(get.operationId ?? path), keys: ["paths", path, "get"] }, path, get, context),
    ),
  );
  // Components that no operation uses reach the bundle too.
  for (const [file, { components }] of api.files)
    for (const kind of Object.keys(COMPONENTS) as ComponentKind[])
      for (const name of Object.keys(components?.[kind] ?? {}))
        context.references.component({ file }, kind, `#/components/${kind}/${name}`);
  return endpoints;
}

/** Reads and checks `openapi/` and `toolsets.json` under `root`. Throws a `DescriptionError` with every fault. */
export function loadDescription(root: string): Description {
  const faults = new Faults();
  const apis = readApis(root, faults);
  // A file that cannot be read would make every reference to it a fault as well.
  faults.throwIfAny();

  const read = apis.flatMap((api) => readEndpoints(api, faults));
  const endpoints = read.filter((endpoint) => endpoint !== undefined);
  const tools = endpoints.flatMap(toolsOf);
  const isAlias = ({ descriptor }: (typeof tools)[number]) => Number(descriptor.name !== descriptor.operation.id);
  const modules = apis
    .flatMap((api) => api.root.tags)
    .map((tag) => ({
      ...tag,
      endpoints: endpoints.filter((endpoint) => endpoint.module === tag.name),
      tools: tools.filter((tool) => tool.descriptor.module === tag.name).sort((a, b) => isAlias(a) - isAlias(b)),
    }));
  const rows = [...new Map(endpoints.flatMap(({ row }) => (row ? [[row.name, row] as const] : []))).values()];
  rows.sort((a, b) => byCodePoint(a.name, b.name));

  const description = { apis, modules, endpoints, tools, rows };
  const whole = endpoints.length === read.length;
  checkDescription(description, whole, faults);
  if (whole) checkToolsets(root, description, faults);
  faults.throwIfAny();
  return description;
}
