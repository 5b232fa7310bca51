paths:
  /cryptocurrency-list:
    get:
      operationId: getCryptocurrencyList
      tags: [crypto]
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
              schema: { type: array, items: { $ref: "#/components/schemas/CryptocurrencyList" } }

components:
  schemas:
    CryptocurrencyList:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        icoDate: { type: [string, "null"], format: date }
        circulatingSupply: { type: [number, "null"] }
        totalSupply: { type: [number, "null"] }
