import type { ApiName } from "../../common/descriptor.js";

export interface Api {
  label: string;
  key: { in: "header" | "query"; name: string };
  /** How to get and set a key. */
  keyHelp: string;
  /** A limit of the API's own, in place of the user's `rateLimit`. */
  pace?: { limit: number; windowMs: number };
}

export const APIS: Readonly<Record<ApiName, Api>> = {
  fmp: {
    label: "FMP",
    key: { in: "header", name: "apikey" },
    keyHelp:
      "Get a free key at https://site.financialmodelingprep.com/developer/docs, then set FMP_API_KEY in the " +
      "environment or in .env, or run `fmp-toolbox setup` (in code, pass apiKey). To try without a key, use --demo.",
  },
  fred: {
    label: "FRED",
    key: { in: "query", name: "api_key" },
    keyHelp:
      "Get a free key at https://fred.stlouisfed.org/docs/api/api_key.html, then set FRED_API_KEY in the " +
      "environment or in .env (on a hosted server, send x-fred-api-key; in code, pass fredApiKey).",
    pace: { limit: 2, windowMs: 1000 },
  },
};
