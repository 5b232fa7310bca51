paths:
  /commitment-of-traders-analysis:
    get:
      operationId: getCOTAnalysis
      tags: [cot]
      summary: Whether futures speculators are bullish or bearish
      description: "Weekly reading of the CFTC Commitments of Traders for a contract: speculators' net position, long and short shares, sentiment and reversal flag."
      x-keywords: [COT analysis, futures sentiment, speculators, net long, net short, bullish or bearish, positioning, crowded trade, contrarian signal, reversal, commitment of traders, specs]
      x-plan: premium
      x-cache: 1h
      x-date-field: date
      x-row-cap: 13
      x-range: { windowDays: 90 }
      x-empty-hint: use a contract code such as GC, not a ticker or GCUSD; reports after 2024 may not be on file
      parameters:
        - $ref: "#/components/parameters/contract"
        - $ref: fmp.yaml#/components/parameters/fromThreeMonthsAgo
        - $ref: fmp.yaml#/components/parameters/toToday
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CotAnalysis" } }

  /commitment-of-traders-list:
    get:
      operationId: getCOTList
      tags: [cot]
      summary: Futures contracts that have COT reports
      description: The code and name of each futures contract with Commitments of Traders data.
      x-keywords: [COT symbols, COT contracts, futures codes, CFTC markets, contract list, available COT reports, commitment of traders coverage, which futures, contract codes, COT directory]
      x-plan: premium
      x-cache: 1d
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: directory.yaml#/components/schemas/NamedSymbol } }

  /commitment-of-traders-report:
    get:
      operationId: getCOTReports
      tags: [cot]
      summary: Weekly CFTC futures positions by type of trader
      description: "The full weekly Commitments of Traders report: open interest and long, short and spread positions of commercials, speculators and small traders. 128 columns."
      x-keywords: [COT report, CFTC, commitment of traders, open interest, commercial hedgers, non-commercial, large speculators, futures positions, longs and shorts, trader concentration, non-reportable, positioning data, hedging, farmers, producers, shorting futures, swap dealers]
      x-plan: premium
      x-cache: 1h
      x-date-field: date
      x-empty-hint: use a contract code such as GC, not a ticker or GCUSD; reports after 2024 may not be on file
      parameters:
        - $ref: "#/components/parameters/contract"
        - $ref: fmp.yaml#/components/parameters/fromThreeMonthsAgo
        - $ref: fmp.yaml#/components/parameters/toToday
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CotReport" } }

components:
  parameters:
    contract:
      name: symbol
      in: query
      required: true
      description: Futures code(s), e.g. GC, NG, ES
      x-kind: symbol
      schema: { type: string }
      example: GC
  schemas:
    CotAnalysis:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, description: Report day; the time is a placeholder }
        name: { type: [string, "null"] }
        sector: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        currentLongMarketSituation: { type: [number, "null"], x-unit: percent, description: Longs' share of speculators' positions }
        currentShortMarketSituation: { type: [number, "null"], x-unit: percent, description: Shorts' share of speculators' positions }
        marketSituation: { type: [string, "null"] }
        previousLongMarketSituation: { type: [number, "null"], x-unit: percent }
        previousShortMarketSituation: { type: [number, "null"], x-unit: percent }
        previousMarketSituation: { type: [string, "null"] }
        netPostion: { type: [number, "null"], description: "Speculators' net position: long minus short contracts" }
        previousNetPosition: { type: [number, "null"] }
        changeInNetPosition: { type: [number, "null"], x-unit: percent, x-note: not a number of contracts }
        marketSentiment: { type: [string, "null"] }
        reversalTrend: { type: [boolean, "null"] }
    CotReport:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, description: Report day; the time is a placeholder }
        name: { type: [string, "null"] }
        sector: { type: [string, "null"] }
        marketAndExchangeNames: { type: [string, "null"] }
        cftcContractMarketCode: { type: [string, "null"] }
        cftcMarketCode: { type: [string, "null"] }
        cftcRegionCode: { type: [string, "null"] }
        cftcCommodityCode: { type: [string, "null"] }
        openInterestAll: { type: [number, "null"], description: "Contracts open. All is every crop year, Old or Ol the old crop, Other the rest" }
        noncommPositionsLongAll: { type: [number, "null"], description: Long contracts of large speculators }
        noncommPositionsShortAll: { type: [number, "null"] }
        noncommPositionsSpreadAll: { type: [number, "null"] }
        commPositionsLongAll: { type: [number, "null"], description: Long contracts of commercial hedgers }
        commPositionsShortAll: { type: [number, "null"] }
        totReptPositionsLongAll: { type: [number, "null"], description: Long contracts of all reporting traders }
        totReptPositionsShortAll: { type: [number, "null"] }
        nonreptPositionsLongAll: { type: [number, "null"], description: Long contracts of small traders }
        nonreptPositionsShortAll: { type: [number, "null"] }
        openInterestOld: { type: [number, "null"] }
        noncommPositionsLongOld: { type: [number, "null"] }
        noncommPositionsShortOld: { type: [number, "null"] }
        noncommPositionsSpreadOld: { type: [number, "null"] }
        commPositionsLongOld: { type: [number, "null"] }
        commPositionsShortOld: { type: [number, "null"] }
        totReptPositionsLongOld: { type: [number, "null"] }
        totReptPositionsShortOld: { type: [number, "null"] }
        nonreptPositionsLongOld: { type: [number, "null"] }
        nonreptPositionsShortOld: { type: [number, "null"] }
        openInterestOther: { type: [number, "null"] }
        noncommPositionsLongOther: { type: [number, "null"] }
        noncommPositionsShortOther: { type: [number, "null"] }
        noncommPositionsSpreadOther: { type: [number, "null"] }
        commPositionsLongOther: { type: [number, "null"] }
        commPositionsShortOther: { type: [number, "null"] }
        totReptPositionsLongOther: { type: [number, "null"] }
        totReptPositionsShortOther: { type: [number, "null"] }
        nonreptPositionsLongOther: { type: [number, "null"] }
        nonreptPositionsShortOther: { type: [number, "null"] }
        changeInOpenInterestAll: { type: [number, "null"] }
        changeInNoncommLongAll: { type: [number, "null"] }
        changeInNoncommShortAll: { type: [number, "null"] }
        changeInNoncommSpeadAll: { type: [number, "null"] }
        changeInCommLongAll: { type: [number, "null"] }
        changeInCommShortAll: { type: [number, "null"] }
        changeInTotReptLongAll: { type: [number, "null"] }
        changeInTotReptShortAll: { type: [number, "null"] }
        changeInNonreptLongAll: { type: [number, "null"] }
        changeInNonreptShortAll: { type: [number, "null"] }
        pctOfOpenInterestAll: { type: [number, "null"], x-unit: percent }
        pctOfOiNoncommLongAll: { type: [number, "null"], x-unit: percent }
        pctOfOiNoncommShortAll: { type: [number, "null"], x-unit: percent }
        pctOfOiNoncommSpreadAll: { type: [number, "null"], x-unit: percent }
        pctOfOiCommLongAll: { type: [number, "null"], x-unit: percent }
        pctOfOiCommShortAll: { type: [number, "null"], x-unit: percent }
        pctOfOiTotReptLongAll: { type: [number, "null"], x-unit: percent }
        pctOfOiTotReptShortAll: { type: [number, "null"], x-unit: percent }
        pctOfOiNonreptLongAll: { type: [number, "null"], x-unit: percent }
        pctOfOiNonreptShortAll: { type: [number, "null"], x-unit: percent }
        pctOfOpenInterestOl: { type: [number, "null"], x-unit: percent }
        pctOfOiNoncommLongOl: { type: [number, "null"], x-unit: percent }
        pctOfOiNoncommShortOl: { type: [number, "null"], x-unit: percent }
        pctOfOiNoncommSpreadOl: { type: [number, "null"], x-unit: percent }
        pctOfOiCommLongOl: { type: [number, "null"], x-unit: percent }
        pctOfOiCommShortOl: { type: [number, "null"], x-unit: percent }
        pctOfOiTotReptLongOl: { type: [number, "null"], x-unit: percent }
        pctOfOiTotReptShortOl: { type: [number, "null"], x-unit: percent }
        pctOfOiNonreptLongOl: { type: [number, "null"], x-unit: percent }
        pctOfOiNonreptShortOl: { type: [number, "null"], x-unit: percent }
        pctOfOpenInterestOther: { type: [number, "null"], x-unit: percent }
        pctOfOiNoncommLongOther: { type: [number, "null"], x-unit: percent }
        pctOfOiNoncommShortOther: { type: [number, "null"], x-unit: percent }
        pctOfOiNoncommSpreadOther: { type: [number, "null"], x-unit: percent }
        pctOfOiCommLongOther: { type: [number, "null"], x-unit: percent }
        pctOfOiCommShortOther: { type: [number, "null"], x-unit: percent }
        pctOfOiTotReptLongOther: { type: [number, "null"], x-unit: percent }
        pctOfOiTotReptShortOther: { type: [number, "null"], x-unit: percent }
        pctOfOiNonreptLongOther: { type: [number, "null"], x-unit: percent }
        pctOfOiNonreptShortOther: { type: [number, "null"], x-unit: percent }
        tradersTotAll: { type: [number, "null"] }
        tradersNoncommLongAll: { type: [number, "null"] }
        tradersNoncommShortAll: { type: [number, "null"] }
        tradersNoncommSpreadAll: { type: [number, "null"] }
        tradersCommLongAll: { type: [number, "null"] }
        tradersCommShortAll: { type: [number, "null"] }
        tradersTotReptLongAll: { type: [number, "null"] }
        tradersTotReptShortAll: { type: [number, "null"] }
        tradersTotOl: { type: [number, "null"] }
        tradersNoncommLongOl: { type: [number, "null"] }
        tradersNoncommShortOl: { type: [number, "null"] }
        tradersNoncommSpeadOl: { type: [number, "null"] }
        tradersCommLongOl: { type: [number, "null"] }
        tradersCommShortOl: { type: [number, "null"] }
        tradersTotReptLongOl: { type: [number, "null"] }
        tradersTotReptShortOl: { type: [number, "null"] }
        tradersTotOther: { type: [number, "null"] }
        tradersNoncommLongOther: { type: [number, "null"] }
        tradersNoncommShortOther: { type: [number, "null"] }
        tradersNoncommSpreadOther: { type: [number, "null"] }
        tradersCommLongOther: { type: [number, "null"] }
        tradersCommShortOther: { type: [number, "null"] }
        tradersTotReptLongOther: { type: [number, "null"] }
        tradersTotReptShortOther: { type: [number, "null"] }
        concGrossLe4TdrLongAll: { type: [number, "null"], x-unit: percent, description: Share of open interest held long by the four largest traders }
        concGrossLe4TdrShortAll: { type: [number, "null"], x-unit: percent }
        concGrossLe8TdrLongAll: { type: [number, "null"], x-unit: percent }
        concGrossLe8TdrShortAll: { type: [number, "null"], x-unit: percent }
        concNetLe4TdrLongAll: { type: [number, "null"], x-unit: percent }
        concNetLe4TdrShortAll: { type: [number, "null"], x-unit: percent }
        concNetLe8TdrLongAll: { type: [number, "null"], x-unit: percent }
        concNetLe8TdrShortAll: { type: [number, "null"], x-unit: percent }
        concGrossLe4TdrLongOl: { type: [number, "null"], x-unit: percent }
        concGrossLe4TdrShortOl: { type: [number, "null"], x-unit: percent }
        concGrossLe8TdrLongOl: { type: [number, "null"], x-unit: percent }
        concGrossLe8TdrShortOl: { type: [number, "null"], x-unit: percent }
        concNetLe4TdrLongOl: { type: [number, "null"], x-unit: percent }
        concNetLe4TdrShortOl: { type: [number, "null"], x-unit: percent }
        concNetLe8TdrLongOl: { type: [number, "null"], x-unit: percent }
        concNetLe8TdrShortOl: { type: [number, "null"], x-unit: percent }
        concGrossLe4TdrLongOther: { type: [number, "null"], x-unit: percent }
        concGrossLe4TdrShortOther: { type: [number, "null"], x-unit: percent }
        concGrossLe8TdrLongOther: { type: [number, "null"], x-unit: percent }
        concGrossLe8TdrShortOther: { type: [number, "null"], x-unit: percent }
        concNetLe4TdrLongOther: { type: [number, "null"], x-unit: percent }
        concNetLe4TdrShortOther: { type: [number, "null"], x-unit: percent }
        concNetLe8TdrLongOther: { type: [number, "null"], x-unit: percent }
        concNetLe8TdrShortOther: { type: [number, "null"], x-unit: percent }
        contractUnits: { type: [string, "null"] }
