paths:
  /company-screener:
    get:
      operationId: stockScreener
      tags: [search]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-paging: { mode: works, size: 1000 }
      parameters:
        - name: marketCapMoreThan
          in: query
          description: TODO
          schema: { type: number }
          example: 1000000
        - name: marketCapLowerThan
          in: query
          description: TODO
          schema: { type: number }
          example: 10000000000000
        - name: sector
          in: query
          description: TODO
          x-known-values: [Basic Materials, Communication Services, Consumer Cyclical, Consumer Defensive, Energy, Financial Services, Healthcare, Industrials, Real Estate, Technology, Utilities]
          schema: { type: string }
          example: Technology
        - name: industry
          in: query
          description: TODO
          schema: { type: string }
          example: Consumer Electronics
        - name: betaMoreThan
          in: query
          description: TODO
          schema: { type: number }
          example: 0.5
        - name: betaLowerThan
          in: query
          description: TODO
          schema: { type: number }
          example: 1.5
        - name: priceMoreThan
          in: query
          description: TODO
          schema: { type: number }
          example: 10
        - name: priceLowerThan
          in: query
          description: TODO
          schema: { type: number }
          example: 500
        - name: dividendMoreThan
          in: query
          description: TODO
          schema: { type: number }
          example: 0.5
        - name: dividendLowerThan
          in: query
          description: TODO
          schema: { type: number }
          example: 2
        - name: volumeMoreThan
          in: query
          description: TODO
          schema: { type: number }
          example: 1000
        - name: volumeLowerThan
          in: query
          description: TODO
          schema: { type: number }
          example: 100000000
        - name: exchange
          in: query
          description: TODO
          schema: { type: string }
          example: NASDAQ
        - name: country
          in: query
          description: TODO
          schema: { type: string }
          example: US
        - name: isEtf
          in: query
          description: TODO
          schema: { type: boolean }
          example: false
        - name: isFund
          in: query
          description: TODO
          schema: { type: boolean }
          example: false
        - name: isActivelyTrading
          in: query
          description: TODO
          schema: { type: boolean }
          example: true
        - name: limit
          in: query
          description: Rows
          schema: { type: integer, minimum: 1, default: 1000 }
          example: 1000
        - name: includeAllShareClasses
          in: query
          description: TODO
          schema: { type: boolean }
          example: false
        - name: avgVolumeMoreThan
          in: query
          description: TODO
          schema: { type: number }
          example: 1000
        - name: avgVolumeLowerThan
          in: query
          description: TODO
          schema: { type: number }
          example: 100000000
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/StockScreener" } }

  /search-cik:
    get:
      operationId: searchCIK
      tags: [search]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-ignored: [limit]
      parameters:
        - $ref: fmp.yaml#/components/parameters/cik
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SearchCIK" } }

  /search-cusip:
    get:
      operationId: searchCUSIP
      tags: [search]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-ignored: [limit]
      parameters:
        - name: cusip
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: "037833100"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SearchCUSIP" } }

  /search-exchange-variants:
    get:
      operationId: searchExchangeVariants
      tags: [search]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SearchExchangeVariants" } }

  /search-isin:
    get:
      operationId: searchISIN
      tags: [search]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-ignored: [limit]
      parameters:
        - name: isin
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: US0378331005
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SearchISIN" } }

  /search-name:
    get:
      operationId: searchName
      tags: [search]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      parameters:
        - name: query
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: AA
        - name: limit
          in: query
          description: Rows
          schema: { type: integer, minimum: 1, default: 50 }
          example: 50
        - name: exchange
          in: query
          description: TODO
          schema: { type: string }
          example: NASDAQ
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SearchName" } }

  /search-symbol:
    get:
      operationId: searchSymbol
      tags: [search]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      parameters:
        - name: query
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: AAPL
        - name: limit
          in: query
          description: Rows
          schema: { type: integer, minimum: 1, default: 50 }
          example: 50
        - name: exchange
          in: query
          description: TODO
          schema: { type: string }
          example: NASDAQ
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SearchName" } }

components:
  schemas:
    StockScreener:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        companyName: { type: [string, "null"] }
        marketCap: { type: [number, "null"] }
        sector: { type: [string, "null"] }
        industry: { type: [string, "null"] }
        beta: { type: [number, "null"], x-sentinels: [0] }
        price: { type: [number, "null"] }
        lastAnnualDividend: { type: [number, "null"] }
        volume: { type: [number, "null"] }
        avgVolume: { type: [number, "null"] }
        exchange: { type: [string, "null"], x-note: "TODO the long name, which the exchange filter rejects; send exchangeShortName instead" }
        exchangeShortName: { type: [string, "null"] }
        country: { type: [string, "null"], x-note: "TODO the company's home country, not where it is listed" }
        isEtf: { type: [boolean, "null"] }
        isFund: { type: [boolean, "null"] }
        isActivelyTrading: { type: [boolean, "null"] }
    SearchCIK:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        companyName: { type: [string, "null"] }
        cik: { type: [string, "null"] }
        exchangeFullName: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        currency: { type: [string, "null"], x-key: true }
    SearchCUSIP:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        companyName: { type: [string, "null"] }
        cusip: { type: [string, "null"] }
        marketCap: { type: [number, "null"], x-note: "TODO in each listing's local currency, which the row does not name (AAPL.MX: 78.7 trillion pesos)" }
    SearchExchangeVariants:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        price: { type: [number, "null"] }
        beta: { type: [number, "null"] }
        volAvg: { type: [number, "null"], x-note: TODO differs in value from averageVolume on /profile }
        mktCap: { type: [number, "null"] }
        lastDiv: { type: [number, "null"] }
        range: { type: [string, "null"] }
        changes: { type: [number, "null"] }
        companyName: { type: [string, "null"] }
        currency: { type: [string, "null"], x-key: true }
        cik: { type: [string, "null"] }
        isin: { type: [string, "null"] }
        cusip: { type: [string, "null"] }
        exchange: { type: [string, "null"], x-note: "TODO the long name; the code is in exchangeShortName (on /profile, exchange is the code)" }
        exchangeShortName: { type: [string, "null"] }
        industry: { type: [string, "null"] }
        website: { type: [string, "null"] }
        description: { type: [string, "null"] }
        ceo: { type: [string, "null"] }
        sector: { type: [string, "null"] }
        country: { type: [string, "null"] }
        fullTimeEmployees: { type: [string, "null"] }
        phone: { type: [string, "null"] }
        address: { type: [string, "null"] }
        city: { type: [string, "null"] }
        state: { type: [string, "null"] }
        zip: { type: [string, "null"] }
        dcfDiff: { type: [number, "null"], x-note: TODO dcf + dcfDiff does not give the row's price }
        dcf: { type: [number, "null"] }
        image: { type: [string, "null"] }
        ipoDate: { type: [string, "null"], format: date }
        defaultImage: { type: [boolean, "null"] }
        isEtf: { type: [boolean, "null"] }
        isActivelyTrading: { type: [boolean, "null"] }
        isAdr: { type: [boolean, "null"] }
        isFund: { type: [boolean, "null"] }
    SearchISIN:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
        isin: { type: [string, "null"] }
        marketCap: { type: [number, "null"], x-note: "TODO in each listing's local currency, which the row does not name (AAPL.MX: 78.7 trillion pesos)", x-sentinels: [0] }
    SearchName:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
        currency: { type: [string, "null"], x-key: true }
        exchangeFullName: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
