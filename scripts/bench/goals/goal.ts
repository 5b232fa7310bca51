import type { Server, Template } from "../servers.js";
import type { Stage } from "../stage.js";
import { type Cell, written } from "../table.js";

/** The server to compare with: a command that starts it, or a connection to one that is running. */
export interface Peer {
  command?: Template;
  running?: Server;
}

export interface Goal {
  name: string;
  measure(stage: Stage, peer: Peer): Promise<Cell[][]>;
}

export const GOAL_COLUMNS = ["Measure", "fmp-toolbox", "Peer", "Ratio", "Goal", "Result"];

const verdict = (figure: number, met: boolean) => (Number.isNaN(figure) ? "not measured" : met ? "met" : "**missed**");

/** A row whose goal, if it has one, is to be `times` below the peer. */
export function ratioRow(measure: string, ours = NaN, peer = NaN, times?: number): Cell[] {
  const ratio = peer / ours;
  return [measure, ours, peer, ratio, times && `ratio of ${written(times)}`, times && verdict(ratio, ratio >= times)];
}

export function limitRow(measure: string, ours: number, limit: number, peer = NaN): Cell[] {
  return [measure, ours, peer, peer / ours, `under ${limit}`, verdict(ours, ours < limit)];
}
