paths:
  /forex-list:
    get:
      operationId: getForexList
      tags: [forex]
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
              schema: { type: array, items: { $ref: "#/components/schemas/ForexList" } }

components:
  schemas:
    ForexList:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        fromCurrency: { type: [string, "null"] }
        toCurrency: { type: [string, "null"] }
        fromName: { type: [string, "null"] }
        toName: { type: [string, "null"] }
