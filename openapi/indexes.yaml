paths:
  /index-list:
    get:
      operationId: getIndexList
      tags: [indexes]
      summary: Symbols of all market indexes that FMP covers
      description: Symbol, name, exchange and currency of about 400 indexes worldwide. For finding the ticker of an index.
      x-keywords: [index symbols, index ticker, available indices, which indexes, supported benchmarks, world indices, symbol for the FTSE, DAX, Nikkei, Hang Seng]
      x-plan: free
      x-cache: 1d
      parameters:
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/MarketIndex" } }

  /sp500-constituent:
    get:
      operationId: getSP500Constituents
      tags: [indexes]
      summary: Companies in the S&P 500 today
      description: Current S&P 500 members with sector, industry, headquarters and date added. No weights.
      x-keywords: [S&P 500 companies, SP500, SPX, members, components, stocks in the index, is it in the S&P, membership, large caps, list of 500, when did it join]
      x-plan: premium
      x-cache: 1d
      x-ignored: [page, symbol]
      parameters:
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IndexMember" } }

  /nasdaq-constituent:
    get:
      operationId: getNasdaqConstituents
      tags: [indexes]
      summary: Companies in the Nasdaq-100 today
      description: Current Nasdaq-100 members with sector, industry and headquarters. Not every stock listed on Nasdaq, and no weights.
      x-keywords: [Nasdaq 100 companies, NDX, members, components, stocks in the index, membership, tech index, QQQ names, makes up, included]
      x-plan: premium
      x-cache: 1d
      x-ignored: [page, symbol]
      parameters:
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IndexMember" } }

  /dowjones-constituent:
    get:
      operationId: getDowJonesConstituents
      tags: [indexes]
      summary: The 30 companies in the Dow Jones Industrial Average
      description: Current members of the Dow with sector, industry, headquarters and date added. No weights.
      x-keywords: [Dow 30, DJIA, Dow stocks, members, components, blue chips, stocks in the index, membership, makes up, industrials average]
      x-plan: premium
      x-cache: 1d
      x-ignored: [page, symbol]
      parameters:
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IndexMember" } }

  /historical-sp500-constituent:
    get:
      operationId: getHistoricalSP500Changes
      tags: [indexes]
      summary: Additions to and removals from the S&P 500
      description: Companies that joined or left the S&P 500, with date and reason. For index inclusion studies and survivorship bias.
      x-keywords: [added to the S&P 500, removed, dropped, kicked out, joined, replaced, inclusion, deletion, rebalance, reconstitution, former members, past constituents, survivorship bias, SPX]
      x-plan: premium
      x-cache: 1d
      x-date-field: date
      x-sort: newest-first
      x-notes: ["the log has gaps, so past membership cannot be rebuilt exactly"]
      x-ignored: [page, symbol]
      parameters:
        - $ref: fmp.yaml#/components/parameters/localLimit
        - $ref: fmp.yaml#/components/parameters/localFrom
        - $ref: fmp.yaml#/components/parameters/localTo
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IndexChange" } }

  /historical-nasdaq-constituent:
    get:
      operationId: getHistoricalNasdaqChanges
      tags: [indexes]
      summary: Additions to and removals from the Nasdaq-100
      description: Companies that joined or left the Nasdaq-100, with date and reason, including its yearly reconstitutions.
      x-keywords: [added to the Nasdaq 100, removed, dropped, kicked out, joined, replaced, inclusion, rebalance, former members, past constituents, NDX]
      x-plan: premium
      x-cache: 1d
      x-date-field: date
      x-sort: newest-first
      x-notes: ["the log has gaps, so past membership cannot be rebuilt exactly"]
      x-ignored: [page, symbol]
      parameters:
        - $ref: fmp.yaml#/components/parameters/localLimit
        - $ref: fmp.yaml#/components/parameters/localFrom
        - $ref: fmp.yaml#/components/parameters/localTo
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IndexChange" } }

  /historical-dowjones-constituent:
    get:
      operationId: getHistoricalDowJonesChanges
      tags: [indexes]
      summary: Additions to and removals from the Dow
      description: Companies that joined or left the Dow Jones Industrial Average, with date, reason and whom they replaced.
      x-keywords: [added to the Dow, removed, dropped, kicked out, joined, replaced, reshuffle, former members, past constituents, DJIA, Dow 30]
      x-plan: premium
      x-cache: 1d
      x-date-field: date
      x-sort: newest-first
      x-notes: ["the log has gaps, so past membership cannot be rebuilt exactly"]
      x-ignored: [page, symbol]
      parameters:
        - $ref: fmp.yaml#/components/parameters/localLimit
        - $ref: fmp.yaml#/components/parameters/localFrom
        - $ref: fmp.yaml#/components/parameters/localTo
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IndexChange" } }

components:
  schemas:
    MarketIndex:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        currency: { type: [string, "null"], x-key: true }
    IndexMember:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
        sector: { type: [string, "null"] }
        subSector: { type: [string, "null"], description: Industry }
        headQuarter: { type: [string, "null"] }
        dateFirstAdded: { type: [string, "null"], description: "Day it joined the index, where known" }
        cik: { type: [string, "null"] }
        founded: { type: [string, "null"], x-note: "text: a year, a date or several years" }
    IndexChange:
      type: object
      required: [date, symbol]
      properties:
        dateAdded: { type: [string, "null"], x-note: set on removals too; can differ from date }
        addedSecurity: { type: [string, "null"] }
        removedTicker: { type: [string, "null"] }
        removedSecurity: { type: [string, "null"] }
        date: { type: string, format: date }
        symbol: { type: string, x-note: "the ticker added, or removed if addedSecurity is empty" }
        reason: { type: [string, "null"] }
