openapi: 3.1.0
info:
  title: FRED
  version: "1"
  description: An unofficial description of four paths of the St. Louis Fed's FRED API, checked against recordings, not against the live service.
  license:
    name: MIT
    identifier: MIT
servers:
  - url: https://api.stlouisfed.org/fred
security:
  - fredKey: []
tags:
  - name: fred
    description: US and international economic series from the St. Louis Fed. Needs a free FRED key.

paths:
  /series/search:
    get:
      operationId: searchFredSeries
      tags: [fred]
      summary: Find a FRED series id by words
      description: Finds FRED economic series by words, best match first, with each one's id, units, frequency and last observation date. Pass the id to getFredObservations.
      x-keywords: [St. Louis Fed, macro, economic data, series id, lookup]
      x-cache: 1d
      x-envelope: { rows: seriess, total: count }
      x-empty-hint: try fewer or plainer words
      parameters:
        - name: search_text
          in: query
          required: true
          description: Words to look for
          x-name: query
          schema: { type: string, maxLength: 200 }
          example: unemployment rate
        - name: search_type
          in: query
          description: Match the text (default) or the id
          schema: { type: string, enum: [full_text, series_id] }
          example: full_text
        - name: tag_names
          in: query
          description: Tags that all must apply, as in usa;monthly
          schema: { type: string, maxLength: 200 }
          example: usa;monthly
        - name: limit
          in: query
          description: Rows
          schema: { type: integer, minimum: 1, maximum: 1000, default: 10 }
          example: 10
        - $ref: "#/components/parameters/fileType"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [seriess]
                properties:
                  count: { type: [integer, "null"] }
                  seriess: { type: array, items: { $ref: "#/components/schemas/FredSeriesMatch" } }

  /series:
    get:
      operationId: getFredSeries
      tags: [fred]
      summary: What a FRED series measures, its units and how fresh it is
      description: A FRED series' title, units, frequency, seasonal adjustment, first and last observation dates and source notes. For its values use getFredObservations.
      x-keywords: [St. Louis Fed, metadata, definition, discontinued, last updated]
      x-cache: 1h
      x-envelope: { rows: seriess }
      x-symbol-field: series_id
      x-empty-hint: find the id with searchFredSeries
      parameters:
        - $ref: "#/components/parameters/seriesId"
        - $ref: "#/components/parameters/fileType"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [seriess]
                properties:
                  seriess: { type: array, items: { $ref: "#/components/schemas/FredSeries" } }

  /series/observations:
    get:
      operationId: getFredObservations
      tags: [fred]
      summary: Values of FRED economic series over time
      description: Values of FRED series such as GDP, CPIAUCSL, UNRATE or DGS10, newest first, as levels or as changes (units pc1 is percent on the year). Find other ids with searchFredSeries.
      x-keywords: [St. Louis Fed, macro, time series, inflation, jobs, payrolls, money supply, credit spread, mortgage rate, federal debt]
      x-cache: 1h
      x-envelope: { rows: observations, total: count }
      x-date-field: date
      x-sort: newest-first
      x-symbol-field: series_id
      x-companion: { operation: getFredSeries, fields: [title, units, frequency, observation_end] }
      x-empty-hint: getFredSeries gives the first and last observation dates
      parameters:
        - $ref: "#/components/parameters/seriesId"
        - name: observation_start
          in: query
          description: YYYY-MM-DD; default the whole history
          x-name: from_date
          schema: { type: string, format: date }
          example: 2024-01-01
        - name: observation_end
          in: query
          description: YYYY-MM-DD
          x-name: to_date
          schema: { type: string, format: date }
          example: 2026-01-30
        - name: limit
          in: query
          description: Newest rows
          x-in-example: true
          schema: { type: integer, minimum: 1, maximum: 100000 }
          example: 12
        - name: units
          in: query
          description: "lin: level (default); chg, ch1: change on the period, on the year; pch, pc1: the same in percent; pca: annualised percent; cch, cca: pch, pca as log changes; log"
          schema: { type: string, enum: [lin, chg, ch1, pch, pc1, pca, cch, cca, log] }
          example: pc1
        - name: frequency
          in: query
          description: Aggregate to a longer period; wef is weeks ending Friday
          schema: { type: string, enum: [d, w, bw, m, q, sa, a, wef, weth, wew, wetu, wem, wesu, wesa, bwew, bwem] }
          example: a
        - name: aggregation_method
          in: query
          description: "With frequency: average (default), sum or end of period"
          schema: { type: string, enum: [avg, sum, eop] }
          example: avg
        # FRED sorts oldest first unless told otherwise, and `limit` would then keep the oldest rows.
        - name: sort_order
          in: query
          description: Newest first
          schema: { type: string, const: desc }
          example: desc
        - $ref: "#/components/parameters/fileType"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [observations]
                properties:
                  count: { type: [integer, "null"] }
                  observations: { type: array, items: { $ref: "#/components/schemas/FredObservation" } }

  /releases/dates:
    get:
      operationId: getFredReleaseDates
      tags: [fred]
      summary: When economic data was or will be released, from FRED
      description: Publication dates of economic releases such as the jobs report, CPI and GDP, newest first. For scheduled ones, give future dates and include_release_dates_with_no_data.
      x-keywords: [St. Louis Fed, release calendar, schedule, publication date, next release]
      x-cache: 1h
      x-envelope: { rows: release_dates, total: count }
      x-date-field: date
      x-row-cap: 1000
      x-future: {}
      x-empty-hint: future dates need include_release_dates_with_no_data
      parameters:
        - name: realtime_start
          in: query
          description: YYYY-MM-DD; default a week back
          x-name: from_date
          x-default: -7d
          schema: { type: string, format: date }
          example: 2026-01-05
        - name: realtime_end
          in: query
          description: YYYY-MM-DD
          x-name: to_date
          schema: { type: string, format: date }
          example: 2026-01-30
        - name: include_release_dates_with_no_data
          in: query
          description: Include scheduled releases
          schema: { type: boolean }
          example: true
        - $ref: "#/components/parameters/fileType"
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema:
                type: object
                required: [release_dates]
                properties:
                  count: { type: [integer, "null"] }
                  release_dates: { type: array, items: { $ref: "#/components/schemas/FredReleaseDate" } }

components:
  securitySchemes:
    fredKey:
      type: apiKey
      in: query
      name: api_key
  parameters:
    seriesId:
      name: series_id
      in: query
      required: true
      description: FRED id(s)
      x-kind: symbol
      schema: { type: string }
      example: UNRATE
    fileType:
      name: file_type
      in: query
      description: The reply is XML without it
      schema: { type: string, const: json }
      example: json
  schemas:
    FredSeries:
      type: object
      required: [id]
      properties:
        id: { type: string }
        realtime_start: { type: [string, "null"], format: date, description: First day of the vintage shown }
        realtime_end: { type: [string, "null"], format: date, description: Last day of the vintage shown }
        title: { type: [string, "null"] }
        observation_start: { type: [string, "null"], format: date, description: Date of the first value }
        observation_end: { type: [string, "null"], format: date, description: Date of the last value; an old one means that the series has stopped }
        frequency: { type: [string, "null"] }
        frequency_short: { type: [string, "null"] }
        units: { type: [string, "null"] }
        units_short: { type: [string, "null"] }
        seasonal_adjustment: { type: [string, "null"] }
        seasonal_adjustment_short: { type: [string, "null"] }
        last_updated: { type: [string, "null"], description: A local time followed by its offset from UTC in hours }
        popularity: { type: [integer, "null"] }
        notes: { type: [string, "null"], description: The source's definition and terms of use }
    FredSeriesMatch:
      allOf:
        - $ref: "#/components/schemas/FredSeries"
        - type: object
          properties:
            group_popularity: { type: [integer, "null"] }
    FredObservation:
      type: object
      required: [date]
      properties:
        realtime_start: { type: [string, "null"], format: date, description: First day of the vintage shown }
        realtime_end: { type: [string, "null"], format: date, description: Last day of the vintage shown }
        date: { type: string, format: date, x-note: a month or quarter is dated on its first day }
        value: { type: [string, "null"], x-null-text: ".", x-note: "in the series' own units, unless the units argument makes it a change or a log" }
    FredReleaseDate:
      type: object
      required: [release_id, date]
      properties:
        release_id: { type: integer }
        release_name: { type: [string, "null"], x-key: true }
        date: { type: string, format: date }
