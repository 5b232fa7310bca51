paths:
  /technical-indicators/sma:
    get:
      operationId: getSMA
      tags: [technical-indicators]
      summary: Simple moving average of the closing price
      description: The plain average of the last N closes beside each price bar. For 50-day and 200-day trend lines and their crossovers.
      x-keywords: [SMA, MA, 50 day moving average, 200 day moving average, 200 DMA, golden cross, death cross, trend line, above its average, support, rolling mean, crossover, uptrend, downtrend, average price, moving average cross]
      x-plan: starter
      x-cache: 1m
      x-date-field: date
      x-range: { windowDays: { by: timeframe, days: { 1min: 2, 5min: 10, 15min: 51, 30min: 28, 1hour: 88, 4hour: 178, 1day: 1823 } } }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: "#/components/parameters/periodLength"
        - $ref: "#/components/parameters/timeframe"
        - $ref: fmp.yaml#/components/parameters/fromOneWindowAgo
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SmaBar" } }

  /technical-indicators/ema:
    get:
      operationId: getEMA
      tags: [technical-indicators]
      summary: Exponential moving average of the closing price
      description: An average that weights recent closes most, beside each price bar. Turns sooner than a simple average.
      x-keywords: [EMA, EWMA, exponentially weighted, 9 day, 12 day, 21 day, 26 day, smoothing, crossover, short-term trend, pullback]
      x-plan: starter
      x-cache: 1m
      x-date-field: date
      x-range: { windowDays: { by: timeframe, days: { 1min: 2, 5min: 10, 15min: 51, 30min: 28, 1hour: 88, 4hour: 178, 1day: 1823 } }, warmUp: { periods: 27, length: periodLength, bar: timeframe } }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: "#/components/parameters/periodLength"
        - $ref: "#/components/parameters/timeframe"
        - $ref: fmp.yaml#/components/parameters/fromOneWindowAgo
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EmaBar" } }

  /technical-indicators/wma:
    get:
      operationId: getWMA
      tags: [technical-indicators]
      summary: Linearly weighted moving average of the closing price
      description: An average of the last N closes with weights that fall linearly with age, beside each price bar.
      x-keywords: [WMA, LWMA, linear weights, weighted average price, recent prices count more, front-weighted, smoothing, trend, crossover, technical analysis]
      x-plan: starter
      x-cache: 1m
      x-date-field: date
      x-range: { windowDays: { by: timeframe, days: { 1min: 2, 5min: 10, 15min: 51, 30min: 28, 1hour: 88, 4hour: 178, 1day: 1823 } } }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: "#/components/parameters/periodLength"
        - $ref: "#/components/parameters/timeframe"
        - $ref: fmp.yaml#/components/parameters/fromOneWindowAgo
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/WmaBar" } }

  /technical-indicators/dema:
    get:
      operationId: getDEMA
      tags: [technical-indicators]
      summary: Double exponential moving average, with reduced lag
      description: A trend line built from two exponential averages to cut lag, beside each price bar. For earlier crossover signals.
      x-keywords: [DEMA, double EMA, double smoothed, low lag, less lag, fast moving average, Mulloy, trend, crossover, technical analysis]
      x-plan: starter
      x-cache: 1m
      x-date-field: date
      x-range: { windowDays: { by: timeframe, days: { 1min: 2, 5min: 10, 15min: 51, 30min: 28, 1hour: 88, 4hour: 178, 1day: 1823 } }, warmUp: { periods: 27, length: periodLength, bar: timeframe } }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: "#/components/parameters/periodLength"
        - $ref: "#/components/parameters/timeframe"
        - $ref: fmp.yaml#/components/parameters/fromOneWindowAgo
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/DemaBar" } }

  /technical-indicators/tema:
    get:
      operationId: getTEMA
      tags: [technical-indicators]
      summary: Triple exponential moving average, with minimal lag
      description: A trend line built from three exponential averages, beside each price bar. Follows sharp turns most closely.
      x-keywords: [TEMA, triple EMA, triple smoothed, least lag, responsive, fast moving average, Mulloy, trend, crossover, technical analysis]
      x-plan: starter
      x-cache: 1m
      x-date-field: date
      x-range: { windowDays: { by: timeframe, days: { 1min: 2, 5min: 10, 15min: 51, 30min: 28, 1hour: 88, 4hour: 178, 1day: 1823 } }, warmUp: { periods: 27, length: periodLength, bar: timeframe } }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: "#/components/parameters/periodLength"
        - $ref: "#/components/parameters/timeframe"
        - $ref: fmp.yaml#/components/parameters/fromOneWindowAgo
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TemaBar" } }

  /technical-indicators/rsi:
    get:
      operationId: getRSI
      tags: [technical-indicators]
      summary: "Relative strength index: overbought or oversold"
      description: RSI momentum from 0 to 100 beside each price bar, usually over 14 bars. Above 70 reads as overbought, below 30 as oversold.
      x-keywords: [RSI, overbought, oversold, momentum, oscillator, 14 day, Wilder, divergence, stretched, due for a bounce, overheated, technical analysis, too far too fast, due for a pullback]
      x-plan: starter
      x-cache: 1m
      x-date-field: date
      x-range: { windowDays: { by: timeframe, days: { 1min: 2, 5min: 10, 15min: 51, 30min: 28, 1hour: 88, 4hour: 178, 1day: 1823 } }, warmUp: { periods: 27, length: periodLength, bar: timeframe } }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: "#/components/parameters/periodLength"
        - $ref: "#/components/parameters/timeframe"
        - $ref: fmp.yaml#/components/parameters/fromOneWindowAgo
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/RsiBar" } }

  /technical-indicators/adx:
    get:
      operationId: getADX
      tags: [technical-indicators]
      summary: "Average directional index: how strong a trend is"
      description: ADX trend strength from 0 to 100 beside each price bar, whatever the direction. Above 25 reads as trending.
      x-keywords: [ADX, trend strength, strong trend, weak trend, trending or ranging, sideways, choppy, directional movement, DMI, Wilder, technical analysis]
      x-plan: starter
      x-cache: 1m
      x-date-field: date
      x-range: { windowDays: { by: timeframe, days: { 1min: 2, 5min: 10, 15min: 51, 30min: 28, 1hour: 88, 4hour: 178, 1day: 1823 } }, warmUp: { periods: 27, length: periodLength, bar: timeframe } }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: "#/components/parameters/periodLength"
        - $ref: "#/components/parameters/timeframe"
        - $ref: fmp.yaml#/components/parameters/fromOneWindowAgo
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AdxBar" } }

  /technical-indicators/williams:
    get:
      operationId: getWilliams
      tags: [technical-indicators]
      summary: "Williams %R: the close within its recent range"
      description: Where the close lies in its recent high-low range, from -100 to 0. Above -20 reads as overbought, below -80 as oversold.
      x-keywords: [Williams %R, percent R, percent range, WPR, overbought, oversold, oscillator, momentum, reversal, technical analysis]
      x-plan: starter
      x-cache: 1m
      x-date-field: date
      x-range: { windowDays: { by: timeframe, days: { 1min: 2, 5min: 10, 15min: 51, 30min: 28, 1hour: 88, 4hour: 178, 1day: 1823 } } }
      x-waived:
        units.williams: neither percent nor fraction; the field note gives the scale
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: "#/components/parameters/periodLength"
        - $ref: "#/components/parameters/timeframe"
        - $ref: fmp.yaml#/components/parameters/fromOneWindowAgo
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/WilliamsBar" } }

  /technical-indicators/standarddeviation:
    get:
      operationId: getStandardDeviation
      tags: [technical-indicators]
      summary: Rolling standard deviation of the closing price
      description: How widely the last N closes are spread, in price units, beside each bar. The width behind Bollinger bands.
      x-keywords: [volatility, rolling volatility, stdev, std dev, sigma, dispersion, price swings, how volatile, band width, variability, technical analysis, bounce around, fluctuate, erratic, how risky, realized volatility, historical volatility]
      x-plan: starter
      x-cache: 1m
      x-date-field: date
      x-range: { windowDays: { by: timeframe, days: { 1min: 2, 5min: 10, 15min: 51, 30min: 28, 1hour: 88, 4hour: 178, 1day: 1823 } } }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: "#/components/parameters/periodLength"
        - $ref: "#/components/parameters/timeframe"
        - $ref: fmp.yaml#/components/parameters/fromOneWindowAgo
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/StandardDeviationBar" } }

components:
  parameters:
    periodLength:
      name: periodLength
      in: query
      required: true
      description: Bars to look back
      schema: { type: integer, minimum: 1 }
      example: 14
    timeframe:
      name: timeframe
      in: query
      required: true
      description: Bar size
      schema: { type: string, enum: [1min, 5min, 15min, 30min, 1hour, 4hour, 1day] }
      example: 1day
  schemas:
    IndicatorBar:
      type: object
      required: [date]
      properties:
        date: { type: string, x-time-zone: exchange, description: "Start of the bar, in New York time for US listings; daily bars carry a dummy 00:00:00" }
        open: { type: [number, "null"], x-unit: price }
        high: { type: [number, "null"], x-unit: price }
        low: { type: [number, "null"], x-unit: price }
        close: { type: [number, "null"], x-unit: price }
        volume: { type: [number, "null"] }
    SmaBar:
      allOf:
        - $ref: "#/components/schemas/IndicatorBar"
        - type: object
          properties:
            sma: { type: [number, "null"], description: Simple moving average, x-unit: price }
    EmaBar:
      allOf:
        - $ref: "#/components/schemas/IndicatorBar"
        - type: object
          properties:
            ema: { type: [number, "null"], description: Exponential moving average, x-unit: price }
    WmaBar:
      allOf:
        - $ref: "#/components/schemas/IndicatorBar"
        - type: object
          properties:
            wma: { type: [number, "null"], description: Weighted moving average, x-unit: price }
    DemaBar:
      allOf:
        - $ref: "#/components/schemas/IndicatorBar"
        - type: object
          properties:
            dema: { type: [number, "null"], description: Double exponential moving average, x-unit: price }
    TemaBar:
      allOf:
        - $ref: "#/components/schemas/IndicatorBar"
        - type: object
          properties:
            tema: { type: [number, "null"], description: Triple exponential moving average, x-unit: price }
    RsiBar:
      allOf:
        - $ref: "#/components/schemas/IndicatorBar"
        - type: object
          properties:
            rsi: { type: [number, "null"], description: "Relative strength index, 0 to 100" }
    AdxBar:
      allOf:
        - $ref: "#/components/schemas/IndicatorBar"
        - type: object
          properties:
            adx: { type: [number, "null"], description: "Average directional index, 0 to 100" }
    WilliamsBar:
      allOf:
        - $ref: "#/components/schemas/IndicatorBar"
        - type: object
          properties:
            williams: { type: [number, "null"], description: Williams %R, x-note: from -100 (period low) to 0 (period high) }
    StandardDeviationBar:
      allOf:
        - $ref: "#/components/schemas/IndicatorBar"
        - type: object
          properties:
            standardDeviation: { type: [number, "null"], description: Standard deviation of the closes, x-note: "in price units, not of returns" }
