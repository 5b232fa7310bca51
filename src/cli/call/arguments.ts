import type { Arguments, Parameter } from "../../common/descriptor.js";
import { invalidArgument } from "../../common/errors.js";
import { quoted } from "../../common/nearest.js";

const bare = (name: string) => name.toLowerCase().replace(/[-_]/g, "");

/**
 * `--from-date 2025-01-02 --symbol AAPL MSFT --refresh` as a tool's arguments. Words before the first option are the
 * first required argument. The values stay text: the one argument check reads them.
 */
export function argumentsFrom(words: readonly string[], parameters: readonly Parameter[]): Arguments {
  const given = new Map<string, string[]>();
  let current = parameters.find((parameter) => parameter.required)?.name;
  for (const word of words) {
    const [, option, value] = /^--([a-z][\w-]*)(?:=(.*))?$/is.exec(word) ?? [];
    if (option)
      current = parameters.find(({ name }) => bare(name) === bare(option))?.name ?? option.replaceAll("-", "_");
    if (!current || /^-[a-z]$/i.test(word))
      throw invalidArgument(`${quoted(word)} belongs to no argument. Write --name value.`);
    const values = given.get(current) ?? [];
    given.set(current, values);
    if (!option || value !== undefined) values.push(value ?? word);
  }
  return Object.fromEntries(
    [...given].map(([name, values]) => {
      const type = parameters.find((parameter) => parameter.name === name)?.type;
      if (values.length === 1) return [name, values[0]];
      if (values.length === 0 && type && type !== "boolean") throw invalidArgument(`--${name} needs a value.`, name);
      if (values.length > 1 && type && type !== "symbols" && type !== "list")
        throw invalidArgument(`--${name} takes one value, not ${quoted(values)}. Quote a value that has spaces.`, name);
      return [name, values.length > 0 ? values : true];
    }),
  );
}
