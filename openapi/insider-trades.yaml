paths:
  /acquisition-of-beneficial-ownership:
    get:
      operationId: getAcquisitionOwnership
      tags: [insider-trades]
      summary: Holders of 5% stakes, from Schedules 13D and 13G
      description: "Schedule 13D and 13G filings on a company, newest first: who reported a large stake, its size and its voting power."
      x-keywords: [13D, 13G, activist investor, activist stake, five percent owner, beneficial ownership, large shareholders, blockholder, took a stake, voting power, major stake, building a position]
      x-plan: starter
      x-cache: 1h
      x-date-field: filingDate
      x-ignored: [page]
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
              schema: { type: array, items: { $ref: "#/components/schemas/BeneficialOwner" } }

  /insider-trading-transaction-type:
    get:
      operationId: getInsiderTransactionTypes
      tags: [insider-trades]
      summary: The codes for kinds of insider transaction
      description: The 18 Form 4 transaction codes, such as P-Purchase, S-Sale and A-Award, spelt as the insider trade filter takes them.
      x-keywords: [transaction codes, Form 4 codes, insider transaction types, code meaning, award, gift, exempt, in-kind, legend, valid types]
      x-plan: free
      x-cache: 1d
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/InsiderTransactionType" } }

  /insider-trading/latest:
    get:
      operationId: getLatestInsiderTrading
      tags: [insider-trades]
      summary: The newest insider trades across the market
      description: Trades just reported by officers, directors and large owners of any company, newest filing first. Awards and option exercises are included.
      x-keywords: [latest insider trades, insider feed, Form 4 today, recent insider buying, market-wide insider activity, new insider filings, insiders this week, who is buying, cluster buys, director dealings]
      x-plan: free
      x-cache: 5m
      x-date-field: filingDate
      x-paging: { mode: works, size: 1000, maxPage: 100 }
      x-fetch-all-limit: 1000
      parameters:
        - name: date
          in: query
          description: A filing day among the latest 1,000 rows
          x-local: true
          x-matches: filingDate
          schema: { type: string, format: date }
          example: 2026-01-27
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/InsiderTrade" } }

  /insider-trading/reporting-name:
    get:
      operationId: searchInsiderTradesByReportingName
      tags: [insider-trades]
      summary: Find an insider's CIK by name
      description: Insiders whose name starts with the text, surname first, with the CIK by which to search their trades. It returns no trades.
      x-keywords: [insider by name, find insider, reporting person, reportingCik lookup, executive CIK, person CIK, director name, Musk, Zuckerberg, Bezos, individual filer]
      x-plan: starter
      x-cache: 1d
      x-empty-hint: start with the surname, as in Cook Timothy
      parameters:
        - name: name
          in: query
          required: true
          description: Surname first
          schema: { type: string }
          example: Zuckerberg
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Insider" } }

  /insider-trading/search:
    get:
      operationId: searchInsiderTrades
      tags: [insider-trades]
      summary: Insider buys and sales for a company or person
      description: Form 4 trades by officers and directors, newest first, filtered by company, person or type. P-Purchase and S-Sale are open-market trades.
      x-keywords: [insider trading, insider buying, insider selling, Form 4, CEO sold shares, executives buying, director purchases, dumping stock, open market purchase, insider transactions, option exercise, stock grants, management buying own stock, skin in the game, own money, shares still held, founder stake, insider ownership]
      x-plan: starter
      x-cache: 15m
      x-date-field: filingDate
      x-paging: { mode: works, size: 1000, maxPage: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/optionalSymbol
        - name: reportingCik
          in: query
          description: The insider's CIK
          x-kind: cik
          schema: { type: string }
          example: "1214156"
        - name: companyCik
          in: query
          description: The company's CIK
          x-kind: cik
          schema: { type: string }
          example: "320193"
        - name: transactionType
          in: query
          description: e.g. P-Purchase, S-Sale
          x-known-values: [A-Award, C-Conversion, D-Return, E-ExpireShort, F-InKind, G-Gift, H-ExpireLong, I-Discretionary, J-Other, L-Small, M-Exempt, O-OutOfTheMoney, P-Purchase, S-Sale, U-Tender, W-Will, X-InTheMoney, Z-Trust]
          schema: { type: string }
          example: S-Sale
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/InsiderTrade" } }

  /insider-trading/statistics:
    get:
      operationId: getInsiderTradeStatistics
      tags: [insider-trades]
      summary: Insider buying against selling, quarter by quarter
      description: "A company's insider activity per calendar quarter: transactions and shares acquired and disposed of, and counts of open-market buys and sales."
      x-keywords: [insider sentiment, net insider buying, buy sell ratio, insider summary, insider trend, net buyers or sellers, quarterly insider totals, insider statistics, aggregate insider activity, insider confidence]
      x-plan: starter
      x-cache: 1h
      x-ignored: [page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: year
          in: query
          description: Calendar
          x-local: true
          x-matches: year
          schema: { type: integer, minimum: 1900, maximum: 2100 }
          example: 2025
        - name: quarter
          in: query
          description: Calendar
          x-local: true
          x-matches: quarter
          schema: { type: integer, minimum: 1, maximum: 4 }
          example: 1
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/InsiderQuarter" } }

components:
  schemas:
    BeneficialOwner:
      type: object
      required: [symbol]
      properties:
        cik: { type: [string, "null"] }
        symbol: { type: string }
        filingDate: { type: [string, "null"], format: date, x-key: true }
        acceptedDate: { type: [string, "null"], format: date }
        cusip: { type: [string, "null"] }
        nameOfReportingPerson: { type: [string, "null"], x-key: true }
        citizenshipOrPlaceOfOrganization: { type: [string, "null"] }
        soleVotingPower: { type: [string, "null"], x-numeric-text: true }
        sharedVotingPower: { type: [string, "null"], x-numeric-text: true }
        soleDispositivePower: { type: [string, "null"], x-numeric-text: true, description: Shares that the holder alone may sell }
        sharedDispositivePower: { type: [string, "null"], x-numeric-text: true }
        amountBeneficiallyOwned: { type: [string, "null"], x-numeric-text: true, description: Shares held }
        percentOfClass: { type: [string, "null"], x-numeric-text: true, x-unit: percent, description: Stake in the share class }
        typeOfReportingPerson: { type: [string, "null"], description: "SEC codes, such as IA for an investment adviser" }
        url: { type: [string, "null"] }
    InsiderTransactionType:
      type: object
      required: [transactionType]
      properties:
        transactionType: { type: string }
    InsiderTrade:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        filingDate: { type: [string, "null"], format: date }
        transactionDate: { type: [string, "null"], format: date, x-key: true }
        reportingCik: { type: [string, "null"], description: The insider's CIK }
        companyCik: { type: [string, "null"] }
        transactionType: { type: [string, "null"], x-key: true }
        securitiesOwned: { type: [number, "null"], description: Held after the trade }
        reportingName: { type: [string, "null"], x-key: true }
        typeOfOwner: { type: [string, "null"], description: The insider's role }
        acquisitionOrDisposition: { type: [string, "null"], description: "A for acquired, D for disposed of" }
        directOrIndirect: { type: [string, "null"], description: "D for held directly, I for indirectly" }
        formType: { type: [string, "null"] }
        securitiesTransacted: { type: [number, "null"], description: Shares or units traded }
        price: { type: [number, "null"], description: "Per share, as filed" }
        securityName: { type: [string, "null"] }
        url: { type: [string, "null"] }
    Insider:
      type: object
      required: [reportingCik]
      properties:
        reportingCik: { type: string }
        reportingName: { type: [string, "null"], x-key: true }
    InsiderQuarter:
      type: object
      required: [symbol, year, quarter]
      properties:
        symbol: { type: string }
        cik: { type: [string, "null"] }
        year: { type: number }
        quarter: { type: number }
        acquiredTransactions: { type: [number, "null"] }
        disposedTransactions: { type: [number, "null"] }
        acquiredDisposedRatio: { type: [number, "null"], description: Acquiring transactions over disposing ones }
        totalAcquired: { type: [number, "null"], x-note: "shares, not money" }
        totalDisposed: { type: [number, "null"], x-note: "shares, not money" }
        averageAcquired: { type: [number, "null"], description: Shares per transaction }
        averageDisposed: { type: [number, "null"], description: Shares per transaction }
        totalPurchases: { type: [number, "null"], x-note: number of open-market trades }
        totalSales: { type: [number, "null"], x-note: number of open-market trades }
