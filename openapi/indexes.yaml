paths:
  /dowjones-constituent:
    get:
      operationId: getDowJonesConstituents
      tags: [indexes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      x-ignored: [limit, page, symbol]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/DowJonesConstituents" } }

  /historical-dowjones-constituent:
    get:
      operationId: getHistoricalDowJonesChanges
      tags: [indexes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit, page, symbol, from, to]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HistoricalDowJonesChanges" } }

  /historical-nasdaq-constituent:
    get:
      operationId: getHistoricalNasdaqChanges
      tags: [indexes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit, page, symbol, from, to]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HistoricalDowJonesChanges" } }

  /historical-sp500-constituent:
    get:
      operationId: getHistoricalSP500Changes
      tags: [indexes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit, page, symbol, from, to]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HistoricalDowJonesChanges" } }

  /index-list:
    get:
      operationId: getIndexList
      tags: [indexes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-ignored: [limit]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IndexList" } }

  /nasdaq-constituent:
    get:
      operationId: getNasdaqConstituents
      tags: [indexes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      x-ignored: [limit, page, symbol]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/NasdaqConstituents" } }

  /sp500-constituent:
    get:
      operationId: getSP500Constituents
      tags: [indexes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      x-ignored: [limit, page, symbol]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SP500Constituents" } }

components:
  schemas:
    DowJonesConstituents:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
        sector: { type: [string, "null"] }
        subSector: { type: [string, "null"] }
        headQuarter: { type: [string, "null"] }
        dateFirstAdded: { type: [string, "null"], format: date }
        cik: { type: [string, "null"] }
        founded: { type: [string, "null"], format: date }
    HistoricalDowJonesChanges:
      type: object
      required: [date, symbol]
      properties:
        dateAdded: { type: [string, "null"], x-note: "TODO long-form text, present on removals too; differs from date on 10% of rows, mostly by a day" }
        addedSecurity: { type: [string, "null"] }
        removedTicker: { type: [string, "null"] }
        removedSecurity: { type: [string, "null"] }
        date: { type: string, format: date }
        symbol: { type: string, x-note: "TODO the ticker added, or the ticker removed when addedSecurity is empty" }
        reason: { type: [string, "null"] }
    IndexList:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        currency: { type: [string, "null"], x-key: true }
    NasdaqConstituents:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
        sector: { type: [string, "null"] }
        subSector: { type: [string, "null"] }
        headQuarter: { type: [string, "null"] }
        dateFirstAdded: { type: [string, "null"] }
        cik: { type: [string, "null"] }
        founded: { type: [string, "null"], format: date }
    SP500Constituents:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
        sector: { type: [string, "null"] }
        subSector: { type: [string, "null"] }
        headQuarter: { type: [string, "null"] }
        dateFirstAdded: { type: [string, "null"], format: date }
        cik: { type: [string, "null"] }
        founded: { type: [string, "null"], x-note: 'TODO text: usually a bare year, sometimes a date or several years ("1904/1946/1959")' }
