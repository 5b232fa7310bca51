import { invalidArgument } from "../../common/errors.js";
import { assumed, choice, numberWhere, positive, rate, type Values, whole } from "../core/params.js";
import { solve } from "../maths/solvers.js";
import { sumOf, upTo } from "../maths/statistics.js";
import { instrumentFamily, YEARS } from "./terms.js";

const define = instrumentFamily("bonds");

export const SCHEDULE = { years_to_maturity: YEARS, frequency: whole(1, 12, 1) };
export const BOND = {
  par_value: positive(100),
  coupon_rate: assumed(
    numberWhere("a decimal from 0 to below 1 (0.05 is 5%)", (coupon) => coupon >= 0 && coupon < 1, 0.05),
  ),
  ...SCHEDULE,
};
const PRICED_BOND = { ...BOND, yield_to_maturity: assumed(rate(0.08)) };
type Bond = Values<typeof BOND>;
type PricedBond = Values<typeof PRICED_BOND>;

export const BASIS_POINT = 0.0001;

/** In years from now. */
export function couponTimes({ years_to_maturity: years, frequency }: Values<typeof SCHEDULE>): number[] {
  const count = Math.round(years * frequency);
  if (count < 1 || Math.abs(years * frequency - count) > 0.001)
    throw invalidArgument(
      `Bonds are valued on a coupon date, and ${years} years is no whole number of coupons at frequency ${frequency}. Change years_to_maturity or frequency.`,
      "params",
    );
  return upTo(count).map((coupon) => coupon / frequency);
}

/** The sum of the bond's payments, each times a weight for its time. */
export function weightedPayments(bond: Bond, weight: (years: number) => number): number {
  const times = couponTimes(bond);
  const coupon = bond.coupon_rate / bond.frequency;
  return bond.par_value * sumOf(times, (years, i) => (coupon + Number(i === times.length - 1)) * weight(years));
}

const discount = ({ frequency }: Bond, ytm: number, years: number) => (1 + ytm / frequency) ** (-years * frequency);
const priceAt = (bond: Bond, ytm: number) => weightedPayments(bond, (years) => discount(bond, ytm, years));
const price = (bond: PricedBond, shift = 0) => priceAt(bond, bond.yield_to_maturity + shift);
const periodGrowth = (bond: PricedBond) => 1 + bond.yield_to_maturity / bond.frequency;
/** A function of time, averaged with present values as weights. */
const averaged = (bond: PricedBond, of: (years: number) => number) =>
  weightedPayments(bond, (years) => of(years) * discount(bond, bond.yield_to_maturity, years)) / price(bond);
const macaulay = (bond: PricedBond) => averaged(bond, (years) => years);
const modified = (bond: PricedBond) => macaulay(bond) / periodGrowth(bond);
const convexity = (bond: PricedBond) =>
  averaged(bond, (years) => years * (years + 1 / bond.frequency)) / periodGrowth(bond) ** 2;

const DURATIONS = {
  modified,
  macaulay,
  effective: (bond: PricedBond) => (price(bond, -0.01) - price(bond, 0.01)) / (0.02 * price(bond)),
  dollar: (bond: PricedBond) => (modified(bond) * price(bond)) / 100,
};

export const bonds = [
  define(
    "present_value",
    "amount",
    "Price of a fixed-coupon bond at a yield, on a coupon date.",
    (p) => price(p),
    PRICED_BOND,
  ),
  define(
    "yield_to_maturity",
    "annual",
    "The yield, compounded at the coupon frequency, at which a bond is worth bond_price.",
    (p) =>
      solve(
        (ytm) => priceAt(p, ytm) - p.bond_price,
        -0.5,
        100,
        "no yield gives that bond_price; check it against par_value",
      ),
    { ...BOND, bond_price: positive() },
  ),
  define(
    "duration",
    "number",
    "Sensitivity to yield, in years; the dollar type is the price change for one percentage point.",
    (p) => DURATIONS[p.duration_type](p),
    { ...PRICED_BOND, duration_type: choice("modified", "macaulay", "effective", "dollar") },
  ),
  define(
    "bond_statistics",
    { currentYield: "annual", effectiveYield: "annual", dv01: "amount", convexity: "number" },
    "Current yield, coupon rate with reinvestment, value of a basis point and convexity.",
    (p) => ({
      currentYield: (p.coupon_rate * p.par_value) / price(p),
      effectiveYield: (1 + p.coupon_rate / p.frequency) ** p.frequency - 1,
      dv01: (price(p, -BASIS_POINT) - price(p, BASIS_POINT)) / 2,
      convexity: convexity(p),
    }),
    PRICED_BOND,
  ),
  define(
    "taylor_price_change",
    "fraction",
    "A bond's price change for a change in yield, from duration and convexity.",
    (p) => -modified(p) * p.yield_change + (convexity(p) * p.yield_change ** 2) / 2,
    { ...PRICED_BOND, yield_change: assumed(rate(0.01)) },
  ),
  define(
    "bond_equivalent_yield",
    "annual",
    "A treasury bill's discount rate as simple interest on a 365-day year.",
    (p) => (365 * p.discount_rate) / (360 - p.discount_rate * p.days),
    { discount_rate: rate(), days: whole(1, 366) },
  ),
  define(
    "loan_payment",
    "amount",
    "The level monthly payment on a loan or mortgage.",
    (p) => p.principal / sumOf(upTo(p.months), (month) => (1 + p.annual_rate / 12) ** -month),
    { principal: positive(), annual_rate: rate(), months: whole(1, 1200) },
  ),
];
