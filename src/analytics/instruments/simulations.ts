// Options valued step by step, path by path or leg by leg.
import { at } from "../core/history.js";
import { each, noValue } from "../core/indicator.js";
import {
  between,
  choice,
  flag,
  isRecord,
  listOf,
  optional,
  type Param,
  positive,
  type Values,
  whole,
} from "../core/params.js";
import { normalDraws } from "../maths/distributions.js";
import { deviation, mean, sum, upTo } from "../maths/statistics.js";
import { CONTRACT, payoff } from "./black-scholes.js";
import { instrumentFamily, type Point } from "./terms.js";

const define = instrumentFamily("pricing");

const BINOMIAL = { ...CONTRACT, timesteps: whole(1, 5000, 200), american_option: flag(false) };
const MONTE_CARLO = { ...CONTRACT, simulations: whole(100, 1_000_000, 100_000), seed: whole(0, 2 ** 32, 1) };
const TREE = {
  stock_price: CONTRACT.stock_price,
  volatility: CONTRACT.volatility,
  time_to_expiration: { ...CONTRACT.time_to_expiration, default: 1 },
  timesteps: whole(1, 100, 10),
};

const fromZeroTo = (last: number) => [0, ...upTo(last)];
const upFactor = (p: Values<typeof TREE>) => Math.exp(p.volatility * Math.sqrt(p.time_to_expiration / p.timesteps));

function binomial(p: Values<typeof BINOMIAL>): number {
  const { timesteps: steps } = p;
  const [dt, up] = [p.time_to_expiration / steps, upFactor(p)];
  const chance = (Math.exp((p.risk_free_rate - p.dividend_yield) * dt) - 1 / up) / (up - 1 / up);
  if (!(chance >= 0 && chance <= 1)) noValue("the tree's steps are too long for this volatility; raise timesteps");
  const discount = Math.exp(-p.risk_free_rate * dt);
  const exercise = fromZeroTo(2 * steps).map((level) =>
    payoff(p.put_option, p.stock_price * up ** (level - steps), p.strike_price),
  );
  const values = fromZeroTo(steps).map((ups) => at(exercise, 2 * ups));
  for (let step = steps - 1; step >= 0; step--)
    for (let ups = 0; ups <= step; ups++) {
      const held = discount * (chance * at(values, ups + 1) + (1 - chance) * at(values, ups));
      values[ups] = p.american_option ? Math.max(held, at(exercise, steps - step + 2 * ups)) : held;
    }
  return at(values, 0);
}

const priceTree = (p: Values<typeof TREE>): Point[] =>
  fromZeroTo(p.timesteps).flatMap((step) =>
    fromZeroTo(step).map((ups) => ({
      keys: { step, up_moves: ups },
      value: p.stock_price * upFactor(p) ** (2 * ups - step),
    })),
  );

/** Each draw is used with both signs, which narrows the error. */
function monteCarlo(p: Values<typeof MONTE_CARLO>) {
  const { time_to_expiration: years, volatility } = p;
  const median = p.stock_price * Math.exp((p.risk_free_rate - p.dividend_yield - volatility ** 2 / 2) * years);
  const draw = normalDraws(p.seed);
  const pairs = upTo(Math.ceil(p.simulations / 2)).map(() => {
    const shock = Math.exp(volatility * Math.sqrt(years) * draw());
    return (
      (payoff(p.put_option, median * shock, p.strike_price) + payoff(p.put_option, median / shock, p.strike_price)) / 2
    );
  });
  const discount = Math.exp(-p.risk_free_rate * years);
  return { value: discount * mean(pairs), standardError: (discount * deviation(pairs)) / Math.sqrt(pairs.length) };
}

interface Leg {
  type: "call" | "put" | "stock";
  /** A share is a call struck at 0. */
  strike: number;
  premium: number;
  quantity: number;
}

const LEG: Param<Leg> = {
  expects:
    "{type: call, put or stock; strike_price (not for stock); premium (the price paid); quantity (default 1, negative when sold)}",
  parse(given) {
    if (!isRecord(given)) return undefined;
    const {
      type: kind,
      strike: short,
      strike_price: long = short,
      premium: paid,
      quantity: count = 1,
      ...unknown
    } = given;
    const type = choice("call", "put", "stock").parse(kind);
    const strike = type === "stock" && long === undefined ? 0 : positive().parse(type === "stock" ? undefined : long);
    const [premium, quantity] = [between(0, 1e12).parse(paid), between(-1e12, 1e12).parse(count)];
    if (
      Object.keys(unknown).length > 0 ||
      !type ||
      strike === undefined ||
      premium === undefined ||
      quantity === undefined
    )
      return undefined;
    return { type, strike, premium, quantity };
  },
};

const STRATEGY = {
  legs: listOf(LEG, 50),
  stock_price: optional(
    listOf(between(0, 1e12), 500),
    "the strikes, and steps from 25% below the lowest to 25% above the highest",
  ),
};

function strategyPayoff({ legs, stock_price: given }: Values<typeof STRATEGY>): Point[] {
  const anchors = legs.map((leg) => (leg.type === "stock" ? leg.premium : leg.strike));
  const [low, high] = [0.75 * Math.min(...anchors), 1.25 * Math.max(...anchors)];
  const steps = fromZeroTo(20).map((step) => Number((low + ((high - low) * step) / 20).toPrecision(4)));
  const prices = given ?? [...new Set([...anchors, ...steps])].sort((a, b) => a - b);
  return prices.map((price) => ({
    keys: { stock_price: price },
    value: sum(legs.map((leg) => leg.quantity * (payoff(leg.type === "put", price, leg.strike) - leg.premium))),
  }));
}

export const simulations = [
  define(
    "binomial_model",
    "amount",
    "Price of a European or American option on a Cox-Ross-Rubinstein tree.",
    binomial,
    BINOMIAL,
    { work: (p) => Number(p.timesteps) ** 2 / 2 },
  ),
  define(
    "monte_carlo_option_price",
    each("amount", "value", "standardError"),
    "Price of a European option from seeded random paths, with its standard error.",
    monteCarlo,
    MONTE_CARLO,
    { work: (p) => 20 * Number(p.simulations) },
  ),
  define(
    "stock_price_simulation",
    "amount",
    "The stock's price at each node of a binomial tree: a row per step and number of up moves.",
    priceTree,
    TREE,
    { tabular: true, work: (p) => 2000 * Number(p.timesteps) ** 2 },
  ),
  define(
    "strategy_payoff",
    "amount",
    "Profit at expiry of option and stock legs, such as a spread or straddle: a row per stock price.",
    strategyPayoff,
    STRATEGY,
    { tabular: true, work: () => 1_000_000 },
  ),
];
