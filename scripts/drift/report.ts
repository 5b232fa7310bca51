import { quoted } from "../../src/common/nearest.js";
import { type DriftKind, driftOf, type Sighting, typesOf } from "./compare.js";
import type { Outcome } from "./probe.js";

const nameOf = ({ endpoint: { operation } }: Outcome) => `${operation.id} (${operation.path})`;
const idsOf = (outcomes: readonly Outcome[]) => outcomes.map(({ endpoint }) => endpoint.operation.id).join(",");

function fieldWords(kind: DriftKind, { path, field, values }: Sighting): string {
  const name = /^[\w. ]+$/.test(path) ? path : quoted(path);
  const sent = typesOf(values).join(" or ");
  return { new: `${name} (${sent})`, missing: name, retyped: `${name} (${field?.types.join(" or ")} -> ${sent})` }[
    kind
  ];
}

export const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [`${title}:`, ...lines.map((line) => `  ${line}`), ""] : [];

export const hasFieldDrift = (outcome: Outcome): boolean => outcome.seen.some(driftOf);

export function report(outcomes: readonly Outcome[]): string[] {
  const having = (state: Outcome["state"]) => outcomes.filter((outcome) => outcome.state === state);
  const fields = (kind: DriftKind) =>
    outcomes.flatMap((outcome) => {
      const words = outcome.seen.filter((it) => driftOf(it) === kind).map((it) => fieldWords(kind, it));
      return words.length > 0 ? `${nameOf(outcome)}: ${words.join(", ")}` : [];
    });
  const planOf = ({ endpoint: { operation } }: Outcome) => (operation.plan ? `: described as ${operation.plan}` : "");
  const [answered, skipped, unchecked] = [having("answered"), having("skipped"), having("unchecked")];
  const reasons = skipped.map((outcome) => outcome.reason);
  const skips = [...new Set(reasons)].map((reason) => `${reasons.filter((it) => it === reason).length} ${reason}`);
  const drifted = answered.filter(hasFieldDrift).length;
  return [
    ...section(
      "Refused by your plan",
      having("refused").map((it) => nameOf(it) + planOf(it)),
    ),
    ...section("No rows to compare", having("empty").map(nameOf)),
    ...section(
      "Failed",
      having("failed").map((it) => `${nameOf(it)}: ${it.reason}`),
    ),
    ...section("Dead paths", having("dead").map(nameOf)),
    ...section("New fields", fields("new")),
    ...section("Missing fields", fields("missing")),
    ...section("Retyped fields", fields("retyped")),
    ...section(
      `${unchecked.length} not checked, because ${unchecked[0]?.reason}. To go on`,
      unchecked.length > 0 ? [`npm run drift -- --only ${idsOf(unchecked)}`] : [],
    ),
    `${outcomes.length - skipped.length - unchecked.length} requests: ${answered.length - drifted} as described, ${drifted} changed.` +
      (skips.length > 0 ? ` Skipped: ${skips.join(", ")}.` : ""),
  ];
}
