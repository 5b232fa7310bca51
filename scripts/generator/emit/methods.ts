// The client's types: an interface per row and per tool's arguments, and a method per tool.
import { type InterfaceDeclarationStructure, StructureKind } from "ts-morph";
import type { OperationParameter } from "../../../src/common/descriptor.js";
import { isNullable, valueTypes } from "../fields.js";
import type { Description, Endpoint, RowType, Shape, Tool } from "../model.js";
import { pascalCase } from "../names.js";
import { docs, type Files, imports, literal, propertyName, sourceFile } from "./typescript.js";
import { argumentWords, fieldWords, sentences } from "./words.js";

const ARGUMENT_TYPES: Record<OperationParameter["type"], string> = {
  string: "string",
  date: "string",
  integer: "number",
  number: "number",
  boolean: "boolean",
  cik: "string | number",
  symbols: "string | readonly string[]",
  list: "string | readonly string[]",
  object: "Record<string, unknown>",
};

const anInterface = (name: string, rest: Partial<InterfaceDeclarationStructure>): InterfaceDeclarationStructure => ({
  ...rest,
  kind: StructureKind.Interface,
  isExported: true,
  name,
});

const members = ({ properties = {}, required = [] }: Shape) =>
  Object.entries(properties).map(([name, shape]) => ({
    name: propertyName(name),
    hasQuestionToken: !required.includes(name),
    type: typeOf(shape),
    docs: docs(fieldWords(shape)),
  }));

function objectType(shape: Shape): string {
  const { properties, additionalProperties: entry } = shape;
  if (!properties) return `Record<string, ${entry ? typeOf(entry) : "unknown"}>`;
  const written = members(shape).map((member) => {
    const comment = member.docs.map((text) => `/** ${text} */ `).join("");
    return `${comment}${member.name}${member.hasQuestionToken ? "?" : ""}: ${member.type}`;
  });
  return `{ ${[...written, ...(entry ? ["[name: string]: unknown"] : [])].join("; ")} }`;
}

function typeOf(shape: Shape): string {
  const types = valueTypes(shape).map((type) => {
    if (type === "array") return `Array<${shape.items ? typeOf(shape.items) : "unknown"}>`;
    return type === "object" ? objectType(shape) : type;
  });
  return types.length === 0 ? "unknown" : [...types, ...(isNullable(shape) ? ["null"] : [])].join(" | ");
}

const rowInterface = ({ name, shape }: RowType) =>
  anInterface(name, {
    docs: docs(shape.description),
    properties: members(shape),
    indexSignatures: shape.additionalProperties ? [{ keyName: "name", keyType: "string", returnType: "unknown" }] : [],
  });

/** The column in which the client says which requested symbol a row answers, unless the rows have it already. */
export function addedColumn({ operation, row }: Endpoint): string | undefined {
  const column = operation.symbolField ?? "symbol";
  const perSymbol = operation.parameters.some((parameter) => parameter.type === "symbols");
  return perSymbol && row && !row.shape.properties?.[column] ? column : undefined;
}

function rowType(endpoint: Endpoint): string {
  const column = addedColumn(endpoint);
  return `${endpoint.row?.name}${column ? ` & { ${propertyName(column)}?: string }` : ""}`;
}

function dataType(endpoint: Endpoint): string {
  const { reply } = endpoint.operation;
  if (reply === "binary") return "Uint8Array";
  const row = rowType(endpoint);
  return reply === "object" ? row : row.includes("&") ? `Array<${row}>` : `${row}[]`;
}

const argumentsName = (tool: Tool) => `${pascalCase(tool.descriptor.name)}Args`;

function argumentsInterface(tool: Tool) {
  const { row, operation } = tool.endpoint;
  // One document or workbook is one company's.
  const isSingle = operation.reply === "object" || operation.reply === "binary";
  const parameters = tool.parameters.map(
    (parameter): OperationParameter =>
      isSingle && parameter.type === "symbols" ? { ...parameter, type: "string", maximum: undefined } : parameter,
  );
  const own = parameters.map((parameter) => ({
    name: parameter.name,
    hasQuestionToken: !parameter.required,
    type: parameter.enum?.map((value) => JSON.stringify(value)).join(" | ") ?? ARGUMENT_TYPES[parameter.type],
    docs: docs(argumentWords(parameter)),
  }));
  const optional = (name: string, type: string, doc: string) => ({ name, hasQuestionToken: true, type, docs: [doc] });
  // The entries of an open map can be chosen by name too.
  const isOpen = Object.values(row?.shape.properties ?? {}).some((field) => field.additionalProperties);
  const added = addedColumn(tool.endpoint);
  const column = isOpen ? "string" : `keyof ${row?.name}${added ? ` | "${added}"` : ""}`;
  return anInterface(argumentsName(tool), {
    docs: docs(operation.requireOneOf && `Give at least one of ${operation.requireOneOf.join(", ")}.`),
    properties: [
      ...own,
      ...(row
        ? [optional("fields", `ReadonlyArray<${column}>`, "Columns to keep, beside those that identify a row.")]
        : []),
      optional("refresh", "boolean", "Skip the cache."),
    ],
  });
}

function method(tool: Tool) {
  const { name, description, example, operation } = tool.descriptor;
  const needsArguments = operation.requireOneOf || tool.parameters.some((parameter) => parameter.required);
  const exampleArguments = Object.keys(example).length > 0 ? literal(example, -Infinity) : "";
  return {
    name,
    docs: docs(
      description,
      sentences(`\`GET ${operation.path}\``, operation.plan && `Lowest plan seen to answer: ${operation.plan}`),
      `@example const { data } = await fmp.${name}(${exampleArguments});`,
    ),
    parameters: [
      { name: "args", type: argumentsName(tool), hasQuestionToken: !needsArguments },
      { name: "options", type: "CallOptions", hasQuestionToken: true },
    ],
    returnType: `Promise<Answer<${dataType(tool.endpoint)}>>`,
  };
}

export function emitMethods({ tools, rows }: Description): Files {
  const bulk = tools.filter((tool) => tool.descriptor.operation.reply === "csv");
  return {
    "generated/rows.ts": sourceFile([], rows.map(rowInterface)),
    "generated/methods.ts": sourceFile(
      [
        ...imports("../src/client/types.js", ["Answer", "CallOptions"], "import type"),
        ...imports(
          "./rows.js",
          rows.map((row) => row.name),
          "import type",
        ),
      ],
      [
        'export type * from "./rows.js";',
        ...tools.map(argumentsInterface),
        anInterface("Methods", { docs: ["One method per tool."], methods: tools.map(method) }),
        anInterface("BulkMethods", {
          docs: ["The tools whose rows can be read as they arrive."],
          properties: bulk.map((tool) => ({
            name: tool.descriptor.name,
            type: `{ args: ${argumentsName(tool)}; row: ${rowType(tool.endpoint)} }`,
          })),
        }),
      ],
    ),
  };
}
