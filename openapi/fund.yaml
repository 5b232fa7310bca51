paths:
  /etf/asset-exposure:
    get:
      operationId: getFundAssetExposure
      tags: [fund]
      summary: Which ETFs hold a given stock
      description: The ETFs that own a stock, each with its weight, shares and value. Give the stock's ticker, not a fund's.
      x-keywords: [ETFs that hold, which ETFs own, ETF exposure, funds containing a stock, reverse lookup, ETF ownership, highest weight in, get exposure through ETFs, passive ownership, included in ETFs]
      x-plan: ultimate
      x-cache: 1d
      x-symbol-field: requestedSymbol
      x-rank-by: marketValue
      x-ignored: [page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FundExposure" } }

  /etf/country-weightings:
    get:
      operationId: getFundCountryAllocation
      tags: [fund]
      summary: A fund's allocation by country
      description: The percentage of an ETF or mutual fund invested in each country, largest first.
      x-keywords: [country weights, geographic exposure, country allocation, regional breakdown, international exposure, how much is in China, ETF by country, emerging markets share, geography, home bias, mostly US, domestic or foreign]
      x-plan: starter
      x-cache: 1d
      x-empty-hint: use the ticker of an ETF or mutual fund, not of a stock
      x-ignored: [limit, page]
      parameters:
        - $ref: "#/components/parameters/fund"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CountryWeight" } }

  /etf/holdings:
    get:
      operationId: getFundHoldings
      tags: [fund]
      summary: What an ETF or mutual fund holds
      description: A fund's current positions with weight, shares and value, largest first. Set limit for the top holdings.
      x-keywords: [ETF holdings, top holdings, top ten, what is in the ETF, constituents, fund portfolio, composition, basket, weights, underlying stocks, overlap, largest positions, inside the fund, look-through]
      x-plan: ultimate
      x-cache: 1h
      x-empty-hint: use the ticker of an ETF or mutual fund, not of a stock
      x-ignored: [page]
      parameters:
        - $ref: "#/components/parameters/fund"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FundHolding" } }

  /etf/info:
    get:
      operationId: getFundInfo
      tags: [fund]
      summary: A fund's expense ratio, assets, NAV and issuer
      description: "Key facts on an ETF or mutual fund: expense ratio, assets under management, NAV, issuer, inception date and strategy."
      x-keywords: [expense ratio, fees, TER, cost of a fund, AUM, fund size, NAV, net asset value, ETF profile, fact sheet, issuer, inception, launched, cheapest ETF, management fee, what does it track, how big is the fund, how big is the ETF, fund yield, number of holdings, cheaper fund, domicile]
      x-plan: starter
      x-cache: 1h
      x-empty-hint: use the ticker of an ETF or mutual fund, not of a stock
      x-ignored: [limit, page]
      parameters:
        - $ref: "#/components/parameters/fund"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FundInfo" } }

  /etf/sector-weightings:
    get:
      operationId: getFundSectorWeighting
      tags: [fund]
      summary: A fund's allocation by sector
      description: The percentage of an ETF or mutual fund invested in each sector.
      x-keywords: [sector weights, sector allocation, ETF sector breakdown, sector exposure, how much is in tech, tech heavy, sector mix, diversification, fund by sector, concentration]
      x-plan: starter
      x-cache: 1d
      x-empty-hint: use the ticker of an ETF or mutual fund, not of a stock
      x-ignored: [limit, page]
      parameters:
        - $ref: "#/components/parameters/fund"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SectorWeight" } }

  /funds/disclosure:
    get:
      operationId: getFundDisclosure
      tags: [fund]
      summary: A fund's holdings as filed for a past quarter
      description: Every position in a mutual fund's or ETF's SEC N-PORT report for one calendar quarter. Use it for past portfolios.
      x-keywords: [N-PORT, mutual fund holdings, historical holdings, past portfolio, fund filing, quarterly disclosure, portfolio report, what did the fund hold, schedule of investments, holdings as of]
      x-plan: ultimate
      x-cache: 1d
      x-date-field: date
      x-symbol-field: requestedSymbol
      x-rank-by: pctVal
      x-empty-hint: some funds have no N-PORT filings here; a cik must be that of the same fund
      x-ignored: [page]
      x-waived:
        misleadingFields.is*: Y and N explain themselves
      parameters:
        - name: symbol
          in: query
          required: true
          description: Fund ticker(s)
          x-kind: symbol
          schema: { type: string }
          example: VWO
        - name: year
          in: query
          required: true
          description: Calendar
          schema: { type: integer, minimum: 1900, maximum: 2100 }
          example: 2023
        - name: quarter
          in: query
          required: true
          description: Calendar
          schema: { type: integer, minimum: 1, maximum: 4 }
          example: 4
        - name: cik
          in: query
          description: The fund's SEC CIK
          x-kind: cik
          schema: { type: string }
          example: "857489"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FundPosition" } }

  /funds/disclosure-dates:
    get:
      operationId: getFundDisclosureDates
      tags: [fund]
      summary: Quarters for which a fund has filed its holdings
      description: The period ends of a fund's N-PORT reports, newest first, with the calendar year and quarter to ask for.
      x-keywords: [N-PORT dates, fund filing dates, disclosure history, available quarters, reporting periods, when did the fund report, mutual fund filings, portfolio dates, latest disclosure, filing archive]
      x-plan: ultimate
      x-cache: 1d
      x-date-field: date
      x-empty-hint: some funds have no N-PORT filings here; a cik must be that of the same fund
      x-ignored: [page]
      parameters:
        - $ref: "#/components/parameters/fund"
        - $ref: "#/components/parameters/fundCik"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FundQuarter" } }

  /funds/disclosure-holders-latest:
    get:
      operationId: getDisclosure
      tags: [fund]
      summary: Which mutual funds hold a given stock
      description: Funds that reported a stock in their latest filing, with shares, change and weight. Report dates differ from fund to fund.
      x-keywords: [mutual fund holders, mutual funds that own, fund ownership, fund shareholders, which funds hold, N-PORT holders, funds buying, funds selling, fund stakes, owned by funds]
      x-plan: ultimate
      x-cache: 1d
      x-rank-by: shares
      x-ignored: [page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FundHolder" } }

  /funds/disclosure-holders-search:
    get:
      operationId: searchFundDisclosures
      tags: [fund]
      summary: Find a mutual fund's tickers and IDs by name
      description: Share classes of registered funds that match a name, with ticker, CIK, series and class ID. One distinctive word works best.
      x-keywords: [find mutual fund, fund name search, fund family, share classes, series ID, class ID, fund CIK, mutual fund ticker, fund lookup, investment company]
      x-plan: ultimate
      x-cache: 1d
      x-empty-hint: search for one whole word, such as Vanguard
      x-ignored: [page]
      parameters:
        - name: name
          in: query
          required: true
          description: One whole word of the name
          schema: { type: string }
          example: Federated
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FundShareClass" } }

components:
  parameters:
    fund:
      name: symbol
      in: query
      required: true
      description: Fund ticker(s)
      x-kind: symbol
      schema: { type: string }
      example: SPY
    fundCik:
      name: cik
      in: query
      description: The fund's SEC CIK
      x-kind: cik
      schema: { type: string }
      example: "884394"
  schemas:
    FundExposure:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string, x-note: the ETF that holds the asset }
        asset: { type: [string, "null"], description: The stock asked about }
        sharesNumber: { type: [number, "null"] }
        weightPercentage: { type: [number, "null"], x-unit: percent, x-note: some values are far outside 0 to 100 }
        marketValue: { type: [number, "null"] }
    CountryWeight:
      type: object
      required: [country]
      properties:
        country: { type: string }
        weightPercentage: { type: [string, "null"], x-unit: percent, x-numeric-text: true, description: Text that ends in a percent sign }
    FundHolding:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string, x-note: the fund; the holding is asset }
        asset: { type: [string, "null"], x-key: true, description: The holding's ticker; often empty for bonds and cash }
        name: { type: [string, "null"], x-key: true }
        isin: { type: [string, "null"] }
        securityCusip: { type: [string, "null"] }
        sharesNumber: { type: [number, "null"] }
        weightPercentage: { type: [number, "null"], x-unit: percent }
        marketValue: { type: [number, "null"] }
        updatedAt: { type: [string, "null"], x-time-zone: UTC, x-note: "FMP's refresh, not the portfolio's date" }
    FundInfo:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
        description: { type: [string, "null"] }
        isin: { type: [string, "null"] }
        assetClass: { type: [string, "null"] }
        securityCusip: { type: [string, "null"] }
        domicile: { type: [string, "null"] }
        website: { type: [string, "null"] }
        etfCompany: { type: [string, "null"], description: The issuer }
        expenseRatio: { type: [number, "null"], x-unit: percent, description: Yearly fee }
        assetsUnderManagement: { type: [number, "null"] }
        avgVolume: { type: [number, "null"] }
        inceptionDate: { type: [string, "null"], format: date }
        nav: { type: [number, "null"], description: "Net asset value per share, in navCurrency" }
        navCurrency: { type: [string, "null"], x-key: true }
        holdingsCount: { type: [number, "null"], x-note: unreliable; count the holdings instead }
        isActivelyTrading: { type: [boolean, "null"] }
        updatedAt: { type: [string, "null"], x-time-zone: UTC }
        sectorsList:
          type: [array, "null"]
          items:
            type: object
            properties:
              industry: { type: [string, "null"], x-note: "a sector, despite its name" }
              exposure: { type: [number, "null"], x-unit: percent }
    SectorWeight:
      type: object
      required: [symbol, sector]
      properties:
        symbol: { type: string }
        sector: { type: string }
        weightPercentage: { type: [number, "null"], x-unit: percent }
    FundPosition:
      type: object
      required: [date]
      properties:
        cik: { type: [string, "null"], x-note: "the fund's, not the holding's" }
        date: { type: string, format: date, description: End of the period reported }
        acceptedDate: { type: [string, "null"], x-time-zone: America/New_York }
        symbol: { type: [string, "null"], x-key: true, description: The holding's ticker }
        name: { type: [string, "null"], x-sentinels: [N/A], x-key: true }
        lei: { type: [string, "null"], x-sentinels: [N/A], description: Legal entity identifier }
        title: { type: [string, "null"] }
        cusip: { type: [string, "null"], x-sentinels: [N/A] }
        isin: { type: [string, "null"] }
        balance: { type: [number, "null"], description: "Quantity held, counted in units" }
        units: { type: [string, "null"], description: "NS for shares, PA for principal, NC for contracts" }
        cur_cd: { type: [string, "null"], x-note: futures show USDUSD, description: Currency of the holding }
        valUsd: { type: [number, "null"], description: Value in US dollars }
        pctVal: { type: [number, "null"], x-unit: percent, description: Share of net assets }
        payoffProfile: { type: [string, "null"], x-sentinels: [N/A], description: Long or short }
        assetCat: { type: [string, "null"], description: Asset category code }
        issuerCat: { type: [string, "null"], description: Issuer category code }
        invCountry: { type: [string, "null"], x-sentinels: [N/A], description: Country of the investment }
        isRestrictedSec: { type: [string, "null"], description: Y or N }
        fairValLevel: { type: [string, "null"], description: "Fair value level, 1 to 3" }
        isCashCollateral: { type: [string, "null"], description: Y or N }
        isNonCashCollateral: { type: [string, "null"], description: Y or N }
        isLoanByFund: { type: [string, "null"], description: Y or N }
    FundQuarter:
      type: object
      required: [date]
      properties:
        date: { type: string, format: date }
        year: { type: [number, "null"], x-key: true }
        quarter: { type: [number, "null"], x-note: calendar quarter in which the period ended, x-key: true }
    FundHolder:
      type: object
      properties:
        cik: { type: [string, "null"] }
        holder: { type: [string, "null"], x-key: true }
        securityCusip: { type: [string, "null"], x-note: "may be another of the issuer's securities, even a bond", x-sentinels: [N/A], x-sporadic: true }
        shares: { type: [number, "null"] }
        dateReported: { type: [string, "null"], format: date, x-note: each holder's last filing; some are years old, x-key: true }
        change: { type: [number, "null"], description: Change in shares held }
        weightPercent: { type: [number, "null"], x-note: can exceed 100; scale unverified }
    FundShareClass:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string, x-sentinels: ["NULL"] }
        cik: { type: [string, "null"] }
        classId: { type: [string, "null"] }
        seriesId: { type: [string, "null"] }
        entityName: { type: [string, "null"] }
        entityOrgType: { type: [string, "null"], x-sentinels: ["NULL"], description: SEC code for the type of organization }
        seriesName: { type: [string, "null"], x-key: true }
        className: { type: [string, "null"], x-sentinels: ["NULL", N/A], x-key: true }
        reportingFileNumber: { type: [string, "null"], x-sentinels: ["NULL"] }
        address: { type: [string, "null"] }
        city: { type: [string, "null"], x-sentinels: ["NULL"] }
        zipCode: { type: [string, "null"], x-sentinels: ["NULL"] }
        state: { type: [string, "null"], x-sentinels: ["NULL"] }
