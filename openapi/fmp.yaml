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
    description: TODO
  - name: bulk
    description: TODO
  - name: calendar
    description: TODO
  - name: chart
    description: TODO
  - name: commodity
    description: TODO
  - name: company
    description: TODO
  - name: cot
    description: TODO
  - name: crypto
    description: TODO
  - name: dcf
    description: TODO
  - name: directory
    description: TODO
  - name: earnings-transcript
    description: TODO
  - name: economics
    description: TODO
  - name: esg
    description: TODO
  - name: forex
    description: TODO
  - name: form-13f
    description: TODO
  - name: fund
    description: TODO
  - name: fundraisers
    description: TODO
  - name: government-trading
    description: TODO
  - name: indexes
    description: TODO
  - name: insider-trades
    description: TODO
  - name: market-hours
    description: TODO
  - name: market-performance
    description: TODO
  - name: news
    description: TODO
  - name: quotes
    description: TODO
  - name: search
    description: TODO
  - name: sec-filings
    description: TODO
  - name: statements
    description: TODO
  - name: technical-indicators
    description: TODO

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
