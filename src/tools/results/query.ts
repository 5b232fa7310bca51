import { MOST_SQL_LENGTH } from "../../results/sql/limits.js";
import { defineTool, READS_LOCALLY } from "../tool.js";

export const queryTool = defineTool({
  name: "query_results",
  summary: "SQL over earlier results",
  description:
    "Read-only SQLite over earlier results. Each id (r_...) is a table of all rows and columns, shown or not, so " +
    "fetch with few fields and do arithmetic, ranking, joins and text search here. Has window functions, median, " +
    "stddev and corr. The output is a result too. Results last an hour.",
  keywords: ["sql", "join", "filter", "aggregate", "sort", "rank"],
  parameters: [
    {
      name: "sql",
      type: "string",
      required: true,
      maximum: MOST_SQL_LENGTH,
      description: "One SELECT",
      aliases: ["query"],
    },
  ],
  annotations: READS_LOCALLY,
  async run({ sql }, { results, options }) {
    const { queryResults } = await import("../../results/sql/query.js");
    return queryResults(String(sql), results, options);
  },
});
