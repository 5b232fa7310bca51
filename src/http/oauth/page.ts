import { hash } from "node:crypto";
import { html, raw } from "hono/html";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { RequestContext } from "../types.js";
import { destinationOf } from "./redirects.js";

const STYLE = `
:root { color-scheme: light dark; --page: #f3f5f8; --card: #fff; --text: #18202b; --soft: #566273; --line: #c3cbd6;
  --accent: #1a56c4; --on-accent: #fff; --bad: #b3261e; }
@media (prefers-color-scheme: dark) { :root { --page: #11151b; --card: #1b212a; --text: #e8ecf1; --soft: #a3aebd;
  --line: #444f5e; --accent: #86b1ff; --on-accent: #0c1b36; --bad: #ff9c94; } }
* { box-sizing: border-box; }
body { margin: 0; min-height: 100vh; display: grid; place-items: center; padding: 1rem; background: var(--page);
  color: var(--text); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
main { width: 100%; max-width: 29rem; padding: clamp(1.25rem, 5vw, 2rem); border-radius: .875rem; background: var(--card);
  box-shadow: 0 1px 2px #0002, 0 8px 28px #0001; }
h1 { margin: .25rem 0 1rem; font-size: 1.375rem; line-height: 1.3; }
p { margin: 0; }
a { color: var(--accent); }
.soft { color: var(--soft); font-size: .875rem; font-weight: 400; }
.destination { padding: .75rem 1rem; border-radius: .5rem; background: var(--page); font-size: .9375rem; }
label { display: block; margin: 1.125rem 0 .25rem; font-weight: 600; }
input, button { width: 100%; padding: .625rem .75rem; border: 1px solid var(--line); border-radius: .5rem;
  background: none; color: inherit; font: inherit; }
input { margin-bottom: .25rem; }
input[aria-invalid=true] { border-color: var(--bad); outline-color: var(--bad); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
.problem { color: var(--bad); font-size: .9375rem; }
.buttons { display: grid; grid-template-columns: 2fr 1fr; gap: .75rem; margin: 1.5rem 0 1rem; }
button { cursor: pointer; font-weight: 600; }
button:first-child { border-color: var(--accent); background: var(--accent); color: var(--on-accent); }
`;

// No form-action: browsers apply it to every redirect after the post, and clients' callbacks redirect onwards.
const HEADERS = {
  "content-security-policy": `default-src 'none'; style-src 'sha256-${hash("sha256", STYLE, "base64")}'; base-uri 'none'; frame-ancestors 'none'`,
  "x-frame-options": "DENY",
  "x-content-type-options": "nosniff",
  // With no-referrer, browsers would blank the Origin of the form's own post.
  "referrer-policy": "same-origin",
};

type Markup = ReturnType<typeof html>;

function page(c: RequestContext, status: ContentfulStatusCode, title: string, content: Markup) {
  const markup = html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${raw(STYLE)}</style>
</head>
<body><main>
<p class="soft">fmp-toolbox</p>
<h1>${title}</h1>
${content}
</main></body>
</html>`;
  return c.html(markup, status, HEADERS);
}

export const errorPage = (c: RequestContext, status: ContentfulStatusCode, message: string) =>
  page(c, status, "Sign-in cannot go on", html`<p role="alert">${message}</p>`);

export interface Problem {
  field: "fmp_api_key" | "fred_api_key";
  message: string;
  status: ContentfulStatusCode;
}

export interface ConsentView {
  name: string;
  publisher?: string;
  redirect: string;
  /** The sealed request, which the form sends back. */
  request: string;
  takesTeamToken: boolean;
  problem?: Problem;
}

function keyField(field: Problem["field"], label: Markup, hint: Markup, problem?: Problem): Markup {
  const message = problem?.field === field ? problem.message : undefined;
  const required = field === "fmp_api_key" ? raw("required autofocus") : "";
  return html`<label for="${field}">${label}</label>
<input type="password" id="${field}" name="${field}" autocomplete="off" aria-describedby="${field}_hint" aria-invalid="${String(Boolean(message))}" ${required}>
<div id="${field}_hint">${message && html`<p class="problem" role="alert">${message}</p>`}<p class="soft">${hint}</p></div>`;
}

export function consentPage(c: RequestContext, view: ConsentView) {
  const { name, publisher, request, takesTeamToken, problem } = view;
  const { place, onThisComputer } = destinationOf(view.redirect);
  const fmpLabel = html`FMP API key${takesTeamToken && html` <span class="soft">or your team's token</span>`}`;
  const fmpHint = html`It is on your <a href="https://site.financialmodelingprep.com/developer/docs/dashboard" target="_blank" rel="noreferrer">Financial Modeling Prep dashboard</a>.`;
  const fredLabel = html`FRED API key <span class="soft">(optional)</span>`;
  const content = html`<p class="destination">Access goes to <strong>${place}</strong>${onThisComputer && ", a program on this computer"}.
${publisher ? html`The application is published by <strong>${publisher}</strong>.` : "The application chose its own name."}
Go on only if you started this sign-in yourself.</p>
<form method="post" action="/oauth/authorize">
<input type="hidden" name="request" value="${request}">
${keyField("fmp_api_key", fmpLabel, fmpHint, problem)}
${keyField("fred_api_key", fredLabel, html`Adds economic series from the St. Louis Fed.`, problem)}
<div class="buttons">
<button type="submit">Connect</button>
<button type="submit" name="deny" value="yes" formnovalidate>Cancel</button>
</div>
</form>
<p class="soft">The application can fetch data on your plan. It gets an encrypted token and never sees your keys, and this server does not store them.</p>`;
  return page(c, problem?.status ?? 200, `Connect ${name} to market data`, content);
}
