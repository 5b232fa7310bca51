// Options with a closed-form price.
import { each } from "../core/indicator.js";
import { choice, optional, positive, required, type Values } from "../core/params.js";
import { normalCdf } from "../maths/distributions.js";
import { solve } from "../maths/solvers.js";
import { blackScholes, CONTRACT, type Contract, europeanPrice } from "./black-scholes.js";
import { instrumentFamily, VOLATILITY } from "./terms.js";

const define = instrumentFamily("pricing");

const NO_VOLATILITY = { ...CONTRACT, volatility: optional(VOLATILITY, "none, as it has no effect") };
const BARRIER = {
  ...CONTRACT,
  barrier: positive(),
  barrier_type: required(choice("down-and-out", "down-and-in", "up-and-out", "up-and-in")),
};

/** The value of the option's payoff, paid only if the stock ends between two prices. */
function valueWithin(contract: Contract, low: number, high: number): number {
  const { strike_price: strike, put_option: isPut } = contract;
  const [from, to] = isPut ? [low, Math.min(high, strike)] : [Math.max(low, strike), high];
  const beyond = (level: number) => {
    const { S, delta, dualDelta } = blackScholes({ ...contract, strike_price: level });
    return S * delta + strike * dualDelta;
  };
  return from < to ? (isPut ? -1 : 1) * (beyond(from) - beyond(to)) : 0;
}

/** By the reflection principle, which gives Reiner and Rubinstein's formulas. */
function barrierPrice(p: Values<typeof BARRIER>): number {
  const { stock_price: stock, barrier } = p;
  const [low, high] = p.barrier_type.startsWith("down") ? [barrier, Number.POSITIVE_INFINITY] : [0, barrier];
  const weight = (barrier / stock) ** ((2 * (p.risk_free_rate - p.dividend_yield)) / p.volatility ** 2 - 1);
  const reflected = weight * valueWithin({ ...p, stock_price: barrier ** 2 / stock }, low, high);
  const knockOut = stock > low && stock < high ? valueWithin(p, low, high) - reflected : 0;
  return Math.max(0, p.barrier_type.endsWith("out") ? knockOut : europeanPrice(p) - knockOut);
}

/** The 1993 flat-boundary approximation. A put is a call with the prices and the rates swapped. */
function bjerksundStensland(contract: Contract): number {
  const { S, K, T, v, r, q, sigma, price } = blackScholes(contract);
  if (contract.put_option)
    return bjerksundStensland({
      ...contract,
      stock_price: K,
      strike_price: S,
      risk_free_rate: q,
      dividend_yield: r,
      put_option: false,
    });
  if (q <= 0) return Math.max(price, S - K);

  const growth = (r - q) / v ** 2;
  const beta = 0.5 - growth + Math.sqrt((growth - 0.5) ** 2 + (2 * r) / v ** 2);
  const [near, far] = [Math.max(K, (r / q) * K), (beta / (beta - 1)) * K];
  const trigger = near + (far - near) * (1 - Math.exp((-((r - q) * T + 2 * sigma) * near) / (far - near)));
  if (S >= trigger) return Math.max(price, S - K);

  const phi = (gamma: number, level: number) => {
    const lambda = (-r + gamma * (r - q) + (gamma * (gamma - 1) * v ** 2) / 2) * T;
    const d = -(Math.log(S / level) + (r - q + (gamma - 0.5) * v ** 2) * T) / sigma;
    const mirrored = (trigger / S) ** (2 * growth + 2 * gamma - 1) * normalCdf(d - (2 * Math.log(trigger / S)) / sigma);
    return Math.exp(lambda) * (normalCdf(d) - mirrored);
  };
  const exercised = (trigger - K) * (S / trigger) ** beta * (1 - phi(beta, trigger));
  // The approximation is a lower bound, as is the European price.
  return Math.max(price, exercised + S * (phi(1, trigger) - phi(1, K)) - K * (phi(0, trigger) - phi(0, K)));
}

function geometricAsian(p: Contract): number {
  const growth = (p.risk_free_rate - p.dividend_yield - p.volatility ** 2 / 6) / 2;
  return europeanPrice({ ...p, volatility: p.volatility / Math.sqrt(3), dividend_yield: p.risk_free_rate - growth });
}

export const optionPrices = [
  define(
    "black_scholes_model",
    "amount",
    "Price of a European call or put on a stock with a dividend yield.",
    europeanPrice,
    CONTRACT,
  ),
  define(
    "implied_volatility",
    "annual",
    "The volatility at which the Black-Scholes price equals option_price.",
    (p) =>
      solve(
        (volatility) => europeanPrice({ ...p, volatility }) - p.option_price,
        1e-6,
        50,
        "option_price lies outside what any volatility gives a European option",
      ),
    { ...NO_VOLATILITY, option_price: positive() },
  ),
  define(
    "black_76_model",
    "amount",
    "Price of a European option on a future; stock_price is the forward, so dividend_yield has no effect.",
    (p) => europeanPrice({ ...p, dividend_yield: p.risk_free_rate }),
    CONTRACT,
  ),
  define(
    "garman_kohlhagen",
    "amount",
    "Price of a European currency option; dividend_yield is the foreign interest rate.",
    europeanPrice,
    CONTRACT,
  ),
  define(
    "bjerksund_stensland",
    "amount",
    "Approximate price of an American option (1993).",
    bjerksundStensland,
    CONTRACT,
  ),
  define(
    "binary_option",
    each("amount", "cashOrNothing", "assetOrNothing"),
    "Price of a digital option that pays 1, or the stock, if it ends in the money.",
    (p) => {
      const { w, S, delta, dualDelta } = blackScholes(p);
      return { cashOrNothing: -w * dualDelta, assetOrNothing: w * S * delta };
    },
    CONTRACT,
  ),
  define(
    "put_call_parity",
    "amount",
    "What a European call should cost above the put of the same strike.",
    (p) =>
      p.stock_price * Math.exp(-p.dividend_yield * p.time_to_expiration) -
      p.strike_price * Math.exp(-p.risk_free_rate * p.time_to_expiration),
    NO_VOLATILITY,
  ),
  define("asian_option", "amount", "Price of an option on the stock's continuous geometric average.", geometricAsian, {
    ...CONTRACT,
    average: choice("geometric"),
  }),
  define(
    "barrier_option",
    "amount",
    "Price of a knock-in or knock-out option, watched continuously and with no rebate.",
    barrierPrice,
    BARRIER,
  ),
];
