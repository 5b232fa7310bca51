import { setTimeout as sleep } from "node:timers/promises";
import { priceOf } from "../fmp/market.js";
import { cpuMs } from "../processes.js";
import { callTool, ourServer, type Server, servesHttp, start } from "../servers.js";
import { type Goal, ratioRow } from "./goal.js";

const CALLS_A_TURN = 250;
const WARM_UP_TURNS = 5;
const WARM_TURNS = 8;
/** Work that a server does after it has answered, such as collecting garbage, is counted too. */
const SETTLE_MS = 50;

async function quote(server: Server, symbol: string): Promise<void> {
  const { text } = await callTool(server, "getQuote", { symbol });
  if (text.includes(symbol) && text.includes(String(priceOf(symbol)))) return;
  throw new Error(`This quote is not the loopback FMP's. Point the peer at it with {fmp} or --fmp-port.\n${text}`);
}

/** The CPU per call that each server spends on repeated and on new quotes, taking turns at the same calls. */
async function cpuPerCall(servers: Server[], turns: number, prefix: string) {
  const spent = servers.map((server) => ({ server, repeated: 0, fresh: 0 }));
  for (let turn = 0; turn < turns; turn++)
    for (const kind of ["repeated", "fresh"] as const) {
      const before = servers.map(({ pid }) => cpuMs(pid));
      for (const server of servers)
        for (let call = 0; call < CALLS_A_TURN; call++)
          await quote(server, kind === "repeated" ? "T0" : `${prefix}${turn * CALLS_A_TURN + call}`);
      await sleep(SETTLE_MS);
      for (const [index, account] of spent.entries())
        account[kind] += (cpuMs(account.server.pid) - (before[index] ?? NaN)) / (turns * CALLS_A_TURN);
    }
  return spent;
}

export const quoteCpu: Goal = {
  name: "quote CPU",
  async measure(stage, { command, running }) {
    const transport = command && !servesHttp(command) ? "stdio" : "HTTP";
    const templates = [ourServer(stage, transport), ...(command ? [command] : [])];
    const started = await Promise.all(templates.map((template) => start(stage, template)));
    const servers = running ? [...started, running] : started;
    const [cold, peerCold] = await cpuPerCall(servers, 1, "C");
    await cpuPerCall(servers, WARM_UP_TURNS, "U");
    const [warm, peerWarm] = await cpuPerCall(servers, WARM_TURNS, "W");
    await Promise.all(started.map((server) => server.close()));
    return [
      ratioRow(`CPU for a repeated quote over ${transport}, warm (ms)`, warm?.repeated, peerWarm?.repeated, 3.5),
      ratioRow(`CPU for a new quote over ${transport}, warm (ms)`, warm?.fresh, peerWarm?.fresh, 1.5),
      ratioRow(`CPU for a repeated quote, first ${CALLS_A_TURN} calls (ms)`, cold?.repeated, peerCold?.repeated),
      ratioRow(`CPU for a new quote, first ${CALLS_A_TURN} calls (ms)`, cold?.fresh, peerCold?.fresh),
    ];
  },
};
