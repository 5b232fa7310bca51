import { execFileSync } from "node:child_process";
import { Client, StreamableHTTPClientTransport, UnauthorizedError } from "@modelcontextprotocol/client";
import { chromium } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { ALICE, ERAS, fakeFmp, hostCommand, listenOnLoopback, textOf } from "./support/hosting.js";

async function openPage() {
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  return browser.newPage({ javaScriptEnabled: false });
}

/** What an application gives the SDK: somewhere to keep things, and a browser. */
function providerFor(redirectUrl, page) {
  const kept = {};
  return {
    kept,
    redirectUrl,
    clientMetadata: { client_name: "Ledger", redirect_uris: [redirectUrl] },
    redirectToAuthorization: (url) => page.goto(url.href),
    ...Object.fromEntries(
      ["ClientInformation", "Tokens", "CodeVerifier", "DiscoveryState"].flatMap((name) => [
        [`save${name}`, (value) => Object.assign(kept, { [name]: value })],
        [name[0].toLowerCase() + name.slice(1), () => kept[name]],
      ]),
    ),
  };
}

it.each(Object.keys(ERAS))("the SDK's client of %s signs in through a browser without scripts", async (era) => {
  const [fmp, page] = [await fakeFmp(), await openPage()];
  const complaints = [];
  page.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && complaints.push(message.text()));
  const { url } = await hostCommand([], { FMP_BASE_URL: fmp.url });
  const callback = await listenOnLoopback((_, response) => response.end("Signed in."));
  const authProvider = providerFor(`${callback}/callback`, page);
  const transport = () => new StreamableHTTPClientTransport(new URL(`${url}/mcp`), { authProvider });
  const newClient = () => new Client({ name: "test", version: "1" }, ERAS[era]);

  const unauthorized = transport();
  await expect(newClient().connect(unauthorized)).rejects.toThrow(UnauthorizedError);
  expect(await page.locator("main").innerText()).toMatch(new RegExp(`Ledger.*${new URL(callback).host}`, "s"));

  async function enter(key) {
    await page.getByLabel("FMP API key").fill(key);
    await page.getByLabel("FMP API key").press("Enter");
  }
  await enter("wrong-key");
  expect(await page.getByRole("alert").innerText()).toContain("FMP rejected this key");
  await enter(` ${ALICE} `);
  await page.waitForURL(`${callback}/callback?*`);
  await unauthorized.finishAuth(new URL(page.url()).searchParams);

  const client = newClient();
  await client.connect(transport());
  onTestFinished(() => client.close());
  const quote = async () => textOf(await client.callTool({ name: "getQuote", arguments: { symbol: "AAPL" } }));
  expect(await quote()).toContain("for Ali");

  const { refresh_token } = authProvider.kept.Tokens;
  authProvider.kept.Tokens.access_token = "fmpt1.expired";
  expect(await quote()).toContain("for Ali");
  expect(authProvider.kept.Tokens.refresh_token).not.toBe(refresh_token);
  expect(complaints).toEqual([]);
});
