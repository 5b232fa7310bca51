// Generated from openapi/ by `npm run regenerate`. Do not edit.

export interface AdjustedBar {
  symbol: string;
  date: string;
  /** In the listing's currency. */
  adjOpen?: number | null;
  /** In the listing's currency. */
  adjHigh?: number | null;
  /** In the listing's currency. */
  adjLow?: number | null;
  /** In the listing's currency. */
  adjClose?: number | null;
  volume?: number | null;
}

export interface AdxBar {
  /** Start of the bar, in New York time for US listings; daily bars carry a dummy 00:00:00. Note: the exchange's local time. */
  date: string;
  /** In the listing's currency. */
  open?: number | null;
  /** In the listing's currency. */
  high?: number | null;
  /** In the listing's currency. */
  low?: number | null;
  /** In the listing's currency. */
  close?: number | null;
  volume?: number | null;
  /** Average directional index, 0 to 100. */
  adx?: number | null;
}

export interface AftermarketQuote {
  symbol: string;
  bidSize?: number | null;
  /** In the listing's currency. */
  bidPrice?: number | null;
  askSize?: number | null;
  /** In the listing's currency. */
  askPrice?: number | null;
  volume?: number | null;
  /** Note: Unix milliseconds. */
  timestamp?: number | null;
}

export interface AftermarketTrade {
  symbol: string;
  /** In the listing's currency. */
  price?: number | null;
  /** Shares traded. */
  tradeSize?: number | null;
  /** Note: Unix milliseconds. */
  timestamp?: number | null;
}

export interface AnalystEstimate {
  symbol: string;
  /** Note: end of the fiscal period forecast. */
  date: string;
  revenueLow?: number | null;
  revenueHigh?: number | null;
  /** Consensus revenue. */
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
  /** Consensus earnings per share. */
  epsAvg?: number | null;
  epsHigh?: number | null;
  epsLow?: number | null;
  /** Analysts contributing. */
  numAnalystsRevenue?: number | null;
  /** Analysts contributing. */
  numAnalystsEps?: number | null;
}

export interface AvailableReport {
  symbol: string;
  fiscalYear: number;
  period: string;
  /** Note: does not open without an API key. */
  linkJson?: string | null;
  /** Note: does not open without an API key. */
  linkXlsx?: string | null;
}

export interface BalanceSheet {
  /** End of the fiscal period. */
  date: string;
  symbol: string;
  reportedCurrency?: string | null;
  cik?: string | null;
  filingDate?: string | null;
  /** Note: New York time. */
  acceptedDate?: string | null;
  fiscalYear: string;
  /** FY, or the fiscal quarter Q1 to Q4. */
  period: string;
  cashAndCashEquivalents?: number | null;
  shortTermInvestments?: number | null;
  cashAndShortTermInvestments?: number | null;
  netReceivables?: number | null;
  accountsReceivables?: number | null;
  otherReceivables?: number | null;
  inventory?: number | null;
  /** Prepaid expenses. */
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
  /** Absent from trailing twelve-month rows. Not in every reply. */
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
  /** Book value, without minority interest. */
  totalStockholdersEquity?: number | null;
  totalEquity?: number | null;
  minorityInterest?: number | null;
  totalLiabilitiesAndTotalEquity?: number | null;
  totalInvestments?: number | null;
  totalDebt?: number | null;
  /** Total debt less cash and equivalents. */
  netDebt?: number | null;
}

export interface BalanceSheetGrowth {
  symbol: string;
  /** End of the fiscal period. */
  date: string;
  fiscalYear: string;
  period: string;
  reportedCurrency?: string | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthCashAndCashEquivalents?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthShortTermInvestments?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthCashAndShortTermInvestments?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthNetReceivables?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthInventory?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthOtherCurrentAssets?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthTotalCurrentAssets?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthPropertyPlantEquipmentNet?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthGoodwill?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthIntangibleAssets?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthGoodwillAndIntangibleAssets?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthLongTermInvestments?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthTaxAssets?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthOtherNonCurrentAssets?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthTotalNonCurrentAssets?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthOtherAssets?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthTotalAssets?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthAccountPayables?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthShortTermDebt?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthTaxPayables?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthDeferredRevenue?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthOtherCurrentLiabilities?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthTotalCurrentLiabilities?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthLongTermDebt?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthDeferredRevenueNonCurrent?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthDeferredTaxLiabilitiesNonCurrent?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthOtherNonCurrentLiabilities?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthTotalNonCurrentLiabilities?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthOtherLiabilities?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthTotalLiabilities?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthPreferredStock?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthCommonStock?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthRetainedEarnings?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthAccumulatedOtherComprehensiveIncomeLoss?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthOthertotalStockholdersEquity?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthTotalStockholdersEquity?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthMinorityInterest?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthTotalEquity?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthTotalLiabilitiesAndStockholdersEquity?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthTotalInvestments?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthTotalDebt?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthNetDebt?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthAccountsReceivables?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthOtherReceivables?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthPrepaids?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthTotalPayables?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthOtherPayables?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthAccruedExpenses?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthCapitalLeaseObligationsCurrent?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthAdditionalPaidInCapital?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthTreasuryStock?: number | null;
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

export interface BulkDailyBar {
  symbol: string;
  date: string;
  /** In the listing's currency. */
  open?: number | null;
  /** In the listing's currency. */
  low?: number | null;
  /** In the listing's currency. */
  high?: number | null;
  /** In the listing's currency. */
  close?: number | null;
  /** In the listing's currency. */
  adjClose?: number | null;
  volume?: number | null;
}

export interface BulkDcfValue {
  symbol: string;
  date: string;
  /** Estimated value per share; often negative or missing. */
  dcf?: number | null;
  /** In the listing's currency. */
  "Stock Price"?: number | null;
}

export interface BulkEtfHolding {
  /** Note: the fund; the holding is in asset. `" -- "` can mean no data. */
  symbol: string;
  /** Name of the holding. */
  name?: string | null;
  sharesNumber?: number | null;
  /** Ticker of the holding; empty when it has none. */
  asset?: string | null;
  /** Note: percent. */
  weightPercentage?: number | null;
  cusip?: string | null;
  isin?: string | null;
  marketValue?: number | null;
  lastUpdated?: string | null;
}

export interface BulkProfile {
  symbol: string;
  /** In the listing's currency. */
  price?: number | null;
  /** Note: in each row's own currency. */
  marketCap?: number | null;
  beta?: number | null;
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
  /** Note: the issuer's, not the exchange's. */
  country?: string | null;
  /** A number sent as text. */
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

export interface BulkRating {
  symbol: string;
  date: string;
  /** Note: FMP's own grade; S and S- rank above A+. */
  rating?: string | null;
  discountedCashFlowScore?: number | null;
  returnOnEquityScore?: number | null;
  returnOnAssetsScore?: number | null;
  debtToEquityScore?: number | null;
  priceToEarningsScore?: number | null;
  priceToBookScore?: number | null;
}

export interface CashFlowGrowth {
  symbol: string;
  /** End of the fiscal period. */
  date: string;
  fiscalYear: string;
  period: string;
  reportedCurrency?: string | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthNetIncome?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthDepreciationAndAmortization?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthDeferredIncomeTax?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthStockBasedCompensation?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthChangeInWorkingCapital?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthAccountsReceivables?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthInventory?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthAccountsPayables?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthOtherWorkingCapital?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthOtherNonCashItems?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthNetCashProvidedByOperatingActivites?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthInvestmentsInPropertyPlantAndEquipment?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthAcquisitionsNet?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthPurchasesOfInvestments?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthSalesMaturitiesOfInvestments?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthOtherInvestingActivites?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthNetCashUsedForInvestingActivites?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthDebtRepayment?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthCommonStockIssued?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthCommonStockRepurchased?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthDividendsPaid?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthOtherFinancingActivites?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthNetCashUsedProvidedByFinancingActivities?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthEffectOfForexChangesOnCash?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthNetChangeInCash?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthCashAtEndOfPeriod?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthCashAtBeginningOfPeriod?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthOperatingCashFlow?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthCapitalExpenditure?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthFreeCashFlow?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthNetDebtIssuance?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthLongTermNetDebtIssuance?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthShortTermNetDebtIssuance?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthNetStockIssuance?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthPreferredDividendsPaid?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthIncomeTaxesPaid?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthInterestPaid?: number | null;
}

export interface CashFlowStatement {
  /** End of the fiscal period. */
  date: string;
  symbol: string;
  reportedCurrency?: string | null;
  cik?: string | null;
  filingDate?: string | null;
  /** Note: New York time. */
  acceptedDate?: string | null;
  fiscalYear: string;
  /** FY, or the fiscal quarter Q1 to Q4. */
  period: string;
  netIncome?: number | null;
  depreciationAndAmortization?: number | null;
  deferredIncomeTax?: number | null;
  stockBasedCompensation?: number | null;
  changeInWorkingCapital?: number | null;
  /** Cash effect of the change, not the balance. */
  accountsReceivables?: number | null;
  /** Cash effect of the change, not the balance. */
  inventory?: number | null;
  /** Cash effect of the change, not the balance. */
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
  /** Share buybacks. */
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
  /** Operating cash flow less capital expenditure. */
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

export interface Commodity {
  symbol: string;
  name?: string | null;
  /** Null on every row seen. */
  exchange?: string | null;
  /** Note: contract month, without its year. */
  tradeMonth?: string | null;
  /** Note: USX is US cents. */
  currency?: string | null;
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
  /** The member's Bioguide ID. Note: Bioguide ID, for either chamber. Not in every reply. */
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
  /** The member's Bioguide ID. Note: Bioguide ID, for either chamber. Not in every reply. */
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

export interface CountryRiskPremium {
  country?: string | null;
  continent?: string | null;
  /** Note: percent. */
  countryRiskPremium?: number | null;
  /** Mature-market premium plus countryRiskPremium. Note: percent. */
  totalEquityRiskPremium?: number | null;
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

export interface Cryptocurrency {
  symbol: string;
  name?: string | null;
  exchange?: string | null;
  /** Day of the initial coin offering. */
  icoDate?: string | null;
  /** Coins; approximate above 2^53. */
  circulatingSupply?: number | null;
  /** Coins; approximate above 2^53. */
  totalSupply?: number | null;
}

export interface CurrencyPair {
  symbol: string;
  /** Base currency. */
  fromCurrency?: string | null;
  /** Currency that the rate is quoted in. */
  toCurrency?: string | null;
  fromName?: string | null;
  toName?: string | null;
}

export interface CusipMatch {
  symbol: string;
  companyName?: string | null;
  cusip?: string | null;
  /** Note: in each listing's own currency, which is not named. */
  marketCap?: number | null;
}

export interface DailyBar {
  symbol: string;
  date: string;
  /** In the listing's currency. */
  open?: number | null;
  /** In the listing's currency. */
  high?: number | null;
  /** In the listing's currency. */
  low?: number | null;
  /** In the listing's currency. */
  close?: number | null;
  volume?: number | null;
  /** Note: from the same day's open, not the previous close. */
  change?: number | null;
  /** Note: percent, from the same day's open, not the previous close. */
  changePercent?: number | null;
  /** Note: mean of OHLC, not volume-weighted. In the listing's currency. */
  vwap?: number | null;
}

export interface DailyClose {
  symbol: string;
  date: string;
  /** Note: the close. In the listing's currency. */
  price?: number | null;
  volume?: number | null;
}

export interface DatedRating {
  date: string;
  symbol: string;
  /** Note: FMP's own grade; S ranks above A. */
  rating?: string | null;
  /** 1 (worst) to 5 (best), like the other scores. */
  overallScore?: number | null;
  discountedCashFlowScore?: number | null;
  returnOnEquityScore?: number | null;
  returnOnAssetsScore?: number | null;
  debtToEquityScore?: number | null;
  priceToEarningsScore?: number | null;
  priceToBookScore?: number | null;
}

export interface DcfValue {
  symbol: string;
  date: string;
  /** Estimated value per share. */
  dcf?: number | null;
  /** Note: a stored daily price, not live. In the listing's currency. */
  "Stock Price"?: number | null;
}

export interface DcfYear {
  /** A number sent as text. */
  year?: string | null;
  symbol: string;
  revenue?: number | null;
  /** Revenue growth. Note: percent. */
  revenuePercentage?: number | null;
  ebitda?: number | null;
  /** Note: percent. */
  ebitdaPercentage?: number | null;
  ebit?: number | null;
  /** Note: percent. */
  ebitPercentage?: number | null;
  depreciation?: number | null;
  /** Note: percent. */
  depreciationPercentage?: number | null;
  totalCash?: number | null;
  /** Note: percent. */
  totalCashPercentage?: number | null;
  receivables?: number | null;
  /** Note: percent. */
  receivablesPercentage?: number | null;
  inventories?: number | null;
  /** Note: percent. */
  inventoriesPercentage?: number | null;
  payable?: number | null;
  /** Note: percent. */
  payablePercentage?: number | null;
  capitalExpenditure?: number | null;
  /** Note: percent. */
  capitalExpenditurePercentage?: number | null;
  /** In the listing's currency. */
  price?: number | null;
  beta?: number | null;
  dilutedSharesOutstanding?: number | null;
  /** Note: percent. */
  costofDebt?: number | null;
  /** Note: percent. */
  taxRate?: number | null;
  /** Note: percent. */
  afterTaxCostOfDebt?: number | null;
  /** Note: percent. */
  riskFreeRate?: number | null;
  /** Note: percent. */
  marketRiskPremium?: number | null;
  /** Note: percent. */
  costOfEquity?: number | null;
  totalDebt?: number | null;
  /** Market value of equity. */
  totalEquity?: number | null;
  totalCapital?: number | null;
  /** Note: percent. */
  debtWeighting?: number | null;
  /** Note: percent. */
  equityWeighting?: number | null;
  /** Weighted average cost of capital. Note: percent. */
  wacc?: number | null;
  /** Note: not a rate, despite the name. */
  taxRateCash?: number | null;
  /** EBIT after tax. */
  ebiat?: number | null;
  /** Unlevered free cash flow. */
  ufcf?: number | null;
  /** Present value of the forecast cash flows. */
  sumPvUfcf?: number | null;
  /** Note: percent. */
  longTermGrowthRate?: number | null;
  terminalValue?: number | null;
  presentTerminalValue?: number | null;
  enterpriseValue?: number | null;
  netDebt?: number | null;
  equityValue?: number | null;
  /** The resulting value per share. */
  equityValuePerShare?: number | null;
  /** Free cash flow in the first year after the forecast. */
  freeCashFlowT1?: number | null;
}

export interface DelistedCompany {
  symbol: string;
  companyName?: string | null;
  exchange?: string | null;
  ipoDate?: string | null;
  delistedDate?: string | null;
}

export interface DemaBar {
  /** Start of the bar, in New York time for US listings; daily bars carry a dummy 00:00:00. Note: the exchange's local time. */
  date: string;
  /** In the listing's currency. */
  open?: number | null;
  /** In the listing's currency. */
  high?: number | null;
  /** In the listing's currency. */
  low?: number | null;
  /** In the listing's currency. */
  close?: number | null;
  volume?: number | null;
  /** Double exponential moving average. In the listing's currency. */
  dema?: number | null;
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

export interface Dividend {
  symbol: string;
  /** Note: the ex-dividend date. */
  date: string;
  /** YYYY-MM-DD, or empty when unknown. */
  recordDate?: string | null;
  /** YYYY-MM-DD, or empty when unknown. */
  paymentDate?: string | null;
  /** YYYY-MM-DD, or empty when unknown. */
  declarationDate?: string | null;
  /** Note: split-adjusted. */
  adjDividend?: number | null;
  /** Note: per share in the issuer's currency, not split-adjusted. */
  dividend?: number | null;
  /** Note: percent. */
  yield?: number | null;
  frequency?: string | null;
}

export interface EarningsReport {
  symbol: string;
  /** Day of the announcement. */
  date: string;
  /** Null until reported and loaded. */
  epsActual?: number | null;
  /** Analyst consensus. */
  epsEstimated?: number | null;
  /** Null until reported and loaded. */
  revenueActual?: number | null;
  /** Analyst consensus. */
  revenueEstimated?: number | null;
  lastUpdated?: string | null;
  /** bmo is before the open, amc after the close; needs includeReportTimes. Not in every reply. */
  time?: string | null;
  /** Needs includeReportTimes. Not in every reply. */
  periodEnding?: string | null;
  /** Needs includeReportTimes. Not in every reply. */
  fiscalPeriod?: string | null;
  /** Needs includeReportTimes. Not in every reply. */
  fiscalYear?: number | null;
  /** Whether the date is firm; needs includeReportTimes. Not in every reply. */
  confirmed?: boolean | null;
}

export interface EarningsSurprise {
  symbol: string;
  /** Day of the announcement. */
  date: string;
  epsActual?: number | null;
  epsEstimated?: number | null;
  lastUpdated?: string | null;
}

export interface EconomicEvent {
  /** Note: UTC. */
  date: string;
  /** Note: not ISO: UK and EU occur. */
  country?: string | null;
  event?: string | null;
  currency?: string | null;
  previous?: number | null;
  /** Consensus forecast. */
  estimate?: number | null;
  /** Note: in the row's unit (K, M, B); null until released. */
  actual?: number | null;
  /** Note: actual minus previous, not the surprise. */
  change?: number | null;
  /** Expected effect on markets: Low, Medium or High. */
  impact?: string | null;
  /** Note: percent. `0` can mean no data. */
  changePercentage?: number | null;
  /** Unit of previous, estimate and actual: %, K, M or B. */
  unit?: string | null;
}

export interface EconomicObservation {
  name?: string | null;
  /** Note: start of the period measured, not the release day. */
  date: string;
  /** Note: GDP in billions of dollars, rates in percent, CPI an index. */
  value?: number | null;
}

export interface EmaBar {
  /** Start of the bar, in New York time for US listings; daily bars carry a dummy 00:00:00. Note: the exchange's local time. */
  date: string;
  /** In the listing's currency. */
  open?: number | null;
  /** In the listing's currency. */
  high?: number | null;
  /** In the listing's currency. */
  low?: number | null;
  /** In the listing's currency. */
  close?: number | null;
  volume?: number | null;
  /** Exponential moving average. In the listing's currency. */
  ema?: number | null;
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

export interface EnterpriseValue {
  symbol: string;
  /** End of the fiscal period. */
  date: string;
  stockPrice?: number | null;
  numberOfShares?: number | null;
  marketCapitalization?: number | null;
  /** Cash, which is subtracted. */
  minusCashAndCashEquivalents?: number | null;
  /** Debt, which is added. */
  addTotalDebt?: number | null;
  enterpriseValue?: number | null;
}

export interface EsgBenchmark {
  fiscalYear: number;
  /** Not in every reply. */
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

export interface FinancialGrowth {
  symbol: string;
  /** End of the fiscal period. */
  date: string;
  fiscalYear: string;
  period: string;
  reportedCurrency?: string | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  revenueGrowth?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  grossProfitGrowth?: number | null;
  /** EBIT growth. Note: fraction (0.01 is 1%). `0` can mean no data. */
  ebitgrowth?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  operatingIncomeGrowth?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  netIncomeGrowth?: number | null;
  /** EPS growth. Note: fraction (0.01 is 1%). `0` can mean no data. */
  epsgrowth?: number | null;
  /** Diluted EPS growth. Note: fraction (0.01 is 1%). `0` can mean no data. */
  epsdilutedGrowth?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  weightedAverageSharesGrowth?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  weightedAverageSharesDilutedGrowth?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  dividendsPerShareGrowth?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  operatingCashFlowGrowth?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  receivablesGrowth?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  inventoryGrowth?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  assetGrowth?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  bookValueperShareGrowth?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  debtGrowth?: number | null;
  /** R&D expense growth. Note: fraction (0.01 is 1%). `0` can mean no data. */
  rdexpenseGrowth?: number | null;
  /** SG&A expense growth. Note: fraction (0.01 is 1%). `0` can mean no data. */
  sgaexpensesGrowth?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  freeCashFlowGrowth?: number | null;
  /** Note: fraction (0.01 is 1%), cumulative, not per year. `0` can mean no data. */
  tenYRevenueGrowthPerShare?: number | null;
  /** Note: fraction (0.01 is 1%), cumulative, not per year. `0` can mean no data. */
  fiveYRevenueGrowthPerShare?: number | null;
  /** Note: fraction (0.01 is 1%), cumulative, not per year. `0` can mean no data. */
  threeYRevenueGrowthPerShare?: number | null;
  /** Note: fraction (0.01 is 1%), cumulative, not per year. `0` can mean no data. */
  tenYOperatingCFGrowthPerShare?: number | null;
  /** Note: fraction (0.01 is 1%), cumulative, not per year. `0` can mean no data. */
  fiveYOperatingCFGrowthPerShare?: number | null;
  /** Note: fraction (0.01 is 1%), cumulative, not per year. `0` can mean no data. */
  threeYOperatingCFGrowthPerShare?: number | null;
  /** Note: fraction (0.01 is 1%), cumulative, not per year. `0` can mean no data. */
  tenYNetIncomeGrowthPerShare?: number | null;
  /** Note: fraction (0.01 is 1%), cumulative, not per year. `0` can mean no data. */
  fiveYNetIncomeGrowthPerShare?: number | null;
  /** Note: fraction (0.01 is 1%), cumulative, not per year. `0` can mean no data. */
  threeYNetIncomeGrowthPerShare?: number | null;
  /** Note: fraction (0.01 is 1%), cumulative, not per year. `0` can mean no data. */
  tenYShareholdersEquityGrowthPerShare?: number | null;
  /** Note: fraction (0.01 is 1%), cumulative, not per year. `0` can mean no data. */
  fiveYShareholdersEquityGrowthPerShare?: number | null;
  /** Note: fraction (0.01 is 1%), cumulative, not per year. `0` can mean no data. */
  threeYShareholdersEquityGrowthPerShare?: number | null;
  /** Note: fraction (0.01 is 1%), cumulative, not per year. `0` can mean no data. */
  tenYDividendperShareGrowthPerShare?: number | null;
  /** Note: fraction (0.01 is 1%), cumulative, not per year. `0` can mean no data. */
  fiveYDividendperShareGrowthPerShare?: number | null;
  /** Note: fraction (0.01 is 1%), cumulative, not per year. `0` can mean no data. */
  threeYDividendperShareGrowthPerShare?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  ebitdaGrowth?: number | null;
  /** Note: fraction (0.01 is 1%). `0` can mean no data. */
  growthCapitalExpenditure?: number | null;
  /** Note: fraction (0.01 is 1%), cumulative, not per year. `0` can mean no data. */
  tenYBottomLineNetIncomeGrowthPerShare?: number | null;
  /** Note: fraction (0.01 is 1%), cumulative, not per year. `0` can mean no data. */
  fiveYBottomLineNetIncomeGrowthPerShare?: number | null;
  /** Note: fraction (0.01 is 1%), cumulative, not per year. `0` can mean no data. */
  threeYBottomLineNetIncomeGrowthPerShare?: number | null;
}

/** Every other key is a section title, cut to about 30 characters, that holds the rows of its table */
export interface FinancialReport {
  [name: string]: unknown;
  symbol: string;
  period: string;
  /** Fiscal year. A number sent as text. */
  year?: string | null;
}

export interface FinancialScores {
  symbol: string;
  reportedCurrency?: string | null;
  /** Below 1.8 suggests distress, above 3 safety. */
  altmanZScore?: number | null;
  /** 0 (weak) to 9 (strong). */
  piotroskiScore?: number | null;
  workingCapital?: number | null;
  totalAssets?: number | null;
  retainedEarnings?: number | null;
  ebit?: number | null;
  marketCap?: number | null;
  totalLiabilities?: number | null;
  revenue?: number | null;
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

export interface FmpArticle {
  title?: string | null;
  /** Note: UTC. */
  date: string;
  /** Note: HTML. */
  content?: string | null;
  /** Note: one EXCHANGE:TICKER; drop the prefix to look it up. */
  tickers?: string | null;
  image?: string | null;
  link?: string | null;
  author?: string | null;
  site?: string | null;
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
  /** Note: in the series' own units, unless the units argument makes it a change or a log. */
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
  /** Note: may be another of the issuer's securities, even a bond. Not in every reply. `"N/A"` can mean no data. */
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

export interface GradeArticle {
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
  /** In the listing's currency. */
  priceWhenPosted?: number | null;
}

export interface GradeChange {
  symbol: string;
  date: string;
  /** The broker or research firm. */
  gradingCompany?: string | null;
  previousGrade?: string | null;
  newGrade?: string | null;
  /** upgrade, downgrade or maintain. */
  action?: string | null;
}

export interface GradeConsensus {
  symbol: string;
  strongBuy?: number | null;
  buy?: number | null;
  hold?: number | null;
  sell?: number | null;
  strongSell?: number | null;
  /** Overall verdict, such as Buy. */
  consensus?: string | null;
}

export interface GradeCount {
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

export interface IncomeGrowth {
  symbol: string;
  /** End of the fiscal period. */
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

export interface IncomeStatement {
  /** End of the fiscal period. */
  date: string;
  symbol: string;
  reportedCurrency?: string | null;
  cik?: string | null;
  filingDate?: string | null;
  /** When the SEC accepted the filing. Note: New York time. */
  acceptedDate?: string | null;
  fiscalYear: string;
  /** FY, or the fiscal quarter Q1 to Q4. */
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
  /** Cost of revenue plus operating expenses. */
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
  /** Net income after netIncomeDeductions. */
  bottomLineNetIncome?: number | null;
  /** Basic earnings per share. */
  eps?: number | null;
  epsDiluted?: number | null;
  /** Average basic shares outstanding. */
  weightedAverageShsOut?: number | null;
  /** Average diluted shares outstanding. */
  weightedAverageShsOutDil?: number | null;
}

export interface IndexChange {
  /** Note: set on removals too; can differ from date. */
  dateAdded?: string | null;
  addedSecurity?: string | null;
  removedTicker?: string | null;
  removedSecurity?: string | null;
  date: string;
  /** Note: the ticker added, or removed if addedSecurity is empty. */
  symbol: string;
  reason?: string | null;
}

export interface IndexMember {
  symbol: string;
  name?: string | null;
  sector?: string | null;
  /** Industry. */
  subSector?: string | null;
  headQuarter?: string | null;
  /** Day it joined the index, where known. */
  dateFirstAdded?: string | null;
  cik?: string | null;
  /** Note: text: a year, a date or several years. */
  founded?: string | null;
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

export interface IntradayBar {
  /** Note: the exchange's local time, bar start; America/New_York for US listings. */
  date: string;
  /** In the listing's currency. */
  open?: number | null;
  /** In the listing's currency. */
  low?: number | null;
  /** In the listing's currency. */
  high?: number | null;
  /** In the listing's currency. */
  close?: number | null;
  volume?: number | null;
}

export interface Ipo {
  symbol: string;
  date: string;
  /** Note: date again, as a UTC timestamp. */
  daa?: string | null;
  company?: string | null;
  exchange?: string | null;
  /** Status of the offering, such as Priced. */
  actions?: string | null;
  /** Shares offered. */
  shares?: number | null;
  /** Note: text: one price or low - high. */
  priceRange?: string | null;
  marketCap?: number | null;
}

export interface IpoDisclosure {
  symbol: string;
  filingDate?: string | null;
  /** Note: has no time of day. */
  acceptedDate?: string | null;
  /** Day the registration took effect. */
  effectivenessDate?: string | null;
  cik?: string | null;
  form?: string | null;
  url?: string | null;
}

export interface IpoProspectus {
  symbol: string;
  /** Note: has no time of day. */
  acceptedDate?: string | null;
  filingDate?: string | null;
  ipoDate?: string | null;
  cik?: string | null;
  /** Offer price to the public. */
  pricePublicPerShare?: number | null;
  pricePublicTotal?: number | null;
  discountsAndCommissionsPerShare?: number | null;
  /** Underwriters' fees. */
  discountsAndCommissionsTotal?: number | null;
  proceedsBeforeExpensesPerShare?: number | null;
  proceedsBeforeExpensesTotal?: number | null;
  form?: string | null;
  url?: string | null;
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
  /** End of the fiscal period. */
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
  /** Operating cash flow over net income. */
  incomeQuality?: number | null;
  /** Graham's price ceiling, from EPS and book value per share. */
  grahamNumber?: number | null;
  /** Net-net working capital per share. */
  grahamNetNet?: number | null;
  /** Net income over pre-tax income. Note: fraction (0.01 is 1%). */
  taxBurden?: number | null;
  /** Pre-tax income over EBIT. Note: fraction (0.01 is 1%). */
  interestBurden?: number | null;
  workingCapital?: number | null;
  investedCapital?: number | null;
  /** Note: fraction (0.01 is 1%). */
  returnOnAssets?: number | null;
  /** Note: fraction (0.01 is 1%). */
  operatingReturnOnAssets?: number | null;
  /** Note: fraction (0.01 is 1%). */
  returnOnTangibleAssets?: number | null;
  /** Note: fraction (0.01 is 1%). */
  returnOnEquity?: number | null;
  /** Note: fraction (0.01 is 1%). */
  returnOnInvestedCapital?: number | null;
  /** Note: fraction (0.01 is 1%). */
  returnOnCapitalEmployed?: number | null;
  /** Note: fraction (0.01 is 1%). */
  earningsYield?: number | null;
  /** Note: fraction (0.01 is 1%). */
  freeCashFlowYield?: number | null;
  /** Note: fraction (0.01 is 1%). */
  capexToOperatingCashFlow?: number | null;
  capexToDepreciation?: number | null;
  /** Note: fraction (0.01 is 1%). */
  capexToRevenue?: number | null;
  /** Note: fraction (0.01 is 1%). */
  salesGeneralAndAdministrativeToRevenue?: number | null;
  /** Research and development (R&D) over revenue. Note: fraction (0.01 is 1%). */
  researchAndDevelopementToRevenue?: number | null;
  /** Note: fraction (0.01 is 1%). */
  stockBasedCompensationToRevenue?: number | null;
  /** Note: fraction (0.01 is 1%). */
  intangiblesToTotalAssets?: number | null;
  averageReceivables?: number | null;
  averagePayables?: number | null;
  averageInventory?: number | null;
  daysOfSalesOutstanding?: number | null;
  daysOfPayablesOutstanding?: number | null;
  daysOfInventoryOutstanding?: number | null;
  /** Days. */
  operatingCycle?: number | null;
  /** Days. */
  cashConversionCycle?: number | null;
  freeCashFlowToEquity?: number | null;
  freeCashFlowToFirm?: number | null;
  tangibleAssetValue?: number | null;
  netCurrentAssetValue?: number | null;
}

export interface KeyMetricsTtm {
  symbol: string;
  marketCap?: number | null;
  enterpriseValueTTM?: number | null;
  evToSalesTTM?: number | null;
  evToOperatingCashFlowTTM?: number | null;
  evToFreeCashFlowTTM?: number | null;
  evToEBITDATTM?: number | null;
  netDebtToEBITDATTM?: number | null;
  currentRatioTTM?: number | null;
  /** Operating cash flow over net income. */
  incomeQualityTTM?: number | null;
  /** Graham's price ceiling, from EPS and book value per share. */
  grahamNumberTTM?: number | null;
  /** Net-net working capital per share. */
  grahamNetNetTTM?: number | null;
  /** Net income over pre-tax income. Note: fraction (0.01 is 1%). */
  taxBurdenTTM?: number | null;
  /** Pre-tax income over EBIT. Note: fraction (0.01 is 1%). */
  interestBurdenTTM?: number | null;
  workingCapitalTTM?: number | null;
  investedCapitalTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  returnOnAssetsTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  operatingReturnOnAssetsTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  returnOnTangibleAssetsTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  returnOnEquityTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  returnOnInvestedCapitalTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  returnOnCapitalEmployedTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  earningsYieldTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  freeCashFlowYieldTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  capexToOperatingCashFlowTTM?: number | null;
  capexToDepreciationTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  capexToRevenueTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  salesGeneralAndAdministrativeToRevenueTTM?: number | null;
  /** Research and development (R&D) over revenue. Note: fraction (0.01 is 1%). */
  researchAndDevelopementToRevenueTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  stockBasedCompensationToRevenueTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  intangiblesToTotalAssetsTTM?: number | null;
  averageReceivablesTTM?: number | null;
  averagePayablesTTM?: number | null;
  averageInventoryTTM?: number | null;
  daysOfSalesOutstandingTTM?: number | null;
  daysOfPayablesOutstandingTTM?: number | null;
  daysOfInventoryOutstandingTTM?: number | null;
  /** Days. */
  operatingCycleTTM?: number | null;
  /** Days. */
  cashConversionCycleTTM?: number | null;
  freeCashFlowToEquityTTM?: number | null;
  freeCashFlowToFirmTTM?: number | null;
  tangibleAssetValueTTM?: number | null;
  netCurrentAssetValueTTM?: number | null;
}

export interface LeveredDcfYear {
  /** A number sent as text. */
  year?: string | null;
  symbol: string;
  revenue?: number | null;
  /** Revenue growth. Note: percent. */
  revenuePercentage?: number | null;
  capitalExpenditure?: number | null;
  /** Note: percent. */
  capitalExpenditurePercentage?: number | null;
  /** In the listing's currency. */
  price?: number | null;
  beta?: number | null;
  dilutedSharesOutstanding?: number | null;
  /** Note: percent. */
  costofDebt?: number | null;
  /** Note: percent. */
  taxRate?: number | null;
  /** Note: percent. */
  afterTaxCostOfDebt?: number | null;
  /** Note: percent. */
  riskFreeRate?: number | null;
  /** Note: percent. */
  marketRiskPremium?: number | null;
  /** Note: percent. */
  costOfEquity?: number | null;
  totalDebt?: number | null;
  /** Market value of equity. */
  totalEquity?: number | null;
  totalCapital?: number | null;
  /** Note: percent. */
  debtWeighting?: number | null;
  /** Note: percent. */
  equityWeighting?: number | null;
  /** Weighted average cost of capital. Note: percent. */
  wacc?: number | null;
  operatingCashFlow?: number | null;
  /** Present value of the year's levered free cash flow. */
  pvLfcf?: number | null;
  /** Present value of the forecast cash flows. */
  sumPvLfcf?: number | null;
  /** Note: percent. */
  longTermGrowthRate?: number | null;
  freeCashFlow?: number | null;
  terminalValue?: number | null;
  presentTerminalValue?: number | null;
  enterpriseValue?: number | null;
  netDebt?: number | null;
  equityValue?: number | null;
  /** The resulting value per share. */
  equityValuePerShare?: number | null;
  /** Free cash flow in the first year after the forecast. */
  freeCashFlowT1?: number | null;
  /** Note: percent. */
  operatingCashFlowPercentage?: number | null;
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
  /** Start of the afternoon session. Not in every reply. */
  openingAdditional?: string | null;
  /** End of the afternoon session. Not in every reply. */
  closingAdditional?: string | null;
  timezone?: string | null;
  isMarketOpen?: boolean | null;
}

export interface MarketIndex {
  symbol: string;
  name?: string | null;
  exchange?: string | null;
  currency?: string | null;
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

export interface NewsArticle {
  /** Null when no ticker is tagged; a story repeats for each requested ticker it matches. */
  symbol?: string | null;
  /** Note: New York time. */
  publishedDate?: string | null;
  publisher?: string | null;
  title?: string | null;
  image?: string | null;
  site?: string | null;
  /** A snippet, not the whole story. */
  text?: string | null;
  url?: string | null;
}

export interface OwnerEarnings {
  symbol: string;
  reportedCurrency?: string | null;
  fiscalYear: string;
  period: string;
  /** End of the fiscal period. */
  date: string;
  /** Note: a ratio, not an amount. */
  averagePPE?: number | null;
  /** Note: FMP's estimate, of either sign. */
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

export interface PeerGroup {
  symbol: string;
  /** Tickers, comma-separated. */
  peers?: string | null;
}

export interface PriceChange {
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
  /** Year to date. Note: percent. */
  ytd?: number | null;
  /** Note: percent. */
  "1Y"?: number | null;
  /** Note: percent. */
  "3Y"?: number | null;
  /** Note: percent. */
  "5Y"?: number | null;
  /** Note: percent. */
  "10Y"?: number | null;
  /** Over the whole price history. Note: percent. */
  max?: number | null;
}

export interface PriceTargetChange {
  symbol: string;
  publishedDate?: string | null;
  newsURL?: string | null;
  newsTitle?: string | null;
  analystName?: string | null;
  /** In the listing's currency. */
  priceTarget?: number | null;
  /** Target adjusted for later splits. In the listing's currency. */
  adjPriceTarget?: number | null;
  /** In the listing's currency. */
  priceWhenPosted?: number | null;
  newsPublisher?: string | null;
  newsBaseURL?: string | null;
  analystCompany?: string | null;
}

export interface PriceTargetConsensus {
  symbol: string;
  /** In the listing's currency. */
  targetHigh?: number | null;
  /** In the listing's currency. */
  targetLow?: number | null;
  /** In the listing's currency. */
  targetConsensus?: number | null;
  /** In the listing's currency. */
  targetMedian?: number | null;
}

export interface PriceTargetSummary {
  symbol: string;
  lastMonthCount?: number | null;
  /** 0 when no target was set. In the listing's currency. `0` can mean no data. */
  lastMonthAvgPriceTarget?: number | null;
  lastQuarterCount?: number | null;
  /** 0 when no target was set. In the listing's currency. `0` can mean no data. */
  lastQuarterAvgPriceTarget?: number | null;
  lastYearCount?: number | null;
  /** 0 when no target was set. In the listing's currency. `0` can mean no data. */
  lastYearAvgPriceTarget?: number | null;
  allTimeCount?: number | null;
  /** 0 when no target was set. In the listing's currency. `0` can mean no data. */
  allTimeAvgPriceTarget?: number | null;
  /** Note: a JSON array as text. */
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

export interface Quote {
  symbol: string;
  name?: string | null;
  /** In the listing's currency. */
  price?: number | null;
  /** Note: percent. */
  changePercentage?: number | null;
  /** Price minus the previous close. */
  change?: number | null;
  volume?: number | null;
  /** In the listing's currency. */
  dayLow?: number | null;
  /** In the listing's currency. */
  dayHigh?: number | null;
  /** 52-week high. In the listing's currency. */
  yearHigh?: number | null;
  /** 52-week low. In the listing's currency. */
  yearLow?: number | null;
  /** Null for currencies and commodities. */
  marketCap?: number | null;
  /** 50-day moving average. In the listing's currency. */
  priceAvg50?: number | null;
  /** 200-day moving average. In the listing's currency. */
  priceAvg200?: number | null;
  exchange?: string | null;
  /** In the listing's currency. */
  open?: number | null;
  /** In the listing's currency. */
  previousClose?: number | null;
  /** Note: Unix seconds. */
  timestamp?: number | null;
}

/** Holds only the symbol, price, change and volume unless `short` is false. */
export interface QuoteOrShortQuote {
  symbol: string;
  /** Not in every reply. */
  name?: string | null;
  /** In the listing's currency. */
  price?: number | null;
  /** Note: percent. Not in every reply. */
  changePercentage?: number | null;
  /** Price minus the previous close. */
  change?: number | null;
  volume?: number | null;
  /** In the listing's currency. Not in every reply. */
  dayLow?: number | null;
  /** In the listing's currency. Not in every reply. */
  dayHigh?: number | null;
  /** 52-week high. In the listing's currency. Not in every reply. */
  yearHigh?: number | null;
  /** 52-week low. In the listing's currency. Not in every reply. */
  yearLow?: number | null;
  /** Null for currencies and commodities. Not in every reply. */
  marketCap?: number | null;
  /** 50-day moving average. In the listing's currency. Not in every reply. */
  priceAvg50?: number | null;
  /** 200-day moving average. In the listing's currency. Not in every reply. */
  priceAvg200?: number | null;
  /** Not in every reply. */
  exchange?: string | null;
  /** In the listing's currency. Not in every reply. */
  open?: number | null;
  /** In the listing's currency. Not in every reply. */
  previousClose?: number | null;
  /** Note: Unix seconds. Not in every reply. */
  timestamp?: number | null;
}

export interface Rating {
  symbol: string;
  /** Note: FMP's own grade; S ranks above A. */
  rating?: string | null;
  /** 1 (worst) to 5 (best), like the other scores. */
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
  /** End of the fiscal period. */
  date: string;
  fiscalYear: string;
  period: string;
  reportedCurrency?: string | null;
  /** Note: fraction (0.01 is 1%). */
  grossProfitMargin?: number | null;
  /** Note: fraction (0.01 is 1%). */
  ebitMargin?: number | null;
  /** Note: fraction (0.01 is 1%). */
  ebitdaMargin?: number | null;
  /** Note: fraction (0.01 is 1%). */
  operatingProfitMargin?: number | null;
  /** Note: fraction (0.01 is 1%). */
  pretaxProfitMargin?: number | null;
  /** Note: fraction (0.01 is 1%). */
  continuousOperationsProfitMargin?: number | null;
  /** Note: fraction (0.01 is 1%). */
  netProfitMargin?: number | null;
  /** Note: fraction (0.01 is 1%). */
  bottomLineProfitMargin?: number | null;
  receivablesTurnover?: number | null;
  payablesTurnover?: number | null;
  inventoryTurnover?: number | null;
  fixedAssetTurnover?: number | null;
  assetTurnover?: number | null;
  currentRatio?: number | null;
  quickRatio?: number | null;
  /** Net income plus depreciation, over liabilities. */
  solvencyRatio?: number | null;
  cashRatio?: number | null;
  /** P/E. */
  priceToEarningsRatio?: number | null;
  /** PEG. */
  priceToEarningsGrowthRatio?: number | null;
  forwardPriceToEarningsGrowthRatio?: number | null;
  /** Not in every reply. */
  priceToEarningsDilutedRatio?: number | null;
  /** Not in every reply. */
  priceToEarningsDilutedGrowthRatio?: number | null;
  /** P/B. */
  priceToBookRatio?: number | null;
  /** P/S. */
  priceToSalesRatio?: number | null;
  priceToFreeCashFlowRatio?: number | null;
  priceToOperatingCashFlowRatio?: number | null;
  /** Note: fraction (0.01 is 1%). */
  debtToAssetsRatio?: number | null;
  debtToEquityRatio?: number | null;
  /** Note: fraction (0.01 is 1%). */
  debtToCapitalRatio?: number | null;
  /** Note: fraction (0.01 is 1%). */
  longTermDebtToCapitalRatio?: number | null;
  /** Assets over equity. */
  financialLeverageRatio?: number | null;
  workingCapitalTurnoverRatio?: number | null;
  operatingCashFlowRatio?: number | null;
  /** Note: fraction (0.01 is 1%). */
  operatingCashFlowSalesRatio?: number | null;
  /** Note: fraction (0.01 is 1%). */
  freeCashFlowOperatingCashFlowRatio?: number | null;
  debtServiceCoverageRatio?: number | null;
  /** 0 when no interest expense is reported. `0` can mean no data. */
  interestCoverageRatio?: number | null;
  shortTermOperatingCashFlowCoverageRatio?: number | null;
  operatingCashFlowCoverageRatio?: number | null;
  capitalExpenditureCoverageRatio?: number | null;
  dividendPaidAndCapexCoverageRatio?: number | null;
  /** Note: fraction (0.01 is 1%). */
  dividendPayoutRatio?: number | null;
  /** Note: fraction (0.01 is 1%). */
  dividendYield?: number | null;
  /** Note: percent. */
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
  /** Net income over pre-tax income. Note: fraction (0.01 is 1%). */
  netIncomePerEBT?: number | null;
  /** Pre-tax over operating income. Note: fraction (0.01 is 1%). */
  ebtPerEbit?: number | null;
  /** Note: repeats price to book. */
  priceToFairValue?: number | null;
  /** Note: fraction (0.01 is 1%). */
  debtToMarketCap?: number | null;
  /** Note: fraction (0.01 is 1%). */
  effectiveTaxRate?: number | null;
  /** EV/EBITDA. */
  enterpriseValueMultiple?: number | null;
  dividendPerShare?: number | null;
}

export interface RatiosTtm {
  symbol: string;
  /** Note: fraction (0.01 is 1%). */
  grossProfitMarginTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  ebitMarginTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  ebitdaMarginTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  operatingProfitMarginTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  pretaxProfitMarginTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  continuousOperationsProfitMarginTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  netProfitMarginTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  bottomLineProfitMarginTTM?: number | null;
  receivablesTurnoverTTM?: number | null;
  payablesTurnoverTTM?: number | null;
  inventoryTurnoverTTM?: number | null;
  fixedAssetTurnoverTTM?: number | null;
  assetTurnoverTTM?: number | null;
  currentRatioTTM?: number | null;
  quickRatioTTM?: number | null;
  /** Net income plus depreciation, over liabilities. */
  solvencyRatioTTM?: number | null;
  cashRatioTTM?: number | null;
  /** P/E. */
  priceToEarningsRatioTTM?: number | null;
  /** PEG. */
  priceToEarningsGrowthRatioTTM?: number | null;
  forwardPriceToEarningsGrowthRatioTTM?: number | null;
  /** Not in every reply. */
  priceToEarningsDilutedRatioTTM?: number | null;
  /** Not in every reply. */
  priceToEarningsDilutedGrowthRatioTTM?: number | null;
  /** P/B. */
  priceToBookRatioTTM?: number | null;
  /** P/S. */
  priceToSalesRatioTTM?: number | null;
  priceToFreeCashFlowRatioTTM?: number | null;
  priceToOperatingCashFlowRatioTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  debtToAssetsRatioTTM?: number | null;
  debtToEquityRatioTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  debtToCapitalRatioTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  longTermDebtToCapitalRatioTTM?: number | null;
  /** Assets over equity. */
  financialLeverageRatioTTM?: number | null;
  workingCapitalTurnoverRatioTTM?: number | null;
  operatingCashFlowRatioTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  operatingCashFlowSalesRatioTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  freeCashFlowOperatingCashFlowRatioTTM?: number | null;
  debtServiceCoverageRatioTTM?: number | null;
  /** 0 when no interest expense is reported. `0` can mean no data. */
  interestCoverageRatioTTM?: number | null;
  shortTermOperatingCashFlowCoverageRatioTTM?: number | null;
  operatingCashFlowCoverageRatioTTM?: number | null;
  capitalExpenditureCoverageRatioTTM?: number | null;
  dividendPaidAndCapexCoverageRatioTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  dividendPayoutRatioTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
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
  /** Net income over pre-tax income. Note: fraction (0.01 is 1%). */
  netIncomePerEBTTTM?: number | null;
  /** Pre-tax over operating income. Note: fraction (0.01 is 1%). */
  ebtPerEbitTTM?: number | null;
  /** Note: repeats price to book. */
  priceToFairValueTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  debtToMarketCapTTM?: number | null;
  /** Note: fraction (0.01 is 1%). */
  effectiveTaxRateTTM?: number | null;
  /** EV/EBITDA. */
  enterpriseValueMultipleTTM?: number | null;
  dividendPerShareTTM?: number | null;
}

export interface Registrant {
  cik: string;
  companyName?: string | null;
}

export interface ReportedStatement {
  symbol: string;
  fiscalYear: number;
  period: string;
  reportedCurrency?: string | null;
  date: string;
  /** Values under lower-case XBRL tags, which differ between filers. */
  data?: Record<string, string | number | null> | null;
}

export interface RevenueSegments {
  symbol: string;
  fiscalYear: number;
  period: string;
  reportedCurrency?: string | null;
  /** End of the fiscal period. */
  date: string;
  /** Revenue under the company's own segment names. */
  data?: Record<string, number | null> | null;
}

export interface RsiBar {
  /** Start of the bar, in New York time for US listings; daily bars carry a dummy 00:00:00. Note: the exchange's local time. */
  date: string;
  /** In the listing's currency. */
  open?: number | null;
  /** In the listing's currency. */
  high?: number | null;
  /** In the listing's currency. */
  low?: number | null;
  /** In the listing's currency. */
  close?: number | null;
  volume?: number | null;
  /** Relative strength index, 0 to 100. */
  rsi?: number | null;
}

export interface ScreenedStock {
  symbol: string;
  companyName?: string | null;
  /** Note: in each listing's own currency, so filter by exchange before ranking. */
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
  /** Not in every reply. */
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

export interface ShortQuote {
  symbol: string;
  /** In the listing's currency. */
  price?: number | null;
  /** An amount, not a percentage. */
  change?: number | null;
  volume?: number | null;
}

export interface SicCode {
  /** The SEC office that reviews the industry. */
  office?: string | null;
  sicCode: string;
  industryTitle?: string | null;
}

export interface SmaBar {
  /** Start of the bar, in New York time for US listings; daily bars carry a dummy 00:00:00. Note: the exchange's local time. */
  date: string;
  /** In the listing's currency. */
  open?: number | null;
  /** In the listing's currency. */
  high?: number | null;
  /** In the listing's currency. */
  low?: number | null;
  /** In the listing's currency. */
  close?: number | null;
  volume?: number | null;
  /** Simple moving average. In the listing's currency. */
  sma?: number | null;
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

export interface Split {
  symbol: string;
  date: string;
  /** Shares after the split. */
  numerator?: number | null;
  /** Shares before the split. */
  denominator?: number | null;
  /** stock-split, stock-dividend or spin-off, where known. Not in every reply. */
  splitType?: string | null;
}

export interface StandardDeviationBar {
  /** Start of the bar, in New York time for US listings; daily bars carry a dummy 00:00:00. Note: the exchange's local time. */
  date: string;
  /** In the listing's currency. */
  open?: number | null;
  /** In the listing's currency. */
  high?: number | null;
  /** In the listing's currency. */
  low?: number | null;
  /** In the listing's currency. */
  close?: number | null;
  volume?: number | null;
  /** Standard deviation of the closes. Note: in price units, not of returns. */
  standardDeviation?: number | null;
}

export interface StatementCoverage {
  symbol: string;
  companyName?: string | null;
  tradingCurrency?: string | null;
  reportingCurrency?: string | null;
}

export interface StatementUpdate {
  symbol: string;
  /** Note: can differ from the statements' fiscalYear. */
  calendarYear?: number | null;
  period: string;
  /** End of the fiscal period. */
  date: string;
  /** When FMP loaded the statement. Note: time zone unknown. */
  dateAdded?: string | null;
}

export interface SymbolChange {
  date: string;
  companyName?: string | null;
  oldSymbol?: string | null;
  newSymbol?: string | null;
}

export interface TemaBar {
  /** Start of the bar, in New York time for US listings; daily bars carry a dummy 00:00:00. Note: the exchange's local time. */
  date: string;
  /** In the listing's currency. */
  open?: number | null;
  /** In the listing's currency. */
  high?: number | null;
  /** In the listing's currency. */
  low?: number | null;
  /** In the listing's currency. */
  close?: number | null;
  volume?: number | null;
  /** Triple exponential moving average. In the listing's currency. */
  tema?: number | null;
}

export interface TipRanksAnalyst {
  /** The id that selects this analyst. */
  expertUID?: string | null;
  analystName?: string | null;
  firmName?: string | null;
  /** Whether percent or fraction is not established. */
  successRate?: number | null;
  /** Whether percent or fraction is not established. */
  excessReturn?: number | null;
  totalRecommendations?: number | null;
  goodRecommendations?: number | null;
  analystRank?: number | null;
  numOfStars?: number | null;
}

export interface TipRanksAnalystSummary {
  expertUID: string;
  from?: string | null;
  to?: string | null;
  totalRecommendations?: number | null;
  distinctSymbols?: number | null;
  distinctAnalysts?: number | null;
  validPriceTargets?: number | null;
  recommendations?: { buy?: number | null; hold?: number | null; sell?: number | null } | null;
  analystAction?: { initiated?: number | null; maintained?: number | null; upgraded?: number | null; downgraded?: number | null; reiterated?: number | null; resumed?: number | null } | null;
  comparedPriceTargets?: number | null;
  /** Price targets that were reached. */
  beats?: number | null;
  /** Price targets that were not reached. */
  misses?: number | null;
  /** Note: fraction (0.01 is 1%). */
  averageReturn?: number | null;
  /** Note: fraction (0.01 is 1%). */
  topReturn?: number | null;
  /** Note: fraction (0.01 is 1%). */
  worstReturn?: number | null;
}

export interface TipRanksFirmSummary {
  firmName: string;
  from?: string | null;
  to?: string | null;
  totalRecommendations?: number | null;
  distinctSymbols?: number | null;
  distinctAnalysts?: number | null;
  validPriceTargets?: number | null;
  recommendations?: { buy?: number | null; hold?: number | null; sell?: number | null } | null;
  analystAction?: { initiated?: number | null; maintained?: number | null; upgraded?: number | null; downgraded?: number | null; reiterated?: number | null; resumed?: number | null } | null;
  comparedPriceTargets?: number | null;
  /** Price targets that were reached. */
  beats?: number | null;
  /** Price targets that were not reached. */
  misses?: number | null;
  /** Note: fraction (0.01 is 1%). */
  averageReturn?: number | null;
  /** Note: fraction (0.01 is 1%). */
  topReturn?: number | null;
  /** Note: fraction (0.01 is 1%). */
  worstReturn?: number | null;
}

export interface TipRanksRating {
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

export interface TipRanksStandingRating {
  symbol: string;
  date: string;
  expertUID?: string | null;
  analystName?: string | null;
  /** The analyst's success rate on this stock. Note: fraction (0.01 is 1%). */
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
  /** Note: fraction (0.01 is 1%). */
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
  /** Price targets that were reached. */
  beats?: number | null;
  /** Price targets that were not reached. */
  misses?: number | null;
  /** Note: fraction (0.01 is 1%). */
  averageReturn?: number | null;
  /** Note: fraction (0.01 is 1%). */
  topReturn?: number | null;
  /** Note: fraction (0.01 is 1%). */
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

export interface TreasuryCurve {
  date: string;
  /** Note: percent. */
  month1?: number | null;
  /** Note: percent. */
  month2?: number | null;
  /** 3-month bill yield. Note: percent. */
  month3?: number | null;
  /** Note: percent. */
  month6?: number | null;
  /** Note: percent. */
  year1?: number | null;
  /** 2-year note yield. Note: percent. */
  year2?: number | null;
  /** Note: percent. */
  year3?: number | null;
  /** Note: percent. */
  year5?: number | null;
  /** Note: percent. */
  year7?: number | null;
  /** 10-year note yield. Note: percent. */
  year10?: number | null;
  /** Note: percent. */
  year20?: number | null;
  /** 30-year bond yield. Note: percent. */
  year30?: number | null;
}

export interface UnadjustedBar {
  symbol: string;
  date: string;
  /** Note: raw, unadjusted despite the name. In the listing's currency. */
  adjOpen?: number | null;
  /** Note: raw, unadjusted despite the name. In the listing's currency. */
  adjHigh?: number | null;
  /** Note: raw, unadjusted despite the name. In the listing's currency. */
  adjLow?: number | null;
  /** Note: raw, unadjusted despite the name. In the listing's currency. */
  adjClose?: number | null;
  volume?: number | null;
}

export interface WilliamsBar {
  /** Start of the bar, in New York time for US listings; daily bars carry a dummy 00:00:00. Note: the exchange's local time. */
  date: string;
  /** In the listing's currency. */
  open?: number | null;
  /** In the listing's currency. */
  high?: number | null;
  /** In the listing's currency. */
  low?: number | null;
  /** In the listing's currency. */
  close?: number | null;
  volume?: number | null;
  /** Williams %R. Note: from -100 (period low) to 0 (period high). */
  williams?: number | null;
}

export interface WmaBar {
  /** Start of the bar, in New York time for US listings; daily bars carry a dummy 00:00:00. Note: the exchange's local time. */
  date: string;
  /** In the listing's currency. */
  open?: number | null;
  /** In the listing's currency. */
  high?: number | null;
  /** In the listing's currency. */
  low?: number | null;
  /** In the listing's currency. */
  close?: number | null;
  volume?: number | null;
  /** Weighted moving average. In the listing's currency. */
  wma?: number | null;
}
