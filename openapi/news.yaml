paths:
  /news/stock:
    get:
      operationId: searchStockNews
      tags: [news]
      summary: News about specific companies, by ticker
      description: Headlines with snippet, publisher and link for the given stocks, newest first. For what is happening at a company or why it moved.
      x-keywords: [company news, headlines about, articles on, why is it down, why is it up, what happened, what is going on with, coverage, stories, media, catalyst, rumors, lawsuit, recent developments, sentiment, reason for the move, bad press, FDA approval, spike, plunge, selloff, rally, anything I should know]
      x-plan: starter
      x-cache: 5m
      x-date-field: publishedDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      x-ignored: [symbol]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbols
        - $ref: fmp.yaml#/components/parameters/fromThreeMonthsAgo
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/limit20
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/NewsArticle" } }

  /news/stock-latest:
    get:
      operationId: getStockNews
      tags: [news]
      summary: Latest stock market headlines across all companies
      description: The newest stock stories from all publishers and on any ticker, with snippet and link. Cannot be narrowed to a company.
      x-keywords: [stock market news, breaking news, news feed, latest headlines, today, this morning, Wall Street, equities, stocks in the news, top stories, newswire]
      x-plan: starter
      x-cache: 5m
      x-date-field: publishedDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      x-unknown-argument-hint: This feed cannot be filtered by ticker; searchStockNews can.
      x-ignored: [symbols]
      parameters:
        - $ref: fmp.yaml#/components/parameters/fromThreeMonthsAgo
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/limit20
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/NewsArticle" } }

  /news/general-latest:
    get:
      operationId: getGeneralNews
      tags: [news]
      summary: Latest business, economy and world headlines
      description: The newest general stories on markets, the economy and policy, not tied to a ticker. For a morning briefing.
      x-keywords: [business news, financial news, macro headlines, world news, economy, politics, geopolitics, tariffs, current events, morning briefing, top stories, what is happening today, what did I miss, overnight news, market recap, market wrap]
      x-plan: starter
      x-cache: 5m
      x-date-field: publishedDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      x-unknown-argument-hint: This feed cannot be filtered by ticker; searchStockNews can.
      x-ignored: [symbols]
      parameters:
        - $ref: fmp.yaml#/components/parameters/fromThreeMonthsAgo
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/limit20
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/NewsArticle" } }

  /news/press-releases:
    get:
      operationId: searchPressReleases
      tags: [news]
      summary: Official announcements from specific companies, by ticker
      description: Press releases for the given tickers, newest first. For results, guidance, deals and launches in the words of the company.
      x-keywords: [company announcement, announced, official statement, PR, investor relations, guidance, product launch, partnership, earnings release, newsroom, put out, issued]
      x-plan: premium
      x-cache: 5m
      x-date-field: publishedDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      x-ignored: [symbol]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbols
        - $ref: fmp.yaml#/components/parameters/fromThreeMonthsAgo
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/limit20
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/NewsArticle" } }

  /news/press-releases-latest:
    get:
      operationId: getPressReleases
      tags: [news]
      summary: Latest press releases across all companies
      description: The newest corporate announcements on the wire services, from any issuer. Cannot be narrowed to a company.
      x-keywords: [corporate announcements, PR feed, newswire, Business Wire, PR Newswire, GlobeNewswire, today, just announced, all companies, official statements]
      x-plan: premium
      x-cache: 5m
      x-date-field: publishedDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      x-unknown-argument-hint: This feed cannot be filtered by ticker; searchPressReleases can.
      x-ignored: [symbols]
      parameters:
        - $ref: fmp.yaml#/components/parameters/fromThreeMonthsAgo
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/limit20
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/NewsArticle" } }

  /news/crypto:
    get:
      operationId: searchCryptoNews
      tags: [news]
      summary: News about specific cryptocurrencies, by pair
      description: Headlines with snippet and link for the given coins, newest first. Takes pairs such as BTCUSD.
      x-keywords: [bitcoin news, ethereum news, solana, XRP, dogecoin, BTC, ETH, coin headlines, token, why is bitcoin moving, articles about]
      x-plan: starter
      x-cache: 5m
      x-date-field: publishedDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      x-empty-hint: use the pair, as in BTCUSD, not BTC
      x-ignored: [symbol]
      parameters:
        - name: symbols
          in: query
          required: true
          description: Pairs, comma-separated
          x-kind: symbols
          schema: { type: string }
          example: BTCUSD
        - $ref: fmp.yaml#/components/parameters/fromThreeMonthsAgo
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/limit20
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/NewsArticle" } }

  /news/crypto-latest:
    get:
      operationId: getCryptoNews
      tags: [news]
      summary: Latest headlines across the crypto market
      description: The newest stories on all coins, exchanges and crypto regulation, with snippet and link.
      x-keywords: [crypto headlines, blockchain, digital assets, DeFi, stablecoins, altcoins, web3, crypto regulation, news feed, today]
      x-plan: starter
      x-cache: 5m
      x-date-field: publishedDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      x-unknown-argument-hint: This feed cannot be filtered by ticker; searchCryptoNews can.
      x-ignored: [symbols]
      parameters:
        - $ref: fmp.yaml#/components/parameters/fromThreeMonthsAgo
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/limit20
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/NewsArticle" } }

  /news/forex:
    get:
      operationId: searchForexNews
      tags: [news]
      summary: News about specific currency pairs, by symbol
      description: Headlines and analysis for the given currency pairs, such as EURUSD, newest first.
      x-keywords: [euro news, yen, pound, dollar, EURUSD, USDJPY, GBPUSD, FX pair headlines, why is the currency moving, articles about]
      x-plan: starter
      x-cache: 5m
      x-date-field: publishedDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      x-empty-hint: use the pair without a slash, as in EURUSD
      x-ignored: [symbol]
      parameters:
        - name: symbols
          in: query
          required: true
          description: Pairs, comma-separated
          x-kind: symbols
          schema: { type: string }
          example: EURUSD
        - $ref: fmp.yaml#/components/parameters/fromThreeMonthsAgo
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/limit20
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/NewsArticle" } }

  /news/forex-latest:
    get:
      operationId: getForexNews
      tags: [news]
      summary: Latest headlines across the currency market
      description: The newest foreign exchange stories and commentary on all pairs, with snippet and link.
      x-keywords: [FX headlines, currency market news, foreign exchange, currencies, central banks, dollar, commentary, intervention, news feed, today]
      x-plan: starter
      x-cache: 5m
      x-date-field: publishedDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      x-unknown-argument-hint: This feed cannot be filtered by ticker; searchForexNews can.
      x-ignored: [symbols]
      parameters:
        - $ref: fmp.yaml#/components/parameters/fromThreeMonthsAgo
        - $ref: fmp.yaml#/components/parameters/to
        - $ref: fmp.yaml#/components/parameters/limit20
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/NewsArticle" } }

  /fmp-articles:
    get:
      operationId: getFMPArticles
      tags: [news]
      summary: Articles by Financial Modeling Prep's own writers
      description: Full text of FMP's own earnings previews and stock write-ups from about the last two months, newest first.
      x-keywords: [FMP articles, editorial, blog, in-house analysis, commentary, write-up, opinion, full text, research posts, Financial Modeling Prep]
      x-plan: free
      x-cache: 5m
      x-date-field: date
      x-paging: { mode: repeats-last, size: 200 }
      x-unknown-argument-hint: These articles cannot be filtered by ticker or date; searchStockNews can.
      x-ignored: [symbols, from, to]
      parameters:
        - name: limit
          in: query
          description: Rows
          schema: { type: integer, minimum: 1, default: 5 }
          example: 5
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FmpArticle" } }

components:
  schemas:
    NewsArticle:
      type: object
      properties:
        symbol: { type: [string, "null"], x-key: true, description: Null when no ticker is tagged; a story repeats for each requested ticker it matches }
        publishedDate: { type: [string, "null"], x-time-zone: America/New_York, x-key: true }
        publisher: { type: [string, "null"] }
        title: { type: [string, "null"], x-key: true }
        image: { type: [string, "null"] }
        site: { type: [string, "null"] }
        text: { type: [string, "null"], description: "A snippet, not the whole story" }
        url: { type: [string, "null"] }
    FmpArticle:
      type: object
      required: [date]
      properties:
        title: { type: [string, "null"], x-key: true }
        date: { type: string, x-time-zone: UTC }
        content: { type: [string, "null"], x-note: HTML }
        tickers: { type: [string, "null"], x-note: one EXCHANGE:TICKER; drop the prefix to look it up }
        image: { type: [string, "null"] }
        link: { type: [string, "null"] }
        author: { type: [string, "null"] }
        site: { type: [string, "null"] }
