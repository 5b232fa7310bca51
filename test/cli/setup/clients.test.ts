import { expect, test } from "vitest";
import { assistants, assistantsNamed } from "../../../src/cli/setup/clients.js";

const on = (platform, home, env = {}, existing = []) =>
  assistants({ platform, home, env, exists: (path) => existing.includes(path) });
const filesOf = (list) => Object.fromEntries(list.map(({ id, file }) => [id, file]));

const IN_HOME = {
  "claude-code": "/h/.claude.json",
  cursor: "/h/.cursor/mcp.json",
  windsurf: "/h/.codeium/windsurf/mcp_config.json",
  "gemini-cli": "/h/.gemini/settings.json",
  codex: "/h/.codex/config.toml",
};

test("macOS, where XDG_CONFIG_HOME means nothing", () => {
  expect(filesOf(on("darwin", "/h", { XDG_CONFIG_HOME: "/x" }))).toEqual({
    ...IN_HOME,
    "claude-desktop": "/h/Library/Application Support/Claude/claude_desktop_config.json",
    vscode: "/h/Library/Application Support/Code/User/mcp.json",
    zed: "/h/.config/zed/settings.json",
  });
});

test("Linux, with XDG_CONFIG_HOME and CODEX_HOME", () => {
  expect(filesOf(on("linux", "/h", { XDG_CONFIG_HOME: "/x", CODEX_HOME: "/c" }))).toEqual({
    ...IN_HOME,
    "claude-desktop": "/x/Claude/claude_desktop_config.json",
    vscode: "/x/Code/User/mcp.json",
    codex: "/c/config.toml",
    zed: "/x/zed/settings.json",
  });
});

test("Windows, with APPDATA", () => {
  expect(filesOf(on("win32", "C:\\h", { APPDATA: "D:\\r" }))).toEqual({
    ...Object.fromEntries(Object.entries(IN_HOME).map(([id, file]) => [id, `C:${file.replaceAll("/", "\\")}`])),
    "claude-desktop": "D:\\r\\Claude\\claude_desktop_config.json",
    vscode: "D:\\r\\Code\\User\\mcp.json",
    zed: "D:\\r\\Zed\\settings.json",
  });
});

test("Claude Desktop from the Store comes before the ordinary install", () => {
  const store = "D:\\l\\Packages\\Claude_pzs8sxrjxfjjc\\LocalCache\\Roaming\\Claude";
  const known = on("win32", "C:\\h", { APPDATA: "D:\\r", LOCALAPPDATA: "D:\\l" }, ["D:\\r\\Claude", store]);
  expect(filesOf(known)["claude-desktop"]).toBe(`${store}\\claude_desktop_config.json`);
});

test("Windsurf uses Devin's folder only when its own is gone", () => {
  const fileWith = (existing) => filesOf(on("linux", "/h", {}, existing)).windsurf;
  expect(fileWith(["/h/.config/devin"])).toBe("/h/.config/devin/mcp_config.json");
  expect(fileWith(["/h/.config/devin", "/h/.codeium/windsurf"])).toBe(IN_HOME.windsurf);
});

test("names are taken as people type them, and `all` is what is installed", () => {
  const known = on("linux", "/h", {}, ["/h/.claude", "/h/.config/zed"]);
  const ids = (...names) => assistantsNamed(names, known).map(({ id }) => id);
  expect(ids("VS Code", " Claude_Desktop", "gemini", "vscode")).toEqual(["vscode", "claude-desktop", "gemini-cli"]);
  expect(ids("all")).toEqual(["claude-code", "zed"]);
  expect(() => ids("curser")).toThrow("Did you mean cursor?");
});
