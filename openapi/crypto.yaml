paths:
  /cryptocurrency-list:
    get:
      operationId: getCryptocurrencyList
      tags: [crypto]
      summary: Symbols and supply of all cryptocurrencies that FMP covers
      description: Symbol, name, launch date and circulating and total supply of about 4,800 coins. For finding a pair or its supply.
      x-keywords: [crypto symbols, coin tickers, available coins, which cryptocurrencies, supported tokens, circulating supply, max supply, tokenomics, ICO, launch date, how many coins exist]
      x-plan: free
      x-cache: 1d
      parameters:
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Cryptocurrency" } }

components:
  schemas:
    Cryptocurrency:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        icoDate: { type: [string, "null"], format: date, description: Day of the initial coin offering }
        circulatingSupply: { type: [number, "null"], description: Coins; approximate above 2^53 }
        totalSupply: { type: [number, "null"], description: Coins; approximate above 2^53 }
