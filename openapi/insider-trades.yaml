paths:
  /acquisition-of-beneficial-ownership:
    get:
      operationId: getAcquisitionOwnership
      tags: [insider-trades]
      summary: TODO
      description: TODO
      x-keywords: []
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
              schema: { type: array, items: { $ref: "#/components/schemas/AcquisitionOwnership" } }

  /insider-trading-transaction-type:
    get:
      operationId: getInsiderTransactionTypes
      tags: [insider-trades]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/InsiderTransactionTypes" } }

  /insider-trading/latest:
    get:
      operationId: getLatestInsiderTrading
      tags: [insider-trades]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: filingDate
      x-paging: { mode: works, size: 1000, maxPage: 100 }
      parameters:
        - name: date
          in: query
          description: TODO
          schema: { type: string, format: date }
          example: 2026-01-27
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/LatestInsiderTrading" } }

  /insider-trading/reporting-name:
    get:
      operationId: searchInsiderTradesByReportingName
      tags: [insider-trades]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-ignored: [limit]
      parameters:
        - name: name
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: Zuckerberg
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SearchInsiderTradesByReportingName" } }

  /insider-trading/search:
    get:
      operationId: searchInsiderTrades
      tags: [insider-trades]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: filingDate
      x-paging: { mode: works, size: 1000, maxPage: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/optionalSymbol
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
        - name: reportingCik
          in: query
          description: TODO
          x-kind: cik
          schema: { type: string }
          example: "0001496686"
        - name: companyCik
          in: query
          description: TODO
          x-kind: cik
          schema: { type: string }
          example: "0000320193"
        - name: transactionType
          in: query
          description: TODO
          x-known-values: [A-Award, C-Conversion, D-Return, E-ExpireShort, F-InKind, G-Gift, H-ExpireLong, I-Discretionary, J-Other, L-Small, M-Exempt, O-OutOfTheMoney, P-Purchase, S-Sale, U-Tender, W-Will, X-InTheMoney, Z-Trust]
          schema: { type: string }
          example: S-Sale
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/LatestInsiderTrading" } }

  /insider-trading/statistics:
    get:
      operationId: getInsiderTradeStatistics
      tags: [insider-trades]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-ignored: [limit, page, year, quarter]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/InsiderTradeStatistics" } }

components:
  schemas:
    AcquisitionOwnership:
      type: object
      required: [symbol]
      properties:
        cik: { type: [string, "null"] }
        symbol: { type: string }
        filingDate: { type: [string, "null"], format: date }
        acceptedDate: { type: [string, "null"], format: date }
        cusip: { type: [string, "null"] }
        nameOfReportingPerson: { type: [string, "null"] }
        citizenshipOrPlaceOfOrganization: { type: [string, "null"] }
        soleVotingPower: { type: [string, "null"], x-numeric-text: true }
        sharedVotingPower: { type: [string, "null"], x-numeric-text: true }
        soleDispositivePower: { type: [string, "null"], x-numeric-text: true }
        sharedDispositivePower: { type: [string, "null"], x-numeric-text: true }
        amountBeneficiallyOwned: { type: [string, "null"], x-numeric-text: true }
        percentOfClass: { type: [string, "null"], x-numeric-text: true }
        typeOfReportingPerson: { type: [string, "null"] }
        url: { type: [string, "null"] }
    InsiderTransactionTypes:
      type: object
      properties:
        transactionType: { type: [string, "null"] }
    LatestInsiderTrading:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        filingDate: { type: [string, "null"], format: date }
        transactionDate: { type: [string, "null"], format: date }
        reportingCik: { type: [string, "null"] }
        companyCik: { type: [string, "null"] }
        transactionType: { type: [string, "null"] }
        securitiesOwned: { type: [number, "null"] }
        reportingName: { type: [string, "null"] }
        typeOfOwner: { type: [string, "null"] }
        acquisitionOrDisposition: { type: [string, "null"] }
        directOrIndirect: { type: [string, "null"] }
        formType: { type: [string, "null"] }
        securitiesTransacted: { type: [number, "null"] }
        price: { type: [number, "null"] }
        securityName: { type: [string, "null"] }
        url: { type: [string, "null"] }
    SearchInsiderTradesByReportingName:
      type: object
      properties:
        reportingCik: { type: [string, "null"] }
        reportingName: { type: [string, "null"] }
    InsiderTradeStatistics:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        cik: { type: [string, "null"] }
        year: { type: [number, "null"] }
        quarter: { type: [number, "null"] }
        acquiredTransactions: { type: [number, "null"] }
        disposedTransactions: { type: [number, "null"] }
        acquiredDisposedRatio: { type: [number, "null"] }
        totalAcquired: { type: [number, "null"], x-note: TODO shares }
        totalDisposed: { type: [number, "null"], x-note: TODO shares }
        averageAcquired: { type: [number, "null"] }
        averageDisposed: { type: [number, "null"] }
        totalPurchases: { type: [number, "null"], x-note: TODO a count of open-market purchases }
        totalSales: { type: [number, "null"], x-note: TODO a count of open-market sales }
