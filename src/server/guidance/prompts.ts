import { checkArguments } from "../../client/arguments.js";
import type { Arguments, Parameter } from "../../common/descriptor.js";
import type { Menu } from "../menu.js";

interface Prompt {
  name: string;
  title: string;
  description: string;
  parameters: readonly Parameter[];
  task(args: Arguments): string;
  /** By tool. A step is left out when its tool is unavailable, and the prompt when fewer than two steps remain. */
  steps: Readonly<Record<string, string>>;
  answer: string;
}

const SYMBOL: Parameter = { name: "symbol", type: "symbols", required: true, description: "Ticker" };

const PROMPTS: readonly Prompt[] = [
  {
    name: "company_brief",
    title: "Company brief",
    description: "One page on a company: its business, growth, finances, valuation and recent news",
    parameters: [SYMBOL],
    task: ({ symbol }) => `Write a one-page brief on ${symbol}.`,
    steps: {
      getCompanyProfile: "what it does, its sector and size",
      getQuote: "the price against its 52-week range",
      getIncomeStatement: "five years of revenue, operating income and EPS",
      getCashFlowStatement: "free cash flow, buybacks and dividends",
      getBalanceSheetStatement: "cash and debt",
      getKeyMetrics: "returns on capital and valuation multiples",
      getPriceTargetConsensus: "what analysts expect",
      searchStockNews: "the latest headlines",
    },
    answer: "Cover the business, the trend, the balance sheet, the valuation and the main risks.",
  },
  {
    name: "earnings_preview",
    title: "Earnings preview",
    description: "What to expect from a company's next report, and what to watch for",
    parameters: [SYMBOL],
    task: ({ symbol }) => `Preview the next earnings report of ${symbol}.`,
    steps: {
      getEarningsReports: "the next date, its estimates, and the last eight surprises",
      getAnalystEstimates: "the consensus for coming quarters",
      getIncomeStatement: "the last five quarters of revenue and margins",
      getEarningsTranscript: "the guidance given on the last call",
      getStockGrades: "recent upgrades and downgrades",
      getStockPriceChange: "how the stock has moved into the report",
    },
    answer: "Give the date, the consensus against guidance, the record of beats and misses, and three things to watch.",
  },
  {
    name: "peer_comparison",
    title: "Peer comparison",
    description: "A company against its peers on growth, margins, returns and valuation",
    parameters: [SYMBOL, { name: "peers", type: "symbols", description: "Tickers to compare with, comma-separated" }],
    task: ({ symbol, peers }) => `Compare ${symbol} with ${peers ?? "about five of its closest peers"}.`,
    steps: {
      getStockPeers: "the peers, unless they are named above",
      getFinancialStatementGrowth: "revenue and earnings growth, all symbols in one call",
      getFinancialRatiosTTM: "margins, leverage and P/E",
      getKeyMetricsTTM: "return on invested capital, EV/EBITDA and free cash flow yield",
      getRatios: "whether the gaps have held over five years",
    },
    answer:
      "Give one table, then say where the company leads and lags. Point out differing currencies or fiscal years.",
  },
  {
    name: "portfolio_risk",
    title: "Portfolio risk",
    description: "Volatility, drawdown, value at risk and concentration of a portfolio",
    parameters: [
      { name: "symbols", type: "symbols", required: true, description: "Tickers, comma-separated" },
      { name: "weights", type: "string", description: "One weight for each ticker; equal by default" },
    ],
    task: ({ symbols, weights }) =>
      `Assess the risk of a portfolio of ${symbols}, with ${weights ? `weights ${weights}` : "equal weights"}.`,
    steps: {
      computeRisk: "volatility, value at risk and maximum drawdown, of each holding and with weights of the whole",
      computePerformance: "return, beta and Sharpe ratio against the benchmark",
      getDividendAdjustedChart: "three years of prices, to see which holdings move together",
      getCompanyProfile: "each holding's sector and country",
    },
    answer: "Say how much could be lost in a bad month, which holdings drive that, and where it is concentrated.",
  },
];

const FEWEST_STEPS = 2;

export function promptsFor({ selection, guide }: Menu) {
  return PROMPTS.flatMap(({ name, title, description, parameters, task, steps, answer }) => {
    const usable = Object.entries(steps).filter(([tool]) => selection.has(tool));
    if (usable.length < FEWEST_STEPS) return [];
    const write = (input: Arguments): string => {
      return [
        task(checkArguments(parameters, input, { tool: name })),
        `Gather, choosing columns with fields:\n${usable.map(([tool, step]) => `- ${tool}: ${step}`).join("\n")}`,
        guide,
        `${answer} Date each figure, and say so where data was missing.`,
      ].join("\n\n");
    };
    const listed = parameters.map((one) => ({
      name: one.name,
      description: one.description,
      required: !!one.required,
    }));
    return [{ name, title, description, arguments: listed, write }];
  });
}
