import type { FredIndicator } from "./fred-series.js";
import type { Topic } from "./tool.js";

function toTopic(category: string, name: string, [series, summary, note]: FredIndicator): Topic {
  const labelled = typeof series === "string" ? [] : Object.entries(series);
  const ids = typeof series === "string" ? [series] : Object.values(series);
  const legend = labelled.map(([label, id]) => `${label} ${id}`).join(", ");
  return {
    name,
    category,
    summary,
    keywords: ["FRED", ...ids],
    arguments: { series_id: ids.join(",") },
    details: [legend && `Series: ${legend}.`, note ?? ""].filter(Boolean),
  };
}

/** The series that search knows by name. `searchFredSeries` finds all the others. */
export async function fredTopics(): Promise<Topic[]> {
  const { FRED_SERIES } = await import("./fred-series.js");
  return Object.entries(FRED_SERIES).flatMap(([category, indicators]) =>
    Object.entries(indicators).map(([name, indicator]) => toTopic(category, name, indicator)),
  );
}
