paths:
  /company-notes:
    get:
      operationId: getCompanyNotes
      tags: [company]
      summary: Bonds and notes that a company has listed
      description: Titles of a company's exchange-listed debt, which give coupon and maturity. Coverage is thin, and there are no prices or yields.
      x-keywords: [corporate bonds, senior notes, debt securities, bond issues, coupon, maturity, notes due, debentures, fixed income, listed debt, notes outstanding]
      x-plan: free
      x-cache: 1d
      x-symbol-field: requestedSymbol
      x-empty-hint: most issuers are not covered, so this does not mean that there is no debt
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CompanyNote" } }

  /delisted-companies:
    get:
      operationId: getDelistedCompanies
      tags: [company]
      summary: Companies removed from an exchange, latest first
      description: Delisted companies with their exchange, IPO date and delisting date, latest first. Scheduled delistings are included.
      x-keywords: [delisted, delisting, no longer trading, removed from exchange, went private, dead tickers, survivorship bias, defunct, stopped trading, kicked off, inactive stocks]
      x-plan: free
      x-cache: 1d
      x-date-field: delistedDate
      x-paging: { mode: works, size: 100 }
      x-future: {}
      parameters:
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/DelistedCompany" } }

  /employee-count:
    get:
      operationId: getEmployeeCount
      tags: [company]
      summary: How many people a company employs
      description: Headcount as stated in a company's annual SEC reports, newest first, with a link to each filing.
      x-keywords: [employees, headcount, workforce, staff, how many people work, workers, company size, personnel, number of employees, employs]
      x-plan: free
      x-cache: 1d
      x-date-field: filingDate
      x-row-cap: 10000
      x-empty-hint: some large filers, and companies that do not file with the SEC, are not covered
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
      summary: Average executive pay in each industry
      description: "Average executive compensation per SEC industry for one year: a yardstick for whether a company's pay is high."
      x-keywords: [pay benchmark, average CEO pay, industry pay, typical executive pay, compensation by industry, overpaid, peer pay, pay comparison, remuneration norms, going rate]
      x-plan: premium
      x-cache: 1d
      x-empty-hint: the figures appear late; try the year before
      parameters:
        - name: year
          in: query
          description: Default last year
          x-default: last-year
          x-matches: year
          x-in-example: true
          schema: { type: integer, minimum: 1900, maximum: 2100 }
          example: 2024
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IndustryPay" } }

  /governance-executive-compensation:
    get:
      operationId: getExecutiveCompensation
      tags: [company]
      summary: What each top executive was paid, by year
      description: Salary, bonus, stock and option awards and total pay of each named executive, from proxy statements, for every year on file.
      x-keywords: [CEO pay, executive pay, compensation, salary, bonus, stock awards, pay package, remuneration, proxy statement, DEF 14A, how much does the CEO make, highest paid, CFO pay, named executive officers]
      x-plan: free
      x-cache: 1d
      x-date-field: filingDate
      x-sort: newest-first
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: year
          in: query
          description: Year of pay
          x-local: true
          x-matches: year
          schema: { type: integer, minimum: 1900, maximum: 2100 }
          example: 2024
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ExecutivePay" } }

  /historical-employee-count:
    get:
      operationId: getHistoricalEmployeeCount
      tags: [company]
      summary: A company's headcount year by year
      description: Workforce size in each past annual report. Use it to follow hiring or job cuts over the years.
      x-keywords: [headcount history, workforce growth, hiring trend, layoffs, job cuts, employees over time, staff trend, downsizing, past headcount, employees by year]
      x-plan: free
      x-cache: 1d
      x-date-field: filingDate
      x-row-cap: 10000
      x-empty-hint: some large filers, and companies that do not file with the SEC, are not covered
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
      summary: A company's market cap day by day
      description: Daily market capitalization over a date range, newest first. Use it for what a company was worth in the past.
      x-keywords: [market cap history, market value over time, past market cap, was worth, valuation history, crossed a trillion, market cap on a date, size over time, market cap growth, equity value history]
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-sort: newest-first
      x-row-cap: 5000
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/fromOneYearAgo
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/MarketCap" } }

  /key-executives:
    get:
      operationId: getCompanyExecutives
      tags: [company]
      summary: "Who runs a company: officers, titles and pay"
      description: A company's current senior officers with title, year of birth and, where disclosed, pay.
      x-keywords: [management team, leadership, executives, officers, C-suite, CEO, CFO, COO, who runs, who leads, boss, president, chairman, top managers, age]
      x-plan: free
      x-cache: 1d
      x-empty-hint: funds have no executives
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Executive" } }

  /market-capitalization:
    get:
      operationId: getMarketCap
      tags: [company]
      summary: A company's market cap today
      description: The latest market capitalization of a company, in the currency that it trades in.
      x-keywords: [market cap, market value, how much is it worth, how big, company size, equity value, mcap, current valuation, capitalisation, trillion, bigger than, larger than, smaller than]
      x-plan: free
      x-cache: 15m
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/MarketCap" } }

  /market-capitalization-batch:
    get:
      operationId: getBatchMarketCap
      tags: [company]
      summary: Market caps of many companies in one request
      description: The latest market capitalization of up to hundreds of tickers in one request. Use it to rank companies by size.
      x-keywords: [compare market caps, several companies, which is bigger, rank by size, multiple tickers, watchlist sizes, batch market cap, most valuable, market values, list of stocks]
      x-plan: free
      x-cache: 15m
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbols
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/MarketCap" } }

  /mergers-acquisitions-latest:
    get:
      operationId: getLatestMergersAcquisitions
      tags: [company]
      summary: The newest mergers and acquisitions filed with the SEC
      description: M&A deals across the market, newest first, with acquirer, target and filing link. There are no deal values.
      x-keywords: [M&A, recent deals, takeovers, buyouts, mergers, acquisitions, deal flow, who is buying whom, deal activity, merger arbitrage, newly announced deals, consolidation]
      x-plan: starter
      x-cache: 5m
      x-date-field: transactionDate
      x-paging: { mode: works, size: 1000 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Merger" } }

  /mergers-acquisitions-search:
    get:
      operationId: searchMergersAcquisitions
      tags: [company]
      summary: Find mergers and acquisitions by company name
      description: M&A deals that match a company name, with acquirer, target, date and filing link. Parts of words match too.
      x-keywords: [acquisition history, who did it buy, acquired, bought, takeover, merged with, M&A by company, past deals, target, acquirer, purchased companies, buyout]
      x-plan: premium
      x-cache: 1h
      x-date-field: transactionDate
      x-sort: newest-first
      x-empty-hint: try a shorter company name; not every deal is on file
      x-ignored: [page]
      parameters:
        - name: name
          in: query
          required: true
          description: Company name, not ticker
          schema: { type: string }
          example: Apple
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Merger" } }

  /profile:
    get:
      operationId: getCompanyProfile
      tags: [company]
      summary: What a company does, with sector, CEO and key figures
      description: "A company overview: business description, sector, industry, CEO, headquarters, IPO date, identifiers, price, market cap and beta."
      x-keywords: [company overview, about, what does it do, business description, tell me about, background, headquarters, based, website, logo, which sector, beta, when did it go public, basic facts, fact sheet, ISIN of, CUSIP of, trading currency, ADV, average volume, what industry, phone number, address, which country, explain the company, riskier than the market, who is, what is this company]
      x-plan: free
      x-cache: 15m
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
      summary: A company's overview, looked up by SEC CIK
      description: The business description, sector, CEO, price and market cap of a company when you have its CIK but no ticker.
      x-keywords: [profile by CIK, company overview, central index key, SEC identifier, EDGAR number, company details, about, business description, no ticker, filer ID]
      x-plan: free
      x-cache: 15m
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
      summary: A stock's free float and shares outstanding
      description: Shares outstanding and the part that trades freely, as a count and a percentage. Current figures only.
      x-keywords: [float, free float, public float, shares outstanding, share count, tradable shares, low float, closely held, how many shares, liquidity, floating stock]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      x-ignored: [limit]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SourcedShareFloat" } }

  /shares-float-all:
    get:
      operationId: getAllShareFloat
      tags: [company]
      summary: Free float of every listed company, in pages
      description: Float and shares outstanding for all listings worldwide, in ticker order. Use it for market-wide work.
      x-keywords: [all floats, float of every stock, market-wide float, low float stocks, float screen, shares outstanding list, float universe, whole market, free float table, share counts]
      x-plan: free
      x-cache: 1d
      x-paging: { mode: repeats-last, size: 5000, maxPage: 1000 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/limit100
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ShareFloat" } }

  /stock-peers:
    get:
      operationId: getStockPeers
      tags: [company]
      summary: Competitors and similar companies of a stock
      description: Companies comparable to a stock or ETF, with price and market cap. Use it to pick a peer group.
      x-keywords: [peers, competitors, rivals, comparables, comps, similar companies, peer group, alternatives, competes with, stocks like, same industry, competition, what else, substitutes, compare with, benchmark against, others like it]
      x-plan: free
      x-cache: 1h
      x-symbol-field: requestedSymbol
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Peer" } }

components:
  schemas:
    CompanyNote:
      type: object
      required: [symbol]
      properties:
        cik: { type: [string, "null"] }
        symbol: { type: string, x-note: "may be the note's own, not the issuer's" }
        title: { type: [string, "null"], x-note: may hold HTML entities such as &amp;, x-key: true }
        exchange: { type: [string, "null"] }
    DelistedCompany:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        companyName: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        ipoDate: { type: [string, "null"], format: date }
        delistedDate: { type: [string, "null"], format: date, x-key: true }
    EmployeeCount:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        cik: { type: [string, "null"] }
        acceptanceTime: { type: [string, "null"], x-time-zone: America/New_York }
        periodOfReport: { type: [string, "null"], format: date, x-key: true, description: End of the fiscal year reported }
        companyName: { type: [string, "null"] }
        formType: { type: [string, "null"] }
        filingDate: { type: [string, "null"], format: date }
        employeeCount: { type: [number, "null"] }
        source: { type: [string, "null"], description: Link to the filing }
    IndustryPay:
      type: object
      required: [industryTitle, year]
      properties:
        industryTitle: { type: string }
        year: { type: number }
        averageCompensation: { type: [number, "null"], x-sentinels: [0] }
    ExecutivePay:
      type: object
      required: [symbol]
      properties:
        cik: { type: [string, "null"] }
        symbol: { type: string }
        companyName: { type: [string, "null"] }
        filingDate: { type: [string, "null"], format: date }
        acceptedDate: { type: [string, "null"] }
        nameAndPosition: { type: [string, "null"], x-key: true }
        year: { type: [number, "null"], x-key: true }
        salary: { type: [number, "null"] }
        bonus: { type: [number, "null"] }
        stockAward: { type: [number, "null"] }
        optionAward: { type: [number, "null"] }
        incentivePlanCompensation: { type: [number, "null"] }
        allOtherCompensation: { type: [number, "null"] }
        total: { type: [number, "null"], description: Total pay for the year }
        link: { type: [string, "null"] }
    MarketCap:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        marketCap: { type: [number, "null"], x-note: in the trading currency }
    Executive:
      type: object
      properties:
        title: { type: [string, "null"] }
        name: { type: [string, "null"], x-key: true }
        pay: { type: [number, "null"], x-note: "in currencyPay, not always USD" }
        currencyPay: { type: [string, "null"], x-key: true }
        gender: { type: [string, "null"] }
        yearBorn: { type: [number, "null"] }
        titleSince: { type: [string, "null"], description: Never seen filled }
        active: { type: [boolean, "null"], x-note: "always true, so it tells nothing" }
    Merger:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string, description: The acquirer's ticker }
        companyName: { type: [string, "null"], description: The acquirer }
        cik: { type: [string, "null"] }
        targetedCompanyName: { type: [string, "null"], x-key: true, description: The company being bought }
        targetedCik: { type: [string, "null"], x-sentinels: ["0000000000"] }
        targetedSymbol: { type: [string, "null"] }
        transactionDate: { type: [string, "null"], format: date }
        acceptedDate: { type: [string, "null"] }
        link: { type: [string, "null"] }
    CompanyProfile:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        price: { type: [number, "null"], x-unit: price }
        marketCap: { type: [number, "null"], description: In the listing's currency }
        beta: { type: [number, "null"], description: Sensitivity to the market }
        lastDividend: { type: [number, "null"], x-note: "a year's dividends per share, not one payment" }
        range: { type: [string, "null"], description: "52-week low and high, as text" }
        change: { type: [number, "null"] }
        changePercentage: { type: [number, "null"], x-unit: percent }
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
        image: { type: [string, "null"], description: Link to the logo }
        ipoDate: { type: [string, "null"], format: date }
        defaultImage: { type: [boolean, "null"], description: Whether the logo is a placeholder }
        isEtf: { type: [boolean, "null"] }
        isActivelyTrading: { type: [boolean, "null"] }
        isAdr: { type: [boolean, "null"], description: Whether it is an American depositary receipt }
        isFund: { type: [boolean, "null"] }
    SourcedShareFloat:
      allOf:
        - $ref: "#/components/schemas/ShareFloat"
        - type: object
          properties:
            source: { type: [string, "null"], description: Link to the filing }
    ShareFloat:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, x-time-zone: UTC, x-note: when FMP last recomputed it }
        freeFloat: { type: [number, "null"], x-unit: percent, x-sentinels: [0], description: Floating shares as a share of those outstanding }
        floatShares: { type: [number, "null"], x-sentinels: [0] }
        outstandingShares: { type: [number, "null"] }
    Peer:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string, description: The peer's ticker }
        companyName: { type: [string, "null"] }
        price: { type: [number, "null"], x-unit: price }
        mktCap: { type: [number, "null"], description: Market cap }
