import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { connect } from "../support/mcp.js";

export const QUOTE = { symbol: "AAPL", name: "Apple Inc.", price: 250.5, volume: 1000 };

/** A network that records each request, and answers with what `reply` makes of its URL: rows or a Response. */
export function fakeFmp(reply = () => [QUOTE]) {
  const requests = [];
  async function fetch(request) {
    const url = new URL(request.url);
    const path = url.pathname.replace("/stable", "");
    requests.push({ path, query: Object.fromEntries(url.searchParams), key: request.headers.get("apikey") });
    const answer = await reply(url, request);
    return answer instanceof Response ? answer : Response.json(answer);
  }
  return { fetch, requests };
}

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "fmp-toolbox-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** A connected client that is closed with the test. */
export async function start({ reply, ...options } = {}) {
  const { fetch, requests } = fakeFmp(reply);
  const session = await connect({ fetch, ...options });
  onTestFinished(session.close);
  return { ...session, requests };
}

/** The rows of an answer in the `json` format. */
export const rowsOf = (result) => JSON.parse(result.content[0].text);
