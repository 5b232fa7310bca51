// Preloaded into one run of the built command: as that ends, it saves V8's code for every chunk.
const { mkdirSync, readdirSync, writeFileSync } = require("node:fs");
const { dirname, join } = require("node:path");

process.on("exit", () => {
  const { codeFolder, compile } = require(process.argv[1]);
  const chunks = readdirSync(dirname(codeFolder)).filter((name) => name.endsWith(".js") && name !== "main.js");
  mkdirSync(codeFolder, { recursive: true });
  for (const name of chunks) writeFileSync(join(codeFolder, `${name}.bin`), compile(name).createCachedData());
});
