import {
  CATALOGUE,
  type Category,
  type Declaration,
  describeColumns,
  describeParams,
  KEYWORDS,
} from "../../analytics/index.js";
import type { Topic } from "../tool.js";

/** Values that make a working example of each parameter that has no default. */
const SAMPLES: Readonly<Record<string, unknown>> = {
  stock_price: 100,
  strike_price: 105,
  time_to_expiration: 0.5,
  volatility: 0.25,
  risk_free_rate: 0.04,
  option_price: 6,
  barrier: 80,
  barrier_type: "down-and-out",
  legs: [{ type: "call", strike_price: 105, premium: 6, quantity: 1 }],
  years_to_maturity: 5,
  bond_price: 95,
  spot_rates: [0.03, 0.033, 0.036, 0.038, 0.04],
  start: 2,
  end: 5,
  key: 5,
  strike_rate: 0.045,
  nominal_rate: 0.042,
  real_rate: 0.018,
  discount_rate: 0.045,
  days: 91,
  principal: 300_000,
  annual_rate: 0.065,
  months: 360,
};

/** Indicators that compare symbols with each other. */
const OF_SEVERAL = ["trin", "new_highs_new_lows", "correlation_matrix", "covariance_matrix"];

function exampleOf(category: Category, { name, params }: Declaration) {
  if (category !== "options" && category !== "fixedincome")
    return { indicators: [name], symbol: OF_SEVERAL.includes(name) ? "AAPL,MSFT,NVDA" : "AAPL" };
  const needed = Object.entries(params).filter(([, param]) => param.default === undefined && !param.otherwise);
  return { indicators: [name], params: Object.fromEntries(needed.map(([param]) => [param, SAMPLES[param]])) };
}

export function topicsOf(category: Category): Topic[] {
  const { indicators, shared } = CATALOGUE[category];
  return indicators.map((indicator) => {
    const alsoTakes = Object.keys(shared).filter((name) => !(name in indicator.params));
    return {
      name: indicator.name,
      category: indicator.group,
      summary: indicator.summary,
      keywords: KEYWORDS[indicator.name],
      arguments: exampleOf(category, indicator),
      details: [
        ...describeColumns(indicator).map(({ columns, unit }) => `Gives ${columns.join(", ")}: ${unit}`),
        ...describeParams(indicator.params).map((line) => `params.${line}`),
        ...(alsoTakes.length > 0 ? [`params also takes ${alsoTakes.join(", ")}`] : []),
      ],
    };
  });
}
