// The smooth course of a company, which its statements and its price both wander around.
import { addDays } from "../../common/dates.js";
import { quarterOf, yearsOn } from "./calendar.js";
import type { Company } from "./listings.js";
import { round } from "./numbers.js";

export const TAX_RATE = 0.19;
const YEARLY_BUYBACK = 0.015;

export const trendRevenue = (company: Company, date: string): number =>
  company.revenue * (1 + company.growth) ** yearsOn(date);

export const trendEps = (company: Company, date: string): number =>
  (trendRevenue(company, date) * company.operatingMargin * (1 - TAX_RATE)) /
  (company.shares * (1 - YEARLY_BUYBACK) ** yearsOn(date));

export const sharesIn = (company: Company, quarter: number): number =>
  round(company.shares * (1 - YEARLY_BUYBACK) ** (quarter / 4 - 2025), -3);

/** The count at the latest quarter's end. */
export const sharesOn = (company: Company, date: string): number => sharesIn(company, quarterOf(addDays(date, 1)) - 1);

/** Raised once a year, and adjusted for splits. */
export const dividendIn = (company: Company, quarter: number): number =>
  round((trendEps(company, `${Math.floor(quarter / 4)}-01-01`) * company.payout) / 4, 3);
