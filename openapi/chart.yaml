paths:
  /historical-price-eod/full:
    get:
      operationId: getFullChart
      tags: [chart]
      summary: Daily open, high, low, close and volume history
      description: Daily OHLC and volume, adjusted for splits but not dividends. For price history, candlesticks or the close on a given day; getDividendAdjustedChart gives total return.
      x-keywords: [historical prices, price history, stock chart, OHLC, OHLCV, candlestick, daily candles, end of day, EOD, closing price on, past prices, all-time high, trading volume history, backtest, last year, over time, price on a date, weekly, monthly, date range, VWAP, drawdown, peak to trough]
      x-plan: free
      x-cache: 15m
      x-date-field: date
      x-row-cap: 5000
      x-notes: ["prices adjusted for splits, not dividends"]
      x-aliases:
        - name: getCommodityHistoricalFullChart
          module: commodity
          summary: Daily OHLC history of a commodity future
          description: Daily open, high, low, close and volume of a commodity future such as GCUSD (gold) or CLUSD (crude oil).
          keywords: [gold price history, oil, silver, natural gas, copper, wheat, candles, OHLCV, over time]
          example: { symbol: GCUSD }
        - name: getCryptocurrencyHistoricalFullChart
          module: crypto
          summary: Daily OHLC history of a cryptocurrency
          description: Daily open, high, low, close and volume of a crypto pair such as BTCUSD, for candlesticks and drawdowns.
          keywords: [bitcoin price history, ethereum, coin, candles, OHLCV, all-time high, over time]
          example: { symbol: BTCUSD }
        - name: getForexHistoricalFullChart
          module: forex
          summary: Daily OHLC history of an exchange rate
          description: Daily open, high, low and close of a currency pair such as EURUSD, for candlesticks and trading ranges.
          keywords: [exchange rate history, FX, euro, dollar, yen, pound, candles, over time]
          example: { symbol: EURUSD }
        - name: getHistoricalIndexFullChart
          module: indexes
          summary: Daily OHLC history of a market index
          description: Daily open, high, low, close and volume of an index such as ^GSPC. Price levels, without dividends.
          keywords: [S&P 500 history, Dow, Nasdaq, VIX, benchmark, candles, crash, over time]
          example: { symbol: ^GSPC }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/fromFiveYearsAgo
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/DailyBar" } }

  /historical-price-eod/light:
    get:
      operationId: getLightChart
      tags: [chart]
      summary: Daily closing price and volume history
      description: Only the daily close and volume, adjusted for splits but not dividends. The compact choice for trends and line charts; getDividendAdjustedChart gives total return.
      x-keywords: [closing prices, closes, line chart, plot, graph, price trend, price history, time series, end of day, EOD, simple, over time, past months]
      x-plan: free
      x-cache: 15m
      x-date-field: date
      x-row-cap: 5000
      x-notes: ["prices adjusted for splits, not dividends"]
      x-aliases:
        - name: getCommodityHistoricalLightChart
          module: commodity
          summary: Daily closing prices of a commodity future
          description: Only the daily close and volume of a commodity future such as GCUSD (gold), for long-run trends.
          keywords: [gold trend, oil, silver, natural gas, closes, line chart, price history]
          example: { symbol: GCUSD }
        - name: getCryptocurrencyHistoricalLightChart
          module: crypto
          summary: Daily closing prices of a cryptocurrency
          description: Only the daily close and volume of a crypto pair such as BTCUSD, for trends or its price on a past date.
          keywords: [bitcoin trend, ethereum, coin, closes, line chart, price history]
          example: { symbol: BTCUSD }
        - name: getForexHistoricalLightChart
          module: forex
          summary: Daily closing rates of a currency pair
          description: Only the daily closing rate and volume of a pair such as EURUSD, for trends or converting at a past date.
          keywords: [exchange rate on a date, FX trend, euro, dollar, yen, pound, depreciation, line chart]
          example: { symbol: EURUSD }
        - name: getHistoricalIndexLightChart
          module: indexes
          summary: Daily closing levels of a market index
          description: Only the daily close and volume of an index such as ^GSPC, as a benchmark series. Dividends are not included.
          keywords: [S&P 500 trend, Dow, Nasdaq, VIX, benchmark, closes, line chart]
          example: { symbol: ^GSPC }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/fromFiveYearsAgo
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/DailyClose" } }

  /historical-price-eod/dividend-adjusted:
    get:
      operationId: getDividendAdjustedChart
      tags: [chart]
      summary: Daily prices adjusted for splits and dividends
      description: Daily OHLC and volume, adjusted for both splits and dividends. The series for total return and backtests.
      x-keywords: [total return, adjusted close, dividends reinvested, including dividends, reinvestment, DRIP, if I had invested, growth of 10000, backtest, long-term return, CAGR, historical prices]
      x-plan: free
      x-cache: 15m
      x-date-field: date
      x-row-cap: 5000
      x-notes: [prices adjusted for splits and dividends (total return)]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/fromFiveYearsAgo
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AdjustedBar" } }

  /historical-price-eod/non-split-adjusted:
    get:
      operationId: getUnadjustedChart
      tags: [chart]
      summary: Daily prices as traded, with no split adjustment
      description: Daily OHLC and volume as traded, adjusted for neither splits nor dividends. For matching old trades or pre-split prices.
      x-keywords: [raw prices, as traded, actual price, original price, before the split, pre-split, nominal price, not adjusted, cost basis, trade confirmation, historical prices]
      x-plan: free
      x-cache: 15m
      x-date-field: date
      x-row-cap: 5000
      x-notes: ["prices as traded, not adjusted for splits or dividends"]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/fromFiveYearsAgo
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/UnadjustedBar" } }

  /historical-chart/{interval}:
    get:
      operationId: getIntradayChart
      tags: [chart]
      summary: Intraday price bars from one minute to four hours
      description: Open, high, low, close and volume per 1-minute to 4-hour bar, split-adjusted by default. For moves within a day.
      x-keywords: [minute bars, 1 minute, 5 minute, 15 minute, 30 minute, hourly, 4 hour, candles, OHLCV, day trading, during the session, this morning, minute by minute, opening range, time of day, tick]
      x-plan: starter
      x-cache: 1m
      x-date-field: date
      x-range: { windowDays: { by: interval, days: { 1min: 3, 5min: 10, 15min: 45, 30min: 30, 1hour: 90, 4hour: 180 } } }
      x-notes: ["prices adjusted for splits (unless nonadjusted), not dividends"]
      x-waived:
        hiddenDefaults.extended: the regular session is what callers mean
        hiddenDefaults.nonadjusted: split-adjusted like the daily prices, and the notes say so
        timeZone.date: measured on US stocks only; a recording from Hong Kong is in local time
      x-aliases:
        - name: getCommodity1MinuteData
          module: commodity
          summary: One-minute price bars of a commodity future
          description: One-minute OHLC bars of a future such as CLUSD (crude oil), to see its reaction to a report or headline.
          keywords: [intraday, 1 minute, minute by minute, gold, oil, natural gas, candles]
          fixed: { interval: 1min, nonadjusted: false, extended: false }
          example: { symbol: GCUSD }
        - name: getCommodity5MinuteData
          module: commodity
          summary: Five-minute price bars of a commodity future
          description: Five-minute OHLC bars of a future such as GCUSD (gold), to follow one or a few sessions.
          keywords: [intraday, 5 minute, gold, oil, silver, candles]
          fixed: { interval: 5min, nonadjusted: false, extended: false }
          example: { symbol: GCUSD }
        - name: getCommodity1HourData
          module: commodity
          summary: Hourly price bars of a commodity future
          description: Hourly OHLC bars of a future such as GCUSD (gold), for swings over days or weeks.
          keywords: [intraday, 1 hour, 60 minute, gold, oil, copper, candles]
          fixed: { interval: 1hour, nonadjusted: false, extended: false }
          example: { symbol: GCUSD }
        - name: getCryptocurrency1MinuteData
          module: crypto
          summary: One-minute price bars of a cryptocurrency
          description: One-minute OHLC bars of a crypto pair such as BTCUSD, to examine a spike or flash crash.
          keywords: [intraday, 1 minute, minute by minute, bitcoin, ethereum, candles]
          fixed: { interval: 1min, nonadjusted: false, extended: false }
          example: { symbol: BTCUSD }
        - name: getCryptocurrency5MinuteData
          module: crypto
          summary: Five-minute price bars of a cryptocurrency
          description: Five-minute OHLC bars of a crypto pair such as BTCUSD, to follow the last hours or days.
          keywords: [intraday, 5 minute, bitcoin, ethereum, solana, candles]
          fixed: { interval: 5min, nonadjusted: false, extended: false }
          example: { symbol: BTCUSD }
        - name: getCryptocurrency1HourData
          module: crypto
          summary: Hourly price bars of a cryptocurrency
          description: Round-the-clock hourly OHLC bars of a crypto pair such as BTCUSD, for overnight and weekend moves.
          keywords: [intraday, 1 hour, 60 minute, last 24 hours, bitcoin, ethereum, candles]
          fixed: { interval: 1hour, nonadjusted: false, extended: false }
          example: { symbol: BTCUSD }
        - name: getForex1MinuteData
          module: forex
          summary: One-minute bars of an exchange rate
          description: One-minute OHLC bars of a currency pair such as EURUSD, to see its reaction to a rate decision or release.
          keywords: [intraday, 1 minute, minute by minute, FX, scalping, euro, yen, candles]
          fixed: { interval: 1min, nonadjusted: false, extended: false }
          example: { symbol: EURUSD }
        - name: getForex5MinuteData
          module: forex
          summary: Five-minute bars of an exchange rate
          description: Five-minute OHLC bars of a currency pair such as EURUSD, to follow a trading session.
          keywords: [intraday, 5 minute, FX, euro, pound, yen, candles]
          fixed: { interval: 5min, nonadjusted: false, extended: false }
          example: { symbol: EURUSD }
        - name: getForex1HourData
          module: forex
          summary: Hourly bars of an exchange rate
          description: Hourly OHLC bars of a currency pair such as EURUSD, for moves across the Asian, London and New York sessions.
          keywords: [intraday, 1 hour, 60 minute, FX, euro, pound, yen, candles]
          fixed: { interval: 1hour, nonadjusted: false, extended: false }
          example: { symbol: EURUSD }
        - name: getIndex1MinuteData
          module: indexes
          summary: One-minute bars of a market index
          description: One-minute OHLC bars of an index such as ^GSPC, to see how the market took a piece of news.
          keywords: [intraday, 1 minute, minute by minute, S&P 500, Nasdaq, Dow, candles]
          fixed: { interval: 1min, nonadjusted: false, extended: false }
          example: { symbol: ^GSPC }
        - name: getIndex5MinuteData
          module: indexes
          summary: Five-minute bars of a market index
          description: Five-minute OHLC bars of an index such as ^GSPC, to trace the market from open to close.
          keywords: [intraday, 5 minute, S&P 500, Nasdaq, VIX, candles]
          fixed: { interval: 5min, nonadjusted: false, extended: false }
          example: { symbol: ^GSPC }
        - name: getIndex1HourData
          module: indexes
          summary: Hourly bars of a market index
          description: Hourly OHLC bars of an index such as ^GSPC, for the course of the market over days or weeks.
          keywords: [intraday, 1 hour, 60 minute, S&P 500, Nasdaq, Dow, candles]
          fixed: { interval: 1hour, nonadjusted: false, extended: false }
          example: { symbol: ^GSPC }
      parameters:
        - name: interval
          in: path
          required: true
          description: Bar size
          schema: { type: string, enum: [1min, 5min, 15min, 30min, 1hour, 4hour] }
          example: 5min
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/fromOneWindowAgo
        - $ref: fmp.yaml#/components/parameters/to
        - name: nonadjusted
          in: query
          description: Undo split adjustment
          schema: { type: boolean }
          example: false
        - name: extended
          in: query
          description: Add pre-market and after-hours
          schema: { type: boolean }
          example: false
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IntradayBar" } }

components:
  schemas:
    DailyBar:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        open: { type: [number, "null"], x-unit: price }
        high: { type: [number, "null"], x-unit: price }
        low: { type: [number, "null"], x-unit: price }
        close: { type: [number, "null"], x-unit: price }
        volume: { type: [number, "null"] }
        change: { type: [number, "null"], x-note: "from the same day's open, not the previous close" }
        changePercent: { type: [number, "null"], x-unit: percent, x-note: "from the same day's open, not the previous close" }
        vwap: { type: [number, "null"], x-note: "mean of OHLC, not volume-weighted", x-unit: price }
    DailyClose:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        price: { type: [number, "null"], x-note: the close, x-unit: price }
        volume: { type: [number, "null"] }
    AdjustedBar:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        adjOpen: { type: [number, "null"], x-unit: price }
        adjHigh: { type: [number, "null"], x-unit: price }
        adjLow: { type: [number, "null"], x-unit: price }
        adjClose: { type: [number, "null"], x-unit: price }
        volume: { type: [number, "null"] }
    UnadjustedBar:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        adjOpen: { type: [number, "null"], x-note: "raw, unadjusted despite the name", x-unit: price }
        adjHigh: { type: [number, "null"], x-note: "raw, unadjusted despite the name", x-unit: price }
        adjLow: { type: [number, "null"], x-note: "raw, unadjusted despite the name", x-unit: price }
        adjClose: { type: [number, "null"], x-note: "raw, unadjusted despite the name", x-unit: price }
        volume: { type: [number, "null"] }
    IntradayBar:
      type: object
      required: [date]
      properties:
        date: { type: string, x-time-zone: exchange, x-note: bar start; America/New_York for US listings }
        open: { type: [number, "null"], x-unit: price }
        low: { type: [number, "null"], x-unit: price }
        high: { type: [number, "null"], x-unit: price }
        close: { type: [number, "null"], x-unit: price }
        volume: { type: [number, "null"] }
