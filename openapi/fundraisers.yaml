paths:
  /crowdfunding-offerings:
    get:
      operationId: getCrowdfundingCampaignsByCIK
      tags: [fundraisers]
      summary: One company's crowdfunding filings, by CIK
      description: "A start-up's Regulation Crowdfunding (Form C) filings: target, price, deadline, platform and two years of basic financials."
      x-keywords: [crowdfunding campaign, Reg CF, Form C, equity crowdfunding, campaign terms, startup financials, funding target, offering details, funding portal, campaign by CIK]
      x-plan: free
      x-cache: 1d
      x-date-field: acceptedDate
      x-sort: newest-first
      x-empty-hint: use the CIK of a Form C filer; private placements are listed separately
      x-ignored: [page]
      x-waived:
        misleadingFields.compensationAmount: plainly prose
        misleadingFields.financialInterest: plainly prose
        misleadingFields.overSubscriptionAccepted: Y and N explain themselves
      parameters:
        - name: cik
          in: query
          required: true
          description: The issuer's SEC CIK
          x-kind: cik
          schema: { type: string }
          example: "1916078"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CrowdfundingFiling" } }

  /crowdfunding-offerings-latest:
    get:
      operationId: getLatestCrowdfundingCampaigns
      tags: [fundraisers]
      summary: The newest equity crowdfunding campaigns
      description: Regulation Crowdfunding (Form C) filings from all start-ups, newest first, with terms, platform and basic financials.
      x-keywords: [new crowdfunding, recent campaigns, Reg CF, Form C, startups raising from the public, Wefunder, StartEngine, Republic, retail startup investing, crowdfunding feed]
      x-plan: free
      x-cache: 5m
      x-date-field: acceptedDate
      x-paging: { mode: works, size: 1000 }
      x-ignored: [cik]
      x-waived:
        misleadingFields.compensationAmount: plainly prose
        misleadingFields.financialInterest: plainly prose
        misleadingFields.overSubscriptionAccepted: Y and N explain themselves
      parameters:
        - $ref: fmp.yaml#/components/parameters/page
        - $ref: fmp.yaml#/components/parameters/limit100
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CrowdfundingFiling" } }

  /crowdfunding-offerings-search:
    get:
      operationId: searchCrowdfundingCampaigns
      tags: [fundraisers]
      summary: Find a crowdfunding issuer's CIK by name
      description: Crowdfunding filers that match a company name, one row per filing, with the CIK that leads to the terms.
      x-keywords: [find crowdfunding campaign, crowdfunding by name, did it crowdfund, Reg CF issuer, Form C search, startup lookup, crowdfunded company, campaign search, issuer CIK, equity crowdfunding]
      x-plan: free
      x-cache: 1d
      x-empty-hint: matching is erratic, so try whole words; platform names do not match
      x-ignored: [page]
      parameters:
        - name: name
          in: query
          required: true
          description: Company name
          schema: { type: string }
          example: Enotap
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CrowdfundingIssuer" } }

  /fundraising:
    get:
      operationId: getEquityOfferingsByCIK
      tags: [fundraisers]
      summary: One company's private placements (Form D), by CIK
      description: "A company's Form D filings: amount offered and sold, investor count, minimum investment and exemption. Use it for private funding rounds."
      x-keywords: [Form D, Reg D, private placement, funding rounds, how much did it raise, venture funding, exempt offering, private company financing, capital raised, fundraising history, accredited investors, last round, Series A, investors in a startup]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      x-sort: newest-first
      x-empty-hint: use the CIK of a Form D filer; crowdfunding is listed separately
      x-ignored: [page]
      parameters:
        - name: cik
          in: query
          required: true
          description: The issuer's SEC CIK
          x-kind: cik
          schema: { type: string }
          example: "1547416"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/PrivateOffering" } }

  /fundraising-latest:
    get:
      operationId: getLatestEquityOfferings
      tags: [fundraisers]
      summary: The newest private placements (Form D)
      description: Form D notices from all private companies and funds, newest first, with amounts offered and sold. These are not IPOs.
      x-keywords: [new Form D, recent private placements, Reg D, who is raising money, startup funding, venture rounds, private capital, exempt offerings, latest fundraising, equity offerings feed]
      x-plan: free
      x-cache: 5m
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
          description: Only this issuer
          x-kind: cik
          schema: { type: string }
          example: "2013736"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/PrivateOffering" } }

  /fundraising-search:
    get:
      operationId: searchEquityOfferings
      tags: [fundraisers]
      summary: Find a private company's Form D CIK by name
      description: Form D filers whose name starts with the text, one row per filing, with the CIK that leads to the amounts.
      x-keywords: [find private company, Form D search, private placement by name, startup CIK, has it raised money, Reg D issuer, private fundraising lookup, unlisted company, venture-backed, equity offering search]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      x-sort: newest-first
      x-empty-hint: give at least the first two letters of the legal name
      x-ignored: [page]
      parameters:
        - name: name
          in: query
          required: true
          description: Start of the company name
          schema: { type: string }
          example: NJOY
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/PrivateIssuer" } }

components:
  schemas:
    CrowdfundingFiling:
      type: object
      required: [cik]
      properties:
        cik: { type: string }
        companyName: { type: [string, "null"], x-key: true }
        date: { type: [string, "null"], x-note: "MM-DD-YYYY; seemingly when founded, not when filed" }
        filingDate: { type: [string, "null"], x-note: the time of day is a placeholder }
        acceptedDate: { type: [string, "null"], x-time-zone: America/New_York, x-key: true }
        formType: { type: [string, "null"] }
        formSignification: { type: [string, "null"], description: What the form type means }
        nameOfIssuer: { type: [string, "null"] }
        legalStatusForm: { type: [string, "null"] }
        jurisdictionOrganization: { type: [string, "null"] }
        issuerStreet: { type: [string, "null"] }
        issuerCity: { type: [string, "null"] }
        issuerStateOrCountry: { type: [string, "null"] }
        issuerZipCode: { type: [string, "null"] }
        issuerWebsite: { type: [string, "null"] }
        intermediaryCompanyName: { type: [string, "null"], description: The funding platform }
        intermediaryCommissionCik: { type: [string, "null"] }
        intermediaryCommissionFileNumber: { type: [string, "null"] }
        compensationAmount: { type: [string, "null"], description: "The platform's fee, in prose" }
        financialInterest: { type: [string, "null"], description: "The platform's stake, in prose" }
        securityOfferedType: { type: [string, "null"] }
        securityOfferedOtherDescription: { type: [string, "null"] }
        numberOfSecurityOffered: { type: [number, "null"] }
        offeringPrice: { type: [number, "null"] }
        offeringAmount: { type: [number, "null"], description: The target to raise }
        overSubscriptionAccepted: { type: [string, "null"], description: Y or N }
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
    CrowdfundingIssuer:
      type: object
      required: [cik]
      properties:
        cik: { type: string }
        name: { type: [string, "null"], x-key: true }
        date: { type: [string, "null"], x-key: true, x-note: MM-DD-YYYY }
    PrivateOffering:
      type: object
      required: [cik, date]
      properties:
        cik: { type: string }
        companyName: { type: [string, "null"], x-key: true }
        date: { type: string, format: date }
        filingDate: { type: [string, "null"], x-note: the time of day is a placeholder }
        acceptedDate: { type: [string, "null"] }
        formType: { type: [string, "null"] }
        formSignification: { type: [string, "null"], description: What the form type means }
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
        yearOfIncorporation: { type: [string, "null"], description: Empty when unknown }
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
        federalExemptionsExclusions: { type: [string, "null"], description: Exemptions claimed; 06b is Rule 506(b) }
        isAmendment: { type: [boolean, "null"] }
        dateOfFirstSale: { type: [string, "null"], description: "YYYY-MM-DD, or empty when unknown" }
        durationOfOfferingIsMoreThanYear: { type: [boolean, "null"] }
        securitiesOfferedAreOfEquityType: { type: [boolean, "null"] }
        isBusinessCombinationTransaction: { type: [boolean, "null"] }
        minimumInvestmentAccepted: { type: [number, "null"] }
        totalOfferingAmount: { type: [number, "null"] }
        totalAmountSold: { type: [number, "null"] }
        totalAmountRemaining: { type: [number, "null"] }
        hasNonAccreditedInvestors: { type: [boolean, "null"] }
        totalNumberAlreadyInvested: { type: [number, "null"], description: Number of investors so far }
        salesCommissions: { type: [number, "null"] }
        findersFees: { type: [number, "null"] }
        grossProceedsUsed: { type: [number, "null"] }
    PrivateIssuer:
      type: object
      required: [cik, date]
      properties:
        cik: { type: string }
        name: { type: [string, "null"], x-key: true }
        date: { type: string, x-time-zone: America/New_York, x-note: when the SEC accepted the filing }
