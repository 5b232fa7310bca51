paths:
  /company-notes:
    get:
      operationId: getCompanyNotes
      tags: [company]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CompanyNotes" } }

  /delisted-companies:
    get:
      operationId: getDelistedCompanies
      tags: [company]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-paging: { mode: works, size: 100 }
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
              schema: { type: array, items: { $ref: "#/components/schemas/DelistedCompanies" } }

  /employee-count:
    get:
      operationId: getEmployeeCount
      tags: [company]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: filingDate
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
              schema: { type: array, items: { $ref: "#/components/schemas/EmployeeCount" } }

  /executive-compensation-benchmark:
    get:
      operationId: getExecutiveCompensationBenchmark
      tags: [company]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      parameters:
        - name: year
          in: query
          description: TODO
          schema: { type: integer }
          example: 2024
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ExecutiveCompensationBenchmark" } }

  /governance-executive-compensation:
    get:
      operationId: getExecutiveCompensation
      tags: [company]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: filingDate
      x-ignored: [year]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ExecutiveCompensation" } }

  /historical-employee-count:
    get:
      operationId: getHistoricalEmployeeCount
      tags: [company]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: filingDate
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
              schema: { type: array, items: { $ref: "#/components/schemas/EmployeeCount" } }

  /historical-market-capitalization:
    get:
      operationId: getHistoricalMarketCap
      tags: [company]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-row-cap: 5000
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: limit
          in: query
          description: Rows
          schema: { type: integer, minimum: 1 }
          example: 10
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HistoricalMarketCap" } }

  /key-executives:
    get:
      operationId: getCompanyExecutives
      tags: [company]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CompanyExecutives" } }

  /market-capitalization:
    get:
      operationId: getMarketCap
      tags: [company]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HistoricalMarketCap" } }

  /market-capitalization-batch:
    get:
      operationId: getBatchMarketCap
      tags: [company]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbols
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HistoricalMarketCap" } }

  /mergers-acquisitions-latest:
    get:
      operationId: getLatestMergersAcquisitions
      tags: [company]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-paging: { mode: works, size: 1000 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/LatestMergersAcquisitions" } }

  /mergers-acquisitions-search:
    get:
      operationId: searchMergersAcquisitions
      tags: [company]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      x-ignored: [page, limit]
      parameters:
        - name: name
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: Apple
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SearchMergersAcquisitions" } }

  /profile:
    get:
      operationId: getCompanyProfile
      tags: [company]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CompanyProfile" } }

  /profile-cik:
    get:
      operationId: getCompanyProfileByCIK
      tags: [company]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      parameters:
        - $ref: fmp.yaml#/components/parameters/cik
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CompanyProfile" } }

  /shares-float:
    get:
      operationId: getShareFloat
      tags: [company]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ShareFloat" } }

  /shares-float-all:
    get:
      operationId: getAllShareFloat
      tags: [company]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-paging: { mode: repeats-last, size: 5000, maxPage: 1000 }
      parameters:
        - name: limit
          in: query
          description: Rows
          schema: { type: integer, minimum: 1 }
          example: 10
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AllShareFloat" } }

  /stock-peers:
    get:
      operationId: getStockPeers
      tags: [company]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/StockPeers" } }

components:
  schemas:
    CompanyNotes:
      type: object
      required: [symbol]
      properties:
        cik: { type: [string, "null"] }
        symbol: { type: string, x-note: 'TODO identifies the note (such as "T 25B"), not the issuer' }
        title: { type: [string, "null"], x-note: TODO HTML entities are left encoded (&amp;) }
        exchange: { type: [string, "null"] }
    DelistedCompanies:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        companyName: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        ipoDate: { type: [string, "null"], format: date }
        delistedDate: { type: [string, "null"], format: date }
    EmployeeCount:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        cik: { type: [string, "null"] }
        acceptanceTime: { type: [string, "null"], x-time-zone: America/New_York }
        periodOfReport: { type: [string, "null"], format: date }
        companyName: { type: [string, "null"] }
        formType: { type: [string, "null"] }
        filingDate: { type: [string, "null"], format: date }
        employeeCount: { type: [number, "null"] }
        source: { type: [string, "null"] }
    ExecutiveCompensationBenchmark:
      type: object
      properties:
        industryTitle: { type: [string, "null"] }
        year: { type: [number, "null"] }
        averageCompensation: { type: [number, "null"] }
    ExecutiveCompensation:
      type: object
      required: [symbol]
      properties:
        cik: { type: [string, "null"] }
        symbol: { type: string }
        companyName: { type: [string, "null"] }
        filingDate: { type: [string, "null"], format: date }
        acceptedDate: { type: [string, "null"] }
        nameAndPosition: { type: [string, "null"] }
        year: { type: [number, "null"] }
        salary: { type: [number, "null"] }
        bonus: { type: [number, "null"] }
        stockAward: { type: [number, "null"] }
        optionAward: { type: [number, "null"] }
        incentivePlanCompensation: { type: [number, "null"] }
        allOtherCompensation: { type: [number, "null"] }
        total: { type: [number, "null"] }
        link: { type: [string, "null"] }
    HistoricalMarketCap:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        marketCap: { type: [number, "null"] }
    CompanyExecutives:
      type: object
      properties:
        title: { type: [string, "null"] }
        name: { type: [string, "null"] }
        pay: { type: [number, "null"], x-note: "TODO in currencyPay, which is not always USD" }
        currencyPay: { type: [string, "null"] }
        gender: { type: [string, "null"] }
        yearBorn: { type: [number, "null"] }
        titleSince: { type: [string, "null"] }
        active: { type: [boolean, "null"], x-note: TODO true on all 203 rows sampled }
    LatestMergersAcquisitions:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        companyName: { type: [string, "null"] }
        cik: { type: [string, "null"] }
        targetedCompanyName: { type: [string, "null"] }
        targetedCik: { type: [string, "null"], x-sentinels: ["0000000000"] }
        targetedSymbol: { type: [string, "null"] }
        transactionDate: { type: [string, "null"], format: date }
        acceptedDate: { type: [string, "null"] }
        link: { type: [string, "null"] }
    SearchMergersAcquisitions:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        companyName: { type: [string, "null"] }
        cik: { type: [string, "null"] }
        targetedCompanyName: { type: [string, "null"] }
        targetedCik: { type: [string, "null"] }
        targetedSymbol: { type: [string, "null"] }
        transactionDate: { type: [string, "null"], format: date }
        acceptedDate: { type: [string, "null"] }
        link: { type: [string, "null"] }
    CompanyProfile:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        price: { type: [number, "null"] }
        marketCap: { type: [number, "null"] }
        beta: { type: [number, "null"] }
        lastDividend: { type: [number, "null"] }
        range: { type: [string, "null"] }
        change: { type: [number, "null"] }
        changePercentage: { type: [number, "null"] }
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
        country: { type: [string, "null"] }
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
    ShareFloat:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, x-time-zone: UTC, x-note: TODO when FMP last recomputed the row }
        freeFloat: { type: [number, "null"], x-unit: percent, x-sentinels: [0] }
        floatShares: { type: [number, "null"], x-sentinels: [0] }
        outstandingShares: { type: [number, "null"] }
        source: { type: [string, "null"] }
    AllShareFloat:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, x-time-zone: UTC, x-note: TODO when FMP last recomputed the row }
        freeFloat: { type: [number, "null"], x-unit: percent, x-sentinels: [0] }
        floatShares: { type: [number, "null"], x-sentinels: [0] }
        outstandingShares: { type: [number, "null"] }
    StockPeers:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        companyName: { type: [string, "null"] }
        price: { type: [number, "null"] }
        mktCap: { type: [number, "null"] }
