paths:
  /actively-trading-list:
    get:
      operationId: getActivelyTradingList
      tags: [directory]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ActivelyTradingList" } }

  /available-countries:
    get:
      operationId: getAvailableCountries
      tags: [directory]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-ignored: [limit]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AvailableCountries" } }

  /available-exchanges:
    get:
      operationId: getAvailableExchanges
      tags: [directory]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-ignored: [limit]
      parameters:
        - name: extended
          in: query
          description: TODO
          schema: { type: boolean, default: false }
          example: false
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AvailableExchanges" } }

  /available-industries:
    get:
      operationId: getAvailableIndustries
      tags: [directory]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AvailableIndustries" } }

  /available-sectors:
    get:
      operationId: getAvailableSectors
      tags: [directory]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AvailableSectors" } }

  /cik-list:
    get:
      operationId: getCIKList
      tags: [directory]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-paging: { mode: repeats-last, size: 10000, maxPage: 1000 }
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
              schema: { type: array, items: { $ref: "#/components/schemas/CIKList" } }

  /earnings-transcript-list:
    get:
      operationId: getEarningsTranscriptList
      tags: [directory]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-ignored: [limit]
      x-aliases:
        - name: getAvailableTranscriptSymbols
          module: earnings-transcript
          summary: TODO
          description: TODO
          keywords: []
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EarningsTranscriptList" } }

  /etf-list:
    get:
      operationId: getETFList
      tags: [directory]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-ignored: [limit]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ActivelyTradingList" } }

  /financial-statement-symbol-list:
    get:
      operationId: getFinancialStatementSymbols
      tags: [directory]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-ignored: [limit]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FinancialStatementSymbols" } }

  /stock-list:
    get:
      operationId: getCompanySymbols
      tags: [directory]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-ignored: [limit]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CompanySymbols" } }

  /symbol-change:
    get:
      operationId: getSymbolChanges
      tags: [directory]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: date
      x-ignored: [page]
      parameters:
        - name: invalid
          in: query
          description: TODO
          schema: { type: boolean }
          example: false
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SymbolChanges" } }

components:
  schemas:
    ActivelyTradingList:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
    AvailableCountries:
      type: object
      properties:
        country: { type: [string, "null"] }
    AvailableExchanges:
      type: object
      properties:
        exchange: { type: [string, "null"] }
        name: { type: [string, "null"] }
        countryName: { type: [string, "null"] }
        countryCode: { type: [string, "null"] }
        symbolSuffix: { type: [string, "null"], x-sentinels: [N/A] }
        delay: { type: [string, "null"], x-note: TODO text such as "15 min" or "Real-time" }
    AvailableIndustries:
      type: object
      properties:
        industry: { type: [string, "null"] }
    AvailableSectors:
      type: object
      properties:
        sector: { type: [string, "null"] }
    CIKList:
      type: object
      properties:
        cik: { type: [string, "null"] }
        companyName: { type: [string, "null"] }
    EarningsTranscriptList:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        companyName: { type: [string, "null"] }
        noOfTranscripts: { type: [string, "null"], x-numeric-text: true }
    FinancialStatementSymbols:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        companyName: { type: [string, "null"] }
        tradingCurrency: { type: [string, "null"] }
        reportingCurrency: { type: [string, "null"] }
    CompanySymbols:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        companyName: { type: [string, "null"] }
    SymbolChanges:
      type: object
      required: [date]
      properties:
        date: { type: string, format: date }
        companyName: { type: [string, "null"] }
        oldSymbol: { type: [string, "null"] }
        newSymbol: { type: [string, "null"] }
