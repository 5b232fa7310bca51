// A likely value for a field that the market knows nothing about, judged by its name, type and meaning.
import type { Field } from "../common/descriptor.js";
import { inWords } from "../common/words.js";
import { between } from "./market/chance.js";
import { round } from "./market/numbers.js";

/** The first pattern that fits the field's name gives its text. */
// biome-ignore format: a few patterns a line
const TEXTS: readonly (readonly [RegExp, string | null])[] = [
  [/^(is|has)[A-Z]/, "N"], [/Accepted$/, "Y"], [/^capitalGains/, "False"],
  [/currency|^cur_cd$/i, "USD"], [/^(countryCode|invCountry|domicile)$/, "US"], [/^countryName$/, "United States"],
  [/^image$|Additional$|^comment$|^gender$|Since$|Suffix$|^lei$|Figi/, null],
  [/BaseURL$|^site$|Site$/, "news.example"], [/url$|link|^source$|website/i, "https://demo.example/document"],
  [/publisher$/i, "Demo Wire"], [/^author$|FirstName$/, "Robin"], [/LastName$/, "Marlow"], [/Relationship$/, "Director"],
  [/address$|street$/i, "1 Example Way"], [/city$/i, "Sampleton"], [/^headQuarter$/, "Sampleton, DE"], [/zip|postal/i, "19900"],
  [/CountryDescription$|^jurisdictionOf|^citizenship/, "Delaware"], [/^state|State(OrCountry)?$|^jurisdiction|^district$/, "DE"],
  [/phone/i, "302-555-0100"], [/cik$/i, "0009900900"], [/FileNumber$/, "999-00001"], [/^taxId/, "00-0000001"],
  [/^(class|series)Id$/, "Z000000001"], [/^cftc/, "999"], [/^contractUnits$/, "(CONTRACTS OF 100 OUNCES)"],
  [/^timezone$/, "America/New_York"], [/^openingHour$/, "09:30 AM -05:00"], [/^closingHour$/, "04:00 PM -05:00"], [/^delay$/, "End of day"],
  [/^fiscalYearEnd$/, "12-31"], [/^founded$|^yearOf/, "1987"], [/^tradeMonth$/, "Dec"], [/^marketAndExchange/, "ZORIUM - DEMO EXCHANGE"],
  [/^titleOfClass$|^typeOfSecurity$/, "COM"], [/^sharesType$/, "SH"], [/^putCallShare$/, "Share"], [/Discretion$/, "SOLE"],
  [/^securit(y|yOffered)(Type|OtherDescription)$/, "Common Stock"], [/^assetClass$/, "Equity"], [/^className$/, "Investor Shares"],
  [/^units$/, "NS"], [/^payoffProfile$/, "Long"], [/^assetCat$/, "EC"], [/^issuerCat$/, "CORP"], [/Level$/, "1"],
  [/^directOrIndirect$/, "D"], [/^owner$/, "Self"], [/^typeOfReportingPerson$/, "IA"], [/^office$/, "Office of Manufacturing"],
  [/^legalStatus|^entity(Org)?Type$/, "Corporation"], [/^etfCompany$|^intermediaryCompany/, "Marlow Financial"],
  [/^formType$/, "D"], [/^formSignification$/, "Notice of an offering"], [/Exemptions/, "06b"], [/^industryGroup/, "Manufacturing"],
  [/^revenueRange$/, "$1,000,001 - $5,000,000"], [/^compensationAmount$/, "6% of the amount raised"], [/^financialInterest$/, "None"],
  [/AllocationType$/, "Pro-rata basis"], [/rating$|grade$/i, "B"], [/status$/i, "Active"],
];

/** The first pattern that fits the field's name and meaning gives its least and greatest value, and its decimals. */
const NUMBERS: readonly (readonly [RegExp, number, number, number])[] = [
  [/\bfraction\b/, 0.02, 0.3, 4],
  [/\b(percent|percentage|pct)\b/, 1, 25, 2],
  [/\b(rate|return|margin|yield|turnover|growth|weight)\b/, 0.05, 0.6, 4],
  [/\bper share\b|\beps\b/, 1, 9, 2],
  [/\b(ratio|multiple|beta|days to)\b/, 0.8, 3, 2],
  [/\b(score|rank|stars|period)\b/, 1, 5, 0],
  [/\b(price|target)\b/, 40, 220, 2],
  [/\bfiscal year$/, 150_000, 900_000, -2],
  [/\b(volume|shares)\b/, 200_000, 5_000_000, -2],
  [/\b(amount|value|revenue|income|cost|debt|cash|assets?|expenses?)\b/, 20e6, 900e6, -4],
  [/\bsize\b/, 100, 900, -2],
];

const COUNT = [/./, 5, 60, 0] as const;

function plausibleNumber(name: string, field: Field, date: string, seed: string): number {
  if (/^(fiscal|calendar)?year$/i.test(name)) return Number(date.slice(0, 4));
  if (/timestamp/i.test(name) || /epoch|unix/i.test(field.meaning ?? "")) return Date.parse(date.slice(0, 10));
  const ruleFor = (words = "") => NUMBERS.find(([pattern]) => pattern.test(words));
  const [, low, high, decimals] =
    ruleFor(field.meaning) ?? ruleFor(field.price ? "price" : inWords(name).toLowerCase()) ?? COUNT;
  return round(between(low, high, name, seed), decimals);
}

/** `date` is the row's own, and `subject` what it is about; with the name they fix the value. */
export function plausible(name: string, field: Field, subject: string, date: string): unknown {
  if (field.type === "boolean") return false;
  if (field.type === "number" || field.numericText) return plausibleNumber(name, field, date, subject + date);
  if (field.type !== "string") return null;
  if (field.format || /date|^realtime/i.test(name)) return date;
  const known = TEXTS.find(([pattern]) => pattern.test(name));
  return known ? known[1] : `Invented ${inWords(name).toLowerCase()}`;
}
