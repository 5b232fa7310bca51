// Commitment of Traders reports.
import { addDays } from "../../common/dates.js";
import type { Row } from "../../common/descriptor.js";
import { daysIn } from "../market/calendar.js";
import { whole } from "../market/chance.js";
import { round } from "../market/numbers.js";
import { type Ask, perListing, type Table } from "./table.js";

/** Contracts by kind of trader. Longs and shorts both add up to the open interest. */
function positionsOn(date: string): Record<string, number> {
  const open = whole(480_000, 520_000, "open", date);
  const part = (low: number, high: number, name: string) => whole((open * low) / 100, (open * high) / 100, name, date);
  const spread = part(8, 10, "spread");
  const sides = Object.entries({ Long: part(42, 52, "long"), Short: part(12, 18, "short") }).flatMap(
    ([side, speculators]) => {
      const small = part(5, 9, side);
      const holders = {
        Noncomm: speculators,
        Comm: open - small - spread - speculators,
        TotRept: open - small,
        Nonrept: small,
      };
      return Object.entries(holders).map(([who, contracts]) => [who + side, contracts]);
    },
  );
  return { OpenInterest: open, NoncommSpread: spread, ...Object.fromEntries(sides) };
}

/** A report's fields name a measure, a kind of trader and a side, as in `pctOfOiCommLongAll`. */
function measure(field: string, now: Record<string, number>, before: Record<string, number>): number | undefined {
  const name = field.replace("Positions", "").replace("Spead", "Spread").toLowerCase();
  const key = Object.keys(now).find((each) => name.includes(each.toLowerCase()));
  if (!key && !/^(traders|conc)/.test(field)) return undefined;
  // No contract belongs to another crop year.
  if (field.endsWith("Other")) return 0;
  const [contracts = 0, open = 1] = [now[key ?? "OpenInterest"], now.OpenInterest];
  if (field.startsWith("conc"))
    return round((field.includes("8") ? 38 : 24) * (field.includes("Net") ? 0.85 : 1) * (open / 500_000), 1);
  if (field.startsWith("traders")) return Math.round(contracts / 1500);
  if (field.startsWith("pct")) return round((100 * contracts) / open, 1);
  return field.startsWith("change") ? contracts - (before[key ?? ""] ?? 0) : contracts;
}

function sentiment({ NoncommLong: long = 0, NoncommShort: short = 0 }: Record<string, number>) {
  const longShare = round((100 * long) / (long + short));
  return { longShare, shortShare: round(100 - longShare), net: long - short };
}

function reports({ args, fields }: Ask): Row[] {
  const tuesdays = daysIn(args.from ?? "2020-01-01", args.to).filter((date) => new Date(date).getUTCDay() === 2);
  return tuesdays.map((date) => {
    const [now, before] = [positionsOn(date), positionsOn(addDays(date, -7))];
    const [is, was] = [sentiment(now), sentiment(before)];
    return {
      ...Object.fromEntries(fields.map((field) => [field, measure(field, now, before)])),
      ...{ date, sector: "METALS", marketSituation: "Bullish", previousMarketSituation: "Bullish" },
      ...{ currentLongMarketSituation: is.longShare, currentShortMarketSituation: is.shortShare, netPostion: is.net },
      ...{
        previousLongMarketSituation: was.longShare,
        previousShortMarketSituation: was.shortShare,
        previousNetPosition: was.net,
      },
      changeInNetPosition: round(100 * (is.net / was.net - 1)),
      marketSentiment: is.net > was.net ? "Increasing Bullish" : "Increasing Bearish",
    };
  });
}

export const futuresTable: Table = perListing(["openInterestAll", "marketSentiment"], (listing, ask) =>
  listing.kind === "commodity" ? reports(ask) : [],
);
