import { once } from "node:events";
import { createServer } from "node:http";
import { createFmpClient } from "../../src/client/index.js";

export const KEY = "FAKE-TEST-KEY-0123456789";

const requestOf = (address, key, signal) => {
  const url = new URL(address, "http://fmp.test");
  return {
    url: address,
    path: url.pathname.replace(/^\/(stable|fred)/, ""),
    query: Object.fromEntries(url.searchParams),
    key,
    signal,
  };
};

export const reply = (status, body, headers = {}) =>
  new Response(typeof body === "string" ? body : JSON.stringify(body), { status, headers });

/** A real client over a faked network. `answer(request, count)` gives rows or a `Response`. */
export function fakeFmp(answer, options = {}) {
  const log = [];
  const fetch = async (incoming) => {
    const request = requestOf(incoming.url, incoming.headers.get("apikey"), incoming.signal);
    log.push(request);
    const found = typeof answer === "function" ? await answer(request, log.length) : answer;
    return found instanceof Response ? found : reply(200, found);
  };
  return { fmp: createFmpClient({ apiKey: KEY, rateLimit: 0, fetch, ...options }), log, fetch };
}

/** A loopback server for tests of the real transport. `handle(request, response)` may return rows. */
export async function loopback(handle) {
  const log = [];
  const server = createServer(async (incoming, response) => {
    const request = requestOf(incoming.url, incoming.headers.apikey);
    log.push(request);
    const rows = await handle(request, response);
    if (Array.isArray(rows)) response.end(JSON.stringify(rows));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}/stable`, log, server, close };
}

const DAY = 86_400_000;
export const shiftDay = (date, days) => new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);

/** Every date from `to` back to `from`. */
export function daysBack(from, to) {
  const days = [];
  for (let day = to; day >= from; day = shiftDay(day, -1)) days.push(day);
  return days;
}

export const noted = (answer) => answer.notes.join("\n");
export const failure = (promise) =>
  promise.then(
    (value) => Promise.reject(new Error(`expected a failure, got ${JSON.stringify(value).slice(0, 200)}`)),
    (error) => error,
  );
