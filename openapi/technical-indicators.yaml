paths:
  /technical-indicators/adx:
    get:
      operationId: getADX
      tags: [technical-indicators]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: date
      x-range: { windowDays: { by: timeframe, days: { 1min: 2, 5min: 10, 15min: 51, 30min: 28, 1hour: 88, 4hour: 178, 1day: 1823 } } }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: periodLength
          in: query
          required: true
          description: TODO
          schema: { type: integer, minimum: 1 }
          example: 10
        - name: timeframe
          in: query
          required: true
          description: TODO
          schema: { type: string, enum: [1min, 5min, 15min, 30min, 1hour, 4hour, 1day] }
          example: 1day
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ADX" } }

  /technical-indicators/dema:
    get:
      operationId: getDEMA
      tags: [technical-indicators]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: date
      x-range: { windowDays: { by: timeframe, days: { 1min: 2, 5min: 10, 15min: 51, 30min: 28, 1hour: 88, 4hour: 178, 1day: 1823 } } }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: periodLength
          in: query
          required: true
          description: TODO
          schema: { type: integer, minimum: 1 }
          example: 10
        - name: timeframe
          in: query
          required: true
          description: TODO
          schema: { type: string, enum: [1min, 5min, 15min, 30min, 1hour, 4hour, 1day] }
          example: 1day
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/DEMA" } }

  /technical-indicators/ema:
    get:
      operationId: getEMA
      tags: [technical-indicators]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: date
      x-range: { windowDays: { by: timeframe, days: { 1min: 2, 5min: 10, 15min: 51, 30min: 28, 1hour: 88, 4hour: 178, 1day: 1823 } } }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: periodLength
          in: query
          required: true
          description: TODO
          schema: { type: integer, minimum: 1 }
          example: 10
        - name: timeframe
          in: query
          required: true
          description: TODO
          schema: { type: string, enum: [1min, 5min, 15min, 30min, 1hour, 4hour, 1day] }
          example: 1day
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EMA" } }

  /technical-indicators/rsi:
    get:
      operationId: getRSI
      tags: [technical-indicators]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: date
      x-range: { windowDays: { by: timeframe, days: { 1min: 2, 5min: 10, 15min: 51, 30min: 28, 1hour: 88, 4hour: 178, 1day: 1823 } } }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: periodLength
          in: query
          required: true
          description: TODO
          schema: { type: integer, minimum: 1 }
          example: 10
        - name: timeframe
          in: query
          required: true
          description: TODO
          schema: { type: string, enum: [1min, 5min, 15min, 30min, 1hour, 4hour, 1day] }
          example: 1day
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/RSI" } }

  /technical-indicators/sma:
    get:
      operationId: getSMA
      tags: [technical-indicators]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: date
      x-range: { windowDays: { by: timeframe, days: { 1min: 2, 5min: 10, 15min: 51, 30min: 28, 1hour: 88, 4hour: 178, 1day: 1823 } } }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: periodLength
          in: query
          required: true
          description: TODO
          schema: { type: integer, minimum: 1 }
          example: 10
        - name: timeframe
          in: query
          required: true
          description: TODO
          schema: { type: string, enum: [1min, 5min, 15min, 30min, 1hour, 4hour, 1day] }
          example: 1day
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SMA" } }

  /technical-indicators/standarddeviation:
    get:
      operationId: getStandardDeviation
      tags: [technical-indicators]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: date
      x-range: { windowDays: { by: timeframe, days: { 1min: 2, 5min: 10, 15min: 51, 30min: 28, 1hour: 88, 4hour: 178, 1day: 1823 } } }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: periodLength
          in: query
          required: true
          description: TODO
          schema: { type: integer, minimum: 1 }
          example: 10
        - name: timeframe
          in: query
          required: true
          description: TODO
          schema: { type: string, enum: [1min, 5min, 15min, 30min, 1hour, 4hour, 1day] }
          example: 1day
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/StandardDeviation" } }

  /technical-indicators/tema:
    get:
      operationId: getTEMA
      tags: [technical-indicators]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: date
      x-range: { windowDays: { by: timeframe, days: { 1min: 2, 5min: 10, 15min: 51, 30min: 28, 1hour: 88, 4hour: 178, 1day: 1823 } } }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: periodLength
          in: query
          required: true
          description: TODO
          schema: { type: integer, minimum: 1 }
          example: 10
        - name: timeframe
          in: query
          required: true
          description: TODO
          schema: { type: string, enum: [1min, 5min, 15min, 30min, 1hour, 4hour, 1day] }
          example: 1day
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TEMA" } }

  /technical-indicators/williams:
    get:
      operationId: getWilliams
      tags: [technical-indicators]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: date
      x-range: { windowDays: { by: timeframe, days: { 1min: 2, 5min: 10, 15min: 51, 30min: 28, 1hour: 88, 4hour: 178, 1day: 1823 } } }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: periodLength
          in: query
          required: true
          description: TODO
          schema: { type: integer, minimum: 1 }
          example: 10
        - name: timeframe
          in: query
          required: true
          description: TODO
          schema: { type: string, enum: [1min, 5min, 15min, 30min, 1hour, 4hour, 1day] }
          example: 1day
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Williams" } }

  /technical-indicators/wma:
    get:
      operationId: getWMA
      tags: [technical-indicators]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: date
      x-range: { windowDays: { by: timeframe, days: { 1min: 2, 5min: 10, 15min: 51, 30min: 28, 1hour: 88, 4hour: 178, 1day: 1823 } } }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: periodLength
          in: query
          required: true
          description: TODO
          schema: { type: integer, minimum: 1 }
          example: 10
        - name: timeframe
          in: query
          required: true
          description: TODO
          schema: { type: string, enum: [1min, 5min, 15min, 30min, 1hour, 4hour, 1day] }
          example: 1day
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/WMA" } }

components:
  schemas:
    ADX:
      type: object
      required: [date]
      properties:
        date: { type: string }
        open: { type: [number, "null"] }
        high: { type: [number, "null"] }
        low: { type: [number, "null"] }
        close: { type: [number, "null"] }
        volume: { type: [number, "null"] }
        adx: { type: [number, "null"] }
    DEMA:
      type: object
      required: [date]
      properties:
        date: { type: string }
        open: { type: [number, "null"] }
        high: { type: [number, "null"] }
        low: { type: [number, "null"] }
        close: { type: [number, "null"] }
        volume: { type: [number, "null"] }
        dema: { type: [number, "null"] }
    EMA:
      type: object
      required: [date]
      properties:
        date: { type: string }
        open: { type: [number, "null"] }
        high: { type: [number, "null"] }
        low: { type: [number, "null"] }
        close: { type: [number, "null"] }
        volume: { type: [number, "null"] }
        ema: { type: [number, "null"] }
    RSI:
      type: object
      required: [date]
      properties:
        date: { type: string }
        open: { type: [number, "null"] }
        high: { type: [number, "null"] }
        low: { type: [number, "null"] }
        close: { type: [number, "null"] }
        volume: { type: [number, "null"] }
        rsi: { type: [number, "null"] }
    SMA:
      type: object
      required: [date]
      properties:
        date: { type: string }
        open: { type: [number, "null"] }
        high: { type: [number, "null"] }
        low: { type: [number, "null"] }
        close: { type: [number, "null"] }
        volume: { type: [number, "null"] }
        sma: { type: [number, "null"] }
    StandardDeviation:
      type: object
      required: [date]
      properties:
        date: { type: string }
        open: { type: [number, "null"] }
        high: { type: [number, "null"] }
        low: { type: [number, "null"] }
        close: { type: [number, "null"] }
        volume: { type: [number, "null"] }
        standardDeviation: { type: [number, "null"] }
    TEMA:
      type: object
      required: [date]
      properties:
        date: { type: string }
        open: { type: [number, "null"] }
        high: { type: [number, "null"] }
        low: { type: [number, "null"] }
        close: { type: [number, "null"] }
        volume: { type: [number, "null"] }
        tema: { type: [number, "null"] }
    Williams:
      type: object
      required: [date]
      properties:
        date: { type: string }
        open: { type: [number, "null"] }
        high: { type: [number, "null"] }
        low: { type: [number, "null"] }
        close: { type: [number, "null"] }
        volume: { type: [number, "null"] }
        williams: { type: [number, "null"], x-note: -100..0 }
    WMA:
      type: object
      required: [date]
      properties:
        date: { type: string }
        open: { type: [number, "null"] }
        high: { type: [number, "null"] }
        low: { type: [number, "null"] }
        close: { type: [number, "null"] }
        volume: { type: [number, "null"] }
        wma: { type: [number, "null"] }
