paths:
  /fmp-articles:
    get:
      operationId: getFMPArticles
      tags: [news]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-paging: { mode: repeats-last, size: 200 }
      x-ignored: [symbols, from, to]
      parameters:
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit20
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FMPArticles" } }

  /news/crypto:
    get:
      operationId: searchCryptoNews
      tags: [news]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: publishedDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      x-ignored: [symbol]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbols
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit20
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SearchCryptoNews" } }

  /news/crypto-latest:
    get:
      operationId: getCryptoNews
      tags: [news]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: publishedDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      x-ignored: [symbols]
      parameters:
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit20
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CryptoNews" } }

  /news/forex:
    get:
      operationId: searchForexNews
      tags: [news]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: publishedDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      x-ignored: [symbol]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbols
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit20
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SearchCryptoNews" } }

  /news/forex-latest:
    get:
      operationId: getForexNews
      tags: [news]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: publishedDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      x-ignored: [symbols]
      parameters:
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit20
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SearchCryptoNews" } }

  /news/general-latest:
    get:
      operationId: getGeneralNews
      tags: [news]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: publishedDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      x-ignored: [symbols]
      parameters:
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit20
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CryptoNews" } }

  /news/press-releases:
    get:
      operationId: searchPressReleases
      tags: [news]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      x-date-field: publishedDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      x-ignored: [symbol]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbols
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit20
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SearchCryptoNews" } }

  /news/press-releases-latest:
    get:
      operationId: getPressReleases
      tags: [news]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      x-date-field: publishedDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      x-ignored: [symbols]
      parameters:
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit20
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CryptoNews" } }

  /news/stock:
    get:
      operationId: searchStockNews
      tags: [news]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: publishedDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      x-ignored: [symbol]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbols
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit20
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SearchCryptoNews" } }

  /news/stock-latest:
    get:
      operationId: getStockNews
      tags: [news]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-date-field: publishedDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      x-ignored: [symbols]
      parameters:
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit20
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CryptoNews" } }

components:
  schemas:
    FMPArticles:
      type: object
      required: [date]
      properties:
        title: { type: [string, "null"] }
        date: { type: string, x-time-zone: UTC }
        content: { type: [string, "null"], x-note: "TODO HTML, about 3,000 characters" }
        tickers: { type: [string, "null"], x-note: "TODO one ticker with an exchange prefix (NASDAQ:CSIQ), which symbols filters reject" }
        image: { type: [string, "null"] }
        link: { type: [string, "null"] }
        author: { type: [string, "null"] }
        site: { type: [string, "null"] }
    SearchCryptoNews:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        publishedDate: { type: [string, "null"], x-time-zone: America/New_York }
        publisher: { type: [string, "null"] }
        title: { type: [string, "null"] }
        image: { type: [string, "null"] }
        site: { type: [string, "null"] }
        text: { type: [string, "null"] }
        url: { type: [string, "null"] }
    CryptoNews:
      type: object
      properties:
        symbol: { type: [string, "null"], x-key: true }
        publishedDate: { type: [string, "null"], x-time-zone: America/New_York }
        publisher: { type: [string, "null"] }
        title: { type: [string, "null"] }
        image: { type: [string, "null"] }
        site: { type: [string, "null"] }
        text: { type: [string, "null"] }
        url: { type: [string, "null"] }
