paths:
  /etf/asset-exposure:
    get:
      operationId: getFundAssetExposure
      tags: [fund]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-ignored: [limit, page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FundAssetExposure" } }

  /etf/country-weightings:
    get:
      operationId: getFundCountryAllocation
      tags: [fund]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-ignored: [limit, page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FundCountryAllocation" } }

  /etf/holdings:
    get:
      operationId: getFundHoldings
      tags: [fund]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-ignored: [limit, page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FundHoldings" } }

  /etf/info:
    get:
      operationId: getFundInfo
      tags: [fund]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-ignored: [limit, page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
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
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-ignored: [limit, page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FundSectorWeighting" } }

  /funds/disclosure:
    get:
      operationId: getFundDisclosure
      tags: [fund]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit, page]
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
          example: 4
        - name: cik
          in: query
          description: TODO
          x-kind: cik
          schema: { type: string }
          example: "0000857489"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FundDisclosure" } }

  /funds/disclosure-dates:
    get:
      operationId: getFundDisclosureDates
      tags: [fund]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit, page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: cik
          in: query
          description: TODO
          x-kind: cik
          schema: { type: string }
          example: "0000036405"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FundDisclosureDates" } }

  /funds/disclosure-holders-latest:
    get:
      operationId: getDisclosure
      tags: [fund]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-ignored: [limit, page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Disclosure" } }

  /funds/disclosure-holders-search:
    get:
      operationId: searchFundDisclosures
      tags: [fund]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-ignored: [limit, page]
      parameters:
        - name: name
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: Federated Hermes Government Income Securities, Inc.
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SearchFundDisclosures" } }

components:
  schemas:
    FundAssetExposure:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string, x-note: TODO an ETF that holds the requested asset }
        asset: { type: [string, "null"] }
        sharesNumber: { type: [number, "null"] }
        weightPercentage: { type: [number, "null"], x-unit: percent, x-note: "TODO not bounded: -200 to 50,506 was seen" }
        marketValue: { type: [number, "null"] }
    FundCountryAllocation:
      type: object
      properties:
        country: { type: [string, "null"] }
        weightPercentage: { type: [string, "null"], x-unit: percent, x-numeric-text: true }
    FundHoldings:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string, x-note: TODO the fund; the holding is in asset }
        asset: { type: [string, "null"] }
        name: { type: [string, "null"] }
        isin: { type: [string, "null"] }
        securityCusip: { type: [string, "null"] }
        sharesNumber: { type: [number, "null"] }
        weightPercentage: { type: [number, "null"], x-unit: percent }
        marketValue: { type: [number, "null"] }
        updatedAt: { type: [string, "null"], x-time-zone: UTC, x-note: "TODO one cache time for the whole reply, from 3 hours to 12 days old" }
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
        etfCompany: { type: [string, "null"] }
        expenseRatio: { type: [number, "null"], x-unit: percent }
        assetsUnderManagement: { type: [number, "null"] }
        avgVolume: { type: [number, "null"] }
        inceptionDate: { type: [string, "null"], format: date }
        nav: { type: [number, "null"] }
        navCurrency: { type: [string, "null"] }
        holdingsCount: { type: [number, "null"], x-note: "TODO matched /etf/holdings for 1 fund of 33 (BND: 346 against 17,252)" }
        isActivelyTrading: { type: [boolean, "null"] }
        updatedAt: { type: [string, "null"], x-time-zone: UTC }
        sectorsList:
          type: [array, "null"]
          items:
            type: object
            properties:
              industry: { type: [string, "null"], x-note: TODO a sector name }
              exposure: { type: [number, "null"], x-unit: percent }
    FundSectorWeighting:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        sector: { type: [string, "null"] }
        weightPercentage: { type: [number, "null"], x-unit: percent }
    FundDisclosure:
      type: object
      required: [date]
      properties:
        cik: { type: [string, "null"], x-note: "TODO the filing fund, not the holding" }
        date: { type: string, format: date }
        acceptedDate: { type: [string, "null"], x-time-zone: America/New_York }
        symbol: { type: [string, "null"], x-key: true }
        name: { type: [string, "null"], x-sentinels: [N/A] }
        lei: { type: [string, "null"], x-sentinels: [N/A] }
        title: { type: [string, "null"] }
        cusip: { type: [string, "null"], x-sentinels: [N/A] }
        isin: { type: [string, "null"], x-note: TODO "Y" or "N" text }
        balance: { type: [number, "null"] }
        units: { type: [string, "null"] }
        cur_cd: { type: [string, "null"], x-note: TODO USDUSD on futures rows }
        valUsd: { type: [number, "null"] }
        pctVal: { type: [number, "null"] }
        payoffProfile: { type: [string, "null"], x-sentinels: [N/A] }
        assetCat: { type: [string, "null"] }
        issuerCat: { type: [string, "null"], x-note: TODO "Y" or "N" text }
        invCountry: { type: [string, "null"], x-sentinels: [N/A] }
        isRestrictedSec: { type: [string, "null"], x-note: TODO "Y" or "N" text }
        fairValLevel: { type: [string, "null"], x-numeric-text: true }
        isCashCollateral: { type: [string, "null"], x-note: TODO "Y" or "N" text }
        isNonCashCollateral: { type: [string, "null"], x-note: TODO "Y" or "N" text }
        isLoanByFund: { type: [string, "null"], x-note: TODO "Y" or "N" text }
    FundDisclosureDates:
      type: object
      required: [date]
      properties:
        date: { type: string, format: date }
        year: { type: [number, "null"] }
        quarter: { type: [number, "null"], x-note: TODO the calendar quarter in which the fund's fiscal period ended }
    Disclosure:
      type: object
      properties:
        cik: { type: [string, "null"] }
        holder: { type: [string, "null"] }
        securityCusip: { type: [string, "null"], x-note: "TODO can be any of the issuer's securities, bonds included", x-sentinels: [N/A] }
        shares: { type: [number, "null"] }
        dateReported: { type: [string, "null"], format: date, x-note: "TODO each holder's own last filing, some from 2019, so rows are not one snapshot" }
        change: { type: [number, "null"] }
        weightPercent: { type: [number, "null"], x-note: "TODO not bounded: 264 was seen" }
    SearchFundDisclosures:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string, x-sentinels: ["NULL"] }
        cik: { type: [string, "null"] }
        classId: { type: [string, "null"] }
        seriesId: { type: [string, "null"] }
        entityName: { type: [string, "null"] }
        entityOrgType: { type: [string, "null"], x-sentinels: ["NULL"], x-numeric-text: true }
        seriesName: { type: [string, "null"] }
        className: { type: [string, "null"], x-sentinels: ["NULL", N/A] }
        reportingFileNumber: { type: [string, "null"], x-sentinels: ["NULL"] }
        address: { type: [string, "null"] }
        city: { type: [string, "null"], x-sentinels: ["NULL"] }
        zipCode: { type: [string, "null"], x-sentinels: ["NULL"] }
        state: { type: [string, "null"], x-sentinels: ["NULL"] }
