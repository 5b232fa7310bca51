// The checked description, as the emitters see it.
import type {
  ApiName,
  Fields,
  Operation,
  OperationParameter,
  Scalar,
  ToolDescriptor,
} from "../../src/common/descriptor.js";
import type { Place } from "./faults.js";
import type { FieldKeywords, JsonType, ModuleFile, RootFile, SourceOperation, SourceParameter } from "./source.js";

/** A schema with its `$ref` and `allOf` merged in. */
export interface Shape extends Omit<FieldKeywords, "$ref" | "type"> {
  types: JsonType[];
  /** The component that it is, unchanged. */
  name?: string;
  properties?: Record<string, Shape>;
  items?: Shape;
  additionalProperties?: Shape;
  /** Where the YAML gives its `type` and its last `properties`, and every place that lists it as a field. */
  typeAt?: Place;
  propertiesAt?: Place;
  listedAt?: Place[];
}

export interface RowType {
  name: string;
  shape: Shape;
  fields: Fields;
}

export interface Argument {
  parameter: OperationParameter;
  source: SourceParameter;
  /** Its name among the shared parameters, if it is one. */
  sharedAs?: string;
}

export interface Endpoint {
  place: Place;
  module: string;
  source: SourceOperation;
  operation: Operation;
  arguments: Argument[];
  row?: RowType;
  /** The whole body: the rows, or the envelope around them. */
  body: Shape;
  /** An example value for every argument, and not only for those of the example call. */
  examples: Record<string, Scalar>;
}

export interface Tool {
  descriptor: ToolDescriptor;
  endpoint: Endpoint;
  /** The arguments that are not fixed. */
  parameters: OperationParameter[];
}

export interface Module {
  name: string;
  description: string;
  /** Those described under this module's tag. Its tools may also be aliases of others. */
  endpoints: Endpoint[];
  tools: Tool[];
}

export interface Api {
  name: ApiName;
  root: RootFile;
  /** By path from the project's folder, the root first. */
  files: Map<string, ModuleFile>;
}

export interface Description {
  apis: Api[];
  modules: Module[];
  endpoints: Endpoint[];
  tools: Tool[];
  rows: RowType[];
}
