import type { CallOptions, FmpClient } from "../client/index.js";
import type { Arguments, Fields, Parameter, Plan, PortableSchema } from "../common/descriptor.js";
import { toJsonSchema } from "../common/json-schema.js";
import type { Results } from "../results/index.js";
import type { Dataset, FileSink, ToolResult } from "../results/types.js";

/** Everything that one call may use. It belongs to one caller's key. */
export interface CallContext {
  fmp: FmpClient;
  /** Pass these to every `fmp` call: they carry cancellation, `refresh`, progress and the call's request budget. */
  options: CallOptions;
  results: Results;
  files: FileSink;
  /** Set when the data is invented. */
  demo?: { symbols: readonly string[]; benchmark: string; adapt?(example: Arguments): Arguments };
}

/** Something that a tool can be asked for by name, such as one indicator or one FRED series. Search lists these too. */
export interface Topic {
  name: string;
  /** The group that `search_by_category` lists it under. */
  category: string;
  summary: string;
  keywords?: readonly string[];
  /** A call for it: first the argument that asks for it, then examples of any others that it needs. */
  arguments: Arguments;
  /** Lines for `describe_tool`: definition, unit, parameters and outputs. */
  details?: readonly string[];
}

export interface Tool {
  name: string;
  /** The toolset that it belongs to. Tools about tools and results have none. */
  module?: string;
  summary: string;
  description: string;
  keywords?: readonly string[];
  parameters: readonly Parameter[];
  inputSchema: PortableSchema;
  annotations: { readOnlyHint: boolean; destructiveHint: boolean; idempotentHint: boolean; openWorldHint: boolean };
  /** The `_meta` of its listing. */
  meta?: Record<string, unknown>;
  example?: Arguments;
  /** The columns that it returns. */
  fields?: Fields;
  plan?: Plan;
  /** Shared by the tools that call one endpoint. */
  operationId?: string;
  /** Downloads a file of any size, so a call may last as long as it makes progress. */
  bulk?: boolean;
  /** Added to the refusal of an unknown argument. */
  unknownArgumentHint?: string;
  topics?: () => Promise<readonly Topic[]>;
  /**
   * Gets checked arguments without defaults filled in, and without `fields` and `refresh`, which `invoke` applies.
   * It throws to fail; the message gives the cause, then the next step.
   */
  run(args: Arguments, context: CallContext): Promise<Dataset | ToolResult>;
}

/** What `tools/list` says of a tool. */
export type Listed = Pick<Tool, "name" | "description" | "inputSchema" | "annotations" | "meta">;

/** A tool that only passes a call on to another, as `call_tool` and the routers do. */
export interface Router extends Listed {
  /** Takes the arguments as they were sent, and throws if they name no tool that it reaches. */
  route(input: Arguments): Promise<{ tool: Tool; input: Arguments }>;
}

export const READS_THE_WORLD = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: true,
};
export const READS_LOCALLY = { ...READS_THE_WORLD, openWorldHint: false };

/** What holds for a call that may reach any of these tools. */
export function sharedAnnotations(tools: readonly Tool[]): Tool["annotations"] {
  const hints = tools.map((tool) => tool.annotations);
  return {
    readOnlyHint: hints.every((hint) => hint.readOnlyHint),
    destructiveHint: hints.some((hint) => hint.destructiveHint),
    idempotentHint: hints.every((hint) => hint.idempotentHint),
    openWorldHint: hints.some((hint) => hint.openWorldHint),
  };
}

export function defineTool(tool: Omit<Tool, "inputSchema">): Tool {
  return { ...tool, inputSchema: toJsonSchema(tool.parameters) };
}
