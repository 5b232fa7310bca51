paths:
  /custom-discounted-cash-flow:
    get:
      operationId: calculateCustomDCF
      tags: [dcf]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-ignored: [sellingGeneralAndAdministrativeExpensesPct, operatingCashFlowPct]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: revenueGrowthPct
          in: query
          description: TODO
          schema: { type: number }
          example: 0.1094
        - name: ebitdaPct
          in: query
          description: TODO
          schema: { type: number }
          example: 0.3127
        - name: depreciationAndAmortizationPct
          in: query
          description: TODO
          schema: { type: number }
          example: 0.0346
        - name: cashAndShortTermInvestmentsPct
          in: query
          description: TODO
          schema: { type: number }
          example: 0.2344
        - name: receivablesPct
          in: query
          description: TODO
          schema: { type: number }
          example: 0.1534
        - name: inventoriesPct
          in: query
          description: TODO
          schema: { type: number }
          example: 0.0155
        - name: payablePct
          in: query
          description: TODO
          schema: { type: number }
          example: 0.1615
        - name: ebitPct
          in: query
          description: TODO
          schema: { type: number }
          example: 0.2782
        - name: capitalExpenditurePct
          in: query
          description: TODO
          schema: { type: number }
          example: 0.0306
        - name: taxRate
          in: query
          description: TODO
          schema: { type: number }
          example: 0.1492
        - name: longTermGrowthRate
          in: query
          description: TODO
          schema: { type: number }
          example: 4
        - name: costOfDebt
          in: query
          description: TODO
          schema: { type: number }
          example: 3.64
        - name: costOfEquity
          in: query
          description: TODO
          schema: { type: number }
          example: 9.5117
        - name: marketRiskPremium
          in: query
          description: TODO
          schema: { type: number }
          example: 4.72
        - name: beta
          in: query
          description: TODO
          schema: { type: number }
          example: 1.244
        - name: riskFreeRate
          in: query
          description: TODO
          schema: { type: number }
          example: 3.64
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CustomDCF" } }

  /custom-levered-discounted-cash-flow:
    get:
      operationId: calculateCustomLeveredDCF
      tags: [dcf]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-ignored: [sellingGeneralAndAdministrativeExpensesPct, cashAndShortTermInvestmentsPct, depreciationAndAmortizationPct, ebitPct, ebitdaPct, inventoriesPct, payablePct, receivablesPct]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: revenueGrowthPct
          in: query
          description: TODO
          schema: { type: number }
          example: 0.1094
        - name: capitalExpenditurePct
          in: query
          description: TODO
          schema: { type: number }
          example: 0.0306
        - name: operatingCashFlowPct
          in: query
          description: TODO
          schema: { type: number }
          example: 0.2886
        - name: taxRate
          in: query
          description: TODO
          schema: { type: number }
          example: 0.1492
        - name: longTermGrowthRate
          in: query
          description: TODO
          schema: { type: number }
          example: 4
        - name: costOfDebt
          in: query
          description: TODO
          schema: { type: number }
          example: 3.64
        - name: costOfEquity
          in: query
          description: TODO
          schema: { type: number }
          example: 9.5117
        - name: marketRiskPremium
          in: query
          description: TODO
          schema: { type: number }
          example: 4.72
        - name: beta
          in: query
          description: TODO
          schema: { type: number }
          example: 1.244
        - name: riskFreeRate
          in: query
          description: TODO
          schema: { type: number }
          example: 3.64
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CustomLeveredDCF" } }

  /discounted-cash-flow:
    get:
      operationId: getDCFValuation
      tags: [dcf]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/DCFValuation" } }

  /levered-discounted-cash-flow:
    get:
      operationId: getLeveredDCFValuation
      tags: [dcf]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/DCFValuation" } }

components:
  schemas:
    CustomDCF:
      type: object
      required: [symbol]
      properties:
        year: { type: [string, "null"], x-numeric-text: true }
        symbol: { type: string }
        revenue: { type: [number, "null"] }
        revenuePercentage: { type: [number, "null"] }
        ebitda: { type: [number, "null"] }
        ebitdaPercentage: { type: [number, "null"] }
        ebit: { type: [number, "null"] }
        ebitPercentage: { type: [number, "null"] }
        depreciation: { type: [number, "null"] }
        depreciationPercentage: { type: [number, "null"] }
        totalCash: { type: [number, "null"] }
        totalCashPercentage: { type: [number, "null"] }
        receivables: { type: [number, "null"] }
        receivablesPercentage: { type: [number, "null"] }
        inventories: { type: [number, "null"] }
        inventoriesPercentage: { type: [number, "null"] }
        payable: { type: [number, "null"] }
        payablePercentage: { type: [number, "null"] }
        capitalExpenditure: { type: [number, "null"] }
        capitalExpenditurePercentage: { type: [number, "null"] }
        price: { type: [number, "null"] }
        beta: { type: [number, "null"] }
        dilutedSharesOutstanding: { type: [number, "null"] }
        costofDebt: { type: [number, "null"] }
        taxRate: { type: [number, "null"], x-unit: percent }
        afterTaxCostOfDebt: { type: [number, "null"] }
        riskFreeRate: { type: [number, "null"] }
        marketRiskPremium: { type: [number, "null"] }
        costOfEquity: { type: [number, "null"] }
        totalDebt: { type: [number, "null"] }
        totalEquity: { type: [number, "null"] }
        totalCapital: { type: [number, "null"] }
        debtWeighting: { type: [number, "null"] }
        equityWeighting: { type: [number, "null"] }
        wacc: { type: [number, "null"], x-unit: percent }
        taxRateCash: { type: [number, "null"], x-note: "TODO not a rate: values of 13 to 24 million for AAPL" }
        ebiat: { type: [number, "null"] }
        ufcf: { type: [number, "null"] }
        sumPvUfcf: { type: [number, "null"] }
        longTermGrowthRate: { type: [number, "null"], x-unit: percent }
        terminalValue: { type: [number, "null"] }
        presentTerminalValue: { type: [number, "null"] }
        enterpriseValue: { type: [number, "null"] }
        netDebt: { type: [number, "null"] }
        equityValue: { type: [number, "null"] }
        equityValuePerShare: { type: [number, "null"] }
        freeCashFlowT1: { type: [number, "null"] }
    CustomLeveredDCF:
      type: object
      required: [symbol]
      properties:
        year: { type: [string, "null"], x-numeric-text: true }
        symbol: { type: string }
        revenue: { type: [number, "null"] }
        revenuePercentage: { type: [number, "null"] }
        capitalExpenditure: { type: [number, "null"] }
        capitalExpenditurePercentage: { type: [number, "null"] }
        price: { type: [number, "null"] }
        beta: { type: [number, "null"] }
        dilutedSharesOutstanding: { type: [number, "null"] }
        costofDebt: { type: [number, "null"] }
        taxRate: { type: [number, "null"], x-unit: percent }
        afterTaxCostOfDebt: { type: [number, "null"] }
        riskFreeRate: { type: [number, "null"] }
        marketRiskPremium: { type: [number, "null"] }
        costOfEquity: { type: [number, "null"] }
        totalDebt: { type: [number, "null"] }
        totalEquity: { type: [number, "null"] }
        totalCapital: { type: [number, "null"] }
        debtWeighting: { type: [number, "null"] }
        equityWeighting: { type: [number, "null"] }
        wacc: { type: [number, "null"], x-unit: percent }
        operatingCashFlow: { type: [number, "null"] }
        pvLfcf: { type: [number, "null"] }
        sumPvLfcf: { type: [number, "null"] }
        longTermGrowthRate: { type: [number, "null"], x-unit: percent }
        freeCashFlow: { type: [number, "null"] }
        terminalValue: { type: [number, "null"] }
        presentTerminalValue: { type: [number, "null"] }
        enterpriseValue: { type: [number, "null"] }
        netDebt: { type: [number, "null"] }
        equityValue: { type: [number, "null"] }
        equityValuePerShare: { type: [number, "null"] }
        freeCashFlowT1: { type: [number, "null"] }
        operatingCashFlowPercentage: { type: [number, "null"] }
    DCFValuation:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        dcf: { type: [number, "null"] }
        Stock Price: { type: [number, "null"], x-note: "TODO a stored daily price, not the live one" }
