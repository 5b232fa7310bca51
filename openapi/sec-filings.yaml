paths:
  /all-industry-classification:
    get:
      operationId: getAllIndustryClassification
      tags: [sec-filings]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-paging: { mode: dumps-all, size: 1000 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AllIndustryClassification" } }

  /industry-classification-search:
    get:
      operationId: searchIndustryClassification
      tags: [sec-filings]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-require-one-of: [symbol, cik, sicCode]
      parameters:
        - $ref: fmp.yaml#/components/parameters/optionalSymbol
        - name: cik
          in: query
          description: TODO
          x-kind: cik
          schema: { type: string }
          example: "320193"
        - name: sicCode
          in: query
          description: TODO
          schema: { type: string }
          example: "7371"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SearchIndustryClassification" } }

  /sec-filings-8k:
    get:
      operationId: getLatest8KFilings
      tags: [sec-filings]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: filingDate
      x-range: { windowDays: 90 }
      x-paging: { mode: works, size: 1000, maxPage: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Latest8KFilings" } }

  /sec-filings-company-search/cik:
    get:
      operationId: searchCompaniesByCIK
      tags: [sec-filings]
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
              schema: { type: array, items: { $ref: "#/components/schemas/SearchIndustryClassification" } }

  /sec-filings-company-search/name:
    get:
      operationId: searchCompaniesByName
      tags: [sec-filings]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-ignored: [limit]
      parameters:
        - name: company
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: Berkshire
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SearchIndustryClassification" } }

  /sec-filings-company-search/symbol:
    get:
      operationId: searchCompaniesBySymbol
      tags: [sec-filings]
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
              schema: { type: array, items: { $ref: "#/components/schemas/SearchIndustryClassification" } }

  /sec-filings-financials:
    get:
      operationId: getLatestFinancialFilings
      tags: [sec-filings]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: filingDate
      x-range: { windowDays: 90 }
      x-paging: { mode: works, size: 1000, maxPage: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Latest8KFilings" } }

  /sec-filings-search/cik:
    get:
      operationId: getFilingsByCIK
      tags: [sec-filings]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: filingDate
      x-paging: { mode: works, size: 1000, maxPage: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/cik
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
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
              schema: { type: array, items: { $ref: "#/components/schemas/FilingsByCIK" } }

  /sec-filings-search/form-type:
    get:
      operationId: getFilingsByFormType
      tags: [sec-filings]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: filingDate
      x-paging: { mode: works, size: 1000, maxPage: 100 }
      parameters:
        - name: formType
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: 8-K
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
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
              schema: { type: array, items: { $ref: "#/components/schemas/FilingsByCIK" } }

  /sec-filings-search/symbol:
    get:
      operationId: getFilingsBySymbol
      tags: [sec-filings]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: filingDate
      x-paging: { mode: works, size: 1000, maxPage: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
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
              schema: { type: array, items: { $ref: "#/components/schemas/FilingsByCIK" } }

  /sec-profile:
    get:
      operationId: getCompanySECProfile
      tags: [sec-filings]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-require-one-of: [symbol, cik]
      parameters:
        - $ref: fmp.yaml#/components/parameters/optionalSymbol
        - name: cik
          in: query
          description: TODO
          x-kind: cik
          schema: { type: string }
          example: "0000320193"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CompanySECProfile" } }

  /standard-industrial-classification-list:
    get:
      operationId: getIndustryClassificationList
      tags: [sec-filings]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-ignored: [page, limit]
      parameters:
        - name: industryTitle
          in: query
          description: TODO
          schema: { type: string }
          example: SERVICES
        - name: sicCode
          in: query
          description: TODO
          schema: { type: string }
          example: "7371"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IndustryClassificationList" } }

components:
  schemas:
    AllIndustryClassification:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
        cik: { type: [string, "null"] }
        sicCode: { type: [string, "null"] }
        industryTitle: { type: [string, "null"] }
        businessAddress: { type: [string, "null"], x-note: "TODO a list printed as text, with brackets and unescaped quotes" }
        phoneNumber: { type: [string, "null"] }
    SearchIndustryClassification:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
        cik: { type: [string, "null"] }
        sicCode: { type: [string, "null"] }
        industryTitle: { type: [string, "null"] }
        businessAddress: { type: [string, "null"] }
        phoneNumber: { type: [string, "null"] }
    Latest8KFilings:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        cik: { type: [string, "null"] }
        filingDate: { type: [string, "null"], x-note: TODO a date with a dummy 00:00:00; evening filings carry the next business day }
        acceptedDate: { type: [string, "null"], x-time-zone: America/New_York }
        formType: { type: [string, "null"] }
        hasFinancials: { type: [boolean, "null"] }
        link: { type: [string, "null"] }
        finalLink: { type: [string, "null"] }
    FilingsByCIK:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        cik: { type: [string, "null"] }
        filingDate: { type: [string, "null"], x-note: TODO a date with a dummy 00:00:00; evening filings carry the next business day }
        acceptedDate: { type: [string, "null"], x-time-zone: America/New_York }
        formType: { type: [string, "null"] }
        link: { type: [string, "null"] }
        finalLink: { type: [string, "null"] }
    CompanySECProfile:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        cik: { type: [string, "null"] }
        registrantName: { type: [string, "null"] }
        sicCode: { type: [string, "null"] }
        sicDescription: { type: [string, "null"] }
        sicGroup: { type: [string, "null"] }
        isin: { type: [string, "null"] }
        businessAddress: { type: [string, "null"] }
        mailingAddress: { type: [string, "null"] }
        phoneNumber: { type: [string, "null"] }
        postalCode: { type: [string, "null"] }
        city: { type: [string, "null"] }
        state: { type: [string, "null"] }
        country: { type: [string, "null"] }
        description: { type: [string, "null"] }
        ceo: { type: [string, "null"] }
        website: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        stateLocation: { type: [string, "null"] }
        stateOfIncorporation: { type: [string, "null"] }
        fiscalYearEnd: { type: [string, "null"], x-note: TODO month and day only ("09-30") }
        ipoDate: { type: [string, "null"], format: date }
        employees: { type: [string, "null"], x-numeric-text: true }
        secFilingsUrl: { type: [string, "null"] }
        taxIdentificationNumber: { type: [string, "null"] }
        fiftyTwoWeekRange: { type: [string, "null"], x-note: 'TODO text, "low - high"' }
        isActive: { type: [boolean, "null"] }
        assetType: { type: [string, "null"] }
        openFigiComposite: { type: [string, "null"] }
        priceCurrency: { type: [string, "null"] }
        marketSector: { type: [string, "null"] }
        securityType: { type: [string, "null"] }
        isEtf: { type: [boolean, "null"] }
        isAdr: { type: [boolean, "null"] }
        isFund: { type: [boolean, "null"] }
    IndustryClassificationList:
      type: object
      properties:
        office: { type: [string, "null"] }
        sicCode: { type: [string, "null"] }
        industryTitle: { type: [string, "null"] }
