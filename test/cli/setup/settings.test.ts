import { describe, expect, test } from "vitest";
import { changeSettings, serversOf } from "../../../src/cli/setup/settings.js";
import { newHome } from "./home.js";

const ENTRY = { command: "C:\\Program Files\\nodejs\\node.exe", args: ['a "$&" é'], env: { A: "b" } };

function settingsFile(name, content) {
  const home = newHome({ [name]: content });
  const assistant = { file: home.path(name), map: "servers" };
  const change = async (entry) => {
    await changeSettings(assistant, entry);
    return home.read(name);
  };
  return { home, assistant, change };
}

/** The one run of text that `after` has beyond `before`. */
function inserted(before, after) {
  let start = 0;
  while (start < before.length && before[start] === after[start]) start++;
  expect(after.endsWith(before.slice(start))).toBe(true);
  return after.slice(start, start + after.length - before.length);
}

const JSON_TEXT = '// top\n{\n\t"servers": { // mine\n\t\t"a":   {"command": "x"}, // a\n\t\t/* end */\n\t},\n}\n';
const TOML_TEXT = "# top\nratio  = 1.0 # c\n\n[servers.a]\n  command = 'x'\n\n# last\n";

describe.each([
  ["comments, tabs and trailing commas", "s.json", JSON_TEXT],
  ["CRLF and a byte-order mark", "s.json", `\ufeff${JSON_TEXT.replaceAll("\n", "\r\n")}`],
  ["one line", "s.json", '{"big":12345678901234567890,"servers":{"a":{"command":"x"}}}'],
  ["an empty map", "s.json", '{\n    "servers": {}\n}'],
  ["a map of comments", "s.json", '{\n  "servers": {\n    // none yet\n  }\n}'],
  ["TOML", "s.toml", TOML_TEXT],
  ["TOML with CRLF and a byte-order mark", "s.toml", `\ufeff${TOML_TEXT.replaceAll("\n", "\r\n")}`],
  ["TOML with no last line end", "s.toml", TOML_TEXT.trimEnd()],
  ["TOML with an inline map", "s.toml", 'servers = { a = { command = "x" } } # c\n'],
  ["TOML with dotted keys", "s.toml", 'servers.a.command = "x"\n'],
  ["TOML whose text looks like the entry", "s.toml", 'note = """\n[servers.fmp-toolbox]\n"""\n'],
])("%s", (_, name, text) => {
  test("the entry is only inserted, and removing it gives back the same bytes", async () => {
    const { assistant, change } = settingsFile(name, text);
    const added = await change(ENTRY);
    expect((await serversOf(assistant))["fmp-toolbox"]).toEqual(ENTRY);
    expect(inserted(text, added)).not.toMatch(text.includes("\r") ? /[^\r]\n/ : /\r/);
    expect(await change(ENTRY)).toBe(added);
    await change({ ...ENTRY, args: ["other", "--demo"] });
    expect((await serversOf(assistant))["fmp-toolbox"].args).toEqual(["other", "--demo"]);
    expect(await change(undefined)).toBe(text);
  });
});

test.each([
  ["s.json", ""],
  ["s.json", "\ufeff \r\n"],
  ["s.json", "// nothing yet"],
  ["s.json", '{ "theme": "dark" }'],
  ["s.toml", ""],
  ["s.toml", 'model = "x"'],
])("%s holding %j gets a map", async (name, text) => {
  const { assistant, change } = settingsFile(name, text);
  inserted(text, await change(ENTRY));
  expect(await serversOf(assistant)).toEqual({ "fmp-toolbox": ENTRY });
});

test("the entry is indented like the file", async () => {
  const { change } = settingsFile("s.json", '{\n    "theme": "dark"\n}\n');
  const expected = { servers: { "fmp-toolbox": ENTRY }, theme: "dark" };
  expect(await change(ENTRY)).toBe(`${JSON.stringify(expected, null, 4)}\n`);
});

test.each([
  [
    "s.json",
    '{"servers": {\n  "a": 1, // a\n  // b\n  "fmp-toolbox": {"command": "x"}\n  // c\n}}',
    '{"servers": {\n  "a": 1 // a\n  // b\n  // c\n}}',
  ],
  ["s.json", '{"servers": { // a\n"fmp-toolbox": {"command": "x"}}}', '{"servers": { // a\n}}'],
  [
    "s.toml",
    '# a\n[servers.fmp-toolbox]\ncommand = "x"\nargs = [\n  "y",\n]\n\n# b\n\n[z]\n[servers."fmp-toolbox".env]\nA = "b"\n',
    "# a\n\n# b\n\n[z]\n",
  ],
  ["s.toml", '[servers]\n# a\nfmp-toolbox = { command = "x" }\nb = 1\n', "[servers]\n# a\nb = 1\n"],
])("removing a hand-placed entry from %s keeps the comments around it", async (name, text, expected) => {
  expect(await settingsFile(name, text).change(undefined)).toBe(expected);
});

test.each([
  ["s.json", '{"servers": {"fmp-toolbox": {\n"command": "old", // why\n"timeout": 9, "env": {"MINE": "1"}}}}'],
  ["s.toml", '[servers.fmp-toolbox]\ncommand = "old" # why\ntimeout = 9\n[servers.fmp-toolbox.env]\nMINE = "1"\n'],
])("an update of %s keeps what the user added to the entry", async (name, text) => {
  const { assistant, change } = settingsFile(name, text);
  expect(await change(ENTRY)).toContain(" why\n");
  expect(await serversOf(assistant)).toEqual({ "fmp-toolbox": { ...ENTRY, timeout: 9, env: { MINE: "1", A: "b" } } });
});

test.each([
  ["s.json", '{\n"key": "SECRET"\n"servers": {}}', /CommaExpected on line 3/],
  ["s.json", "[]", /object of settings/],
  ["s.json", '{"servers": []}', /not a map/],
  ["s.json", '{"servers": {}, "servers": {}}', /twice/],
  ["s.json", '{"servers": {"fmp-toolbox": {"url": "https://example.com"}}}', /not a local command/],
  ["s.json", Buffer.from("\ufeff{}", "utf16le"), /utf-8/],
  ["s.toml", 'a = 1\nkey = "SECRET\n', /^does not parse \(not TOML on line 2\)/],
])("%s holding %j is left alone", async (name, content, reason) => {
  const { home, change } = settingsFile(name, content);
  const before = home.files();
  await expect(change(ENTRY)).rejects.toThrow(reason);
  expect(home.files()).toEqual(before);
});
