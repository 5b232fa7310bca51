paths:
  /balance-sheet-statement-bulk:
    get:
      operationId: getBalanceSheetStatementsBulk
      tags: [bulk]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      parameters:
        - name: year
          in: query
          required: true
          description: TODO
          schema: { type: integer }
          example: 2026
        - name: period
          in: query
          required: true
          description: TODO
          schema: { type: string, enum: [Q1, Q2, Q3, Q4, FY] }
          example: FY
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: "#/components/schemas/BalanceSheetStatementsBulk" } }

  /balance-sheet-statement-growth-bulk:
    get:
      operationId: getBalanceSheetGrowthBulk
      tags: [bulk]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      parameters:
        - name: year
          in: query
          required: true
          description: TODO
          schema: { type: integer }
          example: 2026
        - name: period
          in: query
          required: true
          description: TODO
          schema: { type: string, enum: [Q1, Q2, Q3, Q4, FY] }
          example: FY
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: statements.yaml#/components/schemas/BalanceSheetStatementGrowth } }

  /cash-flow-statement-bulk:
    get:
      operationId: getCashFlowStatementsBulk
      tags: [bulk]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      parameters:
        - name: year
          in: query
          required: true
          description: TODO
          schema: { type: integer }
          example: 2026
        - name: period
          in: query
          required: true
          description: TODO
          schema: { type: string, enum: [Q1, Q2, Q3, Q4, FY] }
          example: FY
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: statements.yaml#/components/schemas/CashFlowStatementTTM } }

  /cash-flow-statement-growth-bulk:
    get:
      operationId: getCashFlowGrowthBulk
      tags: [bulk]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      parameters:
        - name: year
          in: query
          required: true
          description: TODO
          schema: { type: integer }
          example: 2026
        - name: period
          in: query
          required: true
          description: TODO
          schema: { type: string, enum: [Q1, Q2, Q3, Q4, FY] }
          example: FY
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: statements.yaml#/components/schemas/CashFlowStatementGrowth } }

  /dcf-bulk:
    get:
      operationId: getDCFValuationsBulk
      tags: [bulk]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: "#/components/schemas/DCFValuationsBulk" } }

  /earnings-surprises-bulk:
    get:
      operationId: getEarningsSurprisesBulk
      tags: [bulk]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      parameters:
        - name: year
          in: query
          required: true
          description: TODO
          schema: { type: integer }
          example: 2026
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: "#/components/schemas/EarningsSurprisesBulk" } }

  /eod-bulk:
    get:
      operationId: getEODDataBulk
      tags: [bulk]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      parameters:
        - name: date
          in: query
          required: true
          description: TODO
          schema: { type: string, format: date }
          example: 2024-10-22
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: "#/components/schemas/EODDataBulk" } }

  /etf-holder-bulk:
    get:
      operationId: getETFHoldersBulk
      tags: [bulk]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      parameters:
        - name: part
          in: query
          required: true
          description: TODO
          schema: { type: integer }
          example: 1
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: "#/components/schemas/ETFHoldersBulk" } }

  /income-statement-bulk:
    get:
      operationId: getIncomeStatementsBulk
      tags: [bulk]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      parameters:
        - name: year
          in: query
          required: true
          description: TODO
          schema: { type: integer }
          example: 2026
        - name: period
          in: query
          required: true
          description: TODO
          schema: { type: string, enum: [Q1, Q2, Q3, Q4, FY] }
          example: FY
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: statements.yaml#/components/schemas/IncomeStatementTTM } }

  /income-statement-growth-bulk:
    get:
      operationId: getIncomeStatementGrowthBulk
      tags: [bulk]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      parameters:
        - name: year
          in: query
          required: true
          description: TODO
          schema: { type: integer }
          example: 2026
        - name: period
          in: query
          required: true
          description: TODO
          schema: { type: string, enum: [Q1, Q2, Q3, Q4, FY] }
          example: FY
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: statements.yaml#/components/schemas/IncomeStatementGrowth } }

  /key-metrics-ttm-bulk:
    get:
      operationId: getKeyMetricsTTMBulk
      tags: [bulk]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: statements.yaml#/components/schemas/KeyMetricsTTM } }

  /peers-bulk:
    get:
      operationId: getStockPeersBulk
      tags: [bulk]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: "#/components/schemas/StockPeersBulk" } }

  /price-target-summary-bulk:
    get:
      operationId: getPriceTargetSummariesBulk
      tags: [bulk]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: "#/components/schemas/PriceTargetSummariesBulk" } }

  /profile-bulk:
    get:
      operationId: getCompanyProfilesBulk
      tags: [bulk]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      parameters:
        - name: part
          in: query
          required: true
          description: TODO
          schema: { type: integer }
          example: 0
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: "#/components/schemas/CompanyProfilesBulk" } }

  /rating-bulk:
    get:
      operationId: getStockRatingsBulk
      tags: [bulk]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: "#/components/schemas/StockRatingsBulk" } }

  /ratios-ttm-bulk:
    get:
      operationId: getRatiosTTMBulk
      tags: [bulk]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: statements.yaml#/components/schemas/FinancialRatiosTTM } }

  /scores-bulk:
    get:
      operationId: getFinancialScoresBulk
      tags: [bulk]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: statements.yaml#/components/schemas/FinancialScores } }

  /upgrades-downgrades-consensus-bulk:
    get:
      operationId: getUpgradesDowngradesConsensusBulk
      tags: [bulk]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: analyst.yaml#/components/schemas/StockGradeSummary } }

components:
  schemas:
    BalanceSheetStatementsBulk:
      type: object
      required: [date, symbol, fiscalYear, period]
      properties:
        date: { type: string, format: date }
        symbol: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        cik: { type: [string, "null"] }
        filingDate: { type: [string, "null"], format: date }
        acceptedDate: { type: [string, "null"] }
        fiscalYear: { type: string }
        period: { type: string }
        cashAndCashEquivalents: { type: [number, "null"] }
        shortTermInvestments: { type: [number, "null"] }
        cashAndShortTermInvestments: { type: [number, "null"] }
        netReceivables: { type: [number, "null"] }
        accountsReceivables: { type: [number, "null"] }
        otherReceivables: { type: [number, "null"] }
        inventory: { type: [number, "null"] }
        prepaids: { type: [number, "null"] }
        otherCurrentAssets: { type: [number, "null"] }
        totalCurrentAssets: { type: [number, "null"] }
        propertyPlantEquipmentNet: { type: [number, "null"] }
        goodwill: { type: [number, "null"] }
        intangibleAssets: { type: [number, "null"] }
        goodwillAndIntangibleAssets: { type: [number, "null"] }
        longTermInvestments: { type: [number, "null"] }
        taxAssets: { type: [number, "null"] }
        otherNonCurrentAssets: { type: [number, "null"] }
        totalNonCurrentAssets: { type: [number, "null"] }
        otherAssets: { type: [number, "null"] }
        totalAssets: { type: [number, "null"] }
        totalPayables: { type: [number, "null"] }
        accountPayables: { type: [number, "null"] }
        otherPayables: { type: [number, "null"] }
        accruedExpenses: { type: [number, "null"] }
        shortTermDebt: { type: [number, "null"] }
        capitalLeaseObligationsCurrent: { type: [number, "null"] }
        taxPayables: { type: [number, "null"] }
        deferredRevenue: { type: [number, "null"] }
        otherCurrentLiabilities: { type: [number, "null"] }
        totalCurrentLiabilities: { type: [number, "null"] }
        longTermDebt: { type: [number, "null"] }
        capitalLeaseObligationsNonCurrent: { type: [number, "null"] }
        deferredRevenueNonCurrent: { type: [number, "null"] }
        deferredTaxLiabilitiesNonCurrent: { type: [number, "null"] }
        otherNonCurrentLiabilities: { type: [number, "null"] }
        totalNonCurrentLiabilities: { type: [number, "null"] }
        otherLiabilities: { type: [number, "null"] }
        capitalLeaseObligations: { type: [number, "null"] }
        totalLiabilities: { type: [number, "null"] }
        treasuryStock: { type: [number, "null"] }
        preferredStock: { type: [number, "null"] }
        commonStock: { type: [number, "null"] }
        retainedEarnings: { type: [number, "null"] }
        additionalPaidInCapital: { type: [number, "null"] }
        accumulatedOtherComprehensiveIncomeLoss: { type: [number, "null"] }
        otherTotalStockholdersEquity: { type: [number, "null"] }
        totalStockholdersEquity: { type: [number, "null"] }
        totalEquity: { type: [number, "null"] }
        minorityInterest: { type: [number, "null"] }
        totalLiabilitiesAndTotalEquity: { type: [number, "null"] }
        totalInvestments: { type: [number, "null"] }
        totalDebt: { type: [number, "null"] }
        netDebt: { type: [number, "null"] }
    DCFValuationsBulk:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        dcf: { type: [number, "null"] }
        Stock Price: { type: [number, "null"] }
    EarningsSurprisesBulk:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        epsActual: { type: [number, "null"] }
        epsEstimated: { type: [number, "null"] }
        lastUpdated: { type: [string, "null"], format: date }
    EODDataBulk:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        open: { type: [number, "null"] }
        low: { type: [number, "null"] }
        high: { type: [number, "null"] }
        close: { type: [number, "null"] }
        adjClose: { type: [number, "null"] }
        volume: { type: [number, "null"] }
    ETFHoldersBulk:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string, x-note: TODO the fund; the holding is in asset, x-sentinels: [" -- "] }
        name: { type: [string, "null"] }
        sharesNumber: { type: [number, "null"] }
        asset: { type: [string, "null"] }
        weightPercentage: { type: [number, "null"], x-unit: percent }
        cusip: { type: [string, "null"] }
        isin: { type: [string, "null"] }
        marketValue: { type: [number, "null"] }
        lastUpdated: { type: [string, "null"] }
    StockPeersBulk:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        peers: { type: [string, "null"] }
    PriceTargetSummariesBulk:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        lastMonthCount: { type: [number, "null"] }
        lastMonthAvgPriceTarget: { type: [number, "null"], x-sentinels: [0] }
        lastQuarterCount: { type: [number, "null"] }
        lastQuarterAvgPriceTarget: { type: [number, "null"], x-sentinels: [0] }
        lastYearCount: { type: [number, "null"] }
        lastYearAvgPriceTarget: { type: [number, "null"], x-sentinels: [0] }
        allTimeCount: { type: [number, "null"] }
        allTimeAvgPriceTarget: { type: [number, "null"], x-sentinels: [0] }
        publishers: { type: [string, "null"] }
    CompanyProfilesBulk:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        price: { type: [number, "null"] }
        marketCap: { type: [number, "null"], x-note: TODO in the row's currency }
        beta: { type: [number, "null"] }
        lastDividend: { type: [number, "null"] }
        range: { type: [string, "null"] }
        change: { type: [number, "null"] }
        changePercentage: { type: [number, "null"] }
        volume: { type: [number, "null"] }
        averageVolume: { type: [number, "null"] }
        companyName: { type: [string, "null"] }
        currency: { type: [string, "null"], x-key: true }
        cik: { type: [string, "null"] }
        isin: { type: [string, "null"] }
        cusip: { type: [string, "null"] }
        exchangeFullName: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        industry: { type: [string, "null"] }
        website: { type: [string, "null"] }
        description: { type: [string, "null"] }
        ceo: { type: [string, "null"] }
        sector: { type: [string, "null"] }
        country: { type: [string, "null"], x-note: "TODO the issuer's country, not the exchange's" }
        fullTimeEmployees: { type: [string, "null"] }
        phone: { type: [string, "null"] }
        address: { type: [string, "null"] }
        city: { type: [string, "null"] }
        state: { type: [string, "null"] }
        zip: { type: [string, "null"] }
        image: { type: [string, "null"] }
        ipoDate: { type: [string, "null"], format: date }
        defaultImage: { type: [boolean, "null"] }
        isEtf: { type: [boolean, "null"] }
        isActivelyTrading: { type: [boolean, "null"] }
        isAdr: { type: [boolean, "null"] }
        isFund: { type: [boolean, "null"] }
    StockRatingsBulk:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        rating: { type: [string, "null"], x-note: TODO S and S- rank above A+ }
        discountedCashFlowScore: { type: [number, "null"] }
        returnOnEquityScore: { type: [number, "null"] }
        returnOnAssetsScore: { type: [number, "null"] }
        debtToEquityScore: { type: [number, "null"] }
        priceToEarningsScore: { type: [number, "null"] }
        priceToBookScore: { type: [number, "null"] }
