paths:
  /earnings:
    get:
      operationId: getEarningsReports
      tags: [calendar]
      summary: A company's earnings dates, with actual and estimated results
      description: A company's past and next earnings dates, with EPS and revenue against consensus. For beats, misses and when it reports next.
      x-keywords: [next earnings date, when does it report, beat, miss, earnings surprise, beat estimates, expectations, actual versus expected, earnings history, track record, quarterly results, last quarter, EPS, whisper, ER, good quarter, results date, report date]
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-sort: newest-first
      x-future: { pendingWhenNull: epsActual, beyondLimit: true }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/localLimit
        - $ref: fmp.yaml#/components/parameters/localFrom
        - $ref: fmp.yaml#/components/parameters/localTo
        - $ref: "#/components/parameters/includeReportTimes"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EarningsReport" } }

  /earnings-calendar:
    get:
      operationId: getEarningsCalendar
      tags: [calendar]
      summary: Which companies report earnings between two dates
      description: Earnings announcements worldwide in a date range, with estimated and actual EPS and revenue. Can be thousands of rows a week.
      x-keywords: [who reports, reporting this week, next week, tomorrow, today, upcoming earnings, earnings season, schedule, announcements, companies reporting, before the open, after the close, BMO, AMC]
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-row-cap: 4000
      x-range: { windowDays: 90, spills: true }
      x-paging: { mode: lossy, size: 4000 }
      x-future: { pendingWhenNull: epsActual }
      x-ignored: [limit]
      parameters:
        - $ref: fmp.yaml#/components/parameters/fromToday
        - $ref: fmp.yaml#/components/parameters/toNextWeek
        - $ref: "#/components/parameters/includeReportTimes"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EarningsReport" } }

  /dividends:
    get:
      operationId: getDividends
      tags: [calendar]
      summary: A company's dividend history and declared payments
      description: "Past and declared dividends of a stock or fund: amount per share, yield, and ex-dividend, record and payment dates."
      x-keywords: [dividend history, payout, distribution, ex-dividend date, ex-date, next dividend, pay date, does it pay, dividend growth, raised, cut, streak, aristocrat, special dividend, income, DPS]
      x-plan: free
      x-cache: 4h
      x-date-field: date
      x-sort: newest-first
      x-future: { beyondLimit: true }
      x-empty-hint: it may never have paid a dividend
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/localLimit
        - $ref: fmp.yaml#/components/parameters/localFrom
        - $ref: fmp.yaml#/components/parameters/localTo
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Dividend" } }

  /dividends-calendar:
    get:
      operationId: getDividendsCalendar
      tags: [calendar]
      summary: Which stocks go ex-dividend between two dates
      description: Dividends worldwide by ex-dividend date, with amount, yield and payment date. Can be thousands of rows a week.
      x-keywords: [going ex-dividend, ex-date, upcoming dividends, this week, next week, tomorrow, dividend schedule, who pays, companies paying, dividend capture, payouts]
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-row-cap: 4000
      x-range: { windowDays: 90 }
      x-paging: { mode: lossy, size: 4000 }
      x-future: {}
      x-ignored: [limit]
      parameters:
        - $ref: fmp.yaml#/components/parameters/fromToday
        - $ref: fmp.yaml#/components/parameters/toNextWeek
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Dividend" } }

  /splits:
    get:
      operationId: getStockSplits
      tags: [calendar]
      summary: A company's stock split history and ratios
      description: Past and announced splits of one stock, with date and ratio. Includes reverse splits, stock dividends and spin-offs.
      x-keywords: [split history, has it ever split, last split, split ratio, reverse split, forward split, 2-for-1, 10-for-1, share consolidation, bonus shares, corporate action, how many times, more shares than before, shares multiplied, shares would I have now]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      x-sort: newest-first
      x-future: { beyondLimit: true }
      x-empty-hint: it may never have split
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/localLimit
        - $ref: fmp.yaml#/components/parameters/localFrom
        - $ref: fmp.yaml#/components/parameters/localTo
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Split" } }

  /splits-calendar:
    get:
      operationId: getStockSplitCalendar
      tags: [calendar]
      summary: Which stocks split between two dates
      description: Splits and reverse splits worldwide in a date range, with ratios. For finding upcoming or recent ones across the market.
      x-keywords: [upcoming splits, reverse splits, split schedule, companies splitting, this month, next week, announced splits, recent splits, corporate actions, consolidations]
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-range: { windowDays: 90 }
      x-future: {}
      x-waived:
        windowDays: a full 90 days lost its first day, and 88 did not
        paging: no window came near a full page, and paging does not reach outside the window
      parameters:
        - $ref: fmp.yaml#/components/parameters/fromToday
        - $ref: "#/components/parameters/toNextMonth"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Split" } }

  /ipos-calendar:
    get:
      operationId: getIPOCalendar
      tags: [calendar]
      summary: Upcoming and past IPOs between two dates
      description: Initial public offerings in a date range, with exchange, status and, where known, price range, shares and valuation.
      x-keywords: [going public, went public, upcoming IPOs, recent IPOs, new listings, market debut, flotation, initial public offering, SPAC, this month, next week, IPO pipeline, newly listed, when can I buy, start trading, IPO date, price range]
      x-plan: starter
      x-cache: 1h
      x-date-field: date
      x-range: { windowDays: 90 }
      x-future: {}
      x-ignored: [page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/fromToday
        - $ref: "#/components/parameters/toNextMonth"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Ipo" } }

  /ipos-disclosure:
    get:
      operationId: getIPODisclosures
      tags: [calendar]
      summary: SEC filings that precede new listings
      description: Registration and listing filings by filing date, with form, effectiveness date and SEC link. For tracking who is preparing to list.
      x-keywords: [filed to go public, IPO filings, registration statement, S-1, F-1, CERT, effective date, pre-IPO, regulatory paperwork, listing approval]
      x-plan: starter
      x-cache: 1h
      x-date-field: filingDate
      x-sort: newest-first
      parameters:
        - $ref: fmp.yaml#/components/parameters/fromOneMonthAgo
        - $ref: fmp.yaml#/components/parameters/toToday
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IpoDisclosure" } }

  /ipos-prospectus:
    get:
      operationId: getIPOProspectuses
      tags: [calendar]
      summary: Offer price, fees and proceeds from IPO prospectuses
      description: Prospectuses by filing date, with public offer price, underwriting discounts, proceeds and SEC link.
      x-keywords: [prospectus, offering price, IPO price, money raised, proceeds, underwriter fees, commissions, deal size, 424B4, S-1, offering terms, follow-on]
      x-plan: starter
      x-cache: 1h
      x-date-field: filingDate
      x-sort: newest-first
      x-notes: ["includes later offerings; some amounts are implausible, so check the filing"]
      parameters:
        - $ref: fmp.yaml#/components/parameters/fromOneMonthAgo
        - $ref: fmp.yaml#/components/parameters/toToday
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IpoProspectus" } }

components:
  parameters:
    toNextMonth:
      name: to
      in: query
      description: YYYY-MM-DD; default 30 days ahead
      x-name: to_date
      x-default: +30d
      schema: { type: string, format: date }
      example: 2026-01-30
    includeReportTimes:
      name: includeReportTimes
      in: query
      description: Add time of day, fiscal period
      schema: { type: boolean }
      example: true
  schemas:
    EarningsReport:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date, description: Day of the announcement }
        epsActual: { type: [number, "null"], description: Null until reported and loaded }
        epsEstimated: { type: [number, "null"], description: Analyst consensus }
        revenueActual: { type: [number, "null"], description: Null until reported and loaded }
        revenueEstimated: { type: [number, "null"], description: Analyst consensus }
        lastUpdated: { type: [string, "null"], format: date }
        time: { type: [string, "null"], description: "bmo is before the open, amc after the close; needs includeReportTimes", x-sporadic: true }
        periodEnding: { type: [string, "null"], description: Needs includeReportTimes, x-sporadic: true }
        fiscalPeriod: { type: [string, "null"], description: Needs includeReportTimes, x-sporadic: true }
        fiscalYear: { type: [number, "null"], x-key: true, description: Needs includeReportTimes, x-sporadic: true }
        confirmed: { type: [boolean, "null"], description: Whether the date is firm; needs includeReportTimes, x-sporadic: true }
    Dividend:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date, x-note: the ex-dividend date }
        recordDate: { type: [string, "null"], description: "YYYY-MM-DD, or empty when unknown" }
        paymentDate: { type: [string, "null"], description: "YYYY-MM-DD, or empty when unknown" }
        declarationDate: { type: [string, "null"], description: "YYYY-MM-DD, or empty when unknown" }
        adjDividend: { type: [number, "null"], x-note: split-adjusted }
        dividend: { type: [number, "null"], x-note: "per share in the issuer's currency, not split-adjusted" }
        yield: { type: [number, "null"], x-unit: percent }
        frequency: { type: [string, "null"] }
    Split:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        numerator: { type: [number, "null"], description: Shares after the split }
        denominator: { type: [number, "null"], description: Shares before the split }
        splitType: { type: [string, "null"], description: "stock-split, stock-dividend or spin-off, where known", x-sporadic: true }
    Ipo:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        daa: { type: [string, "null"], x-note: "date again, as a UTC timestamp" }
        company: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        actions: { type: [string, "null"], description: "Status of the offering, such as Priced" }
        shares: { type: [number, "null"], description: Shares offered }
        priceRange: { type: [string, "null"], x-note: "text: one price or low - high" }
        marketCap: { type: [number, "null"] }
    IpoDisclosure:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        filingDate: { type: [string, "null"], format: date, x-key: true }
        acceptedDate: { type: [string, "null"], format: date, x-note: has no time of day }
        effectivenessDate: { type: [string, "null"], format: date, description: Day the registration took effect }
        cik: { type: [string, "null"] }
        form: { type: [string, "null"] }
        url: { type: [string, "null"] }
    IpoProspectus:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        acceptedDate: { type: [string, "null"], format: date, x-note: has no time of day }
        filingDate: { type: [string, "null"], format: date, x-key: true }
        ipoDate: { type: [string, "null"], format: date }
        cik: { type: [string, "null"] }
        pricePublicPerShare: { type: [number, "null"], description: Offer price to the public }
        pricePublicTotal: { type: [number, "null"] }
        discountsAndCommissionsPerShare: { type: [number, "null"] }
        discountsAndCommissionsTotal: { type: [number, "null"], description: Underwriters' fees }
        proceedsBeforeExpensesPerShare: { type: [number, "null"] }
        proceedsBeforeExpensesTotal: { type: [number, "null"] }
        form: { type: [string, "null"] }
        url: { type: [string, "null"] }
