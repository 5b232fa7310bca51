// Generated from openapi/ by `npm run regenerate`. Do not edit.

export interface ADX {
  date: string;
  open?: number | null;
  high?: number | null;
  low?: number | null;
  close?: number | null;
  volume?: number | null;
  adx?: number | null;
}

export interface AftermarketQuote {
  symbol: string;
  bidSize?: number | null;
  bidPrice?: number | null;
  askSize?: number | null;
  askPrice?: number | null;
  volume?: number | null;
  /** Note: Unix milliseconds. */
  timestamp?: number | null;
}

export interface AftermarketTrade {
  symbol: string;
  price?: number | null;
  tradeSize?: number | null;
  /** Note: Unix milliseconds. */
  timestamp?: number | null;
}

export interface AnalystEstimates {
  symbol: string;
  /** Note: TODO the end of the fiscal period forecast, not when the estimate was made. */
  date: string;
  revenueLow?: number | null;
  revenueHigh?: number | null;
  revenueAvg?: number | null;
  ebitdaLow?: number | null;
  ebitdaHigh?: number | null;
  ebitdaAvg?: number | null;
  ebitLow?: number | null;
  ebitHigh?: number | null;
  ebitAvg?: number | null;
  netIncomeLow?: number | null;
  netIncomeHigh?: number | null;
  netIncomeAvg?: number | null;
  sgaExpenseLow?: number | null;
  sgaExpenseHigh?: number | null;
  sgaExpenseAvg?: number | null;
  epsAvg?: number | null;
  epsHigh?: number | null;
  epsLow?: number | null;
  numAnalystsRevenue?: number | null;
  numAnalystsEps?: number | null;
}

export interface BalanceSheetStatement {
  date: string;
  symbol: string;
  reportedCurrency?: string | null;
  cik?: string | null;
  filingDate?: string | null;
  /** Note: New York time. */
  acceptedDate?: string | null;
  fiscalYear: string;
  period: string;
  cashAndCashEquivalents?: number | null;
  shortTermInvestments?: number | null;
  cashAndShortTermInvestments?: number | null;
  netReceivables?: number | null;
  accountsReceivables?: number | null;
  otherReceivables?: number | null;
  inventory?: number | null;
  prepaids?: number | null;
  otherCurrentAssets?: number | null;
  totalCurrentAssets?: number | null;
  propertyPlantEquipmentNet?: number | null;
  goodwill?: number | null;
  intangibleAssets?: number | null;
  goodwillAndIntangibleAssets?: number | null;
  longTermInvestments?: number | null;
  taxAssets?: number | null;
  otherNonCurrentAssets?: number | null;
  totalNonCurrentAssets?: number | null;
  otherAssets?: number | null;
  totalAssets?: number | null;
  totalPayables?: number | null;
  accountPayables?: number | null;
  otherPayables?: number | null;
  accruedExpenses?: number | null;
  shortTermDebt?: number | null;
  capitalLeaseObligationsCurrent?: number | null;
  taxPayables?: number | null;
  deferredRevenue?: number | null;
  otherCurrentLiabilities?: number | null;
  totalCurrentLiabilities?: number | null;
  longTermDebt?: number | null;
  capitalLeaseObligationsNonCurrent?: number | null;
  deferredRevenueNonCurrent?: number | null;
  deferredTaxLiabilitiesNonCurrent?: number | null;
  otherNonCurrentLiabilities?: number | null;
  totalNonCurrentLiabilities?: number | null;
  otherLiabilities?: number | null;
  capitalLeaseObligations?: number | null;
  totalLiabilities?: number | null;
  treasuryStock?: number | null;
  preferredStock?: number | null;
  commonStock?: number | null;
  retainedEarnings?: number | null;
  additionalPaidInCapital?: number | null;
  accumulatedOtherComprehensiveIncomeLoss?: number | null;
  otherTotalStockholdersEquity?: number | null;
  totalStockholdersEquity?: number | null;
  totalEquity?: number | null;
  minorityInterest?: number | null;
  totalLiabilitiesAndTotalEquity?: number | null;
  totalInvestments?: number | null;
  totalDebt?: number | null;
  netDebt?: number | null;
}

export interface BalanceSheetStatementAsReported {
  symbol: string;
  fiscalYear: number;
  period: string;
  reportedCurrency?: string | null;
  date: string;
  data?: Record<string, string | number | null> | null;
}

export interface BalanceSheetStatementGrowth {
  symbol: string;
  date: string;
  fiscalYear: string;
  period: string;
  reportedCurrency?: string | null;
  growthCashAndCashEquivalents?: number | null;
  growthShortTermInvestments?: number | null;
  growthCashAndShortTermInvestments?: number | null;
  growthNetReceivables?: number | null;
  growthInventory?: number | null;
  growthOtherCurrentAssets?: number | null;
  growthTotalCurrentAssets?: number | null;
  growthPropertyPlantEquipmentNet?: number | null;
  growthGoodwill?: number | null;
  growthIntangibleAssets?: number | null;
  growthGoodwillAndIntangibleAssets?: number | null;
  growthLongTermInvestments?: number | null;
  growthTaxAssets?: number | null;
  growthOtherNonCurrentAssets?: number | null;
  growthTotalNonCurrentAssets?: number | null;
  growthOtherAssets?: number | null;
  growthTotalAssets?: number | null;
  growthAccountPayables?: number | null;
  growthShortTermDebt?: number | null;
  growthTaxPayables?: number | null;
  growthDeferredRevenue?: number | null;
  growthOtherCurrentLiabilities?: number | null;
  growthTotalCurrentLiabilities?: number | null;
  growthLongTermDebt?: number | null;
  growthDeferredRevenueNonCurrent?: number | null;
  growthDeferredTaxLiabilitiesNonCurrent?: number | null;
  growthOtherNonCurrentLiabilities?: number | null;
  growthTotalNonCurrentLiabilities?: number | null;
  growthOtherLiabilities?: number | null;
  growthTotalLiabilities?: number | null;
  growthPreferredStock?: number | null;
  growthCommonStock?: number | null;
  growthRetainedEarnings?: number | null;
  growthAccumulatedOtherComprehensiveIncomeLoss?: number | null;
  growthOthertotalStockholdersEquity?: number | null;
  growthTotalStockholdersEquity?: number | null;
  growthMinorityInterest?: number | null;
  growthTotalEquity?: number | null;
  growthTotalLiabilitiesAndStockholdersEquity?: number | null;
  growthTotalInvestments?: number | null;
  growthTotalDebt?: number | null;
  growthNetDebt?: number | null;
  growthAccountsReceivables?: number | null;
  growthOtherReceivables?: number | null;
  growthPrepaids?: number | null;
  growthTotalPayables?: number | null;
  growthOtherPayables?: number | null;
  growthAccruedExpenses?: number | null;
  growthCapitalLeaseObligationsCurrent?: number | null;
  growthAdditionalPaidInCapital?: number | null;
  growthTreasuryStock?: number | null;
}

export interface BalanceSheetStatementTTM {
  date: string;
  symbol: string;
  reportedCurrency?: string | null;
  cik?: string | null;
  filingDate?: string | null;
  acceptedDate?: string | null;
  fiscalYear: string;
  period: string;
  cashAndCashEquivalents?: number | null;
  shortTermInvestments?: number | null;
  cashAndShortTermInvestments?: number | null;
  netReceivables?: number | null;
  accountsReceivables?: number | null;
  otherReceivables?: number | null;
  inventory?: number | null;
  prepaids?: number | null;
  otherCurrentAssets?: number | null;
  totalCurrentAssets?: number | null;
  propertyPlantEquipmentNet?: number | null;
  goodwill?: number | null;
  intangibleAssets?: number | null;
  goodwillAndIntangibleAssets?: number | null;
  longTermInvestments?: number | null;
  taxAssets?: number | null;
  otherNonCurrentAssets?: number | null;
  totalNonCurrentAssets?: number | null;
  otherAssets?: number | null;
  totalAssets?: number | null;
  totalPayables?: number | null;
  accountPayables?: number | null;
  otherPayables?: number | null;
  accruedExpenses?: number | null;
  shortTermDebt?: number | null;
  capitalLeaseObligationsCurrent?: number | null;
  taxPayables?: number | null;
  deferredRevenue?: number | null;
  otherCurrentLiabilities?: number | null;
  totalCurrentLiabilities?: number | null;
  longTermDebt?: number | null;
  deferredRevenueNonCurrent?: number | null;
  deferredTaxLiabilitiesNonCurrent?: number | null;
  otherNonCurrentLiabilities?: number | null;
  totalNonCurrentLiabilities?: number | null;
  otherLiabilities?: number | null;
  capitalLeaseObligations?: number | null;
  totalLiabilities?: number | null;
  treasuryStock?: number | null;
  preferredStock?: number | null;
  commonStock?: number | null;
  retainedEarnings?: number | null;
  additionalPaidInCapital?: number | null;
  accumulatedOtherComprehensiveIncomeLoss?: number | null;
  otherTotalStockholdersEquity?: number | null;
  totalStockholdersEquity?: number | null;
  totalEquity?: number | null;
  minorityInterest?: number | null;
  totalLiabilitiesAndTotalEquity?: number | null;
  totalInvestments?: number | null;
  totalDebt?: number | null;
  netDebt?: number | null;
}

export interface BalanceSheetStatementsBulk {
  date: string;
  symbol: string;
  reportedCurrency?: string | null;
  cik?: string | null;
  filingDate?: string | null;
  acceptedDate?: string | null;
  fiscalYear: string;
  period: string;
  cashAndCashEquivalents?: number | null;
  shortTermInvestments?: number | null;
  cashAndShortTermInvestments?: number | null;
  netReceivables?: number | null;
  accountsReceivables?: number | null;
  otherReceivables?: number | null;
  inventory?: number | null;
  prepaids?: number | null;
  otherCurrentAssets?: number | null;
  totalCurrentAssets?: number | null;
  propertyPlantEquipmentNet?: number | null;
  goodwill?: number | null;
  intangibleAssets?: number | null;
  goodwillAndIntangibleAssets?: number | null;
  longTermInvestments?: number | null;
  taxAssets?: number | null;
  otherNonCurrentAssets?: number | null;
  totalNonCurrentAssets?: number | null;
  otherAssets?: number | null;
  totalAssets?: number | null;
  totalPayables?: number | null;
  accountPayables?: number | null;
  otherPayables?: number | null;
  accruedExpenses?: number | null;
  shortTermDebt?: number | null;
  capitalLeaseObligationsCurrent?: number | null;
  taxPayables?: number | null;
  deferredRevenue?: number | null;
  otherCurrentLiabilities?: number | null;
  totalCurrentLiabilities?: number | null;
  longTermDebt?: number | null;
  capitalLeaseObligationsNonCurrent?: number | null;
  deferredRevenueNonCurrent?: number | null;
  deferredTaxLiabilitiesNonCurrent?: number | null;
  otherNonCurrentLiabilities?: number | null;
  totalNonCurrentLiabilities?: number | null;
  otherLiabilities?: number | null;
  capitalLeaseObligations?: number | null;
  totalLiabilities?: number | null;
  treasuryStock?: number | null;
  preferredStock?: number | null;
  commonStock?: number | null;
  retainedEarnings?: number | null;
  additionalPaidInCapital?: number | null;
  accumulatedOtherComprehensiveIncomeLoss?: number | null;
  otherTotalStockholdersEquity?: number | null;
  totalStockholdersEquity?: number | null;
  totalEquity?: number | null;
  minorityInterest?: number | null;
  totalLiabilitiesAndTotalEquity?: number | null;
  totalInvestments?: number | null;
  totalDebt?: number | null;
  netDebt?: number | null;
}

export interface BatchQuotesShort {
  symbol: string;
  price?: number | null;
  change?: number | null;
  volume?: number | null;
}

export interface BeneficialOwner {
  cik?: string | null;
  symbol: string;
  filingDate?: string | null;
  acceptedDate?: string | null;
  cusip?: string | null;
  nameOfReportingPerson?: string | null;
  citizenshipOrPlaceOfOrganization?: string | null;
  /** A number sent as text. */
  soleVotingPower?: string | null;
  /** A number sent as text. */
  sharedVotingPower?: string | null;
  /** Shares that the holder alone may sell. A number sent as text. */
  soleDispositivePower?: string | null;
  /** A number sent as text. */
  sharedDispositivePower?: string | null;
  /** Shares held. A number sent as text. */
  amountBeneficiallyOwned?: string | null;
  /** Stake in the share class. Note: percent. A number sent as text. */
  percentOfClass?: string | null;
  /** SEC codes, such as IA for an investment adviser. */
  typeOfReportingPerson?: string | null;
  url?: string | null;
}

export interface CashFlowStatement {
  date: string;
  symbol: string;
  reportedCurrency?: string | null;
  cik?: string | null;
  filingDate?: string | null;
  /** Note: New York time. */
  acceptedDate?: string | null;
  fiscalYear: string;
  period: string;
  netIncome?: number | null;
  depreciationAndAmortization?: number | null;
  deferredIncomeTax?: number | null;
  stockBasedCompensation?: number | null;
  changeInWorkingCapital?: number | null;
  accountsReceivables?: number | null;
  inventory?: number | null;
  accountsPayables?: number | null;
  otherWorkingCapital?: number | null;
  otherNonCashItems?: number | null;
  netCashProvidedByOperatingActivities?: number | null;
  investmentsInPropertyPlantAndEquipment?: number | null;
  acquisitionsNet?: number | null;
  purchasesOfInvestments?: number | null;
  salesMaturitiesOfInvestments?: number | null;
  otherInvestingActivities?: number | null;
  netCashProvidedByInvestingActivities?: number | null;
  netDebtIssuance?: number | null;
  longTermNetDebtIssuance?: number | null;
  shortTermNetDebtIssuance?: number | null;
  netStockIssuance?: number | null;
  netCommonStockIssuance?: number | null;
  commonStockIssuance?: number | null;
  commonStockRepurchased?: number | null;
  netPreferredStockIssuance?: number | null;
  netDividendsPaid?: number | null;
  commonDividendsPaid?: number | null;
  preferredDividendsPaid?: number | null;
  otherFinancingActivities?: number | null;
  netCashProvidedByFinancingActivities?: number | null;
  effectOfForexChangesOnCash?: number | null;
  netChangeInCash?: number | null;
  cashAtEndOfPeriod?: number | null;
  cashAtBeginningOfPeriod?: number | null;
  operatingCashFlow?: number | null;
  capitalExpenditure?: number | null;
  freeCashFlow?: number | null;
  incomeTaxesPaid?: number | null;
  interestPaid?: number | null;
}

export interface CashFlowStatementGrowth {
  symbol: string;
  date: string;
  fiscalYear: string;
  period: string;
  reportedCurrency?: string | null;
  growthNetIncome?: number | null;
  growthDepreciationAndAmortization?: number | null;
  growthDeferredIncomeTax?: number | null;
  growthStockBasedCompensation?: number | null;
  growthChangeInWorkingCapital?: number | null;
  growthAccountsReceivables?: number | null;
  growthInventory?: number | null;
  growthAccountsPayables?: number | null;
  growthOtherWorkingCapital?: number | null;
  growthOtherNonCashItems?: number | null;
  growthNetCashProvidedByOperatingActivites?: number | null;
  growthInvestmentsInPropertyPlantAndEquipment?: number | null;
  growthAcquisitionsNet?: number | null;
  growthPurchasesOfInvestments?: number | null;
  growthSalesMaturitiesOfInvestments?: number | null;
  growthOtherInvestingActivites?: number | null;
  growthNetCashUsedForInvestingActivites?: number | null;
  growthDebtRepayment?: number | null;
  growthCommonStockIssued?: number | null;
  growthCommonStockRepurchased?: number | null;
  growthDividendsPaid?: number | null;
  growthOtherFinancingActivites?: number | null;
  growthNetCashUsedProvidedByFinancingActivities?: number | null;
  growthEffectOfForexChangesOnCash?: number | null;
  growthNetChangeInCash?: number | null;
  growthCashAtEndOfPeriod?: number | null;
  growthCashAtBeginningOfPeriod?: number | null;
  growthOperatingCashFlow?: number | null;
  growthCapitalExpenditure?: number | null;
  growthFreeCashFlow?: number | null;
  growthNetDebtIssuance?: number | null;
  growthLongTermNetDebtIssuance?: number | null;
  growthShortTermNetDebtIssuance?: number | null;
  growthNetStockIssuance?: number | null;
  growthPreferredDividendsPaid?: number | null;
  growthIncomeTaxesPaid?: number | null;
  growthInterestPaid?: number | null;
}

export interface CashFlowStatementTTM {
  date: string;
  symbol: string;
  reportedCurrency?: string | null;
  cik?: string | null;
  filingDate?: string | null;
  acceptedDate?: string | null;
  fiscalYear: string;
  period: string;
  netIncome?: number | null;
  depreciationAndAmortization?: number | null;
  deferredIncomeTax?: number | null;
  stockBasedCompensation?: number | null;
  changeInWorkingCapital?: number | null;
  accountsReceivables?: number | null;
  inventory?: number | null;
  accountsPayables?: number | null;
  otherWorkingCapital?: number | null;
  otherNonCashItems?: number | null;
  netCashProvidedByOperatingActivities?: number | null;
  investmentsInPropertyPlantAndEquipment?: number | null;
  acquisitionsNet?: number | null;
  purchasesOfInvestments?: number | null;
  salesMaturitiesOfInvestments?: number | null;
  otherInvestingActivities?: number | null;
  netCashProvidedByInvestingActivities?: number | null;
  netDebtIssuance?: number | null;
  longTermNetDebtIssuance?: number | null;
  shortTermNetDebtIssuance?: number | null;
  netStockIssuance?: number | null;
  netCommonStockIssuance?: number | null;
  commonStockIssuance?: number | null;
  commonStockRepurchased?: number | null;
  netPreferredStockIssuance?: number | null;
  netDividendsPaid?: number | null;
  commonDividendsPaid?: number | null;
  preferredDividendsPaid?: number | null;
  otherFinancingActivities?: number | null;
  netCashProvidedByFinancingActivities?: number | null;
  effectOfForexChangesOnCash?: number | null;
  netChangeInCash?: number | null;
  cashAtEndOfPeriod?: number | null;
  cashAtBeginningOfPeriod?: number | null;
  operatingCashFlow?: number | null;
  capitalExpenditure?: number | null;
  freeCashFlow?: number | null;
  incomeTaxesPaid?: number | null;
  interestPaid?: number | null;
}

export interface CikMatch {
  symbol: string;
  companyName?: string | null;
  cik?: string | null;
  exchangeFullName?: string | null;
  exchange?: string | null;
  currency?: string | null;
}

export interface ClassifiedCompany {
  symbol: string;
  name?: string | null;
  cik?: string | null;
  /** Standard Industrial Classification code. */
  sicCode?: string | null;
  industryTitle?: string | null;
  /** Note: may be a list printed as text. */
  businessAddress?: string | null;
  phoneNumber?: string | null;
}

export interface Commodities {
  symbol: string;
  name?: string | null;
  exchange?: string | null;
  /** Note: TODO a month abbreviation such as "Dec". */
  tradeMonth?: string | null;
  /** Note: TODO USX means US cents. */
  currency?: string | null;
}

export interface CommodityQuotes {
  symbol: string;
  name?: string | null;
  price?: number | null;
  /** Note: percent. */
  changePercentage?: number | null;
  change?: number | null;
  volume?: number | null;
  dayLow?: number | null;
  dayHigh?: number | null;
  yearHigh?: number | null;
  yearLow?: number | null;
  marketCap?: number | null;
  priceAvg50?: number | null;
  priceAvg200?: number | null;
  exchange?: string | null;
  open?: number | null;
  previousClose?: number | null;
  /** Note: Unix seconds. */
  timestamp?: number | null;
}

export interface CompanyNote {
  cik?: string | null;
  /** Note: may be the note's own, not the issuer's. */
  symbol: string;
  /** Note: may hold HTML entities such as &amp;. */
  title?: string | null;
  exchange?: string | null;
}

export interface CompanyProfile {
  symbol: string;
  /** In the listing's currency. */
  price?: number | null;
  /** In the listing's currency. */
  marketCap?: number | null;
  /** Sensitivity to the market. */
  beta?: number | null;
  /** Note: a year's dividends per share, not one payment. */
  lastDividend?: number | null;
  /** 52-week low and high, as text. */
  range?: string | null;
  change?: number | null;
  /** Note: percent. */
  changePercentage?: number | null;
  volume?: number | null;
  averageVolume?: number | null;
  companyName?: string | null;
  currency?: string | null;
  cik?: string | null;
  isin?: string | null;
  cusip?: string | null;
  exchangeFullName?: string | null;
  exchange?: string | null;
  industry?: string | null;
  website?: string | null;
  description?: string | null;
  ceo?: string | null;
  sector?: string | null;
  country?: string | null;
  /** A number sent as text. */
  fullTimeEmployees?: string | null;
  phone?: string | null;
  address?: string | null;
  city?: string | null;
  state?: string | null;
  zip?: string | null;
  /** Link to the logo. */
  image?: string | null;
  ipoDate?: string | null;
  /** Whether the logo is a placeholder. */
  defaultImage?: boolean | null;
  isEtf?: boolean | null;
  isActivelyTrading?: boolean | null;
  /** Whether it is an American depositary receipt. */
  isAdr?: boolean | null;
  isFund?: boolean | null;
}

export interface CompanyProfilesBulk {
  symbol: string;
  price?: number | null;
  /** Note: TODO in the row's currency. */
  marketCap?: number | null;
  beta?: number | null;
  lastDividend?: number | null;
  range?: string | null;
  change?: number | null;
  changePercentage?: number | null;
  volume?: number | null;
  averageVolume?: number | null;
  companyName?: string | null;
  currency?: string | null;
  cik?: string | null;
  isin?: string | null;
  cusip?: string | null;
  exchangeFullName?: string | null;
  exchange?: string | null;
  industry?: string | null;
  website?: string | null;
  description?: string | null;
  ceo?: string | null;
  sector?: string | null;
  /** Note: TODO the issuer's country, not the exchange's. */
  country?: string | null;
  fullTimeEmployees?: string | null;
  phone?: string | null;
  address?: string | null;
  city?: string | null;
  state?: string | null;
  zip?: string | null;
  image?: string | null;
  ipoDate?: string | null;
  defaultImage?: boolean | null;
  isEtf?: boolean | null;
  isActivelyTrading?: boolean | null;
  isAdr?: boolean | null;
  isFund?: boolean | null;
}

export interface CompanySymbol {
  symbol: string;
  companyName?: string | null;
}

export interface CongressMember {
  senateID?: string | null;
  firstName?: string | null;
  lastName?: string | null;
  birthDate?: string | null;
  latestParty?: string | null;
  latestState?: string | null;
  latestPosition?: string | null;
  image?: string | null;
  active?: boolean | null;
  yearsActive?: number | null;
}

export interface CongressTerm {
  senateID?: string | null;
  congressNumber?: number | null;
  startDate?: string | null;
  endDate?: string | null;
  party?: string | null;
  position?: string | null;
  state?: string | null;
  yearsInTerm?: number | null;
}

export interface CongressTrade {
  /** Empty for assets without a ticker. */
  symbol: string;
  /** The member's Bioguide ID. Note: Bioguide ID, for either chamber. */
  senateID?: string | null;
  disclosureDate?: string | null;
  transactionDate?: string | null;
  firstName?: string | null;
  lastName?: string | null;
  /** The member's name. */
  office?: string | null;
  district?: string | null;
  /** Whose account: the member, spouse, child or joint. */
  owner?: string | null;
  assetDescription?: string | null;
  assetType?: string | null;
  /** Purchase, sale or exchange. */
  type?: string | null;
  /** Note: a range, not an exact sum. */
  amount?: string | null;
  comment?: string | null;
  link?: string | null;
}

export interface CongressTradeWithGains {
  /** Empty for assets without a ticker. */
  symbol: string;
  /** The member's Bioguide ID. Note: Bioguide ID, for either chamber. */
  senateID?: string | null;
  disclosureDate?: string | null;
  transactionDate?: string | null;
  firstName?: string | null;
  lastName?: string | null;
  /** The member's name. */
  office?: string | null;
  district?: string | null;
  /** Whose account: the member, spouse, child or joint. */
  owner?: string | null;
  assetDescription?: string | null;
  assetType?: string | null;
  /** Purchase, sale or exchange. */
  type?: string | null;
  /** Note: a range, not an exact sum. */
  amount?: string | null;
  comment?: string | null;
  link?: string | null;
  /** Note: text, not a boolean. */
  capitalGainsOver200USD?: string | null;
}

export interface CotAnalysis {
  symbol: string;
  /** Report day; the time is a placeholder. */
  date: string;
  name?: string | null;
  sector?: string | null;
  exchange?: string | null;
  /** Longs' share of speculators' positions. Note: percent. */
  currentLongMarketSituation?: number | null;
  /** Shorts' share of speculators' positions. Note: percent. */
  currentShortMarketSituation?: number | null;
  marketSituation?: string | null;
  /** Note: percent. */
  previousLongMarketSituation?: number | null;
  /** Note: percent. */
  previousShortMarketSituation?: number | null;
  previousMarketSituation?: string | null;
  /** Speculators' net position: long minus short contracts. */
  netPostion?: number | null;
  previousNetPosition?: number | null;
  /** Note: percent, not a number of contracts. */
  changeInNetPosition?: number | null;
  marketSentiment?: string | null;
  reversalTrend?: boolean | null;
}

export interface CotReport {
  symbol: string;
  /** Report day; the time is a placeholder. */
  date: string;
  name?: string | null;
  sector?: string | null;
  marketAndExchangeNames?: string | null;
  cftcContractMarketCode?: string | null;
  cftcMarketCode?: string | null;
  cftcRegionCode?: string | null;
  cftcCommodityCode?: string | null;
  /** Contracts open. All is every crop year, Old or Ol the old crop, Other the rest. */
  openInterestAll?: number | null;
  /** Long contracts of large speculators. */
  noncommPositionsLongAll?: number | null;
  noncommPositionsShortAll?: number | null;
  noncommPositionsSpreadAll?: number | null;
  /** Long contracts of commercial hedgers. */
  commPositionsLongAll?: number | null;
  commPositionsShortAll?: number | null;
  /** Long contracts of all reporting traders. */
  totReptPositionsLongAll?: number | null;
  totReptPositionsShortAll?: number | null;
  /** Long contracts of small traders. */
  nonreptPositionsLongAll?: number | null;
  nonreptPositionsShortAll?: number | null;
  openInterestOld?: number | null;
  noncommPositionsLongOld?: number | null;
  noncommPositionsShortOld?: number | null;
  noncommPositionsSpreadOld?: number | null;
  commPositionsLongOld?: number | null;
  commPositionsShortOld?: number | null;
  totReptPositionsLongOld?: number | null;
  totReptPositionsShortOld?: number | null;
  nonreptPositionsLongOld?: number | null;
  nonreptPositionsShortOld?: number | null;
  openInterestOther?: number | null;
  noncommPositionsLongOther?: number | null;
  noncommPositionsShortOther?: number | null;
  noncommPositionsSpreadOther?: number | null;
  commPositionsLongOther?: number | null;
  commPositionsShortOther?: number | null;
  totReptPositionsLongOther?: number | null;
  totReptPositionsShortOther?: number | null;
  nonreptPositionsLongOther?: number | null;
  nonreptPositionsShortOther?: number | null;
  changeInOpenInterestAll?: number | null;
  changeInNoncommLongAll?: number | null;
  changeInNoncommShortAll?: number | null;
  changeInNoncommSpeadAll?: number | null;
  changeInCommLongAll?: number | null;
  changeInCommShortAll?: number | null;
  changeInTotReptLongAll?: number | null;
  changeInTotReptShortAll?: number | null;
  changeInNonreptLongAll?: number | null;
  changeInNonreptShortAll?: number | null;
  /** Note: percent. */
  pctOfOpenInterestAll?: number | null;
  /** Note: percent. */
  pctOfOiNoncommLongAll?: number | null;
  /** Note: percent. */
  pctOfOiNoncommShortAll?: number | null;
  /** Note: percent. */
  pctOfOiNoncommSpreadAll?: number | null;
  /** Note: percent. */
  pctOfOiCommLongAll?: number | null;
  /** Note: percent. */
  pctOfOiCommShortAll?: number | null;
  /** Note: percent. */
  pctOfOiTotReptLongAll?: number | null;
  /** Note: percent. */
  pctOfOiTotReptShortAll?: number | null;
  /** Note: percent. */
  pctOfOiNonreptLongAll?: number | null;
  /** Note: percent. */
  pctOfOiNonreptShortAll?: number | null;
  /** Note: percent. */
  pctOfOpenInterestOl?: number | null;
  /** Note: percent. */
  pctOfOiNoncommLongOl?: number | null;
  /** Note: percent. */
  pctOfOiNoncommShortOl?: number | null;
  /** Note: percent. */
  pctOfOiNoncommSpreadOl?: number | null;
  /** Note: percent. */
  pctOfOiCommLongOl?: number | null;
  /** Note: percent. */
  pctOfOiCommShortOl?: number | null;
  /** Note: percent. */
  pctOfOiTotReptLongOl?: number | null;
  /** Note: percent. */
  pctOfOiTotReptShortOl?: number | null;
  /** Note: percent. */
  pctOfOiNonreptLongOl?: number | null;
  /** Note: percent. */
  pctOfOiNonreptShortOl?: number | null;
  /** Note: percent. */
  pctOfOpenInterestOther?: number | null;
  /** Note: percent. */
  pctOfOiNoncommLongOther?: number | null;
  /** Note: percent. */
  pctOfOiNoncommShortOther?: number | null;
  /** Note: percent. */
  pctOfOiNoncommSpreadOther?: number | null;
  /** Note: percent. */
  pctOfOiCommLongOther?: number | null;
  /** Note: percent. */
  pctOfOiCommShortOther?: number | null;
  /** Note: percent. */
  pctOfOiTotReptLongOther?: number | null;
  /** Note: percent. */
  pctOfOiTotReptShortOther?: number | null;
  /** Note: percent. */
  pctOfOiNonreptLongOther?: number | null;
  /** Note: percent. */
  pctOfOiNonreptShortOther?: number | null;
  tradersTotAll?: number | null;
  tradersNoncommLongAll?: number | null;
  tradersNoncommShortAll?: number | null;
  tradersNoncommSpreadAll?: number | null;
  tradersCommLongAll?: number | null;
  tradersCommShortAll?: number | null;
  tradersTotReptLongAll?: number | null;
  tradersTotReptShortAll?: number | null;
  tradersTotOl?: number | null;
  tradersNoncommLongOl?: number | null;
  tradersNoncommShortOl?: number | null;
  tradersNoncommSpeadOl?: number | null;
  tradersCommLongOl?: number | null;
  tradersCommShortOl?: number | null;
  tradersTotReptLongOl?: number | null;
  tradersTotReptShortOl?: number | null;
  tradersTotOther?: number | null;
  tradersNoncommLongOther?: number | null;
  tradersNoncommShortOther?: number | null;
  tradersNoncommSpreadOther?: number | null;
  tradersCommLongOther?: number | null;
  tradersCommShortOther?: number | null;
  tradersTotReptLongOther?: number | null;
  tradersTotReptShortOther?: number | null;
  /** Share of open interest held long by the four largest traders. Note: percent. */
  concGrossLe4TdrLongAll?: number | null;
  /** Note: percent. */
  concGrossLe4TdrShortAll?: number | null;
  /** Note: percent. */
  concGrossLe8TdrLongAll?: number | null;
  /** Note: percent. */
  concGrossLe8TdrShortAll?: number | null;
  /** Note: percent. */
  concNetLe4TdrLongAll?: number | null;
  /** Note: percent. */
  concNetLe4TdrShortAll?: number | null;
  /** Note: percent. */
  concNetLe8TdrLongAll?: number | null;
  /** Note: percent. */
  concNetLe8TdrShortAll?: number | null;
  /** Note: percent. */
  concGrossLe4TdrLongOl?: number | null;
  /** Note: percent. */
  concGrossLe4TdrShortOl?: number | null;
  /** Note: percent. */
  concGrossLe8TdrLongOl?: number | null;
  /** Note: percent. */
  concGrossLe8TdrShortOl?: number | null;
  /** Note: percent. */
  concNetLe4TdrLongOl?: number | null;
  /** Note: percent. */
  concNetLe4TdrShortOl?: number | null;
  /** Note: percent. */
  concNetLe8TdrLongOl?: number | null;
  /** Note: percent. */
  concNetLe8TdrShortOl?: number | null;
  /** Note: percent. */
  concGrossLe4TdrLongOther?: number | null;
  /** Note: percent. */
  concGrossLe4TdrShortOther?: number | null;
  /** Note: percent. */
  concGrossLe8TdrLongOther?: number | null;
  /** Note: percent. */
  concGrossLe8TdrShortOther?: number | null;
  /** Note: percent. */
  concNetLe4TdrLongOther?: number | null;
  /** Note: percent. */
  concNetLe4TdrShortOther?: number | null;
  /** Note: percent. */
  concNetLe8TdrLongOther?: number | null;
  /** Note: percent. */
  concNetLe8TdrShortOther?: number | null;
  contractUnits?: string | null;
}

export interface Country {
  /** Two-letter ISO code. */
  country: string;
}

export interface CountryWeight {
  country: string;
  /** Text that ends in a percent sign. Note: percent. A number sent as text. */
  weightPercentage?: string | null;
}

export interface CrowdfundingFiling {
  cik: string;
  companyName?: string | null;
  /** Note: MM-DD-YYYY; seemingly when founded, not when filed. */
  date?: string | null;
  /** Note: the time of day is a placeholder. */
  filingDate?: string | null;
  /** Note: New York time. */
  acceptedDate?: string | null;
  formType?: string | null;
  /** What the form type means. */
  formSignification?: string | null;
  nameOfIssuer?: string | null;
  legalStatusForm?: string | null;
  jurisdictionOrganization?: string | null;
  issuerStreet?: string | null;
  issuerCity?: string | null;
  issuerStateOrCountry?: string | null;
  issuerZipCode?: string | null;
  issuerWebsite?: string | null;
  /** The funding platform. */
  intermediaryCompanyName?: string | null;
  intermediaryCommissionCik?: string | null;
  intermediaryCommissionFileNumber?: string | null;
  /** The platform's fee, in prose. */
  compensationAmount?: string | null;
  /** The platform's stake, in prose. */
  financialInterest?: string | null;
  securityOfferedType?: string | null;
  securityOfferedOtherDescription?: string | null;
  numberOfSecurityOffered?: number | null;
  offeringPrice?: number | null;
  /** The target to raise. */
  offeringAmount?: number | null;
  /** Y or N. */
  overSubscriptionAccepted?: string | null;
  overSubscriptionAllocationType?: string | null;
  maximumOfferingAmount?: number | null;
  /** Note: MM-DD-YYYY. */
  offeringDeadlineDate?: string | null;
  currentNumberOfEmployees?: number | null;
  totalAssetMostRecentFiscalYear?: number | null;
  totalAssetPriorFiscalYear?: number | null;
  cashAndCashEquiValentMostRecentFiscalYear?: number | null;
  cashAndCashEquiValentPriorFiscalYear?: number | null;
  accountsReceivableMostRecentFiscalYear?: number | null;
  accountsReceivablePriorFiscalYear?: number | null;
  shortTermDebtMostRecentFiscalYear?: number | null;
  shortTermDebtPriorFiscalYear?: number | null;
  longTermDebtMostRecentFiscalYear?: number | null;
  longTermDebtPriorFiscalYear?: number | null;
  revenueMostRecentFiscalYear?: number | null;
  revenuePriorFiscalYear?: number | null;
  costGoodsSoldMostRecentFiscalYear?: number | null;
  costGoodsSoldPriorFiscalYear?: number | null;
  taxesPaidMostRecentFiscalYear?: number | null;
  taxesPaidPriorFiscalYear?: number | null;
  netIncomeMostRecentFiscalYear?: number | null;
  netIncomePriorFiscalYear?: number | null;
}

export interface CrowdfundingIssuer {
  cik: string;
  name?: string | null;
  /** Note: MM-DD-YYYY. */
  date?: string | null;
}

export interface CryptoNews {
  symbol?: string | null;
  /** Note: New York time. */
  publishedDate?: string | null;
  publisher?: string | null;
  title?: string | null;
  image?: string | null;
  site?: string | null;
  text?: string | null;
  url?: string | null;
}

export interface CryptocurrencyList {
  symbol: string;
  name?: string | null;
  exchange?: string | null;
  icoDate?: string | null;
  circulatingSupply?: number | null;
  totalSupply?: number | null;
}

export interface CusipMatch {
  symbol: string;
  companyName?: string | null;
  cusip?: string | null;
  /** Note: in each listing's own currency, which is not named. */
  marketCap?: number | null;
}

export interface CustomDCF {
  /** A number sent as text. */
  year?: string | null;
  symbol: string;
  revenue?: number | null;
  revenuePercentage?: number | null;
  ebitda?: number | null;
  ebitdaPercentage?: number | null;
  ebit?: number | null;
  ebitPercentage?: number | null;
  depreciation?: number | null;
  depreciationPercentage?: number | null;
  totalCash?: number | null;
  totalCashPercentage?: number | null;
  receivables?: number | null;
  receivablesPercentage?: number | null;
  inventories?: number | null;
  inventoriesPercentage?: number | null;
  payable?: number | null;
  payablePercentage?: number | null;
  capitalExpenditure?: number | null;
  capitalExpenditurePercentage?: number | null;
  price?: number | null;
  beta?: number | null;
  dilutedSharesOutstanding?: number | null;
  costofDebt?: number | null;
  /** Note: percent. */
  taxRate?: number | null;
  afterTaxCostOfDebt?: number | null;
  riskFreeRate?: number | null;
  marketRiskPremium?: number | null;
  costOfEquity?: number | null;
  totalDebt?: number | null;
  totalEquity?: number | null;
  totalCapital?: number | null;
  debtWeighting?: number | null;
  equityWeighting?: number | null;
  /** Note: percent. */
  wacc?: number | null;
  /** Note: TODO not a rate: values of 13 to 24 million for AAPL. */
  taxRateCash?: number | null;
  ebiat?: number | null;
  ufcf?: number | null;
  sumPvUfcf?: number | null;
  /** Note: percent. */
  longTermGrowthRate?: number | null;
  terminalValue?: number | null;
  presentTerminalValue?: number | null;
  enterpriseValue?: number | null;
  netDebt?: number | null;
  equityValue?: number | null;
  equityValuePerShare?: number | null;
  freeCashFlowT1?: number | null;
}

export interface CustomLeveredDCF {
  /** A number sent as text. */
  year?: string | null;
  symbol: string;
  revenue?: number | null;
  revenuePercentage?: number | null;
  capitalExpenditure?: number | null;
  capitalExpenditurePercentage?: number | null;
  price?: number | null;
  beta?: number | null;
  dilutedSharesOutstanding?: number | null;
  costofDebt?: number | null;
  /** Note: percent. */
  taxRate?: number | null;
  afterTaxCostOfDebt?: number | null;
  riskFreeRate?: number | null;
  marketRiskPremium?: number | null;
  costOfEquity?: number | null;
  totalDebt?: number | null;
  totalEquity?: number | null;
  totalCapital?: number | null;
  debtWeighting?: number | null;
  equityWeighting?: number | null;
  /** Note: percent. */
  wacc?: number | null;
  operatingCashFlow?: number | null;
  pvLfcf?: number | null;
  sumPvLfcf?: number | null;
  /** Note: percent. */
  longTermGrowthRate?: number | null;
  freeCashFlow?: number | null;
  terminalValue?: number | null;
  presentTerminalValue?: number | null;
  enterpriseValue?: number | null;
  netDebt?: number | null;
  equityValue?: number | null;
  equityValuePerShare?: number | null;
  freeCashFlowT1?: number | null;
  operatingCashFlowPercentage?: number | null;
}

export interface DCFValuation {
  symbol: string;
  date: string;
  dcf?: number | null;
  /** Note: TODO a stored daily price, not the live one. */
  "Stock Price"?: number | null;
}

export interface DCFValuationsBulk {
  symbol: string;
  date: string;
  dcf?: number | null;
  "Stock Price"?: number | null;
}

export interface DEMA {
  date: string;
  open?: number | null;
  high?: number | null;
  low?: number | null;
  close?: number | null;
  volume?: number | null;
  dema?: number | null;
}

export interface DelistedCompany {
  symbol: string;
  companyName?: string | null;
  exchange?: string | null;
  ipoDate?: string | null;
  delistedDate?: string | null;
}

export interface DisclosedItem {
  senateID?: string | null;
  formType?: string | null;
  year?: number | null;
  filingDate?: string | null;
  /** The part of the report that lists it. */
  section?: string | null;
  category?: string | null;
  name?: string | null;
  assetType?: string | null;
  incomeType?: string | null;
  owner?: string | null;
  comment?: string | null;
  debtDetails?: { dateIncurred?: string | null; source?: string | null; points?: string | number | null; rate?: string | number | null } | null;
  valueRange?: { min?: number | null; max?: number | null } | null;
  /** Note: midpoint of valueRange, not a reported figure. */
  value?: number | null;
  incomeRange?: string | { min?: number | null; max?: number | null } | null;
  income?: number | null;
  link?: string | null;
}

export interface DividendAdjustedChart {
  symbol: string;
  date: string;
  adjOpen?: number | null;
  adjHigh?: number | null;
  adjLow?: number | null;
  adjClose?: number | null;
  volume?: number | null;
}

export interface Dividends {
  symbol: string;
  /** Note: TODO the ex-dividend date. */
  date: string;
  recordDate?: string | null;
  paymentDate?: string | null;
  declarationDate?: string | null;
  adjDividend?: number | null;
  /** Note: TODO in the issuer's currency; adjDividend is the split-adjusted amount. */
  dividend?: number | null;
  /** Note: percent. */
  yield?: number | null;
  frequency?: string | null;
}

export interface DividendsCalendar {
  symbol: string;
  /** Note: TODO the ex-dividend date. */
  date: string;
  recordDate?: string | null;
  paymentDate?: string | null;
  declarationDate?: string | null;
  adjDividend?: number | null;
  /** Note: TODO in the issuer's currency; adjDividend is the split-adjusted amount. */
  dividend?: number | null;
  /** Note: percent. */
  yield?: number | null;
  frequency?: string | null;
}

export interface DowJonesConstituents {
  symbol: string;
  name?: string | null;
  sector?: string | null;
  subSector?: string | null;
  headQuarter?: string | null;
  dateFirstAdded?: string | null;
  cik?: string | null;
  founded?: string | null;
}

export interface EMA {
  date: string;
  open?: number | null;
  high?: number | null;
  low?: number | null;
  close?: number | null;
  volume?: number | null;
  ema?: number | null;
}

export interface EODDataBulk {
  symbol: string;
  date: string;
  open?: number | null;
  low?: number | null;
  high?: number | null;
  close?: number | null;
  adjClose?: number | null;
  volume?: number | null;
}

export interface ETFHoldersBulk {
  /** Note: TODO the fund; the holding is in asset. `" -- "` can mean no data. */
  symbol: string;
  name?: string | null;
  sharesNumber?: number | null;
  asset?: string | null;
  /** Note: percent. */
  weightPercentage?: number | null;
  cusip?: string | null;
  isin?: string | null;
  marketValue?: number | null;
  lastUpdated?: string | null;
}

export interface EarningsReports {
  symbol: string;
  date: string;
  epsActual?: number | null;
  epsEstimated?: number | null;
  revenueActual?: number | null;
  revenueEstimated?: number | null;
  lastUpdated?: string | null;
  time?: string | null;
  periodEnding?: string | null;
  fiscalPeriod?: string | null;
  fiscalYear?: number | null;
  confirmed?: boolean | null;
}

export interface EarningsSurprisesBulk {
  symbol: string;
  date: string;
  epsActual?: number | null;
  epsEstimated?: number | null;
  lastUpdated?: string | null;
}

export interface EconomicCalendar {
  /** Note: UTC. */
  date: string;
  /** Note: TODO not ISO 3166: UK and EU occur. */
  country?: string | null;
  event?: string | null;
  currency?: string | null;
  previous?: number | null;
  estimate?: number | null;
  /** Note: TODO already scaled by unit (K, M, B). */
  actual?: number | null;
  /** Note: TODO actual minus previous, not the surprise against estimate. */
  change?: number | null;
  impact?: string | null;
  /** Note: percent. `0` can mean no data. */
  changePercentage?: number | null;
  unit?: string | null;
}

export interface EconomicIndicators {
  name?: string | null;
  /** Note: TODO the first day of the month or quarter measured. */
  date: string;
  /** Note: TODO no unit given: GDP is billions of dollars, federalFunds percent, CPI an index. */
  value?: number | null;
}

export interface EmployeeCount {
  symbol: string;
  cik?: string | null;
  /** Note: New York time. */
  acceptanceTime?: string | null;
  /** End of the fiscal year reported. */
  periodOfReport?: string | null;
  companyName?: string | null;
  formType?: string | null;
  filingDate?: string | null;
  employeeCount?: number | null;
  /** Link to the filing. */
  source?: string | null;
}

export interface EnterpriseValues {
  symbol: string;
  date: string;
  stockPrice?: number | null;
  numberOfShares?: number | null;
  marketCapitalization?: number | null;
  minusCashAndCashEquivalents?: number | null;
  addTotalDebt?: number | null;
  enterpriseValue?: number | null;
}

export interface EsgBenchmark {
  fiscalYear: number;
  period?: string | null;
  /** An industry name in capitals. */
  sector?: string | null;
  /** Note: 0 to 100. */
  environmentalScore?: number | null;
  /** Note: 0 to 100. */
  socialScore?: number | null;
  /** Note: 0 to 100. */
  governanceScore?: number | null;
  /** Note: 0 to 100. */
  ESGScore?: number | null;
}

export interface EsgRating {
  symbol: string;
  cik?: string | null;
  companyName?: string | null;
  /** Note: not the names that filters take. */
  industry?: string | null;
  fiscalYear: number;
  ESGRiskRating?: string | null;
  /** Place and field size, in words. */
  industryRank?: string | null;
}

export interface EsgScore {
  /** End of the period reported. */
  date: string;
  acceptedDate?: string | null;
  symbol: string;
  cik?: string | null;
  companyName?: string | null;
  formType?: string | null;
  /** Note: 0 to 100. */
  environmentalScore?: number | null;
  /** Note: 0 to 100. */
  socialScore?: number | null;
  /** Note: 0 to 100. */
  governanceScore?: number | null;
  /** Note: 0 to 100. */
  ESGScore?: number | null;
  url?: string | null;
}

export interface Exchange {
  /** The short code that filters take. */
  exchange: string;
  name?: string | null;
  countryName?: string | null;
  countryCode?: string | null;
  /** Ends the tickers listed there; N/A in the US. `"N/A"` can mean no data. */
  symbolSuffix?: string | null;
  /** How late quotes are, in words. */
  delay?: string | null;
}

export interface ExchangeListing {
  symbol: string;
  /** In the listing's currency. */
  price?: number | null;
  beta?: number | null;
  /** Average volume. Note: differs from the profile's averageVolume. */
  volAvg?: number | null;
  /** Market cap. Note: in the row's currency. */
  mktCap?: number | null;
  /** Dividends per share over a year. */
  lastDiv?: number | null;
  /** 52-week low and high, as text. */
  range?: string | null;
  /** The day's price change. */
  changes?: number | null;
  companyName?: string | null;
  currency?: string | null;
  /** Usually only on the primary US listing. */
  cik?: string | null;
  isin?: string | null;
  cusip?: string | null;
  /** Note: long name; the code is exchangeShortName. */
  exchange?: string | null;
  exchangeShortName?: string | null;
  industry?: string | null;
  website?: string | null;
  description?: string | null;
  ceo?: string | null;
  sector?: string | null;
  country?: string | null;
  /** A number sent as text. */
  fullTimeEmployees?: string | null;
  phone?: string | null;
  address?: string | null;
  city?: string | null;
  state?: string | null;
  zip?: string | null;
  /** Note: need not equal price minus dcf. */
  dcfDiff?: number | null;
  /** Discounted cash flow value per share. */
  dcf?: number | null;
  image?: string | null;
  ipoDate?: string | null;
  defaultImage?: boolean | null;
  isEtf?: boolean | null;
  isActivelyTrading?: boolean | null;
  isAdr?: boolean | null;
  isFund?: boolean | null;
}

export interface Executive {
  title?: string | null;
  name?: string | null;
  /** Note: in currencyPay, not always USD. */
  pay?: number | null;
  currencyPay?: string | null;
  gender?: string | null;
  yearBorn?: number | null;
  /** Never seen filled. */
  titleSince?: string | null;
  /** Note: always true, so it tells nothing. */
  active?: boolean | null;
}

export interface ExecutivePay {
  cik?: string | null;
  symbol: string;
  companyName?: string | null;
  filingDate?: string | null;
  acceptedDate?: string | null;
  nameAndPosition?: string | null;
  year?: number | null;
  salary?: number | null;
  bonus?: number | null;
  stockAward?: number | null;
  optionAward?: number | null;
  incentivePlanCompensation?: number | null;
  allOtherCompensation?: number | null;
  /** Total pay for the year. */
  total?: number | null;
  link?: string | null;
}

export interface FMPArticles {
  title?: string | null;
  /** Note: UTC. */
  date: string;
  /** Note: TODO HTML, about 3,000 characters. */
  content?: string | null;
  /** Note: TODO one ticker with an exchange prefix (NASDAQ:CSIQ), which symbols filters reject. */
  tickers?: string | null;
  image?: string | null;
  link?: string | null;
  author?: string | null;
  site?: string | null;
}

export interface Filing {
  symbol: string;
  cik?: string | null;
  /** Note: placeholder time; evening filings carry the next business day. */
  filingDate?: string | null;
  /** When the SEC accepted it; date ranges test this. Note: New York time. */
  acceptedDate?: string | null;
  formType?: string | null;
  /** Link to the filing's index. */
  link?: string | null;
  /** Link to the main document. */
  finalLink?: string | null;
}

export interface FinancialRatiosTTM {
  symbol: string;
  grossProfitMarginTTM?: number | null;
  ebitMarginTTM?: number | null;
  ebitdaMarginTTM?: number | null;
  operatingProfitMarginTTM?: number | null;
  pretaxProfitMarginTTM?: number | null;
  continuousOperationsProfitMarginTTM?: number | null;
  netProfitMarginTTM?: number | null;
  bottomLineProfitMarginTTM?: number | null;
  receivablesTurnoverTTM?: number | null;
  payablesTurnoverTTM?: number | null;
  inventoryTurnoverTTM?: number | null;
  fixedAssetTurnoverTTM?: number | null;
  assetTurnoverTTM?: number | null;
  currentRatioTTM?: number | null;
  quickRatioTTM?: number | null;
  solvencyRatioTTM?: number | null;
  cashRatioTTM?: number | null;
  priceToEarningsRatioTTM?: number | null;
  priceToEarningsGrowthRatioTTM?: number | null;
  forwardPriceToEarningsGrowthRatioTTM?: number | null;
  priceToEarningsDilutedRatioTTM?: number | null;
  priceToEarningsDilutedGrowthRatioTTM?: number | null;
  priceToBookRatioTTM?: number | null;
  priceToSalesRatioTTM?: number | null;
  priceToFreeCashFlowRatioTTM?: number | null;
  priceToOperatingCashFlowRatioTTM?: number | null;
  debtToAssetsRatioTTM?: number | null;
  debtToEquityRatioTTM?: number | null;
  debtToCapitalRatioTTM?: number | null;
  longTermDebtToCapitalRatioTTM?: number | null;
  financialLeverageRatioTTM?: number | null;
  workingCapitalTurnoverRatioTTM?: number | null;
  operatingCashFlowRatioTTM?: number | null;
  operatingCashFlowSalesRatioTTM?: number | null;
  freeCashFlowOperatingCashFlowRatioTTM?: number | null;
  debtServiceCoverageRatioTTM?: number | null;
  interestCoverageRatioTTM?: number | null;
  shortTermOperatingCashFlowCoverageRatioTTM?: number | null;
  operatingCashFlowCoverageRatioTTM?: number | null;
  capitalExpenditureCoverageRatioTTM?: number | null;
  dividendPaidAndCapexCoverageRatioTTM?: number | null;
  dividendPayoutRatioTTM?: number | null;
  dividendYieldTTM?: number | null;
  enterpriseValueTTM?: number | null;
  revenuePerShareTTM?: number | null;
  netIncomePerShareTTM?: number | null;
  interestDebtPerShareTTM?: number | null;
  cashPerShareTTM?: number | null;
  bookValuePerShareTTM?: number | null;
  tangibleBookValuePerShareTTM?: number | null;
  shareholdersEquityPerShareTTM?: number | null;
  operatingCashFlowPerShareTTM?: number | null;
  capexPerShareTTM?: number | null;
  freeCashFlowPerShareTTM?: number | null;
  netIncomePerEBTTTM?: number | null;
  ebtPerEbitTTM?: number | null;
  priceToFairValueTTM?: number | null;
  debtToMarketCapTTM?: number | null;
  effectiveTaxRateTTM?: number | null;
  enterpriseValueMultipleTTM?: number | null;
  dividendPerShareTTM?: number | null;
}

export interface FinancialReportJSON {
  [name: string]: unknown;
  symbol: string;
  period: string;
  /** A number sent as text. */
  year?: string | null;
}

export interface FinancialReportsDates {
  symbol: string;
  fiscalYear: number;
  period: string;
  /** Note: TODO a URL ending in the placeholder apikey=YOUR_API_KEY; it does not work as given. */
  linkJson?: string | null;
  /** Note: TODO a URL ending in the placeholder apikey=YOUR_API_KEY; it does not work as given. */
  linkXlsx?: string | null;
}

export interface FinancialScores {
  symbol: string;
  reportedCurrency?: string | null;
  altmanZScore?: number | null;
  piotroskiScore?: number | null;
  workingCapital?: number | null;
  totalAssets?: number | null;
  retainedEarnings?: number | null;
  ebit?: number | null;
  marketCap?: number | null;
  totalLiabilities?: number | null;
  revenue?: number | null;
}

export interface FinancialStatementGrowth {
  symbol: string;
  date: string;
  fiscalYear: string;
  period: string;
  reportedCurrency?: string | null;
  revenueGrowth?: number | null;
  grossProfitGrowth?: number | null;
  ebitgrowth?: number | null;
  operatingIncomeGrowth?: number | null;
  netIncomeGrowth?: number | null;
  epsgrowth?: number | null;
  epsdilutedGrowth?: number | null;
  weightedAverageSharesGrowth?: number | null;
  weightedAverageSharesDilutedGrowth?: number | null;
  dividendsPerShareGrowth?: number | null;
  operatingCashFlowGrowth?: number | null;
  receivablesGrowth?: number | null;
  inventoryGrowth?: number | null;
  assetGrowth?: number | null;
  bookValueperShareGrowth?: number | null;
  debtGrowth?: number | null;
  rdexpenseGrowth?: number | null;
  sgaexpensesGrowth?: number | null;
  freeCashFlowGrowth?: number | null;
  tenYRevenueGrowthPerShare?: number | null;
  fiveYRevenueGrowthPerShare?: number | null;
  threeYRevenueGrowthPerShare?: number | null;
  tenYOperatingCFGrowthPerShare?: number | null;
  fiveYOperatingCFGrowthPerShare?: number | null;
  threeYOperatingCFGrowthPerShare?: number | null;
  tenYNetIncomeGrowthPerShare?: number | null;
  fiveYNetIncomeGrowthPerShare?: number | null;
  threeYNetIncomeGrowthPerShare?: number | null;
  tenYShareholdersEquityGrowthPerShare?: number | null;
  fiveYShareholdersEquityGrowthPerShare?: number | null;
  threeYShareholdersEquityGrowthPerShare?: number | null;
  tenYDividendperShareGrowthPerShare?: number | null;
  fiveYDividendperShareGrowthPerShare?: number | null;
  threeYDividendperShareGrowthPerShare?: number | null;
  ebitdaGrowth?: number | null;
  growthCapitalExpenditure?: number | null;
  tenYBottomLineNetIncomeGrowthPerShare?: number | null;
  fiveYBottomLineNetIncomeGrowthPerShare?: number | null;
  threeYBottomLineNetIncomeGrowthPerShare?: number | null;
}

export interface FlaggedFiling {
  symbol: string;
  cik?: string | null;
  /** Note: placeholder time; evening filings carry the next business day. */
  filingDate?: string | null;
  /** When the SEC accepted it; date ranges test this. Note: New York time. */
  acceptedDate?: string | null;
  formType?: string | null;
  /** Link to the filing's index. */
  link?: string | null;
  /** Link to the main document. */
  finalLink?: string | null;
  /** Whether it contains financial data. */
  hasFinancials?: boolean | null;
}

export interface ForexList {
  symbol: string;
  fromCurrency?: string | null;
  toCurrency?: string | null;
  fromName?: string | null;
  toName?: string | null;
}

export interface Form13FFiling {
  cik?: string | null;
  name?: string | null;
  /** End of the quarter reported. */
  date: string;
  /** Note: the time of day is a placeholder. */
  filingDate?: string | null;
  acceptedDate?: string | null;
  formType?: string | null;
  link?: string | null;
  finalLink?: string | null;
}

export interface Form13FPosition {
  /** End of the quarter reported. */
  date: string;
  filingDate?: string | null;
  acceptedDate?: string | null;
  cik?: string | null;
  securityCusip?: string | null;
  /** Null for about a third of positions. */
  symbol?: string | null;
  nameOfIssuer?: string | null;
  shares?: number | null;
  titleOfClass?: string | null;
  /** SH for shares, PRN for a principal amount. */
  sharesType?: string | null;
  /** Meant to mark options, but only ever seen empty. */
  putCallShare?: string | null;
  /** Market value at the end of the quarter. */
  value?: number | null;
  link?: string | null;
  /** Link to the table of holdings. */
  finalLink?: string | null;
}

export interface Form13FQuarter {
  /** End of the quarter reported. */
  date: string;
  year?: number | null;
  quarter?: number | null;
}

export interface FredObservation {
  /** First day of the vintage shown. */
  realtime_start?: string | null;
  /** Last day of the vintage shown. */
  realtime_end?: string | null;
  /** Note: a month or quarter is dated on its first day. */
  date: string;
  value?: number | null;
}

export interface FredReleaseDate {
  release_id: number;
  release_name?: string | null;
  date: string;
}

export interface FredSeries {
  id: string;
  /** First day of the vintage shown. */
  realtime_start?: string | null;
  /** Last day of the vintage shown. */
  realtime_end?: string | null;
  title?: string | null;
  /** Date of the first value. */
  observation_start?: string | null;
  /** Date of the last value; an old one means that the series has stopped. */
  observation_end?: string | null;
  frequency?: string | null;
  frequency_short?: string | null;
  units?: string | null;
  units_short?: string | null;
  seasonal_adjustment?: string | null;
  seasonal_adjustment_short?: string | null;
  /** A local time followed by its offset from UTC in hours. */
  last_updated?: string | null;
  popularity?: number | null;
  /** The source's definition and terms of use. */
  notes?: string | null;
}

export interface FredSeriesMatch {
  id: string;
  /** First day of the vintage shown. */
  realtime_start?: string | null;
  /** Last day of the vintage shown. */
  realtime_end?: string | null;
  title?: string | null;
  /** Date of the first value. */
  observation_start?: string | null;
  /** Date of the last value; an old one means that the series has stopped. */
  observation_end?: string | null;
  frequency?: string | null;
  frequency_short?: string | null;
  units?: string | null;
  units_short?: string | null;
  seasonal_adjustment?: string | null;
  seasonal_adjustment_short?: string | null;
  /** A local time followed by its offset from UTC in hours. */
  last_updated?: string | null;
  popularity?: number | null;
  /** The source's definition and terms of use. */
  notes?: string | null;
  group_popularity?: number | null;
}

export interface FullChart {
  symbol: string;
  date: string;
  open?: number | null;
  high?: number | null;
  low?: number | null;
  close?: number | null;
  volume?: number | null;
  /** Note: TODO close minus the same day's open, not the move from the prior close. */
  change?: number | null;
  /** Note: percent, TODO also measured from the open. */
  changePercent?: number | null;
  /** Note: TODO the plain mean of open, high, low and close; no volume weighting (one bar checked). */
  vwap?: number | null;
}

export interface FundExposure {
  /** Note: the ETF that holds the asset. */
  symbol: string;
  /** The stock asked about. */
  asset?: string | null;
  sharesNumber?: number | null;
  /** Note: percent, some values are far outside 0 to 100. */
  weightPercentage?: number | null;
  marketValue?: number | null;
}

export interface FundHolder {
  cik?: string | null;
  holder?: string | null;
  /** Note: may be another of the issuer's securities, even a bond. `"N/A"` can mean no data. */
  securityCusip?: string | null;
  shares?: number | null;
  /** Note: each holder's last filing; some are years old. */
  dateReported?: string | null;
  /** Change in shares held. */
  change?: number | null;
  /** Note: can exceed 100; scale unverified. */
  weightPercent?: number | null;
}

export interface FundHolding {
  /** Note: the fund; the holding is asset. */
  symbol: string;
  /** The holding's ticker; often empty for bonds and cash. */
  asset?: string | null;
  name?: string | null;
  isin?: string | null;
  securityCusip?: string | null;
  sharesNumber?: number | null;
  /** Note: percent. */
  weightPercentage?: number | null;
  marketValue?: number | null;
  /** Note: UTC, FMP's refresh, not the portfolio's date. */
  updatedAt?: string | null;
}

export interface FundInfo {
  symbol: string;
  name?: string | null;
  description?: string | null;
  isin?: string | null;
  assetClass?: string | null;
  securityCusip?: string | null;
  domicile?: string | null;
  website?: string | null;
  /** The issuer. */
  etfCompany?: string | null;
  /** Yearly fee. Note: percent. */
  expenseRatio?: number | null;
  assetsUnderManagement?: number | null;
  avgVolume?: number | null;
  inceptionDate?: string | null;
  /** Net asset value per share, in navCurrency. */
  nav?: number | null;
  navCurrency?: string | null;
  /** Note: unreliable; count the holdings instead. */
  holdingsCount?: number | null;
  isActivelyTrading?: boolean | null;
  /** Note: UTC. */
  updatedAt?: string | null;
  sectorsList?: Array<{ /** Note: a sector, despite its name. */ industry?: string | null; /** Note: percent. */ exposure?: number | null }> | null;
}

export interface FundPosition {
  /** Note: the fund's, not the holding's. */
  cik?: string | null;
  /** End of the period reported. */
  date: string;
  /** Note: New York time. */
  acceptedDate?: string | null;
  /** The holding's ticker. */
  symbol?: string | null;
  /** `"N/A"` can mean no data. */
  name?: string | null;
  /** Legal entity identifier. `"N/A"` can mean no data. */
  lei?: string | null;
  title?: string | null;
  /** `"N/A"` can mean no data. */
  cusip?: string | null;
  isin?: string | null;
  /** Quantity held, counted in units. */
  balance?: number | null;
  /** NS for shares, PA for principal, NC for contracts. */
  units?: string | null;
  /** Currency of the holding. Note: futures show USDUSD. */
  cur_cd?: string | null;
  /** Value in US dollars. */
  valUsd?: number | null;
  /** Share of net assets. Note: percent. */
  pctVal?: number | null;
  /** Long or short. `"N/A"` can mean no data. */
  payoffProfile?: string | null;
  /** Asset category code. */
  assetCat?: string | null;
  /** Issuer category code. */
  issuerCat?: string | null;
  /** Country of the investment. `"N/A"` can mean no data. */
  invCountry?: string | null;
  /** Y or N. */
  isRestrictedSec?: string | null;
  /** Fair value level, 1 to 3. */
  fairValLevel?: string | null;
  /** Y or N. */
  isCashCollateral?: string | null;
  /** Y or N. */
  isNonCashCollateral?: string | null;
  /** Y or N. */
  isLoanByFund?: string | null;
}

export interface FundQuarter {
  date: string;
  year?: number | null;
  /** Note: calendar quarter in which the period ended. */
  quarter?: number | null;
}

export interface FundShareClass {
  /** `"NULL"` can mean no data. */
  symbol: string;
  cik?: string | null;
  classId?: string | null;
  seriesId?: string | null;
  entityName?: string | null;
  /** SEC code for the type of organization. `"NULL"` can mean no data. */
  entityOrgType?: string | null;
  seriesName?: string | null;
  /** `"NULL"` or `"N/A"` can mean no data. */
  className?: string | null;
  /** `"NULL"` can mean no data. */
  reportingFileNumber?: string | null;
  address?: string | null;
  /** `"NULL"` can mean no data. */
  city?: string | null;
  /** `"NULL"` can mean no data. */
  zipCode?: string | null;
  /** `"NULL"` can mean no data. */
  state?: string | null;
}

export interface HistoricalDowJonesChanges {
  /** Note: TODO long-form text, present on removals too; differs from date on 10% of rows, mostly by a day. */
  dateAdded?: string | null;
  addedSecurity?: string | null;
  removedTicker?: string | null;
  removedSecurity?: string | null;
  date: string;
  /** Note: TODO the ticker added, or the ticker removed when addedSecurity is empty. */
  symbol: string;
  reason?: string | null;
}

export interface HistoricalRatings {
  symbol: string;
  date: string;
  rating?: string | null;
  overallScore?: number | null;
  discountedCashFlowScore?: number | null;
  returnOnEquityScore?: number | null;
  returnOnAssetsScore?: number | null;
  debtToEquityScore?: number | null;
  priceToEarningsScore?: number | null;
  priceToBookScore?: number | null;
}

export interface HistoricalStockGrades {
  symbol: string;
  date: string;
  analystRatingsStrongBuy?: number | null;
  analystRatingsBuy?: number | null;
  analystRatingsHold?: number | null;
  analystRatingsSell?: number | null;
  analystRatingsStrongSell?: number | null;
}

export interface HolderIndustry {
  /** End of the quarter reported. */
  date: string;
  cik?: string | null;
  investorName?: string | null;
  industryTitle?: string | null;
  /** Note: percent. */
  weight?: number | null;
  /** Note: percent. */
  lastWeight?: number | null;
  /** In percentage points. Note: percent. */
  changeInWeight?: number | null;
  /** Note: percent. */
  changeInWeightPercentage?: number | null;
  /** Gain or loss in the quarter. */
  performance?: number | null;
  /** Note: percent, change from lastPerformance, not a return. */
  performancePercentage?: number | null;
  lastPerformance?: number | null;
  changeInPerformance?: number | null;
}

export interface HolderPerformance {
  /** End of the quarter reported. */
  date: string;
  cik?: string | null;
  investorName?: string | null;
  /** Number of positions. */
  portfolioSize?: number | null;
  securitiesAdded?: number | null;
  securitiesRemoved?: number | null;
  marketValue?: number | null;
  previousMarketValue?: number | null;
  changeInMarketValue?: number | null;
  /** Note: percent. */
  changeInMarketValuePercentage?: number | null;
  averageHoldingPeriod?: number | null;
  averageHoldingPeriodTop10?: number | null;
  averageHoldingPeriodTop20?: number | null;
  /** Positions added and removed, over positions held. Note: fraction (0.01 is 1%). */
  turnover?: number | null;
  /** Method and unit are not published. */
  turnoverAlternateSell?: number | null;
  /** Method and unit are not published. */
  turnoverAlternateBuy?: number | null;
  /** Gain or loss in the quarter. */
  performance?: number | null;
  /** Note: percent. */
  performancePercentage?: number | null;
  lastPerformance?: number | null;
  changeInPerformance?: number | null;
  performance1year?: number | null;
  /** Note: percent. */
  performancePercentage1year?: number | null;
  performance3year?: number | null;
  /** Note: percent. */
  performancePercentage3year?: number | null;
  performance5year?: number | null;
  /** Note: percent. */
  performancePercentage5year?: number | null;
  performanceSinceInception?: number | null;
  /** Note: percent. */
  performanceSinceInceptionPercentage?: number | null;
  /** Note: percent. */
  performanceRelativeToSP500Percentage?: number | null;
  /** Note: percent. */
  performance1yearRelativeToSP500Percentage?: number | null;
  /** Note: percent. */
  performance3yearRelativeToSP500Percentage?: number | null;
  /** Note: percent. */
  performance5yearRelativeToSP500Percentage?: number | null;
  /** Note: percent. */
  performanceSinceInceptionRelativeToSP500Percentage?: number | null;
}

export interface IPOCalendar {
  symbol: string;
  date: string;
  /** Note: TODO date again, as a UTC timestamp. */
  daa?: string | null;
  company?: string | null;
  exchange?: string | null;
  actions?: string | null;
  shares?: number | null;
  /** Note: TODO text, either one price or "5.00 - 7.00". */
  priceRange?: string | null;
  marketCap?: number | null;
}

export interface IPODisclosures {
  symbol: string;
  filingDate?: string | null;
  /** Note: TODO a date with no time of day. */
  acceptedDate?: string | null;
  effectivenessDate?: string | null;
  cik?: string | null;
  form?: string | null;
  url?: string | null;
}

export interface IPOProspectuses {
  symbol: string;
  /** Note: TODO a date with no time of day. */
  acceptedDate?: string | null;
  filingDate?: string | null;
  ipoDate?: string | null;
  cik?: string | null;
  pricePublicPerShare?: number | null;
  pricePublicTotal?: number | null;
  discountsAndCommissionsPerShare?: number | null;
  discountsAndCommissionsTotal?: number | null;
  proceedsBeforeExpensesPerShare?: number | null;
  proceedsBeforeExpensesTotal?: number | null;
  form?: string | null;
  url?: string | null;
}

export interface IncomeStatement {
  date: string;
  symbol: string;
  reportedCurrency?: string | null;
  cik?: string | null;
  filingDate?: string | null;
  /** Note: New York time. */
  acceptedDate?: string | null;
  fiscalYear: string;
  period: string;
  revenue?: number | null;
  costOfRevenue?: number | null;
  grossProfit?: number | null;
  researchAndDevelopmentExpenses?: number | null;
  generalAndAdministrativeExpenses?: number | null;
  sellingAndMarketingExpenses?: number | null;
  sellingGeneralAndAdministrativeExpenses?: number | null;
  otherExpenses?: number | null;
  operatingExpenses?: number | null;
  costAndExpenses?: number | null;
  netInterestIncome?: number | null;
  interestIncome?: number | null;
  interestExpense?: number | null;
  depreciationAndAmortization?: number | null;
  ebitda?: number | null;
  ebit?: number | null;
  nonOperatingIncomeExcludingInterest?: number | null;
  operatingIncome?: number | null;
  totalOtherIncomeExpensesNet?: number | null;
  incomeBeforeTax?: number | null;
  incomeTaxExpense?: number | null;
  netIncomeFromContinuingOperations?: number | null;
  netIncomeFromDiscontinuedOperations?: number | null;
  otherAdjustmentsToNetIncome?: number | null;
  netIncome?: number | null;
  netIncomeDeductions?: number | null;
  bottomLineNetIncome?: number | null;
  eps?: number | null;
  epsDiluted?: number | null;
  weightedAverageShsOut?: number | null;
  weightedAverageShsOutDil?: number | null;
}

export interface IncomeStatementGrowth {
  symbol: string;
  date: string;
  fiscalYear: string;
  period: string;
  reportedCurrency?: string | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthRevenue?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthCostOfRevenue?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthGrossProfit?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthGrossProfitRatio?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthResearchAndDevelopmentExpenses?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthGeneralAndAdministrativeExpenses?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthSellingAndMarketingExpenses?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthOtherExpenses?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthOperatingExpenses?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthCostAndExpenses?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthInterestIncome?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthInterestExpense?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthDepreciationAndAmortization?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthEBITDA?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthOperatingIncome?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthIncomeBeforeTax?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthIncomeTaxExpense?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthNetIncome?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthEPS?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthEPSDiluted?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthWeightedAverageShsOut?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthWeightedAverageShsOutDil?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthEBIT?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthNonOperatingIncomeExcludingInterest?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthNetInterestIncome?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthTotalOtherIncomeExpensesNet?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthNetIncomeFromContinuingOperations?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthOtherAdjustmentsToNetIncome?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthNetIncomeDeductions?: number | null;
}

export interface IncomeStatementTTM {
  date: string;
  symbol: string;
  reportedCurrency?: string | null;
  cik?: string | null;
  filingDate?: string | null;
  acceptedDate?: string | null;
  fiscalYear: string;
  period: string;
  revenue?: number | null;
  costOfRevenue?: number | null;
  grossProfit?: number | null;
  researchAndDevelopmentExpenses?: number | null;
  generalAndAdministrativeExpenses?: number | null;
  sellingAndMarketingExpenses?: number | null;
  sellingGeneralAndAdministrativeExpenses?: number | null;
  otherExpenses?: number | null;
  operatingExpenses?: number | null;
  costAndExpenses?: number | null;
  netInterestIncome?: number | null;
  interestIncome?: number | null;
  interestExpense?: number | null;
  depreciationAndAmortization?: number | null;
  ebitda?: number | null;
  ebit?: number | null;
  nonOperatingIncomeExcludingInterest?: number | null;
  operatingIncome?: number | null;
  totalOtherIncomeExpensesNet?: number | null;
  incomeBeforeTax?: number | null;
  incomeTaxExpense?: number | null;
  netIncomeFromContinuingOperations?: number | null;
  netIncomeFromDiscontinuedOperations?: number | null;
  otherAdjustmentsToNetIncome?: number | null;
  netIncome?: number | null;
  netIncomeDeductions?: number | null;
  bottomLineNetIncome?: number | null;
  eps?: number | null;
  epsDiluted?: number | null;
  weightedAverageShsOut?: number | null;
  weightedAverageShsOutDil?: number | null;
}

export interface IndexList {
  symbol: string;
  name?: string | null;
  exchange?: string | null;
  currency?: string | null;
}

export interface Industry {
  industry: string;
}

export interface IndustryChange {
  date: string;
  industry: string;
  exchange: string;
  /** Average of the stocks' moves that day. Note: percent. */
  averageChange?: number | null;
}

export interface IndustryHolding {
  industryTitle?: string | null;
  /** Value of all 13F positions in the industry. */
  industryValue?: number | null;
  /** End of the quarter reported. */
  date: string;
}

export interface IndustryPay {
  industryTitle: string;
  year: number;
  /** `0` can mean no data. */
  averageCompensation?: number | null;
}

export interface IndustryPe {
  date: string;
  industry: string;
  exchange: string;
  /** Price-to-earnings ratio. `0` can mean no data. */
  pe?: number | null;
}

export interface Insider {
  reportingCik: string;
  reportingName?: string | null;
}

export interface InsiderQuarter {
  symbol: string;
  cik?: string | null;
  year: number;
  quarter: number;
  acquiredTransactions?: number | null;
  disposedTransactions?: number | null;
  /** Acquiring transactions over disposing ones. */
  acquiredDisposedRatio?: number | null;
  /** Note: shares, not money. */
  totalAcquired?: number | null;
  /** Note: shares, not money. */
  totalDisposed?: number | null;
  /** Shares per transaction. */
  averageAcquired?: number | null;
  /** Shares per transaction. */
  averageDisposed?: number | null;
  /** Note: number of open-market trades. */
  totalPurchases?: number | null;
  /** Note: number of open-market trades. */
  totalSales?: number | null;
}

export interface InsiderTrade {
  symbol: string;
  filingDate?: string | null;
  transactionDate?: string | null;
  /** The insider's CIK. */
  reportingCik?: string | null;
  companyCik?: string | null;
  transactionType?: string | null;
  /** Held after the trade. */
  securitiesOwned?: number | null;
  reportingName?: string | null;
  /** The insider's role. */
  typeOfOwner?: string | null;
  /** A for acquired, D for disposed of. */
  acquisitionOrDisposition?: string | null;
  /** D for held directly, I for indirectly. */
  directOrIndirect?: string | null;
  formType?: string | null;
  /** Shares or units traded. */
  securitiesTransacted?: number | null;
  /** Per share, as filed. */
  price?: number | null;
  securityName?: string | null;
  url?: string | null;
}

export interface InsiderTransactionType {
  transactionType: string;
}

export interface InstitutionalHolder {
  /** End of the quarter reported. */
  date: string;
  /** The holder's CIK. */
  cik?: string | null;
  filingDate?: string | null;
  investorName?: string | null;
  symbol: string;
  securityName?: string | null;
  typeOfSecurity?: string | null;
  securityCusip?: string | null;
  sharesType?: string | null;
  putCallShare?: string | null;
  investmentDiscretion?: string | null;
  industryTitle?: string | null;
  /** Share of the holder's portfolio. Note: percent. */
  weight?: number | null;
  /** Note: percent. */
  lastWeight?: number | null;
  /** In percentage points. Note: percent. */
  changeInWeight?: number | null;
  /** Note: percent. */
  changeInWeightPercentage?: number | null;
  marketValue?: number | null;
  lastMarketValue?: number | null;
  changeInMarketValue?: number | null;
  /** Note: percent. */
  changeInMarketValuePercentage?: number | null;
  sharesNumber?: number | null;
  lastSharesNumber?: number | null;
  changeInSharesNumber?: number | null;
  /** Note: percent. */
  changeInSharesNumberPercentage?: number | null;
  quarterEndPrice?: number | null;
  avgPricePaid?: number | null;
  isNew?: boolean | null;
  isSoldOut?: boolean | null;
  /** Share of the company held. Note: percent. */
  ownership?: number | null;
  /** Note: percent. */
  lastOwnership?: number | null;
  /** In percentage points. Note: percent. */
  changeInOwnership?: number | null;
  /** Note: percent. */
  changeInOwnershipPercentage?: number | null;
  /** Note: quarters. */
  holdingPeriod?: number | null;
  firstAdded?: string | null;
  /** Gain or loss on the position in the quarter. */
  performance?: number | null;
  /** Note: percent. */
  performancePercentage?: number | null;
  lastPerformance?: number | null;
  changeInPerformance?: number | null;
  isCountedForPerformance?: boolean | null;
}

export interface InstitutionalOwnership {
  symbol: string;
  cik?: string | null;
  /** End of the quarter reported. */
  date: string;
  /** Number of institutions that hold it. */
  investorsHolding?: number | null;
  lastInvestorsHolding?: number | null;
  investorsHoldingChange?: number | null;
  numberOf13Fshares?: number | null;
  lastNumberOf13Fshares?: number | null;
  numberOf13FsharesChange?: number | null;
  totalInvested?: number | null;
  lastTotalInvested?: number | null;
  totalInvestedChange?: number | null;
  /** Note: percent, double counting can take it past 100. */
  ownershipPercent?: number | null;
  /** Note: percent. */
  lastOwnershipPercent?: number | null;
  /** In percentage points. Note: percent. */
  ownershipPercentChange?: number | null;
  newPositions?: number | null;
  lastNewPositions?: number | null;
  newPositionsChange?: number | null;
  increasedPositions?: number | null;
  lastIncreasedPositions?: number | null;
  increasedPositionsChange?: number | null;
  closedPositions?: number | null;
  lastClosedPositions?: number | null;
  closedPositionsChange?: number | null;
  reducedPositions?: number | null;
  lastReducedPositions?: number | null;
  reducedPositionsChange?: number | null;
  totalCalls?: number | null;
  lastTotalCalls?: number | null;
  totalCallsChange?: number | null;
  totalPuts?: number | null;
  lastTotalPuts?: number | null;
  totalPutsChange?: number | null;
  putCallRatio?: number | null;
  lastPutCallRatio?: number | null;
  /** Note: the difference in the ratio, times 100. */
  putCallRatioChange?: number | null;
}

export interface IntradayChart {
  /** Note: New York time. */
  date: string;
  open?: number | null;
  low?: number | null;
  high?: number | null;
  close?: number | null;
  volume?: number | null;
}

export interface IsinMatch {
  symbol: string;
  name?: string | null;
  isin?: string | null;
  /** Note: in each listing's own currency, which is not named. `0` can mean no data. */
  marketCap?: number | null;
}

export interface KeyMetrics {
  symbol: string;
  date: string;
  fiscalYear: string;
  period: string;
  reportedCurrency?: string | null;
  marketCap?: number | null;
  enterpriseValue?: number | null;
  evToSales?: number | null;
  evToOperatingCashFlow?: number | null;
  evToFreeCashFlow?: number | null;
  evToEBITDA?: number | null;
  netDebtToEBITDA?: number | null;
  currentRatio?: number | null;
  incomeQuality?: number | null;
  grahamNumber?: number | null;
  grahamNetNet?: number | null;
  taxBurden?: number | null;
  interestBurden?: number | null;
  workingCapital?: number | null;
  investedCapital?: number | null;
  returnOnAssets?: number | null;
  operatingReturnOnAssets?: number | null;
  returnOnTangibleAssets?: number | null;
  returnOnEquity?: number | null;
  returnOnInvestedCapital?: number | null;
  returnOnCapitalEmployed?: number | null;
  earningsYield?: number | null;
  freeCashFlowYield?: number | null;
  capexToOperatingCashFlow?: number | null;
  capexToDepreciation?: number | null;
  capexToRevenue?: number | null;
  salesGeneralAndAdministrativeToRevenue?: number | null;
  researchAndDevelopementToRevenue?: number | null;
  stockBasedCompensationToRevenue?: number | null;
  intangiblesToTotalAssets?: number | null;
  averageReceivables?: number | null;
  averagePayables?: number | null;
  averageInventory?: number | null;
  daysOfSalesOutstanding?: number | null;
  daysOfPayablesOutstanding?: number | null;
  daysOfInventoryOutstanding?: number | null;
  operatingCycle?: number | null;
  cashConversionCycle?: number | null;
  freeCashFlowToEquity?: number | null;
  freeCashFlowToFirm?: number | null;
  tangibleAssetValue?: number | null;
  netCurrentAssetValue?: number | null;
}

export interface KeyMetricsTTM {
  symbol: string;
  marketCap?: number | null;
  enterpriseValueTTM?: number | null;
  evToSalesTTM?: number | null;
  evToOperatingCashFlowTTM?: number | null;
  evToFreeCashFlowTTM?: number | null;
  evToEBITDATTM?: number | null;
  netDebtToEBITDATTM?: number | null;
  currentRatioTTM?: number | null;
  incomeQualityTTM?: number | null;
  grahamNumberTTM?: number | null;
  grahamNetNetTTM?: number | null;
  taxBurdenTTM?: number | null;
  interestBurdenTTM?: number | null;
  workingCapitalTTM?: number | null;
  investedCapitalTTM?: number | null;
  returnOnAssetsTTM?: number | null;
  operatingReturnOnAssetsTTM?: number | null;
  returnOnTangibleAssetsTTM?: number | null;
  returnOnEquityTTM?: number | null;
  returnOnInvestedCapitalTTM?: number | null;
  returnOnCapitalEmployedTTM?: number | null;
  earningsYieldTTM?: number | null;
  freeCashFlowYieldTTM?: number | null;
  capexToOperatingCashFlowTTM?: number | null;
  capexToDepreciationTTM?: number | null;
  capexToRevenueTTM?: number | null;
  salesGeneralAndAdministrativeToRevenueTTM?: number | null;
  researchAndDevelopementToRevenueTTM?: number | null;
  stockBasedCompensationToRevenueTTM?: number | null;
  intangiblesToTotalAssetsTTM?: number | null;
  averageReceivablesTTM?: number | null;
  averagePayablesTTM?: number | null;
  averageInventoryTTM?: number | null;
  daysOfSalesOutstandingTTM?: number | null;
  daysOfPayablesOutstandingTTM?: number | null;
  daysOfInventoryOutstandingTTM?: number | null;
  operatingCycleTTM?: number | null;
  cashConversionCycleTTM?: number | null;
  freeCashFlowToEquityTTM?: number | null;
  freeCashFlowToFirmTTM?: number | null;
  tangibleAssetValueTTM?: number | null;
  netCurrentAssetValueTTM?: number | null;
}

export interface LatestFinancialStatements {
  symbol: string;
  /** Note: TODO does not line up with fiscalYear on the statement paths. */
  calendarYear?: number | null;
  period: string;
  date: string;
  /** Note: time zone unknown. */
  dateAdded?: string | null;
}

export interface LightChart {
  symbol: string;
  date: string;
  /** Note: TODO the close. */
  price?: number | null;
  volume?: number | null;
}

export interface ListingMatch {
  symbol: string;
  name?: string | null;
  currency?: string | null;
  exchangeFullName?: string | null;
  exchange?: string | null;
}

export interface MarketCap {
  symbol: string;
  date: string;
  /** Note: in the trading currency. */
  marketCap?: number | null;
}

export interface MarketHoliday {
  exchange?: string | null;
  date: string;
  name?: string | null;
  /** Note: empty means an early close. */
  isClosed?: boolean | null;
  /** Late opening time; never seen filled. */
  adjOpenTime?: string | null;
  /** Time of an early close. Note: the exchange's local time. */
  adjCloseTime?: string | null;
  isFullyClosed?: boolean | null;
}

export interface MarketHours {
  exchange: string;
  name?: string | null;
  /** Local time with UTC offset, or CLOSED on a day without trading. */
  openingHour?: string | null;
  /** Local time with UTC offset, or CLOSED. Note: with a lunch break, the day ends at closingAdditional. */
  closingHour?: string | null;
  /** Start of the afternoon session. */
  openingAdditional?: string | null;
  /** End of the afternoon session. */
  closingAdditional?: string | null;
  timezone?: string | null;
  isMarketOpen?: boolean | null;
}

export interface MarketRiskPremium {
  country?: string | null;
  continent?: string | null;
  /** Note: percent. */
  countryRiskPremium?: number | null;
  /** Note: percent. */
  totalEquityRiskPremium?: number | null;
}

export interface Merger {
  /** The acquirer's ticker. */
  symbol: string;
  /** The acquirer. */
  companyName?: string | null;
  cik?: string | null;
  /** The company being bought. */
  targetedCompanyName?: string | null;
  /** `"0000000000"` can mean no data. */
  targetedCik?: string | null;
  targetedSymbol?: string | null;
  transactionDate?: string | null;
  acceptedDate?: string | null;
  link?: string | null;
}

export interface Mover {
  symbol: string;
  /** In the listing's currency. */
  price?: number | null;
  name?: string | null;
  change?: number | null;
  /** Note: percent. */
  changesPercentage?: number | null;
  exchange?: string | null;
}

export interface NamedSymbol {
  symbol: string;
  name?: string | null;
}

export interface NasdaqConstituents {
  symbol: string;
  name?: string | null;
  sector?: string | null;
  subSector?: string | null;
  headQuarter?: string | null;
  dateFirstAdded?: string | null;
  cik?: string | null;
  founded?: string | null;
}

export interface NetWorth {
  senateID?: string | null;
  year?: number | null;
  /** Net worth: assets less debts. Note: an estimate from disclosed ranges. */
  total?: number | null;
  cashAndCashEquivalents?: number | null;
  mutualFundsAndETFs?: number | null;
  pensionAndRetirementAssets?: number | null;
  realEstate?: number | null;
  ownershipInterest?: number | null;
  stock?: number | null;
  governmentSecurities?: number | null;
  otherAssets?: number | null;
  trusts?: number | null;
  options?: number | null;
  assetBackedSecurities?: number | null;
  revolvingAndCreditLines?: number | null;
  /** Note: positive, and subtracted from total. */
  businessLiabilities?: number | null;
  /** Note: positive, and subtracted from total. */
  realEstateLiabilities?: number | null;
  /** Note: positive, and subtracted from total. */
  personalLiabilities?: number | null;
  /** Note: positive, and subtracted from total. */
  educationLiabilities?: number | null;
  /** Note: positive, and subtracted from total. */
  otherLiabilities?: number | null;
  /** Note: always 0; income is outside total. */
  salaryAndWages?: number | null;
  businessAndSelfEmployment?: number | null;
  pensionAndRetirementIncome?: number | null;
  otherIncome?: number | null;
  spousalIncome?: number | null;
  investmentAndCapitalGains?: number | null;
  /** Note: positive whether an asset or a debt. */
  Other?: number | null;
}

export interface OwnerEarnings {
  symbol: string;
  reportedCurrency?: string | null;
  fiscalYear: string;
  period: string;
  date: string;
  /** Note: TODO a ratio (0.13 for AAPL), not an amount. */
  averagePPE?: number | null;
  /** Note: TODO FMP's estimate; it can have either sign. */
  maintenanceCapex?: number | null;
  ownersEarnings?: number | null;
  growthCapex?: number | null;
  ownersEarningsPerShare?: number | null;
}

export interface Peer {
  /** The peer's ticker. */
  symbol: string;
  companyName?: string | null;
  /** In the listing's currency. */
  price?: number | null;
  /** Market cap. */
  mktCap?: number | null;
}

export interface PriceTargetConsensus {
  symbol: string;
  targetHigh?: number | null;
  targetLow?: number | null;
  targetConsensus?: number | null;
  targetMedian?: number | null;
}

export interface PriceTargetLatestNews {
  symbol: string;
  publishedDate?: string | null;
  newsURL?: string | null;
  newsTitle?: string | null;
  analystName?: string | null;
  priceTarget?: number | null;
  adjPriceTarget?: number | null;
  priceWhenPosted?: number | null;
  newsPublisher?: string | null;
  newsBaseURL?: string | null;
  analystCompany?: string | null;
}

export interface PriceTargetSummariesBulk {
  symbol: string;
  lastMonthCount?: number | null;
  /** `0` can mean no data. */
  lastMonthAvgPriceTarget?: number | null;
  lastQuarterCount?: number | null;
  /** `0` can mean no data. */
  lastQuarterAvgPriceTarget?: number | null;
  lastYearCount?: number | null;
  /** `0` can mean no data. */
  lastYearAvgPriceTarget?: number | null;
  allTimeCount?: number | null;
  /** `0` can mean no data. */
  allTimeAvgPriceTarget?: number | null;
  publishers?: string | null;
}

export interface PriceTargetSummary {
  symbol: string;
  lastMonthCount?: number | null;
  /** `0` can mean no data. */
  lastMonthAvgPriceTarget?: number | null;
  lastQuarterCount?: number | null;
  /** `0` can mean no data. */
  lastQuarterAvgPriceTarget?: number | null;
  lastYearCount?: number | null;
  /** `0` can mean no data. */
  lastYearAvgPriceTarget?: number | null;
  allTimeCount?: number | null;
  /** `0` can mean no data. */
  allTimeAvgPriceTarget?: number | null;
  /** Note: TODO a string holding a JSON array. */
  publishers?: string | null;
}

export interface PrivateIssuer {
  cik: string;
  name?: string | null;
  /** Note: New York time, when the SEC accepted the filing. */
  date: string;
}

export interface PrivateOffering {
  cik: string;
  companyName?: string | null;
  date: string;
  /** Note: the time of day is a placeholder. */
  filingDate?: string | null;
  acceptedDate?: string | null;
  formType?: string | null;
  /** What the form type means. */
  formSignification?: string | null;
  entityName?: string | null;
  issuerStreet?: string | null;
  issuerCity?: string | null;
  issuerStateOrCountry?: string | null;
  issuerStateOrCountryDescription?: string | null;
  issuerZipCode?: string | null;
  issuerPhoneNumber?: string | null;
  jurisdictionOfIncorporation?: string | null;
  entityType?: string | null;
  incorporatedWithinFiveYears?: boolean | null;
  /** Empty when unknown. */
  yearOfIncorporation?: string | null;
  /** `"-"` or `"--"` can mean no data. */
  relatedPersonFirstName?: string | null;
  relatedPersonLastName?: string | null;
  relatedPersonStreet?: string | null;
  relatedPersonCity?: string | null;
  relatedPersonStateOrCountry?: string | null;
  relatedPersonStateOrCountryDescription?: string | null;
  relatedPersonZipCode?: string | null;
  relatedPersonRelationship?: string | null;
  industryGroupType?: string | null;
  revenueRange?: string | null;
  /** Exemptions claimed; 06b is Rule 506(b). */
  federalExemptionsExclusions?: string | null;
  isAmendment?: boolean | null;
  /** YYYY-MM-DD, or empty when unknown. */
  dateOfFirstSale?: string | null;
  durationOfOfferingIsMoreThanYear?: boolean | null;
  securitiesOfferedAreOfEquityType?: boolean | null;
  isBusinessCombinationTransaction?: boolean | null;
  minimumInvestmentAccepted?: number | null;
  totalOfferingAmount?: number | null;
  totalAmountSold?: number | null;
  totalAmountRemaining?: number | null;
  hasNonAccreditedInvestors?: boolean | null;
  /** Number of investors so far. */
  totalNumberAlreadyInvested?: number | null;
  salesCommissions?: number | null;
  findersFees?: number | null;
  grossProceedsUsed?: number | null;
}

export interface RSI {
  date: string;
  open?: number | null;
  high?: number | null;
  low?: number | null;
  close?: number | null;
  volume?: number | null;
  rsi?: number | null;
}

export interface RatingsSnapshot {
  symbol: string;
  rating?: string | null;
  overallScore?: number | null;
  discountedCashFlowScore?: number | null;
  returnOnEquityScore?: number | null;
  returnOnAssetsScore?: number | null;
  debtToEquityScore?: number | null;
  priceToEarningsScore?: number | null;
  priceToBookScore?: number | null;
}

export interface Ratios {
  symbol: string;
  date: string;
  fiscalYear: string;
  period: string;
  reportedCurrency?: string | null;
  grossProfitMargin?: number | null;
  ebitMargin?: number | null;
  ebitdaMargin?: number | null;
  operatingProfitMargin?: number | null;
  pretaxProfitMargin?: number | null;
  continuousOperationsProfitMargin?: number | null;
  netProfitMargin?: number | null;
  bottomLineProfitMargin?: number | null;
  receivablesTurnover?: number | null;
  payablesTurnover?: number | null;
  inventoryTurnover?: number | null;
  fixedAssetTurnover?: number | null;
  assetTurnover?: number | null;
  currentRatio?: number | null;
  quickRatio?: number | null;
  solvencyRatio?: number | null;
  cashRatio?: number | null;
  priceToEarningsRatio?: number | null;
  priceToEarningsGrowthRatio?: number | null;
  forwardPriceToEarningsGrowthRatio?: number | null;
  priceToEarningsDilutedRatio?: number | null;
  priceToEarningsDilutedGrowthRatio?: number | null;
  priceToBookRatio?: number | null;
  priceToSalesRatio?: number | null;
  priceToFreeCashFlowRatio?: number | null;
  priceToOperatingCashFlowRatio?: number | null;
  debtToAssetsRatio?: number | null;
  debtToEquityRatio?: number | null;
  debtToCapitalRatio?: number | null;
  longTermDebtToCapitalRatio?: number | null;
  financialLeverageRatio?: number | null;
  workingCapitalTurnoverRatio?: number | null;
  operatingCashFlowRatio?: number | null;
  operatingCashFlowSalesRatio?: number | null;
  freeCashFlowOperatingCashFlowRatio?: number | null;
  debtServiceCoverageRatio?: number | null;
  interestCoverageRatio?: number | null;
  shortTermOperatingCashFlowCoverageRatio?: number | null;
  operatingCashFlowCoverageRatio?: number | null;
  capitalExpenditureCoverageRatio?: number | null;
  dividendPaidAndCapexCoverageRatio?: number | null;
  dividendPayoutRatio?: number | null;
  dividendYield?: number | null;
  dividendYieldPercentage?: number | null;
  revenuePerShare?: number | null;
  netIncomePerShare?: number | null;
  interestDebtPerShare?: number | null;
  cashPerShare?: number | null;
  bookValuePerShare?: number | null;
  tangibleBookValuePerShare?: number | null;
  shareholdersEquityPerShare?: number | null;
  operatingCashFlowPerShare?: number | null;
  capexPerShare?: number | null;
  freeCashFlowPerShare?: number | null;
  netIncomePerEBT?: number | null;
  ebtPerEbit?: number | null;
  priceToFairValue?: number | null;
  debtToMarketCap?: number | null;
  effectiveTaxRate?: number | null;
  enterpriseValueMultiple?: number | null;
  dividendPerShare?: number | null;
}

export interface Registrant {
  cik: string;
  companyName?: string | null;
}

export interface RevenueGeographicSegmentation {
  symbol: string;
  fiscalYear: number;
  period: string;
  reportedCurrency?: string | null;
  date: string;
  data?: Record<string, number | null> | null;
}

export interface SMA {
  date: string;
  open?: number | null;
  high?: number | null;
  low?: number | null;
  close?: number | null;
  volume?: number | null;
  sma?: number | null;
}

export interface SP500Constituents {
  symbol: string;
  name?: string | null;
  sector?: string | null;
  subSector?: string | null;
  headQuarter?: string | null;
  dateFirstAdded?: string | null;
  cik?: string | null;
  /** Note: TODO text: usually a bare year, sometimes a date or several years ("1904/1946/1959"). */
  founded?: string | null;
}

export interface ScreenedStock {
  symbol: string;
  companyName?: string | null;
  marketCap?: number | null;
  sector?: string | null;
  industry?: string | null;
  /** `0` can mean no data. */
  beta?: number | null;
  /** In the listing's currency. */
  price?: number | null;
  /** Dividends per share over a year. */
  lastAnnualDividend?: number | null;
  volume?: number | null;
  avgVolume?: number | null;
  /** Note: long name; filter by exchangeShortName. */
  exchange?: string | null;
  exchangeShortName?: string | null;
  /** Note: home country, not place of listing. */
  country?: string | null;
  isEtf?: boolean | null;
  isFund?: boolean | null;
  isActivelyTrading?: boolean | null;
}

export interface SearchCryptoNews {
  symbol: string;
  /** Note: New York time. */
  publishedDate?: string | null;
  publisher?: string | null;
  title?: string | null;
  image?: string | null;
  site?: string | null;
  text?: string | null;
  url?: string | null;
}

export interface SearchTipRanksRatings {
  symbol: string;
  date: string;
  recommendationDate?: string | null;
  expertUID?: string | null;
  analystName?: string | null;
  firmName?: string | null;
  recommendation?: string | null;
  analystAction?: string | null;
  articleTitle?: string | null;
  articleSite?: string | null;
  priceTarget?: number | null;
  priceTargetCurrency?: string | null;
  priceTargetCurrencyCode?: string | null;
  url?: string | null;
}

export interface SecProfile {
  symbol: string;
  cik?: string | null;
  registrantName?: string | null;
  sicCode?: string | null;
  sicDescription?: string | null;
  sicGroup?: string | null;
  isin?: string | null;
  businessAddress?: string | null;
  mailingAddress?: string | null;
  phoneNumber?: string | null;
  postalCode?: string | null;
  city?: string | null;
  state?: string | null;
  country?: string | null;
  description?: string | null;
  ceo?: string | null;
  website?: string | null;
  exchange?: string | null;
  stateLocation?: string | null;
  stateOfIncorporation?: string | null;
  /** Note: MM-DD. */
  fiscalYearEnd?: string | null;
  ipoDate?: string | null;
  /** A number sent as text. */
  employees?: string | null;
  secFilingsUrl?: string | null;
  /** Employer identification number (EIN). */
  taxIdentificationNumber?: string | null;
  /** Low and high, as text. */
  fiftyTwoWeekRange?: string | null;
  isActive?: boolean | null;
  assetType?: string | null;
  /** Composite FIGI. */
  openFigiComposite?: string | null;
  priceCurrency?: string | null;
  marketSector?: string | null;
  /** Never seen filled. */
  securityType?: string | null;
  isEtf?: boolean | null;
  isAdr?: boolean | null;
  isFund?: boolean | null;
}

export interface Sector {
  sector: string;
}

export interface SectorChange {
  date: string;
  sector: string;
  exchange: string;
  /** Average of the stocks' moves that day. Note: percent. */
  averageChange?: number | null;
}

export interface SectorPe {
  date: string;
  sector: string;
  exchange: string;
  /** Price-to-earnings ratio. */
  pe?: number | null;
}

export interface SectorWeight {
  symbol: string;
  sector: string;
  /** Note: percent. */
  weightPercentage?: number | null;
}

export interface ShareFloat {
  symbol: string;
  /** Note: UTC, when FMP last recomputed it. */
  date: string;
  /** Floating shares as a share of those outstanding. Note: percent. `0` can mean no data. */
  freeFloat?: number | null;
  /** `0` can mean no data. */
  floatShares?: number | null;
  outstandingShares?: number | null;
}

export interface SicCode {
  /** The SEC office that reviews the industry. */
  office?: string | null;
  sicCode: string;
  industryTitle?: string | null;
}

export interface SourcedShareFloat {
  symbol: string;
  /** Note: UTC, when FMP last recomputed it. */
  date: string;
  /** Floating shares as a share of those outstanding. Note: percent. `0` can mean no data. */
  freeFloat?: number | null;
  /** `0` can mean no data. */
  floatShares?: number | null;
  outstandingShares?: number | null;
  /** Link to the filing. */
  source?: string | null;
}

export interface StandardDeviation {
  date: string;
  open?: number | null;
  high?: number | null;
  low?: number | null;
  close?: number | null;
  volume?: number | null;
  standardDeviation?: number | null;
}

export interface StatementCoverage {
  symbol: string;
  companyName?: string | null;
  tradingCurrency?: string | null;
  reportingCurrency?: string | null;
}

export interface StockGradeLatestNews {
  symbol: string;
  publishedDate?: string | null;
  newsURL?: string | null;
  newsTitle?: string | null;
  newsBaseURL?: string | null;
  newsPublisher?: string | null;
  newGrade?: string | null;
  previousGrade?: string | null;
  gradingCompany?: string | null;
  action?: string | null;
  priceWhenPosted?: number | null;
}

export interface StockGradeSummary {
  symbol: string;
  strongBuy?: number | null;
  buy?: number | null;
  hold?: number | null;
  sell?: number | null;
  strongSell?: number | null;
  consensus?: string | null;
}

export interface StockGrades {
  symbol: string;
  date: string;
  gradingCompany?: string | null;
  previousGrade?: string | null;
  newGrade?: string | null;
  action?: string | null;
}

export interface StockPeersBulk {
  symbol: string;
  peers?: string | null;
}

export interface StockPriceChange {
  symbol: string;
  /** Note: percent. */
  "1D"?: number | null;
  /** Note: percent. */
  "5D"?: number | null;
  /** Note: percent. */
  "1M"?: number | null;
  /** Note: percent. */
  "3M"?: number | null;
  /** Note: percent. */
  "6M"?: number | null;
  /** Note: percent. */
  ytd?: number | null;
  /** Note: percent. */
  "1Y"?: number | null;
  /** Note: percent. */
  "3Y"?: number | null;
  /** Note: percent. */
  "5Y"?: number | null;
  /** Note: percent. */
  "10Y"?: number | null;
  /** Note: percent. */
  max?: number | null;
}

export interface StockRatingsBulk {
  symbol: string;
  date: string;
  /** Note: TODO S and S- rank above A+. */
  rating?: string | null;
  discountedCashFlowScore?: number | null;
  returnOnEquityScore?: number | null;
  returnOnAssetsScore?: number | null;
  debtToEquityScore?: number | null;
  priceToEarningsScore?: number | null;
  priceToBookScore?: number | null;
}

export interface StockSplits {
  symbol: string;
  date: string;
  numerator?: number | null;
  denominator?: number | null;
  splitType?: string | null;
}

export interface SymbolChange {
  date: string;
  companyName?: string | null;
  oldSymbol?: string | null;
  newSymbol?: string | null;
}

export interface TEMA {
  date: string;
  open?: number | null;
  high?: number | null;
  low?: number | null;
  close?: number | null;
  volume?: number | null;
  tema?: number | null;
}

export interface TipRanksAnalystSummary {
  expertUID?: string | null;
  from?: string | null;
  to?: string | null;
  totalRecommendations?: number | null;
  distinctSymbols?: number | null;
  distinctAnalysts?: number | null;
  validPriceTargets?: number | null;
  recommendations?: { buy?: number | null; hold?: number | null; sell?: number | null } | null;
  analystAction?: { initiated?: number | null; maintained?: number | null; upgraded?: number | null; downgraded?: number | null; reiterated?: number | null; resumed?: number | null } | null;
  comparedPriceTargets?: number | null;
  beats?: number | null;
  misses?: number | null;
  averageReturn?: number | null;
  topReturn?: number | null;
  worstReturn?: number | null;
}

export interface TipRanksAnalysts {
  expertUID?: string | null;
  analystName?: string | null;
  firmName?: string | null;
  successRate?: number | null;
  excessReturn?: number | null;
  totalRecommendations?: number | null;
  goodRecommendations?: number | null;
  analystRank?: number | null;
  numOfStars?: number | null;
}

export interface TipRanksFirmSummary {
  firmName?: string | null;
  from?: string | null;
  to?: string | null;
  totalRecommendations?: number | null;
  distinctSymbols?: number | null;
  distinctAnalysts?: number | null;
  validPriceTargets?: number | null;
  recommendations?: { buy?: number | null; hold?: number | null; sell?: number | null } | null;
  analystAction?: { initiated?: number | null; maintained?: number | null; upgraded?: number | null; downgraded?: number | null; reiterated?: number | null; resumed?: number | null } | null;
  comparedPriceTargets?: number | null;
  beats?: number | null;
  misses?: number | null;
  averageReturn?: number | null;
  topReturn?: number | null;
  worstReturn?: number | null;
}

export interface TipRanksRatingsByAnalyst {
  symbol: string;
  date: string;
  expertUID?: string | null;
  analystName?: string | null;
  stockSuccessRate?: number | null;
  firmName?: string | null;
  lastRecommendation?: string | null;
  lastRecommendationDate?: string | null;
  articleTitle?: string | null;
  articleSite?: string | null;
  priceTarget?: number | null;
  priceTargetCurrency?: string | null;
  url?: string | null;
  lastAnalystAction?: string | null;
  stockReturn?: number | null;
  beatTarget?: boolean | null;
}

export interface TipRanksSymbolSummary {
  symbol: string;
  from?: string | null;
  to?: string | null;
  totalRecommendations?: number | null;
  distinctSymbols?: number | null;
  distinctAnalysts?: number | null;
  validPriceTargets?: number | null;
  recommendations?: { buy?: number | null; hold?: number | null; sell?: number | null } | null;
  analystAction?: { initiated?: number | null; maintained?: number | null; upgraded?: number | null; downgraded?: number | null; reiterated?: number | null; resumed?: number | null } | null;
  comparedPriceTargets?: number | null;
  beats?: number | null;
  misses?: number | null;
  averageReturn?: number | null;
  topReturn?: number | null;
  worstReturn?: number | null;
}

export interface Transcript {
  symbol: string;
  /** Fiscal quarter. */
  period: string;
  /** Fiscal year. */
  year?: number | null;
  /** Day of the call. */
  date: string;
  /** Everything said on the call. */
  content?: string | null;
}

export interface TranscriptCoverage {
  symbol: string;
  companyName?: string | null;
  /** Number of transcripts. A number sent as text. */
  noOfTranscripts?: string | null;
}

export interface TranscriptDate {
  /** Fiscal quarter. */
  quarter?: number | null;
  fiscalYear: number;
  /** Day of the call. */
  date: string;
}

export interface TranscriptNotice {
  symbol: string;
  /** Fiscal quarter. */
  period: string;
  fiscalYear: number;
  /** Day of the call. */
  date: string;
}

export interface TreasuryRates {
  date: string;
  /** Note: percent. */
  month1?: number | null;
  /** Note: percent. */
  month2?: number | null;
  /** Note: percent. */
  month3?: number | null;
  /** Note: percent. */
  month6?: number | null;
  /** Note: percent. */
  year1?: number | null;
  /** Note: percent. */
  year2?: number | null;
  /** Note: percent. */
  year3?: number | null;
  /** Note: percent. */
  year5?: number | null;
  /** Note: percent. */
  year7?: number | null;
  /** Note: percent. */
  year10?: number | null;
  /** Note: percent. */
  year20?: number | null;
  /** Note: percent. */
  year30?: number | null;
}

export interface UnadjustedChart {
  symbol: string;
  date: string;
  /** Note: TODO the raw traded price, with no adjustment of any kind. */
  adjOpen?: number | null;
  /** Note: TODO the raw traded price, with no adjustment of any kind. */
  adjHigh?: number | null;
  /** Note: TODO the raw traded price, with no adjustment of any kind. */
  adjLow?: number | null;
  /** Note: TODO the raw traded price, with no adjustment of any kind. */
  adjClose?: number | null;
  volume?: number | null;
}

export interface WMA {
  date: string;
  open?: number | null;
  high?: number | null;
  low?: number | null;
  close?: number | null;
  volume?: number | null;
  wma?: number | null;
}

export interface Williams {
  date: string;
  open?: number | null;
  high?: number | null;
  low?: number | null;
  close?: number | null;
  volume?: number | null;
  /** Note: -100..0. */
  williams?: number | null;
}
