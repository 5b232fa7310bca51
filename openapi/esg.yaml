paths:
  /esg-benchmark:
    get:
      operationId: getESGBenchmarks
      tags: [esg]
      summary: Average ESG scores of each sector
      description: Environmental, social and governance scores by sector for one fiscal year, to compare a company against. Annual and quarterly rows are mixed.
      x-keywords: [ESG benchmark, sector ESG average, industry ESG, sustainability by sector, greenest industries, ESG comparison, peer ESG, typical ESG score, responsible investing, ESG norms]
      x-plan: ultimate
      x-cache: 1d
      x-empty-hint: try the year before, or leave sector out to see its names
      parameters:
        - name: year
          in: query
          description: Fiscal; default last year
          x-default: last-year
          x-matches: fiscalYear
          x-in-example: true
          schema: { type: integer, minimum: 1900, maximum: 2100 }
          example: 2023
        - name: sector
          in: query
          description: e.g. APPAREL RETAIL
          x-local: true
          x-matches: sector
          x-upper-case: true
          schema: { type: string }
          example: APPAREL RETAIL
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EsgBenchmark" } }

  /esg-disclosures:
    get:
      operationId: getESGDisclosures
      tags: [esg]
      summary: A company's environmental, social and governance scores
      description: Environmental, social, governance and overall ESG scores from 0 to 100, one row per SEC filing, newest first.
      x-keywords: [ESG score, sustainability, environmental score, social score, governance score, green, ethical, responsible investing, SRI, climate, ESG trend, ESG disclosure, planet, treats workers, human rights, corporate responsibility, CSR]
      x-plan: ultimate
      x-cache: 1d
      x-date-field: date
      x-sort: newest-first
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EsgScore" } }

  /esg-ratings:
    get:
      operationId: getESGRatings
      tags: [esg]
      summary: A company's ESG risk grade and industry rank
      description: The letter grade for ESG risk and the rank within the industry, for each fiscal year.
      x-keywords: [ESG rating, ESG risk, ESG grade, sustainability rating, letter grade, industry rank, ESG ranking, ethical investing, sustainability risk, ESG leader or laggard]
      x-plan: ultimate
      x-cache: 1d
      x-rank-by: fiscalYear
      x-waived:
        misleadingFields.industryRank: the text explains itself
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EsgRating" } }

components:
  schemas:
    EsgBenchmark:
      type: object
      required: [fiscalYear]
      properties:
        fiscalYear: { type: number }
        period: { type: [string, "null"], x-key: true, x-sporadic: true }
        sector: { type: [string, "null"], x-key: true, description: An industry name in capitals }
        environmentalScore: { type: [number, "null"], x-note: 0 to 100 }
        socialScore: { type: [number, "null"], x-note: 0 to 100 }
        governanceScore: { type: [number, "null"], x-note: 0 to 100 }
        ESGScore: { type: [number, "null"], x-note: 0 to 100 }
    EsgScore:
      type: object
      required: [date, symbol]
      properties:
        date: { type: string, format: date, description: End of the period reported }
        acceptedDate: { type: [string, "null"], format: date }
        symbol: { type: string }
        cik: { type: [string, "null"] }
        companyName: { type: [string, "null"] }
        formType: { type: [string, "null"] }
        environmentalScore: { type: [number, "null"], x-note: 0 to 100 }
        socialScore: { type: [number, "null"], x-note: 0 to 100 }
        governanceScore: { type: [number, "null"], x-note: 0 to 100 }
        ESGScore: { type: [number, "null"], x-note: 0 to 100 }
        url: { type: [string, "null"] }
    EsgRating:
      type: object
      required: [symbol, fiscalYear]
      properties:
        symbol: { type: string }
        cik: { type: [string, "null"] }
        companyName: { type: [string, "null"] }
        industry: { type: [string, "null"], x-note: not the names that filters take }
        fiscalYear: { type: number }
        ESGRiskRating: { type: [string, "null"] }
        industryRank: { type: [string, "null"], description: "Place and field size, in words" }
