paths:
  /commodities-list:
    get:
      operationId: listCommodities
      tags: [commodity]
      summary: Symbols of all commodity futures that FMP covers
      description: Symbol, name, contract month and currency of about 40 futures. For finding the ticker of gold, oil, wheat and the like.
      x-keywords: [commodity symbols, ticker for gold, ticker for oil, available commodities, which commodities, futures contracts, supported, metals, energy, agriculture, contract month, raw materials]
      x-plan: free
      x-cache: 1d
      parameters:
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Commodity" } }

components:
  schemas:
    Commodity:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
        exchange: { type: [string, "null"], description: Null on every row seen }
        tradeMonth: { type: [string, "null"], x-note: "contract month, without its year" }
        currency: { type: [string, "null"], x-key: true, x-note: USX is US cents }
