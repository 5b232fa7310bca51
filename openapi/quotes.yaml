paths:
  /aftermarket-quote:
    get:
      operationId: getAftermarketQuote
      tags: [quotes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AftermarketQuote" } }

  /aftermarket-trade:
    get:
      operationId: getAftermarketTrade
      tags: [quotes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AftermarketTrade" } }

  /batch-aftermarket-quote:
    get:
      operationId: getBatchAftermarketQuote
      tags: [quotes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbols
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AftermarketQuote" } }

  /batch-aftermarket-trade:
    get:
      operationId: getBatchAftermarketTrade
      tags: [quotes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbols
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AftermarketTrade" } }

  /batch-commodity-quotes:
    get:
      operationId: getCommodityQuotes
      tags: [quotes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-aliases:
        - name: getCommodityBatchQuotes
          module: commodity
          summary: TODO
          description: TODO
          keywords: []
      parameters:
        - name: short
          in: query
          description: TODO
          schema: { type: boolean, default: true }
          example: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CommodityQuotes" } }

  /batch-crypto-quotes:
    get:
      operationId: getCryptoQuotes
      tags: [quotes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-aliases:
        - name: getCryptocurrencyBatchQuotes
          module: crypto
          summary: TODO
          description: TODO
          keywords: []
      parameters:
        - name: short
          in: query
          description: TODO
          schema: { type: boolean, default: true }
          example: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CommodityQuotes" } }

  /batch-etf-quotes:
    get:
      operationId: getETFQuotes
      tags: [quotes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      parameters:
        - name: short
          in: query
          description: TODO
          schema: { type: boolean, default: true }
          example: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CommodityQuotes" } }

  /batch-exchange-quote:
    get:
      operationId: getExchangeQuotes
      tags: [quotes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      parameters:
        - name: exchange
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: NASDAQ
        - name: short
          in: query
          description: TODO
          schema: { type: boolean, default: true }
          example: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CommodityQuotes" } }

  /batch-forex-quotes:
    get:
      operationId: getForexQuotes
      tags: [quotes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-aliases:
        - name: getForexBatchQuotes
          module: forex
          summary: TODO
          description: TODO
          keywords: []
      parameters:
        - name: short
          in: query
          description: TODO
          schema: { type: boolean, default: true }
          example: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CommodityQuotes" } }

  /batch-index-quotes:
    get:
      operationId: getIndexQuotes
      tags: [quotes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-aliases:
        - name: getAllIndexQuotes
          module: indexes
          summary: TODO
          description: TODO
          keywords: []
      parameters:
        - name: short
          in: query
          description: TODO
          schema: { type: boolean, default: true }
          example: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CommodityQuotes" } }

  /batch-mutualfund-quotes:
    get:
      operationId: getMutualFundQuotes
      tags: [quotes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      parameters:
        - name: short
          in: query
          description: TODO
          schema: { type: boolean, default: true }
          example: true
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CommodityQuotes" } }

  /batch-quote:
    get:
      operationId: getBatchQuotes
      tags: [quotes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbols
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CommodityQuotes" } }

  /batch-quote-short:
    get:
      operationId: getBatchQuotesShort
      tags: [quotes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbols
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/BatchQuotesShort" } }

  /quote:
    get:
      operationId: getQuote
      tags: [quotes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-aliases:
        - name: getCommodityQuote
          module: commodity
          summary: TODO
          description: TODO
          keywords: []
        - name: getCryptocurrencyQuote
          module: crypto
          summary: TODO
          description: TODO
          keywords: []
        - name: getForexQuote
          module: forex
          summary: TODO
          description: TODO
          keywords: []
        - name: getIndexQuote
          module: indexes
          summary: TODO
          description: TODO
          keywords: []
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CommodityQuotes" } }

  /quote-short:
    get:
      operationId: getQuoteShort
      tags: [quotes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-aliases:
        - name: getCommodityShortQuote
          module: commodity
          summary: TODO
          description: TODO
          keywords: []
        - name: getCryptocurrencyShortQuote
          module: crypto
          summary: TODO
          description: TODO
          keywords: []
        - name: getForexShortQuote
          module: forex
          summary: TODO
          description: TODO
          keywords: []
        - name: getIndexShortQuote
          module: indexes
          summary: TODO
          description: TODO
          keywords: []
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/BatchQuotesShort" } }

  /stock-price-change:
    get:
      operationId: getStockPriceChange
      tags: [quotes]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/StockPriceChange" } }

components:
  schemas:
    AftermarketQuote:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        bidSize: { type: [number, "null"] }
        bidPrice: { type: [number, "null"] }
        askSize: { type: [number, "null"] }
        askPrice: { type: [number, "null"] }
        volume: { type: [number, "null"] }
        timestamp: { type: [number, "null"], x-unit: epoch-ms }
    AftermarketTrade:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        price: { type: [number, "null"] }
        tradeSize: { type: [number, "null"] }
        timestamp: { type: [number, "null"], x-unit: epoch-ms }
    CommodityQuotes:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        name: { type: [string, "null"] }
        price: { type: [number, "null"] }
        changePercentage: { type: [number, "null"], x-unit: percent }
        change: { type: [number, "null"] }
        volume: { type: [number, "null"] }
        dayLow: { type: [number, "null"] }
        dayHigh: { type: [number, "null"] }
        yearHigh: { type: [number, "null"] }
        yearLow: { type: [number, "null"] }
        marketCap: { type: [number, "null"] }
        priceAvg50: { type: [number, "null"] }
        priceAvg200: { type: [number, "null"] }
        exchange: { type: [string, "null"] }
        open: { type: [number, "null"] }
        previousClose: { type: [number, "null"] }
        timestamp: { type: [number, "null"], x-unit: epoch-s }
    BatchQuotesShort:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        price: { type: [number, "null"] }
        change: { type: [number, "null"] }
        volume: { type: [number, "null"] }
    StockPriceChange:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        1D: { type: [number, "null"], x-unit: percent }
        5D: { type: [number, "null"], x-unit: percent }
        1M: { type: [number, "null"], x-unit: percent }
        3M: { type: [number, "null"], x-unit: percent }
        6M: { type: [number, "null"], x-unit: percent }
        ytd: { type: [number, "null"], x-unit: percent }
        1Y: { type: [number, "null"], x-unit: percent }
        3Y: { type: [number, "null"], x-unit: percent }
        5Y: { type: [number, "null"], x-unit: percent }
        10Y: { type: [number, "null"], x-unit: percent }
        max: { type: [number, "null"], x-unit: percent }
