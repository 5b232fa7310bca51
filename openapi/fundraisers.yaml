paths:
  /crowdfunding-offerings:
    get:
      operationId: getCrowdfundingCampaignsByCIK
      tags: [fundraisers]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-ignored: [page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/cik
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CrowdfundingCampaignsByCIK" } }

  /crowdfunding-offerings-latest:
    get:
      operationId: getLatestCrowdfundingCampaigns
      tags: [fundraisers]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-paging: { mode: works, size: 1000 }
      x-ignored: [cik]
      parameters:
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CrowdfundingCampaignsByCIK" } }

  /crowdfunding-offerings-search:
    get:
      operationId: searchCrowdfundingCampaigns
      tags: [fundraisers]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit, page]
      parameters:
        - name: name
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: enotap
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SearchCrowdfundingCampaigns" } }

  /fundraising:
    get:
      operationId: getEquityOfferingsByCIK
      tags: [fundraisers]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-ignored: [page]
      parameters:
        - $ref: fmp.yaml#/components/parameters/cik
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EquityOfferingsByCIK" } }

  /fundraising-latest:
    get:
      operationId: getLatestEquityOfferings
      tags: [fundraisers]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-paging: { mode: works, size: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/page
        - name: limit
          in: query
          description: Rows
          schema: { type: integer, minimum: 1, default: 10 }
          example: 10
        - name: cik
          in: query
          description: TODO
          x-kind: cik
          schema: { type: string }
          example: "0002013736"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/LatestEquityOfferings" } }

  /fundraising-search:
    get:
      operationId: searchEquityOfferings
      tags: [fundraisers]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: free
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit, page]
      parameters:
        - name: name
          in: query
          required: true
          description: TODO
          schema: { type: string }
          example: NJOY
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/SearchEquityOfferings" } }

components:
  schemas:
    CrowdfundingCampaignsByCIK:
      type: object
      required: [date]
      properties:
        cik: { type: [string, "null"] }
        companyName: { type: [string, "null"] }
        date: { type: string, x-note: TODO not the filing date; it looks like the issuer's formation date }
        filingDate: { type: [string, "null"], x-note: TODO a date with a dummy 00:00:00 }
        acceptedDate: { type: [string, "null"], x-time-zone: America/New_York }
        formType: { type: [string, "null"] }
        formSignification: { type: [string, "null"] }
        nameOfIssuer: { type: [string, "null"] }
        legalStatusForm: { type: [string, "null"] }
        jurisdictionOrganization: { type: [string, "null"] }
        issuerStreet: { type: [string, "null"] }
        issuerCity: { type: [string, "null"] }
        issuerStateOrCountry: { type: [string, "null"] }
        issuerZipCode: { type: [string, "null"] }
        issuerWebsite: { type: [string, "null"] }
        intermediaryCompanyName: { type: [string, "null"] }
        intermediaryCommissionCik: { type: [string, "null"] }
        intermediaryCommissionFileNumber: { type: [string, "null"] }
        compensationAmount: { type: [string, "null"], x-note: TODO free text }
        financialInterest: { type: [string, "null"], x-note: TODO free text }
        securityOfferedType: { type: [string, "null"] }
        securityOfferedOtherDescription: { type: [string, "null"] }
        numberOfSecurityOffered: { type: [number, "null"] }
        offeringPrice: { type: [number, "null"] }
        offeringAmount: { type: [number, "null"] }
        overSubscriptionAccepted: { type: [string, "null"], x-note: TODO "Y" or "N" text }
        overSubscriptionAllocationType: { type: [string, "null"] }
        maximumOfferingAmount: { type: [number, "null"] }
        offeringDeadlineDate: { type: [string, "null"], x-note: MM-DD-YYYY }
        currentNumberOfEmployees: { type: [number, "null"] }
        totalAssetMostRecentFiscalYear: { type: [number, "null"] }
        totalAssetPriorFiscalYear: { type: [number, "null"] }
        cashAndCashEquiValentMostRecentFiscalYear: { type: [number, "null"] }
        cashAndCashEquiValentPriorFiscalYear: { type: [number, "null"] }
        accountsReceivableMostRecentFiscalYear: { type: [number, "null"] }
        accountsReceivablePriorFiscalYear: { type: [number, "null"] }
        shortTermDebtMostRecentFiscalYear: { type: [number, "null"] }
        shortTermDebtPriorFiscalYear: { type: [number, "null"] }
        longTermDebtMostRecentFiscalYear: { type: [number, "null"] }
        longTermDebtPriorFiscalYear: { type: [number, "null"] }
        revenueMostRecentFiscalYear: { type: [number, "null"] }
        revenuePriorFiscalYear: { type: [number, "null"] }
        costGoodsSoldMostRecentFiscalYear: { type: [number, "null"] }
        costGoodsSoldPriorFiscalYear: { type: [number, "null"] }
        taxesPaidMostRecentFiscalYear: { type: [number, "null"] }
        taxesPaidPriorFiscalYear: { type: [number, "null"] }
        netIncomeMostRecentFiscalYear: { type: [number, "null"] }
        netIncomePriorFiscalYear: { type: [number, "null"] }
    SearchCrowdfundingCampaigns:
      type: object
      properties:
        cik: { type: [string, "null"] }
        name: { type: [string, "null"] }
        date: { type: [string, "null"], x-key: true, x-note: MM-DD-YYYY }
    EquityOfferingsByCIK:
      type: object
      required: [date]
      properties:
        cik: { type: [string, "null"] }
        companyName: { type: [string, "null"] }
        date: { type: string, format: date }
        filingDate: { type: [string, "null"], x-note: TODO a date with a dummy 00:00:00 }
        acceptedDate: { type: [string, "null"] }
        formType: { type: [string, "null"] }
        formSignification: { type: [string, "null"] }
        entityName: { type: [string, "null"] }
        issuerStreet: { type: [string, "null"] }
        issuerCity: { type: [string, "null"] }
        issuerStateOrCountry: { type: [string, "null"] }
        issuerStateOrCountryDescription: { type: [string, "null"] }
        issuerZipCode: { type: [string, "null"] }
        issuerPhoneNumber: { type: [string, "null"] }
        jurisdictionOfIncorporation: { type: [string, "null"] }
        entityType: { type: [string, "null"] }
        incorporatedWithinFiveYears: { type: [boolean, "null"] }
        yearOfIncorporation: { type: [string, "null"], x-numeric-text: true }
        relatedPersonFirstName: { type: [string, "null"], x-sentinels: ["-", --] }
        relatedPersonLastName: { type: [string, "null"] }
        relatedPersonStreet: { type: [string, "null"] }
        relatedPersonCity: { type: [string, "null"] }
        relatedPersonStateOrCountry: { type: [string, "null"] }
        relatedPersonStateOrCountryDescription: { type: [string, "null"] }
        relatedPersonZipCode: { type: [string, "null"] }
        relatedPersonRelationship: { type: [string, "null"] }
        industryGroupType: { type: [string, "null"] }
        revenueRange: { type: [string, "null"] }
        federalExemptionsExclusions: { type: [string, "null"] }
        isAmendment: { type: [boolean, "null"] }
        dateOfFirstSale: { type: [string, "null"], format: date }
        durationOfOfferingIsMoreThanYear: { type: [boolean, "null"] }
        securitiesOfferedAreOfEquityType: { type: [boolean, "null"] }
        isBusinessCombinationTransaction: { type: [boolean, "null"] }
        minimumInvestmentAccepted: { type: [number, "null"] }
        totalOfferingAmount: { type: [number, "null"] }
        totalAmountSold: { type: [number, "null"] }
        totalAmountRemaining: { type: [number, "null"] }
        hasNonAccreditedInvestors: { type: [boolean, "null"] }
        totalNumberAlreadyInvested: { type: [number, "null"] }
        salesCommissions: { type: [number, "null"] }
        findersFees: { type: [number, "null"] }
        grossProceedsUsed: { type: [number, "null"] }
    LatestEquityOfferings:
      type: object
      required: [date]
      properties:
        cik: { type: [string, "null"] }
        companyName: { type: [string, "null"] }
        date: { type: string, format: date }
        filingDate: { type: [string, "null"], x-note: TODO a date with a dummy 00:00:00 }
        acceptedDate: { type: [string, "null"] }
        formType: { type: [string, "null"] }
        formSignification: { type: [string, "null"] }
        entityName: { type: [string, "null"] }
        issuerStreet: { type: [string, "null"] }
        issuerCity: { type: [string, "null"] }
        issuerStateOrCountry: { type: [string, "null"] }
        issuerStateOrCountryDescription: { type: [string, "null"] }
        issuerZipCode: { type: [string, "null"] }
        issuerPhoneNumber: { type: [string, "null"] }
        jurisdictionOfIncorporation: { type: [string, "null"] }
        entityType: { type: [string, "null"] }
        incorporatedWithinFiveYears: { type: [boolean, "null"] }
        yearOfIncorporation: { type: [string, "null"], x-numeric-text: true }
        relatedPersonFirstName: { type: [string, "null"], x-sentinels: ["-", --] }
        relatedPersonLastName: { type: [string, "null"] }
        relatedPersonStreet: { type: [string, "null"] }
        relatedPersonCity: { type: [string, "null"] }
        relatedPersonStateOrCountry: { type: [string, "null"] }
        relatedPersonStateOrCountryDescription: { type: [string, "null"] }
        relatedPersonZipCode: { type: [string, "null"] }
        relatedPersonRelationship: { type: [string, "null"] }
        industryGroupType: { type: [string, "null"] }
        revenueRange: { type: [string, "null"] }
        federalExemptionsExclusions: { type: [string, "null"] }
        isAmendment: { type: [boolean, "null"] }
        dateOfFirstSale: { type: [string, "null"] }
        durationOfOfferingIsMoreThanYear: { type: [boolean, "null"] }
        securitiesOfferedAreOfEquityType: { type: [boolean, "null"] }
        isBusinessCombinationTransaction: { type: [boolean, "null"] }
        minimumInvestmentAccepted: { type: [number, "null"] }
        totalOfferingAmount: { type: [number, "null"] }
        totalAmountSold: { type: [number, "null"] }
        totalAmountRemaining: { type: [number, "null"] }
        hasNonAccreditedInvestors: { type: [boolean, "null"] }
        totalNumberAlreadyInvested: { type: [number, "null"] }
        salesCommissions: { type: [number, "null"] }
        findersFees: { type: [number, "null"] }
        grossProceedsUsed: { type: [number, "null"] }
    SearchEquityOfferings:
      type: object
      required: [date]
      properties:
        cik: { type: [string, "null"] }
        name: { type: [string, "null"] }
        date: { type: string, x-time-zone: America/New_York, x-note: TODO when the filing was accepted }
