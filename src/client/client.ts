import { bindings } from "../../generated/bindings.js";
import type { BulkMethods, Methods } from "../../generated/methods.js";
import type { ApiName, Arguments, Row } from "../common/descriptor.js";
import { invalidArgument } from "../common/errors.js";
import { FIELDS, REFRESH } from "../common/json-schema.js";
import { didYouMean, quoted } from "../common/nearest.js";
import { scrub } from "../common/scrub.js";
import { answerTo, bulkBatches, type Call } from "./answer/answer.js";
import { presented } from "./answer/present.js";
import { checkArguments } from "./arguments.js";
import { type Account, openAccount, settingsFrom } from "./request/account.js";
import type { Transport } from "./request/transport.js";
import type { CallOptions, ClientOptions, UntypedClient } from "./types.js";

export interface FmpClient extends Methods, UntypedClient {
  /** A bulk file's rows as they arrive, so that the file never has to fit in memory. */
  stream<Name extends keyof BulkMethods>(
    tool: Name,
    args: BulkMethods[Name]["args"],
    options?: CallOptions,
  ): AsyncIterable<BulkMethods[Name]["row"]>;
}

function checked(tool: string, input: unknown) {
  const binding = Object.hasOwn(bindings, tool) ? bindings[tool] : undefined;
  if (!binding) throw invalidArgument(`There is no method ${quoted(tool)}.${didYouMean(tool, Object.keys(bindings))}`);
  const { operation, fixed = {} } = binding;
  const parameters = [...operation.parameters.filter(({ name }) => !(name in fixed)), FIELDS, REFRESH];
  const { unknownArgumentHint, requireOneOf } = operation;
  const { fields, refresh, ...args } = checkArguments(parameters, input, { tool, unknownArgumentHint });
  if (requireOneOf && !requireOneOf.some((name) => name in args))
    throw invalidArgument(`${tool} needs at least one of ${requireOneOf.join(", ")}.`, requireOneOf[0]);
  return { operation, fixed, args, columns: fields as string[] | undefined, refresh: refresh === true };
}

/** A key pasted as an argument would travel in the URL, and come back in rows and notes. */
function refuseKeysIn(args: Arguments, { apiKey, fredApiKey }: ClientOptions): void {
  for (const [name, value] of Object.entries(args)) {
    const text = String(value);
    if (scrub(scrub(text, apiKey?.trim()), fredApiKey?.trim()) !== text)
      throw invalidArgument(`${name} holds your API key, so nothing was sent. The key is not an argument.`, name);
  }
}

export function createClient(clientOptions: ClientOptions, transport: Transport): FmpClient {
  const settings = settingsFrom(clientOptions, transport);
  const accounts: Partial<Record<ApiName, Promise<Account>>> = {};

  async function prepare(
    tool: string,
    input: unknown,
    options: CallOptions = {},
  ): Promise<Call & { columns?: string[] }> {
    const { refresh, ...call } = checked(tool, input);
    refuseKeysIn(call.args, clientOptions);
    const { api } = call.operation;
    accounts[api] ??= openAccount(api, clientOptions, settings);
    return { ...call, account: await accounts[api], options: refresh ? { ...options, refresh } : options };
  }

  async function* batches(tool: string, args?: Arguments, options?: CallOptions): AsyncGenerator<Row[]> {
    const call = await prepare(tool, args, options);
    if (call.operation.reply !== "csv") throw invalidArgument(`${tool} is not a bulk file. Call its method instead.`);
    for await (const data of bulkBatches(call))
      yield call.columns
        ? (presented({ data, notes: [], complete: true, fields: call.operation.fields }, call.columns).data as Row[])
        : data;
  }

  const client: Record<string, unknown> = {
    batches,
    call: async (tool: string, args?: Arguments, options?: CallOptions) => answerTo(await prepare(tool, args, options)),
    async *stream(tool: string, args?: Arguments, options?: CallOptions) {
      for await (const batch of batches(tool, args, options)) yield* batch;
    },
  };
  for (const tool of Object.keys(bindings)) {
    client[tool] = async (args?: Arguments, options?: CallOptions) => {
      const call = await prepare(tool, args, options);
      return presented(await answerTo(call), call.columns);
    };
  }
  // The generator writes `bindings` and `Methods` from the same description.
  return client as unknown as FmpClient;
}
