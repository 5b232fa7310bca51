// Operations and fields lie apart from the tools' prose, so that the client's bundle holds none of it.
import type { Description, Endpoint, Module, RowType, Tool } from "../model.js";
import { camelCase, pascalCase } from "../names.js";
import { Code, constant, type Files, imports, sourceFile } from "./typescript.js";

const fieldsName = (row: RowType) => `${camelCase(row.name)}Fields`;
const parameterName = (sharedAs: string) => `${camelCase(sharedAs)}Parameter`;
const moduleName = (module: Module) => `${camelCase(module.name)}Module`;
const types = (up: string, ...names: string[]) => imports(`${up}/src/common/descriptor.js`, names, "import type");

function operationImports(folder: string, tools: readonly Tool[]): string[] {
  const homes = [...new Set(tools.map((tool) => tool.endpoint.module))];
  const idsIn = (home: string) =>
    tools.filter((it) => it.endpoint.module === home).map((it) => it.endpoint.operation.id);
  return homes.flatMap((home) => imports(`${folder}/operations/${home}.js`, idsIn(home)));
}

function operationsFile(endpoints: readonly Endpoint[]): string {
  const shared = endpoints.flatMap((endpoint) => endpoint.arguments.flatMap(({ sharedAs }) => sharedAs ?? []));
  const rows = endpoints.flatMap((endpoint) => endpoint.row ?? []);
  return sourceFile(
    [
      ...types("../..", "Operation"),
      ...imports("../fields.js", rows.map(fieldsName)),
      ...imports("../parameters.js", shared.map(parameterName)),
    ],
    endpoints.map(({ operation, source, row, arguments: all }) => {
      const parameters = all.map(({ parameter, sharedAs }) =>
        sharedAs ? new Code(parameterName(sharedAs)) : parameter,
      );
      const fields = row ? new Code(fieldsName(row)) : {};
      return constant(operation.id, "Operation", { ...operation, parameters, fields }, source.summary);
    }),
  );
}

function moduleFile(module: Module): string {
  const { name, description } = module;
  const tools = module.tools.map(({ descriptor }) => ({ ...descriptor, operation: new Code(descriptor.operation.id) }));
  return sourceFile(
    [...types("../..", "ModuleDescriptor"), ...operationImports("..", module.tools)],
    [constant(moduleName(module), "ModuleDescriptor", { name, description, tools }, description)],
  );
}

function parametersFile(endpoints: readonly Endpoint[]): string {
  const all = endpoints.flatMap((endpoint) => endpoint.arguments);
  const shared = new Map(all.flatMap(({ sharedAs, parameter }) => (sharedAs ? [[sharedAs, parameter] as const] : [])));
  return sourceFile(
    types("..", "OperationParameter"),
    [...shared.keys()].sort().map((name) => constant(parameterName(name), "OperationParameter", shared.get(name))),
  );
}

function bindingsFile({ apis, tools }: Description): string {
  const bindings = tools.map(({ descriptor: { name, operation, fixed } }) => [
    name,
    { operation: new Code(operation.id), fixed },
  ]);
  const baseUrls = apis.map((api) => [api.name, api.root.servers[0].url]);
  return sourceFile(
    [...types("..", "ApiName", "Binding"), ...operationImports(".", tools)],
    [
      constant("baseUrls", "Record<ApiName, string>", Object.fromEntries(baseUrls)),
      constant("bindings", "Readonly<Record<string, Binding>>", Object.fromEntries(bindings), "By tool name."),
    ],
  );
}

/** Initials are also offered in capitals, as in `registerSECFilingsTools`, which other FMP servers use. */
function registerFile(modules: readonly Module[]): string {
  return sourceFile(
    imports("../src/server/register.js", ["registrar"]),
    modules.flatMap(({ name, description }) => {
      const capitals = name.replace(/\b(cot|dcf|esg|sec)\b/g, (initials) => initials.toUpperCase());
      const [plain, spelling] = [name, capitals].map((words) => `register${pascalCase(words)}Tools`) as [
        string,
        string,
      ];
      const doc = `Adds the \`${name}\` tools to your own MCP server. ${description}`;
      return [
        constant(plain, undefined, new Code(`registrar("${name}")`), doc),
        ...(spelling === plain ? [] : [constant(spelling, undefined, new Code(plain), doc)]),
      ];
    }),
  );
}

export function emitDescriptors(description: Description): Files {
  const { modules, endpoints, rows } = description;
  const files: Files = {
    "generated/fields.ts": sourceFile(
      types("..", "Fields"),
      rows.map((row) => constant(fieldsName(row), "Fields", row.fields, row.shape.description)),
    ),
    "generated/parameters.ts": parametersFile(endpoints),
    "generated/bindings.ts": bindingsFile(description),
    "generated/register.ts": registerFile(modules),
    "generated/index.ts": sourceFile(
      [
        ...types("..", "ModuleDescriptor"),
        ...modules.flatMap((it) => imports(`./modules/${it.name}.js`, [moduleName(it)])),
      ],
      [
        constant(
          "modules",
          "readonly ModuleDescriptor[]",
          modules.map((module) => new Code(moduleName(module))),
        ),
      ],
    ),
  };
  for (const module of modules) {
    if (module.endpoints.length > 0) files[`generated/operations/${module.name}.ts`] = operationsFile(module.endpoints);
    files[`generated/modules/${module.name}.ts`] = moduleFile(module);
  }
  return files;
}
