paths:
  /institutional-ownership/dates:
    get:
      operationId: getForm13FFilingDates
      tags: [form-13f]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit, page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/cik
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Form13FFilingDates" } }

  /institutional-ownership/extract:
    get:
      operationId: getSecFilingExtract
      tags: [form-13f]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit, page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/cik
        - name: year
          in: query
          required: true
          description: TODO
          schema: { type: integer }
          example: 2023
        - name: quarter
          in: query
          required: true
          description: TODO
          schema: { type: integer, enum: [1, 2, 3, 4] }
          example: 3
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SecFilingExtract" } }

  /institutional-ownership/extract-analytics/holder:
    get:
      operationId: getFilingExtractAnalyticsByHolder
      tags: [form-13f]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      x-paging: { mode: works, size: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: year
          in: query
          required: true
          description: TODO
          schema: { type: integer }
          example: 2023
        - name: quarter
          in: query
          required: true
          description: TODO
          schema: { type: integer, enum: [1, 2, 3, 4] }
          example: 3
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
              schema: { type: array, items: { $ref: "#/components/schemas/FilingExtractAnalyticsByHolder" } }

  /institutional-ownership/holder-industry-breakdown:
    get:
      operationId: getHolderIndustryBreakdown
      tags: [form-13f]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit, page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/cik
        - name: year
          in: query
          required: true
          description: TODO
          schema: { type: integer }
          example: 2023
        - name: quarter
          in: query
          required: true
          description: TODO
          schema: { type: integer, enum: [1, 2, 3, 4] }
          example: 3
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HolderIndustryBreakdown" } }

  /institutional-ownership/holder-performance-summary:
    get:
      operationId: getHolderPerformanceSummary
      tags: [form-13f]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit, page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/cik
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HolderPerformanceSummary" } }

  /institutional-ownership/industry-summary:
    get:
      operationId: getIndustryPerformanceSummary
      tags: [form-13f]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      parameters:
        - name: year
          in: query
          required: true
          description: TODO
          schema: { type: integer }
          example: 2023
        - name: quarter
          in: query
          required: true
          description: TODO
          schema: { type: integer, enum: [1, 2, 3, 4] }
          example: 3
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IndustryPerformanceSummary" } }

  /institutional-ownership/latest:
    get:
      operationId: getLatestInstitutionalFilings
      tags: [form-13f]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      x-paging: { mode: works, size: 1000, maxPage: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/LatestInstitutionalFilings" } }

  /institutional-ownership/symbol-positions-summary:
    get:
      operationId: getPositionsSummary
      tags: [form-13f]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: year
          in: query
          required: true
          description: TODO
          schema: { type: integer }
          example: 2023
        - name: quarter
          in: query
          required: true
          description: TODO
          schema: { type: integer, enum: [1, 2, 3, 4] }
          example: 3
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/PositionsSummary" } }

components:
  schemas:
    Form13FFilingDates:
      type: object
      required: [date]
      properties:
        date: { type: string, format: date }
        year: { type: [number, "null"] }
        quarter: { type: [number, "null"] }
    SecFilingExtract:
      type: object
      required: [date]
      properties:
        date: { type: string, format: date }
        filingDate: { type: [string, "null"], format: date }
        acceptedDate: { type: [string, "null"], format: date }
        cik: { type: [string, "null"] }
        securityCusip: { type: [string, "null"] }
        symbol: { type: [string, "null"], x-key: true }
        nameOfIssuer: { type: [string, "null"] }
        shares: { type: [number, "null"] }
        titleOfClass: { type: [string, "null"] }
        sharesType: { type: [string, "null"] }
        putCallShare: { type: [string, "null"] }
        value: { type: [number, "null"] }
        link: { type: [string, "null"] }
        finalLink: { type: [string, "null"] }
    FilingExtractAnalyticsByHolder:
      type: object
      required: [date, symbol]
      properties:
        date: { type: string, format: date }
        cik: { type: [string, "null"] }
        filingDate: { type: [string, "null"], format: date }
        investorName: { type: [string, "null"] }
        symbol: { type: string }
        securityName: { type: [string, "null"] }
        typeOfSecurity: { type: [string, "null"] }
        securityCusip: { type: [string, "null"] }
        sharesType: { type: [string, "null"] }
        putCallShare: { type: [string, "null"] }
        investmentDiscretion: { type: [string, "null"] }
        industryTitle: { type: [string, "null"] }
        weight: { type: [number, "null"] }
        lastWeight: { type: [number, "null"] }
        changeInWeight: { type: [number, "null"] }
        changeInWeightPercentage: { type: [number, "null"] }
        marketValue: { type: [number, "null"] }
        lastMarketValue: { type: [number, "null"] }
        changeInMarketValue: { type: [number, "null"] }
        changeInMarketValuePercentage: { type: [number, "null"] }
        sharesNumber: { type: [number, "null"] }
        lastSharesNumber: { type: [number, "null"] }
        changeInSharesNumber: { type: [number, "null"] }
        changeInSharesNumberPercentage: { type: [number, "null"] }
        quarterEndPrice: { type: [number, "null"] }
        avgPricePaid: { type: [number, "null"] }
        isNew: { type: [boolean, "null"] }
        isSoldOut: { type: [boolean, "null"] }
        ownership: { type: [number, "null"] }
        lastOwnership: { type: [number, "null"] }
        changeInOwnership: { type: [number, "null"] }
        changeInOwnershipPercentage: { type: [number, "null"] }
        holdingPeriod: { type: [number, "null"] }
        firstAdded: { type: [string, "null"], format: date }
        performance: { type: [number, "null"] }
        performancePercentage: { type: [number, "null"] }
        lastPerformance: { type: [number, "null"] }
        changeInPerformance: { type: [number, "null"] }
        isCountedForPerformance: { type: [boolean, "null"] }
    HolderIndustryBreakdown:
      type: object
      required: [date]
      properties:
        date: { type: string, format: date }
        cik: { type: [string, "null"] }
        investorName: { type: [string, "null"] }
        industryTitle: { type: [string, "null"] }
        weight: { type: [number, "null"] }
        lastWeight: { type: [number, "null"] }
        changeInWeight: { type: [number, "null"] }
        changeInWeightPercentage: { type: [number, "null"] }
        performance: { type: [number, "null"] }
        performancePercentage: { type: [number, "null"] }
        lastPerformance: { type: [number, "null"] }
        changeInPerformance: { type: [number, "null"] }
    HolderPerformanceSummary:
      type: object
      required: [date]
      properties:
        date: { type: string, format: date }
        cik: { type: [string, "null"] }
        investorName: { type: [string, "null"] }
        portfolioSize: { type: [number, "null"] }
        securitiesAdded: { type: [number, "null"] }
        securitiesRemoved: { type: [number, "null"] }
        marketValue: { type: [number, "null"] }
        previousMarketValue: { type: [number, "null"] }
        changeInMarketValue: { type: [number, "null"] }
        changeInMarketValuePercentage: { type: [number, "null"] }
        averageHoldingPeriod: { type: [number, "null"] }
        averageHoldingPeriodTop10: { type: [number, "null"] }
        averageHoldingPeriodTop20: { type: [number, "null"] }
        turnover: { type: [number, "null"] }
        turnoverAlternateSell: { type: [number, "null"] }
        turnoverAlternateBuy: { type: [number, "null"] }
        performance: { type: [number, "null"] }
        performancePercentage: { type: [number, "null"] }
        lastPerformance: { type: [number, "null"] }
        changeInPerformance: { type: [number, "null"] }
        performance1year: { type: [number, "null"] }
        performancePercentage1year: { type: [number, "null"] }
        performance3year: { type: [number, "null"] }
        performancePercentage3year: { type: [number, "null"] }
        performance5year: { type: [number, "null"] }
        performancePercentage5year: { type: [number, "null"] }
        performanceSinceInception: { type: [number, "null"] }
        performanceSinceInceptionPercentage: { type: [number, "null"] }
        performanceRelativeToSP500Percentage: { type: [number, "null"] }
        performance1yearRelativeToSP500Percentage: { type: [number, "null"] }
        performance3yearRelativeToSP500Percentage: { type: [number, "null"] }
        performance5yearRelativeToSP500Percentage: { type: [number, "null"] }
        performanceSinceInceptionRelativeToSP500Percentage: { type: [number, "null"] }
    IndustryPerformanceSummary:
      type: object
      required: [date]
      properties:
        industryTitle: { type: [string, "null"] }
        industryValue: { type: [number, "null"] }
        date: { type: string, format: date }
    LatestInstitutionalFilings:
      type: object
      required: [date]
      properties:
        cik: { type: [string, "null"] }
        name: { type: [string, "null"] }
        date: { type: string, format: date }
        filingDate: { type: [string, "null"], x-note: TODO a date with a dummy 00:00:00 }
        acceptedDate: { type: [string, "null"] }
        formType: { type: [string, "null"] }
        link: { type: [string, "null"] }
        finalLink: { type: [string, "null"] }
    PositionsSummary:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        cik: { type: [string, "null"] }
        date: { type: string, format: date }
        investorsHolding: { type: [number, "null"] }
        lastInvestorsHolding: { type: [number, "null"] }
        investorsHoldingChange: { type: [number, "null"] }
        numberOf13Fshares: { type: [number, "null"] }
        lastNumberOf13Fshares: { type: [number, "null"] }
        numberOf13FsharesChange: { type: [number, "null"] }
        totalInvested: { type: [number, "null"] }
        lastTotalInvested: { type: [number, "null"] }
        totalInvestedChange: { type: [number, "null"] }
        ownershipPercent: { type: [number, "null"], x-unit: percent, x-note: "TODO can pass 100 because filers double-count (MSFT: 128)" }
        lastOwnershipPercent: { type: [number, "null"] }
        ownershipPercentChange: { type: [number, "null"] }
        newPositions: { type: [number, "null"] }
        lastNewPositions: { type: [number, "null"] }
        newPositionsChange: { type: [number, "null"] }
        increasedPositions: { type: [number, "null"] }
        lastIncreasedPositions: { type: [number, "null"] }
        increasedPositionsChange: { type: [number, "null"] }
        closedPositions: { type: [number, "null"] }
        lastClosedPositions: { type: [number, "null"] }
        closedPositionsChange: { type: [number, "null"] }
        reducedPositions: { type: [number, "null"] }
        lastReducedPositions: { type: [number, "null"] }
        reducedPositionsChange: { type: [number, "null"] }
        totalCalls: { type: [number, "null"] }
        lastTotalCalls: { type: [number, "null"] }
        totalCallsChange: { type: [number, "null"] }
        totalPuts: { type: [number, "null"] }
        lastTotalPuts: { type: [number, "null"] }
        totalPutsChange: { type: [number, "null"] }
        putCallRatio: { type: [number, "null"] }
        lastPutCallRatio: { type: [number, "null"] }
        putCallRatioChange: { type: [number, "null"] }
