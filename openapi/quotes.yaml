paths:
  /quote:
    get:
      operationId: getQuote
      tags: [quotes]
      summary: Current price, day range, 52-week range and market cap
      description: Latest price, change, volume, day and 52-week ranges, market cap and 50/200-day averages of a stock, ETF, index, commodity, coin or currency pair.
      x-keywords: [stock price, share price, trading at, right now, today, current price, live, real time, how much is, worth, 52 week high, 52 week low, up or down, ticker, previous close, last price]
      x-plan: free
      x-cache: 15s
      x-aliases:
        - name: getCommodityQuote
          module: commodity
          summary: Current futures price of gold, oil or another commodity
          description: Latest price, change and day and 52-week ranges of a commodity future, such as GCUSD (gold) or CLUSD (WTI crude).
          keywords: [gold price, silver, crude oil, WTI, Brent, natural gas, copper, wheat, corn, coffee, barrel, ounce, spot, right now, today]
          example: { symbol: GCUSD }
        - name: getCryptocurrencyQuote
          module: crypto
          summary: Current price and market cap of a cryptocurrency
          description: Latest price, change, volume, ranges and market cap of a coin, given as a pair such as BTCUSD.
          keywords: [bitcoin price, ethereum, BTC, ETH, solana, dogecoin, XRP, coin, token, trading at, right now, today]
          example: { symbol: BTCUSD }
        - name: getForexQuote
          module: forex
          summary: Current exchange rate of a currency pair
          description: Latest exchange rate with change and day and 52-week ranges. EURUSD is dollars per euro.
          keywords: [FX rate, convert currency, conversion, euro, dollar, yen, pound, sterling, franc, peso, rupee, yuan, right now, today]
          example: { symbol: EURUSD }
        - name: getIndexQuote
          module: indexes
          summary: Current level of a stock market index
          description: Latest level, change and day and 52-week ranges of an index such as ^GSPC (S&P 500), ^IXIC or ^VIX.
          keywords: [S&P 500 level, Dow, Nasdaq Composite, VIX, fear gauge, Russell 2000, FTSE, DAX, Nikkei, how is the market doing, points, right now, today]
          example: { symbol: ^GSPC }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Quote" } }

  /quote-short:
    get:
      operationId: getQuoteShort
      tags: [quotes]
      summary: Just the latest price, change and volume
      description: "Only the latest price, absolute change and volume: the smallest answer to what something trades at."
      x-keywords: [quick price check, just the price, brief quote, minimal, last price, simple, lightweight, price only, snapshot, ticker tape]
      x-plan: free
      x-cache: 15s
      x-aliases:
        - name: getCommodityShortQuote
          module: commodity
          summary: Just the price, change and volume of a commodity
          description: Only the latest price, absolute change and volume of a commodity future such as GCUSD (gold).
          keywords: [quick price check, brief, gold, oil, silver, futures]
          example: { symbol: GCUSD }
        - name: getCryptocurrencyShortQuote
          module: crypto
          summary: Just the price, change and volume of a coin
          description: Only the latest price, absolute change and volume of a crypto pair such as BTCUSD.
          keywords: [quick price check, brief, bitcoin, ethereum, token]
          example: { symbol: BTCUSD }
        - name: getForexShortQuote
          module: forex
          summary: Just the rate and change of a currency pair
          description: Only the latest rate, absolute change and volume of a currency pair such as EURUSD.
          keywords: [quick rate check, brief, FX, euro, yen]
          example: { symbol: EURUSD }
        - name: getIndexShortQuote
          module: indexes
          summary: Just the level and change of an index
          description: Only the latest level, change in points and volume of an index such as ^GSPC.
          keywords: [quick level check, brief, S&P 500, Dow, Nasdaq]
          example: { symbol: ^GSPC }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ShortQuote" } }

  /batch-quote:
    get:
      operationId: getBatchQuotes
      tags: [quotes]
      summary: Full quotes for a list of tickers in one request
      description: Latest price, change, ranges and market cap for a whole watchlist or portfolio, at the cost of one request.
      x-keywords: [watchlist, portfolio prices, several stocks, multiple tickers, many symbols, at once, side by side, compare prices, basket, my holdings, current prices, my stocks, these tickers]
      x-plan: premium
      x-cache: 15s
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbols
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Quote" } }

  /batch-quote-short:
    get:
      operationId: getBatchQuotesShort
      tags: [quotes]
      summary: Just price, change and volume for a list of tickers
      description: Only the latest price, absolute change and volume for many tickers, at the cost of one request.
      x-keywords: [watchlist, quick prices, several stocks, multiple tickers, many symbols, at once, brief, prices only, mark to market, portfolio value]
      x-plan: premium
      x-cache: 15s
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbols
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ShortQuote" } }

  /stock-price-change:
    get:
      operationId: getStockPriceChange
      tags: [quotes]
      summary: Percent price change from one day to ten years
      description: How far a price has moved, in percent, over 1 and 5 days, 1 to 6 months, year to date, 1 to 10 years and all time.
      x-keywords: [performance, return, YTD, year to date, gained, lost, up this year, down this month, past week, one year return, five year return, since IPO, how has it done, trailing returns, rallied, dropped, momentum]
      x-plan: free
      x-cache: 1m
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/PriceChange" } }

  /aftermarket-quote:
    get:
      operationId: getAftermarketQuote
      tags: [quotes]
      summary: Bid and ask before the open or after the close
      description: Latest bid and ask with their sizes in pre-market or after-hours trading. Shows the spread outside the regular session.
      x-keywords: [after hours, premarket, pre-market, extended hours, post-market, bid ask spread, offer, overnight, after the bell, before the open]
      x-plan: free
      x-cache: 15s
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AftermarketQuote" } }

  /aftermarket-trade:
    get:
      operationId: getAftermarketTrade
      tags: [quotes]
      summary: Last trade before the open or after the close
      description: Price, size and time of the latest pre-market or after-hours trade. Shows how a stock is reacting to news outside the session.
      x-keywords: [after hours price, premarket price, pre-market, extended hours, post-market, last trade, print, overnight move, after the bell, before the open, earnings reaction]
      x-plan: free
      x-cache: 15s
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AftermarketTrade" } }

  /batch-aftermarket-quote:
    get:
      operationId: getBatchAftermarketQuote
      tags: [quotes]
      summary: Extended-hours bid and ask for a list of tickers
      description: Pre-market or after-hours bid and ask for a whole watchlist, at the cost of one request.
      x-keywords: [after hours, premarket, extended hours, post-market, bid ask spreads, watchlist, several stocks, multiple tickers, portfolio, at once]
      x-plan: premium
      x-cache: 15s
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbols
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AftermarketQuote" } }

  /batch-aftermarket-trade:
    get:
      operationId: getBatchAftermarketTrade
      tags: [quotes]
      summary: Last extended-hours trade for a list of tickers
      description: Latest pre-market or after-hours trade price and size for a whole watchlist, at the cost of one request.
      x-keywords: [after hours prices, premarket, extended hours, post-market, last trades, watchlist, several stocks, multiple tickers, portfolio, at once]
      x-plan: premium
      x-cache: 15s
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbols
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AftermarketTrade" } }

  /batch-exchange-quote:
    get:
      operationId: getExchangeQuotes
      tags: [quotes]
      summary: Quotes for every security listed on one exchange
      description: Latest price, change and volume of everything listed on an exchange. Thousands of rows, for market-wide scans.
      x-keywords: [whole exchange, all stocks on, every listing, NYSE, NASDAQ, AMEX, LSE, TSX, market-wide prices, breadth, advancers and decliners]
      x-plan: ultimate
      x-cache: 15s
      x-empty-hint: use an exchange code, such as NASDAQ, NYSE or LSE
      parameters:
        - name: exchange
          in: query
          required: true
          description: Code, such as NYSE
          x-upper-case: true
          schema: { type: string }
          example: NASDAQ
        - $ref: "#/components/parameters/short"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/QuoteOrShortQuote" } }

  /batch-etf-quotes:
    get:
      operationId: getETFQuotes
      tags: [quotes]
      summary: Quotes for every exchange-traded fund
      description: Latest price, change and volume of all ETFs, about 14,500 rows. For scanning the ETF market, not for one fund.
      x-keywords: [all ETFs, every ETF, ETF prices, ETF universe, exchange traded funds, scan, most traded ETFs, ETF movers, whole market, snapshot]
      x-plan: ultimate
      x-cache: 15s
      parameters:
        - $ref: "#/components/parameters/short"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/QuoteOrShortQuote" } }

  /batch-mutualfund-quotes:
    get:
      operationId: getMutualFundQuotes
      tags: [quotes]
      summary: Latest prices of every mutual fund
      description: Latest price and change of all mutual funds, thousands of rows. For scanning funds, not for one fund.
      x-keywords: [all mutual funds, every fund, NAV, net asset values, fund prices, fund universe, open-end funds, scan, whole market, snapshot]
      x-plan: ultimate
      x-cache: 15s
      parameters:
        - $ref: "#/components/parameters/short"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/QuoteOrShortQuote" } }

  /batch-commodity-quotes:
    get:
      operationId: getCommodityQuotes
      tags: [quotes]
      summary: Quotes for all commodity futures at once
      description: "Latest price and change of about 40 futures across energy, metals, grains and livestock: the commodity market at a glance."
      x-keywords: [all commodities, commodity prices today, futures board, overview, energy, precious metals, agriculture, grains, softs, raw materials]
      x-plan: ultimate
      x-cache: 15s
      x-aliases:
        - name: getCommodityBatchQuotes
          module: commodity
          summary: Price board of every commodity contract
          description: Current prices of all energy, metal and farm futures in one table, to see which are moving.
          keywords: [all commodities, every contract, movers, overview]
      parameters:
        - $ref: "#/components/parameters/short"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/QuoteOrShortQuote" } }

  /batch-crypto-quotes:
    get:
      operationId: getCryptoQuotes
      tags: [quotes]
      summary: Quotes for all cryptocurrencies at once
      description: Latest price, change and volume of about 4,800 coins. Full rows add market cap, for ranking the crypto market.
      x-keywords: [all coins, every cryptocurrency, crypto market overview, top coins, largest by market cap, altcoins, tokens, crypto movers, crypto prices, ranking]
      x-plan: ultimate
      x-cache: 15s
      x-aliases:
        - name: getCryptocurrencyBatchQuotes
          module: crypto
          summary: Price board of every crypto pair
          description: Current prices of thousands of coins in one table, to find the biggest or the fastest moving.
          keywords: [all coins, altcoins, movers, overview]
      parameters:
        - $ref: "#/components/parameters/short"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/QuoteOrShortQuote" } }

  /batch-forex-quotes:
    get:
      operationId: getForexQuotes
      tags: [quotes]
      summary: Exchange rates for all currency pairs at once
      description: "Latest rate and change of about 1,550 currency pairs: the foreign exchange market at a glance."
      x-keywords: [all exchange rates, every currency pair, FX board, majors, crosses, currency market overview, strongest currency, weakest currency, rate table, FX movers]
      x-plan: ultimate
      x-cache: 15s
      x-aliases:
        - name: getForexBatchQuotes
          module: forex
          summary: Rate board of every currency pair
          description: Current rates of all major, cross and exotic pairs in one table, to compare currencies.
          keywords: [all exchange rates, FX, movers, overview]
      parameters:
        - $ref: "#/components/parameters/short"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/QuoteOrShortQuote" } }

  /batch-index-quotes:
    get:
      operationId: getIndexQuotes
      tags: [quotes]
      summary: Levels of all stock market indexes at once
      description: "Latest level and change of about 400 indexes: world stock markets at a glance."
      x-keywords: [all indices, world markets, global markets today, major indexes, benchmarks, market overview, Asia, Europe, international, index board]
      x-plan: ultimate
      x-cache: 15s
      x-aliases:
        - name: getAllIndexQuotes
          module: indexes
          summary: Level board of every market index
          description: Current levels of US and international indexes in one table, to see which markets are up or down.
          keywords: [all indices, world markets, global, overview]
      parameters:
        - $ref: "#/components/parameters/short"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/QuoteOrShortQuote" } }

components:
  parameters:
    short:
      name: short
      in: query
      description: false for all quote fields
      schema: { type: boolean, default: true }
      example: true
  schemas:
    Quote:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
        price: { type: [number, "null"], x-unit: price }
        changePercentage: { type: [number, "null"], x-unit: percent }
        change: { type: [number, "null"], description: Price minus the previous close }
        volume: { type: [number, "null"] }
        dayLow: { type: [number, "null"], x-unit: price }
        dayHigh: { type: [number, "null"], x-unit: price }
        yearHigh: { type: [number, "null"], x-unit: price, description: 52-week high }
        yearLow: { type: [number, "null"], x-unit: price, description: 52-week low }
        marketCap: { type: [number, "null"], description: Null for currencies and commodities }
        priceAvg50: { type: [number, "null"], x-unit: price, description: 50-day moving average }
        priceAvg200: { type: [number, "null"], x-unit: price, description: 200-day moving average }
        exchange: { type: [string, "null"] }
        open: { type: [number, "null"], x-unit: price }
        previousClose: { type: [number, "null"], x-unit: price }
        timestamp: { type: [number, "null"], x-unit: epoch-s }
    ShortQuote:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        price: { type: [number, "null"], x-unit: price }
        change: { type: [number, "null"], description: "An amount, not a percentage" }
        volume: { type: [number, "null"] }
    QuoteOrShortQuote:
      description: Holds only the symbol, price, change and volume unless `short` is false.
      allOf:
        - $ref: "#/components/schemas/Quote"
        - properties:
            name: { x-sporadic: true }
            changePercentage: { x-sporadic: true }
            dayLow: { x-sporadic: true }
            dayHigh: { x-sporadic: true }
            yearHigh: { x-sporadic: true }
            yearLow: { x-sporadic: true }
            marketCap: { x-sporadic: true }
            priceAvg50: { x-sporadic: true }
            priceAvg200: { x-sporadic: true }
            exchange: { x-sporadic: true }
            open: { x-sporadic: true }
            previousClose: { x-sporadic: true }
            timestamp: { x-sporadic: true }
    PriceChange:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        1D: { type: [number, "null"], x-unit: percent }
        5D: { type: [number, "null"], x-unit: percent }
        1M: { type: [number, "null"], x-unit: percent }
        3M: { type: [number, "null"], x-unit: percent }
        6M: { type: [number, "null"], x-unit: percent }
        ytd: { type: [number, "null"], x-unit: percent, description: Year to date }
        1Y: { type: [number, "null"], x-unit: percent }
        3Y: { type: [number, "null"], x-unit: percent }
        5Y: { type: [number, "null"], x-unit: percent }
        10Y: { type: [number, "null"], x-unit: percent }
        max: { type: [number, "null"], x-unit: percent, description: Over the whole price history }
    AftermarketQuote:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        bidSize: { type: [number, "null"] }
        bidPrice: { type: [number, "null"], x-unit: price }
        askSize: { type: [number, "null"] }
        askPrice: { type: [number, "null"], x-unit: price }
        volume: { type: [number, "null"] }
        timestamp: { type: [number, "null"], x-unit: epoch-ms }
    AftermarketTrade:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        price: { type: [number, "null"], x-unit: price }
        tradeSize: { type: [number, "null"], description: Shares traded }
        timestamp: { type: [number, "null"], x-unit: epoch-ms }
