import { fieldsFor } from "../client/answer/meaning.js";
import type { Arguments, ToolDescriptor } from "../common/descriptor.js";
import { FIELDS, REFRESH } from "../common/json-schema.js";
import type { Dataset } from "../results/types.js";
import { type CallContext, READS_THE_WORLD, type Tool } from "./tool.js";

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
  if (operation.reply === "csv") return streamDataset(descriptor, args, context);
  const { data, ...answer } = await context.fmp.call(name, args, context.options);
  if (!(data instanceof Uint8Array)) return { ...answer, data, source: name };
  const file = await context.files.save(workbookName(args, context), data);
  return { notes: answer.notes, complete: answer.complete, data: [{ file, bytes: data.length }], source: name };
}

/** Waits for the first rows, by when the client has said all it has to say of the file. */
async function streamDataset(
  { name, operation }: ToolDescriptor,
  args: Arguments,
  context: CallContext,
): Promise<Dataset> {
  const notes = [...(operation.notes ?? [])];
  const options = { ...context.options, onNotes: (more: string[]) => notes.push(...more) };
  const batches = context.fmp.batches(name, args, options)[Symbol.asyncIterator]();
  const first = await batches.next();
  async function* everyBatch() {
    try {
      for (let next = first; !next.done; next = await batches.next()) yield next.value;
    } finally {
      await batches.return?.();
    }
  }
  if (first.done) notes.push(`no rows. ${operation.emptyHint ?? "Check the arguments, or try again later"}`);
  const { dateField } = operation;
  const fields = fieldsFor(operation, first.done ? [] : first.value, []);
  return { data: first.done ? [] : everyBatch(), notes, complete: true, fields, dateField, source: name };
}

function workbookName(args: Arguments, { demo }: CallContext): string {
  const parts = ["report", ...Object.values(args).flat(), ...(demo ? ["invented"] : [])];
  return `${parts.join("-")}.xlsx`;
}
