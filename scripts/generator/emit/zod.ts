// For people who embed the tools in another framework. The server itself reads the descriptors.
import type { OperationParameter } from "../../../src/common/descriptor.js";
import { isNullable, valueTypes } from "../fields.js";
import type { Description, Module, RowType, Shape, Tool } from "../model.js";
import { camelCase } from "../names.js";
import { Code, constant, type Files, imports, literal, sourceFile } from "./typescript.js";
import { argumentWords } from "./words.js";

const ZOD = imports("zod", ["z"]);
const rowName = (row: RowType) => `${camelCase(row.name)}Row`;
const schemasName = (module: Module) => `${camelCase(module.name)}Schemas`;
const call = (method: string, value: unknown) => (value === undefined ? "" : `.${method}(${JSON.stringify(value)})`);

function objectSchema({ properties, required = [], additionalProperties: entry }: Shape): string {
  if (!properties) return `z.record(z.string(), ${entry ? valueSchema(entry) : "z.unknown()"})`;
  const members = Object.entries(properties).map(([name, shape]) => [
    name,
    new Code(valueSchema(shape, !required.includes(name))),
  ]);
  // Loose, because an API that adds a field must not break its readers.
  return `z.looseObject(${literal(Object.fromEntries(members), 60)})`;
}

function valueSchema(shape: Shape, optional = false): string {
  const options = valueTypes(shape).map((type) => {
    if (type === "array") return `z.array(${shape.items ? valueSchema(shape.items) : "z.unknown()"})`;
    return type === "object" ? objectSchema(shape) : `z.${type}()`;
  });
  const schema = options.length > 1 ? `z.union([${options.join(", ")}])` : (options[0] ?? "z.unknown()");
  if (optional) return `${schema}.nullish()`;
  return isNullable(shape) ? `${schema}.nullable()` : schema;
}

function argumentType({ type, enum: values, minimum, maximum }: OperationParameter): string {
  const bounds = call("min", minimum) + call("max", maximum);
  const tickers = `z.union([z.string().min(1), z.array(z.string().min(1)).min(1)${bounds}])`;
  if (values) return `z.enum(${literal(values, -Infinity)})`;
  return {
    string: `z.string()${bounds}`,
    integer: `z.int()${bounds}`,
    number: `z.number()${bounds}`,
    boolean: "z.boolean()",
    date: "z.iso.date()",
    cik: "z.union([z.string().regex(/^\\d{1,10}$/), z.int().positive()])",
    symbols: tickers,
    list: tickers,
    object: "z.record(z.string(), z.unknown())",
  }[type];
}

function argumentsSchema({ parameters, endpoint }: Tool): Code {
  const members: Record<string, Code> = {};
  for (const parameter of parameters) {
    const optional = parameter.required ? "" : ".optional()";
    members[parameter.name] = new Code(argumentType(parameter) + optional + call("describe", argumentWords(parameter)));
  }
  if (endpoint.row) members.fields = new Code('z.array(z.string()).optional().describe("Columns to keep.")');
  members.refresh = new Code('z.boolean().optional().describe("Skip the cache.")');
  return new Code(`z.strictObject(${literal(members, Infinity)})`);
}

function moduleFile(module: Module): string {
  const rows = module.tools.flatMap((tool) => tool.endpoint.row ?? []);
  const schemas = module.tools.map((tool) => {
    const { row } = tool.endpoint;
    return [tool.descriptor.name, { args: argumentsSchema(tool), row: row && new Code(rowName(row)) }];
  });
  return sourceFile(
    [...ZOD, ...imports("./rows.js", rows.map(rowName))],
    [constant(schemasName(module), undefined, Object.fromEntries(schemas), module.description)],
  );
}

function indexFile(modules: readonly Module[]): string {
  const names = modules.map(schemasName);
  const all = new Code(`{\n${names.map((name) => `  ...${name},\n`).join("")}}`);
  return sourceFile(
    modules.flatMap((module) => imports(`./${module.name}.js`, [schemasName(module)])),
    [
      ["rows", ...modules.map((module) => module.name)].map((name) => `export * from "./${name}.js";`).join("\n"),
      `export type ToolSchemas =\n${names.map((name) => `  & typeof ${name}`).join("\n")};`,
      constant("schemas", "ToolSchemas", all, "By tool name: the schema of its arguments, and that of one row."),
    ],
  );
}

export function emitZod({ modules, rows }: Description): Files {
  const rowSchemas = rows.map((row) =>
    constant(rowName(row), undefined, new Code(objectSchema(row.shape)), row.shape.description),
  );
  return {
    ...Object.fromEntries(modules.map((module) => [`generated/zod/${module.name}.ts`, moduleFile(module)])),
    "generated/zod/rows.ts": sourceFile(ZOD, rowSchemas),
    "generated/zod/index.ts": indexFile(modules),
  };
}
