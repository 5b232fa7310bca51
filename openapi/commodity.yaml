paths:
  /commodities-list:
    get:
      operationId: listCommodities
      tags: [commodity]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-ignored: [limit]
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Commodities" } }

components:
  schemas:
    Commodities:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        tradeMonth: { type: [string, "null"], x-note: TODO a month abbreviation such as "Dec" }
        currency: { type: [string, "null"], x-key: true, x-note: TODO USX means US cents }
