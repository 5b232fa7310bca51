paths:
  /forex-list:
    get:
      operationId: getForexList
      tags: [forex]
      summary: Symbols of all currency pairs that FMP covers
      description: Symbol and both currencies of about 1,550 pairs. For finding the ticker of an exchange rate.
      x-keywords: [FX symbols, available currency pairs, which currencies, supported pairs, currency codes, pair ticker, base currency, quote currency, crosses, exotics]
      x-plan: free
      x-cache: 1d
      parameters:
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CurrencyPair" } }

components:
  schemas:
    CurrencyPair:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        fromCurrency: { type: [string, "null"], description: Base currency }
        toCurrency: { type: [string, "null"], description: Currency that the rate is quoted in }
        fromName: { type: [string, "null"] }
        toName: { type: [string, "null"] }
