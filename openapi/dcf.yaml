paths:
  /discounted-cash-flow:
    get:
      operationId: getDCFValuation
      tags: [dcf]
      summary: Fair value per share by discounted cash flow
      description: FMP's ready-made unlevered DCF value per share beside the stock price. A quick test of over- or undervaluation.
      x-keywords: [intrinsic value, fair value, undervalued, overvalued, really worth, true value, margin of safety, DCF, discounted cash flow, unlevered, fair price, valuation model, sensible price, right price, should be worth, mispriced, fairly valued, trading at a discount]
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
              schema: { type: array, items: { $ref: "#/components/schemas/DcfValue" } }

  /levered-discounted-cash-flow:
    get:
      operationId: getLeveredDCFValuation
      tags: [dcf]
      summary: Fair value per share from cash flow after debt
      description: FMP's ready-made levered DCF value per share beside the stock price. Can be far from the unlevered value.
      x-keywords: [levered DCF, after debt, accounting for debt, FCFE, free cash flow to equity, equity value, intrinsic value, fair value, after interest, leveraged]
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
              schema: { type: array, items: { $ref: "#/components/schemas/DcfValue" } }

  /custom-discounted-cash-flow:
    get:
      operationId: calculateCustomDCF
      tags: [dcf]
      summary: Unlevered DCF model with your own assumptions
      description: A year-by-year unlevered DCF with WACC, terminal value and value per share. FMP fills in any assumption left out.
      x-keywords: [own assumptions, what if, scenario, sensitivity, build a DCF, WACC, cost of capital, discount rate, terminal growth, terminal value, projection, assume growth, FCFF, intrinsic value]
      x-plan: free
      x-cache: 15m
      x-notes: ["past years and future forecasts are mixed, unmarked", the valuation holds only if longTermGrowthRate is below wacc]
      x-ignored: [sellingGeneralAndAdministrativeExpensesPct, operatingCashFlowPct]
      x-waived:
        futureRows: rows carry a fiscal year but no date, so a note says that they include forecasts
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: "#/components/parameters/revenueGrowthPct"
        - name: ebitdaPct
          in: query
          description: Fraction of revenue
          schema: { type: number, maximum: 1 }
          example: 0.31
        - name: ebitPct
          in: query
          description: Fraction of revenue
          schema: { type: number, maximum: 1 }
          example: 0.28
        - name: depreciationAndAmortizationPct
          in: query
          description: Fraction of revenue
          schema: { type: number }
          example: 0.03
        - name: cashAndShortTermInvestmentsPct
          in: query
          description: Fraction of revenue
          schema: { type: number }
          example: 0.23
        - name: receivablesPct
          in: query
          description: Fraction of revenue
          schema: { type: number }
          example: 0.15
        - name: inventoriesPct
          in: query
          description: Fraction of revenue
          schema: { type: number }
          example: 0.02
        - name: payablePct
          in: query
          description: Fraction of revenue
          schema: { type: number }
          example: 0.16
        - $ref: "#/components/parameters/capitalExpenditurePct"
        - $ref: "#/components/parameters/taxRate"
        - $ref: "#/components/parameters/longTermGrowthRate"
        - $ref: "#/components/parameters/costOfDebt"
        - $ref: "#/components/parameters/costOfEquity"
        - $ref: "#/components/parameters/marketRiskPremium"
        - $ref: "#/components/parameters/beta"
        - $ref: "#/components/parameters/riskFreeRate"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/DcfYear" } }

  /custom-levered-discounted-cash-flow:
    get:
      operationId: calculateCustomLeveredDCF
      tags: [dcf]
      summary: Levered DCF model with your own assumptions
      description: A year-by-year levered DCF from operating cash flow less capex, down to value per share. FMP fills in any assumption left out.
      x-keywords: [levered, own assumptions, what if, scenario, sensitivity, after debt, FCFE, cost of debt, discount rate, terminal growth, projection, intrinsic value]
      x-plan: free
      x-cache: 15m
      x-notes: ["past years and future forecasts are mixed, unmarked", the valuation holds only if longTermGrowthRate is below wacc]
      x-ignored: [sellingGeneralAndAdministrativeExpensesPct, cashAndShortTermInvestmentsPct, depreciationAndAmortizationPct, ebitPct, ebitdaPct, inventoriesPct, payablePct, receivablesPct]
      x-waived:
        futureRows: rows carry a fiscal year but no date, so a note says that they include forecasts
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: "#/components/parameters/revenueGrowthPct"
        - name: operatingCashFlowPct
          in: query
          description: Fraction of revenue
          schema: { type: number, maximum: 1 }
          example: 0.29
        - $ref: "#/components/parameters/capitalExpenditurePct"
        - $ref: "#/components/parameters/taxRate"
        - $ref: "#/components/parameters/longTermGrowthRate"
        - $ref: "#/components/parameters/costOfDebt"
        - $ref: "#/components/parameters/costOfEquity"
        - $ref: "#/components/parameters/marketRiskPremium"
        - $ref: "#/components/parameters/beta"
        - $ref: "#/components/parameters/riskFreeRate"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/LeveredDcfYear" } }

components:
  parameters:
    revenueGrowthPct:
      name: revenueGrowthPct
      in: query
      description: "Fraction: 0.1 is 10%"
      schema: { type: number, minimum: -1, maximum: 2 }
      example: 0.1
    capitalExpenditurePct:
      name: capitalExpenditurePct
      in: query
      description: Fraction of revenue
      schema: { type: number }
      example: 0.03
    taxRate:
      name: taxRate
      in: query
      description: Fraction
      schema: { type: number, minimum: 0, maximum: 1 }
      example: 0.15
    longTermGrowthRate:
      name: longTermGrowthRate
      in: query
      description: "Percent: 3 is 3%; below WACC"
      schema: { type: number }
      example: 3
    costOfDebt:
      name: costOfDebt
      in: query
      description: Percent
      schema: { type: number }
      example: 4
    costOfEquity:
      name: costOfEquity
      in: query
      description: Percent
      schema: { type: number }
      example: 9.5
    marketRiskPremium:
      name: marketRiskPremium
      in: query
      description: Percent
      schema: { type: number }
      example: 4.7
    beta:
      name: beta
      in: query
      description: Equity beta
      schema: { type: number }
      example: 1.2
    riskFreeRate:
      name: riskFreeRate
      in: query
      description: Percent
      schema: { type: number }
      example: 4
  schemas:
    DcfValue:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        dcf: { type: [number, "null"], description: Estimated value per share }
        Stock Price: { type: [number, "null"], x-note: "a stored daily price, not live", x-unit: price }
    DcfYear:
      type: object
      required: [symbol]
      properties:
        year: { type: [string, "null"], x-numeric-text: true }
        symbol: { type: string }
        revenue: { type: [number, "null"] }
        revenuePercentage: { type: [number, "null"], x-unit: percent, description: Revenue growth }
        ebitda: { type: [number, "null"] }
        ebitdaPercentage: { type: [number, "null"], x-unit: percent }
        ebit: { type: [number, "null"] }
        ebitPercentage: { type: [number, "null"], x-unit: percent }
        depreciation: { type: [number, "null"] }
        depreciationPercentage: { type: [number, "null"], x-unit: percent }
        totalCash: { type: [number, "null"] }
        totalCashPercentage: { type: [number, "null"], x-unit: percent }
        receivables: { type: [number, "null"] }
        receivablesPercentage: { type: [number, "null"], x-unit: percent }
        inventories: { type: [number, "null"] }
        inventoriesPercentage: { type: [number, "null"], x-unit: percent }
        payable: { type: [number, "null"] }
        payablePercentage: { type: [number, "null"], x-unit: percent }
        capitalExpenditure: { type: [number, "null"] }
        capitalExpenditurePercentage: { type: [number, "null"], x-unit: percent }
        price: { type: [number, "null"], x-unit: price }
        beta: { type: [number, "null"] }
        dilutedSharesOutstanding: { type: [number, "null"] }
        costofDebt: { type: [number, "null"], x-unit: percent }
        taxRate: { type: [number, "null"], x-unit: percent }
        afterTaxCostOfDebt: { type: [number, "null"], x-unit: percent }
        riskFreeRate: { type: [number, "null"], x-unit: percent }
        marketRiskPremium: { type: [number, "null"], x-unit: percent }
        costOfEquity: { type: [number, "null"], x-unit: percent }
        totalDebt: { type: [number, "null"] }
        totalEquity: { type: [number, "null"], description: Market value of equity }
        totalCapital: { type: [number, "null"] }
        debtWeighting: { type: [number, "null"], x-unit: percent }
        equityWeighting: { type: [number, "null"], x-unit: percent }
        wacc: { type: [number, "null"], x-unit: percent, description: Weighted average cost of capital }
        taxRateCash: { type: [number, "null"], x-note: "not a rate, despite the name" }
        ebiat: { type: [number, "null"], description: EBIT after tax }
        ufcf: { type: [number, "null"], description: Unlevered free cash flow }
        sumPvUfcf: { type: [number, "null"], description: Present value of the forecast cash flows }
        longTermGrowthRate: { type: [number, "null"], x-unit: percent }
        terminalValue: { type: [number, "null"] }
        presentTerminalValue: { type: [number, "null"] }
        enterpriseValue: { type: [number, "null"] }
        netDebt: { type: [number, "null"] }
        equityValue: { type: [number, "null"] }
        equityValuePerShare: { type: [number, "null"], description: The resulting value per share }
        freeCashFlowT1: { type: [number, "null"], description: Free cash flow in the first year after the forecast }
    LeveredDcfYear:
      type: object
      required: [symbol]
      properties:
        year: { type: [string, "null"], x-numeric-text: true }
        symbol: { type: string }
        revenue: { type: [number, "null"] }
        revenuePercentage: { type: [number, "null"], x-unit: percent, description: Revenue growth }
        capitalExpenditure: { type: [number, "null"] }
        capitalExpenditurePercentage: { type: [number, "null"], x-unit: percent }
        price: { type: [number, "null"], x-unit: price }
        beta: { type: [number, "null"] }
        dilutedSharesOutstanding: { type: [number, "null"] }
        costofDebt: { type: [number, "null"], x-unit: percent }
        taxRate: { type: [number, "null"], x-unit: percent }
        afterTaxCostOfDebt: { type: [number, "null"], x-unit: percent }
        riskFreeRate: { type: [number, "null"], x-unit: percent }
        marketRiskPremium: { type: [number, "null"], x-unit: percent }
        costOfEquity: { type: [number, "null"], x-unit: percent }
        totalDebt: { type: [number, "null"] }
        totalEquity: { type: [number, "null"], description: Market value of equity }
        totalCapital: { type: [number, "null"] }
        debtWeighting: { type: [number, "null"], x-unit: percent }
        equityWeighting: { type: [number, "null"], x-unit: percent }
        wacc: { type: [number, "null"], x-unit: percent, description: Weighted average cost of capital }
        operatingCashFlow: { type: [number, "null"] }
        pvLfcf: { type: [number, "null"], description: Present value of the year's levered free cash flow }
        sumPvLfcf: { type: [number, "null"], description: Present value of the forecast cash flows }
        longTermGrowthRate: { type: [number, "null"], x-unit: percent }
        freeCashFlow: { type: [number, "null"] }
        terminalValue: { type: [number, "null"] }
        presentTerminalValue: { type: [number, "null"] }
        enterpriseValue: { type: [number, "null"] }
        netDebt: { type: [number, "null"] }
        equityValue: { type: [number, "null"] }
        equityValuePerShare: { type: [number, "null"], description: The resulting value per share }
        freeCashFlowT1: { type: [number, "null"], description: Free cash flow in the first year after the forecast }
        operatingCashFlowPercentage: { type: [number, "null"], x-unit: percent }
