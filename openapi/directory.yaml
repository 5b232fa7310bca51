paths:
  /actively-trading-list:
    get:
      operationId: getActivelyTradingList
      tags: [directory]
      summary: Every ticker that still trades
      description: Ticker and name of all securities now trading worldwide, about 69,000 rows. Use it as a universe without dead listings.
      x-keywords: [active tickers, currently trading, tradable universe, live symbols, still listed, active securities, all active stocks, exclude delisted, symbol directory, investable]
      x-plan: starter
      x-cache: 1d
      parameters:
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/NamedSymbol" } }

  /available-countries:
    get:
      operationId: getAvailableCountries
      tags: [directory]
      summary: Country codes that FMP covers
      description: The two-letter codes of the countries covered, as the stock screen's country filter takes them.
      x-keywords: [countries, country codes, ISO codes, supported countries, coverage, which countries, nations, regions, international markets, valid country values]
      x-plan: starter
      x-cache: 1d
      x-ignored: [limit]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Country" } }

  /available-exchanges:
    get:
      operationId: getAvailableExchanges
      tags: [directory]
      summary: Exchanges covered, with ticker suffix and quote delay
      description: Each covered exchange's code, name, country, ticker suffix and quote delay. Use it to build a foreign ticker.
      x-keywords: [exchanges, exchange codes, supported exchanges, ticker suffix, data delay, real-time or delayed, venues, bourses, which markets, coverage, stock markets list]
      x-plan: starter
      x-cache: 1d
      x-ignored: [limit]
      x-waived:
        misleadingFields.delay: the text explains itself
      parameters:
        - name: extended
          in: query
          description: Add further exchanges
          schema: { type: boolean, default: false }
          example: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Exchange" } }

  /available-industries:
    get:
      operationId: getAvailableIndustries
      tags: [directory]
      summary: The industry names that filters accept
      description: All industry names in FMP's classification, spelt as screens and industry figures expect them.
      x-keywords: [industries, industry list, industry names, valid industries, subsectors, taxonomy, categories, supported industries, spelling, industry groups]
      x-plan: starter
      x-cache: 1d
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Industry" } }

  /available-sectors:
    get:
      operationId: getAvailableSectors
      tags: [directory]
      summary: The sector names that filters accept
      description: The eleven sector names in FMP's classification, spelt as screens and sector figures expect them.
      x-keywords: [sectors, sector list, sector names, valid sectors, taxonomy, categories, supported sectors, spelling, eleven sectors, market segments]
      x-plan: starter
      x-cache: 1d
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Sector" } }

  /cik-list:
    get:
      operationId: getCIKList
      tags: [directory]
      summary: Every SEC registrant and its CIK, in pages
      description: CIK and name of all SEC registrants, funds and individuals included, highest CIK first. About 500,000 rows in all.
      x-keywords: [all CIKs, CIK directory, SEC registrants, EDGAR filers, central index keys, registered entities, filer list, CIK table, new registrants, master list]
      x-plan: starter
      x-cache: 1d
      x-paging: { mode: repeats-last, size: 10000, maxPage: 1000 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Registrant" } }

  /earnings-transcript-list:
    get:
      operationId: getEarningsTranscriptList
      tags: [directory]
      summary: Companies that have earnings call transcripts
      description: Every company with call transcripts on file, and how many it has. About 11,000 rows.
      x-keywords: [transcript coverage, companies with transcripts, number of transcripts, transcript directory, earnings calls covered, transcript count, conference call archive, transcript universe]
      x-aliases:
        - name: getAvailableTranscriptSymbols
          module: earnings-transcript
          summary: Tickers for which call transcripts can be read
          description: All tickers whose earnings calls are transcribed, with a count for each. Use it to check coverage.
          keywords: [transcript symbols, available transcripts, which tickers have transcripts, call coverage, transcribed calls]
      x-plan: ultimate
      x-cache: 1d
      parameters:
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TranscriptCoverage" } }

  /etf-list:
    get:
      operationId: getETFList
      tags: [directory]
      summary: Every ETF's ticker and name
      description: Ticker and name of all exchange-traded funds worldwide, about 14,000 rows, with no holdings or prices.
      x-keywords: [all ETFs, ETF directory, ETF universe, exchange-traded funds, ETF tickers, list of funds, available ETFs, index funds, trackers, ETF symbols]
      x-plan: starter
      x-cache: 1d
      parameters:
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/NamedSymbol" } }

  /financial-statement-symbol-list:
    get:
      operationId: getFinancialStatementSymbols
      tags: [directory]
      summary: Companies with financial statements, and their currencies
      description: Every ticker that has financial statements, with its trading and reporting currency. About 68,000 rows.
      x-keywords: [statement coverage, companies with financials, fundamentals available, reporting currency, trading currency, fundamentals universe, which companies have statements, covered tickers, currency mismatch, symbol directory]
      x-plan: starter
      x-cache: 1d
      parameters:
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/StatementCoverage" } }

  /stock-list:
    get:
      operationId: getCompanySymbols
      tags: [directory]
      summary: Every ticker that FMP knows
      description: Ticker and name of all stocks and funds worldwide, inactive ones included. About 92,000 rows.
      x-keywords: [all stocks, all tickers, stock universe, symbol directory, full list, every company, security master, supported symbols, listed companies, master list]
      x-plan: starter
      x-cache: 1d
      parameters:
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CompanySymbol" } }

  /symbol-change:
    get:
      operationId: getSymbolChanges
      tags: [directory]
      summary: Ticker changes, with old and new symbol
      description: Companies that changed ticker, with the date and both symbols. Use it when an old ticker no longer answers.
      x-keywords: [ticker change, renamed, new ticker, old ticker, former symbol, rebrand, name change, used to trade as, symbol history, switched ticker]
      x-plan: starter
      x-cache: 1h
      x-date-field: date
      x-ignored: [page]
      parameters:
        - name: invalid
          in: query
          description: List the changes marked invalid instead
          schema: { type: boolean }
          example: false
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SymbolChange" } }

components:
  schemas:
    NamedSymbol:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
    Country:
      type: object
      required: [country]
      properties:
        country: { type: string, description: Two-letter ISO code }
    Exchange:
      type: object
      required: [exchange]
      properties:
        exchange: { type: string, description: The short code that filters take }
        name: { type: [string, "null"] }
        countryName: { type: [string, "null"] }
        countryCode: { type: [string, "null"] }
        symbolSuffix: { type: [string, "null"], x-sentinels: [N/A], description: Ends the tickers listed there; N/A in the US }
        delay: { type: [string, "null"], description: "How late quotes are, in words" }
    Industry:
      type: object
      required: [industry]
      properties:
        industry: { type: string }
    Sector:
      type: object
      required: [sector]
      properties:
        sector: { type: string }
    Registrant:
      type: object
      required: [cik]
      properties:
        cik: { type: string }
        companyName: { type: [string, "null"] }
    TranscriptCoverage:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        companyName: { type: [string, "null"] }
        noOfTranscripts: { type: [string, "null"], x-numeric-text: true, description: Number of transcripts }
    StatementCoverage:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        companyName: { type: [string, "null"] }
        tradingCurrency: { type: [string, "null"] }
        reportingCurrency: { type: [string, "null"] }
    CompanySymbol:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        companyName: { type: [string, "null"] }
    SymbolChange:
      type: object
      required: [date]
      properties:
        date: { type: string, format: date }
        companyName: { type: [string, "null"] }
        oldSymbol: { type: [string, "null"], x-key: true }
        newSymbol: { type: [string, "null"], x-key: true }
