import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { DEMO, demoFetch } from "../../src/demo/index.js";
import { COMMAND, sandbox } from "../support/command.js";
import { KEY, loopback } from "../support/fake-fmp.js";

const pages = ["README.md", "CHANGELOG.md", ...readdirSync("docs").map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith(".md"))
  .map((path) => ({ path, text: readFileSync(path, "utf8") }));

const blocks = (language) =>
  pages.flatMap(({ path, text }) =>
    [...text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(([, code]) => ({ path, code })),
  );

const commands = blocks("sh").flatMap(({ path, code }) =>
  [...code.matchAll(/^(?:fmp-toolbox|npx \.) ?(.*?) *(?:#.*)?$/gm)].map(([, args]) => ({ path, args })),
);

let fmp;
beforeAll(async () => {
  // The manual names real tickers, and the invented market answers for them.
  fmp = await loopback(async ({ url }, response) => {
    const reply = await demoFetch(new Request(`http://fmp.test${url.replace(/(?<=symbols?=)[^&]+/, DEMO.symbols[0])}`));
    response.writeHead(reply.status).end(Buffer.from(await reply.arrayBuffer()));
  });
});
afterAll(() => fmp.close());

describe("the manual's commands", () => {
  it("are found", () => expect(commands.length).toBeGreaterThan(10));

  it.each(commands)("$path: $args", async ({ args }) => {
    const { home, env } = sandbox({ FMP_API_KEY: KEY, FMP_BASE_URL: fmp.url });
    // The wizard needs a terminal, and a test's server stays on a free loopback port.
    const listens = args.includes("--transport");
    const extra = /^setup(?!.*--(client|remove))/.test(args)
      ? "--client cursor"
      : listens
        ? "--host 127.0.0.1 --port 0"
        : "";
    const line = `exec "${process.execPath}" "${COMMAND}" ${args} ${extra}`;
    const child = spawn("sh", ["-c", line], { cwd: home, env, stdio: ["ignore", "ignore", "pipe"] });
    let stderr = "";
    child.stderr.on("data", (text) => {
      stderr += text;
      if (String(text).includes("Listening")) child.kill();
    });
    const [code] = await once(child, "close");
    expect({ code, stderr }).toEqual({
      code: 0,
      stderr: listens ? expect.stringContaining("Listening") : expect.not.stringMatching(/Error|no rows/),
    });
  });

  it("name only scripts that exist", () => {
    const { scripts } = JSON.parse(readFileSync("package.json", "utf8"));
    const named = pages.flatMap(({ text }) => [...text.matchAll(/npm run ([\w:]+)/g)].map(([, name]) => name));
    expect(named.filter((name) => !scripts[name])).toEqual([]);
  });

  it("never have npx fetch the package by name", () => {
    expect(pages.filter(({ text }) => /npx (-y )?fmp-toolbox|"-y", "fmp-toolbox"/.test(text))).toEqual([]);
  });
});

describe("the manual's code", () => {
  /** A project that has the package installed. With a proxy set the client uses the global fetch, which is replaced. */
  function project() {
    const { home, env } = sandbox({ FMP_API_KEY: KEY, HTTPS_PROXY: new URL(fmp.url).origin });
    mkdirSync(join(home, "node_modules"));
    symlinkSync(resolve("."), join(home, "node_modules/fmp-toolbox"));
    for (const name of ["@modelcontextprotocol", "@types"])
      symlinkSync(resolve("node_modules", name), join(home, "node_modules", name));
    const redirect = `const real = fetch; globalThis.fetch = ({ url }) => real(url.replace(/^.*?\\/stable/, "${fmp.url}"));`;
    writeFileSync(join(home, "redirect.mjs"), redirect);
    return { home, node: (...args) => promisify(execFile)(process.execPath, args, { cwd: home, env }) };
  }

  it.each(blocks("ts"))("$path: sample %# runs", async ({ code }) => {
    const { home, node } = project();
    writeFileSync(join(home, "sample.mjs"), code);
    const { stdout, stderr } = await node("--import", "./redirect.mjs", "sample.mjs");
    expect(stdout.length > 0).toBe(code.includes("console.log"));
    expect(stderr).not.toMatch(/Error|incomplete/);
  });

  it("type-checks", async () => {
    const { home, node } = project();
    const files = blocks("ts").map(({ code }, index) => {
      writeFileSync(join(home, `sample${index}.mts`), code);
      return `sample${index}.mts`;
    });
    const flags = "--noEmit --strict --skipLibCheck --target es2023 --module nodenext --types node".split(" ");
    const { stdout } = await node(resolve("node_modules/typescript/bin/tsc"), ...flags, ...files).catch(
      (error) => error,
    );
    expect([files.length > 3, stdout]).toEqual([true, ""]);
  });
});

it("links only to files and headings that exist", () => {
  const anchors = (path) =>
    [...readFileSync(path, "utf8").matchAll(/^#+ (.*)/gm)].map(([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = pages.flatMap(({ path, text }) =>
    [...text.matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
      .filter(([, file, anchor]) => {
        const target = file ? join(dirname(path), file) : path;
        return !existsSync(target) || (anchor && !anchors(target).includes(anchor));
      })
      .map(([link]) => `${path}: ${link}`),
  );
  expect(broken).toEqual([]);
});
