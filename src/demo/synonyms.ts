/** The demo's name for a thing, then the other names that FMP's fields and parameters give it. */
const SYNONYMS: Readonly<Record<string, string>> = {
  name: "companyName company registrantName securityName nameOfIssuer entityName seriesName addedSecurity",
  cik: "companyCik",
  cusip: "securityCusip",
  exchange: "exchangeShortName",
  sector: "marketSector",
  industry: "industryTitle subSector sicDescription sicGroup",
  employees: "fullTimeEmployees employeeCount",
  website: "issuerWebsite",
  ipoDate: "inceptionDate icoDate dateFirstAdded",
  isActivelyTrading: "isActive",
  date: "publishedDate transactionDate periodOfReport periodEnding dateReported updatedAt lastUpdated recommendationDate",
  filingDate: "acceptedDate acceptanceTime disclosureDate dateAdded effectivenessDate",
  formType: "form",
  period: "fiscalPeriod",
  price: "stockPrice priceWhenPosted nav quarterEndPrice",
  change: "changes",
  changePercentage: "changesPercentage",
  range: "fiftyTwoWeekRange",
  marketCap: "mktCap marketCapitalization assetsUnderManagement",
  averageVolume: "avgVolume volAvg",
  lastDividend: "lastDiv lastAnnualDividend dividend",
  sharesNumber: "shares balance",
  marketValue: "value valUsd",
  weight: "weightPercentage weightPercent pctVal",
  title: "newsTitle articleTitle",
  firmName: "gradingCompany analystCompany",
  priceTarget: "adjPriceTarget",
  netProfitMargin: "continuousOperationsProfitMargin bottomLineProfitMargin",
  taxBurden: "netIncomePerEBT",
  interestBurden: "ebtPerEbit",
  bookValuePerShare: "shareholdersEquityPerShare",
  priceToBookRatio: "priceToFairValue",
  evToEBITDA: "enterpriseValueMultiple",
};

const OWN_NAMES = new Map(
  Object.entries(SYNONYMS).flatMap(([own, others]) => others.split(" ").map((other) => [other, own])),
);

/** Twelve-month figures are the usual ones with a suffix. */
export function ownName(field: string): string {
  const plain = field.replace(/TTM$/, "");
  return OWN_NAMES.get(plain) ?? plain;
}
