export type Table = Record<string, unknown>;

/** A kind of settings file. Edits leave the rest of the text as it is. */
export interface Format {
  /** Throws what is wrong and where, never quoting the file, which may hold keys. */
  parse(text: string): unknown;
  add(text: string, map: string, name: string, entry: Table): string;
  update(text: string, map: string, name: string, entry: Table): string;
  remove(text: string, map: string, name: string): string;
}

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);
