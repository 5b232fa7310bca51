export const pascalCase = (name: string): string =>
  name.replace(/(?:^|[^A-Za-z0-9]+)(\d*[A-Za-z]?)/g, (_, start: string) => start.toUpperCase());

/** `form-13f` is form13F, and `ESGRatings` is esgRatings. */
export const camelCase = (name: string): string =>
  pascalCase(name).replace(/^[A-Z]+(?![a-z])|^[A-Z]/, (start) => start.toLowerCase());

export const isIdentifier = (name: string): boolean => /^[A-Za-z_][A-Za-z0-9_]*$/.test(name);

export const stem = (file: string): string => file.replace(/^.*\/|\.ya?ml$/g, "");

/** Sorts the same in every locale. */
export const byCodePoint = (a: string, b: string): number => Number(a > b) - Number(a < b);
