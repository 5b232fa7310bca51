// Times each feature at each size through each interface, and checks every answer that it times.
import { median } from "simple-statistics";
import type { Stage } from "../stage.js";
import { type Table, written } from "../table.js";
import { analyticsFeatures } from "./analytics.js";
import { dataFeatures } from "./data.js";
import type { Feature, Prepare } from "./feature.js";
import { resultFeatures } from "./results.js";
import { commandSession, mcpSession, openLibrary } from "./sessions.js";

const INTERFACES = ["Library", "Command line", "stdio", "HTTP"] as const;
/** Sampling goes on while either allows it, so that quick work gets many samples and the whole run takes minutes. */
const ALLOWANCES = [
  { samples: 15, ms: 200 },
  { samples: 3, ms: 700 },
];

type Interface = (typeof INTERFACES)[number];

interface Series {
  /** At each size. */
  ms: number[];
  peakMb: number[];
}

/** The first run is not counted: it loads code and fills the caches, the loopback FMP's too. */
async function medianMs<Subject>(feature: Feature, prepare: Prepare<Subject>, subject: Subject, size: number) {
  const { isRight = ({ rows }) => rows === size } = feature;
  async function sample(): Promise<number> {
    const work = await prepare(subject, size);
    const started = performance.now();
    const answer = await work();
    const elapsed = performance.now() - started;
    if (await isRight(answer, size)) return elapsed;
    throw new Error(`the answer for ${size} has the wrong size: ${answer.text?.slice(0, 500) ?? answer.rows}`);
  }
  await sample();
  const samples: number[] = [];
  const begun = performance.now();
  while (ALLOWANCES.some((most) => samples.length < most.samples && performance.now() - begun < most.ms))
    samples.push(await sample());
  return median(samples);
}

async function measure(stage: Stage, feature: Feature, through: Interface): Promise<Series> {
  const { sizes = [1], flags = [], inLibrary, withTools } = feature;
  const series: Series = { ms: [], peakMb: [] };
  if (through === "Library") {
    if (!inLibrary) return series;
    const library = await openLibrary(stage);
    for (const size of sizes) series.ms.push(await medianMs(feature, inLibrary, library, size));
    return series;
  }
  const session = through === "Command line" ? commandSession(stage, flags) : await mcpSession(stage, through, flags);
  for (const size of sizes) {
    series.ms.push(await medianMs(feature, withTools, session, size));
    series.peakMb.push(session.peakMb());
  }
  await session.close();
  return series;
}

const atEachSize = (values: readonly number[]) => values.map(written).join(" / ");

function timeCell({ ms }: Series): string {
  const [, usual, tenTimes] = ms;
  return usual && tenTimes ? `${atEachSize(ms)} (×${(tenTimes / usual).toFixed(1)})` : atEachSize(ms);
}

export async function featureTables(stage: Stage, isChosen: (name: string) => boolean): Promise<Table[]> {
  const times: Table = { title: "Time (ms)", columns: ["Feature", "Sizes", ...INTERFACES], rows: [] };
  const memory: Table = { title: "Peak memory (MB)", columns: ["Feature", "Sizes", ...INTERFACES.slice(1)], rows: [] };
  for (const feature of [...dataFeatures, ...resultFeatures, ...analyticsFeatures]) {
    const { name, sizes, unit } = feature;
    if (!isChosen(`features ${name}`)) continue;
    console.error(`Timing: ${name}`);
    const measured: Series[] = [];
    for (const through of INTERFACES)
      measured.push(
        await measure(stage, feature, through).catch((error: Error) => {
          throw new Error(`${name} (${through}): ${error.message}`);
        }),
      );
    const heading = [name, sizes && `${atEachSize(sizes)} ${unit}`];
    times.rows.push([...heading, ...measured.map(timeCell)]);
    if (sizes)
      memory.rows.push([...heading, ...measured.slice(1).map(({ peakMb }) => atEachSize(peakMb.map(Math.round)))]);
  }
  return [times, memory];
}
