paths:
  /company-screener:
    get:
      operationId: stockScreener
      tags: [search]
      summary: Screen stocks by size, sector, price, beta, dividend or volume
      description: Stocks and funds that pass filters on market cap, sector, country, price, beta, dividend and volume, largest first. Bounds are inclusive; valuation ratios cannot be screened.
      x-keywords: [screener, stock screen, filter stocks, find stocks, scan, criteria, small cap, mid cap, large cap, mega cap, penny stocks, low beta, dividend payers, largest companies, biggest companies in a sector, companies in an industry, stocks under a price, stock ideas, worth more than, which stocks, list stocks, high yield, theme, makers, companies in a country, growth stocks, value stocks, safe stocks, cheap stocks, top companies by market cap]
      x-plan: starter
      x-cache: 1h
      x-paging: { mode: works, size: 10000 }
      x-empty-hint: check the spelling of sector and industry, and give exchange as a short code such as NYSE
      x-unknown-argument-hint: Valuation ratios such as P/E, P/B and dividend yield cannot be screened here. Screen on the rest, then read them with getFinancialRatiosTTM (/ratios-ttm).
      parameters:
        - name: marketCapMoreThan
          in: query
          description: Min market cap
          schema: { type: number }
          example: 10000000000
        - name: marketCapLowerThan
          in: query
          description: Max market cap
          schema: { type: number }
          example: 1000000000000
        - name: sector
          in: query
          description: e.g. Technology
          x-known-values: [Basic Materials, Communication Services, Consumer Cyclical, Consumer Defensive, Energy, Financial Services, Healthcare, Industrials, Real Estate, Technology, Utilities]
          x-in-example: true
          schema: { type: string }
          example: Technology
        - name: industry
          in: query
          description: e.g. Semiconductors
          schema: { type: string }
          example: Semiconductors
        - name: betaMoreThan
          in: query
          description: Min beta
          schema: { type: number }
          example: 0.5
        - name: betaLowerThan
          in: query
          description: Max beta
          schema: { type: number }
          example: 1.5
        - name: priceMoreThan
          in: query
          description: Min price
          schema: { type: number }
          example: 10
        - name: priceLowerThan
          in: query
          description: Max price
          schema: { type: number }
          example: 500
        - name: dividendMoreThan
          in: query
          description: Min yearly amount per share, not yield
          schema: { type: number }
          example: 0.5
        - name: dividendLowerThan
          in: query
          description: Max yearly amount per share
          schema: { type: number }
          example: 2
        - name: volumeMoreThan
          in: query
          description: Min shares traded
          schema: { type: number }
          example: 1000
        - name: volumeLowerThan
          in: query
          description: Max shares traded
          schema: { type: number }
          example: 100000000
        - name: avgVolumeMoreThan
          in: query
          description: Min average volume
          schema: { type: number }
          example: 1000
        - name: avgVolumeLowerThan
          in: query
          description: Max average volume
          schema: { type: number }
          example: 100000000
        - $ref: "#/components/parameters/exchange"
        - name: country
          in: query
          description: Home country, two letters
          x-upper-case: true
          schema: { type: string }
          example: US
        - name: isEtf
          in: query
          description: ETFs only, or none
          schema: { type: boolean }
          example: false
        - name: isFund
          in: query
          description: Mutual funds only, or none
          schema: { type: boolean }
          example: false
        - name: isActivelyTrading
          in: query
          description: Still trading
          schema: { type: boolean }
          example: true
        - name: includeAllShareClasses
          in: query
          description: Add preferred shares
          schema: { type: boolean }
          example: false
        - $ref: fmp.yaml#/components/parameters/limit100
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ScreenedStock" } }

  /search-cik:
    get:
      operationId: searchCIK
      tags: [search]
      summary: Find the ticker for an SEC CIK number
      description: The ticker, name and exchange of the listed company with exactly this SEC CIK.
      x-keywords: [CIK to ticker, central index key, SEC identifier, EDGAR number, which company has this CIK, resolve CIK, lookup, filer ID, map CIK, identify]
      x-plan: free
      x-cache: 1d
      x-empty-hint: the whole CIK of a listed company is needed
      x-ignored: [limit]
      parameters:
        - $ref: fmp.yaml#/components/parameters/cik
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CikMatch" } }

  /search-cusip:
    get:
      operationId: searchCUSIP
      tags: [search]
      summary: Find the ticker for a CUSIP
      description: Listings that carry a nine-character CUSIP, one row each; the US one need not be first.
      x-keywords: [CUSIP to ticker, CUSIP lookup, nine-character code, security identifier, which stock is this CUSIP, resolve CUSIP, map CUSIP, identify a security, brokerage statement code, 13F identifier]
      x-plan: starter
      x-cache: 1d
      x-empty-hint: a CUSIP has nine characters, leading zeros included
      x-ignored: [limit]
      parameters:
        - name: cusip
          in: query
          required: true
          description: Nine characters
          x-upper-case: true
          schema: { type: string }
          example: "037833100"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CusipMatch" } }

  /search-exchange-variants:
    get:
      operationId: searchExchangeVariants
      tags: [search]
      summary: Every exchange on which a company is listed
      description: A stock's listings around the world, primary first, each with its ticker, currency and price. Use it to find a foreign or dual listing.
      x-keywords: [cross listing, dual listed, other exchanges, foreign listing, secondary listing, ticker variants, where does it trade, ADR, local shares, Frankfurt ticker, London ticker, same stock abroad, ticker suffix, buy in euros, in another currency, listed elsewhere, trade in the US, depositary receipt, OTC]
      x-plan: starter
      x-cache: 1h
      x-symbol-field: requestedSymbol
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ExchangeListing" } }

  /search-isin:
    get:
      operationId: searchISIN
      tags: [search]
      summary: Find the ticker for an ISIN
      description: Listings that carry a twelve-character ISIN, one row each; the home one need not be first.
      x-keywords: [ISIN to ticker, ISIN lookup, international securities identification number, twelve-character code, security identifier, which stock is this ISIN, resolve ISIN, map ISIN, identify a security, European broker code]
      x-plan: starter
      x-cache: 1d
      x-empty-hint: an ISIN has twelve characters and starts with a country code
      x-ignored: [limit]
      parameters:
        - name: isin
          in: query
          required: true
          description: Twelve characters
          x-upper-case: true
          schema: { type: string }
          example: US0378331005
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IsinMatch" } }

  /search-name:
    get:
      operationId: searchName
      tags: [search]
      summary: Find a ticker from a company or fund name
      description: Tickers whose company or fund name matches the text. Each listing is a row, and the first need not be the main one.
      x-keywords: [ticker lookup, find ticker, what is the ticker, stock symbol for, name to symbol, company name, search by name, is it publicly traded, trades under, stock code, called, on the stock market, can I buy stock in, is it listed, is it public, who makes]
      x-plan: free
      x-cache: 1d
      x-empty-hint: try a shorter part of the name, and give exchange as a short code such as NYSE
      parameters:
        - name: query
          in: query
          required: true
          description: Name or part of one
          schema: { type: string }
          example: Apple
        - name: limit
          in: query
          description: Rows
          schema: { type: integer, minimum: 1, default: 50 }
          example: 50
        - $ref: "#/components/parameters/exchange"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ListingMatch" } }

  /search-symbol:
    get:
      operationId: searchSymbol
      tags: [search]
      summary: Find listings whose ticker starts with some letters
      description: Listings on any exchange whose ticker begins with the text. Use it to complete or verify a ticker.
      x-keywords: [ticker search, partial ticker, starts with, prefix, autocomplete, valid ticker, does this symbol exist, which company is this ticker, symbol lookup, verify symbol]
      x-plan: free
      x-cache: 1d
      x-empty-hint: only the start of a ticker matches; search by name for a company name
      parameters:
        - name: query
          in: query
          required: true
          description: Start of a ticker
          schema: { type: string }
          example: AAPL
        - name: limit
          in: query
          description: Rows
          schema: { type: integer, minimum: 1, default: 50 }
          example: 50
        - $ref: "#/components/parameters/exchange"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ListingMatch" } }

components:
  parameters:
    exchange:
      name: exchange
      in: query
      description: Short code, e.g. NYSE
      x-upper-case: true
      schema: { type: string }
      example: NASDAQ
  schemas:
    ScreenedStock:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        companyName: { type: [string, "null"] }
        marketCap: { type: [number, "null"], x-note: "in each listing's own currency, so filter by exchange before ranking" }
        sector: { type: [string, "null"] }
        industry: { type: [string, "null"] }
        beta: { type: [number, "null"], x-sentinels: [0] }
        price: { type: [number, "null"], x-unit: price }
        lastAnnualDividend: { type: [number, "null"], description: Dividends per share over a year }
        volume: { type: [number, "null"] }
        avgVolume: { type: [number, "null"], x-sporadic: true }
        exchange: { type: [string, "null"], x-note: long name; filter by exchangeShortName }
        exchangeShortName: { type: [string, "null"] }
        country: { type: [string, "null"], x-note: "home country, not place of listing" }
        isEtf: { type: [boolean, "null"] }
        isFund: { type: [boolean, "null"] }
        isActivelyTrading: { type: [boolean, "null"] }
    CikMatch:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        companyName: { type: [string, "null"] }
        cik: { type: [string, "null"] }
        exchangeFullName: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        currency: { type: [string, "null"], x-key: true }
    CusipMatch:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        companyName: { type: [string, "null"] }
        cusip: { type: [string, "null"] }
        marketCap: { type: [number, "null"], x-note: "in each listing's own currency, which is not named" }
    ExchangeListing:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        price: { type: [number, "null"], x-unit: price }
        beta: { type: [number, "null"] }
        volAvg: { type: [number, "null"], x-note: differs from the profile's averageVolume, description: Average volume }
        mktCap: { type: [number, "null"], description: Market cap, x-note: in the row's currency }
        lastDiv: { type: [number, "null"], description: Dividends per share over a year }
        range: { type: [string, "null"], description: "52-week low and high, as text" }
        changes: { type: [number, "null"], description: The day's price change }
        companyName: { type: [string, "null"] }
        currency: { type: [string, "null"], x-key: true }
        cik: { type: [string, "null"], description: Usually only on the primary US listing }
        isin: { type: [string, "null"] }
        cusip: { type: [string, "null"] }
        exchange: { type: [string, "null"], x-note: long name; the code is exchangeShortName }
        exchangeShortName: { type: [string, "null"] }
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
        dcfDiff: { type: [number, "null"], x-note: need not equal price minus dcf }
        dcf: { type: [number, "null"], description: Discounted cash flow value per share }
        image: { type: [string, "null"] }
        ipoDate: { type: [string, "null"], format: date }
        defaultImage: { type: [boolean, "null"] }
        isEtf: { type: [boolean, "null"] }
        isActivelyTrading: { type: [boolean, "null"] }
        isAdr: { type: [boolean, "null"] }
        isFund: { type: [boolean, "null"] }
    IsinMatch:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
        isin: { type: [string, "null"] }
        marketCap: { type: [number, "null"], x-note: "in each listing's own currency, which is not named", x-sentinels: [0] }
    ListingMatch:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
        currency: { type: [string, "null"], x-key: true }
        exchangeFullName: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
