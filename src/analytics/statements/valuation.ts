import { flag } from "../core/params.js";
import { ratio } from "../maths/statistics.js";
import type { Period } from "./period.js";
import {
  bookValuePerShare,
  capex,
  commonEquity,
  dividendsPaid,
  dividendYield,
  ebit,
  ebitda,
  enterpriseValue,
  eps,
  investedCapital,
  marketCap,
  priceToEarnings,
  profitBeforeResearch,
  retentionRate,
  statementFamily,
} from "./terms.js";

const define = statementFamily("valuation");

const accruedCapital = (s: Period) =>
  s.accountsReceivables + s.inventory + s.prepaids - s.deferredRevenue - s.accountPayables - s.accruedExpenses;

function forwardPeg(s: Period): number {
  const { price, eps: expected, priorEps = eps(s.year) } = s.forecast;
  return ratio(price, expected) / (100 * (ratio(expected, priorEps) - 1));
}

/** Both legs stay in the listing's currency, so exchange rates cancel. */
function compositeIssuance(s: Period): number {
  const sharesNetOfPayouts = (period: Period) => (period.quote * period.shares) / period.adjustedQuote;
  return Math.log(sharesNetOfPayouts(s) / sharesNetOfPayouts(s.yearsBefore(5)));
}

export const valuation = [
  define("earnings_per_share", "perShare", "Net income after preferred dividends, per share.", eps),
  define("revenue_per_share", "perShare", "Revenue per share.", (s) => s.revenue / s.averageShares),
  define("book_value_per_share", "perShare", "Common shareholders' equity per share.", bookValuePerShare),
  define("free_cash_flow_per_share", "perShare", "Free cash flow per share.", (s) => s.freeCashFlow / s.averageShares),
  define(
    "cash_per_share",
    "perShare",
    "Cash and short-term investments per share.",
    (s) => s.cashAndShortTermInvestments / s.shares,
  ),
  define("capex_per_share", "perShare", "Capital expenditure per share.", (s) => capex(s) / s.averageShares),
  define(
    "interest_debt_per_share",
    "perShare",
    "Total debt plus interest expense, per share.",
    (s) => (s.totalDebt + s.interestExpense) / s.shares,
  ),
  define("market_cap", "money", "The period's last close times its weighted share count.", marketCap),
  define(
    "enterprise_value",
    "money",
    "Market cap plus debt, minorities and preferred stock, less cash.",
    enterpriseValue,
  ),
  define("price_to_earnings_ratio", "times", "Price over a year's earnings per share.", priceToEarnings),
  define(
    "price_to_earnings_growth_ratio",
    "times",
    "P/E over the year's EPS growth in percent.",
    (s, p) => priceToEarnings(s) / (100 * s.year.growth(p.use_ebitda_growth_rate ? ebitda : eps)),
    { params: { use_ebitda_growth_rate: flag(false) } },
  ),
  define(
    "dividend_adjusted_price_to_earnings_growth_ratio",
    "times",
    "P/E over EPS growth plus dividend yield, in percent.",
    (s) => priceToEarnings(s) / (100 * (s.year.growth(eps) + dividendYield(s))),
  ),
  define(
    "forward_price_earnings_ratio",
    "times",
    "The latest close over consensus EPS for the fiscal year under way.",
    ({ forecast }) => forecast.price / forecast.eps,
  ),
  define(
    "forward_price_earnings_growth_ratio",
    "times",
    "Forward P/E over that year's consensus EPS growth in percent.",
    forwardPeg,
  ),
  define("price_to_book_ratio", "times", "Price over book value per share.", (s) => s.price / bookValuePerShare(s)),
  define(
    "price_to_tangible_book_ratio",
    "times",
    "Market cap over common equity without goodwill and intangibles.",
    (s) => marketCap(s) / (commonEquity(s) - s.goodwillAndIntangibleAssets),
  ),
  define("price_to_sales_ratio", "times", "Market cap over a year's revenue.", (s) => marketCap(s) / s.year.revenue),
  define(
    "price_to_cash_flow_ratio",
    "times",
    "Market cap over a year's operating cash flow.",
    (s) => marketCap(s) / s.year.operatingCashFlow,
  ),
  define(
    "price_to_free_cash_flow_ratio",
    "times",
    "Market cap over a year's free cash flow.",
    (s) => marketCap(s) / s.year.freeCashFlow,
  ),
  define(
    "ev_to_sales_ratio",
    "times",
    "Enterprise value over a year's revenue.",
    (s) => enterpriseValue(s) / s.year.revenue,
  ),
  define(
    "ev_to_ebitda_ratio",
    "times",
    "Enterprise value over a year's EBITDA.",
    (s) => enterpriseValue(s) / ebitda(s.year),
  ),
  define("ev_to_ebit", "times", "Enterprise value over a year's EBIT.", (s) => enterpriseValue(s) / ebit(s.year)),
  define(
    "ev_to_operating_cashflow_ratio",
    "times",
    "Enterprise value over a year's operating cash flow.",
    (s) => enterpriseValue(s) / s.year.operatingCashFlow,
  ),
  define(
    "ev_to_free_cash_flow_ratio",
    "times",
    "Enterprise value over a year's free cash flow.",
    (s) => enterpriseValue(s) / s.year.freeCashFlow,
  ),
  define(
    "ev_to_invested_capital_ratio",
    "times",
    "Enterprise value over debt plus equity.",
    (s) => enterpriseValue(s) / investedCapital(s),
  ),
  define("earnings_yield", "fraction", "A year's earnings per share over price.", (s) => eps(s.year) / s.price),
  define("dividend_yield", "fraction", "Twelve months of dividends per share over price.", dividendYield),
  define(
    "weighted_dividend_yield",
    "fraction",
    "A year's cash dividends over market cap.",
    (s) => dividendsPaid(s.year) / marketCap(s),
  ),
  define(
    "buyback_yield",
    "fraction",
    "A year's net share repurchases over market cap.",
    (s) => -s.year.netCommonStockIssuance / marketCap(s),
  ),
  define(
    "shareholder_yield",
    "fraction",
    "A year's dividends and net buybacks over market cap.",
    ({ year }) => (dividendsPaid(year) - year.netCommonStockIssuance) / marketCap(year),
  ),
  define("dividend_payout_ratio", "fraction", "Dividends paid over net income.", (s) => dividendsPaid(s) / s.netIncome),
  define(
    "free_cash_flow_payout_ratio",
    "fraction",
    "Dividends paid over free cash flow.",
    (s) => dividendsPaid(s) / s.freeCashFlow,
  ),
  define("reinvestment_rate", "fraction", "Share of net income not paid as dividends.", retentionRate),
  define(
    "tangible_asset_value",
    "money",
    "Assets less liabilities, goodwill and intangibles.",
    (s) => s.totalAssets - s.totalLiabilities - s.goodwillAndIntangibleAssets,
  ),
  define(
    "net_current_asset_value",
    "money",
    "Current assets less all liabilities.",
    (s) => s.totalCurrentAssets - s.totalLiabilities,
  ),
  define(
    "sbc_adjusted_free_cash_flow",
    "money",
    "Free cash flow less stock-based pay.",
    (s) => s.freeCashFlow - s.stockBasedCompensation,
  ),
  define("net_share_issuance", "fraction", "Log growth of the basic share count: dilution.", (s) =>
    Math.log(s.basicShares / s.prior.basicShares),
  ),
  define(
    "net_external_financing",
    "fraction",
    "Net shares and debt issued less dividends, over average assets.",
    (s) => (s.netCommonStockIssuance + s.netDebtIssuance - dividendsPaid(s)) / s.average("totalAssets"),
  ),
  define(
    "composite_equity_issuance",
    "fraction",
    "Five-year log growth of market cap that total return does not explain.",
    compositeIssuance,
  ),
  define(
    "cash_based_operating_profitability",
    "fraction",
    "Operating profit before R&D, less the rise in working-capital accruals, over total assets.",
    (s) => (profitBeforeResearch(s) - s.change(accruedCapital)) / s.totalAssets,
  ),
];
