export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "netIncome" as "net income"; initials such as TTM stay. */
export const inWords = (name: string): string =>
  name
    .replaceAll("_", " ")
    .replace(/([a-z\d])([A-Z]+)/g, (_, end, start) => `${end} ${start.length > 1 ? start : start.toLowerCase()}`)
    .replace(/^adj /, "adjusted ");
