// The SQL worker thread. The build bundles it beside sqlite3.wasm.
import { parentPort } from "node:worker_threads";
import loadSqlite from "@sqlite.org/sqlite-wasm";
import type { Reply, Request } from "../protocol.js";
import { createEngine } from "./engine.js";

const engine = createEngine(await loadSqlite());

function answer({ method, args }: Request): Reply {
  try {
    return { value: Reflect.apply(engine[method], engine, args) };
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    return { error: message.replace(/^SQLITE_\w+: sqlite3 result code \d+: (Error: )?/, "") };
  }
}

parentPort?.on("message", (request: Request) => parentPort?.postMessage(answer(request)));
