paths:
  /balance-sheet-statement:
    get:
      operationId: getBalanceSheetStatement
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
        - $ref: fmp.yaml#/components/parameters/period
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/BalanceSheetStatement" } }

  /balance-sheet-statement-as-reported:
    get:
      operationId: getBalanceSheetStatementAsReported
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
        - $ref: fmp.yaml#/components/parameters/period
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/BalanceSheetStatementAsReported" } }

  /balance-sheet-statement-growth:
    get:
      operationId: getBalanceSheetStatementGrowth
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
        - $ref: fmp.yaml#/components/parameters/period
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/BalanceSheetStatementGrowth" } }

  /balance-sheet-statement-ttm:
    get:
      operationId: getBalanceSheetStatementTTM
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      x-ignored: [period]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/BalanceSheetStatementTTM" } }

  /cash-flow-statement:
    get:
      operationId: getCashFlowStatement
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
        - $ref: fmp.yaml#/components/parameters/period
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CashFlowStatement" } }

  /cash-flow-statement-as-reported:
    get:
      operationId: getCashFlowStatementAsReported
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
        - $ref: fmp.yaml#/components/parameters/period
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/BalanceSheetStatementAsReported" } }

  /cash-flow-statement-growth:
    get:
      operationId: getCashFlowStatementGrowth
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
        - $ref: fmp.yaml#/components/parameters/period
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CashFlowStatementGrowth" } }

  /cash-flow-statement-ttm:
    get:
      operationId: getCashFlowStatementTTM
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      x-ignored: [period]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CashFlowStatementTTM" } }

  /enterprise-values:
    get:
      operationId: getEnterpriseValues
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
        - $ref: fmp.yaml#/components/parameters/period
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EnterpriseValues" } }

  /financial-growth:
    get:
      operationId: getFinancialStatementGrowth
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
        - $ref: fmp.yaml#/components/parameters/period
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FinancialStatementGrowth" } }

  /financial-reports-dates:
    get:
      operationId: getFinancialReportsDates
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-ignored: [limit]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FinancialReportsDates" } }

  /financial-reports-json:
    get:
      operationId: getFinancialReportJSON
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: year
          in: query
          required: true
          description: TODO
          schema: { type: integer }
          example: 2022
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
            application/json:
              schema: { $ref: "#/components/schemas/FinancialReportJSON" }

  /financial-reports-xlsx:
    get:
      operationId: getFinancialReportXLSX
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: year
          in: query
          required: true
          description: TODO
          schema: { type: integer }
          example: 2022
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
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: { type: string, format: binary }

  /financial-scores:
    get:
      operationId: getFinancialScores
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FinancialScores" } }

  /financial-statement-full-as-reported:
    get:
      operationId: getFinancialStatementFullAsReported
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
        - $ref: fmp.yaml#/components/parameters/period
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/BalanceSheetStatementAsReported" } }

  /income-statement:
    get:
      operationId: getIncomeStatement
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
        - $ref: fmp.yaml#/components/parameters/period
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IncomeStatement" } }

  /income-statement-as-reported:
    get:
      operationId: getIncomeStatementAsReported
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
        - $ref: fmp.yaml#/components/parameters/period
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/BalanceSheetStatementAsReported" } }

  /income-statement-growth:
    get:
      operationId: getIncomeStatementGrowth
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
        - $ref: fmp.yaml#/components/parameters/period
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IncomeStatementGrowth" } }

  /income-statement-ttm:
    get:
      operationId: getIncomeStatementTTM
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      x-ignored: [period]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IncomeStatementTTM" } }

  /key-metrics:
    get:
      operationId: getKeyMetrics
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
        - $ref: fmp.yaml#/components/parameters/period
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/KeyMetrics" } }

  /key-metrics-ttm:
    get:
      operationId: getKeyMetricsTTM
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-ignored: [limit, period]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/KeyMetricsTTM" } }

  /latest-financial-statements:
    get:
      operationId: getLatestFinancialStatements
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      x-paging: { mode: works, size: 250, maxPage: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/page
        - name: limit
          in: query
          description: Rows
          schema: { type: integer, minimum: 1 }
          example: 10
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/LatestFinancialStatements" } }

  /owner-earnings:
    get:
      operationId: getOwnerEarnings
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-row-cap: 50
      x-ignored: [period]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/OwnerEarnings" } }

  /ratios:
    get:
      operationId: getRatios
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
        - $ref: fmp.yaml#/components/parameters/period
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Ratios" } }

  /ratios-ttm:
    get:
      operationId: getFinancialRatiosTTM
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-ignored: [limit, period]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FinancialRatiosTTM" } }

  /revenue-geographic-segmentation:
    get:
      operationId: getRevenueGeographicSegmentation
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit, structure]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: period
          in: query
          description: TODO
          schema: { type: string, enum: [annual, quarter] }
          example: annual
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/RevenueGeographicSegmentation" } }

  /revenue-product-segmentation:
    get:
      operationId: getRevenueProductSegmentation
      tags: [statements]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit, structure]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: period
          in: query
          description: TODO
          schema: { type: string, enum: [annual, quarter] }
          example: annual
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/RevenueGeographicSegmentation" } }

components:
  schemas:
    BalanceSheetStatement:
      type: object
      required: [date, symbol, fiscalYear, period]
      properties:
        date: { type: string, format: date }
        symbol: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        cik: { type: [string, "null"] }
        filingDate: { type: [string, "null"], format: date }
        acceptedDate: { type: [string, "null"], x-time-zone: America/New_York }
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
    BalanceSheetStatementAsReported:
      type: object
      required: [symbol, fiscalYear, period, date]
      properties:
        symbol: { type: string }
        fiscalYear: { type: number }
        period: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        date: { type: string, format: date }
        data: { type: [object, "null"], additionalProperties: { type: [string, number, "null"] } }
    BalanceSheetStatementGrowth:
      type: object
      required: [symbol, date, fiscalYear, period]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        fiscalYear: { type: string }
        period: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        growthCashAndCashEquivalents: { type: [number, "null"] }
        growthShortTermInvestments: { type: [number, "null"] }
        growthCashAndShortTermInvestments: { type: [number, "null"] }
        growthNetReceivables: { type: [number, "null"] }
        growthInventory: { type: [number, "null"] }
        growthOtherCurrentAssets: { type: [number, "null"] }
        growthTotalCurrentAssets: { type: [number, "null"] }
        growthPropertyPlantEquipmentNet: { type: [number, "null"] }
        growthGoodwill: { type: [number, "null"] }
        growthIntangibleAssets: { type: [number, "null"] }
        growthGoodwillAndIntangibleAssets: { type: [number, "null"] }
        growthLongTermInvestments: { type: [number, "null"] }
        growthTaxAssets: { type: [number, "null"] }
        growthOtherNonCurrentAssets: { type: [number, "null"] }
        growthTotalNonCurrentAssets: { type: [number, "null"] }
        growthOtherAssets: { type: [number, "null"] }
        growthTotalAssets: { type: [number, "null"] }
        growthAccountPayables: { type: [number, "null"] }
        growthShortTermDebt: { type: [number, "null"] }
        growthTaxPayables: { type: [number, "null"] }
        growthDeferredRevenue: { type: [number, "null"] }
        growthOtherCurrentLiabilities: { type: [number, "null"] }
        growthTotalCurrentLiabilities: { type: [number, "null"] }
        growthLongTermDebt: { type: [number, "null"] }
        growthDeferredRevenueNonCurrent: { type: [number, "null"] }
        growthDeferredTaxLiabilitiesNonCurrent: { type: [number, "null"] }
        growthOtherNonCurrentLiabilities: { type: [number, "null"] }
        growthTotalNonCurrentLiabilities: { type: [number, "null"] }
        growthOtherLiabilities: { type: [number, "null"] }
        growthTotalLiabilities: { type: [number, "null"] }
        growthPreferredStock: { type: [number, "null"] }
        growthCommonStock: { type: [number, "null"] }
        growthRetainedEarnings: { type: [number, "null"] }
        growthAccumulatedOtherComprehensiveIncomeLoss: { type: [number, "null"] }
        growthOthertotalStockholdersEquity: { type: [number, "null"] }
        growthTotalStockholdersEquity: { type: [number, "null"] }
        growthMinorityInterest: { type: [number, "null"] }
        growthTotalEquity: { type: [number, "null"] }
        growthTotalLiabilitiesAndStockholdersEquity: { type: [number, "null"] }
        growthTotalInvestments: { type: [number, "null"] }
        growthTotalDebt: { type: [number, "null"] }
        growthNetDebt: { type: [number, "null"] }
        growthAccountsReceivables: { type: [number, "null"] }
        growthOtherReceivables: { type: [number, "null"] }
        growthPrepaids: { type: [number, "null"] }
        growthTotalPayables: { type: [number, "null"] }
        growthOtherPayables: { type: [number, "null"] }
        growthAccruedExpenses: { type: [number, "null"] }
        growthCapitalLeaseObligationsCurrent: { type: [number, "null"] }
        growthAdditionalPaidInCapital: { type: [number, "null"] }
        growthTreasuryStock: { type: [number, "null"] }
    BalanceSheetStatementTTM:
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
    CashFlowStatement:
      type: object
      required: [date, symbol, fiscalYear, period]
      properties:
        date: { type: string, format: date }
        symbol: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        cik: { type: [string, "null"] }
        filingDate: { type: [string, "null"], format: date }
        acceptedDate: { type: [string, "null"], x-time-zone: America/New_York }
        fiscalYear: { type: string }
        period: { type: string }
        netIncome: { type: [number, "null"] }
        depreciationAndAmortization: { type: [number, "null"] }
        deferredIncomeTax: { type: [number, "null"] }
        stockBasedCompensation: { type: [number, "null"] }
        changeInWorkingCapital: { type: [number, "null"] }
        accountsReceivables: { type: [number, "null"] }
        inventory: { type: [number, "null"] }
        accountsPayables: { type: [number, "null"] }
        otherWorkingCapital: { type: [number, "null"] }
        otherNonCashItems: { type: [number, "null"] }
        netCashProvidedByOperatingActivities: { type: [number, "null"] }
        investmentsInPropertyPlantAndEquipment: { type: [number, "null"] }
        acquisitionsNet: { type: [number, "null"] }
        purchasesOfInvestments: { type: [number, "null"] }
        salesMaturitiesOfInvestments: { type: [number, "null"] }
        otherInvestingActivities: { type: [number, "null"] }
        netCashProvidedByInvestingActivities: { type: [number, "null"] }
        netDebtIssuance: { type: [number, "null"] }
        longTermNetDebtIssuance: { type: [number, "null"] }
        shortTermNetDebtIssuance: { type: [number, "null"] }
        netStockIssuance: { type: [number, "null"] }
        netCommonStockIssuance: { type: [number, "null"] }
        commonStockIssuance: { type: [number, "null"] }
        commonStockRepurchased: { type: [number, "null"] }
        netPreferredStockIssuance: { type: [number, "null"] }
        netDividendsPaid: { type: [number, "null"] }
        commonDividendsPaid: { type: [number, "null"] }
        preferredDividendsPaid: { type: [number, "null"] }
        otherFinancingActivities: { type: [number, "null"] }
        netCashProvidedByFinancingActivities: { type: [number, "null"] }
        effectOfForexChangesOnCash: { type: [number, "null"] }
        netChangeInCash: { type: [number, "null"] }
        cashAtEndOfPeriod: { type: [number, "null"] }
        cashAtBeginningOfPeriod: { type: [number, "null"] }
        operatingCashFlow: { type: [number, "null"] }
        capitalExpenditure: { type: [number, "null"] }
        freeCashFlow: { type: [number, "null"] }
        incomeTaxesPaid: { type: [number, "null"] }
        interestPaid: { type: [number, "null"] }
    CashFlowStatementGrowth:
      type: object
      required: [symbol, date, fiscalYear, period]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        fiscalYear: { type: string }
        period: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        growthNetIncome: { type: [number, "null"] }
        growthDepreciationAndAmortization: { type: [number, "null"] }
        growthDeferredIncomeTax: { type: [number, "null"] }
        growthStockBasedCompensation: { type: [number, "null"] }
        growthChangeInWorkingCapital: { type: [number, "null"] }
        growthAccountsReceivables: { type: [number, "null"] }
        growthInventory: { type: [number, "null"] }
        growthAccountsPayables: { type: [number, "null"] }
        growthOtherWorkingCapital: { type: [number, "null"] }
        growthOtherNonCashItems: { type: [number, "null"] }
        growthNetCashProvidedByOperatingActivites: { type: [number, "null"] }
        growthInvestmentsInPropertyPlantAndEquipment: { type: [number, "null"] }
        growthAcquisitionsNet: { type: [number, "null"] }
        growthPurchasesOfInvestments: { type: [number, "null"] }
        growthSalesMaturitiesOfInvestments: { type: [number, "null"] }
        growthOtherInvestingActivites: { type: [number, "null"] }
        growthNetCashUsedForInvestingActivites: { type: [number, "null"] }
        growthDebtRepayment: { type: [number, "null"] }
        growthCommonStockIssued: { type: [number, "null"] }
        growthCommonStockRepurchased: { type: [number, "null"] }
        growthDividendsPaid: { type: [number, "null"] }
        growthOtherFinancingActivites: { type: [number, "null"] }
        growthNetCashUsedProvidedByFinancingActivities: { type: [number, "null"] }
        growthEffectOfForexChangesOnCash: { type: [number, "null"] }
        growthNetChangeInCash: { type: [number, "null"] }
        growthCashAtEndOfPeriod: { type: [number, "null"] }
        growthCashAtBeginningOfPeriod: { type: [number, "null"] }
        growthOperatingCashFlow: { type: [number, "null"] }
        growthCapitalExpenditure: { type: [number, "null"] }
        growthFreeCashFlow: { type: [number, "null"] }
        growthNetDebtIssuance: { type: [number, "null"] }
        growthLongTermNetDebtIssuance: { type: [number, "null"] }
        growthShortTermNetDebtIssuance: { type: [number, "null"] }
        growthNetStockIssuance: { type: [number, "null"] }
        growthPreferredDividendsPaid: { type: [number, "null"] }
        growthIncomeTaxesPaid: { type: [number, "null"] }
        growthInterestPaid: { type: [number, "null"] }
    CashFlowStatementTTM:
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
        netIncome: { type: [number, "null"] }
        depreciationAndAmortization: { type: [number, "null"] }
        deferredIncomeTax: { type: [number, "null"] }
        stockBasedCompensation: { type: [number, "null"] }
        changeInWorkingCapital: { type: [number, "null"] }
        accountsReceivables: { type: [number, "null"] }
        inventory: { type: [number, "null"] }
        accountsPayables: { type: [number, "null"] }
        otherWorkingCapital: { type: [number, "null"] }
        otherNonCashItems: { type: [number, "null"] }
        netCashProvidedByOperatingActivities: { type: [number, "null"] }
        investmentsInPropertyPlantAndEquipment: { type: [number, "null"] }
        acquisitionsNet: { type: [number, "null"] }
        purchasesOfInvestments: { type: [number, "null"] }
        salesMaturitiesOfInvestments: { type: [number, "null"] }
        otherInvestingActivities: { type: [number, "null"] }
        netCashProvidedByInvestingActivities: { type: [number, "null"] }
        netDebtIssuance: { type: [number, "null"] }
        longTermNetDebtIssuance: { type: [number, "null"] }
        shortTermNetDebtIssuance: { type: [number, "null"] }
        netStockIssuance: { type: [number, "null"] }
        netCommonStockIssuance: { type: [number, "null"] }
        commonStockIssuance: { type: [number, "null"] }
        commonStockRepurchased: { type: [number, "null"] }
        netPreferredStockIssuance: { type: [number, "null"] }
        netDividendsPaid: { type: [number, "null"] }
        commonDividendsPaid: { type: [number, "null"] }
        preferredDividendsPaid: { type: [number, "null"] }
        otherFinancingActivities: { type: [number, "null"] }
        netCashProvidedByFinancingActivities: { type: [number, "null"] }
        effectOfForexChangesOnCash: { type: [number, "null"] }
        netChangeInCash: { type: [number, "null"] }
        cashAtEndOfPeriod: { type: [number, "null"] }
        cashAtBeginningOfPeriod: { type: [number, "null"] }
        operatingCashFlow: { type: [number, "null"] }
        capitalExpenditure: { type: [number, "null"] }
        freeCashFlow: { type: [number, "null"] }
        incomeTaxesPaid: { type: [number, "null"] }
        interestPaid: { type: [number, "null"] }
    EnterpriseValues:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        stockPrice: { type: [number, "null"] }
        numberOfShares: { type: [number, "null"] }
        marketCapitalization: { type: [number, "null"] }
        minusCashAndCashEquivalents: { type: [number, "null"] }
        addTotalDebt: { type: [number, "null"] }
        enterpriseValue: { type: [number, "null"] }
    FinancialStatementGrowth:
      type: object
      required: [symbol, date, fiscalYear, period]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        fiscalYear: { type: string }
        period: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        revenueGrowth: { type: [number, "null"] }
        grossProfitGrowth: { type: [number, "null"] }
        ebitgrowth: { type: [number, "null"] }
        operatingIncomeGrowth: { type: [number, "null"] }
        netIncomeGrowth: { type: [number, "null"] }
        epsgrowth: { type: [number, "null"] }
        epsdilutedGrowth: { type: [number, "null"] }
        weightedAverageSharesGrowth: { type: [number, "null"] }
        weightedAverageSharesDilutedGrowth: { type: [number, "null"] }
        dividendsPerShareGrowth: { type: [number, "null"] }
        operatingCashFlowGrowth: { type: [number, "null"] }
        receivablesGrowth: { type: [number, "null"] }
        inventoryGrowth: { type: [number, "null"] }
        assetGrowth: { type: [number, "null"] }
        bookValueperShareGrowth: { type: [number, "null"] }
        debtGrowth: { type: [number, "null"] }
        rdexpenseGrowth: { type: [number, "null"] }
        sgaexpensesGrowth: { type: [number, "null"] }
        freeCashFlowGrowth: { type: [number, "null"] }
        tenYRevenueGrowthPerShare: { type: [number, "null"] }
        fiveYRevenueGrowthPerShare: { type: [number, "null"] }
        threeYRevenueGrowthPerShare: { type: [number, "null"] }
        tenYOperatingCFGrowthPerShare: { type: [number, "null"] }
        fiveYOperatingCFGrowthPerShare: { type: [number, "null"] }
        threeYOperatingCFGrowthPerShare: { type: [number, "null"] }
        tenYNetIncomeGrowthPerShare: { type: [number, "null"] }
        fiveYNetIncomeGrowthPerShare: { type: [number, "null"] }
        threeYNetIncomeGrowthPerShare: { type: [number, "null"] }
        tenYShareholdersEquityGrowthPerShare: { type: [number, "null"] }
        fiveYShareholdersEquityGrowthPerShare: { type: [number, "null"] }
        threeYShareholdersEquityGrowthPerShare: { type: [number, "null"] }
        tenYDividendperShareGrowthPerShare: { type: [number, "null"] }
        fiveYDividendperShareGrowthPerShare: { type: [number, "null"] }
        threeYDividendperShareGrowthPerShare: { type: [number, "null"] }
        ebitdaGrowth: { type: [number, "null"] }
        growthCapitalExpenditure: { type: [number, "null"] }
        tenYBottomLineNetIncomeGrowthPerShare: { type: [number, "null"] }
        fiveYBottomLineNetIncomeGrowthPerShare: { type: [number, "null"] }
        threeYBottomLineNetIncomeGrowthPerShare: { type: [number, "null"] }
    FinancialReportsDates:
      type: object
      required: [symbol, fiscalYear, period]
      properties:
        symbol: { type: string }
        fiscalYear: { type: number }
        period: { type: string }
        linkJson: { type: [string, "null"], x-note: TODO a URL ending in the placeholder apikey=YOUR_API_KEY; it does not work as given }
        linkXlsx: { type: [string, "null"], x-note: TODO a URL ending in the placeholder apikey=YOUR_API_KEY; it does not work as given }
    FinancialReportJSON:
      type: object
      required: [symbol, period]
      properties:
        symbol: { type: string }
        period: { type: string }
        year: { type: [string, "null"], x-numeric-text: true }
      additionalProperties: { type: [array, "null"], items: {} }
    FinancialScores:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        altmanZScore: { type: [number, "null"] }
        piotroskiScore: { type: [number, "null"] }
        workingCapital: { type: [number, "null"] }
        totalAssets: { type: [number, "null"] }
        retainedEarnings: { type: [number, "null"] }
        ebit: { type: [number, "null"] }
        marketCap: { type: [number, "null"] }
        totalLiabilities: { type: [number, "null"] }
        revenue: { type: [number, "null"] }
    IncomeStatement:
      type: object
      required: [date, symbol, fiscalYear, period]
      properties:
        date: { type: string, format: date }
        symbol: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        cik: { type: [string, "null"] }
        filingDate: { type: [string, "null"], format: date }
        acceptedDate: { type: [string, "null"], x-time-zone: America/New_York }
        fiscalYear: { type: string }
        period: { type: string }
        revenue: { type: [number, "null"] }
        costOfRevenue: { type: [number, "null"] }
        grossProfit: { type: [number, "null"] }
        researchAndDevelopmentExpenses: { type: [number, "null"] }
        generalAndAdministrativeExpenses: { type: [number, "null"] }
        sellingAndMarketingExpenses: { type: [number, "null"] }
        sellingGeneralAndAdministrativeExpenses: { type: [number, "null"] }
        otherExpenses: { type: [number, "null"] }
        operatingExpenses: { type: [number, "null"] }
        costAndExpenses: { type: [number, "null"] }
        netInterestIncome: { type: [number, "null"] }
        interestIncome: { type: [number, "null"] }
        interestExpense: { type: [number, "null"] }
        depreciationAndAmortization: { type: [number, "null"] }
        ebitda: { type: [number, "null"] }
        ebit: { type: [number, "null"] }
        nonOperatingIncomeExcludingInterest: { type: [number, "null"] }
        operatingIncome: { type: [number, "null"] }
        totalOtherIncomeExpensesNet: { type: [number, "null"] }
        incomeBeforeTax: { type: [number, "null"] }
        incomeTaxExpense: { type: [number, "null"] }
        netIncomeFromContinuingOperations: { type: [number, "null"] }
        netIncomeFromDiscontinuedOperations: { type: [number, "null"] }
        otherAdjustmentsToNetIncome: { type: [number, "null"] }
        netIncome: { type: [number, "null"] }
        netIncomeDeductions: { type: [number, "null"] }
        bottomLineNetIncome: { type: [number, "null"] }
        eps: { type: [number, "null"] }
        epsDiluted: { type: [number, "null"] }
        weightedAverageShsOut: { type: [number, "null"] }
        weightedAverageShsOutDil: { type: [number, "null"] }
    IncomeStatementGrowth:
      type: object
      required: [symbol, date, fiscalYear, period]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        fiscalYear: { type: string }
        period: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        growthRevenue: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthCostOfRevenue: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthGrossProfit: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthGrossProfitRatio: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthResearchAndDevelopmentExpenses: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthGeneralAndAdministrativeExpenses: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthSellingAndMarketingExpenses: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOtherExpenses: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOperatingExpenses: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthCostAndExpenses: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthInterestIncome: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthInterestExpense: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthDepreciationAndAmortization: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthEBITDA: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOperatingIncome: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthIncomeBeforeTax: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthIncomeTaxExpense: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthNetIncome: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthEPS: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthEPSDiluted: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthWeightedAverageShsOut: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthWeightedAverageShsOutDil: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthEBIT: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthNonOperatingIncomeExcludingInterest: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthNetInterestIncome: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthTotalOtherIncomeExpensesNet: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthNetIncomeFromContinuingOperations: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOtherAdjustmentsToNetIncome: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthNetIncomeDeductions: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
    IncomeStatementTTM:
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
        revenue: { type: [number, "null"] }
        costOfRevenue: { type: [number, "null"] }
        grossProfit: { type: [number, "null"] }
        researchAndDevelopmentExpenses: { type: [number, "null"] }
        generalAndAdministrativeExpenses: { type: [number, "null"] }
        sellingAndMarketingExpenses: { type: [number, "null"] }
        sellingGeneralAndAdministrativeExpenses: { type: [number, "null"] }
        otherExpenses: { type: [number, "null"] }
        operatingExpenses: { type: [number, "null"] }
        costAndExpenses: { type: [number, "null"] }
        netInterestIncome: { type: [number, "null"] }
        interestIncome: { type: [number, "null"] }
        interestExpense: { type: [number, "null"] }
        depreciationAndAmortization: { type: [number, "null"] }
        ebitda: { type: [number, "null"] }
        ebit: { type: [number, "null"] }
        nonOperatingIncomeExcludingInterest: { type: [number, "null"] }
        operatingIncome: { type: [number, "null"] }
        totalOtherIncomeExpensesNet: { type: [number, "null"] }
        incomeBeforeTax: { type: [number, "null"] }
        incomeTaxExpense: { type: [number, "null"] }
        netIncomeFromContinuingOperations: { type: [number, "null"] }
        netIncomeFromDiscontinuedOperations: { type: [number, "null"] }
        otherAdjustmentsToNetIncome: { type: [number, "null"] }
        netIncome: { type: [number, "null"] }
        netIncomeDeductions: { type: [number, "null"] }
        bottomLineNetIncome: { type: [number, "null"] }
        eps: { type: [number, "null"] }
        epsDiluted: { type: [number, "null"] }
        weightedAverageShsOut: { type: [number, "null"] }
        weightedAverageShsOutDil: { type: [number, "null"] }
    KeyMetrics:
      type: object
      required: [symbol, date, fiscalYear, period]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        fiscalYear: { type: string }
        period: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        marketCap: { type: [number, "null"] }
        enterpriseValue: { type: [number, "null"] }
        evToSales: { type: [number, "null"] }
        evToOperatingCashFlow: { type: [number, "null"] }
        evToFreeCashFlow: { type: [number, "null"] }
        evToEBITDA: { type: [number, "null"] }
        netDebtToEBITDA: { type: [number, "null"] }
        currentRatio: { type: [number, "null"] }
        incomeQuality: { type: [number, "null"] }
        grahamNumber: { type: [number, "null"] }
        grahamNetNet: { type: [number, "null"] }
        taxBurden: { type: [number, "null"] }
        interestBurden: { type: [number, "null"] }
        workingCapital: { type: [number, "null"] }
        investedCapital: { type: [number, "null"] }
        returnOnAssets: { type: [number, "null"] }
        operatingReturnOnAssets: { type: [number, "null"] }
        returnOnTangibleAssets: { type: [number, "null"] }
        returnOnEquity: { type: [number, "null"] }
        returnOnInvestedCapital: { type: [number, "null"] }
        returnOnCapitalEmployed: { type: [number, "null"] }
        earningsYield: { type: [number, "null"] }
        freeCashFlowYield: { type: [number, "null"] }
        capexToOperatingCashFlow: { type: [number, "null"] }
        capexToDepreciation: { type: [number, "null"] }
        capexToRevenue: { type: [number, "null"] }
        salesGeneralAndAdministrativeToRevenue: { type: [number, "null"] }
        researchAndDevelopementToRevenue: { type: [number, "null"] }
        stockBasedCompensationToRevenue: { type: [number, "null"] }
        intangiblesToTotalAssets: { type: [number, "null"] }
        averageReceivables: { type: [number, "null"] }
        averagePayables: { type: [number, "null"] }
        averageInventory: { type: [number, "null"] }
        daysOfSalesOutstanding: { type: [number, "null"] }
        daysOfPayablesOutstanding: { type: [number, "null"] }
        daysOfInventoryOutstanding: { type: [number, "null"] }
        operatingCycle: { type: [number, "null"] }
        cashConversionCycle: { type: [number, "null"] }
        freeCashFlowToEquity: { type: [number, "null"] }
        freeCashFlowToFirm: { type: [number, "null"] }
        tangibleAssetValue: { type: [number, "null"] }
        netCurrentAssetValue: { type: [number, "null"] }
    KeyMetricsTTM:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        marketCap: { type: [number, "null"] }
        enterpriseValueTTM: { type: [number, "null"] }
        evToSalesTTM: { type: [number, "null"] }
        evToOperatingCashFlowTTM: { type: [number, "null"] }
        evToFreeCashFlowTTM: { type: [number, "null"] }
        evToEBITDATTM: { type: [number, "null"] }
        netDebtToEBITDATTM: { type: [number, "null"] }
        currentRatioTTM: { type: [number, "null"] }
        incomeQualityTTM: { type: [number, "null"] }
        grahamNumberTTM: { type: [number, "null"] }
        grahamNetNetTTM: { type: [number, "null"] }
        taxBurdenTTM: { type: [number, "null"] }
        interestBurdenTTM: { type: [number, "null"] }
        workingCapitalTTM: { type: [number, "null"] }
        investedCapitalTTM: { type: [number, "null"] }
        returnOnAssetsTTM: { type: [number, "null"] }
        operatingReturnOnAssetsTTM: { type: [number, "null"] }
        returnOnTangibleAssetsTTM: { type: [number, "null"] }
        returnOnEquityTTM: { type: [number, "null"] }
        returnOnInvestedCapitalTTM: { type: [number, "null"] }
        returnOnCapitalEmployedTTM: { type: [number, "null"] }
        earningsYieldTTM: { type: [number, "null"] }
        freeCashFlowYieldTTM: { type: [number, "null"] }
        capexToOperatingCashFlowTTM: { type: [number, "null"] }
        capexToDepreciationTTM: { type: [number, "null"] }
        capexToRevenueTTM: { type: [number, "null"] }
        salesGeneralAndAdministrativeToRevenueTTM: { type: [number, "null"] }
        researchAndDevelopementToRevenueTTM: { type: [number, "null"] }
        stockBasedCompensationToRevenueTTM: { type: [number, "null"] }
        intangiblesToTotalAssetsTTM: { type: [number, "null"] }
        averageReceivablesTTM: { type: [number, "null"] }
        averagePayablesTTM: { type: [number, "null"] }
        averageInventoryTTM: { type: [number, "null"] }
        daysOfSalesOutstandingTTM: { type: [number, "null"] }
        daysOfPayablesOutstandingTTM: { type: [number, "null"] }
        daysOfInventoryOutstandingTTM: { type: [number, "null"] }
        operatingCycleTTM: { type: [number, "null"] }
        cashConversionCycleTTM: { type: [number, "null"] }
        freeCashFlowToEquityTTM: { type: [number, "null"] }
        freeCashFlowToFirmTTM: { type: [number, "null"] }
        tangibleAssetValueTTM: { type: [number, "null"] }
        netCurrentAssetValueTTM: { type: [number, "null"] }
    LatestFinancialStatements:
      type: object
      required: [symbol, period, date]
      properties:
        symbol: { type: string }
        calendarYear: { type: [number, "null"], x-note: TODO does not line up with fiscalYear on the statement paths }
        period: { type: string }
        date: { type: string, format: date }
        dateAdded: { type: [string, "null"], x-time-zone: unknown }
    OwnerEarnings:
      type: object
      required: [symbol, fiscalYear, period, date]
      properties:
        symbol: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        fiscalYear: { type: string }
        period: { type: string }
        date: { type: string, format: date }
        averagePPE: { type: [number, "null"], x-note: "TODO a ratio (0.13 for AAPL), not an amount" }
        maintenanceCapex: { type: [number, "null"], x-note: TODO FMP's estimate; it can have either sign }
        ownersEarnings: { type: [number, "null"] }
        growthCapex: { type: [number, "null"] }
        ownersEarningsPerShare: { type: [number, "null"] }
    Ratios:
      type: object
      required: [symbol, date, fiscalYear, period]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        fiscalYear: { type: string }
        period: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        grossProfitMargin: { type: [number, "null"] }
        ebitMargin: { type: [number, "null"] }
        ebitdaMargin: { type: [number, "null"] }
        operatingProfitMargin: { type: [number, "null"] }
        pretaxProfitMargin: { type: [number, "null"] }
        continuousOperationsProfitMargin: { type: [number, "null"] }
        netProfitMargin: { type: [number, "null"] }
        bottomLineProfitMargin: { type: [number, "null"] }
        receivablesTurnover: { type: [number, "null"] }
        payablesTurnover: { type: [number, "null"] }
        inventoryTurnover: { type: [number, "null"] }
        fixedAssetTurnover: { type: [number, "null"] }
        assetTurnover: { type: [number, "null"] }
        currentRatio: { type: [number, "null"] }
        quickRatio: { type: [number, "null"] }
        solvencyRatio: { type: [number, "null"] }
        cashRatio: { type: [number, "null"] }
        priceToEarningsRatio: { type: [number, "null"] }
        priceToEarningsGrowthRatio: { type: [number, "null"] }
        forwardPriceToEarningsGrowthRatio: { type: [number, "null"] }
        priceToEarningsDilutedRatio: { type: [number, "null"] }
        priceToEarningsDilutedGrowthRatio: { type: [number, "null"] }
        priceToBookRatio: { type: [number, "null"] }
        priceToSalesRatio: { type: [number, "null"] }
        priceToFreeCashFlowRatio: { type: [number, "null"] }
        priceToOperatingCashFlowRatio: { type: [number, "null"] }
        debtToAssetsRatio: { type: [number, "null"] }
        debtToEquityRatio: { type: [number, "null"] }
        debtToCapitalRatio: { type: [number, "null"] }
        longTermDebtToCapitalRatio: { type: [number, "null"] }
        financialLeverageRatio: { type: [number, "null"] }
        workingCapitalTurnoverRatio: { type: [number, "null"] }
        operatingCashFlowRatio: { type: [number, "null"] }
        operatingCashFlowSalesRatio: { type: [number, "null"] }
        freeCashFlowOperatingCashFlowRatio: { type: [number, "null"] }
        debtServiceCoverageRatio: { type: [number, "null"] }
        interestCoverageRatio: { type: [number, "null"] }
        shortTermOperatingCashFlowCoverageRatio: { type: [number, "null"] }
        operatingCashFlowCoverageRatio: { type: [number, "null"] }
        capitalExpenditureCoverageRatio: { type: [number, "null"] }
        dividendPaidAndCapexCoverageRatio: { type: [number, "null"] }
        dividendPayoutRatio: { type: [number, "null"] }
        dividendYield: { type: [number, "null"] }
        dividendYieldPercentage: { type: [number, "null"] }
        revenuePerShare: { type: [number, "null"] }
        netIncomePerShare: { type: [number, "null"] }
        interestDebtPerShare: { type: [number, "null"] }
        cashPerShare: { type: [number, "null"] }
        bookValuePerShare: { type: [number, "null"] }
        tangibleBookValuePerShare: { type: [number, "null"] }
        shareholdersEquityPerShare: { type: [number, "null"] }
        operatingCashFlowPerShare: { type: [number, "null"] }
        capexPerShare: { type: [number, "null"] }
        freeCashFlowPerShare: { type: [number, "null"] }
        netIncomePerEBT: { type: [number, "null"] }
        ebtPerEbit: { type: [number, "null"] }
        priceToFairValue: { type: [number, "null"] }
        debtToMarketCap: { type: [number, "null"] }
        effectiveTaxRate: { type: [number, "null"] }
        enterpriseValueMultiple: { type: [number, "null"] }
        dividendPerShare: { type: [number, "null"] }
    FinancialRatiosTTM:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        grossProfitMarginTTM: { type: [number, "null"] }
        ebitMarginTTM: { type: [number, "null"] }
        ebitdaMarginTTM: { type: [number, "null"] }
        operatingProfitMarginTTM: { type: [number, "null"] }
        pretaxProfitMarginTTM: { type: [number, "null"] }
        continuousOperationsProfitMarginTTM: { type: [number, "null"] }
        netProfitMarginTTM: { type: [number, "null"] }
        bottomLineProfitMarginTTM: { type: [number, "null"] }
        receivablesTurnoverTTM: { type: [number, "null"] }
        payablesTurnoverTTM: { type: [number, "null"] }
        inventoryTurnoverTTM: { type: [number, "null"] }
        fixedAssetTurnoverTTM: { type: [number, "null"] }
        assetTurnoverTTM: { type: [number, "null"] }
        currentRatioTTM: { type: [number, "null"] }
        quickRatioTTM: { type: [number, "null"] }
        solvencyRatioTTM: { type: [number, "null"] }
        cashRatioTTM: { type: [number, "null"] }
        priceToEarningsRatioTTM: { type: [number, "null"] }
        priceToEarningsGrowthRatioTTM: { type: [number, "null"] }
        forwardPriceToEarningsGrowthRatioTTM: { type: [number, "null"] }
        priceToEarningsDilutedRatioTTM: { type: [number, "null"] }
        priceToEarningsDilutedGrowthRatioTTM: { type: [number, "null"] }
        priceToBookRatioTTM: { type: [number, "null"] }
        priceToSalesRatioTTM: { type: [number, "null"] }
        priceToFreeCashFlowRatioTTM: { type: [number, "null"] }
        priceToOperatingCashFlowRatioTTM: { type: [number, "null"] }
        debtToAssetsRatioTTM: { type: [number, "null"] }
        debtToEquityRatioTTM: { type: [number, "null"] }
        debtToCapitalRatioTTM: { type: [number, "null"] }
        longTermDebtToCapitalRatioTTM: { type: [number, "null"] }
        financialLeverageRatioTTM: { type: [number, "null"] }
        workingCapitalTurnoverRatioTTM: { type: [number, "null"] }
        operatingCashFlowRatioTTM: { type: [number, "null"] }
        operatingCashFlowSalesRatioTTM: { type: [number, "null"] }
        freeCashFlowOperatingCashFlowRatioTTM: { type: [number, "null"] }
        debtServiceCoverageRatioTTM: { type: [number, "null"] }
        interestCoverageRatioTTM: { type: [number, "null"] }
        shortTermOperatingCashFlowCoverageRatioTTM: { type: [number, "null"] }
        operatingCashFlowCoverageRatioTTM: { type: [number, "null"] }
        capitalExpenditureCoverageRatioTTM: { type: [number, "null"] }
        dividendPaidAndCapexCoverageRatioTTM: { type: [number, "null"] }
        dividendPayoutRatioTTM: { type: [number, "null"] }
        dividendYieldTTM: { type: [number, "null"] }
        enterpriseValueTTM: { type: [number, "null"] }
        revenuePerShareTTM: { type: [number, "null"] }
        netIncomePerShareTTM: { type: [number, "null"] }
        interestDebtPerShareTTM: { type: [number, "null"] }
        cashPerShareTTM: { type: [number, "null"] }
        bookValuePerShareTTM: { type: [number, "null"] }
        tangibleBookValuePerShareTTM: { type: [number, "null"] }
        shareholdersEquityPerShareTTM: { type: [number, "null"] }
        operatingCashFlowPerShareTTM: { type: [number, "null"] }
        capexPerShareTTM: { type: [number, "null"] }
        freeCashFlowPerShareTTM: { type: [number, "null"] }
        netIncomePerEBTTTM: { type: [number, "null"] }
        ebtPerEbitTTM: { type: [number, "null"] }
        priceToFairValueTTM: { type: [number, "null"] }
        debtToMarketCapTTM: { type: [number, "null"] }
        effectiveTaxRateTTM: { type: [number, "null"] }
        enterpriseValueMultipleTTM: { type: [number, "null"] }
        dividendPerShareTTM: { type: [number, "null"] }
    RevenueGeographicSegmentation:
      type: object
      required: [symbol, fiscalYear, period, date]
      properties:
        symbol: { type: string }
        fiscalYear: { type: number }
        period: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        date: { type: string, format: date }
        data: { type: [object, "null"], additionalProperties: { type: [number, "null"] } }
