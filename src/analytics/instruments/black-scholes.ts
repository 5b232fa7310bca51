import { assumed, flag, positive, rate, sourced, type Values } from "../core/params.js";
import { normalCdf, normalPdf } from "../maths/distributions.js";
import { RISK_FREE_RATE, VOLATILITY, YEARS } from "./terms.js";

/** Rates are continuously compounded. */
export const CONTRACT = {
  stock_price: sourced(positive(), "the symbol's close"),
  strike_price: positive(),
  time_to_expiration: YEARS,
  volatility: sourced(VOLATILITY, "the symbol's prices"),
  risk_free_rate: RISK_FREE_RATE,
  dividend_yield: sourced(assumed(rate(0)), "the symbol's dividends"),
  put_option: flag(false),
};

export type Contract = Values<typeof CONTRACT>;

/** The Black-Scholes-Merton quantities, under their textbook letters. `w` is 1 for a call and -1 for a put. */
export function blackScholes(contract: Contract) {
  const {
    stock_price: S,
    strike_price: K,
    time_to_expiration: T,
    volatility: v,
    risk_free_rate: r,
    dividend_yield: q,
  } = contract;
  const w = contract.put_option ? -1 : 1;
  const sigma = v * Math.sqrt(T);
  const d1 = (Math.log(S / K) + (r - q) * T) / sigma + sigma / 2;
  const d2 = d1 - sigma;
  const [discount, carry] = [Math.exp(-r * T), Math.exp(-q * T)];
  const delta = w * carry * normalCdf(w * d1);
  const dualDelta = -w * discount * normalCdf(w * d2);
  const density = carry * normalPdf(d1);
  return {
    ...{ S, K, T, v, r, q, w, sigma, d1, d2, discount, carry, density, delta, dualDelta },
    price: Math.max(0, S * delta + K * dualDelta),
    gamma: density / (S * sigma),
    dualGamma: (discount * normalPdf(d2)) / (K * sigma),
    vega: S * density * Math.sqrt(T),
    /** How d1 changes with the time to expiry. */
    d1Drift: (r - q) / sigma - d2 / (2 * T),
  };
}

export const europeanPrice = (contract: Contract): number => blackScholes(contract).price;
export const payoff = (isPut: boolean, price: number, strike: number): number =>
  Math.max(0, isPut ? strike - price : price - strike);
