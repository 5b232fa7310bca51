paths:
  /commitment-of-traders-analysis:
    get:
      operationId: getCOTAnalysis
      tags: [cot]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      x-date-field: date
      x-row-cap: 13
      x-range: { windowDays: 90 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/optionalSymbol
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/COTAnalysis" } }

  /commitment-of-traders-list:
    get:
      operationId: getCOTList
      tags: [cot]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: directory.yaml#/components/schemas/ActivelyTradingList } }

  /commitment-of-traders-report:
    get:
      operationId: getCOTReports
      tags: [cot]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/optionalSymbol
        - $ref: fmp.yaml#/components/parameters/from
        - $ref: fmp.yaml#/components/parameters/to
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/COTReports" } }

components:
  schemas:
    COTAnalysis:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string }
        name: { type: [string, "null"] }
        sector: { type: [string, "null"] }
        exchange: { type: [string, "null"] }
        currentLongMarketSituation: { type: [number, "null"] }
        currentShortMarketSituation: { type: [number, "null"] }
        marketSituation: { type: [string, "null"] }
        previousLongMarketSituation: { type: [number, "null"] }
        previousShortMarketSituation: { type: [number, "null"] }
        previousMarketSituation: { type: [string, "null"] }
        netPostion: { type: [number, "null"] }
        previousNetPosition: { type: [number, "null"] }
        changeInNetPosition: { type: [number, "null"], x-unit: percent, x-note: "TODO a percentage change, not a number of contracts" }
        marketSentiment: { type: [string, "null"] }
        reversalTrend: { type: [boolean, "null"] }
    COTReports:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string }
        name: { type: [string, "null"] }
        sector: { type: [string, "null"] }
        marketAndExchangeNames: { type: [string, "null"] }
        cftcContractMarketCode: { type: [string, "null"] }
        cftcMarketCode: { type: [string, "null"] }
        cftcRegionCode: { type: [string, "null"] }
        cftcCommodityCode: { type: [string, "null"] }
        openInterestAll: { type: [number, "null"] }
        noncommPositionsLongAll: { type: [number, "null"] }
        noncommPositionsShortAll: { type: [number, "null"] }
        noncommPositionsSpreadAll: { type: [number, "null"] }
        commPositionsLongAll: { type: [number, "null"] }
        commPositionsShortAll: { type: [number, "null"] }
        totReptPositionsLongAll: { type: [number, "null"] }
        totReptPositionsShortAll: { type: [number, "null"] }
        nonreptPositionsLongAll: { type: [number, "null"] }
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
        pctOfOpenInterestAll: { type: [number, "null"] }
        pctOfOiNoncommLongAll: { type: [number, "null"] }
        pctOfOiNoncommShortAll: { type: [number, "null"] }
        pctOfOiNoncommSpreadAll: { type: [number, "null"] }
        pctOfOiCommLongAll: { type: [number, "null"] }
        pctOfOiCommShortAll: { type: [number, "null"] }
        pctOfOiTotReptLongAll: { type: [number, "null"] }
        pctOfOiTotReptShortAll: { type: [number, "null"] }
        pctOfOiNonreptLongAll: { type: [number, "null"] }
        pctOfOiNonreptShortAll: { type: [number, "null"] }
        pctOfOpenInterestOl: { type: [number, "null"] }
        pctOfOiNoncommLongOl: { type: [number, "null"] }
        pctOfOiNoncommShortOl: { type: [number, "null"] }
        pctOfOiNoncommSpreadOl: { type: [number, "null"] }
        pctOfOiCommLongOl: { type: [number, "null"] }
        pctOfOiCommShortOl: { type: [number, "null"] }
        pctOfOiTotReptLongOl: { type: [number, "null"] }
        pctOfOiTotReptShortOl: { type: [number, "null"] }
        pctOfOiNonreptLongOl: { type: [number, "null"] }
        pctOfOiNonreptShortOl: { type: [number, "null"] }
        pctOfOpenInterestOther: { type: [number, "null"] }
        pctOfOiNoncommLongOther: { type: [number, "null"] }
        pctOfOiNoncommShortOther: { type: [number, "null"] }
        pctOfOiNoncommSpreadOther: { type: [number, "null"] }
        pctOfOiCommLongOther: { type: [number, "null"] }
        pctOfOiCommShortOther: { type: [number, "null"] }
        pctOfOiTotReptLongOther: { type: [number, "null"] }
        pctOfOiTotReptShortOther: { type: [number, "null"] }
        pctOfOiNonreptLongOther: { type: [number, "null"] }
        pctOfOiNonreptShortOther: { type: [number, "null"] }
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
        concGrossLe4TdrLongAll: { type: [number, "null"] }
        concGrossLe4TdrShortAll: { type: [number, "null"] }
        concGrossLe8TdrLongAll: { type: [number, "null"] }
        concGrossLe8TdrShortAll: { type: [number, "null"] }
        concNetLe4TdrLongAll: { type: [number, "null"] }
        concNetLe4TdrShortAll: { type: [number, "null"] }
        concNetLe8TdrLongAll: { type: [number, "null"] }
        concNetLe8TdrShortAll: { type: [number, "null"] }
        concGrossLe4TdrLongOl: { type: [number, "null"] }
        concGrossLe4TdrShortOl: { type: [number, "null"] }
        concGrossLe8TdrLongOl: { type: [number, "null"] }
        concGrossLe8TdrShortOl: { type: [number, "null"] }
        concNetLe4TdrLongOl: { type: [number, "null"] }
        concNetLe4TdrShortOl: { type: [number, "null"] }
        concNetLe8TdrLongOl: { type: [number, "null"] }
        concNetLe8TdrShortOl: { type: [number, "null"] }
        concGrossLe4TdrLongOther: { type: [number, "null"] }
        concGrossLe4TdrShortOther: { type: [number, "null"] }
        concGrossLe8TdrLongOther: { type: [number, "null"] }
        concGrossLe8TdrShortOther: { type: [number, "null"] }
        concNetLe4TdrLongOther: { type: [number, "null"] }
        concNetLe4TdrShortOther: { type: [number, "null"] }
        concNetLe8TdrLongOther: { type: [number, "null"] }
        concNetLe8TdrShortOther: { type: [number, "null"] }
        contractUnits: { type: [string, "null"] }
