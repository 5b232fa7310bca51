paths:
  /dividends:
    get:
      operationId: getDividends
      tags: [calendar]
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
              schema: { type: array, items: { $ref: "#/components/schemas/Dividends" } }

  /dividends-calendar:
    get:
      operationId: getDividendsCalendar
      tags: [calendar]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-row-cap: 4000
      x-range: { windowDays: 90 }
      x-paging: { mode: lossy, size: 4000 }
      x-ignored: [limit]
      parameters:
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/DividendsCalendar" } }

  /earnings:
    get:
      operationId: getEarningsReports
      tags: [calendar]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: limit
          in: query
          description: Rows
          schema: { type: integer, minimum: 1 }
          example: 10
        - name: includeReportTimes
          in: query
          description: TODO
          schema: { type: boolean, default: false }
          example: false
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EarningsReports" } }

  /earnings-calendar:
    get:
      operationId: getEarningsCalendar
      tags: [calendar]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-row-cap: 4000
      x-range: { windowDays: 90 }
      x-paging: { mode: lossy, size: 4000 }
      x-ignored: [limit]
      parameters:
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
        - name: includeReportTimes
          in: query
          description: TODO
          schema: { type: boolean, default: false }
          example: false
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EarningsReports" } }

  /ipos-calendar:
    get:
      operationId: getIPOCalendar
      tags: [calendar]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: date
      x-range: { windowDays: 90 }
      x-ignored: [page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IPOCalendar" } }

  /ipos-disclosure:
    get:
      operationId: getIPODisclosures
      tags: [calendar]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: filingDate
      parameters:
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IPODisclosures" } }

  /ipos-prospectus:
    get:
      operationId: getIPOProspectuses
      tags: [calendar]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: filingDate
      parameters:
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IPOProspectuses" } }

  /splits:
    get:
      operationId: getStockSplits
      tags: [calendar]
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
              schema: { type: array, items: { $ref: "#/components/schemas/StockSplits" } }

  /splits-calendar:
    get:
      operationId: getStockSplitCalendar
      tags: [calendar]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-range: { windowDays: 90 }
      x-paging: { mode: works, size: 4000 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/StockSplits" } }

components:
  schemas:
    Dividends:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date, x-note: TODO the ex-dividend date }
        recordDate: { type: [string, "null"], format: date }
        paymentDate: { type: [string, "null"], format: date }
        declarationDate: { type: [string, "null"], format: date }
        adjDividend: { type: [number, "null"] }
        dividend: { type: [number, "null"], x-note: TODO in the issuer's currency; adjDividend is the split-adjusted amount }
        yield: { type: [number, "null"], x-unit: percent }
        frequency: { type: [string, "null"] }
    DividendsCalendar:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date, x-note: TODO the ex-dividend date }
        recordDate: { type: [string, "null"] }
        paymentDate: { type: [string, "null"] }
        declarationDate: { type: [string, "null"] }
        adjDividend: { type: [number, "null"] }
        dividend: { type: [number, "null"], x-note: TODO in the issuer's currency; adjDividend is the split-adjusted amount }
        yield: { type: [number, "null"], x-unit: percent }
        frequency: { type: [string, "null"] }
    EarningsReports:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        epsActual: { type: [number, "null"] }
        epsEstimated: { type: [number, "null"] }
        revenueActual: { type: [number, "null"] }
        revenueEstimated: { type: [number, "null"] }
        lastUpdated: { type: [string, "null"], format: date }
        time: { type: [string, "null"] }
        periodEnding: { type: [string, "null"] }
        fiscalPeriod: { type: [string, "null"] }
        fiscalYear: { type: [number, "null"], x-key: true }
        confirmed: { type: [boolean, "null"] }
    IPOCalendar:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        daa: { type: [string, "null"], x-note: "TODO date again, as a UTC timestamp" }
        company: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        actions: { type: [string, "null"] }
        shares: { type: [number, "null"] }
        priceRange: { type: [string, "null"], x-note: 'TODO text, either one price or "5.00 - 7.00"' }
        marketCap: { type: [number, "null"] }
    IPODisclosures:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        filingDate: { type: [string, "null"], format: date }
        acceptedDate: { type: [string, "null"], format: date, x-note: TODO a date with no time of day }
        effectivenessDate: { type: [string, "null"], format: date }
        cik: { type: [string, "null"] }
        form: { type: [string, "null"] }
        url: { type: [string, "null"] }
    IPOProspectuses:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        acceptedDate: { type: [string, "null"], format: date, x-note: TODO a date with no time of day }
        filingDate: { type: [string, "null"], format: date }
        ipoDate: { type: [string, "null"], format: date }
        cik: { type: [string, "null"] }
        pricePublicPerShare: { type: [number, "null"] }
        pricePublicTotal: { type: [number, "null"] }
        discountsAndCommissionsPerShare: { type: [number, "null"] }
        discountsAndCommissionsTotal: { type: [number, "null"] }
        proceedsBeforeExpensesPerShare: { type: [number, "null"] }
        proceedsBeforeExpensesTotal: { type: [number, "null"] }
        form: { type: [string, "null"] }
        url: { type: [string, "null"] }
    StockSplits:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        numerator: { type: [number, "null"] }
        denominator: { type: [number, "null"] }
        splitType: { type: [string, "null"] }
