paths:
  /income-statement-bulk:
    get:
      operationId: getIncomeStatementsBulk
      tags: [bulk]
      summary: Income statements of all companies for one period
      description: Revenue, profit and EPS of every company for one fiscal year or quarter, about 43,000 rows. For market-wide rankings.
      x-keywords: [bulk, all companies, entire market, download, dump, P&L, rank by revenue, universe]
      x-plan: ultimate
      x-cache: 4h
      x-date-field: date
      parameters:
        - $ref: "#/components/parameters/year"
        - $ref: "#/components/parameters/period"
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: statements.yaml#/components/schemas/IncomeStatement } }

  /balance-sheet-statement-bulk:
    get:
      operationId: getBalanceSheetStatementsBulk
      tags: [bulk]
      summary: Balance sheets of all companies for one period
      description: Assets, debt, cash and equity of every company for one fiscal year or quarter, about 42,000 rows.
      x-keywords: [bulk, all companies, entire market, download, dump, rank by debt, most cash, universe]
      x-plan: ultimate
      x-cache: 4h
      x-date-field: date
      parameters:
        - $ref: "#/components/parameters/year"
        - $ref: "#/components/parameters/period"
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: statements.yaml#/components/schemas/BalanceSheet } }

  /cash-flow-statement-bulk:
    get:
      operationId: getCashFlowStatementsBulk
      tags: [bulk]
      summary: Cash flow statements of all companies for one period
      description: Operating cash flow, capex and buybacks of every company for one fiscal year or quarter, about 42,000 rows.
      x-keywords: [bulk, all companies, entire market, download, dump, rank by FCF, biggest buybacks, universe]
      x-plan: ultimate
      x-cache: 4h
      x-date-field: date
      x-notes: [outflows are negative]
      parameters:
        - $ref: "#/components/parameters/year"
        - $ref: "#/components/parameters/period"
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: statements.yaml#/components/schemas/CashFlowStatement } }

  /income-statement-growth-bulk:
    get:
      operationId: getIncomeStatementGrowthBulk
      tags: [bulk]
      summary: Income statement growth of all companies for one period
      description: Growth in revenue, profit and EPS for every company in one fiscal period. For finding the fastest growers.
      x-keywords: [bulk, all companies, entire market, download, dump, fastest growing, growth screen]
      x-plan: ultimate
      x-cache: 4h
      x-date-field: date
      parameters:
        - $ref: "#/components/parameters/year"
        - $ref: "#/components/parameters/period"
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: statements.yaml#/components/schemas/IncomeGrowth } }

  /balance-sheet-statement-growth-bulk:
    get:
      operationId: getBalanceSheetGrowthBulk
      tags: [bulk]
      summary: Balance sheet growth of all companies for one period
      description: Growth in assets, debt and equity for every company in one fiscal period. For finding who is borrowing or shrinking.
      x-keywords: [bulk, all companies, entire market, download, dump, asset growth screen, debt growth]
      x-plan: ultimate
      x-cache: 4h
      x-date-field: date
      parameters:
        - $ref: "#/components/parameters/year"
        - $ref: "#/components/parameters/period"
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: statements.yaml#/components/schemas/BalanceSheetGrowth } }

  /cash-flow-statement-growth-bulk:
    get:
      operationId: getCashFlowGrowthBulk
      tags: [bulk]
      summary: Cash flow growth of all companies for one period
      description: Growth in each cash flow line for every company in one fiscal period. For finding improving cash generation.
      x-keywords: [bulk, all companies, entire market, download, dump, FCF growth screen, capex growth]
      x-plan: ultimate
      x-cache: 4h
      x-date-field: date
      parameters:
        - $ref: "#/components/parameters/year"
        - $ref: "#/components/parameters/period"
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: statements.yaml#/components/schemas/CashFlowGrowth } }

  /ratios-ttm-bulk:
    get:
      operationId: getRatiosTTMBulk
      tags: [bulk]
      summary: Trailing P/E, margins and other ratios of all companies
      description: Current P/E, P/B, yield, margins and leverage of about 71,000 stocks (70 MB). For screening on valuation ratios.
      x-keywords: [bulk, all companies, entire market, download, dump, screen by P/E, lowest PE, value screen, TTM]
      x-plan: ultimate
      x-cache: 4h
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: statements.yaml#/components/schemas/RatiosTtm } }

  /key-metrics-ttm-bulk:
    get:
      operationId: getKeyMetricsTTMBulk
      tags: [bulk]
      summary: Trailing ROIC, EV multiples and yields of all companies
      description: Current ROE, ROIC, EV/EBITDA and free cash flow yield of about 71,000 stocks (44 MB). For factor screens.
      x-keywords: [bulk, all companies, entire market, download, dump, screen by ROIC, magic formula, quality screen, TTM]
      x-plan: ultimate
      x-cache: 4h
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: statements.yaml#/components/schemas/KeyMetricsTtm } }

  /scores-bulk:
    get:
      operationId: getFinancialScoresBulk
      tags: [bulk]
      summary: Altman and Piotroski scores of all companies
      description: Current Altman Z-score and Piotroski F-score of about 62,000 stocks. For screening on distress or strength.
      x-keywords: [bulk, all companies, entire market, download, dump, distress screen, F-score screen, bankruptcy]
      x-plan: ultimate
      x-cache: 4h
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: statements.yaml#/components/schemas/FinancialScores } }

  /dcf-bulk:
    get:
      operationId: getDCFValuationsBulk
      tags: [bulk]
      summary: DCF value and price of all companies
      description: FMP's DCF value per share beside the price for about 33,000 stocks. For ranking by discount to fair value.
      x-keywords: [bulk, all companies, entire market, download, dump, most undervalued, intrinsic value screen]
      x-plan: ultimate
      x-cache: 4h
      x-date-field: date
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: "#/components/schemas/BulkDcfValue" } }

  /rating-bulk:
    get:
      operationId: getStockRatingsBulk
      tags: [bulk]
      summary: FMP's letter rating and scores of all companies
      description: FMP's computed letter rating and six factor scores for about 45,000 stocks. For listing the best rated.
      x-keywords: [bulk, all companies, entire market, download, dump, top rated, quant ratings, scorecards]
      x-plan: ultimate
      x-cache: 4h
      x-date-field: date
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: "#/components/schemas/BulkRating" } }

  /upgrades-downgrades-consensus-bulk:
    get:
      operationId: getUpgradesDowngradesConsensusBulk
      tags: [bulk]
      summary: Analyst buy, hold and sell counts of all companies
      description: Analyst rating counts and consensus for about 13,000 stocks. For finding the most and least favored.
      x-keywords: [bulk, all companies, entire market, download, dump, strong buy list, recommendations screen]
      x-plan: ultimate
      x-cache: 4h
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: analyst.yaml#/components/schemas/GradeConsensus } }

  /price-target-summary-bulk:
    get:
      operationId: getPriceTargetSummariesBulk
      tags: [bulk]
      summary: Average analyst price targets of all companies
      description: Count and average of recent price targets for about 5,000 stocks. For screening on implied upside.
      x-keywords: [bulk, all companies, entire market, download, dump, most upside, target screen]
      x-plan: ultimate
      x-cache: 4h
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: analyst.yaml#/components/schemas/PriceTargetSummary } }

  /earnings-surprises-bulk:
    get:
      operationId: getEarningsSurprisesBulk
      tags: [bulk]
      summary: Actual and estimated EPS of all companies for a year
      description: Actual against estimated EPS for every report in a calendar year, about 66,000 rows. For studying beats and misses.
      x-keywords: [bulk, all companies, entire market, download, dump, biggest beats, biggest misses, post-earnings drift]
      x-plan: ultimate
      x-cache: 4h
      x-date-field: date
      parameters:
        - name: year
          in: query
          required: true
          description: Calendar year of the report
          schema: { type: integer, minimum: 1980, maximum: 2100 }
          example: 2025
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: "#/components/schemas/EarningsSurprise" } }

  /eod-bulk:
    get:
      operationId: getEODDataBulk
      tags: [bulk]
      summary: One day's closing prices for every symbol
      description: Open, high, low, close, adjusted close and volume of every symbol on one trading day. For loading a price database.
      x-keywords: [bulk, all stocks, every ticker, entire market, download, dump, end of day, EOD, daily file, OHLCV]
      x-plan: ultimate
      x-cache: 4h
      x-date-field: date
      x-empty-hint: check that the date is a past trading day
      parameters:
        - name: date
          in: query
          required: true
          description: YYYY-MM-DD
          x-matches: date
          schema: { type: string, format: date }
          example: 2026-01-30
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: "#/components/schemas/BulkDailyBar" } }

  /profile-bulk:
    get:
      operationId: getCompanyProfilesBulk
      tags: [bulk]
      summary: Profiles of all companies, a slice at a time
      description: Sector, industry, country, market cap, identifiers and description of every company, in slices of about 23,000 rows (30 MB).
      x-keywords: [bulk, all companies, entire market, download, dump, security master, reference data, company database]
      x-plan: ultimate
      x-cache: 4h
      x-notes: ["one slice of several, not a fair sample; raise part for the rest"]
      parameters:
        - $ref: "#/components/parameters/part"
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: "#/components/schemas/BulkProfile" } }

  /peers-bulk:
    get:
      operationId: getStockPeersBulk
      tags: [bulk]
      summary: Peer lists of all companies
      description: The comparable tickers of about 83,000 stocks, one row each. For building peer groups across the market.
      x-keywords: [bulk, all companies, entire market, download, dump, competitors map, comparables]
      x-plan: ultimate
      x-cache: 4h
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: "#/components/schemas/PeerGroup" } }

  /etf-holder-bulk:
    get:
      operationId: getETFHoldersBulk
      tags: [bulk]
      summary: Holdings of all ETFs, a slice at a time
      description: Every position of every ETF with shares, weight and value, in very large slices (up to 300 MB, 2.6 million rows).
      x-keywords: [bulk, all ETFs, every fund, download, dump, holdings database, positions, constituents]
      x-plan: ultimate
      x-cache: 4h
      x-notes: ["one slice of several, not a fair sample; raise part for the rest"]
      parameters:
        - $ref: "#/components/parameters/part"
      responses:
        "200":
          description: OK
          content:
            text/csv:
              schema: { type: array, items: { $ref: "#/components/schemas/BulkEtfHolding" } }

components:
  parameters:
    year:
      name: year
      in: query
      required: true
      description: Fiscal year
      schema: { type: integer, minimum: 1980, maximum: 2100 }
      example: 2025
    period:
      name: period
      in: query
      required: true
      description: Fiscal; FY is annual
      schema: { type: string, enum: [FY, Q1, Q2, Q3, Q4] }
      example: FY
    part:
      name: part
      in: query
      required: true
      description: Slice, from 0
      schema: { type: integer, minimum: 0 }
      example: 0
  schemas:
    BulkDcfValue:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        dcf: { type: [number, "null"], description: Estimated value per share; often negative or missing }
        Stock Price: { type: [number, "null"], x-unit: price }
    BulkRating:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        rating: { type: [string, "null"], x-note: FMP's own grade; S and S- rank above A+ }
        discountedCashFlowScore: { type: [number, "null"] }
        returnOnEquityScore: { type: [number, "null"] }
        returnOnAssetsScore: { type: [number, "null"] }
        debtToEquityScore: { type: [number, "null"] }
        priceToEarningsScore: { type: [number, "null"] }
        priceToBookScore: { type: [number, "null"] }
    EarningsSurprise:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date, description: Day of the announcement }
        epsActual: { type: [number, "null"] }
        epsEstimated: { type: [number, "null"] }
        lastUpdated: { type: [string, "null"], format: date }
    BulkDailyBar:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        open: { type: [number, "null"], x-unit: price }
        low: { type: [number, "null"], x-unit: price }
        high: { type: [number, "null"], x-unit: price }
        close: { type: [number, "null"], x-unit: price }
        adjClose: { type: [number, "null"], x-unit: price }
        volume: { type: [number, "null"] }
    BulkProfile:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        price: { type: [number, "null"], x-unit: price }
        marketCap: { type: [number, "null"], x-note: in each row's own currency }
        beta: { type: [number, "null"] }
        lastDividend: { type: [number, "null"] }
        range: { type: [string, "null"], description: "52-week low and high, as text" }
        change: { type: [number, "null"] }
        changePercentage: { type: [number, "null"], x-unit: percent }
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
        country: { type: [string, "null"], x-note: "the issuer's, not the exchange's" }
        fullTimeEmployees: { type: [string, "null"], x-numeric-text: true }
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
    PeerGroup:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        peers: { type: [string, "null"], description: "Tickers, comma-separated" }
    BulkEtfHolding:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string, x-note: the fund; the holding is in asset, x-sentinels: [" -- "] }
        name: { type: [string, "null"], description: Name of the holding }
        sharesNumber: { type: [number, "null"] }
        asset: { type: [string, "null"], x-key: true, description: Ticker of the holding; empty when it has none }
        weightPercentage: { type: [number, "null"], x-unit: percent }
        cusip: { type: [string, "null"] }
        isin: { type: [string, "null"] }
        marketValue: { type: [number, "null"] }
        lastUpdated: { type: [string, "null"] }
