paths:
  /institutional-ownership/dates:
    get:
      operationId: getForm13FFilingDates
      tags: [form-13f]
      summary: Quarters for which a manager has filed a 13F
      description: The calendar quarters with a 13F on file for an investment manager, newest first. Use it to find the latest portfolio.
      x-keywords: [13F dates, filing history, available quarters, latest 13F quarter, when did the fund file, reporting periods, hedge fund filings, which quarters, 13F archive, manager filings]
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      x-empty-hint: use the investment manager's CIK, not that of a company it holds
      x-ignored: [page]
      parameters:
        - $ref: "#/components/parameters/filerCik"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Form13FQuarter" } }

  /institutional-ownership/extract:
    get:
      operationId: getSecFilingExtract
      tags: [form-13f]
      summary: A hedge fund's or manager's 13F portfolio
      description: Every position in an investment manager's 13F for a quarter, with shares and value. Use it for what a fund or famous investor owns.
      x-keywords: [13F holdings, hedge fund portfolio, what does the fund own, Buffett, Berkshire portfolio, Burry, Ackman, Bridgewater, superinvestor, guru, whale, positions, money manager, stock picks, institutional portfolio]
      x-plan: ultimate
      x-cache: 1d
      x-date-field: date
      x-rank-by: value
      x-empty-hint: use the investment manager's CIK; 13Fs are filed up to 45 days after the quarter ends
      x-ignored: [page]
      parameters:
        - $ref: "#/components/parameters/filerCik"
        - $ref: "#/components/parameters/year"
        - $ref: "#/components/parameters/quarter"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Form13FPosition" } }

  /institutional-ownership/extract-analytics/holder:
    get:
      operationId: getFilingExtractAnalyticsByHolder
      tags: [form-13f]
      summary: Institutions that hold a stock, and their changes
      description: The 13F holders of a stock in a quarter, each with shares, value, stake, portfolio weight and change from the quarter before.
      x-keywords: [institutional holders, top shareholders, largest holders, who owns, biggest investors, hedge funds holding, which funds bought, which funds sold, new position, sold out, Vanguard stake, BlackRock stake, 13F holders, smart money, major owners, famous investors, which investors own, ownership breakdown]
      x-plan: ultimate
      x-cache: 1d
      x-date-field: date
      x-paging: { mode: works, size: 100 }
      x-empty-hint: 13Fs are filed up to 45 days after the quarter ends; try the quarter before
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: "#/components/parameters/year"
        - $ref: "#/components/parameters/quarter"
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit20
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/InstitutionalHolder" } }

  /institutional-ownership/holder-industry-breakdown:
    get:
      operationId: getHolderIndustryBreakdown
      tags: [form-13f]
      summary: A 13F manager's portfolio split by industry
      description: The weight of each industry in an investment manager's 13F portfolio for a quarter, and how it changed.
      x-keywords: [hedge fund sector exposure, industry allocation, portfolio mix, manager industry weights, 13F breakdown, concentration, overweight, tilt, rotation, where is the fund invested]
      x-plan: ultimate
      x-cache: 1d
      x-date-field: date
      x-empty-hint: use the investment manager's CIK; 13Fs are filed up to 45 days after the quarter ends
      x-ignored: [page]
      parameters:
        - $ref: "#/components/parameters/filerCik"
        - $ref: "#/components/parameters/year"
        - $ref: "#/components/parameters/quarter"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HolderIndustry" } }

  /institutional-ownership/holder-performance-summary:
    get:
      operationId: getHolderPerformanceSummary
      tags: [form-13f]
      summary: A 13F manager's track record against the S&P 500
      description: Quarter by quarter, a manager's 13F portfolio value, turnover and returns over one, three and five years, also relative to the S&P 500.
      x-keywords: [hedge fund performance, track record, manager returns, beat the market, outperformed, portfolio turnover, portfolio value, holding period, investor performance, 13F returns, how has the fund done]
      x-plan: ultimate
      x-cache: 1d
      x-date-field: date
      x-empty-hint: use the investment manager's CIK, not that of a company it holds
      x-ignored: [page]
      x-waived:
        paging: page skips single rows, and the first reply is already whole
      parameters:
        - $ref: "#/components/parameters/filerCik"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HolderPerformance" } }

  /institutional-ownership/industry-summary:
    get:
      operationId: getIndustryPerformanceSummary
      tags: [form-13f]
      summary: Institutional money held in each industry
      description: The total value of all 13F holdings in each industry at the end of a quarter.
      x-keywords: [institutional money by industry, 13F totals, industry value, where institutions invest, aggregate holdings, smart money allocation, institutional exposure, industry ownership, capital by industry, all filers]
      x-plan: ultimate
      x-cache: 1d
      x-date-field: date
      x-empty-hint: 13Fs are filed up to 45 days after the quarter ends; try the quarter before
      parameters:
        - $ref: "#/components/parameters/year"
        - $ref: "#/components/parameters/quarter"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IndustryHolding" } }

  /institutional-ownership/latest:
    get:
      operationId: getLatestInstitutionalFilings
      tags: [form-13f]
      summary: The newest 13F filings from all managers
      description: 13F reports as they reach the SEC, newest first, with manager, CIK, quarter and link but no positions.
      x-keywords: [new 13F filings, recent 13Fs, just filed, 13F feed, 13F season, hedge fund filings today, 13F-HR, institutional filers, who filed, latest institutional reports]
      x-plan: ultimate
      x-cache: 5m
      x-date-field: acceptedDate
      x-paging: { mode: works, size: 1000, maxPage: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Form13FFiling" } }

  /institutional-ownership/symbol-positions-summary:
    get:
      operationId: getPositionsSummary
      tags: [form-13f]
      summary: How much of a stock institutions own
      description: "Totals of all 13F positions in a stock for a quarter: percent owned, number of holders, new and closed positions, puts and calls."
      x-keywords: [institutional ownership, percent held by institutions, number of holders, accumulation, institutions buying or selling, ownership trend, put call ratio, 13F summary, new positions, closed positions, institutional interest, fund flows into a stock]
      x-plan: ultimate
      x-cache: 1d
      x-date-field: date
      x-empty-hint: 13Fs are filed up to 45 days after the quarter ends; try the quarter before
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: "#/components/parameters/year"
        - $ref: "#/components/parameters/quarter"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/InstitutionalOwnership" } }

components:
  parameters:
    filerCik:
      name: cik
      in: query
      required: true
      description: The manager's SEC CIK
      x-kind: cik
      schema: { type: string }
      example: "1067983"
    year:
      name: year
      in: query
      required: true
      description: Calendar
      schema: { type: integer, minimum: 1900, maximum: 2100 }
      example: 2024
    quarter:
      name: quarter
      in: query
      required: true
      description: Calendar
      schema: { type: integer, minimum: 1, maximum: 4 }
      example: 1
  schemas:
    Form13FQuarter:
      type: object
      required: [date]
      properties:
        date: { type: string, format: date, description: End of the quarter reported }
        year: { type: [number, "null"], x-key: true }
        quarter: { type: [number, "null"], x-key: true }
    Form13FPosition:
      type: object
      required: [date]
      properties:
        date: { type: string, format: date, description: End of the quarter reported }
        filingDate: { type: [string, "null"], format: date }
        acceptedDate: { type: [string, "null"], format: date }
        cik: { type: [string, "null"] }
        securityCusip: { type: [string, "null"] }
        symbol: { type: [string, "null"], x-key: true, description: Null for about a third of positions }
        nameOfIssuer: { type: [string, "null"], x-key: true }
        shares: { type: [number, "null"] }
        titleOfClass: { type: [string, "null"] }
        sharesType: { type: [string, "null"], description: "SH for shares, PRN for a principal amount" }
        putCallShare: { type: [string, "null"], description: "Meant to mark options, but only ever seen empty" }
        value: { type: [number, "null"], description: Market value at the end of the quarter }
        link: { type: [string, "null"] }
        finalLink: { type: [string, "null"], description: Link to the table of holdings }
    InstitutionalHolder:
      type: object
      required: [date, symbol]
      properties:
        date: { type: string, format: date, description: End of the quarter reported }
        cik: { type: [string, "null"], description: The holder's CIK }
        filingDate: { type: [string, "null"], format: date }
        investorName: { type: [string, "null"], x-key: true }
        symbol: { type: string }
        securityName: { type: [string, "null"] }
        typeOfSecurity: { type: [string, "null"] }
        securityCusip: { type: [string, "null"] }
        sharesType: { type: [string, "null"] }
        putCallShare: { type: [string, "null"] }
        investmentDiscretion: { type: [string, "null"] }
        industryTitle: { type: [string, "null"] }
        weight: { type: [number, "null"], x-unit: percent, description: Share of the holder's portfolio }
        lastWeight: { type: [number, "null"], x-unit: percent }
        changeInWeight: { type: [number, "null"], x-unit: percent, description: In percentage points }
        changeInWeightPercentage: { type: [number, "null"], x-unit: percent }
        marketValue: { type: [number, "null"] }
        lastMarketValue: { type: [number, "null"] }
        changeInMarketValue: { type: [number, "null"] }
        changeInMarketValuePercentage: { type: [number, "null"], x-unit: percent }
        sharesNumber: { type: [number, "null"] }
        lastSharesNumber: { type: [number, "null"] }
        changeInSharesNumber: { type: [number, "null"] }
        changeInSharesNumberPercentage: { type: [number, "null"], x-unit: percent }
        quarterEndPrice: { type: [number, "null"] }
        avgPricePaid: { type: [number, "null"] }
        isNew: { type: [boolean, "null"] }
        isSoldOut: { type: [boolean, "null"] }
        ownership: { type: [number, "null"], x-unit: percent, description: Share of the company held }
        lastOwnership: { type: [number, "null"], x-unit: percent }
        changeInOwnership: { type: [number, "null"], x-unit: percent, description: In percentage points }
        changeInOwnershipPercentage: { type: [number, "null"], x-unit: percent }
        holdingPeriod: { type: [number, "null"], x-note: quarters }
        firstAdded: { type: [string, "null"], format: date }
        performance: { type: [number, "null"], description: Gain or loss on the position in the quarter }
        performancePercentage: { type: [number, "null"], x-unit: percent }
        lastPerformance: { type: [number, "null"] }
        changeInPerformance: { type: [number, "null"] }
        isCountedForPerformance: { type: [boolean, "null"] }
    HolderIndustry:
      type: object
      required: [date]
      properties:
        date: { type: string, format: date, description: End of the quarter reported }
        cik: { type: [string, "null"] }
        investorName: { type: [string, "null"] }
        industryTitle: { type: [string, "null"], x-key: true }
        weight: { type: [number, "null"], x-unit: percent }
        lastWeight: { type: [number, "null"], x-unit: percent }
        changeInWeight: { type: [number, "null"], x-unit: percent, description: In percentage points }
        changeInWeightPercentage: { type: [number, "null"], x-unit: percent }
        performance: { type: [number, "null"], description: Gain or loss in the quarter }
        performancePercentage: { type: [number, "null"], x-unit: percent, x-note: "change from lastPerformance, not a return" }
        lastPerformance: { type: [number, "null"] }
        changeInPerformance: { type: [number, "null"] }
    HolderPerformance:
      type: object
      required: [date]
      properties:
        date: { type: string, format: date, description: End of the quarter reported }
        cik: { type: [string, "null"] }
        investorName: { type: [string, "null"] }
        portfolioSize: { type: [number, "null"], description: Number of positions }
        securitiesAdded: { type: [number, "null"] }
        securitiesRemoved: { type: [number, "null"] }
        marketValue: { type: [number, "null"] }
        previousMarketValue: { type: [number, "null"] }
        changeInMarketValue: { type: [number, "null"] }
        changeInMarketValuePercentage: { type: [number, "null"], x-unit: percent }
        averageHoldingPeriod: { type: [number, "null"] }
        averageHoldingPeriodTop10: { type: [number, "null"] }
        averageHoldingPeriodTop20: { type: [number, "null"] }
        turnover: { type: [number, "null"], x-unit: fraction, description: "Positions added and removed, over positions held" }
        turnoverAlternateSell: { type: [number, "null"], description: Method and unit are not published }
        turnoverAlternateBuy: { type: [number, "null"], description: Method and unit are not published }
        performance: { type: [number, "null"], description: Gain or loss in the quarter }
        performancePercentage: { type: [number, "null"], x-unit: percent }
        lastPerformance: { type: [number, "null"] }
        changeInPerformance: { type: [number, "null"] }
        performance1year: { type: [number, "null"] }
        performancePercentage1year: { type: [number, "null"], x-unit: percent }
        performance3year: { type: [number, "null"] }
        performancePercentage3year: { type: [number, "null"], x-unit: percent }
        performance5year: { type: [number, "null"] }
        performancePercentage5year: { type: [number, "null"], x-unit: percent }
        performanceSinceInception: { type: [number, "null"] }
        performanceSinceInceptionPercentage: { type: [number, "null"], x-unit: percent }
        performanceRelativeToSP500Percentage: { type: [number, "null"], x-unit: percent }
        performance1yearRelativeToSP500Percentage: { type: [number, "null"], x-unit: percent }
        performance3yearRelativeToSP500Percentage: { type: [number, "null"], x-unit: percent }
        performance5yearRelativeToSP500Percentage: { type: [number, "null"], x-unit: percent }
        performanceSinceInceptionRelativeToSP500Percentage: { type: [number, "null"], x-unit: percent }
    IndustryHolding:
      type: object
      required: [date]
      properties:
        industryTitle: { type: [string, "null"], x-key: true }
        industryValue: { type: [number, "null"], description: Value of all 13F positions in the industry }
        date: { type: string, format: date, description: End of the quarter reported }
    Form13FFiling:
      type: object
      required: [date]
      properties:
        cik: { type: [string, "null"], x-key: true }
        name: { type: [string, "null"], x-key: true }
        date: { type: string, format: date, description: End of the quarter reported }
        filingDate: { type: [string, "null"], x-note: the time of day is a placeholder }
        acceptedDate: { type: [string, "null"] }
        formType: { type: [string, "null"] }
        link: { type: [string, "null"] }
        finalLink: { type: [string, "null"] }
    InstitutionalOwnership:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        cik: { type: [string, "null"] }
        date: { type: string, format: date, description: End of the quarter reported }
        investorsHolding: { type: [number, "null"], description: Number of institutions that hold it }
        lastInvestorsHolding: { type: [number, "null"] }
        investorsHoldingChange: { type: [number, "null"] }
        numberOf13Fshares: { type: [number, "null"] }
        lastNumberOf13Fshares: { type: [number, "null"] }
        numberOf13FsharesChange: { type: [number, "null"] }
        totalInvested: { type: [number, "null"] }
        lastTotalInvested: { type: [number, "null"] }
        totalInvestedChange: { type: [number, "null"] }
        ownershipPercent: { type: [number, "null"], x-unit: percent, x-note: double counting can take it past 100 }
        lastOwnershipPercent: { type: [number, "null"], x-unit: percent }
        ownershipPercentChange: { type: [number, "null"], x-unit: percent, description: In percentage points }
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
        putCallRatioChange: { type: [number, "null"], x-note: "the difference in the ratio, times 100" }
