import { once } from "node:events";
import { styleText } from "node:util";
import stringWidth from "fast-string-width";
import type { Progress } from "../client/types.js";

const GAP = "  ";
const BAR_WIDTH = 24;

export const terminalWidth = (): number => process.stdout.columns || 100;

export const styled = (
  style: Parameters<typeof styleText>[0],
  text: string,
  stream: NodeJS.WriteStream = process.stdout,
) => (stream.isTTY && stream.hasColors() ? styleText(style, text) : text);

/** Outside text cannot move the cursor or set colours. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " ");

export async function print(pieces: AsyncIterable<string> | Iterable<string>): Promise<void> {
  for await (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, "drain");
}

export function printNotes(notes: readonly string[]): void {
  for (const note of notes) {
    const style = note.startsWith("incomplete") ? "yellow" : "dim";
    process.stderr.write(`${styled(style, `# ${printable(note)}`, process.stderr)}\n`);
  }
}

export const widthOf = (cells: readonly string[]): number =>
  cells.reduce((most, cell) => Math.max(most, stringWidth(cell)), 0);

export function clipped(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  const kept = [...text].slice(0, width - 1);
  while (kept.length > 0 && stringWidth(kept.join("")) >= width) kept.pop();
  return `${kept.join("")}…`;
}

export const lineWidth = (widths: readonly number[]): number =>
  widths.reduce((sum, width) => sum + width + GAP.length, -GAP.length);

/** Lines whose columns align. `toRight` says which columns hold numbers. */
export function aligned(
  rows: readonly (readonly string[])[],
  toRight: (column: number) => boolean = () => false,
): string[] {
  const widths = (rows[0] ?? []).map((_, column) => widthOf(rows.map((row) => row[column] ?? "")));
  const padded = (cell: string, column: number) => {
    const padding = " ".repeat((widths[column] ?? 0) - stringWidth(cell));
    return toRight(column) ? padding + cell : cell + padding;
  };
  return rows.map((row) => row.map(padded).join(GAP).trimEnd());
}

/** A bar on standard error, if that is a terminal. Work of unknown size gets a block that moves. */
export function progressBar(): { show?: (progress: Progress) => void; clear(): void } {
  if (!process.stderr.isTTY) return { clear() {} };
  const draw = (text: string) => process.stderr.write(`\r\x1b[K${text}`);
  let ticks = 0;
  return {
    show({ done, total, message }) {
      const position = ticks++ % BAR_WIDTH;
      const isFilled = (cell: number) =>
        total ? cell < (done / total) * BAR_WIDTH : (cell - position + BAR_WIDTH) % BAR_WIDTH < 4;
      draw(`${Array.from({ length: BAR_WIDTH }, (_, cell) => (isFilled(cell) ? "█" : "░")).join("")} ${message}`);
    },
    clear: () => ticks > 0 && draw(""),
  };
}
