import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";

/** JSON as people save it, with comments and trailing commas. Text with no value in it gives undefined. */
export function parseJsonc(text: string): unknown {
  const faults: ParseError[] = [];
  const value = parse(text, faults, { allowTrailingComma: true, allowEmptyContent: true });
  const [fault] = faults;
  if (!fault) return value;
  const line = text.slice(0, fault.offset).split(/\r\n?|\n/).length;
  throw new SyntaxError(`${printParseErrorCode(fault.error)} on line ${line}`);
}
