// A loopback FMP whose every row follows from the key and the request, and which spoils a tenth of its replies.
import { setTimeout as sleep } from "node:timers/promises";
import { daysBack, loopback, shiftDay } from "../../support/fake-fmp.js";

export function randomFrom(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

function valueFor(text) {
  let hash = 2166136261;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16777619);
  return 100 + (hash >>> 16) / 8;
}

const SESSIONS = daysBack("1995-01-01", "2025-12-31").filter((day) => new Date(day).getUTCDay() % 6 !== 0);
const sessions = (from, to) => SESSIONS.filter((day) => day >= from && day <= to);
const FEED_ROWS = 350;

/** All that there is. FMP's caps and windows are applied only in `served`. */
export const truth = {
  quote: (key, symbol) => (symbol.endsWith("7") ? [] : [{ symbol, price: valueFor(key + symbol) }]),
  prices: (key, symbol, from, to) =>
    sessions(from, to).map((date) => ({ symbol, date, close: valueFor(key + symbol + date) })),
  rates: (key, from, to) => sessions(from, to).map((date) => ({ date, year10: valueFor(key + date) })),
  feed: (key, symbol, echo) =>
    Array.from({ length: FEED_ROWS }, (_, at) => ({
      symbol,
      priceTarget: valueFor(key + symbol + at),
      newsURL: `/${at}?apikey=${echo}`,
    })),
  bulk: (key, date) =>
    Array.from({ length: 300 }, (_, at) => ({ symbol: `S${at}`, date, close: valueFor(key + date + at) })),
};

function served({ path, key, query: { symbol, from, to, limit, page = 0, date } }) {
  if (path === "/eod-bulk")
    return `symbol,date,close\n${truth
      .bulk(key, date)
      .map((row) => `${Object.values(row)}\n`)
      .join("")}`;
  const size = Math.min(limit, 100);
  const rows = {
    "/quote": () => truth.quote(key, symbol),
    "/historical-price-eod/full": () => truth.prices(key, symbol, from, to).slice(0, 5000),
    "/treasury-rates": () => truth.rates(key, from, to).filter((row) => row.date > shiftDay(to, -90)),
    "/price-target-news": () => truth.feed(key, symbol, key).slice(page * size, (Number(page) + 1) * size),
  };
  return JSON.stringify(rows[path]());
}

const half = (body) => body.slice(0, body.length >> 1);

const FAULTS = {
  reset: (response) => response.socket.resetAndDestroy(),
  hang: () => {},
  async drip(response, body) {
    for (let at = 0, step = Math.ceil(body.length / 5); at < body.length; at += step) {
      response.write(body.slice(at, at + step));
      await sleep(40);
    }
    response.end();
  },
  stall: (response, body) => response.write(half(body)),
  cut: (response, body) => response.write(half(body), () => response.destroy()),
  limit: (response) => response.writeHead(429).end('{"Error Message":"Limit Reach . Please upgrade your plan"}'),
  gateway: (response, _, key) => response.writeHead(502).end(`Bad Gateway for ${key}`),
  page: (response) => response.end("<!doctype html>\n<h1>Just a moment, please</h1>\n"),
  disguised: (response, _, key) => response.end(JSON.stringify({ "Error Message": `Failed for apikey=${key}` })),
};

export async function faultyMarket(seed) {
  const random = randomFrom(seed);
  const kinds = Object.keys(FAULTS);
  const counts = Object.fromEntries(["sound", ...kinds].map((kind) => [kind, 0]));
  const market = await loopback((request, response) => {
    market.log.length = 0;
    const kind = random(10) === 0 ? kinds[random(kinds.length)] : "sound";
    counts[kind]++;
    if (kind === "sound") response.end(served(request));
    else FAULTS[kind](response, served(request), request.key);
  });
  return { ...market, counts };
}
