// One self-contained OpenAPI document per API, and openapi-typescript's types for it.
import openapiTS, { astToString } from "openapi-typescript";
import type { Api, Description, Endpoint } from "../model.js";
import { byCodePoint, pascalCase } from "../names.js";
import { bundledName, targetOf } from "../references.js";
import { type Files, NOTICE } from "./typescript.js";

type Node = Record<string, unknown>;

function withLocalReferences<Value>(file: string, value: Value): Value {
  return JSON.parse(JSON.stringify(value), (key, part) => {
    if (key !== "$ref" || typeof part !== "string") return part;
    const target = targetOf(file, part);
    return `#/components/${target.kind}/${bundledName(target)}`;
  });
}

/** One literal path for each value of each path parameter, with the aliases and the window that apply to it. */
function literalPaths(path: string, operation: Node, endpoint: Endpoint): [string, { get: Node }][] {
  const variable = endpoint.arguments.find(({ source }) => source.in === "path" && path.includes(`{${source.name}}`));
  if (!variable) return [[path, { get: operation }]];
  const { name, enum: values = [] } = variable.parameter;
  const { "x-range": range, "x-aliases": aliases, operationId: tool } = endpoint.source;
  const isVariable = (entry: Node) =>
    entry.name === variable.source.name || `${entry.$ref}`.endsWith(`/${variable.sharedAs}`);
  return values.flatMap((value) => {
    const window = range?.windowDays;
    const narrowed = {
      ...operation,
      operationId: `${operation.operationId}${pascalCase(value)}`,
      parameters: (operation.parameters as Node[]).filter((entry) => !isVariable(entry)),
      "x-tool": { name: tool, fixed: { [name]: value } },
      "x-aliases": aliases?.filter((alias) => (alias.fixed?.[name] ?? value) === value),
      ...(typeof window === "object" &&
        window.by === name && { "x-range": { ...range, windowDays: window.days[value] } }),
    };
    return literalPaths(path.replace(`{${variable.source.name}}`, value), narrowed, endpoint);
  });
}

function bundle(api: Api, endpoints: readonly Endpoint[]) {
  const paths = endpoints
    .filter((endpoint) => endpoint.operation.api === api.name)
    .flatMap((endpoint) => {
      const { place, operation } = endpoint;
      const written = api.files.get(place.file)?.paths?.[operation.path]?.get ?? {};
      return literalPaths(operation.path, withLocalReferences(place.file, written), endpoint);
    })
    .sort(([a], [b]) => byCodePoint(a, b));
  const components: Record<string, Node> = {};
  for (const [file, document] of api.files)
    for (const [kind, named] of Object.entries(document.components ?? {}))
      for (const [name, value] of Object.entries(named ?? {})) {
        components[kind] ??= {};
        components[kind][bundledName({ file, kind, name })] = withLocalReferences(file, value);
      }
  const { openapi, info, servers, security, tags } = api.root;
  return { openapi, info, servers, security, tags, paths: Object.fromEntries(paths), components };
}

export async function emitBundles({ apis, endpoints }: Description): Promise<Files> {
  const files: Files = {};
  for (const api of apis) {
    const prefix = api === apis[0] ? "" : `${api.name}.`;
    const json = `${JSON.stringify(bundle(api, endpoints), null, 2)}\n`;
    const types = await openapiTS(JSON.parse(json), { silent: true, defaultNonNullable: false });
    files[`generated/${prefix}openapi.json`] = json;
    files[`generated/${prefix}schema.ts`] = `// ${NOTICE}\n${astToString(types)}`;
  }
  return files;
}
