paths:
  /esg-benchmark:
    get:
      operationId: getESGBenchmarks
      tags: [esg]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-ignored: [sector]
      parameters:
        - name: year
          in: query
          description: TODO
          schema: { type: integer }
          example: 2023
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ESGBenchmarks" } }

  /esg-disclosures:
    get:
      operationId: getESGDisclosures
      tags: [esg]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ESGDisclosures" } }

  /esg-ratings:
    get:
      operationId: getESGRatings
      tags: [esg]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ESGRatings" } }

components:
  schemas:
    ESGBenchmarks:
      type: object
      required: [fiscalYear]
      properties:
        fiscalYear: { type: number }
        period: { type: [string, "null"], x-key: true }
        sector: { type: [string, "null"] }
        environmentalScore: { type: [number, "null"], x-note: 0..100 }
        socialScore: { type: [number, "null"], x-note: 0..100 }
        governanceScore: { type: [number, "null"], x-note: 0..100 }
        ESGScore: { type: [number, "null"], x-note: 0..100 }
    ESGDisclosures:
      type: object
      required: [date, symbol]
      properties:
        date: { type: string, format: date }
        acceptedDate: { type: [string, "null"], format: date }
        symbol: { type: string }
        cik: { type: [string, "null"] }
        companyName: { type: [string, "null"] }
        formType: { type: [string, "null"] }
        environmentalScore: { type: [number, "null"], x-note: 0..100 }
        socialScore: { type: [number, "null"], x-note: 0..100 }
        governanceScore: { type: [number, "null"], x-note: 0..100 }
        ESGScore: { type: [number, "null"], x-note: 0..100 }
        url: { type: [string, "null"] }
    ESGRatings:
      type: object
      required: [symbol, fiscalYear]
      properties:
        symbol: { type: string }
        cik: { type: [string, "null"] }
        companyName: { type: [string, "null"] }
        industry: { type: [string, "null"], x-note: TODO upper-case names that differ from /available-industries }
        fiscalYear: { type: number }
        ESGRiskRating: { type: [string, "null"] }
        industryRank: { type: [string, "null"], x-note: TODO text such as "3 out of 9" }
