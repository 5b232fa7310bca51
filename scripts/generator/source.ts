// The part of OpenAPI that the description uses, with its extensions. Anything else is refused.
import { z } from "zod";

const text = z.string().trim().min(1, "must not be empty");
const texts = z.array(text);
const scalar = z.union([z.string(), z.number(), z.boolean()]);
const count = z.int().positive();
const duration = z.string().regex(/^\d+[smhd]$/, "must be a duration such as 15s, 5m, 1h or 1d");
const toolName = z.string().regex(/^[a-z][A-Za-z0-9]{2,59}$/, "must be camelCase, of at most 60 letters and digits");
const keywords = z.array(z.union([text, z.number().transform(String)]));
const jsonType = z.enum(["string", "number", "integer", "boolean", "object", "array", "null"]);

const fieldKeywords = z.strictObject({
  $ref: text.optional(),
  type: z.union([jsonType, z.array(jsonType).min(1)]).optional(),
  format: z.enum(["date", "date-time", "uri", "binary"]).optional(),
  description: text.optional(),
  required: texts.optional(),
  "x-unit": z.enum(["percent", "fraction", "epoch-s", "epoch-ms", "price", "currency"]).optional(),
  "x-time-zone": z.enum(["America/New_York", "UTC", "exchange", "unknown"]).optional(),
  "x-note": text.optional(),
  "x-key": z.boolean().optional(),
  "x-sentinels": z.array(scalar).optional(),
  "x-numeric-text": z.boolean().optional(),
  "x-null-text": z.string().optional(),
  "x-long-text": z.boolean().optional(),
  "x-sporadic": z.boolean().optional(),
});

export type JsonType = z.infer<typeof jsonType>;
export type FieldKeywords = z.infer<typeof fieldKeywords>;

export interface SourceSchema extends FieldKeywords {
  properties?: Record<string, SourceSchema>;
  items?: SourceSchema;
  additionalProperties?: SourceSchema;
  allOf?: SourceSchema[];
}

export const sourceSchema: z.ZodType<SourceSchema> = z.lazy(() =>
  fieldKeywords.extend({
    properties: z.record(z.string(), sourceSchema).optional(),
    items: sourceSchema.optional(),
    additionalProperties: z.preprocess((open) => (open === true ? {} : open || undefined), sourceSchema.optional()),
    allOf: z.array(sourceSchema).optional(),
  }),
);

export const sourceReference = z.strictObject({ $ref: text, description: text.optional() });

export const sourceParameter = z.strictObject({
  name: text,
  in: z.enum(["query", "path"]),
  required: z.boolean().optional(),
  description: text,
  schema: z.strictObject({
    type: z.enum(["string", "integer", "number", "boolean"]),
    format: z.literal("date").optional(),
    enum: z.array(scalar).min(1).optional(),
    minimum: z.number().optional(),
    maximum: z.number().optional(),
    maxLength: count.optional(),
    default: scalar.optional(),
    const: scalar.optional(),
  }),
  example: scalar,
  "x-name": text.optional(),
  "x-kind": z.enum(["symbol", "symbols", "cik"]).optional(),
  "x-local": z.boolean().optional(),
  "x-matches": text.optional(),
  "x-default": z
    .string()
    .regex(/^([+-]\d+[dmy]|today|last-weekday|last-year|window)$/, "must be an offset such as -3m, or a named default")
    .optional(),
  "x-known-values": texts.optional(),
  "x-upper-case": z.boolean().optional(),
  "x-in-example": z.boolean().optional(),
});

export const sourceResponse = z.strictObject({
  description: text,
  content: z.record(z.string(), z.strictObject({ schema: sourceSchema })).optional(),
});

const sourceAlias = z.strictObject({
  name: toolName,
  module: text,
  summary: text,
  description: text,
  keywords: keywords.optional(),
  example: z.record(z.string(), scalar).optional(),
  fixed: z.record(z.string(), scalar).optional(),
});

export const sourceOperation = z.strictObject({
  operationId: toolName,
  tags: z.tuple([text], "must name exactly one module"),
  summary: text,
  description: text,
  parameters: z.array(z.unknown()).optional(),
  responses: z.looseObject({ 200: z.looseObject({}) }),
  "x-keywords": keywords.optional(),
  "x-aliases": z.array(sourceAlias).optional(),
  "x-plan": z.enum(["free", "starter", "premium", "ultimate", "add-on"]).optional(),
  "x-cache": duration,
  "x-date-field": text.optional(),
  "x-rank-by": z.string().optional(),
  "x-sort": z.enum(["newest-first", "oldest-first"]).optional(),
  "x-row-cap": count.optional(),
  "x-range": z
    .strictObject({
      windowDays: z.union([count, z.strictObject({ by: text, days: z.record(z.string(), count) })]).optional(),
      exclusiveFrom: z.boolean().optional(),
      spills: z.boolean().optional(),
      settled: duration.optional(),
      warmUp: z.strictObject({ periods: z.number().positive(), length: text, bar: text }).optional(),
    })
    .optional(),
  "x-paging": z
    .strictObject({
      mode: z.enum(["works", "lossy", "overlapping", "repeats-last", "dumps-all"]),
      size: count,
      maxPage: z.int().nonnegative().optional(),
    })
    .optional(),
  "x-fetch-all-limit": count.optional(),
  "x-future": z.strictObject({ pendingWhenNull: text.optional(), beyondLimit: z.boolean().optional() }).optional(),
  "x-require-one-of": texts.min(2).optional(),
  "x-symbol-field": text.optional(),
  "x-envelope": z.strictObject({ rows: text, total: text.optional() }).optional(),
  "x-companion": z.strictObject({ operation: text, fields: texts.min(1) }).optional(),
  "x-notes": texts.optional(),
  "x-empty-hint": text.optional(),
  "x-unknown-argument-hint": text.optional(),
  "x-ignored": texts.optional(),
  "x-waived": z.record(z.string(), text).optional(),
});

const named = z.record(z.string(), z.unknown());

export const moduleFile = z.strictObject({
  paths: z.record(z.string().startsWith("/"), z.strictObject({ get: z.looseObject({}) })).nullish(),
  components: z
    .strictObject({
      parameters: named.nullish(),
      schemas: named.nullish(),
      responses: named.nullish(),
      securitySchemes: named.nullish(),
    })
    .nullish(),
});

export const rootFile = moduleFile.extend({
  openapi: z.string().startsWith("3.1."),
  info: z.looseObject({ title: text, version: text, description: text }),
  servers: z.tuple([z.looseObject({ url: z.url() })]),
  security: z.array(named),
  tags: z.array(
    z.strictObject({
      name: z.string().regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/, "must be kebab-case"),
      description: text,
    }),
  ),
});

export const toolsetsFile = z.record(z.string(), z.looseObject({ description: text, include: texts.min(1) }));

export type SourceParameter = z.infer<typeof sourceParameter>;
export type SourceOperation = z.infer<typeof sourceOperation>;
export type SourceAlias = z.infer<typeof sourceAlias>;
export type ModuleFile = z.infer<typeof moduleFile>;
export type RootFile = z.infer<typeof rootFile>;
