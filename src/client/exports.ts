export type * from "../../generated/methods.js";
export type * from "../../generated/rows.js";
export { FmpError, type FmpErrorKind } from "../common/errors.js";
export { memoryLimiter, memoryStore } from "../store/memory.js";
export type { Limiter, Store } from "../store/store.js";
export type { FmpClient } from "./client.js";
export type { Answer, CallOptions, ClientOptions, Progress, RawAnswer } from "./types.js";
