paths:
  /historical-chart/{interval}:
    get:
      operationId: getIntradayChart
      tags: [chart]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      x-range: { windowDays: { by: interval, days: { 1min: 3, 5min: 10, 15min: 45, 30min: 30, 1hour: 90, 4hour: 180 } } }
      x-aliases:
        - name: getCommodity1MinuteData
          module: commodity
          summary: TODO
          description: TODO
          keywords: []
          fixed: { interval: 1min }
        - name: getCommodity5MinuteData
          module: commodity
          summary: TODO
          description: TODO
          keywords: []
          fixed: { interval: 5min }
        - name: getCommodity1HourData
          module: commodity
          summary: TODO
          description: TODO
          keywords: []
          fixed: { interval: 1hour }
        - name: getCryptocurrency1MinuteData
          module: crypto
          summary: TODO
          description: TODO
          keywords: []
          fixed: { interval: 1min }
        - name: getCryptocurrency5MinuteData
          module: crypto
          summary: TODO
          description: TODO
          keywords: []
          fixed: { interval: 5min }
        - name: getCryptocurrency1HourData
          module: crypto
          summary: TODO
          description: TODO
          keywords: []
          fixed: { interval: 1hour }
        - name: getForex1MinuteData
          module: forex
          summary: TODO
          description: TODO
          keywords: []
          fixed: { interval: 1min }
        - name: getForex5MinuteData
          module: forex
          summary: TODO
          description: TODO
          keywords: []
          fixed: { interval: 5min }
        - name: getForex1HourData
          module: forex
          summary: TODO
          description: TODO
          keywords: []
          fixed: { interval: 1hour }
        - name: getIndex1MinuteData
          module: indexes
          summary: TODO
          description: TODO
          keywords: []
          fixed: { interval: 1min }
        - name: getIndex5MinuteData
          module: indexes
          summary: TODO
          description: TODO
          keywords: []
          fixed: { interval: 5min }
        - name: getIndex1HourData
          module: indexes
          summary: TODO
          description: TODO
          keywords: []
          fixed: { interval: 1hour }
      parameters:
        - name: interval
          in: path
          required: true
          description: Bar size
          schema: { type: string, enum: [1min, 5min, 15min, 30min, 1hour, 4hour] }
          example: 5min
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
        - name: nonadjusted
          in: query
          description: TODO
          schema: { type: boolean, default: false }
          example: false
        - name: extended
          in: query
          description: TODO
          schema: { type: boolean, default: false }
          example: false
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IntradayChart" } }

  /historical-price-eod/dividend-adjusted:
    get:
      operationId: getDividendAdjustedChart
      tags: [chart]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-row-cap: 5000
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/DividendAdjustedChart" } }

  /historical-price-eod/full:
    get:
      operationId: getFullChart
      tags: [chart]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-row-cap: 5000
      x-aliases:
        - name: getCommodityHistoricalFullChart
          module: commodity
          summary: TODO
          description: TODO
          keywords: []
        - name: getCryptocurrencyHistoricalFullChart
          module: crypto
          summary: TODO
          description: TODO
          keywords: []
        - name: getForexHistoricalFullChart
          module: forex
          summary: TODO
          description: TODO
          keywords: []
        - name: getHistoricalIndexFullChart
          module: indexes
          summary: TODO
          description: TODO
          keywords: []
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FullChart" } }

  /historical-price-eod/light:
    get:
      operationId: getLightChart
      tags: [chart]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-row-cap: 5000
      x-aliases:
        - name: getCommodityHistoricalLightChart
          module: commodity
          summary: TODO
          description: TODO
          keywords: []
        - name: getCryptocurrencyHistoricalLightChart
          module: crypto
          summary: TODO
          description: TODO
          keywords: []
        - name: getForexHistoricalLightChart
          module: forex
          summary: TODO
          description: TODO
          keywords: []
        - name: getHistoricalIndexLightChart
          module: indexes
          summary: TODO
          description: TODO
          keywords: []
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/LightChart" } }

  /historical-price-eod/non-split-adjusted:
    get:
      operationId: getUnadjustedChart
      tags: [chart]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-row-cap: 5000
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/UnadjustedChart" } }

components:
  schemas:
    IntradayChart:
      type: object
      required: [date]
      properties:
        date: { type: string, x-time-zone: America/New_York }
        open: { type: [number, "null"] }
        low: { type: [number, "null"] }
        high: { type: [number, "null"] }
        close: { type: [number, "null"] }
        volume: { type: [number, "null"] }
    DividendAdjustedChart:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        adjOpen: { type: [number, "null"] }
        adjHigh: { type: [number, "null"] }
        adjLow: { type: [number, "null"] }
        adjClose: { type: [number, "null"] }
        volume: { type: [number, "null"] }
    FullChart:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        open: { type: [number, "null"] }
        high: { type: [number, "null"] }
        low: { type: [number, "null"] }
        close: { type: [number, "null"] }
        volume: { type: [number, "null"] }
        change: { type: [number, "null"], x-note: "TODO close minus the same day's open, not the move from the prior close" }
        changePercent: { type: [number, "null"], x-unit: percent, x-note: TODO also measured from the open }
        vwap: { type: [number, "null"], x-note: "TODO the plain mean of open, high, low and close; no volume weighting (one bar checked)" }
    LightChart:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        price: { type: [number, "null"], x-note: TODO the close }
        volume: { type: [number, "null"] }
    UnadjustedChart:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date }
        adjOpen: { type: [number, "null"], x-note: "TODO the raw traded price, with no adjustment of any kind" }
        adjHigh: { type: [number, "null"], x-note: "TODO the raw traded price, with no adjustment of any kind" }
        adjLow: { type: [number, "null"], x-note: "TODO the raw traded price, with no adjustment of any kind" }
        adjClose: { type: [number, "null"], x-note: "TODO the raw traded price, with no adjustment of any kind" }
        volume: { type: [number, "null"] }
