import { createFmpClient } from "../../src/client/index.js";
import { DEMO_CLIENT } from "../../src/server/demo.js";

/** A Wednesday in earnings season. */
export const NOW = Date.parse("2027-01-27T15:00:00Z");

export const fmp = createFmpClient(DEMO_CLIENT);
export const rows = async (tool, args = {}) => (await fmp.call(tool, args)).data;
export const row = async (tool, args = {}) => (await rows(tool, args))[0];
