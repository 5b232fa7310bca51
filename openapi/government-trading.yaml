paths:
  /house-latest:
    get:
      operationId: getLatestHouseDisclosures
      tags: [government-trading]
      summary: The newest stock trades disclosed by House members
      description: Trades just disclosed by any member of the US House of Representatives, newest first. Amounts are ranges.
      x-keywords: [congress trades, recent House trades, representatives, politicians buying, lawmakers, STOCK Act, periodic transaction report, congressional trading, what is Congress buying, Capitol Hill, new disclosures, PTR]
      x-plan: free
      x-cache: 5m
      x-date-field: disclosureDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CongressTradeWithGains" } }

  /house-trades:
    get:
      operationId: getHouseTrades
      tags: [government-trading]
      summary: House members' trades in one stock
      description: Purchases and sales of a stock disclosed by US representatives, newest first. Use it for who in the House traded a ticker.
      x-keywords: [congress traded this stock, representatives bought, congressmen, House trades by ticker, politicians own, lawmakers sold, STOCK Act, congressional trading, members of Congress, political insiders]
      x-plan: starter
      x-cache: 1h
      x-date-field: disclosureDate
      x-paging: { mode: lossy, size: 250 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CongressTradeWithGains" } }

  /house-trades-by-id:
    get:
      operationId: getHouseTradesById
      tags: [government-trading]
      summary: One House member's trades, by Bioguide ID
      description: Trades disclosed by the US representative with this Bioguide ID. Use it when a surname is shared.
      x-keywords: [representative ID, Bioguide, member ID, House trades by ID, congressman trades, exact member, STOCK Act, congressional trading, lawmaker trade history, House member code]
      x-plan: starter
      x-cache: 1h
      x-date-field: disclosureDate
      x-paging: { mode: works, size: 250 }
      x-empty-hint: check the Bioguide ID and the chamber
      x-ignored: [id]
      parameters:
        - name: senateID
          in: query
          required: true
          description: Member's Bioguide ID, e.g. P000197
          x-upper-case: true
          schema: { type: string }
          example: P000197
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CongressTradeWithGains" } }

  /house-trades-by-name:
    get:
      operationId: getHouseTradesByName
      tags: [government-trading]
      summary: One House member's trades, by name
      description: All trades disclosed by a named US representative, such as Pelosi, newest first.
      x-keywords: [Nancy Pelosi, Pelosi trades, congressman, congresswoman, representative by name, politician portfolio, what did the congressman buy, Marjorie Taylor Greene, Khanna, Gottheimer, Crenshaw, copy trades, STOCK Act, Rep]
      x-plan: starter
      x-cache: 1h
      x-date-field: disclosureDate
      x-sort: newest-first
      x-empty-hint: use the surname, not a first name, and check the chamber
      x-ignored: [page]
      parameters:
        - name: name
          in: query
          required: true
          description: Surname or full name
          schema: { type: string }
          example: Pelosi
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CongressTradeWithGains" } }

  /senate-latest:
    get:
      operationId: getLatestSenateDisclosures
      tags: [government-trading]
      summary: The newest stock trades disclosed by senators
      description: Trades just disclosed by any US senator, newest first. Amounts are ranges.
      x-keywords: [congress trades, recent Senate trades, senators buying, politicians, lawmakers, STOCK Act, periodic transaction report, congressional trading, what are senators selling, Capitol Hill, new disclosures, PTR]
      x-plan: free
      x-cache: 5m
      x-date-field: disclosureDate
      x-paging: { mode: works, size: 250, maxPage: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CongressTrade" } }

  /senate-net-worth:
    get:
      operationId: getSenateNetWorth
      tags: [government-trading]
      summary: A Congress member's disclosed assets and debts, itemized
      description: Each asset, debt and income source in a Congress member's annual financial disclosures, with its value range.
      x-keywords: [politician assets, annual financial disclosure, what does the senator own, liabilities, mortgages, real estate, outside income, itemized wealth, lawmaker holdings, personal finances, net worth details]
      x-plan: premium
      x-cache: 1d
      x-date-field: filingDate
      x-row-cap: 250
      x-empty-hint: check the Bioguide ID; some members have no reports on file
      x-ignored: [page]
      parameters:
        - $ref: "#/components/parameters/memberId"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/DisclosedItem" } }

  /senate-net-worth-aggregated:
    get:
      operationId: getSenateNetWorthAggregated
      tags: [government-trading]
      summary: A Congress member's estimated net worth by year
      description: Yearly net worth of a member of Congress, in total and by kind of asset or debt, estimated from disclosed ranges.
      x-keywords: [net worth, how rich is the senator, politician wealth, wealth over time, congress millionaires, fortune, total assets of a lawmaker, asset mix, richest, wealth growth]
      x-plan: premium
      x-cache: 1d
      x-empty-hint: check the Bioguide ID; some members have no reports on file
      x-ignored: [limit, page, totalsCol]
      parameters:
        - $ref: "#/components/parameters/memberId"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/NetWorth" } }

  /senate-positions:
    get:
      operationId: getSenatePositions
      tags: [government-trading]
      summary: Terms served by members of Congress
      description: Each term that House and Senate members have served, with Congress number, dates, party and state.
      x-keywords: [terms in office, congressional career, tenure, served, seat history, years in Congress, party history, offices held, when elected, service record]
      x-plan: premium
      x-cache: 1d
      x-paging: { mode: works, size: 300 }
      parameters:
        - $ref: "#/components/parameters/optionalMemberId"
        - name: party
          in: query
          description: Democrat, Republican or Independent
          x-known-values: [Democrat, Republican, Independent]
          schema: { type: string }
          example: Republican
        - name: position
          in: query
          description: Senator or Representative
          x-known-values: [Representative, Senator, Vice President]
          schema: { type: string }
          example: Senator
        - $ref: fmp.yaml#/components/parameters/page
        - name: limit
          in: query
          description: Rows
          schema: { type: integer, minimum: 1, default: 300 }
          example: 300
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CongressTerm" } }

  /senate-profile:
    get:
      operationId: getSenateProfile
      tags: [government-trading]
      summary: Members of Congress, with party, state and ID
      description: House and Senate members with party, state, years in office and the Bioguide ID that other lookups need.
      x-keywords: [list of senators, members of Congress, roster, politician profile, Bioguide ID lookup, party affiliation, which state, biography, Democrats, Republicans, former members, lawmaker directory]
      x-plan: premium
      x-cache: 1d
      x-paging: { mode: works, size: 500 }
      x-empty-hint: former members need active=false
      parameters:
        - name: active
          in: query
          description: Sitting members; false for former
          schema: { type: boolean, default: true }
          example: true
        - $ref: "#/components/parameters/optionalMemberId"
        - name: latestParty
          in: query
          description: Democrat, Republican or Independent
          x-known-values: [Democrat, Republican, Independent]
          schema: { type: string }
          example: Republican
        - name: latestPosition
          in: query
          description: Senator or Representative
          x-known-values: [Representative, Senator, Vice President]
          schema: { type: string }
          example: Senator
        - $ref: fmp.yaml#/components/parameters/page
        - name: limit
          in: query
          description: Rows
          schema: { type: integer, minimum: 1, default: 500 }
          example: 500
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CongressMember" } }

  /senate-trades:
    get:
      operationId: getSenateTrades
      tags: [government-trading]
      summary: Senators' trades in one stock
      description: Purchases and sales of a stock disclosed by US senators, newest first. Use it for who in the Senate traded a ticker.
      x-keywords: [congress traded this stock, senators bought, Senate trades by ticker, politicians own, lawmakers sold, STOCK Act, congressional trading, members of Congress, political insiders, any senator]
      x-plan: starter
      x-cache: 1h
      x-date-field: disclosureDate
      x-paging: { mode: lossy, size: 250 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CongressTradeWithGains" } }

  /senate-trades-by-id:
    get:
      operationId: getSenateTradesById
      tags: [government-trading]
      summary: One senator's trades, by Bioguide ID
      description: Trades disclosed by the US senator with this Bioguide ID. Use it when a surname is shared.
      x-keywords: [senator ID, Bioguide, member ID, Senate trades by ID, senator trades, exact member, STOCK Act, congressional trading, lawmaker trade history, Senate member code]
      x-plan: starter
      x-cache: 1h
      x-date-field: disclosureDate
      x-paging: { mode: works, size: 250 }
      x-empty-hint: check the Bioguide ID and the chamber
      x-ignored: [id]
      parameters:
        - $ref: "#/components/parameters/memberId"
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CongressTradeWithGains" } }

  /senate-trades-by-name:
    get:
      operationId: getSenateTradesByName
      tags: [government-trading]
      summary: One senator's trades, by name
      description: All trades disclosed by a named US senator, such as Tuberville, newest first.
      x-keywords: [Tommy Tuberville, senator by name, politician portfolio, what did the senator buy, Mullin, Whitehouse, Ted Cruz, McConnell, copy trades, STOCK Act, Sen]
      x-plan: starter
      x-cache: 1h
      x-date-field: disclosureDate
      x-sort: newest-first
      x-empty-hint: use the surname, not a first name, and check the chamber
      x-ignored: [page]
      parameters:
        - name: name
          in: query
          required: true
          description: Surname or full name
          schema: { type: string }
          example: Tuberville
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CongressTradeWithGains" } }

components:
  parameters:
    memberId:
      name: senateID
      in: query
      required: true
      description: Member's Bioguide ID, e.g. W000802
      x-upper-case: true
      schema: { type: string }
      example: W000802
    optionalMemberId:
      name: senateID
      in: query
      description: Member's Bioguide ID, e.g. W000802
      x-upper-case: true
      schema: { type: string }
      example: W000802
  schemas:
    CongressTradeWithGains:
      allOf:
        - $ref: "#/components/schemas/CongressTrade"
        - type: object
          properties:
            capitalGainsOver200USD: { type: [string, "null"], x-note: "text, not a boolean" }
    CongressTrade:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string, description: Empty for assets without a ticker }
        senateID: { type: [string, "null"], x-note: "Bioguide ID, for either chamber", description: The member's Bioguide ID, x-sporadic: true }
        disclosureDate: { type: [string, "null"], format: date }
        transactionDate: { type: [string, "null"], format: date, x-key: true }
        firstName: { type: [string, "null"] }
        lastName: { type: [string, "null"], x-key: true }
        office: { type: [string, "null"], description: The member's name }
        district: { type: [string, "null"] }
        owner: { type: [string, "null"], description: "Whose account: the member, spouse, child or joint" }
        assetDescription: { type: [string, "null"] }
        assetType: { type: [string, "null"] }
        type: { type: [string, "null"], description: "Purchase, sale or exchange" }
        amount: { type: [string, "null"], x-note: "a range, not an exact sum" }
        comment: { type: [string, "null"] }
        link: { type: [string, "null"] }
    DisclosedItem:
      type: object
      properties:
        senateID: { type: [string, "null"], x-key: true }
        formType: { type: [string, "null"] }
        year: { type: [number, "null"], x-key: true }
        filingDate: { type: [string, "null"] }
        section: { type: [string, "null"], description: The part of the report that lists it }
        category: { type: [string, "null"] }
        name: { type: [string, "null"], x-key: true }
        assetType: { type: [string, "null"] }
        incomeType: { type: [string, "null"] }
        owner: { type: [string, "null"] }
        comment: { type: [string, "null"] }
        debtDetails:
          type: [object, "null"]
          properties:
            dateIncurred: { type: [string, "null"] }
            source: { type: [string, "null"] }
            points: { type: [string, number, "null"] }
            rate: { type: [string, number, "null"] }
        valueRange:
          type: [object, "null"]
          properties:
            min: { type: [number, "null"] }
            max: { type: [number, "null"] }
        value: { type: [number, "null"], x-note: "midpoint of valueRange, not a reported figure" }
        incomeRange:
          type: [string, object, "null"]
          properties:
            min: { type: [number, "null"] }
            max: { type: [number, "null"] }
        income: { type: [number, "null"] }
        link: { type: [string, "null"] }
    NetWorth:
      type: object
      properties:
        senateID: { type: [string, "null"], x-key: true }
        year: { type: [number, "null"], x-key: true }
        total: { type: [number, "null"], description: "Net worth: assets less debts", x-note: an estimate from disclosed ranges }
        cashAndCashEquivalents: { type: [number, "null"] }
        mutualFundsAndETFs: { type: [number, "null"] }
        pensionAndRetirementAssets: { type: [number, "null"] }
        realEstate: { type: [number, "null"] }
        ownershipInterest: { type: [number, "null"] }
        stock: { type: [number, "null"] }
        governmentSecurities: { type: [number, "null"] }
        otherAssets: { type: [number, "null"] }
        trusts: { type: [number, "null"] }
        options: { type: [number, "null"] }
        assetBackedSecurities: { type: [number, "null"] }
        revolvingAndCreditLines: { type: [number, "null"] }
        businessLiabilities: { type: [number, "null"], x-note: "positive, and subtracted from total" }
        realEstateLiabilities: { type: [number, "null"], x-note: "positive, and subtracted from total" }
        personalLiabilities: { type: [number, "null"], x-note: "positive, and subtracted from total" }
        educationLiabilities: { type: [number, "null"], x-note: "positive, and subtracted from total" }
        otherLiabilities: { type: [number, "null"], x-note: "positive, and subtracted from total" }
        salaryAndWages: { type: [number, "null"], x-note: always 0; income is outside total }
        businessAndSelfEmployment: { type: [number, "null"] }
        pensionAndRetirementIncome: { type: [number, "null"] }
        otherIncome: { type: [number, "null"] }
        spousalIncome: { type: [number, "null"] }
        investmentAndCapitalGains: { type: [number, "null"] }
        Other: { type: [number, "null"], x-note: positive whether an asset or a debt }
    CongressTerm:
      type: object
      properties:
        senateID: { type: [string, "null"], x-key: true }
        congressNumber: { type: [number, "null"] }
        startDate: { type: [string, "null"], x-key: true }
        endDate: { type: [string, "null"] }
        party: { type: [string, "null"] }
        position: { type: [string, "null"] }
        state: { type: [string, "null"] }
        yearsInTerm: { type: [number, "null"] }
    CongressMember:
      type: object
      properties:
        senateID: { type: [string, "null"], x-key: true }
        firstName: { type: [string, "null"] }
        lastName: { type: [string, "null"], x-key: true }
        birthDate: { type: [string, "null"] }
        latestParty: { type: [string, "null"] }
        latestState: { type: [string, "null"] }
        latestPosition: { type: [string, "null"] }
        image: { type: [string, "null"] }
        active: { type: [boolean, "null"] }
        yearsActive: { type: [number, "null"] }
