// The yield curve, and options on rates.
import { invalidArgument } from "../../common/errors.js";
import { at } from "../core/history.js";
import { noValue } from "../core/indicator.js";
import { assumed, between, choice, flag, listOf, positive, rate, type Values, whole } from "../core/params.js";
import { normalCdf, normalPdf } from "../maths/distributions.js";
import { solve } from "../maths/solvers.js";
import { type Numbers, sumOf } from "../maths/statistics.js";
import { europeanPrice } from "./black-scholes.js";
import { BASIS_POINT, BOND, couponTimes, SCHEDULE, weightedPayments } from "./bonds.js";
import { instrumentFamily, RISK_FREE_RATE, VOLATILITY, YEARS } from "./terms.js";

const define = instrumentFamily("rates");

const CURVE = {
  spot_rates: {
    ...listOf(rate(), 100),
    expects: "a list of up to 100 annually compounded rates, as decimals, for years 1, 2, 3...",
  },
};
const CURVE_SPAN = { ...CURVE, start: between(0, 100), end: YEARS };
const BOND_ON_CURVE = { ...BOND, ...CURVE };
const RATE_OPTION = {
  model: choice("black", "bachelier"),
  forward_rate: assumed(rate(0.05)),
  strike_rate: rate(),
  volatility: assumed({ ...VOLATILITY, default: 0.01 }),
  years_to_maturity: YEARS,
  risk_free_rate: RISK_FREE_RATE,
  notional: positive(10_000_000),
  is_receiver: flag(true),
};

/** Straight lines between the years, and flat before the first. */
function spot(curve: Numbers, years: number): number {
  if (years > curve.length)
    throw invalidArgument(
      `spot_rates ends at year ${curve.length}, but year ${years} is needed. Give one rate for each year.`,
      "params",
    );
  const position = Math.max(years - 1, 0);
  const before = at(curve, Math.floor(position));
  return before + (position % 1) * (at(curve, Math.ceil(position)) - before);
}

const discount = (curve: Numbers, years: number, spread = 0) => (1 + spot(curve, years) + spread) ** -years;
const priceOn = (curve: Numbers, bond: Values<typeof BOND>, spread = 0) =>
  weightedPayments(bond, (years) => discount(curve, years, spread));

function keyRateDuration(p: Values<typeof BOND_ON_CURVE> & { key: number }): number {
  if (p.key > p.spot_rates.length)
    throw invalidArgument(`key must be a year of spot_rates, 1 to ${p.spot_rates.length}.`, "params");
  const shifted = (shift: number) =>
    priceOn(
      p.spot_rates.map((value, i) => (i + 1 === p.key ? value + shift : value)),
      p,
    );
  return (shifted(-BASIS_POINT) - shifted(BASIS_POINT)) / (2 * BASIS_POINT * shifted(0));
}

function rateOption(p: Values<typeof RATE_OPTION>): number {
  const { forward_rate: forward, strike_rate: strike, years_to_maturity: years, volatility, risk_free_rate } = p;
  if (p.model === "bachelier") {
    const [gain, spread] = [(p.is_receiver ? -1 : 1) * (forward - strike), volatility * Math.sqrt(years)];
    return Math.exp(-risk_free_rate * years) * (gain * normalCdf(gain / spread) + spread * normalPdf(gain / spread));
  }
  if (forward <= 0 || strike <= 0) noValue("Black's model needs positive rates; use model bachelier");
  return europeanPrice({
    stock_price: forward,
    strike_price: strike,
    time_to_expiration: years,
    volatility,
    risk_free_rate,
    dividend_yield: risk_free_rate,
    put_option: p.is_receiver,
  });
}

export const rates = [
  define(
    "par_yield",
    "annual",
    "The coupon rate at which a bond is worth par on a spot curve.",
    (p) =>
      (p.frequency * (1 - discount(p.spot_rates, p.years_to_maturity))) /
      sumOf(couponTimes(p), (years) => discount(p.spot_rates, years)),
    { ...CURVE, ...SCHEDULE },
  ),
  define(
    "forward_rate",
    "annual",
    "The rate that a spot curve implies between two future years.",
    (p) => (discount(p.spot_rates, p.start) / discount(p.spot_rates, p.end)) ** (1 / (p.end - p.start)) - 1,
    CURVE_SPAN,
  ),
  define(
    "yield_curve_spread",
    "fraction",
    "The spot rate at year end less that at year start; negative means inverted.",
    (p) => spot(p.spot_rates, p.end) - spot(p.spot_rates, p.start),
    CURVE_SPAN,
  ),
  define(
    "z_spread",
    "fraction",
    "The constant spread over a spot curve at which a bond is worth bond_price.",
    (p) =>
      solve(
        (spread) => priceOn(p.spot_rates, p, spread) - p.bond_price,
        -0.5,
        100,
        "no spread gives that bond_price; check it against par_value",
      ),
    { ...BOND_ON_CURVE, bond_price: positive() },
  ),
  define(
    "key_rate_duration",
    "number",
    "A bond's sensitivity to the spot rate of the one year named by key.",
    keyRateDuration,
    { ...BOND_ON_CURVE, key: whole(1, 100) },
  ),
  define(
    "breakeven_inflation_rate",
    "annual",
    "The inflation that markets expect: a nominal yield less a real one.",
    (p) => p.nominal_rate - p.real_rate,
    { nominal_rate: rate(), real_rate: rate() },
  ),
  define(
    "derivative_price",
    "amount",
    "Price of an option on a rate, paid once at expiry; multiply by the annuity for a swaption.",
    (p) => p.notional * rateOption(p),
    RATE_OPTION,
  ),
];
