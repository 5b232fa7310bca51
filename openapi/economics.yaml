paths:
  /treasury-rates:
    get:
      operationId: getTreasuryRates
      tags: [economics]
      summary: Daily US Treasury yields from one month to 30 years
      description: The US Treasury yield curve for each day, 1 month to 30 years. For the risk-free rate, spreads and inversions.
      x-keywords: [yield curve, 10 year yield, 2 year, 30 year, T-bill, T-note, government bond yields, interest rates, risk-free rate, inverted, inversion, 2s10s, term spread, maturity, UST, long bond, no risk, safe yield, yield on cash, where are rates, borrowing costs]
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-range: { windowDays: 90, settled: 30d }
      parameters:
        - $ref: fmp.yaml#/components/parameters/fromThreeMonthsAgo
        - $ref: fmp.yaml#/components/parameters/toToday
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TreasuryCurve" } }

  /economic-indicators:
    get:
      operationId: getEconomicIndicators
      tags: [economics]
      summary: US GDP, inflation, unemployment and other macro series
      description: "History of one US macro series: GDP, CPI, inflation, unemployment, payrolls, fed funds, mortgage rates, retail sales and more."
      x-keywords: [economy, macro, GDP growth, CPI, consumer prices, inflation rate, unemployment rate, jobs, nonfarm payrolls, jobless claims, fed funds rate, Federal Reserve, mortgage rates, housing starts, retail sales, consumer sentiment, consumer confidence, recession probability, industrial production, durable goods, trade deficit, auto sales, credit card rates, cost of living, CD rates, consumer spending, shoppers, prices going up, Americans, households, economic growth, size of the economy]
      x-plan: free
      x-cache: 4h
      x-date-field: date
      x-range: { windowDays: 90 }
      x-empty-hint: try an earlier from_date, as series lag by months; for inflation use inflationRate or CPI
      x-ignored: [limit]
      parameters:
        - name: name
          in: query
          required: true
          description: Series
          schema: { type: string, enum: [GDP, realGDP, nominalPotentialGDP, realGDPPerCapita, federalFunds, CPI, inflationRate, inflation, retailSales, consumerSentiment, durableGoods, unemploymentRate, totalNonfarmPayroll, initialClaims, industrialProductionTotalIndex, newPrivatelyOwnedHousingUnitsStartedTotalUnits, totalVehicleSales, retailMoneyFunds, smoothedUSRecessionProbabilities, 3MonthOr90DayRatesAndYieldsCertificatesOfDeposit, commercialBankInterestRateOnCreditCardPlansAllAccounts, 30YearFixedRateMortgageAverage, 15YearFixedRateMortgageAverage, tradeBalanceGoodsAndServices] }
          example: GDP
        - $ref: fmp.yaml#/components/parameters/fromOneYearAgo
        - $ref: fmp.yaml#/components/parameters/toToday
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EconomicObservation" } }

  /economic-calendar:
    get:
      operationId: getEconomicCalendar
      tags: [economics]
      summary: Scheduled economic releases and central bank meetings
      description: Economic releases and central bank events worldwide, with previous, forecast and actual figures and expected impact.
      x-keywords: [FOMC, Fed meeting, rate decision, ECB, Bank of England, next CPI release, jobs report, NFP, PMI, data releases, macro events, this week, next week, schedule, consensus, high impact, when is, announcement, Fed cut, rate cut, rate hike, hotter than expected, market-moving events, speeches]
      x-plan: starter
      x-cache: 5m
      x-date-field: date
      x-range: { windowDays: 90 }
      x-future: { pendingWhenNull: actual }
      x-empty-hint: country takes one two-letter code; Britain is UK and the euro area EU
      x-ignored: [page, limit]
      parameters:
        - name: country
          in: query
          description: "One code: US, UK, EU"
          x-upper-case: true
          x-in-example: true
          schema: { type: string }
          example: US
        - $ref: fmp.yaml#/components/parameters/fromToday
        - $ref: fmp.yaml#/components/parameters/toNextWeek
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EconomicEvent" } }

  /market-risk-premium:
    get:
      operationId: getMarketRiskPremium
      tags: [economics]
      summary: Equity and country risk premiums for every country
      description: Current equity risk premium and country risk premium for about 190 countries. Inputs to CAPM, cost of equity and WACC.
      x-keywords: [ERP, equity risk premium, country risk, CRP, CAPM, cost of equity, discount rate, required return, emerging markets, sovereign risk, Damodaran]
      x-plan: free
      x-cache: 1d
      x-empty-hint: country is a full name, such as United States; leave it out to list them all
      parameters:
        - name: country
          in: query
          description: Name, such as Germany
          x-local: true
          x-matches: country
          schema: { type: string }
          example: Germany
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CountryRiskPremium" } }

components:
  schemas:
    TreasuryCurve:
      type: object
      required: [date]
      properties:
        date: { type: string, format: date }
        month1: { type: [number, "null"], x-unit: percent }
        month2: { type: [number, "null"], x-unit: percent }
        month3: { type: [number, "null"], x-unit: percent, description: 3-month bill yield }
        month6: { type: [number, "null"], x-unit: percent }
        year1: { type: [number, "null"], x-unit: percent }
        year2: { type: [number, "null"], x-unit: percent, description: 2-year note yield }
        year3: { type: [number, "null"], x-unit: percent }
        year5: { type: [number, "null"], x-unit: percent }
        year7: { type: [number, "null"], x-unit: percent }
        year10: { type: [number, "null"], x-unit: percent, description: 10-year note yield }
        year20: { type: [number, "null"], x-unit: percent }
        year30: { type: [number, "null"], x-unit: percent, description: 30-year bond yield }
    EconomicObservation:
      type: object
      required: [date]
      properties:
        name: { type: [string, "null"], x-key: true }
        date: { type: string, format: date, x-note: "start of the period measured, not the release day" }
        value: { type: [number, "null"], x-note: "GDP in billions of dollars, rates in percent, CPI an index" }
    EconomicEvent:
      type: object
      required: [date]
      properties:
        date: { type: string, x-time-zone: UTC }
        country: { type: [string, "null"], x-note: "not ISO: UK and EU occur", x-key: true }
        event: { type: [string, "null"], x-key: true }
        currency: { type: [string, "null"], x-key: true }
        previous: { type: [number, "null"] }
        estimate: { type: [number, "null"], description: Consensus forecast }
        actual: { type: [number, "null"], x-note: "in the row's unit (K, M, B); null until released" }
        change: { type: [number, "null"], x-note: "actual minus previous, not the surprise" }
        impact: { type: [string, "null"], description: "Expected effect on markets: Low, Medium or High" }
        changePercentage: { type: [number, "null"], x-unit: percent, x-sentinels: [0] }
        unit: { type: [string, "null"], x-key: true, description: "Unit of previous, estimate and actual: %, K, M or B" }
    CountryRiskPremium:
      type: object
      properties:
        country: { type: [string, "null"], x-key: true }
        continent: { type: [string, "null"] }
        countryRiskPremium: { type: [number, "null"], x-unit: percent }
        totalEquityRiskPremium: { type: [number, "null"], x-unit: percent, description: Mature-market premium plus countryRiskPremium }
