paths:
  /biggest-gainers:
    get:
      operationId: getBiggestGainers
      tags: [market-performance]
      summary: Today's top gaining stocks
      description: The 50 US stocks up most in percent in the latest session. Many are penny stocks.
      x-keywords: [top gainers, winners, up the most, biggest movers, soaring, surging, rallying, best performers today, hot stocks, jumped, spiking, leaders, doubled today, great day]
      x-plan: free
      x-cache: 1m
      x-row-cap: 50
      x-notes: [latest session; rows carry no date]
      x-ignored: [page]
      parameters:
        - $ref: "#/components/parameters/moverLimit"
        - $ref: "#/components/parameters/moverExchange"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Mover" } }

  /biggest-losers:
    get:
      operationId: getBiggestLosers
      tags: [market-performance]
      summary: Today's top losing stocks
      description: The 50 US stocks down most in percent in the latest session. Many are penny stocks.
      x-keywords: [top losers, decliners, down the most, biggest movers, crashing, plunging, tanking, worst performers today, sell-off, dropped, fell, laggards, terrible day, bad day]
      x-plan: free
      x-cache: 1m
      x-row-cap: 50
      x-notes: [latest session; rows carry no date]
      x-ignored: [page]
      parameters:
        - $ref: "#/components/parameters/moverLimit"
        - $ref: "#/components/parameters/moverExchange"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Mover" } }

  /historical-industry-pe:
    get:
      operationId: getHistoricalIndustryPE
      tags: [market-performance]
      summary: One industry's P/E ratio over time
      description: Daily price-to-earnings ratio of one industry on one exchange. Use it to judge the industry against its own past.
      x-keywords: [industry P/E history, industry valuation trend, multiple over time, re-rating, historical industry multiple, expensive versus history, multiple expansion, semiconductors P/E, past industry valuation, price earnings]
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-notes: ["covers one exchange, not the whole market"]
      x-empty-hint: spell the industry in full, as in Banks - Regional, or try another exchange
      x-ignored: [limit]
      parameters:
        - $ref: "#/components/parameters/industry"
        - $ref: "#/components/parameters/exchange"
        - $ref: fmp.yaml#/components/parameters/fromOneMonthAgo
        - $ref: fmp.yaml#/components/parameters/toToday
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IndustryPe" } }

  /historical-industry-performance:
    get:
      operationId: getHistoricalIndustryPerformance
      tags: [market-performance]
      summary: One industry's daily returns over time
      description: The average daily percent change of one industry's stocks on one exchange, over a date range. Not cumulative.
      x-keywords: [industry returns history, industry trend, how has the industry done, industry momentum, biotech performance, semiconductors over time, subsector history, past industry moves, industry last month, daily industry change]
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-notes: ["covers one exchange, not the whole market"]
      x-empty-hint: spell the industry in full, as in Banks - Regional, or try another exchange
      x-ignored: [limit]
      parameters:
        - $ref: "#/components/parameters/industry"
        - $ref: "#/components/parameters/exchange"
        - $ref: fmp.yaml#/components/parameters/fromOneMonthAgo
        - $ref: fmp.yaml#/components/parameters/toToday
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IndustryChange" } }

  /historical-sector-pe:
    get:
      operationId: getHistoricalSectorPE
      tags: [market-performance]
      summary: One sector's P/E ratio over time
      description: Daily price-to-earnings ratio of one sector on one exchange. Use it to judge the sector against its own past.
      x-keywords: [sector P/E history, sector valuation trend, multiple over time, re-rating, historical sector multiple, expensive versus history, multiple expansion, tech P/E, past sector valuation, price earnings]
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-notes: ["covers one exchange, not the whole market"]
      x-empty-hint: check the sector name and the exchange code
      x-ignored: [limit]
      parameters:
        - $ref: "#/components/parameters/sector"
        - $ref: "#/components/parameters/exchange"
        - $ref: fmp.yaml#/components/parameters/fromOneMonthAgo
        - $ref: fmp.yaml#/components/parameters/toToday
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SectorPe" } }

  /historical-sector-performance:
    get:
      operationId: getHistoricalSectorPerformance
      tags: [market-performance]
      summary: One sector's daily returns over time
      description: The average daily percent change of one sector's stocks on one exchange, over a date range. Not cumulative.
      x-keywords: [sector returns history, sector trend, how has the sector done, sector momentum, energy performance, tech over time, sector rotation, past sector moves, sector last month, daily sector change]
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-notes: ["covers one exchange, not the whole market"]
      x-empty-hint: check the sector name and the exchange code
      x-ignored: [limit]
      parameters:
        - $ref: "#/components/parameters/sector"
        - $ref: "#/components/parameters/exchange"
        - $ref: fmp.yaml#/components/parameters/fromOneMonthAgo
        - $ref: fmp.yaml#/components/parameters/toToday
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SectorChange" } }

  /industry-pe-snapshot:
    get:
      operationId: getIndustryPESnapshot
      tags: [market-performance]
      summary: P/E ratios of all industries on one day
      description: The price-to-earnings ratio of each industry on one exchange and day. Use it as the yardstick for a stock's multiple.
      x-keywords: [industry P/E, industry average multiple, cheapest industries, most expensive industries, industry valuation, P/E by industry, compare to industry, typical P/E, price earnings, undervalued industry, normal P/E, bubble, which industry, highest valuation, lowest valuation]
      x-plan: free
      x-cache: 15m
      x-date-field: date
      x-notes: ["covers one exchange, not the whole market"]
      x-empty-hint: use a trading day; spell the industry in full, as in Banks - Regional, or try another exchange
      parameters:
        - $ref: "#/components/parameters/day"
        - $ref: "#/components/parameters/exchange"
        - $ref: "#/components/parameters/optionalIndustry"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IndustryPe" } }

  /industry-performance-snapshot:
    get:
      operationId: getIndustryPerformanceSnapshot
      tags: [market-performance]
      summary: How each industry moved on one day
      description: "The average percent change of each industry's stocks on one exchange and day: a finer view than sectors."
      x-keywords: [best industries today, worst industries, industry movers, industry heat map, industry returns, leading industries, lagging industries, subsector performance, industry ranking, which industries rose]
      x-plan: free
      x-cache: 15m
      x-date-field: date
      x-notes: ["covers one exchange, not the whole market"]
      x-empty-hint: use a trading day; spell the industry in full, as in Banks - Regional, or try another exchange
      parameters:
        - $ref: "#/components/parameters/day"
        - $ref: "#/components/parameters/exchange"
        - $ref: "#/components/parameters/optionalIndustry"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IndustryChange" } }

  /most-actives:
    get:
      operationId: getMostActiveStocks
      tags: [market-performance]
      summary: Today's most traded stocks
      description: The 50 most heavily traded US stocks in the latest session, with price and change but not the volume itself.
      x-keywords: [most active, highest volume, most traded, volume leaders, heavy trading, busiest stocks, trending, popular today, unusual volume, what is everyone trading]
      x-plan: free
      x-cache: 1m
      x-row-cap: 50
      x-notes: [latest session; rows carry no date]
      x-ignored: [page]
      parameters:
        - $ref: "#/components/parameters/moverLimit"
        - $ref: "#/components/parameters/moverExchange"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Mover" } }

  /sector-pe-snapshot:
    get:
      operationId: getSectorPESnapshot
      tags: [market-performance]
      summary: P/E ratios of all sectors on one day
      description: The price-to-earnings ratio of each sector on one exchange and day. Use it to see which sectors are cheap or dear.
      x-keywords: [sector P/E, sector average multiple, cheapest sector, most expensive sector, sector valuation, P/E by sector, compare to sector, overvalued sector, price earnings, undervalued sector, highest valuation, lowest valuation]
      x-plan: free
      x-cache: 15m
      x-date-field: date
      x-notes: ["covers one exchange, not the whole market"]
      x-empty-hint: weekends and holidays have no rows; try the trading day before
      parameters:
        - $ref: "#/components/parameters/day"
        - $ref: "#/components/parameters/exchange"
        - $ref: "#/components/parameters/optionalSector"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SectorPe" } }

  /sector-performance-snapshot:
    get:
      operationId: getSectorPerformanceSnapshot
      tags: [market-performance]
      summary: How each sector moved on one day
      description: The average percent change of each sector's stocks on one exchange and day. Use it for which sectors led or lagged.
      x-keywords: [best sector today, worst sector, sector heat map, sector returns, sector rotation, leading sectors, lagging sectors, market overview, how are sectors doing, which sectors are up, market breadth, corner of the market, part of the market, areas of the market, hot sectors]
      x-plan: free
      x-cache: 15m
      x-date-field: date
      x-notes: ["covers one exchange, not the whole market"]
      x-empty-hint: weekends and holidays have no rows; try the trading day before
      parameters:
        - $ref: "#/components/parameters/day"
        - $ref: "#/components/parameters/exchange"
        - $ref: "#/components/parameters/optionalSector"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SectorChange" } }

components:
  parameters:
    exchange:
      name: exchange
      in: query
      description: NASDAQ, NYSE or AMEX
      x-upper-case: true
      schema: { type: string, default: NASDAQ }
      example: NASDAQ
    day:
      name: date
      in: query
      description: YYYY-MM-DD; default last weekday
      x-default: last-weekday
      x-matches: date
      x-in-example: true
      schema: { type: string, format: date }
      example: 2024-12-31
    sector:
      name: sector
      in: query
      required: true
      description: e.g. Energy
      x-known-values: [Basic Materials, Communication Services, Consumer Cyclical, Consumer Defensive, Energy, Financial Services, Healthcare, Industrials, Real Estate, Technology, Utilities]
      schema: { type: string }
      example: Energy
    optionalSector:
      name: sector
      in: query
      description: e.g. Energy
      x-known-values: [Basic Materials, Communication Services, Consumer Cyclical, Consumer Defensive, Energy, Financial Services, Healthcare, Industrials, Real Estate, Technology, Utilities]
      schema: { type: string }
      example: Energy
    industry:
      name: industry
      in: query
      required: true
      description: e.g. Biotechnology
      schema: { type: string }
      example: Biotechnology
    optionalIndustry:
      name: industry
      in: query
      description: e.g. Biotechnology
      schema: { type: string }
      example: Biotechnology
    moverExchange:
      name: exchange
      in: query
      description: Filters the top 50
      x-local: true
      x-matches: exchange
      x-upper-case: true
      schema: { type: string }
      example: NASDAQ
    moverLimit:
      name: limit
      in: query
      description: Rows
      x-local: true
      schema: { type: integer, minimum: 1, maximum: 50, default: 50 }
      example: 10
  schemas:
    Mover:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        price: { type: [number, "null"], x-unit: price }
        name: { type: [string, "null"] }
        change: { type: [number, "null"] }
        changesPercentage: { type: [number, "null"], x-unit: percent }
        exchange: { type: [string, "null"] }
    IndustryPe:
      type: object
      required: [date, industry, exchange]
      properties:
        date: { type: string, format: date }
        industry: { type: string }
        exchange: { type: string }
        pe: { type: [number, "null"], description: Price-to-earnings ratio, x-sentinels: [0] }
    IndustryChange:
      type: object
      required: [date, industry, exchange]
      properties:
        date: { type: string, format: date }
        industry: { type: string }
        exchange: { type: string }
        averageChange: { type: [number, "null"], x-unit: percent, description: Average of the stocks' moves that day }
    SectorPe:
      type: object
      required: [date, sector, exchange]
      properties:
        date: { type: string, format: date }
        sector: { type: string }
        exchange: { type: string }
        pe: { type: [number, "null"], description: Price-to-earnings ratio }
    SectorChange:
      type: object
      required: [date, sector, exchange]
      properties:
        date: { type: string, format: date }
        sector: { type: string }
        exchange: { type: string }
        averageChange: { type: [number, "null"], x-unit: percent, description: Average of the stocks' moves that day }
