paths:
  /income-statement:
    get:
      operationId: getIncomeStatement
      tags: [statements]
      summary: Revenue, expenses, profit and EPS by year or quarter
      description: Revenue, costs, operating income, EBITDA, net income and EPS per fiscal year or quarter, in the reporting currency.
      x-keywords: [P&L, profit and loss, sales, turnover, top line, bottom line, earnings, net profit, make money, profitable, losing money, loss, earnings per share, R&D spending, SG&A, COGS, financials, annual results, last quarter, how much did it earn, taxes, cost of goods, production costs, wages bill, depreciation, EBITDA, net interest income, NIM, operating loss, quarterly numbers, income tax]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/period
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IncomeStatement" } }

  /balance-sheet-statement:
    get:
      operationId: getBalanceSheetStatement
      tags: [statements]
      summary: Assets, liabilities, debt, cash and equity by period
      description: Cash, receivables, inventory, debt, other assets and liabilities, and equity at each fiscal year or quarter end.
      x-keywords: [financial position, how much debt, cash on hand, cash pile, owes, borrowings, net cash, book value, net worth, shareholders equity, goodwill, inventory, PP&E, liabilities, leases, financials, retained earnings, accumulated deficit, unsold goods, stockpile, deferred revenue, treasury stock, long-term debt, assets owned, deposits, intangibles]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/period
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/BalanceSheet" } }

  /cash-flow-statement:
    get:
      operationId: getCashFlowStatement
      tags: [statements]
      summary: Operating cash flow, capex, free cash flow and buybacks
      description: Operating, investing and financing cash flows per fiscal year or quarter, with capex, free cash flow, buybacks and dividends paid.
      x-keywords: [FCF, OCF, capex, capital spending, buybacks, share repurchases, bought back stock, cash burn, burning cash, cash generated, cash from operations, SBC, stock compensation, returned to shareholders, where the money went, financials, D&A, dividends paid, debt repaid, debt issued, stock issued, spent on acquisitions, working capital changes, CFO CFI CFF]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      x-notes: [outflows are negative]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/period
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CashFlowStatement" } }

  /income-statement-ttm:
    get:
      operationId: getIncomeStatementTTM
      tags: [statements]
      summary: Trailing twelve-month revenue, profit and EPS
      description: The income statement summed over the last four quarters, one row per quarter end. Fresher than the last fiscal year.
      x-keywords: [TTM, LTM, last twelve months, last 12 months, past four quarters, rolling year, trailing revenue, trailing earnings, trailing EPS, P&L, sales]
      x-plan: ultimate
      x-cache: 1d
      x-date-field: date
      x-notes: [each row covers the twelve months to its date]
      x-ignored: [period]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IncomeStatement" } }

  /balance-sheet-statement-ttm:
    get:
      operationId: getBalanceSheetStatementTTM
      tags: [statements]
      summary: Balance sheet to go with trailing twelve-month figures
      description: Assets, liabilities and equity at each recent quarter end, to pair with trailing twelve-month income and cash flow.
      x-keywords: [TTM, LTM, last twelve months, trailing, most recent quarter, MRQ, latest balance sheet, current debt, current cash, rolling]
      x-plan: ultimate
      x-cache: 1d
      x-date-field: date
      x-ignored: [period]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/BalanceSheet" } }

  /cash-flow-statement-ttm:
    get:
      operationId: getCashFlowStatementTTM
      tags: [statements]
      summary: Trailing twelve-month cash flow, capex and buybacks
      description: Cash flows summed over the last four quarters, one row per quarter end. For current free cash flow without seasonality.
      x-keywords: [TTM, LTM, last twelve months, last 12 months, past four quarters, rolling year, trailing FCF, trailing free cash flow, capex, cash burn]
      x-plan: ultimate
      x-cache: 1d
      x-date-field: date
      x-notes: [each row covers the twelve months to its date, outflows are negative]
      x-ignored: [period]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CashFlowStatement" } }

  /ratios:
    get:
      operationId: getRatios
      tags: [statements]
      summary: Margins, valuation, liquidity and leverage ratios by period
      description: "About 60 ratios per fiscal year or quarter: margins, P/E, P/B, P/S, debt to equity, liquidity, turnover and payout. For trends over time."
      x-keywords: [historical P/E, PE ratio history, gross margin, operating margin, net margin, margin trend, profitability, valuation multiples, price to book, PEG, debt to equity, leverage, liquidity, quick ratio, acid test, interest coverage, payout ratio, efficiency, over the years, effective tax rate, BVPS, book value per share, inventory turnover, inventory turns, asset turnover, D/E, solvency, cash per share, EBITDA margin]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      x-notes: ["quarterly rows annualize P/E, but not P/S, EV/EBITDA or yield"]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/period
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Ratios" } }

  /ratios-ttm:
    get:
      operationId: getFinancialRatiosTTM
      tags: [statements]
      summary: Current P/E, margins, yield and other trailing ratios
      description: Today's P/E, PEG, P/B, P/S, dividend yield, margins and debt ratios, on the trailing twelve months. For valuing or comparing stocks now.
      x-keywords: [P/E, PE ratio, trailing PE, price to earnings, PEG, P/B, P/S, cheap, expensive, valuation multiples, current margins, dividend yield, payout ratio, dividend safe, debt to equity, TTM, LTM, compare valuation, times earnings, right now, overpaying, overvalued, valuation, price to free cash flow, price to sales, price to book, BVPS, current ratio, net margin, P/FCF, P/CF]
      x-plan: free
      x-cache: 1h
      x-ignored: [limit, period]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/RatiosTtm" } }

  /key-metrics:
    get:
      operationId: getKeyMetrics
      tags: [statements]
      summary: ROE, ROIC, EV multiples and yields by period
      description: Returns on capital, EV/EBITDA, free cash flow yield, net debt to EBITDA and working capital days per fiscal year or quarter.
      x-keywords: [ROE, ROIC, ROA, ROCE, return on capital, EV/EBITDA history, EV/sales, FCF yield, Graham number, net-net, cash conversion cycle, DSO, DIO, DPO, capital efficiency, earnings quality, fundamentals, KPIs, over the years, days sales outstanding, days inventory, days payables, moat, NOPAT, invested capital, working capital, R&D intensity]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      x-notes: ["quarterly multiples, returns and yields are not annualized"]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/period
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/KeyMetrics" } }

  /key-metrics-ttm:
    get:
      operationId: getKeyMetricsTTM
      tags: [statements]
      summary: Current ROE, ROIC, EV multiples and cash flow yield
      description: Today's enterprise value, EV/EBITDA, free cash flow yield, ROE and ROIC, on the trailing twelve months.
      x-keywords: [ROE, ROIC, ROA, ROCE, return on capital, EV/EBITDA, EV/sales, enterprise multiple, FCF yield, earnings yield, Graham number, net debt to EBITDA, TTM, LTM, trailing, current fundamentals, quality, right now]
      x-plan: free
      x-cache: 1h
      x-ignored: [limit, period]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/KeyMetricsTtm" } }

  /financial-scores:
    get:
      operationId: getFinancialScores
      tags: [statements]
      summary: Altman Z-score and Piotroski F-score of a company
      description: Current Altman Z-score (bankruptcy risk) and Piotroski F-score (financial strength, 0 to 9), with the Z-score inputs.
      x-keywords: [bankruptcy risk, go bankrupt, go bust, distress, insolvency, default risk, financial health, financial strength, Z score, F score, Altman, Piotroski, quality score, going concern, shaky finances, run out of money, creditworthy, red flags, financially safe]
      x-plan: free
      x-cache: 1h
      x-notes: [undated; the inputs can differ from the latest annual statement]
      x-empty-hint: funds and ETFs have no scores
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FinancialScores" } }

  /owner-earnings:
    get:
      operationId: getOwnerEarnings
      tags: [statements]
      summary: Buffett's owner earnings, with maintenance and growth capex
      description: Owner earnings per fiscal quarter, in total and per share, with capex split into maintenance and growth. Up to 50 quarters.
      x-keywords: [Buffett, Warren Buffett, owner earnings, maintenance capex, growth capex, true earnings, economic earnings, distributable cash, cash for owners, value investing]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      x-row-cap: 50
      x-ignored: [period]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/OwnerEarnings" } }

  /enterprise-values:
    get:
      operationId: getEnterpriseValues
      tags: [statements]
      summary: Enterprise value and its parts at each period end
      description: Enterprise value at each fiscal year or quarter end, built from share price, share count, debt and cash.
      x-keywords: [EV, enterprise value history, firm value, takeover value, market cap plus debt, EV bridge, net of cash, capital structure, total value of the business, share count over time]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/period
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EnterpriseValue" } }

  /financial-growth:
    get:
      operationId: getFinancialStatementGrowth
      tags: [statements]
      summary: Growth of revenue, EPS and cash flow, including multi-year
      description: Headline growth per fiscal year or quarter in revenue, EPS, free cash flow, dividends and debt, plus 3, 5 and 10-year growth per share.
      x-keywords: [growth rate, how fast is it growing, revenue growth, sales growth, earnings growth, EPS growth, YoY, year over year, five year growth, ten year growth, long-term growth, dividend growth, accelerating, slowing, compounder, dilution]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/period
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/FinancialGrowth" } }

  /income-statement-growth:
    get:
      operationId: getIncomeStatementGrowth
      tags: [statements]
      summary: Growth of every income statement line
      description: Change in each income statement line from the fiscal period before. Shows whether costs are outgrowing sales.
      x-keywords: [revenue growth, sales growth, profit growth, expense growth, costs rising, YoY, year over year, QoQ, quarter over quarter, operating leverage, percent change, P&L trend]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/period
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/IncomeGrowth" } }

  /balance-sheet-statement-growth:
    get:
      operationId: getBalanceSheetStatementGrowth
      tags: [statements]
      summary: Growth of every balance sheet line
      description: Change in each asset, liability and equity line from the fiscal period before. Shows debt or inventory building up.
      x-keywords: [asset growth, debt growth, debt rising, deleveraging, inventory build-up, receivables growth, equity growth, YoY, year over year, percent change]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/period
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/BalanceSheetGrowth" } }

  /cash-flow-statement-growth:
    get:
      operationId: getCashFlowStatementGrowth
      tags: [statements]
      summary: Growth of every cash flow line
      description: Change in each cash flow line from the fiscal period before, including free cash flow, capex and buybacks.
      x-keywords: [FCF growth, operating cash flow growth, capex growth, buyback growth, cash generation improving, cash flow trend, YoY, year over year, percent change, spending increase]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/period
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/CashFlowGrowth" } }

  /revenue-product-segmentation:
    get:
      operationId: getRevenueProductSegmentation
      tags: [statements]
      summary: Revenue by product line or business segment
      description: Revenue per fiscal year or quarter, split by the company's own products or divisions. Shows what it makes its money from.
      x-keywords: [revenue breakdown, sales by product, segment revenue, business lines, divisions, business units, revenue mix, revenue streams, sources of revenue, how does it make money, iPhone sales, cloud revenue, AWS, services, data center, category, biggest earner, part of the business, best-selling product, SOTP, sum of the parts, hardware, brands, product lines]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      x-sort: newest-first
      x-ignored: [structure]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: "#/components/parameters/segmentPeriod"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/RevenueSegments" } }

  /revenue-geographic-segmentation:
    get:
      operationId: getRevenueGeographicSegmentation
      tags: [statements]
      summary: Revenue by region or country
      description: Revenue per fiscal year or quarter, split by the company's own regions. Shows how much it depends on a market such as China.
      x-keywords: [sales by region, revenue by country, geography, regional breakdown, international sales, overseas, abroad, domestic, foreign revenue, China exposure, Europe, Asia, Americas, EMEA, where does it sell, where are its customers, tariff exposure, home market, foreign markets]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      x-sort: newest-first
      x-ignored: [structure]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: "#/components/parameters/segmentPeriod"
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/RevenueSegments" } }

  /income-statement-as-reported:
    get:
      operationId: getIncomeStatementAsReported
      tags: [statements]
      summary: Income statement as filed, under its XBRL tags
      description: Income statement lines exactly as filed with the SEC, under the company's own XBRL tags. For checking standardized figures.
      x-keywords: [as filed, original figures, raw, XBRL, GAAP tags, unadjusted, not standardized, exact line items, P&L, statement of operations]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/period
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ReportedStatement" } }

  /balance-sheet-statement-as-reported:
    get:
      operationId: getBalanceSheetStatementAsReported
      tags: [statements]
      summary: Balance sheet as filed, under its XBRL tags
      description: Balance sheet lines exactly as filed with the SEC, under the company's own XBRL tags. For items that standard layouts merge.
      x-keywords: [as filed, original figures, raw, XBRL, GAAP tags, unadjusted, not standardized, exact line items, assets, liabilities]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/period
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ReportedStatement" } }

  /cash-flow-statement-as-reported:
    get:
      operationId: getCashFlowStatementAsReported
      tags: [statements]
      summary: Cash flow statement as filed, under its XBRL tags
      description: Cash flow lines exactly as filed with the SEC, under the company's own XBRL tags. For tracing a figure to the filing.
      x-keywords: [as filed, original figures, raw, XBRL, GAAP tags, unadjusted, not standardized, exact line items, payments, proceeds]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/period
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ReportedStatement" } }

  /financial-statement-full-as-reported:
    get:
      operationId: getFinancialStatementFullAsReported
      tags: [statements]
      summary: Every XBRL fact of a filing, across all statements
      description: All tagged figures of each annual or quarterly SEC filing, 300 to 900 per period. For details that no standard statement has.
      x-keywords: [as filed, all three statements, complete financials, entire filing, raw, XBRL facts, GAAP tags, not standardized, every line item, company facts]
      x-plan: free
      x-cache: 1d
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/period
        - $ref: fmp.yaml#/components/parameters/limit5
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/ReportedStatement" } }

  /financial-reports-dates:
    get:
      operationId: getFinancialReportsDates
      tags: [statements]
      summary: Which annual and quarterly reports are available
      description: The fiscal years and quarters for which a full 10-K or 10-Q report of a company can be fetched.
      x-keywords: [available reports, which years, which quarters, reporting periods, report index, list of annual reports, how far back, 10-K, 10-Q, report links]
      x-plan: free
      x-cache: 1d
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/AvailableReport" } }

  /financial-reports-json:
    get:
      operationId: getFinancialReportJSON
      tags: [statements]
      summary: A whole 10-K or 10-Q as structured tables
      description: Every statement and footnote table of one 10-K or 10-Q, by section. Large; for notes on debt, leases, tax or segments.
      x-keywords: [annual report, quarterly report, 10-K contents, 10-Q contents, footnotes, notes to the accounts, disclosures, accounting policies, debt maturities, schedules, read the report, JSON]
      x-plan: free
      x-cache: 1d
      x-notes: ["each section's header states its scale (thousands, millions)"]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: "#/components/parameters/reportYear"
        - $ref: "#/components/parameters/reportPeriod"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { $ref: "#/components/schemas/FinancialReport" }

  /financial-reports-xlsx:
    get:
      operationId: getFinancialReportXLSX
      tags: [statements]
      summary: A whole 10-K or 10-Q as an Excel workbook
      description: The statements and footnote tables of one 10-K or 10-Q as an Excel file, for working on in a spreadsheet.
      x-keywords: [download, Excel, spreadsheet, workbook, XLSX, save file, annual report, quarterly report, 10-K, 10-Q]
      x-plan: free
      x-cache: 1d
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: year
          in: query
          required: true
          description: Fiscal year
          schema: { type: integer, minimum: 1980, maximum: 2100 }
          example: 2024
        - $ref: "#/components/parameters/reportPeriod"
      responses:
        "200":
          description: OK
          content:
            application/vnd.openxmlformats-officedocument.spreadsheetml.sheet:
              schema: { type: string, format: binary }

  /latest-financial-statements:
    get:
      operationId: getLatestFinancialStatements
      tags: [statements]
      summary: Companies whose financial statements were just added
      description: Tickers and periods whose statements FMP loaded most recently, going back about three weeks. Lists updates, not figures.
      x-keywords: [newly published financials, just reported, recently updated, fresh statements, new results, latest additions, data updates, feed, who has filed, refreshed]
      x-plan: ultimate
      x-cache: 5m
      x-date-field: dateAdded
      x-paging: { mode: works, size: 250, maxPage: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/limit100
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/StatementUpdate" } }

components:
  parameters:
    segmentPeriod:
      name: period
      in: query
      description: Fiscal
      schema: { type: string, enum: [annual, quarter], default: annual }
      example: annual
    reportYear:
      name: year
      in: query
      required: true
      description: Fiscal year
      x-matches: year
      schema: { type: integer, minimum: 1980, maximum: 2100 }
      example: 2024
    reportPeriod:
      name: period
      in: query
      description: Fiscal; FY is the 10-K
      schema: { type: string, enum: [FY, Q1, Q2, Q3, Q4], default: FY }
      example: FY
  schemas:
    IncomeStatement:
      type: object
      required: [date, symbol, fiscalYear, period]
      properties:
        date: { type: string, format: date, description: End of the fiscal period }
        symbol: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        cik: { type: [string, "null"] }
        filingDate: { type: [string, "null"], format: date }
        acceptedDate: { type: [string, "null"], x-time-zone: America/New_York, description: When the SEC accepted the filing }
        fiscalYear: { type: string }
        period: { type: string, description: "FY, or the fiscal quarter Q1 to Q4" }
        revenue: { type: [number, "null"] }
        costOfRevenue: { type: [number, "null"] }
        grossProfit: { type: [number, "null"] }
        researchAndDevelopmentExpenses: { type: [number, "null"] }
        generalAndAdministrativeExpenses: { type: [number, "null"] }
        sellingAndMarketingExpenses: { type: [number, "null"] }
        sellingGeneralAndAdministrativeExpenses: { type: [number, "null"] }
        otherExpenses: { type: [number, "null"] }
        operatingExpenses: { type: [number, "null"] }
        costAndExpenses: { type: [number, "null"], description: Cost of revenue plus operating expenses }
        netInterestIncome: { type: [number, "null"] }
        interestIncome: { type: [number, "null"] }
        interestExpense: { type: [number, "null"] }
        depreciationAndAmortization: { type: [number, "null"] }
        ebitda: { type: [number, "null"] }
        ebit: { type: [number, "null"] }
        nonOperatingIncomeExcludingInterest: { type: [number, "null"] }
        operatingIncome: { type: [number, "null"] }
        totalOtherIncomeExpensesNet: { type: [number, "null"] }
        incomeBeforeTax: { type: [number, "null"] }
        incomeTaxExpense: { type: [number, "null"] }
        netIncomeFromContinuingOperations: { type: [number, "null"] }
        netIncomeFromDiscontinuedOperations: { type: [number, "null"] }
        otherAdjustmentsToNetIncome: { type: [number, "null"] }
        netIncome: { type: [number, "null"] }
        netIncomeDeductions: { type: [number, "null"] }
        bottomLineNetIncome: { type: [number, "null"], description: Net income after netIncomeDeductions }
        eps: { type: [number, "null"], description: Basic earnings per share }
        epsDiluted: { type: [number, "null"] }
        weightedAverageShsOut: { type: [number, "null"], description: Average basic shares outstanding }
        weightedAverageShsOutDil: { type: [number, "null"], description: Average diluted shares outstanding }
    BalanceSheet:
      type: object
      required: [date, symbol, fiscalYear, period]
      properties:
        date: { type: string, format: date, description: End of the fiscal period }
        symbol: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        cik: { type: [string, "null"] }
        filingDate: { type: [string, "null"], format: date }
        acceptedDate: { type: [string, "null"], x-time-zone: America/New_York }
        fiscalYear: { type: string }
        period: { type: string, description: "FY, or the fiscal quarter Q1 to Q4" }
        cashAndCashEquivalents: { type: [number, "null"] }
        shortTermInvestments: { type: [number, "null"] }
        cashAndShortTermInvestments: { type: [number, "null"] }
        netReceivables: { type: [number, "null"] }
        accountsReceivables: { type: [number, "null"] }
        otherReceivables: { type: [number, "null"] }
        inventory: { type: [number, "null"] }
        prepaids: { type: [number, "null"], description: Prepaid expenses }
        otherCurrentAssets: { type: [number, "null"] }
        totalCurrentAssets: { type: [number, "null"] }
        propertyPlantEquipmentNet: { type: [number, "null"] }
        goodwill: { type: [number, "null"] }
        intangibleAssets: { type: [number, "null"] }
        goodwillAndIntangibleAssets: { type: [number, "null"] }
        longTermInvestments: { type: [number, "null"] }
        taxAssets: { type: [number, "null"] }
        otherNonCurrentAssets: { type: [number, "null"] }
        totalNonCurrentAssets: { type: [number, "null"] }
        otherAssets: { type: [number, "null"] }
        totalAssets: { type: [number, "null"] }
        totalPayables: { type: [number, "null"] }
        accountPayables: { type: [number, "null"] }
        otherPayables: { type: [number, "null"] }
        accruedExpenses: { type: [number, "null"] }
        shortTermDebt: { type: [number, "null"] }
        capitalLeaseObligationsCurrent: { type: [number, "null"] }
        taxPayables: { type: [number, "null"] }
        deferredRevenue: { type: [number, "null"] }
        otherCurrentLiabilities: { type: [number, "null"] }
        totalCurrentLiabilities: { type: [number, "null"] }
        longTermDebt: { type: [number, "null"] }
        capitalLeaseObligationsNonCurrent: { type: [number, "null"], description: Absent from trailing twelve-month rows, x-sporadic: true }
        deferredRevenueNonCurrent: { type: [number, "null"] }
        deferredTaxLiabilitiesNonCurrent: { type: [number, "null"] }
        otherNonCurrentLiabilities: { type: [number, "null"] }
        totalNonCurrentLiabilities: { type: [number, "null"] }
        otherLiabilities: { type: [number, "null"] }
        capitalLeaseObligations: { type: [number, "null"] }
        totalLiabilities: { type: [number, "null"] }
        treasuryStock: { type: [number, "null"] }
        preferredStock: { type: [number, "null"] }
        commonStock: { type: [number, "null"] }
        retainedEarnings: { type: [number, "null"] }
        additionalPaidInCapital: { type: [number, "null"] }
        accumulatedOtherComprehensiveIncomeLoss: { type: [number, "null"] }
        otherTotalStockholdersEquity: { type: [number, "null"] }
        totalStockholdersEquity: { type: [number, "null"], description: "Book value, without minority interest" }
        totalEquity: { type: [number, "null"] }
        minorityInterest: { type: [number, "null"] }
        totalLiabilitiesAndTotalEquity: { type: [number, "null"] }
        totalInvestments: { type: [number, "null"] }
        totalDebt: { type: [number, "null"] }
        netDebt: { type: [number, "null"], description: Total debt less cash and equivalents }
    CashFlowStatement:
      type: object
      required: [date, symbol, fiscalYear, period]
      properties:
        date: { type: string, format: date, description: End of the fiscal period }
        symbol: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        cik: { type: [string, "null"] }
        filingDate: { type: [string, "null"], format: date }
        acceptedDate: { type: [string, "null"], x-time-zone: America/New_York }
        fiscalYear: { type: string }
        period: { type: string, description: "FY, or the fiscal quarter Q1 to Q4" }
        netIncome: { type: [number, "null"] }
        depreciationAndAmortization: { type: [number, "null"] }
        deferredIncomeTax: { type: [number, "null"] }
        stockBasedCompensation: { type: [number, "null"] }
        changeInWorkingCapital: { type: [number, "null"] }
        accountsReceivables: { type: [number, "null"], description: "Cash effect of the change, not the balance" }
        inventory: { type: [number, "null"], description: "Cash effect of the change, not the balance" }
        accountsPayables: { type: [number, "null"], description: "Cash effect of the change, not the balance" }
        otherWorkingCapital: { type: [number, "null"] }
        otherNonCashItems: { type: [number, "null"] }
        netCashProvidedByOperatingActivities: { type: [number, "null"] }
        investmentsInPropertyPlantAndEquipment: { type: [number, "null"] }
        acquisitionsNet: { type: [number, "null"] }
        purchasesOfInvestments: { type: [number, "null"] }
        salesMaturitiesOfInvestments: { type: [number, "null"] }
        otherInvestingActivities: { type: [number, "null"] }
        netCashProvidedByInvestingActivities: { type: [number, "null"] }
        netDebtIssuance: { type: [number, "null"] }
        longTermNetDebtIssuance: { type: [number, "null"] }
        shortTermNetDebtIssuance: { type: [number, "null"] }
        netStockIssuance: { type: [number, "null"] }
        netCommonStockIssuance: { type: [number, "null"] }
        commonStockIssuance: { type: [number, "null"] }
        commonStockRepurchased: { type: [number, "null"], description: Share buybacks }
        netPreferredStockIssuance: { type: [number, "null"] }
        netDividendsPaid: { type: [number, "null"] }
        commonDividendsPaid: { type: [number, "null"] }
        preferredDividendsPaid: { type: [number, "null"] }
        otherFinancingActivities: { type: [number, "null"] }
        netCashProvidedByFinancingActivities: { type: [number, "null"] }
        effectOfForexChangesOnCash: { type: [number, "null"] }
        netChangeInCash: { type: [number, "null"] }
        cashAtEndOfPeriod: { type: [number, "null"] }
        cashAtBeginningOfPeriod: { type: [number, "null"] }
        operatingCashFlow: { type: [number, "null"] }
        capitalExpenditure: { type: [number, "null"] }
        freeCashFlow: { type: [number, "null"], description: Operating cash flow less capital expenditure }
        incomeTaxesPaid: { type: [number, "null"] }
        interestPaid: { type: [number, "null"] }
    Ratios:
      type: object
      required: [symbol, date, fiscalYear, period]
      properties:
        symbol: { type: string }
        date: { type: string, format: date, description: End of the fiscal period }
        fiscalYear: { type: string }
        period: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        grossProfitMargin: { type: [number, "null"], x-unit: fraction }
        ebitMargin: { type: [number, "null"], x-unit: fraction }
        ebitdaMargin: { type: [number, "null"], x-unit: fraction }
        operatingProfitMargin: { type: [number, "null"], x-unit: fraction }
        pretaxProfitMargin: { type: [number, "null"], x-unit: fraction }
        continuousOperationsProfitMargin: { type: [number, "null"], x-unit: fraction }
        netProfitMargin: { type: [number, "null"], x-unit: fraction }
        bottomLineProfitMargin: { type: [number, "null"], x-unit: fraction }
        receivablesTurnover: { type: [number, "null"] }
        payablesTurnover: { type: [number, "null"] }
        inventoryTurnover: { type: [number, "null"] }
        fixedAssetTurnover: { type: [number, "null"] }
        assetTurnover: { type: [number, "null"] }
        currentRatio: { type: [number, "null"] }
        quickRatio: { type: [number, "null"] }
        solvencyRatio: { type: [number, "null"], description: "Net income plus depreciation, over liabilities" }
        cashRatio: { type: [number, "null"] }
        priceToEarningsRatio: { type: [number, "null"], description: P/E }
        priceToEarningsGrowthRatio: { type: [number, "null"], description: PEG }
        forwardPriceToEarningsGrowthRatio: { type: [number, "null"] }
        priceToEarningsDilutedRatio: { type: [number, "null"], x-sporadic: true }
        priceToEarningsDilutedGrowthRatio: { type: [number, "null"], x-sporadic: true }
        priceToBookRatio: { type: [number, "null"], description: P/B }
        priceToSalesRatio: { type: [number, "null"], description: P/S }
        priceToFreeCashFlowRatio: { type: [number, "null"] }
        priceToOperatingCashFlowRatio: { type: [number, "null"] }
        debtToAssetsRatio: { type: [number, "null"], x-unit: fraction }
        debtToEquityRatio: { type: [number, "null"] }
        debtToCapitalRatio: { type: [number, "null"], x-unit: fraction }
        longTermDebtToCapitalRatio: { type: [number, "null"], x-unit: fraction }
        financialLeverageRatio: { type: [number, "null"], description: Assets over equity }
        workingCapitalTurnoverRatio: { type: [number, "null"] }
        operatingCashFlowRatio: { type: [number, "null"] }
        operatingCashFlowSalesRatio: { type: [number, "null"], x-unit: fraction }
        freeCashFlowOperatingCashFlowRatio: { type: [number, "null"], x-unit: fraction }
        debtServiceCoverageRatio: { type: [number, "null"] }
        interestCoverageRatio: { type: [number, "null"], x-sentinels: [0], description: 0 when no interest expense is reported }
        shortTermOperatingCashFlowCoverageRatio: { type: [number, "null"] }
        operatingCashFlowCoverageRatio: { type: [number, "null"] }
        capitalExpenditureCoverageRatio: { type: [number, "null"] }
        dividendPaidAndCapexCoverageRatio: { type: [number, "null"] }
        dividendPayoutRatio: { type: [number, "null"], x-unit: fraction }
        dividendYield: { type: [number, "null"], x-unit: fraction }
        dividendYieldPercentage: { type: [number, "null"], x-unit: percent }
        revenuePerShare: { type: [number, "null"] }
        netIncomePerShare: { type: [number, "null"] }
        interestDebtPerShare: { type: [number, "null"] }
        cashPerShare: { type: [number, "null"] }
        bookValuePerShare: { type: [number, "null"] }
        tangibleBookValuePerShare: { type: [number, "null"] }
        shareholdersEquityPerShare: { type: [number, "null"] }
        operatingCashFlowPerShare: { type: [number, "null"] }
        capexPerShare: { type: [number, "null"] }
        freeCashFlowPerShare: { type: [number, "null"] }
        netIncomePerEBT: { type: [number, "null"], x-unit: fraction, description: Net income over pre-tax income }
        ebtPerEbit: { type: [number, "null"], x-unit: fraction, description: Pre-tax over operating income }
        priceToFairValue: { type: [number, "null"], x-note: repeats price to book }
        debtToMarketCap: { type: [number, "null"], x-unit: fraction }
        effectiveTaxRate: { type: [number, "null"], x-unit: fraction }
        enterpriseValueMultiple: { type: [number, "null"], description: EV/EBITDA }
        dividendPerShare: { type: [number, "null"] }
    KeyMetrics:
      type: object
      required: [symbol, date, fiscalYear, period]
      properties:
        symbol: { type: string }
        date: { type: string, format: date, description: End of the fiscal period }
        fiscalYear: { type: string }
        period: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        marketCap: { type: [number, "null"] }
        enterpriseValue: { type: [number, "null"] }
        evToSales: { type: [number, "null"] }
        evToOperatingCashFlow: { type: [number, "null"] }
        evToFreeCashFlow: { type: [number, "null"] }
        evToEBITDA: { type: [number, "null"] }
        netDebtToEBITDA: { type: [number, "null"] }
        currentRatio: { type: [number, "null"] }
        incomeQuality: { type: [number, "null"], description: Operating cash flow over net income }
        grahamNumber: { type: [number, "null"], description: "Graham's price ceiling, from EPS and book value per share" }
        grahamNetNet: { type: [number, "null"], description: Net-net working capital per share }
        taxBurden: { type: [number, "null"], x-unit: fraction, description: Net income over pre-tax income }
        interestBurden: { type: [number, "null"], x-unit: fraction, description: Pre-tax income over EBIT }
        workingCapital: { type: [number, "null"] }
        investedCapital: { type: [number, "null"] }
        returnOnAssets: { type: [number, "null"], x-unit: fraction }
        operatingReturnOnAssets: { type: [number, "null"], x-unit: fraction }
        returnOnTangibleAssets: { type: [number, "null"], x-unit: fraction }
        returnOnEquity: { type: [number, "null"], x-unit: fraction }
        returnOnInvestedCapital: { type: [number, "null"], x-unit: fraction }
        returnOnCapitalEmployed: { type: [number, "null"], x-unit: fraction }
        earningsYield: { type: [number, "null"], x-unit: fraction }
        freeCashFlowYield: { type: [number, "null"], x-unit: fraction }
        capexToOperatingCashFlow: { type: [number, "null"], x-unit: fraction }
        capexToDepreciation: { type: [number, "null"] }
        capexToRevenue: { type: [number, "null"], x-unit: fraction }
        salesGeneralAndAdministrativeToRevenue: { type: [number, "null"], x-unit: fraction }
        researchAndDevelopementToRevenue: { type: [number, "null"], x-unit: fraction, description: Research and development (R&D) over revenue }
        stockBasedCompensationToRevenue: { type: [number, "null"], x-unit: fraction }
        intangiblesToTotalAssets: { type: [number, "null"], x-unit: fraction }
        averageReceivables: { type: [number, "null"] }
        averagePayables: { type: [number, "null"] }
        averageInventory: { type: [number, "null"] }
        daysOfSalesOutstanding: { type: [number, "null"] }
        daysOfPayablesOutstanding: { type: [number, "null"] }
        daysOfInventoryOutstanding: { type: [number, "null"] }
        operatingCycle: { type: [number, "null"], description: Days }
        cashConversionCycle: { type: [number, "null"], description: Days }
        freeCashFlowToEquity: { type: [number, "null"] }
        freeCashFlowToFirm: { type: [number, "null"] }
        tangibleAssetValue: { type: [number, "null"] }
        netCurrentAssetValue: { type: [number, "null"] }
    RatiosTtm:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        grossProfitMarginTTM: { type: [number, "null"], x-unit: fraction }
        ebitMarginTTM: { type: [number, "null"], x-unit: fraction }
        ebitdaMarginTTM: { type: [number, "null"], x-unit: fraction }
        operatingProfitMarginTTM: { type: [number, "null"], x-unit: fraction }
        pretaxProfitMarginTTM: { type: [number, "null"], x-unit: fraction }
        continuousOperationsProfitMarginTTM: { type: [number, "null"], x-unit: fraction }
        netProfitMarginTTM: { type: [number, "null"], x-unit: fraction }
        bottomLineProfitMarginTTM: { type: [number, "null"], x-unit: fraction }
        receivablesTurnoverTTM: { type: [number, "null"] }
        payablesTurnoverTTM: { type: [number, "null"] }
        inventoryTurnoverTTM: { type: [number, "null"] }
        fixedAssetTurnoverTTM: { type: [number, "null"] }
        assetTurnoverTTM: { type: [number, "null"] }
        currentRatioTTM: { type: [number, "null"] }
        quickRatioTTM: { type: [number, "null"] }
        solvencyRatioTTM: { type: [number, "null"], description: "Net income plus depreciation, over liabilities" }
        cashRatioTTM: { type: [number, "null"] }
        priceToEarningsRatioTTM: { type: [number, "null"], description: P/E }
        priceToEarningsGrowthRatioTTM: { type: [number, "null"], description: PEG }
        forwardPriceToEarningsGrowthRatioTTM: { type: [number, "null"] }
        priceToEarningsDilutedRatioTTM: { type: [number, "null"], x-sporadic: true }
        priceToEarningsDilutedGrowthRatioTTM: { type: [number, "null"], x-sporadic: true }
        priceToBookRatioTTM: { type: [number, "null"], description: P/B }
        priceToSalesRatioTTM: { type: [number, "null"], description: P/S }
        priceToFreeCashFlowRatioTTM: { type: [number, "null"] }
        priceToOperatingCashFlowRatioTTM: { type: [number, "null"] }
        debtToAssetsRatioTTM: { type: [number, "null"], x-unit: fraction }
        debtToEquityRatioTTM: { type: [number, "null"] }
        debtToCapitalRatioTTM: { type: [number, "null"], x-unit: fraction }
        longTermDebtToCapitalRatioTTM: { type: [number, "null"], x-unit: fraction }
        financialLeverageRatioTTM: { type: [number, "null"], description: Assets over equity }
        workingCapitalTurnoverRatioTTM: { type: [number, "null"] }
        operatingCashFlowRatioTTM: { type: [number, "null"] }
        operatingCashFlowSalesRatioTTM: { type: [number, "null"], x-unit: fraction }
        freeCashFlowOperatingCashFlowRatioTTM: { type: [number, "null"], x-unit: fraction }
        debtServiceCoverageRatioTTM: { type: [number, "null"] }
        interestCoverageRatioTTM: { type: [number, "null"], x-sentinels: [0], description: 0 when no interest expense is reported }
        shortTermOperatingCashFlowCoverageRatioTTM: { type: [number, "null"] }
        operatingCashFlowCoverageRatioTTM: { type: [number, "null"] }
        capitalExpenditureCoverageRatioTTM: { type: [number, "null"] }
        dividendPaidAndCapexCoverageRatioTTM: { type: [number, "null"] }
        dividendPayoutRatioTTM: { type: [number, "null"], x-unit: fraction }
        dividendYieldTTM: { type: [number, "null"], x-unit: fraction }
        enterpriseValueTTM: { type: [number, "null"] }
        revenuePerShareTTM: { type: [number, "null"] }
        netIncomePerShareTTM: { type: [number, "null"] }
        interestDebtPerShareTTM: { type: [number, "null"] }
        cashPerShareTTM: { type: [number, "null"] }
        bookValuePerShareTTM: { type: [number, "null"] }
        tangibleBookValuePerShareTTM: { type: [number, "null"] }
        shareholdersEquityPerShareTTM: { type: [number, "null"] }
        operatingCashFlowPerShareTTM: { type: [number, "null"] }
        capexPerShareTTM: { type: [number, "null"] }
        freeCashFlowPerShareTTM: { type: [number, "null"] }
        netIncomePerEBTTTM: { type: [number, "null"], x-unit: fraction, description: Net income over pre-tax income }
        ebtPerEbitTTM: { type: [number, "null"], x-unit: fraction, description: Pre-tax over operating income }
        priceToFairValueTTM: { type: [number, "null"], x-note: repeats price to book }
        debtToMarketCapTTM: { type: [number, "null"], x-unit: fraction }
        effectiveTaxRateTTM: { type: [number, "null"], x-unit: fraction }
        enterpriseValueMultipleTTM: { type: [number, "null"], description: EV/EBITDA }
        dividendPerShareTTM: { type: [number, "null"] }
    KeyMetricsTtm:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        marketCap: { type: [number, "null"] }
        enterpriseValueTTM: { type: [number, "null"] }
        evToSalesTTM: { type: [number, "null"] }
        evToOperatingCashFlowTTM: { type: [number, "null"] }
        evToFreeCashFlowTTM: { type: [number, "null"] }
        evToEBITDATTM: { type: [number, "null"] }
        netDebtToEBITDATTM: { type: [number, "null"] }
        currentRatioTTM: { type: [number, "null"] }
        incomeQualityTTM: { type: [number, "null"], description: Operating cash flow over net income }
        grahamNumberTTM: { type: [number, "null"], description: "Graham's price ceiling, from EPS and book value per share" }
        grahamNetNetTTM: { type: [number, "null"], description: Net-net working capital per share }
        taxBurdenTTM: { type: [number, "null"], x-unit: fraction, description: Net income over pre-tax income }
        interestBurdenTTM: { type: [number, "null"], x-unit: fraction, description: Pre-tax income over EBIT }
        workingCapitalTTM: { type: [number, "null"] }
        investedCapitalTTM: { type: [number, "null"] }
        returnOnAssetsTTM: { type: [number, "null"], x-unit: fraction }
        operatingReturnOnAssetsTTM: { type: [number, "null"], x-unit: fraction }
        returnOnTangibleAssetsTTM: { type: [number, "null"], x-unit: fraction }
        returnOnEquityTTM: { type: [number, "null"], x-unit: fraction }
        returnOnInvestedCapitalTTM: { type: [number, "null"], x-unit: fraction }
        returnOnCapitalEmployedTTM: { type: [number, "null"], x-unit: fraction }
        earningsYieldTTM: { type: [number, "null"], x-unit: fraction }
        freeCashFlowYieldTTM: { type: [number, "null"], x-unit: fraction }
        capexToOperatingCashFlowTTM: { type: [number, "null"], x-unit: fraction }
        capexToDepreciationTTM: { type: [number, "null"] }
        capexToRevenueTTM: { type: [number, "null"], x-unit: fraction }
        salesGeneralAndAdministrativeToRevenueTTM: { type: [number, "null"], x-unit: fraction }
        researchAndDevelopementToRevenueTTM: { type: [number, "null"], x-unit: fraction, description: Research and development (R&D) over revenue }
        stockBasedCompensationToRevenueTTM: { type: [number, "null"], x-unit: fraction }
        intangiblesToTotalAssetsTTM: { type: [number, "null"], x-unit: fraction }
        averageReceivablesTTM: { type: [number, "null"] }
        averagePayablesTTM: { type: [number, "null"] }
        averageInventoryTTM: { type: [number, "null"] }
        daysOfSalesOutstandingTTM: { type: [number, "null"] }
        daysOfPayablesOutstandingTTM: { type: [number, "null"] }
        daysOfInventoryOutstandingTTM: { type: [number, "null"] }
        operatingCycleTTM: { type: [number, "null"], description: Days }
        cashConversionCycleTTM: { type: [number, "null"], description: Days }
        freeCashFlowToEquityTTM: { type: [number, "null"] }
        freeCashFlowToFirmTTM: { type: [number, "null"] }
        tangibleAssetValueTTM: { type: [number, "null"] }
        netCurrentAssetValueTTM: { type: [number, "null"] }
    FinancialScores:
      type: object
      required: [symbol]
      properties:
        symbol: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        altmanZScore: { type: [number, "null"], description: "Below 1.8 suggests distress, above 3 safety" }
        piotroskiScore: { type: [number, "null"], description: 0 (weak) to 9 (strong) }
        workingCapital: { type: [number, "null"] }
        totalAssets: { type: [number, "null"] }
        retainedEarnings: { type: [number, "null"] }
        ebit: { type: [number, "null"] }
        marketCap: { type: [number, "null"] }
        totalLiabilities: { type: [number, "null"] }
        revenue: { type: [number, "null"] }
    OwnerEarnings:
      type: object
      required: [symbol, fiscalYear, period, date]
      properties:
        symbol: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        fiscalYear: { type: string }
        period: { type: string }
        date: { type: string, format: date, description: End of the fiscal period }
        averagePPE: { type: [number, "null"], x-note: "a ratio, not an amount" }
        maintenanceCapex: { type: [number, "null"], x-note: "FMP's estimate, of either sign" }
        ownersEarnings: { type: [number, "null"] }
        growthCapex: { type: [number, "null"] }
        ownersEarningsPerShare: { type: [number, "null"] }
    EnterpriseValue:
      type: object
      required: [symbol, date]
      properties:
        symbol: { type: string }
        date: { type: string, format: date, description: End of the fiscal period }
        stockPrice: { type: [number, "null"] }
        numberOfShares: { type: [number, "null"] }
        marketCapitalization: { type: [number, "null"] }
        minusCashAndCashEquivalents: { type: [number, "null"], description: "Cash, which is subtracted" }
        addTotalDebt: { type: [number, "null"], description: "Debt, which is added" }
        enterpriseValue: { type: [number, "null"] }
    FinancialGrowth:
      type: object
      required: [symbol, date, fiscalYear, period]
      properties:
        symbol: { type: string }
        date: { type: string, format: date, description: End of the fiscal period }
        fiscalYear: { type: string }
        period: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        revenueGrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        grossProfitGrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        ebitgrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], description: EBIT growth }
        operatingIncomeGrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        netIncomeGrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        epsgrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], description: EPS growth }
        epsdilutedGrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], description: Diluted EPS growth }
        weightedAverageSharesGrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        weightedAverageSharesDilutedGrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        dividendsPerShareGrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        operatingCashFlowGrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        receivablesGrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        inventoryGrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        assetGrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        bookValueperShareGrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        debtGrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        rdexpenseGrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], description: R&D expense growth }
        sgaexpensesGrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], description: SG&A expense growth }
        freeCashFlowGrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        tenYRevenueGrowthPerShare: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], x-note: "cumulative, not per year" }
        fiveYRevenueGrowthPerShare: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], x-note: "cumulative, not per year" }
        threeYRevenueGrowthPerShare: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], x-note: "cumulative, not per year" }
        tenYOperatingCFGrowthPerShare: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], x-note: "cumulative, not per year" }
        fiveYOperatingCFGrowthPerShare: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], x-note: "cumulative, not per year" }
        threeYOperatingCFGrowthPerShare: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], x-note: "cumulative, not per year" }
        tenYNetIncomeGrowthPerShare: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], x-note: "cumulative, not per year" }
        fiveYNetIncomeGrowthPerShare: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], x-note: "cumulative, not per year" }
        threeYNetIncomeGrowthPerShare: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], x-note: "cumulative, not per year" }
        tenYShareholdersEquityGrowthPerShare: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], x-note: "cumulative, not per year" }
        fiveYShareholdersEquityGrowthPerShare: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], x-note: "cumulative, not per year" }
        threeYShareholdersEquityGrowthPerShare: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], x-note: "cumulative, not per year" }
        tenYDividendperShareGrowthPerShare: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], x-note: "cumulative, not per year" }
        fiveYDividendperShareGrowthPerShare: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], x-note: "cumulative, not per year" }
        threeYDividendperShareGrowthPerShare: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], x-note: "cumulative, not per year" }
        ebitdaGrowth: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthCapitalExpenditure: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        tenYBottomLineNetIncomeGrowthPerShare: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], x-note: "cumulative, not per year" }
        fiveYBottomLineNetIncomeGrowthPerShare: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], x-note: "cumulative, not per year" }
        threeYBottomLineNetIncomeGrowthPerShare: { type: [number, "null"], x-unit: fraction, x-sentinels: [0], x-note: "cumulative, not per year" }
    IncomeGrowth:
      type: object
      required: [symbol, date, fiscalYear, period]
      properties:
        symbol: { type: string }
        date: { type: string, format: date, description: End of the fiscal period }
        fiscalYear: { type: string }
        period: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        growthRevenue: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthCostOfRevenue: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthGrossProfit: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthGrossProfitRatio: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthResearchAndDevelopmentExpenses: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthGeneralAndAdministrativeExpenses: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthSellingAndMarketingExpenses: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOtherExpenses: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOperatingExpenses: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthCostAndExpenses: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthInterestIncome: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthInterestExpense: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthDepreciationAndAmortization: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthEBITDA: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOperatingIncome: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthIncomeBeforeTax: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthIncomeTaxExpense: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthNetIncome: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthEPS: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthEPSDiluted: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthWeightedAverageShsOut: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthWeightedAverageShsOutDil: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthEBIT: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthNonOperatingIncomeExcludingInterest: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthNetInterestIncome: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthTotalOtherIncomeExpensesNet: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthNetIncomeFromContinuingOperations: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOtherAdjustmentsToNetIncome: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthNetIncomeDeductions: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
    BalanceSheetGrowth:
      type: object
      required: [symbol, date, fiscalYear, period]
      properties:
        symbol: { type: string }
        date: { type: string, format: date, description: End of the fiscal period }
        fiscalYear: { type: string }
        period: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        growthCashAndCashEquivalents: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthShortTermInvestments: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthCashAndShortTermInvestments: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthNetReceivables: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthInventory: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOtherCurrentAssets: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthTotalCurrentAssets: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthPropertyPlantEquipmentNet: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthGoodwill: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthIntangibleAssets: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthGoodwillAndIntangibleAssets: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthLongTermInvestments: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthTaxAssets: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOtherNonCurrentAssets: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthTotalNonCurrentAssets: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOtherAssets: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthTotalAssets: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthAccountPayables: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthShortTermDebt: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthTaxPayables: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthDeferredRevenue: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOtherCurrentLiabilities: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthTotalCurrentLiabilities: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthLongTermDebt: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthDeferredRevenueNonCurrent: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthDeferredTaxLiabilitiesNonCurrent: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOtherNonCurrentLiabilities: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthTotalNonCurrentLiabilities: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOtherLiabilities: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthTotalLiabilities: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthPreferredStock: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthCommonStock: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthRetainedEarnings: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthAccumulatedOtherComprehensiveIncomeLoss: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOthertotalStockholdersEquity: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthTotalStockholdersEquity: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthMinorityInterest: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthTotalEquity: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthTotalLiabilitiesAndStockholdersEquity: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthTotalInvestments: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthTotalDebt: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthNetDebt: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthAccountsReceivables: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOtherReceivables: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthPrepaids: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthTotalPayables: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOtherPayables: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthAccruedExpenses: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthCapitalLeaseObligationsCurrent: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthAdditionalPaidInCapital: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthTreasuryStock: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
    CashFlowGrowth:
      type: object
      required: [symbol, date, fiscalYear, period]
      properties:
        symbol: { type: string }
        date: { type: string, format: date, description: End of the fiscal period }
        fiscalYear: { type: string }
        period: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        growthNetIncome: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthDepreciationAndAmortization: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthDeferredIncomeTax: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthStockBasedCompensation: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthChangeInWorkingCapital: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthAccountsReceivables: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthInventory: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthAccountsPayables: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOtherWorkingCapital: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOtherNonCashItems: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthNetCashProvidedByOperatingActivites: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthInvestmentsInPropertyPlantAndEquipment: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthAcquisitionsNet: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthPurchasesOfInvestments: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthSalesMaturitiesOfInvestments: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOtherInvestingActivites: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthNetCashUsedForInvestingActivites: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthDebtRepayment: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthCommonStockIssued: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthCommonStockRepurchased: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthDividendsPaid: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOtherFinancingActivites: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthNetCashUsedProvidedByFinancingActivities: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthEffectOfForexChangesOnCash: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthNetChangeInCash: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthCashAtEndOfPeriod: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthCashAtBeginningOfPeriod: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthOperatingCashFlow: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthCapitalExpenditure: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthFreeCashFlow: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthNetDebtIssuance: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthLongTermNetDebtIssuance: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthShortTermNetDebtIssuance: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthNetStockIssuance: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthPreferredDividendsPaid: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthIncomeTaxesPaid: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
        growthInterestPaid: { type: [number, "null"], x-unit: fraction, x-sentinels: [0] }
    RevenueSegments:
      type: object
      required: [symbol, fiscalYear, period, date]
      properties:
        symbol: { type: string }
        fiscalYear: { type: number }
        period: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        date: { type: string, format: date, description: End of the fiscal period }
        data: { type: [object, "null"], additionalProperties: { type: [number, "null"] }, description: Revenue under the company's own segment names }
    ReportedStatement:
      type: object
      required: [symbol, fiscalYear, period, date]
      properties:
        symbol: { type: string }
        fiscalYear: { type: number }
        period: { type: string }
        reportedCurrency: { type: [string, "null"], x-key: true, x-unit: currency }
        date: { type: string, format: date }
        data: { type: [object, "null"], additionalProperties: { type: [string, number, "null"] }, description: "Values under lower-case XBRL tags, which differ between filers" }
    AvailableReport:
      type: object
      required: [symbol, fiscalYear, period]
      properties:
        symbol: { type: string }
        fiscalYear: { type: number }
        period: { type: string }
        linkJson: { type: [string, "null"], x-note: does not open without an API key }
        linkXlsx: { type: [string, "null"], x-note: does not open without an API key }
    FinancialReport:
      type: object
      required: [symbol, period]
      properties:
        symbol: { type: string }
        period: { type: string }
        year: { type: [string, "null"], x-numeric-text: true, description: Fiscal year }
      additionalProperties: { type: [array, "null"], items: {} }
      description: Every other key is a section title, cut to about 30 characters, that holds the rows of its table
    StatementUpdate:
      type: object
      required: [symbol, period, date]
      properties:
        symbol: { type: string }
        calendarYear: { type: [number, "null"], x-note: can differ from the statements' fiscalYear }
        period: { type: string }
        date: { type: string, format: date, description: End of the fiscal period }
        dateAdded: { type: [string, "null"], x-time-zone: unknown, description: When FMP loaded the statement }
