import {
  CATALOGUE,
  type Declaration,
  describeColumns,
  describeParams,
  KEYWORDS,
} from "../../../src/analytics/index.js";
import { code, page, table } from "./reference.js";

/** A parameter that this many of a group's indicators have is explained once, above the table. */
const SHARED_BY = 3;

function indicatorRow(indicator: Declaration, common: readonly string[]): string[] {
  const { name, summary, params } = indicator;
  const shortName = KEYWORDS[name]?.[0];
  const gives = describeColumns(indicator).map(({ columns, unit }) =>
    columns.join() === name
      ? unit
      : `${columns.map((column) => code(column.replace(`${name}_`, "_"))).join(", ")}: ${unit}`,
  );
  const own = describeParams(params).map((line) =>
    common.includes(line) ? code(line.slice(0, line.indexOf(":"))) : `${line}.`,
  );
  return [code(name) + (shortName ? ` (${shortName})` : ""), summary, gives.join(". "), own.join(" ")];
}

function groupBlocks(group: string, members: readonly Declaration[]) {
  const lines = members.flatMap(({ params }) => describeParams(params));
  const common = [...new Set(lines)].filter((line) => lines.filter((other) => other === line).length >= SHARED_BY);
  return [
    `### ${group}`,
    common.map((line) => `- ${line}`).join("\n"),
    table(
      ["Indicator", "Definition", "Columns and unit", "Parameters"],
      members.map((member) => indicatorRow(member, common)),
    ),
  ];
}

/** The indicator reference, as Markdown. */
export function indicatorReference(): string {
  const entries = Object.values(CATALOGUE);
  const blocks = entries.flatMap(({ tool, shared, indicators }) => {
    const members: readonly Declaration[] = indicators;
    const groups = [...new Set(members.map(({ group }) => group))];
    return [
      `## ${tool}`,
      describeParams(shared)
        .map((line) => `- ${line}`)
        .join("\n"),
      ...groups.flatMap((group) =>
        groupBlocks(
          group,
          members.filter((member) => member.group === group),
        ),
      ),
    ];
  });
  return page(
    "# Indicator reference",
    `${entries.flatMap(({ indicators }) => indicators.map(({ name }) => name)).length} indicators, by tool and group. [Analytics](../analytics.md) explains the calls and conventions.
A name in brackets is accepted too. Parameters under a tool's heading apply to all its indicators. One that a
table only names is explained above that table.`,
    ...blocks,
  );
}
