import type { Tool } from "../tool.js";
import { chartResult } from "./chart.js";
import { exportTool } from "./export.js";
import { queryTool } from "./query.js";

/** Every mode lists these. */
export const resultTools: Tool[] = [queryTool, chartResult, exportTool];
