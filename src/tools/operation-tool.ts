import type { Arguments, ToolDescriptor } from "../common/descriptor.js";
import { FIELDS, REFRESH } from "../common/json-schema.js";
import type { Dataset } from "../results/types.js";
import { type CallContext, READS_THE_WORLD, type Tool } from "./tool.js";

/** Each call saves one more file, and never replaces one. */
const SAVES_A_FILE = { ...READS_THE_WORLD, readOnlyHint: false };

/** The tool for one name in the description. */
export function operationTool(descriptor: ToolDescriptor): Tool {
  const { operation, fixed = {}, ...listing } = descriptor;
  const savesFile = operation.reply === "binary";
  const own = operation.parameters.filter((parameter) => !Object.hasOwn(fixed, parameter.name));
  return {
    ...listing,
    parameters: savesFile ? [...own, REFRESH] : [...own, FIELDS, REFRESH],
    annotations: savesFile ? SAVES_A_FILE : READS_THE_WORLD,
    fields: operation.fields,
    plan: operation.plan,
    operationId: operation.id,
    bulk: operation.reply === "csv",
    unknownArgumentHint: operation.unknownArgumentHint,
    run: (args, context) => fetchDataset(descriptor, args, context),
  };
}

async function fetchDataset(descriptor: ToolDescriptor, args: Arguments, context: CallContext): Promise<Dataset> {
  const { name, operation } = descriptor;
  if (operation.reply === "csv") {
    const { fields, dateField, notes = [] } = operation;
    const data = context.fmp.batches(name, args, context.options);
    return { data, notes: [...notes], complete: true, fields, dateField, source: name };
  }
  const { data, ...answer } = await context.fmp.call(name, args, context.options);
  if (!(data instanceof Uint8Array)) return { ...answer, data, source: name };
  const file = await context.files.save(workbookName(args, context), data);
  return { notes: answer.notes, complete: answer.complete, data: [{ file, bytes: data.length }], source: name };
}

function workbookName(args: Arguments, { demo }: CallContext): string {
  const parts = ["report", ...Object.values(args).flat(), ...(demo ? ["invented"] : [])];
  return `${parts.join("-")}.xlsx`;
}
