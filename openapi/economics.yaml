paths:
  /economic-calendar:
    get:
      operationId: getEconomicCalendar
      tags: [economics]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: date
      x-range: { windowDays: 90 }
      x-ignored: [page, limit]
      parameters:
        - name: country
          in: query
          description: TODO
          schema: { type: string }
          example: US
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EconomicCalendar" } }

  /economic-indicators:
    get:
      operationId: getEconomicIndicators
      tags: [economics]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-range: { windowDays: 90 }
      x-ignored: [limit]
      parameters:
        - name: name
          in: query
          required: true
          description: TODO
          schema: { type: string, enum: [GDP, realGDP, nominalPotentialGDP, realGDPPerCapita, federalFunds, CPI, inflationRate, inflation, retailSales, consumerSentiment, durableGoods, unemploymentRate, totalNonfarmPayroll, initialClaims, industrialProductionTotalIndex, newPrivatelyOwnedHousingUnitsStartedTotalUnits, totalVehicleSales, retailMoneyFunds, smoothedUSRecessionProbabilities, 3MonthOr90DayRatesAndYieldsCertificatesOfDeposit, commercialBankInterestRateOnCreditCardPlansAllAccounts, 30YearFixedRateMortgageAverage, 15YearFixedRateMortgageAverage, tradeBalanceGoodsAndServices] }
          example: GDP
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EconomicIndicators" } }

  /market-risk-premium:
    get:
      operationId: getMarketRiskPremium
      tags: [economics]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/MarketRiskPremium" } }

  /treasury-rates:
    get:
      operationId: getTreasuryRates
      tags: [economics]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-range: { windowDays: 90 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TreasuryRates" } }

components:
  schemas:
    EconomicCalendar:
      type: object
      required: [date]
      properties:
        date: { type: string, x-time-zone: UTC }
        country: { type: [string, "null"], x-note: "TODO not ISO 3166: UK and EU occur" }
        event: { type: [string, "null"] }
        currency: { type: [string, "null"], x-key: true }
        previous: { type: [number, "null"] }
        estimate: { type: [number, "null"] }
        actual: { type: [number, "null"], x-note: "TODO already scaled by unit (K, M, B)" }
        change: { type: [number, "null"], x-note: "TODO actual minus previous, not the surprise against estimate" }
        impact: { type: [string, "null"] }
        changePercentage: { type: [number, "null"], x-unit: percent, x-sentinels: [0] }
        unit: { type: [string, "null"] }
    EconomicIndicators:
      type: object
      required: [date]
      properties:
        name: { type: [string, "null"] }
        date: { type: string, format: date, x-note: TODO the first day of the month or quarter measured }
        value: { type: [number, "null"], x-note: "TODO no unit given: GDP is billions of dollars, federalFunds percent, CPI an index" }
    MarketRiskPremium:
      type: object
      properties:
        country: { type: [string, "null"] }
        continent: { type: [string, "null"] }
        countryRiskPremium: { type: [number, "null"], x-unit: percent }
        totalEquityRiskPremium: { type: [number, "null"], x-unit: percent }
    TreasuryRates:
      type: object
      required: [date]
      properties:
        date: { type: string, format: date }
        month1: { type: [number, "null"], x-unit: percent }
        month2: { type: [number, "null"], x-unit: percent }
        month3: { type: [number, "null"], x-unit: percent }
        month6: { type: [number, "null"], x-unit: percent }
        year1: { type: [number, "null"], x-unit: percent }
        year2: { type: [number, "null"], x-unit: percent }
        year3: { type: [number, "null"], x-unit: percent }
        year5: { type: [number, "null"], x-unit: percent }
        year7: { type: [number, "null"], x-unit: percent }
        year10: { type: [number, "null"], x-unit: percent }
        year20: { type: [number, "null"], x-unit: percent }
        year30: { type: [number, "null"], x-unit: percent }
