openapi: 3.1.0
info:
  title: Financial Modeling Prep
  version: stable
  description: An unofficial description of FMP's /stable API, checked against recordings and published measurements, not against the live service.
  license:
    name: MIT
    identifier: MIT
servers:
  - url: https://financialmodelingprep.com/stable
security:
  - fmpKey: []
tags:
  - name: analyst
    description: Analyst forecasts, price targets, upgrades and downgrades, and rating scores
  - name: bulk
    description: Whole-market files of statements, ratios, prices and profiles; large and slow
  - name: calendar
    description: Earnings, dividends, splits and IPOs, for one company or by date
  - name: chart
    description: Daily and intraday price history, adjusted or as traded
  - name: commodity
    description: Quotes and price history of gold, oil and other futures
  - name: company
    description: Profiles, peers, market cap, float, executives and pay, headcount, mergers and delistings.
  - name: cot
    description: Futures positioning from the CFTC Commitments of Traders.
  - name: crypto
    description: Quotes, price history and supply of cryptocurrencies
  - name: dcf
    description: Discounted cash flow values, ready-made or with your own assumptions
  - name: directory
    description: Lists of tickers, ETFs, exchanges, sectors, industries and ticker changes.
  - name: earnings-transcript
    description: Earnings call transcripts and their dates.
  - name: economics
    description: Treasury yields, US macro series, the economic calendar and risk premiums
  - name: esg
    description: Environmental, social and governance scores, ratings and benchmarks.
  - name: forex
    description: Current and historical exchange rates
  - name: form-13f
    description: Institutional ownership and hedge fund portfolios, from 13F filings.
  - name: fund
    description: ETF and mutual fund holdings, fees and weights, and the funds that hold a stock.
  - name: fundraisers
    description: Private placements (Form D) and equity crowdfunding (Form C).
  - name: government-trading
    description: Stock trades, net worth and careers of members of the US Congress.
  - name: indexes
    description: Index levels and history, and the members of the S&P 500, Nasdaq-100 and Dow
  - name: insider-trades
    description: Trades by officers and directors, and 5% stakes.
  - name: market-hours
    description: Exchange trading hours, open status and holidays.
  - name: market-performance
    description: Top gainers, losers and most traded stocks; sector and industry returns and P/E.
  - name: news
    description: Headlines and press releases on stocks, crypto, currencies and the economy
  - name: quotes
    description: Current prices for one ticker, a watchlist or a whole market, extended hours included
  - name: search
    description: Find tickers by name, CIK, CUSIP or ISIN, and screen stocks.
  - name: sec-filings
    description: SEC filings with links, registrant details and SIC codes.
  - name: statements
    description: Financial statements with their ratios, metrics, growth, segments and full reports
  - name: technical-indicators
    description: Moving averages, RSI, ADX, Williams %R and standard deviation beside price bars

components:
  securitySchemes:
    fmpKey:
      type: apiKey
      in: header
      name: apikey
  parameters:
    symbol:
      name: symbol
      in: query
      required: true
      description: Ticker(s)
      x-kind: symbol
      schema: { type: string }
      example: AAPL
    optionalSymbol:
      name: symbol
      in: query
      description: Ticker(s)
      x-kind: symbol
      x-in-example: true
      schema: { type: string }
      example: AAPL
    symbols:
      name: symbols
      in: query
      required: true
      description: Tickers, comma-separated
      x-kind: symbols
      schema: { type: string }
      example: AAPL,MSFT
    cik:
      name: cik
      in: query
      required: true
      description: SEC CIK number
      x-kind: cik
      schema: { type: string }
      example: "320193"
    from:
      name: from
      in: query
      description: YYYY-MM-DD
      x-name: from_date
      schema: { type: string, format: date }
      example: 2026-01-05
    to:
      name: to
      in: query
      description: YYYY-MM-DD
      x-name: to_date
      schema: { type: string, format: date }
      example: 2026-01-30
    page:
      name: page
      in: query
      description: From 0
      schema: { type: integer, minimum: 0 }
      example: 0
    localFrom:
      name: from
      in: query
      description: YYYY-MM-DD
      x-name: from_date
      schema: { type: string, format: date }
      example: 2026-01-05
      x-local: true
    localTo:
      name: to
      in: query
      description: YYYY-MM-DD
      x-name: to_date
      schema: { type: string, format: date }
      example: 2026-01-30
      x-local: true
    toToday:
      name: to
      in: query
      description: YYYY-MM-DD
      x-name: to_date
      schema: { type: string, format: date }
      example: 2026-01-30
      x-default: today
    fromFiveYearsAgo:
      name: from
      in: query
      description: YYYY-MM-DD; default 5 years back
      x-name: from_date
      schema: { type: string, format: date }
      example: 2026-01-05
      x-default: -1825d
    fromOneYearAgo:
      name: from
      in: query
      description: YYYY-MM-DD; default a year back
      x-name: from_date
      schema: { type: string, format: date }
      example: 2026-01-05
      x-default: -1y
    fromThreeMonthsAgo:
      name: from
      in: query
      description: YYYY-MM-DD; default 85 days back
      x-name: from_date
      schema: { type: string, format: date }
      example: 2026-01-05
      x-default: -85d
    fromOneMonthAgo:
      name: from
      in: query
      description: YYYY-MM-DD; default a month back
      x-name: from_date
      schema: { type: string, format: date }
      example: 2026-01-05
      x-default: -1m
    fromOneWindowAgo:
      name: from
      in: query
      description: YYYY-MM-DD; default recent bars
      x-name: from_date
      schema: { type: string, format: date }
      example: 2026-01-05
      x-default: window
    fromToday:
      name: from
      in: query
      description: YYYY-MM-DD; default today
      x-name: from_date
      schema: { type: string, format: date }
      example: 2026-01-05
      x-default: today
    toNextWeek:
      name: to
      in: query
      description: YYYY-MM-DD; default a week ahead
      x-name: to_date
      schema: { type: string, format: date }
      example: 2026-01-30
      x-default: +7d
    limit5:
      name: limit
      in: query
      description: Rows
      schema: { type: integer, minimum: 1, default: 5 }
      example: 5
    limit20:
      name: limit
      in: query
      description: Rows
      schema: { type: integer, minimum: 1, default: 20 }
      example: 20
    limit100:
      name: limit
      in: query
      description: Rows
      schema: { type: integer, minimum: 1, default: 100 }
      example: 100
    localLimit:
      name: limit
      in: query
      description: Rows
      schema: { type: integer, minimum: 1 }
      example: 10
      x-local: true
    period:
      name: period
      in: query
      description: Fiscal
      schema: { type: string, enum: [annual, quarter, FY, Q1, Q2, Q3, Q4], default: annual }
      example: annual
