import { invalidArgument } from "../common/errors.js";
import { didYouMean, quoted } from "../common/nearest.js";
import type { Declaration } from "./core/indicator.js";
import type { Params, Values } from "./core/params.js";
import { bind, type Selection } from "./core/selection.js";
import { bonds } from "./instruments/bonds.js";
import { greeks } from "./instruments/greeks.js";
import { optionPrices } from "./instruments/option-prices.js";
import { rates } from "./instruments/rates.js";
import { simulations } from "./instruments/simulations.js";
import { KEYWORDS } from "./keywords.js";
import { dispersion } from "./returns/dispersion.js";
import { econometrics } from "./returns/econometrics.js";
import { RETURN_PARAMS } from "./returns/evaluate.js";
import { performance } from "./returns/performance.js";
import { relative } from "./returns/relative.js";
import { tailRisk } from "./returns/tail-risk.js";
import { capital } from "./statements/capital.js";
import { efficiency } from "./statements/efficiency.js";
import { STATEMENT_PARAMS } from "./statements/evaluate.js";
import { fairValue } from "./statements/fair-value.js";
import { liquidity } from "./statements/liquidity.js";
import { profitability } from "./statements/profitability.js";
import { scores } from "./statements/scores.js";
import { solvency } from "./statements/solvency.js";
import { valuation } from "./statements/valuation.js";
import { breadth } from "./technicals/breadth.js";
import { TECHNICAL_PARAMS } from "./technicals/evaluate.js";
import { oscillators } from "./technicals/oscillators.js";
import { overlap } from "./technicals/overlap.js";
import { trend } from "./technicals/trend.js";
import { volatility } from "./technicals/volatility.js";

/** Every indicator, by category. `shared` are the parameters that govern a whole call. */
export const CATALOGUE = {
  ratios: {
    tool: "computeRatios",
    shared: STATEMENT_PARAMS,
    indicators: [...efficiency, ...liquidity, ...profitability, ...solvency, ...valuation],
  },
  models: { tool: "computeModels", shared: STATEMENT_PARAMS, indicators: [...fairValue, ...scores, ...capital] },
  performance: { tool: "computePerformance", shared: RETURN_PARAMS, indicators: [...performance, ...relative] },
  risk: { tool: "computeRisk", shared: RETURN_PARAMS, indicators: [...dispersion, ...tailRisk] },
  technicals: {
    tool: "computeTechnicals",
    shared: TECHNICAL_PARAMS,
    indicators: [...breadth, ...oscillators, ...trend, ...overlap, ...volatility],
  },
  options: { tool: "computeOptions", shared: {}, indicators: [...optionPrices, ...simulations, ...greeks] },
  fixedincome: { tool: "computeFixedIncome", shared: {}, indicators: [...bonds, ...rates] },
  econometrics: { tool: "computeEconometrics", shared: RETURN_PARAMS, indicators: econometrics },
};

export type Category = keyof typeof CATALOGUE;
type Entry<C extends Category> = (typeof CATALOGUE)[C];
type Member = Declaration & { tabular?: boolean };

const bare = (name: string) => name.toLowerCase().replace(/[^a-z0-9]/g, "");
const groupsOf = (members: readonly Member[]) => [...new Set(members.map(({ group }) => group))];

/** The indicator of that name or short name, or else the members of that group. */
function lookUp(category: string, members: readonly Member[], word: string) {
  const wanted = bare(word);
  const named =
    members.find(({ name }) => bare(name) === wanted) ??
    members.find(({ name }) => bare(KEYWORDS[name]?.[0] ?? name) === wanted);
  if (named) return [{ indicator: named, named: true }];
  const group = members.filter((member) => [member.group, category].includes(wanted) && !member.tabular);
  return group.map((indicator) => ({ indicator, named: false }));
}

function refuse(category: Category, word: string): never {
  const entries = Object.entries(CATALOGUE);
  const [, home] = entries.find(([other, { indicators }]) => lookUp(other, indicators, word).length > 0) ?? [];
  if (home) throw invalidArgument(`${quoted(word)} belongs to ${home.tool}. Call that tool for it.`, "indicators");
  const own: readonly Member[] = CATALOGUE[category].indicators;
  const groups = groupsOf(own);
  const elsewhere = () =>
    entries
      .map(([, { tool, indicators }]) =>
        didYouMean(
          word,
          indicators.map(({ name }) => name),
        ).replace("?", ` in ${tool}?`),
      )
      .find(Boolean) ?? "";
  const hint = didYouMean(word, [...own.map(({ name }) => name), ...groups]) || elsewhere();
  throw invalidArgument(`${quoted(word)} is not an indicator.${hint} Groups here: ${groups.join(", ")}.`, "indicators");
}

/**
 * Resolves names and groups, and checks `params` against them; it throws an `FmpError` that names what is valid.
 * `supplied` lists the parameters that market data will fill in.
 */
export function selectIndicators<C extends Category>(
  category: C,
  names: readonly string[],
  params: Values = {},
  supplied: readonly string[] = [],
) {
  const { indicators, shared }: { indicators: readonly Member[]; shared: Params } = CATALOGUE[category];
  if (names.length === 0)
    throw invalidArgument(
      `indicators is empty. Give names, or a group: ${groupsOf(indicators).join(", ")}.`,
      "indicators",
    );
  const picks = new Map<Member, boolean>();
  for (const word of names) {
    const found = lookUp(category, indicators, word.toLowerCase() === "all" ? category : word);
    if (found.length === 0) refuse(category, word);
    for (const { indicator, named } of found) picks.set(indicator, named || picks.get(indicator) === true);
  }
  const chosen = [...picks].map(([indicator, named]) => ({ indicator, named }));
  const allowGrid = category === "options" || category === "fixedincome";
  return bind(chosen, shared, params, { supplied, allowGrid }) as Selection<
    Entry<C>["indicators"][number],
    Entry<C>["shared"]
  >;
}
