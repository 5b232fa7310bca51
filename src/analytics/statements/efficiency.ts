import type { Line } from "./lines.js";
import type { Period } from "./period.js";
import { assetTurnover, capex, DAYS, netOperatingAssets, statementFamily, workingCapital } from "./terms.js";

const define = statementFamily("efficiency");

const daysHeld = (s: Period, balance: Line, flow: Line, days = s.days) => (days * s.average(balance)) / s[flow];
const inventoryDays = (s: Period, days?: number) => daysHeld(s, "inventory", "costOfRevenue", days);
const receivableDays = (s: Period, days?: number) => daysHeld(s, "accountsReceivables", "revenue", days);
const payableDays = (s: Period, days?: number) => daysHeld(s, "accountPayables", "costOfRevenue", days);

export const efficiency = [
  define("asset_turnover_ratio", "times", "Revenue over average total assets.", assetTurnover),
  define(
    "inventory_turnover_ratio",
    "times",
    "Cost of revenue over average inventory.",
    (s) => s.costOfRevenue / s.average("inventory"),
  ),
  define(
    "days_of_inventory_outstanding",
    "days",
    "Days of cost of revenue held as average inventory.",
    (s, p) => inventoryDays(s, p.days),
    DAYS,
  ),
  define(
    "days_of_sales_outstanding",
    "days",
    "Days of revenue waiting in average receivables.",
    (s, p) => receivableDays(s, p.days),
    DAYS,
  ),
  define(
    "days_of_accounts_payable_outstanding",
    "days",
    "Days of cost of revenue owed to suppliers.",
    (s, p) => payableDays(s, p.days),
    DAYS,
  ),
  define(
    "operating_cycle",
    "days",
    "Inventory days plus receivable days.",
    (s, p) => inventoryDays(s, p.days) + receivableDays(s, p.days),
    DAYS,
  ),
  define(
    "cash_conversion_cycle",
    "days",
    "Inventory days plus receivable days less payable days.",
    (s, p) => inventoryDays(s, p.days) + receivableDays(s, p.days) - payableDays(s, p.days),
    DAYS,
  ),
  define(
    "accounts_payables_turnover_ratio",
    "times",
    "Cost of revenue over average payables.",
    (s) => s.costOfRevenue / s.average("accountPayables"),
  ),
  define(
    "cash_conversion_efficiency",
    "fraction",
    "Share of revenue that arrives as operating cash flow.",
    (s) => s.operatingCashFlow / s.revenue,
  ),
  define(
    "receivables_turnover",
    "times",
    "Revenue over average trade receivables.",
    (s) => s.revenue / s.average("accountsReceivables"),
  ),
  define(
    "sga_to_revenue_ratio",
    "fraction",
    "Selling, general and administrative costs over revenue.",
    (s) => s.sellingGeneralAndAdministrativeExpenses / s.revenue,
  ),
  define(
    "fixed_asset_turnover",
    "times",
    "Revenue over average net property, plant and equipment.",
    (s) => s.revenue / s.average("propertyPlantEquipmentNet"),
  ),
  define(
    "operating_ratio",
    "fraction",
    "Operating expenses and cost of revenue, over revenue.",
    (s) => (s.operatingExpenses + s.costOfRevenue) / s.revenue,
  ),
  define(
    "working_capital_turnover_ratio",
    "times",
    "Revenue over average working capital.",
    (s) => s.revenue / s.average(workingCapital),
  ),
  define(
    "research_and_development_ratio",
    "fraction",
    "R&D spending over revenue.",
    (s) => s.researchAndDevelopmentExpenses / s.revenue,
  ),
  define(
    "selling_and_marketing_ratio",
    "fraction",
    "Selling and marketing costs over revenue.",
    (s) => s.sellingAndMarketingExpenses / s.revenue,
  ),
  define(
    "general_and_administrative_ratio",
    "fraction",
    "General and administrative costs over revenue.",
    (s) => s.generalAndAdministrativeExpenses / s.revenue,
  ),
  define(
    "stock_based_compensation_ratio",
    "fraction",
    "Stock-based pay over revenue.",
    (s) => s.stockBasedCompensation / s.revenue,
  ),
  define(
    "deferred_revenue_ratio",
    "fraction",
    "Current deferred revenue over revenue.",
    (s) => s.deferredRevenue / s.revenue,
  ),
  define("capex_intensity", "fraction", "Capital expenditure over revenue.", (s) => capex(s) / s.revenue),
  define(
    "capex_to_depreciation_ratio",
    "times",
    "Capital expenditure over depreciation and amortisation.",
    (s) => capex(s) / s.depreciationAndAmortization,
  ),
  define(
    "capex_to_operating_cash_flow_ratio",
    "fraction",
    "Share of operating cash flow spent on capex.",
    (s) => capex(s) / s.operatingCashFlow,
  ),
  define(
    "net_capital_expenditure",
    "money",
    "Capital expenditure less depreciation and amortisation.",
    (s) => capex(s) - s.depreciationAndAmortization,
  ),
  define("asset_growth", "fraction", "Growth of total assets over the period.", (s) => s.growth("totalAssets")),
  define(
    "net_operating_assets",
    "fraction",
    "Equity plus debt less cash, over opening total assets.",
    (s) => netOperatingAssets(s) / s.prior.totalAssets,
  ),
  define(
    "intangibles_to_total_assets_ratio",
    "fraction",
    "Goodwill and intangibles over total assets.",
    (s) => s.goodwillAndIntangibleAssets / s.totalAssets,
  ),
];
