paths:
  /analyst-estimates:
    get:
      operationId: getAnalystEstimates
      tags: [analyst]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-paging: { mode: works, size: 1000 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: period
          in: query
          required: true
          description: TODO
          schema: { type: string, enum: [annual, quarter] }
          example: annual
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
              schema: { type: array, items: { $ref: "#/components/schemas/AnalystEstimates" } }

  /grades:
    get:
      operationId: getStockGrades
      tags: [analyst]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-ignored: [from, to, limit, page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/StockGrades" } }

  /grades-consensus:
    get:
      operationId: getStockGradeSummary
      tags: [analyst]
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
              schema: { type: array, items: { $ref: "#/components/schemas/StockGradeSummary" } }

  /grades-historical:
    get:
      operationId: getHistoricalStockGrades
      tags: [analyst]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-ignored: [from, to]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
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
              schema: { type: array, items: { $ref: "#/components/schemas/HistoricalStockGrades" } }

  /grades-latest-news:
    get:
      operationId: getStockGradeLatestNews
      tags: [analyst]
      summary: TODO
      description: TODO
      x-keywords: []
      x-cache: 1h
      x-date-field: publishedDate
      x-paging: { mode: works, size: 1000, maxPage: 100 }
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
              schema: { type: array, items: { $ref: "#/components/schemas/StockGradeLatestNews" } }

  /grades-news:
    get:
      operationId: getStockGradeNews
      tags: [analyst]
      summary: TODO
      description: TODO
      x-keywords: []
      x-cache: 1h
      x-date-field: publishedDate
      x-paging: { mode: works, size: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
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
              schema: { type: array, items: { $ref: "#/components/schemas/StockGradeLatestNews" } }

  /price-target-consensus:
    get:
      operationId: getPriceTargetConsensus
      tags: [analyst]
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
              schema: { type: array, items: { $ref: "#/components/schemas/PriceTargetConsensus" } }

  /price-target-latest-news:
    get:
      operationId: getPriceTargetLatestNews
      tags: [analyst]
      summary: TODO
      description: TODO
      x-keywords: []
      x-cache: 1h
      x-date-field: publishedDate
      x-paging: { mode: works, size: 1000, maxPage: 100 }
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
              schema: { type: array, items: { $ref: "#/components/schemas/PriceTargetLatestNews" } }

  /price-target-news:
    get:
      operationId: getPriceTargetNews
      tags: [analyst]
      summary: TODO
      description: TODO
      x-keywords: []
      x-cache: 1h
      x-date-field: publishedDate
      x-paging: { mode: works, size: 1000 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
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
              schema: { type: array, items: { $ref: "#/components/schemas/PriceTargetLatestNews" } }

  /price-target-summary:
    get:
      operationId: getPriceTargetSummary
      tags: [analyst]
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
              schema: { type: array, items: { $ref: "#/components/schemas/PriceTargetSummary" } }

  /ratings-historical:
    get:
      operationId: getHistoricalRatings
      tags: [analyst]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-ignored: [from, to]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: limit
          in: query
          description: Rows
          schema: { type: integer, minimum: 1, default: 1 }
          example: 1
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HistoricalRatings" } }

  /ratings-snapshot:
    get:
      operationId: getRatingsSnapshot
      tags: [analyst]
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
              schema: { type: array, items: { $ref: "#/components/schemas/RatingsSnapshot" } }

  /tipranks-analyst-summary:
    get:
      operationId: getTipRanksAnalystSummary
      tags: [analyst]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: add-on
      x-cache: 1h
      parameters:
        - name: expertUID
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: 3c6eb8cf1347a4e5757e628fccb684a93abee587
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TipRanksAnalystSummary" } }

  /tipranks-analysts:
    get:
      operationId: getTipRanksAnalysts
      tags: [analyst]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: add-on
      x-cache: 1h
      x-paging: { mode: works, size: 1000 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/page
        - name: limit
          in: query
          description: Rows
          schema: { type: integer, minimum: 1 }
          example: 10
        - name: firmName
          in: query
          description: TODO
          schema: { type: string }
          example: Morgan Stanley
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TipRanksAnalysts" } }

  /tipranks-firm-summary:
    get:
      operationId: getTipRanksFirmSummary
      tags: [analyst]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: add-on
      x-cache: 1h
      parameters:
        - name: firmName
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: Morgan Stanley
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TipRanksFirmSummary" } }

  /tipranks-pit-analyst:
    get:
      operationId: getTipRanksRatingsByAnalyst
      tags: [analyst]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: add-on
      x-cache: 1h
      x-date-field: date
      x-paging: { mode: works, size: 5000 }
      parameters:
        - name: expertUID
          in: query
          description: TODO
          schema: { type: string }
          example: 3c6eb8cf1347a4e5757e628fccb684a93abee587
        - name: analystName
          in: query
          description: TODO
          schema: { type: string }
          example: Keegan Cox
        - name: date
          in: query
          description: TODO
          schema: { type: string, format: date }
          example: 2026-06-10
        - name: limit
          in: query
          description: Rows
          schema: { type: integer, minimum: 1 }
          example: 10
        - $ref: fmp.yaml#/components/parameters/page
        - name: nonadjusted
          in: query
          description: TODO
          schema: { type: boolean }
          example: false
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TipRanksRatingsByAnalyst" } }

  /tipranks-pit-symbol:
    get:
      operationId: getTipRanksRatingsBySymbol
      tags: [analyst]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: add-on
      x-cache: 1h
      x-date-field: date
      x-paging: { mode: works, size: 5000 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: date
          in: query
          description: TODO
          schema: { type: string, format: date }
          example: 2026-06-10
        - $ref: fmp.yaml#/components/parameters/limit100
        - $ref: fmp.yaml#/components/parameters/page
        - name: nonadjusted
          in: query
          description: TODO
          schema: { type: boolean }
          example: false
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TipRanksRatingsByAnalyst" } }

  /tipranks-search:
    get:
      operationId: searchTipRanksRatings
      tags: [analyst]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: add-on
      x-cache: 1h
      x-date-field: date
      x-paging: { mode: works, size: 5000 }
      parameters:
        - name: expertUID
          in: query
          description: TODO
          schema: { type: string }
          example: 3c6eb8cf1347a4e5757e628fccb684a93abee587
        - $ref: fmp.yaml#/components/parameters/optionalSymbol
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
        - name: limit
          in: query
          description: Rows
          schema: { type: integer, minimum: 1 }
          example: 10
        - $ref: fmp.yaml#/components/parameters/page
        - name: nonadjusted
          in: query
          description: TODO
          schema: { type: boolean }
          example: false
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SearchTipRanksRatings" } }

  /tipranks-symbol-summary:
    get:
      operationId: getTipRanksSymbolSummary
      tags: [analyst]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: add-on
      x-cache: 1h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TipRanksSymbolSummary" } }

components:
  schemas:
    AnalystEstimates:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date, x-note: "TODO the end of the fiscal period forecast, not when the estimate was made" }
        revenueLow: { type: [number, "null"] }
        revenueHigh: { type: [number, "null"] }
        revenueAvg: { type: [number, "null"] }
        ebitdaLow: { type: [number, "null"] }
        ebitdaHigh: { type: [number, "null"] }
        ebitdaAvg: { type: [number, "null"] }
        ebitLow: { type: [number, "null"] }
        ebitHigh: { type: [number, "null"] }
        ebitAvg: { type: [number, "null"] }
        netIncomeLow: { type: [number, "null"] }
        netIncomeHigh: { type: [number, "null"] }
        netIncomeAvg: { type: [number, "null"] }
        sgaExpenseLow: { type: [number, "null"] }
        sgaExpenseHigh: { type: [number, "null"] }
        sgaExpenseAvg: { type: [number, "null"] }
        epsAvg: { type: [number, "null"] }
        epsHigh: { type: [number, "null"] }
        epsLow: { type: [number, "null"] }
        numAnalystsRevenue: { type: [number, "null"] }
        numAnalystsEps: { type: [number, "null"] }
    StockGrades:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        gradingCompany: { type: [string, "null"] }
        previousGrade: { type: [string, "null"] }
        newGrade: { type: [string, "null"] }
        action: { type: [string, "null"] }
    StockGradeSummary:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        strongBuy: { type: [number, "null"] }
        buy: { type: [number, "null"] }
        hold: { type: [number, "null"] }
        sell: { type: [number, "null"] }
        strongSell: { type: [number, "null"] }
        consensus: { type: [string, "null"] }
    HistoricalStockGrades:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        analystRatingsStrongBuy: { type: [number, "null"] }
        analystRatingsBuy: { type: [number, "null"] }
        analystRatingsHold: { type: [number, "null"] }
        analystRatingsSell: { type: [number, "null"] }
        analystRatingsStrongSell: { type: [number, "null"] }
    StockGradeLatestNews:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        publishedDate: { type: [string, "null"] }
        newsURL: { type: [string, "null"] }
        newsTitle: { type: [string, "null"] }
        newsBaseURL: { type: [string, "null"] }
        newsPublisher: { type: [string, "null"] }
        newGrade: { type: [string, "null"] }
        previousGrade: { type: [string, "null"] }
        gradingCompany: { type: [string, "null"] }
        action: { type: [string, "null"] }
        priceWhenPosted: { type: [number, "null"] }
    PriceTargetConsensus:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        targetHigh: { type: [number, "null"] }
        targetLow: { type: [number, "null"] }
        targetConsensus: { type: [number, "null"] }
        targetMedian: { type: [number, "null"] }
    PriceTargetLatestNews:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        publishedDate: { type: [string, "null"] }
        newsURL: { type: [string, "null"] }
        newsTitle: { type: [string, "null"] }
        analystName: { type: [string, "null"] }
        priceTarget: { type: [number, "null"] }
        adjPriceTarget: { type: [number, "null"] }
        priceWhenPosted: { type: [number, "null"] }
        newsPublisher: { type: [string, "null"] }
        newsBaseURL: { type: [string, "null"] }
        analystCompany: { type: [string, "null"] }
    PriceTargetSummary:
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
        publishers: { type: [string, "null"], x-note: TODO a string holding a JSON array }
    HistoricalRatings:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        rating: { type: [string, "null"] }
        overallScore: { type: [number, "null"] }
        discountedCashFlowScore: { type: [number, "null"] }
        returnOnEquityScore: { type: [number, "null"] }
        returnOnAssetsScore: { type: [number, "null"] }
        debtToEquityScore: { type: [number, "null"] }
        priceToEarningsScore: { type: [number, "null"] }
        priceToBookScore: { type: [number, "null"] }
    RatingsSnapshot:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        rating: { type: [string, "null"] }
        overallScore: { type: [number, "null"] }
        discountedCashFlowScore: { type: [number, "null"] }
        returnOnEquityScore: { type: [number, "null"] }
        returnOnAssetsScore: { type: [number, "null"] }
        debtToEquityScore: { type: [number, "null"] }
        priceToEarningsScore: { type: [number, "null"] }
        priceToBookScore: { type: [number, "null"] }
    TipRanksAnalystSummary:
      type: object
      properties:
        expertUID: { type: [string, "null"] }
        from: { type: [string, "null"] }
        to: { type: [string, "null"] }
        totalRecommendations: { type: [number, "null"] }
        distinctSymbols: { type: [number, "null"] }
        distinctAnalysts: { type: [number, "null"] }
        validPriceTargets: { type: [number, "null"] }
        recommendations:
          type: [object, "null"]
          properties:
            buy: { type: [number, "null"] }
            hold: { type: [number, "null"] }
            sell: { type: [number, "null"] }
        analystAction:
          type: [object, "null"]
          properties:
            initiated: { type: [number, "null"] }
            maintained: { type: [number, "null"] }
            upgraded: { type: [number, "null"] }
            downgraded: { type: [number, "null"] }
            reiterated: { type: [number, "null"] }
            resumed: { type: [number, "null"] }
        comparedPriceTargets: { type: [number, "null"] }
        beats: { type: [number, "null"] }
        misses: { type: [number, "null"] }
        averageReturn: { type: [number, "null"] }
        topReturn: { type: [number, "null"] }
        worstReturn: { type: [number, "null"] }
    TipRanksAnalysts:
      type: object
      properties:
        expertUID: { type: [string, "null"] }
        analystName: { type: [string, "null"] }
        firmName: { type: [string, "null"] }
        successRate: { type: [number, "null"] }
        excessReturn: { type: [number, "null"] }
        totalRecommendations: { type: [number, "null"] }
        goodRecommendations: { type: [number, "null"] }
        analystRank: { type: [number, "null"] }
        numOfStars: { type: [number, "null"] }
    TipRanksFirmSummary:
      type: object
      properties:
        firmName: { type: [string, "null"] }
        from: { type: [string, "null"] }
        to: { type: [string, "null"] }
        totalRecommendations: { type: [number, "null"] }
        distinctSymbols: { type: [number, "null"] }
        distinctAnalysts: { type: [number, "null"] }
        validPriceTargets: { type: [number, "null"] }
        recommendations:
          type: [object, "null"]
          properties:
            buy: { type: [number, "null"] }
            hold: { type: [number, "null"] }
            sell: { type: [number, "null"] }
        analystAction:
          type: [object, "null"]
          properties:
            initiated: { type: [number, "null"] }
            maintained: { type: [number, "null"] }
            upgraded: { type: [number, "null"] }
            downgraded: { type: [number, "null"] }
            reiterated: { type: [number, "null"] }
            resumed: { type: [number, "null"] }
        comparedPriceTargets: { type: [number, "null"] }
        beats: { type: [number, "null"] }
        misses: { type: [number, "null"] }
        averageReturn: { type: [number, "null"] }
        topReturn: { type: [number, "null"] }
        worstReturn: { type: [number, "null"] }
    TipRanksRatingsByAnalyst:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string }
        expertUID: { type: [string, "null"] }
        analystName: { type: [string, "null"] }
        stockSuccessRate: { type: [number, "null"] }
        firmName: { type: [string, "null"] }
        lastRecommendation: { type: [string, "null"] }
        lastRecommendationDate: { type: [string, "null"] }
        articleTitle: { type: [string, "null"] }
        articleSite: { type: [string, "null"] }
        priceTarget: { type: [number, "null"] }
        priceTargetCurrency: { type: [string, "null"] }
        url: { type: [string, "null"] }
        lastAnalystAction: { type: [string, "null"] }
        stockReturn: { type: [number, "null"] }
        beatTarget: { type: [boolean, "null"] }
    SearchTipRanksRatings:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string }
        recommendationDate: { type: [string, "null"] }
        expertUID: { type: [string, "null"] }
        analystName: { type: [string, "null"] }
        firmName: { type: [string, "null"] }
        recommendation: { type: [string, "null"] }
        analystAction: { type: [string, "null"] }
        articleTitle: { type: [string, "null"] }
        articleSite: { type: [string, "null"] }
        priceTarget: { type: [number, "null"] }
        priceTargetCurrency: { type: [string, "null"] }
        priceTargetCurrencyCode: { type: [string, "null"] }
        url: { type: [string, "null"] }
    TipRanksSymbolSummary:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        from: { type: [string, "null"] }
        to: { type: [string, "null"] }
        totalRecommendations: { type: [number, "null"] }
        distinctSymbols: { type: [number, "null"] }
        distinctAnalysts: { type: [number, "null"] }
        validPriceTargets: { type: [number, "null"] }
        recommendations:
          type: [object, "null"]
          properties:
            buy: { type: [number, "null"] }
            hold: { type: [number, "null"] }
            sell: { type: [number, "null"] }
        analystAction:
          type: [object, "null"]
          properties:
            initiated: { type: [number, "null"] }
            maintained: { type: [number, "null"] }
            upgraded: { type: [number, "null"] }
            downgraded: { type: [number, "null"] }
            reiterated: { type: [number, "null"] }
            resumed: { type: [number, "null"] }
        comparedPriceTargets: { type: [number, "null"] }
        beats: { type: [number, "null"] }
        misses: { type: [number, "null"] }
        averageReturn: { type: [number, "null"] }
        topReturn: { type: [number, "null"] }
        worstReturn: { type: [number, "null"] }
