paths:
  /analyst-estimates:
    get:
      operationId: getAnalystEstimates
      tags: [analyst]
      summary: Consensus forecasts of revenue, EPS and EBITDA
      description: Analysts' low, average and high forecasts of revenue, EPS, EBITDA and net income per fiscal year or quarter, nearest first.
      x-keywords: [forecast, consensus estimates, forward EPS, forward earnings, forward P/E, expected revenue, projected sales, next year, next quarter, Wall Street expects, projections, outlook, future growth, street numbers, will earn, NTM, FY estimates, revisions, become profitable, supposed to, expected growth, expected EPS]
      x-plan: free
      x-cache: 4h
      x-date-field: date
      x-sort: oldest-first
      x-fetch-all-limit: 1000
      x-future: {}
      x-waived:
        paging: one request for 1000 rows holds every period
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: period
          in: query
          description: Fiscal
          schema: { type: string, enum: [annual, quarter], default: annual }
          example: annual
        - $ref: fmp.yaml#/components/parameters/localLimit
        - name: from
          in: query
          description: YYYY-MM-DD; default today
          x-name: from_date
          x-local: true
          x-default: today
          schema: { type: string, format: date }
          example: 2026-01-05
        - $ref: fmp.yaml#/components/parameters/localTo
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AnalystEstimate" } }

  /price-target-consensus:
    get:
      operationId: getPriceTargetConsensus
      tags: [analyst]
      summary: Consensus, median, high and low analyst price target
      description: The current average, median, highest and lowest analyst price target. For the upside that Wall Street sees in a stock.
      x-keywords: [price target, target price, PT, upside, downside, 12 month target, average target, street high, where do analysts see it going, price forecast, price objective, bull case, how high could it go, how low could it go, room to run]
      x-plan: free
      x-cache: 4h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/PriceTargetConsensus" } }

  /price-target-summary:
    get:
      operationId: getPriceTargetSummary
      tags: [analyst]
      summary: Average price target over the last month, quarter and year
      description: Number and average of the price targets set in the last month, quarter, year and all time. Shows whether targets are rising.
      x-keywords: [price target trend, targets rising, targets falling, target revisions, how many targets, recent average target, target momentum, PT, over time, analyst coverage]
      x-plan: free
      x-cache: 4h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/PriceTargetSummary" } }

  /price-target-news:
    get:
      operationId: getPriceTargetNews
      tags: [analyst]
      summary: Individual price target changes for a stock
      description: Each price target published on a stock, with analyst, firm, share price at the time and source article.
      x-keywords: [raised target, cut target, lowered target, price target hike, who set, which analyst, broker target, new PT, target history, target change, analyst says it is worth]
      x-cache: 5m
      x-date-field: publishedDate
      x-paging: { mode: works, size: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit20
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/PriceTargetChange" } }

  /price-target-latest-news:
    get:
      operationId: getPriceTargetLatestNews
      tags: [analyst]
      summary: Latest price target changes across the market
      description: The newest price targets on any stock, with analyst, firm and source article. For seeing whose targets moved today.
      x-keywords: [price targets today, raised targets, target cuts, target hikes, all stocks, market-wide, latest PT changes, feed, this morning, analyst calls]
      x-cache: 5m
      x-date-field: publishedDate
      x-paging: { mode: works, size: 1000, maxPage: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/limit20
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/PriceTargetChange" } }

  /grades-consensus:
    get:
      operationId: getStockGradeSummary
      tags: [analyst]
      summary: Analyst buy, hold and sell counts with the consensus
      description: How many analysts rate a stock strong buy, buy, hold, sell or strong sell, and the consensus verdict.
      x-keywords: [analyst ratings, consensus rating, recommendation, buy or sell, is it a buy, should I buy, what do analysts think, Wall Street opinion, bullish, bearish, analyst sentiment, how many buy ratings]
      x-plan: free
      x-cache: 4h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/GradeConsensus" } }

  /grades:
    get:
      operationId: getStockGrades
      tags: [analyst]
      summary: Upgrades, downgrades and reiterations of a stock by firm
      description: "Every broker rating action on a stock: date, firm, old and new grade. For who upgraded or downgraded it, and when."
      x-keywords: [upgrade, downgrade, who downgraded, who upgraded, rating changes, reiterated, maintained, broker ratings, sell-side, outperform, overweight, underweight, neutral, analyst actions, Goldman, Morgan Stanley, started covering, initiated, coverage, bearish analysts]
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-sort: newest-first
      x-ignored: [page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/localLimit
        - $ref: fmp.yaml#/components/parameters/localFrom
        - $ref: fmp.yaml#/components/parameters/localTo
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/GradeChange" } }

  /grades-historical:
    get:
      operationId: getHistoricalStockGrades
      tags: [analyst]
      summary: Monthly history of analyst buy, hold and sell counts
      description: The number of buy, hold and sell ratings on a stock, month by month. Shows analysts turning more or less bullish.
      x-keywords: [recommendation trend, analyst sentiment over time, rating distribution, more bullish, more bearish, monthly ratings, buy ratings history, shift in opinion, a year ago, consensus history]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      x-row-cap: 1000
      x-fetch-all-limit: 1000
      x-notes: [counts a different set of analysts from the current consensus]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit100
        - $ref: fmp.yaml#/components/parameters/localFrom
        - $ref: fmp.yaml#/components/parameters/localTo
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/GradeCount" } }

  /grades-news:
    get:
      operationId: getStockGradeNews
      tags: [analyst]
      summary: News stories on rating changes for a stock
      description: Articles on upgrades, downgrades and initiations of a stock, with firm, grades, share price at the time and link.
      x-keywords: [upgrade news, downgrade news, why was it downgraded, analyst note, initiated coverage, rating headline, broker call, research note, story, article]
      x-cache: 5m
      x-date-field: publishedDate
      x-paging: { mode: works, size: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit20
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/GradeArticle" } }

  /grades-latest-news:
    get:
      operationId: getStockGradeLatestNews
      tags: [analyst]
      summary: Latest upgrades and downgrades across the market
      description: The newest analyst rating actions on any stock, with firm, grades and source article. For the calls of the day.
      x-keywords: [upgrades today, downgrades today, analyst calls, which stocks were upgraded, initiations, all stocks, market-wide, rating changes feed, this morning, latest broker actions]
      x-cache: 5m
      x-date-field: publishedDate
      x-paging: { mode: works, size: 1000, maxPage: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/limit20
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/GradeArticle" } }

  /ratings-snapshot:
    get:
      operationId: getRatingsSnapshot
      tags: [analyst]
      summary: FMP's current letter rating and factor scores
      description: FMP's own letter rating of a stock, with 1 to 5 scores for DCF, ROE, ROA, debt, P/E and P/B. Computed, not an analyst view.
      x-keywords: [scorecard, letter grade, report card, quant rating, fundamental rating, overall score, factor scores, FMP rating, quality grade, quick assessment]
      x-plan: free
      x-cache: 1h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Rating" } }

  /ratings-historical:
    get:
      operationId: getHistoricalRatings
      tags: [analyst]
      summary: Daily history of FMP's letter rating and factor scores
      description: FMP's computed letter rating and factor scores for each trading day. Shows when a stock's fundamental score changed.
      x-keywords: [rating history, scorecard over time, letter grade history, quant rating trend, score improved, score deteriorated, past ratings, FMP rating, factor scores, fundamental rating]
      x-plan: free
      x-cache: 4h
      x-date-field: date
      x-row-cap: 10000
      x-fetch-all-limit: 10000
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit100
        - $ref: fmp.yaml#/components/parameters/localFrom
        - $ref: fmp.yaml#/components/parameters/localTo
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/DatedRating" } }

  /tipranks-search:
    get:
      operationId: searchTipRanksRatings
      tags: [analyst]
      summary: TipRanks analyst calls by stock, analyst or date
      description: Individual analyst ratings and price targets of the last three years, newest first. Needs the TipRanks add-on.
      x-keywords: [TipRanks, analyst calls, rating history, individual recommendations, named analyst, price targets, search ratings, research coverage, who said buy, call log]
      x-plan: add-on
      x-cache: 1h
      x-date-field: date
      x-paging: { mode: works, size: 5000 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/optionalSymbol
        - name: expertUID
          in: query
          description: TipRanks analyst id
          schema: { type: string }
          example: 3c6eb8cf1347a4e5757e628fccb684a93abee587
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/limit100
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: "#/components/parameters/nonadjusted"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TipRanksRating" } }

  /tipranks-pit-symbol:
    get:
      operationId: getTipRanksRatingsBySymbol
      tags: [analyst]
      summary: Each analyst's standing call on a stock at a date
      description: Each analyst's latest rating and target on a stock as of a date, with their success rate on it. Needs the TipRanks add-on.
      x-keywords: [TipRanks, point in time, as of date, who covers, most accurate analyst on a stock, standing ratings, snapshot, look-ahead bias, success rate, backtest]
      x-plan: add-on
      x-cache: 1h
      x-date-field: date
      x-paging: { mode: works, size: 5000 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: "#/components/parameters/asOf"
        - $ref: fmp.yaml#/components/parameters/limit100
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: "#/components/parameters/nonadjusted"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TipRanksStandingRating" } }

  /tipranks-pit-analyst:
    get:
      operationId: getTipRanksRatingsByAnalyst
      tags: [analyst]
      summary: One analyst's standing calls on all stocks at a date
      description: One analyst's latest rating and target on each stock covered, as of a date. Give the id or the name. Needs the TipRanks add-on.
      x-keywords: [TipRanks, point in time, as of date, analyst picks, coverage list, what does the analyst recommend, stocks covered, by name, open calls, coverage universe]
      x-plan: add-on
      x-cache: 1h
      x-date-field: date
      x-paging: { mode: works, size: 5000 }
      x-require-one-of: [expertUID, analystName]
      parameters:
        - $ref: "#/components/parameters/expertUID"
        - name: analystName
          in: query
          description: Full name
          schema: { type: string }
          example: Keegan Cox
        - $ref: "#/components/parameters/asOf"
        - $ref: fmp.yaml#/components/parameters/limit100
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: "#/components/parameters/nonadjusted"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TipRanksStandingRating" } }

  /tipranks-symbol-summary:
    get:
      operationId: getTipRanksSymbolSummary
      tags: [analyst]
      summary: How analyst calls on a stock turned out
      description: Totals of ratings on a stock over a period, with targets hit or missed and the returns that followed. Needs the TipRanks add-on.
      x-keywords: [TipRanks, were analysts right, target accuracy, hit rate, calls on a stock, rating totals, average return, beats and misses, track record, reliability]
      x-plan: add-on
      x-cache: 4h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/fromOneYearAgo
        - $ref: fmp.yaml#/components/parameters/toToday
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TipRanksSymbolSummary" } }

  /tipranks-analyst-summary:
    get:
      operationId: getTipRanksAnalystSummary
      tags: [analyst]
      summary: Track record of one analyst over a period
      description: One analyst's rating counts, targets hit or missed and average, best and worst return. Needs the TipRanks add-on.
      x-keywords: [TipRanks, analyst track record, how accurate, hit rate, analyst performance, best call, worst call, credibility, scorecard, average return]
      x-plan: add-on
      x-cache: 4h
      parameters:
        - name: expertUID
          in: query
          required: true
          description: TipRanks analyst id
          schema: { type: string }
          example: 3c6eb8cf1347a4e5757e628fccb684a93abee587
        - $ref: fmp.yaml#/components/parameters/fromOneYearAgo
        - $ref: fmp.yaml#/components/parameters/toToday
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TipRanksAnalystSummary" } }

  /tipranks-firm-summary:
    get:
      operationId: getTipRanksFirmSummary
      tags: [analyst]
      summary: Track record of a research firm over a period
      description: A brokerage's rating counts, targets hit or missed and returns across all its analysts. Needs the TipRanks add-on.
      x-keywords: [TipRanks, broker track record, research house, investment bank accuracy, firm performance, hit rate, sell-side firm, buy bias, brokerage, average return]
      x-plan: add-on
      x-cache: 4h
      x-empty-hint: firmName must match exactly, as in Morgan Stanley
      parameters:
        - name: firmName
          in: query
          required: true
          description: Exact name
          schema: { type: string }
          example: Morgan Stanley
        - $ref: fmp.yaml#/components/parameters/fromOneYearAgo
        - $ref: fmp.yaml#/components/parameters/toToday
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TipRanksFirmSummary" } }

  /tipranks-analysts:
    get:
      operationId: getTipRanksAnalysts
      tags: [analyst]
      summary: Directory of analysts with rank and success rate
      description: Analysts with their id, firm, rank, stars, success rate and excess return. Needs the TipRanks add-on.
      x-keywords: [TipRanks, top analysts, best analysts, analyst ranking, leaderboard, five star, find an analyst, analyst id, analysts at a firm, directory]
      x-plan: add-on
      x-cache: 1d
      x-paging: { mode: works, size: 100 }
      parameters:
        - name: firmName
          in: query
          description: Only this firm
          schema: { type: string }
          example: Morgan Stanley
        - $ref: fmp.yaml#/components/parameters/limit100
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TipRanksAnalyst" } }

components:
  parameters:
    expertUID:
      name: expertUID
      in: query
      description: TipRanks analyst id
      x-in-example: true
      schema: { type: string }
      example: 3c6eb8cf1347a4e5757e628fccb684a93abee587
    asOf:
      name: date
      in: query
      description: YYYY-MM-DD; default today
      x-default: today
      schema: { type: string, format: date }
      example: 2026-06-10
    nonadjusted:
      name: nonadjusted
      in: query
      description: Keep targets in original currency
      schema: { type: boolean }
      example: false
  schemas:
    AnalystEstimate:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date, x-note: end of the fiscal period forecast }
        revenueLow: { type: [number, "null"] }
        revenueHigh: { type: [number, "null"] }
        revenueAvg: { type: [number, "null"], description: Consensus revenue }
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
        epsAvg: { type: [number, "null"], description: Consensus earnings per share }
        epsHigh: { type: [number, "null"] }
        epsLow: { type: [number, "null"] }
        numAnalystsRevenue: { type: [number, "null"], description: Analysts contributing }
        numAnalystsEps: { type: [number, "null"], description: Analysts contributing }
    PriceTargetConsensus:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        targetHigh: { type: [number, "null"], x-unit: price }
        targetLow: { type: [number, "null"], x-unit: price }
        targetConsensus: { type: [number, "null"], x-unit: price }
        targetMedian: { type: [number, "null"], x-unit: price }
    PriceTargetSummary:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        lastMonthCount: { type: [number, "null"] }
        lastMonthAvgPriceTarget: { type: [number, "null"], x-sentinels: [0], x-unit: price, description: 0 when no target was set }
        lastQuarterCount: { type: [number, "null"] }
        lastQuarterAvgPriceTarget: { type: [number, "null"], x-sentinels: [0], x-unit: price, description: 0 when no target was set }
        lastYearCount: { type: [number, "null"] }
        lastYearAvgPriceTarget: { type: [number, "null"], x-sentinels: [0], x-unit: price, description: 0 when no target was set }
        allTimeCount: { type: [number, "null"] }
        allTimeAvgPriceTarget: { type: [number, "null"], x-sentinels: [0], x-unit: price, description: 0 when no target was set }
        publishers: { type: [string, "null"], x-note: a JSON array as text }
    PriceTargetChange:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        publishedDate: { type: [string, "null"], x-key: true }
        newsURL: { type: [string, "null"] }
        newsTitle: { type: [string, "null"] }
        analystName: { type: [string, "null"] }
        priceTarget: { type: [number, "null"], x-unit: price }
        adjPriceTarget: { type: [number, "null"], x-unit: price, description: Target adjusted for later splits }
        priceWhenPosted: { type: [number, "null"], x-unit: price }
        newsPublisher: { type: [string, "null"] }
        newsBaseURL: { type: [string, "null"] }
        analystCompany: { type: [string, "null"], x-key: true }
    GradeConsensus:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        strongBuy: { type: [number, "null"] }
        buy: { type: [number, "null"] }
        hold: { type: [number, "null"] }
        sell: { type: [number, "null"] }
        strongSell: { type: [number, "null"] }
        consensus: { type: [string, "null"], description: "Overall verdict, such as Buy" }
    GradeChange:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        gradingCompany: { type: [string, "null"], x-key: true, description: The broker or research firm }
        previousGrade: { type: [string, "null"] }
        newGrade: { type: [string, "null"] }
        action: { type: [string, "null"], description: "upgrade, downgrade or maintain" }
    GradeCount:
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
    GradeArticle:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        publishedDate: { type: [string, "null"], x-key: true }
        newsURL: { type: [string, "null"] }
        newsTitle: { type: [string, "null"] }
        newsBaseURL: { type: [string, "null"] }
        newsPublisher: { type: [string, "null"] }
        newGrade: { type: [string, "null"] }
        previousGrade: { type: [string, "null"] }
        gradingCompany: { type: [string, "null"], x-key: true }
        action: { type: [string, "null"] }
        priceWhenPosted: { type: [number, "null"], x-unit: price }
    Rating:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        rating: { type: [string, "null"], x-note: FMP's own grade; S ranks above A }
        overallScore: { type: [number, "null"], description: "1 (worst) to 5 (best), like the other scores" }
        discountedCashFlowScore: { type: [number, "null"] }
        returnOnEquityScore: { type: [number, "null"] }
        returnOnAssetsScore: { type: [number, "null"] }
        debtToEquityScore: { type: [number, "null"] }
        priceToEarningsScore: { type: [number, "null"] }
        priceToBookScore: { type: [number, "null"] }
    DatedRating:
      allOf:
        - type: object
          required: [date]
          properties:
            date: { type: string, format: date }
        - $ref: "#/components/schemas/Rating"
    TipRanksRating:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string }
        recommendationDate: { type: [string, "null"] }
        expertUID: { type: [string, "null"] }
        analystName: { type: [string, "null"], x-key: true }
        firmName: { type: [string, "null"] }
        recommendation: { type: [string, "null"] }
        analystAction: { type: [string, "null"] }
        articleTitle: { type: [string, "null"] }
        articleSite: { type: [string, "null"] }
        priceTarget: { type: [number, "null"] }
        priceTargetCurrency: { type: [string, "null"], x-key: true }
        priceTargetCurrencyCode: { type: [string, "null"] }
        url: { type: [string, "null"] }
    TipRanksStandingRating:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string }
        expertUID: { type: [string, "null"] }
        analystName: { type: [string, "null"], x-key: true }
        stockSuccessRate: { type: [number, "null"], x-unit: fraction, description: The analyst's success rate on this stock }
        firmName: { type: [string, "null"] }
        lastRecommendation: { type: [string, "null"] }
        lastRecommendationDate: { type: [string, "null"] }
        articleTitle: { type: [string, "null"] }
        articleSite: { type: [string, "null"] }
        priceTarget: { type: [number, "null"] }
        priceTargetCurrency: { type: [string, "null"], x-key: true }
        url: { type: [string, "null"] }
        lastAnalystAction: { type: [string, "null"] }
        stockReturn: { type: [number, "null"], x-unit: fraction }
        beatTarget: { type: [boolean, "null"] }
    TipRanksRecord:
      type: object
      properties:
        from: { type: [string, "null"], x-key: true }
        to: { type: [string, "null"], x-key: true }
        totalRecommendations: { type: [number, "null"] }
        distinctSymbols: { type: [number, "null"] }
        distinctAnalysts: { type: [number, "null"] }
        validPriceTargets: { type: [number, "null"] }
        recommendations: { type: [object, "null"], properties: { buy: { type: [number, "null"] }, hold: { type: [number, "null"] }, sell: { type: [number, "null"] } } }
        analystAction: { type: [object, "null"], properties: { initiated: { type: [number, "null"] }, maintained: { type: [number, "null"] }, upgraded: { type: [number, "null"] }, downgraded: { type: [number, "null"] }, reiterated: { type: [number, "null"] }, resumed: { type: [number, "null"] } } }
        comparedPriceTargets: { type: [number, "null"] }
        beats: { type: [number, "null"], description: Price targets that were reached }
        misses: { type: [number, "null"], description: Price targets that were not reached }
        averageReturn: { type: [number, "null"], x-unit: fraction }
        topReturn: { type: [number, "null"], x-unit: fraction }
        worstReturn: { type: [number, "null"], x-unit: fraction }
    TipRanksSymbolSummary:
      allOf:
        - type: object
          required: [symbol]
          properties:
            symbol: { type: string }
        - $ref: "#/components/schemas/TipRanksRecord"
    TipRanksAnalystSummary:
      allOf:
        - type: object
          required: [expertUID]
          properties:
            expertUID: { type: string }
        - $ref: "#/components/schemas/TipRanksRecord"
    TipRanksFirmSummary:
      allOf:
        - type: object
          required: [firmName]
          properties:
            firmName: { type: string }
        - $ref: "#/components/schemas/TipRanksRecord"
    TipRanksAnalyst:
      type: object
      properties:
        expertUID: { type: [string, "null"], x-key: true, description: The id that selects this analyst }
        analystName: { type: [string, "null"], x-key: true }
        firmName: { type: [string, "null"] }
        successRate: { type: [number, "null"], description: Whether percent or fraction is not established }
        excessReturn: { type: [number, "null"], description: Whether percent or fraction is not established }
        totalRecommendations: { type: [number, "null"] }
        goodRecommendations: { type: [number, "null"] }
        analystRank: { type: [number, "null"] }
        numOfStars: { type: [number, "null"] }
