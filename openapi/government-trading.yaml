paths:
  /house-latest:
    get:
      operationId: getLatestHouseDisclosures
      tags: [government-trading]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-paging: { mode: works, size: 250, maxPage: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/LatestHouseDisclosures" } }

  /house-trades:
    get:
      operationId: getHouseTrades
      tags: [government-trading]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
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
              schema: { type: array, items: { $ref: "#/components/schemas/LatestHouseDisclosures" } }

  /house-trades-by-id:
    get:
      operationId: getHouseTradesById
      tags: [government-trading]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-paging: { mode: works, size: 250 }
      x-ignored: [id]
      parameters:
        - name: senateID
          in: query
          description: TODO
          schema: { type: string }
          example: P000197
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HouseTradesById" } }

  /house-trades-by-name:
    get:
      operationId: getHouseTradesByName
      tags: [government-trading]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-ignored: [limit, page]
      parameters:
        - name: name
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: James
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/LatestHouseDisclosures" } }

  /senate-latest:
    get:
      operationId: getLatestSenateDisclosures
      tags: [government-trading]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-paging: { mode: works, size: 250, maxPage: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/LatestSenateDisclosures" } }

  /senate-net-worth:
    get:
      operationId: getSenateNetWorth
      tags: [government-trading]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      x-date-field: filingDate
      x-row-cap: 250
      x-ignored: [limit, page]
      parameters:
        - name: senateID
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: P000197
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SenateNetWorth" } }

  /senate-net-worth-aggregated:
    get:
      operationId: getSenateNetWorthAggregated
      tags: [government-trading]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      x-ignored: [limit, page, totalsCol]
      parameters:
        - name: senateID
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: P000197
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SenateNetWorthAggregated" } }

  /senate-positions:
    get:
      operationId: getSenatePositions
      tags: [government-trading]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      x-paging: { mode: works, size: 300 }
      parameters:
        - name: senateID
          in: query
          description: TODO
          schema: { type: string }
          example: P000197
        - name: party
          in: query
          description: TODO
          x-known-values: [Democrat, Republican, Independent]
          schema: { type: string }
          example: Republican
        - name: position
          in: query
          description: TODO
          x-known-values: [Representative, Senator, Vice President]
          schema: { type: string }
          example: Representative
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
              schema: { type: array, items: { $ref: "#/components/schemas/SenatePositions" } }

  /senate-profile:
    get:
      operationId: getSenateProfile
      tags: [government-trading]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: premium
      x-cache: 1h
      x-paging: { mode: works, size: 500 }
      parameters:
        - name: active
          in: query
          description: TODO
          schema: { type: boolean }
          example: true
        - name: senateID
          in: query
          description: TODO
          schema: { type: string }
          example: P000197
        - name: latestParty
          in: query
          description: TODO
          x-known-values: [Democrat, Republican, Independent]
          schema: { type: string }
          example: Republican
        - name: latestPosition
          in: query
          description: TODO
          x-known-values: [Representative, Senator, Vice President]
          schema: { type: string }
          example: Representative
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
              schema: { type: array, items: { $ref: "#/components/schemas/SenateProfile" } }

  /senate-trades:
    get:
      operationId: getSenateTrades
      tags: [government-trading]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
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
              schema: { type: array, items: { $ref: "#/components/schemas/LatestHouseDisclosures" } }

  /senate-trades-by-id:
    get:
      operationId: getSenateTradesById
      tags: [government-trading]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-paging: { mode: works, size: 250 }
      x-ignored: [id]
      parameters:
        - name: senateID
          in: query
          description: TODO
          schema: { type: string }
          example: W000802
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/HouseTradesById" } }

  /senate-trades-by-name:
    get:
      operationId: getSenateTradesByName
      tags: [government-trading]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: starter
      x-cache: 1h
      x-ignored: [limit, page]
      parameters:
        - name: name
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: Jerry
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/LatestHouseDisclosures" } }

components:
  schemas:
    LatestHouseDisclosures:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        senateID: { type: [string, "null"], x-note: "TODO the Bioguide ID, used for House members too" }
        disclosureDate: { type: [string, "null"], format: date }
        transactionDate: { type: [string, "null"], format: date }
        firstName: { type: [string, "null"] }
        lastName: { type: [string, "null"] }
        office: { type: [string, "null"] }
        district: { type: [string, "null"] }
        owner: { type: [string, "null"] }
        assetDescription: { type: [string, "null"] }
        assetType: { type: [string, "null"] }
        type: { type: [string, "null"] }
        amount: { type: [string, "null"], x-note: 'TODO a text band such as "$1,001 - $15,000"' }
        capitalGainsOver200USD: { type: [string, "null"], x-note: 'TODO the string "False", not a boolean' }
        comment: { type: [string, "null"] }
        link: { type: [string, "null"] }
    HouseTradesById:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        senateID: { type: [string, "null"], x-note: "TODO the Bioguide ID, used for House members too" }
        disclosureDate: { type: [string, "null"] }
        transactionDate: { type: [string, "null"] }
        firstName: { type: [string, "null"] }
        lastName: { type: [string, "null"] }
        office: { type: [string, "null"] }
        district: { type: [string, "null"] }
        owner: { type: [string, "null"] }
        assetDescription: { type: [string, "null"] }
        assetType: { type: [string, "null"] }
        type: { type: [string, "null"] }
        amount: { type: [string, "null"], x-note: 'TODO a text band such as "$1,001 - $15,000"' }
        capitalGainsOver200USD: { type: [string, "null"], x-note: 'TODO the string "False", not a boolean' }
        comment: { type: [string, "null"] }
        link: { type: [string, "null"] }
    LatestSenateDisclosures:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        senateID: { type: [string, "null"], x-note: "TODO the Bioguide ID, used for House members too" }
        disclosureDate: { type: [string, "null"], format: date }
        transactionDate: { type: [string, "null"], format: date }
        firstName: { type: [string, "null"] }
        lastName: { type: [string, "null"] }
        office: { type: [string, "null"] }
        district: { type: [string, "null"] }
        owner: { type: [string, "null"] }
        assetDescription: { type: [string, "null"] }
        assetType: { type: [string, "null"] }
        type: { type: [string, "null"] }
        amount: { type: [string, "null"], x-note: 'TODO a text band such as "$1,001 - $15,000"' }
        comment: { type: [string, "null"] }
        link: { type: [string, "null"] }
    SenateNetWorth:
      type: object
      properties:
        senateID: { type: [string, "null"] }
        formType: { type: [string, "null"] }
        year: { type: [number, "null"] }
        filingDate: { type: [string, "null"] }
        section: { type: [string, "null"] }
        category: { type: [string, "null"] }
        name: { type: [string, "null"] }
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
        value: { type: [number, "null"], x-note: "TODO the midpoint of valueRange, not a reported figure" }
        incomeRange:
          type: [string, object, "null"]
          properties:
            min: { type: [number, "null"] }
            max: { type: [number, "null"] }
        income: { type: [number, "null"] }
        link: { type: [string, "null"] }
    SenateNetWorthAggregated:
      type: object
      properties:
        senateID: { type: [string, "null"] }
        year: { type: [number, "null"] }
        total: { type: [number, "null"] }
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
        businessLiabilities: { type: [number, "null"], x-note: TODO sent positive and subtracted from total }
        realEstateLiabilities: { type: [number, "null"], x-note: TODO sent positive and subtracted from total }
        personalLiabilities: { type: [number, "null"], x-note: TODO sent positive and subtracted from total }
        educationLiabilities: { type: [number, "null"], x-note: TODO sent positive and subtracted from total }
        otherLiabilities: { type: [number, "null"], x-note: TODO sent positive and subtracted from total }
        salaryAndWages: { type: [number, "null"], x-note: TODO 0 on every row; income is not part of total }
        businessAndSelfEmployment: { type: [number, "null"] }
        pensionAndRetirementIncome: { type: [number, "null"] }
        otherIncome: { type: [number, "null"] }
        spousalIncome: { type: [number, "null"] }
        investmentAndCapitalGains: { type: [number, "null"] }
        Other: { type: [number, "null"], x-note: "TODO always sent positive, yet it is an asset on some rows and a debt on others" }
    SenatePositions:
      type: object
      properties:
        senateID: { type: [string, "null"] }
        congressNumber: { type: [number, "null"] }
        startDate: { type: [string, "null"] }
        endDate: { type: [string, "null"] }
        party: { type: [string, "null"] }
        position: { type: [string, "null"] }
        state: { type: [string, "null"] }
        yearsInTerm: { type: [number, "null"] }
    SenateProfile:
      type: object
      properties:
        senateID: { type: [string, "null"] }
        firstName: { type: [string, "null"] }
        lastName: { type: [string, "null"] }
        birthDate: { type: [string, "null"] }
        latestParty: { type: [string, "null"] }
        latestState: { type: [string, "null"] }
        latestPosition: { type: [string, "null"] }
        image: { type: [string, "null"] }
        active: { type: [boolean, "null"] }
        yearsActive: { type: [number, "null"] }
