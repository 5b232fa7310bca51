import type { Unit } from "../core/indicator.js";
import { blackScholes, CONTRACT } from "./black-scholes.js";
import { instrumentFamily } from "./terms.js";

const greek = (
  name: string,
  unit: Unit,
  summary: string,
  formula: (model: ReturnType<typeof blackScholes>) => number,
) => instrumentFamily("greeks")(name, unit, summary, (contract) => formula(blackScholes(contract)), CONTRACT);

export const greeks = [
  greek("delta", "number", "Change of the option's price with the stock's.", (m) => m.delta),
  greek("gamma", "number", "Change of delta with the stock's price.", (m) => m.gamma),
  greek("vega", "perUnit", "Change of the option's price with volatility.", (m) => m.vega),
  greek(
    "theta",
    "perYear",
    "Time decay: change of the option's price as time passes.",
    (m) => (-m.vega * m.v) / (2 * m.T) + m.r * m.K * m.dualDelta + m.q * m.S * m.delta,
  ),
  greek("rho", "perUnit", "Change of the option's price with the risk-free rate.", (m) => -m.K * m.T * m.dualDelta),
  greek("epsilon", "perUnit", "Change of the option's price with the dividend yield.", (m) => -m.S * m.T * m.delta),
  greek(
    "lambda",
    "times",
    "Leverage: percent change of the option's price for one percent in the stock's.",
    (m) => (m.delta * m.S) / m.price,
  ),
  greek("dual_delta", "number", "Change of the option's price with the strike.", (m) => m.dualDelta),
  greek("dual_gamma", "number", "Change of dual delta with the strike.", (m) => m.dualGamma),
  greek(
    "partial_derivative",
    "number",
    "Discounted risk-neutral density at the strike: the price's second derivative there.",
    (m) => m.dualGamma,
  ),
  greek("vanna", "perUnit", "Change of delta with volatility.", (m) => (-m.density * m.d2) / m.v),
  greek("charm", "perYear", "Change of delta as time passes.", (m) => m.q * m.delta - m.density * m.d1Drift),
  greek("vomma", "perUnit", "Change of vega with volatility.", (m) => (m.vega * m.d1 * m.d2) / m.v),
  greek("vera", "perUnit", "Change of rho with volatility.", (m) => (-m.S * m.T * m.density * m.d1) / m.v),
  greek("veta", "perYear", "Change of vega as time passes.", (m) => m.vega * (m.q + m.d1 * m.d1Drift - 1 / (2 * m.T))),
  greek("speed", "number", "Change of gamma with the stock's price.", (m) => (-m.gamma / m.S) * (1 + m.d1 / m.sigma)),
  greek("zomma", "perUnit", "Change of gamma with volatility.", (m) => (m.gamma * (m.d1 * m.d2 - 1)) / m.v),
  greek(
    "color",
    "perYear",
    "Change of gamma as time passes.",
    (m) => m.gamma * (m.q + m.d1 * m.d1Drift + 1 / (2 * m.T)),
  ),
  greek(
    "ultima",
    "perUnit",
    "Change of vomma with volatility.",
    ({ vega, v, d1, d2 }) => (-vega / v ** 2) * (d1 * d2 * (1 - d1 * d2) + d1 ** 2 + d2 ** 2),
  ),
];
