import type * as Analytics from "../../../src/analytics/index.js";
import type { FmpClient } from "../../../src/client/index.js";
import type { Arguments } from "../../../src/common/descriptor.js";

export interface Answer {
  rows: number;
  id?: string;
  text?: string;
  /** A PNG, as base64. */
  image?: string;
}

/** One way of using the tools: the command line, or a server over stdio or HTTP. */
export interface Session {
  call(tool: string, args: Arguments): Promise<Answer>;
  /** Calls a tool and saves its whole result. The answer's text gives the file's path or link. */
  save(tool: string, args: Arguments, format: string): Promise<Answer>;
  list(): Promise<Answer>;
  search(query: string): Promise<Answer>;
  peakMb(): number;
  close(): Promise<void>;
}

export interface Library {
  fmp: FmpClient;
  analytics: typeof Analytics;
}

/** Gets one sample ready, untimed, and gives the work to time. */
export type Prepare<Subject> = (subject: Subject, size: number) => Work | Promise<Work>;
export type Work = () => Answer | Promise<Answer>;

export interface Feature {
  name: string;
  /** Small, usual and ten times the usual, counted in `unit`. A feature whose input has no size has neither. */
  sizes?: readonly [number, number, number];
  unit?: string;
  /** Options of the command. */
  flags?: readonly string[];
  withTools: Prepare<Session>;
  inLibrary?: Prepare<Library>;
  /** Whether the answer is right-sized. By default it must have `size` rows. */
  isRight?(answer: Answer, size: number): boolean | Promise<boolean>;
}
