import { readFileSync } from "node:fs";

const bundle = JSON.parse(readFileSync(new URL("../../generated/openapi.json", import.meta.url), "utf8"));

function resolve(node) {
  if (!node?.$ref) return node;
  const [section, name] = node.$ref.split("/").slice(-2);
  return resolve(bundle.components[section][name]);
}

/** A schema's fields by name. Nested ones are spelt as the evidence does: `range.min`, `list[].name`, `data.*`. */
function fieldsOf(node, prefix = "") {
  const schema = resolve(node) ?? {};
  const { properties, additionalProperties, allOf = [] } = schema;
  const fields = {};
  for (const part of allOf)
    for (const [name, field] of Object.entries(fieldsOf(part, prefix))) fields[name] = { ...fields[name], ...field };
  for (const [name, property] of Object.entries({ ...properties, "*": additionalProperties })) {
    if (!property) continue;
    const field = resolve(property);
    fields[prefix + name] = field;
    Object.assign(fields, fieldsOf(field, `${prefix}${name}.`), fieldsOf(field.items, `${prefix}${name}[].`));
  }
  return fields;
}

/** A fresh copy of a path's operation in the bundled description, with its `parameters` and `fields` by name. */
export function describedAt(path) {
  const operation = bundle.paths[path].get;
  const [[mediaType, { schema }]] = Object.entries(operation.responses["200"].content);
  const parameters = (operation.parameters ?? []).map(resolve);
  return structuredClone({
    ...operation,
    mediaType,
    parameters: Object.fromEntries(parameters.map((parameter) => [parameter.name, parameter])),
    fields: fieldsOf(schema.items ?? schema),
  });
}

export const describedPaths = Object.keys(bundle.paths);
