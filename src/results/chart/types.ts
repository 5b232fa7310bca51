export const CHART_TYPES = ["line", "bar", "scatter", "candlestick"] as const;
export type ChartType = (typeof CHART_TYPES)[number];

/** Where the page finds the chart in a tool result's `_meta`, which hosts keep from the model. */
export const CHART_KEY = "fmp-toolbox/chart";

export interface ChartRequest {
  type?: ChartType;
  x?: string;
  y?: readonly string[];
  series?: string;
  rebase?: boolean;
  log?: boolean;
  title?: string;
}

export interface Point {
  /** Milliseconds on a time axis, and a position in `labels` on a labelled one. */
  x: number;
  /** One value, or a candle's open, close, low and high. None for a gap. */
  values: number[];
  /** What a scatter's point stands for. */
  label?: string;
  /** Stands for rows that are missing, not for a row. */
  isBreak?: boolean;
}

export interface Series {
  name: string;
  /** In the order of `x`. */
  points: Point[];
}

/** `periods` are labels in the order of time; `names` have no order of their own. */
export type XAxis = { kind: "time" | "number"; labels?: undefined } | { kind: "periods" | "names"; labels: string[] };

/** How the values of an axis are written. */
export type Unit = "fraction" | "percent" | "plain";

/** All that is needed to draw a chart, as plain JSON. Its texts are plain text wherever they are shown. */
export interface Chart {
  type: ChartType;
  title: string;
  /** What was done to the data. */
  remarks: string[];
  /** Why the picture cannot be taken at face value. */
  warnings: string[];
  x: XAxis & { name: string; unit: Unit };
  y: { name: string; unit: Unit; log: boolean; rebased: boolean };
  series: { name: string; points: [x: number, ...values: number[]][]; labels?: string[] }[];
}
