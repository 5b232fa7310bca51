export const THEMES = {
  light: {
    background: "#ffffff",
    text: "#1b2230",
    muted: "#5f6b7c",
    rule: "#e8ebf0",
    axis: "#b6bdc9",
    warning: "#b45309",
    rise: "#0f9d76",
    fall: "#dc4a4a",
    // biome-ignore format: one palette
    series: ["#2563eb", "#ea7a17", "#0f9d76", "#c0399b", "#7c5ce0", "#0ea5c6", "#dc4a4a", "#7f9412", "#8a5a3c", "#475569", "#d4a90a", "#f08bb4"],
  },
  dark: {
    background: "#16191f",
    text: "#e8ebf0",
    muted: "#9aa5b5",
    rule: "#282d37",
    axis: "#4b5464",
    warning: "#f5b544",
    rise: "#34d3a0",
    fall: "#f87171",
    // biome-ignore format: one palette
    series: ["#6aa1ff", "#fba04b", "#34d3a0", "#ee79cf", "#a893ff", "#4fd0ea", "#f87171", "#b5cc45", "#c89a7a", "#b6bdc9", "#f3d34a", "#f8b9d4"],
  },
};

export type Theme = (typeof THEMES)["light"];

/** Where a chart is shown. */
export interface Stage {
  width: number;
  theme: Theme;
  fontFamily: string;
  /** Leaves room for a zoom slider, and lets hovering pick out a series. */
  interactive: boolean;
}

export const MARGIN = 24;
