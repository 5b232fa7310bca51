paths:
  /biggest-gainers:
    get:
      operationId: getBiggestGainers
      tags: [market-performance]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-row-cap: 50
      x-ignored: [limit, page, exchange]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/BiggestGainers" } }

  /biggest-losers:
    get:
      operationId: getBiggestLosers
      tags: [market-performance]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-row-cap: 50
      x-ignored: [limit, page, exchange]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/BiggestGainers" } }

  /historical-industry-pe:
    get:
      operationId: getHistoricalIndustryPE
      tags: [market-performance]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit]
      parameters:
        - name: industry
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: Biotechnology
        - name: exchange
          in: query
          description: TODO
          schema: { type: string, default: NASDAQ }
          example: NASDAQ
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HistoricalIndustryPE" } }

  /historical-industry-performance:
    get:
      operationId: getHistoricalIndustryPerformance
      tags: [market-performance]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit]
      parameters:
        - name: industry
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: Biotechnology
        - name: exchange
          in: query
          description: TODO
          schema: { type: string, default: NASDAQ }
          example: NASDAQ
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HistoricalIndustryPerformance" } }

  /historical-sector-pe:
    get:
      operationId: getHistoricalSectorPE
      tags: [market-performance]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit]
      parameters:
        - $ref: fmp.yaml#/components/parameters/from
        - name: exchange
          in: query
          description: TODO
          schema: { type: string, default: NASDAQ }
          example: NASDAQ
        - name: sector
          in: query
          required: true
          description: TODO
          x-known-values: [Basic Materials, Communication Services, Consumer Cyclical, Consumer Defensive, Energy, Financial Services, Healthcare, Industrials, Real Estate, Technology, Utilities]
          schema: { type: string }
          example: Energy
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HistoricalSectorPE" } }

  /historical-sector-performance:
    get:
      operationId: getHistoricalSectorPerformance
      tags: [market-performance]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit]
      parameters:
        - $ref: fmp.yaml#/components/parameters/from
        - name: exchange
          in: query
          description: TODO
          schema: { type: string, default: NASDAQ }
          example: NASDAQ
        - name: sector
          in: query
          required: true
          description: TODO
          x-known-values: [Basic Materials, Communication Services, Consumer Cyclical, Consumer Defensive, Energy, Financial Services, Healthcare, Industrials, Real Estate, Technology, Utilities]
          schema: { type: string }
          example: Energy
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HistoricalSectorPerformance" } }

  /industry-pe-snapshot:
    get:
      operationId: getIndustryPESnapshot
      tags: [market-performance]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - name: date
          in: query
          required: true
          description: TODO
          schema: { type: string, format: date }
          example: 2024-02-01
        - name: exchange
          in: query
          description: TODO
          schema: { type: string, default: NASDAQ }
          example: NASDAQ
        - name: industry
          in: query
          description: TODO
          schema: { type: string }
          example: Biotechnology
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IndustryPESnapshot" } }

  /industry-performance-snapshot:
    get:
      operationId: getIndustryPerformanceSnapshot
      tags: [market-performance]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - name: date
          in: query
          required: true
          description: TODO
          schema: { type: string, format: date }
          example: 2024-02-01
        - name: exchange
          in: query
          description: TODO
          schema: { type: string, default: NASDAQ }
          example: NASDAQ
        - name: industry
          in: query
          description: TODO
          schema: { type: string }
          example: Biotechnology
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HistoricalIndustryPerformance" } }

  /most-actives:
    get:
      operationId: getMostActiveStocks
      tags: [market-performance]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-row-cap: 50
      x-ignored: [limit, page, exchange]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/BiggestGainers" } }

  /sector-pe-snapshot:
    get:
      operationId: getSectorPESnapshot
      tags: [market-performance]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - name: date
          in: query
          required: true
          description: TODO
          schema: { type: string, format: date }
          example: 2024-02-01
        - name: exchange
          in: query
          description: TODO
          schema: { type: string, default: NASDAQ }
          example: NASDAQ
        - name: sector
          in: query
          description: TODO
          x-known-values: [Basic Materials, Communication Services, Consumer Cyclical, Consumer Defensive, Energy, Financial Services, Healthcare, Industrials, Real Estate, Technology, Utilities]
          schema: { type: string }
          example: Energy
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HistoricalSectorPE" } }

  /sector-performance-snapshot:
    get:
      operationId: getSectorPerformanceSnapshot
      tags: [market-performance]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - name: date
          in: query
          required: true
          description: TODO
          schema: { type: string, format: date }
          example: 2024-02-01
        - name: exchange
          in: query
          description: TODO
          schema: { type: string, default: NASDAQ }
          example: NASDAQ
        - name: sector
          in: query
          description: TODO
          x-known-values: [Basic Materials, Communication Services, Consumer Cyclical, Consumer Defensive, Energy, Financial Services, Healthcare, Industrials, Real Estate, Technology, Utilities]
          schema: { type: string }
          example: Energy
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HistoricalSectorPerformance" } }

components:
  schemas:
    BiggestGainers:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        price: { type: [number, "null"] }
        name: { type: [string, "null"] }
        change: { type: [number, "null"] }
        changesPercentage: { type: [number, "null"], x-unit: percent }
        exchange: { type: [string, "null"] }
    HistoricalIndustryPE:
      type: object
      required: [date]
      properties:
        date: { type: string, format: date }
        industry: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        pe: { type: [number, "null"] }
    HistoricalIndustryPerformance:
      type: object
      required: [date]
      properties:
        date: { type: string, format: date }
        industry: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        averageChange: { type: [number, "null"] }
    HistoricalSectorPE:
      type: object
      required: [date]
      properties:
        date: { type: string, format: date }
        sector: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        pe: { type: [number, "null"] }
    HistoricalSectorPerformance:
      type: object
      required: [date]
      properties:
        date: { type: string, format: date }
        sector: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        averageChange: { type: [number, "null"] }
    IndustryPESnapshot:
      type: object
      required: [date]
      properties:
        date: { type: string, format: date }
        industry: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        pe: { type: [number, "null"], x-sentinels: [0] }
