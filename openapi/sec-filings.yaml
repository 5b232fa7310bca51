paths:
  /all-industry-classification:
    get:
      operationId: getAllIndustryClassification
      tags: [sec-filings]
      summary: The SIC code of every SEC filer, in pages
      description: All companies that file with the SEC, each with SIC code, industry title, CIK and address. About 26,000 rows in all.
      x-keywords: [all SIC classifications, every company SIC code, classification table, SEC industry mapping, full list of filers, SIC universe, industry codes of all companies, ticker to SIC table, standard industrial classification, whole market]
      x-plan: starter
      x-cache: 1d
      x-paging: { mode: dumps-all, size: 1000 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ClassifiedCompany" } }

  /industry-classification-search:
    get:
      operationId: searchIndustryClassification
      tags: [sec-filings]
      summary: A company's SIC code, or the companies under one
      description: The SEC industry classification for a ticker or CIK, or all companies that share an SIC code.
      x-keywords: [SIC code of a company, companies with SIC code, same SIC, SEC industry, classified as, industry code lookup, standard industrial classification, SIC peers, classification search, line of business]
      x-plan: starter
      x-cache: 1d
      x-require-one-of: [symbol, cik, sicCode]
      parameters:
        - $ref: fmp.yaml#/components/parameters/optionalSymbol
        - $ref: "#/components/parameters/optionalCik"
        - name: sicCode
          in: query
          description: SIC code
          schema: { type: string }
          example: "7371"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ClassifiedCompany" } }

  /sec-filings-8k:
    get:
      operationId: getLatest8KFilings
      tags: [sec-filings]
      summary: The newest 8-K filings from all companies
      description: 8-K current reports across the market, newest first, with links. Companies file them for material events.
      x-keywords: [8-K, current reports, material events, recent 8-Ks, corporate events, event filings, executive departures, breaking filings, 8-K feed, filed today, just disclosed, resignation, CEO exit]
      x-plan: free
      x-cache: 5m
      x-date-field: acceptedDate
      x-range: { windowDays: 90 }
      x-paging: { mode: works, size: 1000, maxPage: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/fromOneMonthAgo
        - $ref: fmp.yaml#/components/parameters/toToday
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FlaggedFiling" } }

  /sec-filings-company-search/cik:
    get:
      operationId: searchCompaniesByCIK
      tags: [sec-filings]
      summary: The SEC registrant behind a CIK
      description: Name, ticker, SIC code, address and phone of the SEC filer with this CIK. It returns no filings.
      x-keywords: [who is this CIK, registrant by CIK, EDGAR company record, filer identity, central index key, filer address, entity lookup, SEC company search, CIK owner, filer name]
      x-plan: free
      x-cache: 1d
      parameters:
        - $ref: fmp.yaml#/components/parameters/cik
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ClassifiedCompany" } }

  /sec-filings-company-search/name:
    get:
      operationId: searchCompaniesByName
      tags: [sec-filings]
      summary: Find an SEC filer's CIK by name
      description: Companies, funds and investment managers registered with the SEC whose name matches, with CIK and SIC code. It returns no filings.
      x-keywords: [find CIK, CIK by name, EDGAR company search, hedge fund CIK, manager CIK, registrant lookup, filer search, entity name, SEC registered, central index key]
      x-plan: free
      x-cache: 1d
      x-empty-hint: give at least two letters of the legal name
      parameters:
        - name: company
          in: query
          required: true
          description: Name or part of one
          schema: { type: string }
          example: Berkshire
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ClassifiedCompany" } }

  /sec-filings-company-search/symbol:
    get:
      operationId: searchCompaniesBySymbol
      tags: [sec-filings]
      summary: Find a company's CIK from its ticker
      description: The CIK, registered name, SIC code and address that the SEC has for a ticker. It returns no filings.
      x-keywords: [ticker to CIK, CIK of a company, what is the CIK, EDGAR ID, central index key, registrant by ticker, SEC identifier, filer number, legal name, SEC company record]
      x-plan: free
      x-cache: 1d
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ClassifiedCompany" } }

  /sec-filings-financials:
    get:
      operationId: getLatestFinancialFilings
      tags: [sec-filings]
      summary: The newest SEC filings that contain financial data
      description: Filings with financial data from all companies, newest first, with links. Most are 8-Ks and 6-Ks rather than 10-Ks.
      x-keywords: [latest SEC filings, new financial filings, just filed results, EDGAR feed, recent filings, filings today, 6-K, who filed financials, market-wide filings, fresh reports]
      x-plan: free
      x-cache: 5m
      x-date-field: acceptedDate
      x-range: { windowDays: 90 }
      x-paging: { mode: works, size: 1000, maxPage: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/fromOneMonthAgo
        - $ref: fmp.yaml#/components/parameters/toToday
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FlaggedFiling" } }

  /sec-filings-search/cik:
    get:
      operationId: getFilingsByCIK
      tags: [sec-filings]
      summary: A filer's SEC filings, by CIK
      description: All forms filed under a CIK in a date range, newest first, with links. Use it for filers without a ticker.
      x-keywords: [filings by CIK, EDGAR filings, central index key, filer history, private filer, fund filings, SEC documents, submissions, filing links, no ticker]
      x-plan: free
      x-cache: 15m
      x-date-field: acceptedDate
      x-paging: { mode: works, size: 1000, maxPage: 100 }
      x-fetch-all-limit: 1000
      parameters:
        - $ref: fmp.yaml#/components/parameters/cik
        - $ref: "#/components/parameters/localFormType"
        - $ref: fmp.yaml#/components/parameters/fromOneYearAgo
        - $ref: fmp.yaml#/components/parameters/toToday
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Filing" } }

  /sec-filings-search/form-type:
    get:
      operationId: getFilingsByFormType
      tags: [sec-filings]
      summary: All filings of one form type, market-wide
      description: Filings of one SEC form, such as 10-K, S-1 or DEF 14A, from all companies in a date range, newest first.
      x-keywords: [form type, all 10-Ks, all 10-Qs, S-1 filings, 20-F, DEF 14A, SC 13D, S-3, 424B, who filed an S-1, registration statements, filings by form, EDGAR]
      x-plan: free
      x-cache: 15m
      x-date-field: acceptedDate
      x-paging: { mode: works, size: 1000, maxPage: 100 }
      x-empty-hint: spell the form as EDGAR does, as in 10-K or DEF 14A
      parameters:
        - name: formType
          in: query
          required: true
          description: e.g. 10-K
          x-upper-case: true
          schema: { type: string }
          example: 8-K
        - $ref: fmp.yaml#/components/parameters/fromOneMonthAgo
        - $ref: fmp.yaml#/components/parameters/toToday
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Filing" } }

  /sec-filings-search/symbol:
    get:
      operationId: getFilingsBySymbol
      tags: [sec-filings]
      summary: A company's SEC filings, with links
      description: "Every form a company filed in a date range, newest first, with document links: 10-K, 10-Q, 8-K, proxy and insider forms."
      x-keywords: [SEC filings, EDGAR, 10-K link, 10-Q, company 8-K, annual report document, proxy statement, filing history, what has it filed, regulatory filings, prospectus, filings by ticker, source document, regulator, risk factors, MD&A, latest 10-K, 20-F]
      x-plan: free
      x-cache: 15m
      x-date-field: acceptedDate
      x-paging: { mode: works, size: 1000, maxPage: 100 }
      x-fetch-all-limit: 1000
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: "#/components/parameters/localFormType"
        - $ref: fmp.yaml#/components/parameters/fromOneYearAgo
        - $ref: fmp.yaml#/components/parameters/toToday
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Filing" } }

  /sec-profile:
    get:
      operationId: getCompanySECProfile
      tags: [sec-filings]
      summary: A company's SEC registration details
      description: Registered name, state of incorporation, fiscal year end, tax ID, SIC code and addresses, by ticker or CIK.
      x-keywords: [state of incorporation, incorporated in Delaware, fiscal year end, EIN, tax ID, registrant details, legal name, mailing address, FIGI, SEC profile, EDGAR page, when does the fiscal year end]
      x-plan: free
      x-cache: 1h
      x-require-one-of: [symbol, cik]
      x-waived:
        misleadingFields.fiftyTwoWeekRange: the text explains itself
      parameters:
        - $ref: fmp.yaml#/components/parameters/optionalSymbol
        - $ref: "#/components/parameters/optionalCik"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SecProfile" } }

  /standard-industrial-classification-list:
    get:
      operationId: getIndustryClassificationList
      tags: [sec-filings]
      summary: SIC codes and their industry titles
      description: The SEC's Standard Industrial Classification codes with title and reviewing office. Use it to decode or find a code.
      x-keywords: [SIC codes, SIC list, what does the SIC code mean, industry codes, code for an industry, standard industrial classification, SEC office, code table, industry titles, decode SIC]
      x-plan: free
      x-cache: 1d
      x-ignored: [page]
      parameters:
        - name: industryTitle
          in: query
          description: Words of the title
          x-upper-case: true
          schema: { type: string }
          example: SERVICES
        - name: sicCode
          in: query
          description: SIC code
          schema: { type: string }
          example: "7371"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SicCode" } }

components:
  parameters:
    localFormType:
      name: formType
      in: query
      description: Only this form, e.g. 10-K
      x-local: true
      x-matches: formType
      schema: { type: string }
      example: 10-K
    optionalCik:
      name: cik
      in: query
      description: SEC CIK number
      x-kind: cik
      schema: { type: string }
      example: "320193"
  schemas:
    ClassifiedCompany:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"], x-key: true }
        cik: { type: [string, "null"] }
        sicCode: { type: [string, "null"], description: Standard Industrial Classification code }
        industryTitle: { type: [string, "null"] }
        businessAddress: { type: [string, "null"], x-note: may be a list printed as text }
        phoneNumber: { type: [string, "null"] }
    FlaggedFiling:
      allOf:
        - $ref: "#/components/schemas/Filing"
        - type: object
          properties:
            hasFinancials: { type: [boolean, "null"], description: Whether it contains financial data }
    Filing:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        cik: { type: [string, "null"] }
        filingDate: { type: [string, "null"], x-note: placeholder time; evening filings carry the next business day }
        acceptedDate: { type: [string, "null"], x-time-zone: America/New_York, x-key: true, description: When the SEC accepted it; date ranges test this }
        formType: { type: [string, "null"], x-key: true }
        link: { type: [string, "null"], description: Link to the filing's index }
        finalLink: { type: [string, "null"], description: Link to the main document }
    SecProfile:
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
        fiscalYearEnd: { type: [string, "null"], x-note: MM-DD }
        ipoDate: { type: [string, "null"], format: date }
        employees: { type: [string, "null"], x-numeric-text: true }
        secFilingsUrl: { type: [string, "null"] }
        taxIdentificationNumber: { type: [string, "null"], description: Employer identification number (EIN) }
        fiftyTwoWeekRange: { type: [string, "null"], description: "Low and high, as text" }
        isActive: { type: [boolean, "null"] }
        assetType: { type: [string, "null"] }
        openFigiComposite: { type: [string, "null"], description: Composite FIGI }
        priceCurrency: { type: [string, "null"] }
        marketSector: { type: [string, "null"] }
        securityType: { type: [string, "null"], description: Never seen filled }
        isEtf: { type: [boolean, "null"] }
        isAdr: { type: [boolean, "null"] }
        isFund: { type: [boolean, "null"] }
    SicCode:
      type: object
      required: [sicCode]
      properties:
        office: { type: [string, "null"], description: The SEC office that reviews the industry }
        sicCode: { type: string }
        industryTitle: { type: [string, "null"], x-key: true }
