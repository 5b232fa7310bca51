paths:
  /earning-call-transcript:
    get:
      operationId: getEarningsTranscript
      tags: [earnings-transcript]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      x-ignored: [limit]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: year
          in: query
          required: true
          description: TODO
          schema: { type: integer }
          example: 2020
        - name: quarter
          in: query
          required: true
          description: TODO
          schema: { type: integer, enum: [1, 2, 3, 4] }
          example: 3
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EarningsTranscript" } }

  /earning-call-transcript-dates:
    get:
      operationId: getEarningsTranscriptDates
      tags: [earnings-transcript]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/EarningsTranscriptDates" } }

  /earning-call-transcript-latest:
    get:
      operationId: getLatestEarningsTranscripts
      tags: [earnings-transcript]
      summary: TODO
      description: TODO
      x-keywords: []
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      x-paging: { mode: overlapping, size: 100, maxPage: 100 }
      parameters:
        - $ref: fmp.yaml#/components/parameters/limit100
        - $ref: fmp.yaml#/components/parameters/page
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/LatestEarningsTranscripts" } }

components:
  schemas:
    EarningsTranscript:
      type: object
      required: [symbol, period, date]
      properties:
        symbol: { type: string }
        period: { type: string }
        year: { type: [number, "null"] }
        date: { type: string, format: date }
        content: { type: [string, "null"] }
    EarningsTranscriptDates:
      type: object
      required: [fiscalYear, date]
      properties:
        quarter: { type: [number, "null"] }
        fiscalYear: { type: number }
        date: { type: string, format: date }
    LatestEarningsTranscripts:
      type: object
      required: [symbol, period, fiscalYear, date]
      properties:
        symbol: { type: string }
        period: { type: string }
        fiscalYear: { type: number }
        date: { type: string, format: date }
