paths:
  /all-exchange-market-hours:
    get:
      operationId: getAllExchangeMarketHours
      tags: [market-hours]
      summary: Trading hours and open status of every exchange
      description: Opening and closing times, time zone and open status of all exchanges. Use it for which markets are trading now.
      x-keywords: [which markets are open, global trading hours, world exchanges, all market hours, Asian session, European session, time zones, open right now, opening times worldwide, sessions]
      x-plan: free
      x-cache: 15s
      x-ignored: [limit, page]
      x-waived:
        hiddenDefaults.timestamp: now is what callers mean
      parameters:
        - $ref: "#/components/parameters/timestamp"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/MarketHours" } }

  /exchange-market-hours:
    get:
      operationId: getExchangeMarketHours
      tags: [market-hours]
      summary: Whether one exchange is open, and its hours
      description: One exchange's local opening and closing times and whether it is trading now, or at a given moment.
      x-keywords: [is the market open, trading hours, opening bell, closing bell, what time does it close, when does it open, market status, session times, lunch break, NYSE hours, closed now]
      x-plan: free
      x-cache: 15s
      x-ignored: [limit, page]
      x-waived:
        hiddenDefaults.timestamp: now is what callers mean
      parameters:
        - $ref: "#/components/parameters/exchange"
        - $ref: "#/components/parameters/timestamp"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/MarketHours" } }

  /holidays-by-exchange:
    get:
      operationId: getHolidaysByExchange
      tags: [market-hours]
      summary: An exchange's holidays and early closes
      description: Days on which an exchange is shut or closes early, for the coming year or any date range.
      x-keywords: [market holidays, holiday calendar, closed on, half day, early close, trading days, bank holiday, Thanksgiving, Christmas, Good Friday, next holiday, non-trading days]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      x-range: { exclusiveFrom: true }
      x-future: {}
      x-ignored: [limit, page, year]
      parameters:
        - $ref: "#/components/parameters/exchange"
        - name: from
          in: query
          description: YYYY-MM-DD; default today
          x-name: from_date
          x-default: today
          schema: { type: string, format: date }
          example: 2026-01-01
        - name: to
          in: query
          description: YYYY-MM-DD; default a year ahead
          x-name: to_date
          x-default: +1y
          schema: { type: string, format: date }
          example: 2026-12-31
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/MarketHoliday" } }

components:
  parameters:
    exchange:
      name: exchange
      in: query
      required: true
      description: Short code, e.g. NYSE
      x-upper-case: true
      schema: { type: string }
      example: NASDAQ
    timestamp:
      name: timestamp
      in: query
      description: Unix seconds; default now
      schema: { type: integer, minimum: 1, maximum: 9999999999 }
      example: 1769527402
  schemas:
    MarketHours:
      type: object
      required: [exchange]
      properties:
        exchange: { type: string }
        name: { type: [string, "null"] }
        openingHour: { type: [string, "null"], description: "Local time with UTC offset, or CLOSED on a day without trading" }
        closingHour: { type: [string, "null"], x-note: "with a lunch break, the day ends at closingAdditional", description: "Local time with UTC offset, or CLOSED" }
        openingAdditional: { type: [string, "null"], description: Start of the afternoon session, x-sporadic: true }
        closingAdditional: { type: [string, "null"], description: End of the afternoon session, x-sporadic: true }
        timezone: { type: [string, "null"] }
        isMarketOpen: { type: [boolean, "null"] }
    MarketHoliday:
      type: object
      required: [date]
      properties:
        exchange: { type: [string, "null"] }
        date: { type: string, format: date }
        name: { type: [string, "null"] }
        isClosed: { type: [boolean, "null"], x-note: empty means an early close }
        adjOpenTime: { type: [string, "null"], description: Late opening time; never seen filled }
        adjCloseTime: { type: [string, "null"], x-time-zone: exchange, description: Time of an early close }
        isFullyClosed: { type: [boolean, "null"] }
