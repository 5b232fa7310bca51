paths:
  /all-exchange-market-hours:
    get:
      operationId: getAllExchangeMarketHours
      tags: [market-hours]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-ignored: [limit, page]
      parameters:
        - name: timestamp
          in: query
          description: TODO
          schema: { type: integer }
          example: 1769527402
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AllExchangeMarketHours" } }

  /exchange-market-hours:
    get:
      operationId: getExchangeMarketHours
      tags: [market-hours]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-ignored: [limit, page]
      parameters:
        - name: exchange
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: NASDAQ
        - name: timestamp
          in: query
          description: TODO
          schema: { type: integer }
          example: 1769527402
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AllExchangeMarketHours" } }

  /holidays-by-exchange:
    get:
      operationId: getHolidaysByExchange
      tags: [market-hours]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit, page, year]
      parameters:
        - name: exchange
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: NASDAQ
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HolidaysByExchange" } }

components:
  schemas:
    AllExchangeMarketHours:
      type: object
      properties:
        exchange: { type: [string, "null"] }
        name: { type: [string, "null"] }
        openingHour: { type: [string, "null"], x-sentinels: [CLOSED] }
        closingHour: { type: [string, "null"], x-note: "TODO on 7 exchanges with a lunch break (Tokyo, Shanghai and others) this ends the morning only; see closingAdditional", x-sentinels: [CLOSED] }
        openingAdditional: { type: [string, "null"] }
        closingAdditional: { type: [string, "null"] }
        timezone: { type: [string, "null"] }
        isMarketOpen: { type: [boolean, "null"] }
    HolidaysByExchange:
      type: object
      required: [date]
      properties:
        exchange: { type: [string, "null"] }
        date: { type: string, format: date }
        name: { type: [string, "null"] }
        isClosed: { type: [boolean, "null"], x-note: TODO null marks an early close; false never occurred }
        adjOpenTime: { type: [string, "null"] }
        adjCloseTime: { type: [string, "null"], x-time-zone: exchange }
        isFullyClosed: { type: [boolean, "null"] }
