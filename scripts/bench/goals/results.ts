import assert from "node:assert";
import { lastDays } from "../fmp/market.js";
import { callTool, ourServer, start, withServer } from "../servers.js";
import { elapsedMs, interleaved } from "../timing.js";
import { type Goal, limitRow } from "./goal.js";

const ROWS = 5000;
const ROUNDS = 11;

export const queryAndChart: Goal = {
  name: "query and chart",
  measure: (stage) =>
    withServer(start(stage, ourServer(stage, "stdio")), async (server) => {
      let made = 0;
      // A new result each time, so that loading its rows is counted and nothing can be remembered.
      const onNewResult = (work: (id: string) => Promise<void>) => async () => {
        const { id } = await callTool(server, "getFullChart", { symbol: `T${made++}`, ...lastDays(ROWS) });
        return elapsedMs(() => work(id));
      };
      const query = async (id: string) => {
        const sql = `select count(*), avg(close), max(high), min(low), sum(volume) from ${id}`;
        assert.match((await callTool(server, "query_results", { sql })).text, new RegExp(`^${ROWS},`, "m"));
      };
      const chart = async (result: string) =>
        assert.ok((await callTool(server, "chart_result", { result, x: "date", y: "close" })).image, "No picture.");
      const [queryMs = NaN, chartMs = NaN] = await interleaved(ROUNDS, [query, chart].map(onNewResult));
      return [
        limitRow("Query on 5,000 rows, warm (ms)", queryMs, 50),
        limitRow("Chart of 5,000 rows, warm (ms)", chartMs, 300),
      ];
    }),
};
