import type { Parameter, PortableSchema } from "./descriptor.js";

/** The arguments that every data tool takes beside its own. */
export const FIELDS: Parameter = { name: "fields", type: "list", description: "Columns to show", aliases: ["columns"] };
export const REFRESH: Parameter = { name: "refresh", type: "boolean", description: "Skip the cache", unlisted: true };

const JSON_TYPES = { date: "string", cik: "string", symbols: "string", list: "array" } as const;

function propertySchema({ type, description, enum: values, minimum, maximum, ...rest }: Parameter): PortableSchema {
  const schema: PortableSchema = {
    type: type in JSON_TYPES ? JSON_TYPES[type as keyof typeof JSON_TYPES] : (type as PortableSchema["type"]),
  };
  // Some clients drop the `default` keyword, so it is said in words.
  const words = [description, rest.default === undefined ? "" : `default ${rest.default}`].filter(Boolean).join("; ");
  if (words) schema.description = words;
  if (type === "list") schema.items = values ? { type: "string", enum: [...values] } : { type: "string" };
  else if (values) schema.enum = [...values];
  if (type === "integer" || type === "number") {
    if (minimum !== undefined) schema.minimum = minimum;
    if (maximum !== undefined) schema.maximum = maximum;
  }
  return schema;
}

export function toJsonSchema(parameters: readonly Parameter[]): PortableSchema {
  const listed = parameters.filter((parameter) => !parameter.unlisted);
  const required = listed.filter((parameter) => parameter.required).map((parameter) => parameter.name);
  const properties = Object.fromEntries(listed.map((parameter) => [parameter.name, propertySchema(parameter)]));
  return { type: "object", properties, ...(required.length > 0 && { required }) };
}
