// Everything that trades in the invented market. Sizes are those at the start of 2025.

interface Traded {
  symbol: string;
  name: string;
  exchange: string;
}

export interface Company extends Traded {
  kind: "company";
  sector: string;
  industry: string;
  sicCode: string;
  ceo: string;
  products: readonly [string, string, string];
  revenue: number;
  /** Yearly growth of revenue. */
  growth: number;
  grossMargin: number;
  operatingMargin: number;
  /** Debt as a share of a year's revenue. */
  debt: number;
  /** Dividends as a share of earnings. */
  payout: number;
  shares: number;
  /** The P/E that the price wanders around. */
  multiple: number;
  /** How strongly the price follows the market. */
  sensitivity: number;
  /** The daily volatility that is its own. */
  volatility: number;
  /** The day of a two-for-one split. */
  split?: string;
}

/** Holds a fixed number of shares of every company. */
export interface Basket extends Traded {
  kind: "index" | "etf" | "mutual fund";
  /** Its price, as a share of what the companies are worth together. */
  scale: number;
}

export interface Asset extends Traded {
  kind: "coin" | "currency pair" | "commodity";
  price: number;
  growth: number;
  volatility: number;
}

export type Listing = Company | Basket | Asset;
export type Kind = Listing["kind"];

// biome-ignore format: a table reads better than a field a line
export const COMPANIES = [
  { kind: "company", symbol: "ACME", name: "Acme Devices Inc.", exchange: "NASDAQ", ceo: "Ada Marlow",
    sector: "Technology", industry: "Consumer Electronics", sicCode: "3571", products: ["Handsets", "Wearables", "Services"],
    revenue: 64e9, growth: 0.11, grossMargin: 0.46, operatingMargin: 0.25, debt: 0.25, payout: 0.2, shares: 2.1e9,
    multiple: 27, sensitivity: 1.1, volatility: 0.011, split: "2020-08-17" },
  { kind: "company", symbol: "BRYL", name: "Beryline Therapeutics Inc.", exchange: "NASDAQ", ceo: "Idris Fenwold",
    sector: "Healthcare", industry: "Biotechnology", sicCode: "2836", products: ["Oncology", "Immunology", "Royalties"],
    revenue: 21e9, growth: 0.08, grossMargin: 0.78, operatingMargin: 0.3, debt: 0.5, payout: 0, shares: 0.9e9,
    multiple: 21, sensitivity: 0.8, volatility: 0.016 },
  { kind: "company", symbol: "CLDW", name: "Caldwick Energy Corp.", exchange: "NASDAQ", ceo: "Rosa Tennick",
    sector: "Energy", industry: "Oil & Gas Integrated", sicCode: "2911", products: ["Upstream", "Refining", "Chemicals"],
    revenue: 118e9, growth: 0.03, grossMargin: 0.27, operatingMargin: 0.13, debt: 0.3, payout: 0.45, shares: 1.7e9,
    multiple: 12, sensitivity: 0.9, volatility: 0.014 },
  { kind: "company", symbol: "DUNM", name: "Dunmarrow Foods Co.", exchange: "NYSE", ceo: "Theo Quillon",
    sector: "Consumer Defensive", industry: "Packaged Foods", sicCode: "2000", products: ["Snacks", "Cereals", "Drinks"],
    revenue: 47e9, growth: 0.035, grossMargin: 0.36, operatingMargin: 0.16, debt: 0.45, payout: 0.6, shares: 1.5e9,
    multiple: 19, sensitivity: 0.5, volatility: 0.008 },
  { kind: "company", symbol: "EMBL", name: "Emberlane Software Inc.", exchange: "NASDAQ", ceo: "Mina Okoverde",
    sector: "Technology", industry: "Software - Application", sicCode: "7372", products: ["Subscriptions", "Licenses", "Consulting"],
    revenue: 15e9, growth: 0.16, grossMargin: 0.81, operatingMargin: 0.33, debt: 0.1, payout: 0.1, shares: 0.55e9,
    multiple: 38, sensitivity: 1.4, volatility: 0.016 },
  { kind: "company", symbol: "FNWK", name: "Fenwyck Freight Ltd.", exchange: "NYSE", ceo: "Lars Penhallow",
    sector: "Industrials", industry: "Trucking", sicCode: "4213", products: ["Truckload", "Intermodal", "Logistics"],
    revenue: 9e9, growth: 0.055, grossMargin: 0.22, operatingMargin: 0.09, debt: 0.35, payout: 0.3, shares: 0.24e9,
    multiple: 16, sensitivity: 1.2, volatility: 0.013 },
] as const satisfies readonly Company[];

export const INDEX: Basket = { kind: "index", symbol: "^DEMO", name: "Demo Six Index", exchange: "INDEX", scale: 4e-9 };

// biome-ignore format: as above
export const LISTINGS: readonly Listing[] = [
  ...COMPANIES,
  INDEX,
  { kind: "etf", symbol: "DMOE", name: "Marlow Demo Six ETF", exchange: "NASDAQ", scale: 2e-10 },
  { kind: "mutual fund", symbol: "DMOMX", name: "Marlow Demo Six Index Fund", exchange: "NASDAQ", scale: 6e-11 },
  { kind: "coin", symbol: "DEMOUSD", name: "Democoin USD", exchange: "CRYPTO", price: 840, growth: 0.25, volatility: 0.03 },
  // XTS is the currency code that ISO 4217 reserves for tests.
  { kind: "currency pair", symbol: "XTSUSD", name: "XTS/USD", exchange: "FOREX", price: 1.24, growth: 0, volatility: 0.004 },
  { kind: "commodity", symbol: "ZORUSD", name: "Zorium Futures", exchange: "COMMODITY", price: 310, growth: 0.04, volatility: 0.012 },
];

export const isCompany = (listing: Listing): listing is Company => listing.kind === "company";
export const isFund = (listing: Listing): boolean => listing.kind === "etf" || listing.kind === "mutual fund";

/** Far above any number that the SEC has given out. */
export const cikOf = (serial: number): string => `00099${String(serial).padStart(5, "0")}`;

export const MANAGERS = [
  { cik: cikOf(101), name: "Marlow Capital Management" },
  { cik: cikOf(102), name: "Tidewrack Partners" },
  { cik: cikOf(103), name: "Old Harrow Asset Management" },
] as const;

export const STARTUP = { cik: cikOf(201), name: "Marlow Brewing Co." };

export const ANALYSTS = [
  { expertUID: "demo-analyst-1", analystName: "Nell Marlow", firmName: "Larkspur Securities" },
  { expertUID: "demo-analyst-2", analystName: "Omar Vexley", firmName: "Greywater Research" },
  { expertUID: "demo-analyst-3", analystName: "Petra Lindqvale", firmName: "Hollin & Roe" },
] as const;

export const LAWMAKERS = [
  { senateID: "Z900001", firstName: "Corwin", lastName: "Marlow", position: "Senator", party: "Independent" },
  { senateID: "Z900002", firstName: "Edda", lastName: "Thistlewood", position: "Senator", party: "Democrat" },
  { senateID: "Z900003", firstName: "Juniper", lastName: "Marlow", position: "Representative", party: "Republican" },
] as const;
