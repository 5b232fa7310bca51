import { dayNumber } from "../../common/dates.js";
import { numberOf, valueOn } from "../core/history.js";
import { ratio } from "../maths/statistics.js";
import { type Market, type Trace, yearOfDividends } from "./company.js";
import { currencyOf, type Filing } from "./filings.js";
import { LINES, type Line, STATEMENT_NAMES, STATEMENTS, type Statement } from "./lines.js";

export interface Books {
  filings: readonly (Filing | undefined)[];
  perYear: number;
  market: Market;
  diluted: boolean;
  /** Of the row being computed. Figures in any other currency are refused. */
  currency?: string;
  trace: Trace;
}

type Measure = (period: Period) => number;

const NO_PERIOD = "an earlier period that it needs is not in the statements";

/** FMP writes 0 for what it does not have. These zeros cannot be the company's own. */
function isUnreported(line: string, { income = {}, cashFlow = {} }: Filing): boolean {
  if (line.startsWith("weightedAverage")) return numberOf(income[line]) <= 0;
  if (line !== "interestPaid" && line !== "incomeTaxesPaid") return false;
  const owesBoth = numberOf(income.interestExpense) > 0 && numberOf(income.incomeTaxExpense) > 0;
  return owesBoth && cashFlow.interestPaid === 0 && cashFlow.incomeTaxesPaid === 0;
}

const WithLines = class {} as new () => Readonly<Record<Line, number>>;

/**
 * One or more consecutive fiscal periods, as formulas see them: every statement line is a property, with flows
 * summed and balances at the end. What is missing reads as NaN, and the trace keeps the reason.
 */
export class Period extends WithLines {
  static {
    for (const statement of STATEMENTS)
      for (const line of LINES[statement])
        Object.defineProperty(Period.prototype, line, {
          get(this: Period) {
            const value =
              statement === "balance" ? this.read(statement, line) : this.total(statement, line) * this.scale;
            if (this.slot === this.books.trace.slot) this.books.trace.lines.set(line, value);
            return value;
          },
        });
  }

  constructor(
    private readonly books: Books,
    private readonly slot: number,
    private readonly span: number,
    private readonly scale = 1,
  ) {
    super();
  }

  private filing(slot = this.slot): Filing | undefined {
    this.books.trace.earliestSlot = Math.min(this.books.trace.earliestSlot, slot);
    return this.books.filings[slot];
  }

  private read(statement: Statement, line: string, slot = this.slot): number {
    const { trace, currency } = this.books;
    trace.inputs.add(statement);
    const filing = this.filing(slot);
    const row = filing?.[statement];
    if (!row) return trace.lack(filing ? `the ${STATEMENT_NAMES[statement]} is missing` : NO_PERIOD);
    if ((currencyOf(row) ?? currency) !== currency)
      return trace.lack("the statements it combines are in different currencies");
    return trace.known(isUnreported(line, filing) ? Number.NaN : numberOf(row[line]), `${line} is missing`);
  }

  private total(statement: Statement, line: string): number {
    let total = 0;
    for (let back = 0; back < this.span; back++) total += this.read(statement, line, this.slot - back);
    return total;
  }

  /** Looks something up at the period's last day. */
  private lookUp(find: (market: Market, date: string) => number, reason: string): number {
    const { market, trace } = this.books;
    const filing = this.filing();
    return filing ? trace.known(find(market, filing.date), reason) : trace.lack(NO_PERIOD);
  }

  /** The stretch of equal length just before; its balances are this one's opening balances. */
  get prior(): Period {
    return new Period(this.books, this.slot - this.span, this.span, this.scale);
  }

  /** With a year's worth of flows, for comparing with prices, debts or annual benchmarks. */
  get year(): Period {
    const { perYear, trace } = this.books;
    const span = Math.max(this.span, perYear);
    if (this.span !== perYear) trace.inputs.add("year");
    return new Period(this.books, this.slot, span, perYear / span);
  }

  yearsBefore(years: number): Period {
    return new Period(this.books, this.slot - years * this.books.perYear, this.span, this.scale);
  }

  get days(): number {
    return (365 * this.span * this.scale) / this.books.perYear;
  }

  /** The mean of the opening and closing figure. */
  average(of: Line | Measure): number {
    return (measure(this, of) + measure(this.prior, of)) / 2;
  }

  growth(of: Line | Measure): number {
    return ratio(measure(this, of), measure(this.prior, of)) - 1;
  }

  change(of: Line | Measure): number {
    return measure(this, of) - measure(this.prior, of);
  }

  get basicShares(): number {
    return this.read("income", "weightedAverageShsOut");
  }

  private get shareLine(): string {
    return this.books.diluted ? "weightedAverageShsOutDil" : "weightedAverageShsOut";
  }

  /** The latest count, for values at a date. */
  get shares(): number {
    return this.read("income", this.shareLine);
  }

  /** The mean count, for flows per share. */
  get averageShares(): number {
    return this.total("income", this.shareLine) / this.span;
  }

  /** The last close of the period, in the listing's currency. */
  get quote(): number {
    this.books.trace.inputs.add("prices");
    return this.lookUp(
      (market, date) => valueOn(market.closes, dayNumber(date)),
      "there is no price at the period's end",
    );
  }

  get quotedDividends(): number {
    this.books.trace.inputs.add("dividends");
    return this.lookUp(
      (market, date) => yearOfDividends(market.company.dividends, date),
      "the dividend history is missing",
    );
  }

  private get conversion(): number {
    const { currency, trace } = this.books;
    trace.inputs.add("conversion");
    return this.lookUp((market, date) => market.conversion(currency, date, trace), NO_PERIOD);
  }

  /** In the statements' currency, as is `dividendsPerShare`. */
  get price(): number {
    return this.quote * this.conversion;
  }

  get dividendsPerShare(): number {
    return this.quotedDividends * this.conversion;
  }

  get adjustedQuote(): number {
    this.books.trace.inputs.add("adjustedPrices");
    return this.lookUp(
      (market, date) => valueOn(market.adjusted, dayNumber(date)),
      "there is no adjusted price at the period's end",
    );
  }

  get beta(): number {
    this.books.trace.inputs.add("beta");
    return this.lookUp((market, date) => market.beta(date), "too few prices to estimate beta; give params.beta");
  }

  get riskFreeRate(): number {
    this.books.trace.inputs.add("treasuryRates");
    const reason = "there is no treasury rate for that date; give params.risk_free_rate";
    return this.lookUp((market, date) => valueOn(market.yields, dayNumber(date)) / 100, reason);
  }

  /** Today's price and consensus. They belong to no past period, so only the latest row has them. */
  get forecast(): { price: number; eps: number; priorEps?: number } {
    const { market, trace, filings, currency } = this.books;
    trace.inputs.add("estimates").add("prices").add("conversion");
    const none = (reason: string) => ({ price: trace.lack(reason), eps: Number.NaN });
    if (this.slot !== filings.length - 1) return none("today's estimates apply to the latest period only");
    const { outlook } = market;
    if (!outlook) return none("there is no consensus estimate or latest price");
    const eps = trace.known(outlook.eps, "the consensus EPS is missing");
    return { price: outlook.close * market.conversion(currency, outlook.date, trace), eps, priorEps: outlook.priorEps };
  }
}

const measure = (period: Period, of: Line | Measure): number => (typeof of === "string" ? period[of] : of(period));
