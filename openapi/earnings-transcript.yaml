paths:
  /earning-call-transcript:
    get:
      operationId: getEarningsTranscript
      tags: [earnings-transcript]
      summary: The full text of one earnings call
      description: What management and analysts said on one earnings call, prepared remarks and Q&A. Year and quarter are the company's fiscal ones.
      x-keywords: [earnings call, transcript, conference call, what did the CEO say, management commentary, guidance, outlook, prepared remarks, Q&A, analyst questions, said on the call, mentioned, tone, summarize the call, management explained, said, justify, quote from management, key takeaways, told analysts, CFO comments]
      x-plan: ultimate
      x-cache: 1d
      x-date-field: date
      x-empty-hint: year and quarter are fiscal; list the transcript dates to see which exist
      x-ignored: [limit]
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - name: year
          in: query
          required: true
          description: Fiscal
          x-matches: year
          schema: { type: integer, minimum: 1900, maximum: 2100 }
          example: 2024
        - name: quarter
          in: query
          required: true
          description: Fiscal
          schema: { type: integer, minimum: 1, maximum: 4 }
          example: 1
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/Transcript" } }

  /earning-call-transcript-dates:
    get:
      operationId: getEarningsTranscriptDates
      tags: [earnings-transcript]
      summary: Which earnings calls of a company have transcripts
      description: The date, fiscal year and quarter of each transcribed call of a company, newest first. Use it to find the latest call.
      x-keywords: [transcript dates, past earnings calls, call history, which quarters, available calls, when was the call, most recent call, list of calls, transcript archive, fiscal quarter of a call]
      x-plan: ultimate
      x-cache: 1h
      x-date-field: date
      parameters:
        - $ref: fmp.yaml#/components/parameters/symbol
        - $ref: fmp.yaml#/components/parameters/localLimit
      responses:
        "200":
          description: OK
          content:
            application/json:
              schema: { type: array, items: { $ref: "#/components/schemas/TranscriptDate" } }

  /earning-call-transcript-latest:
    get:
      operationId: getLatestEarningsTranscripts
      tags: [earnings-transcript]
      summary: Earnings call transcripts just published, market-wide
      description: Companies whose call transcripts were added most recently, with date and fiscal period but no text.
      x-keywords: [new transcripts, recent earnings calls, just published, latest calls, transcript feed, who held a call, calls this week, fresh transcripts, newly added, calls today]
      x-plan: ultimate
      x-cache: 5m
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
              schema: { type: array, items: { $ref: "#/components/schemas/TranscriptNotice" } }

components:
  schemas:
    Transcript:
      type: object
      required: [symbol, period, date]
      properties:
        symbol: { type: string }
        period: { type: string, description: Fiscal quarter }
        year: { type: [number, "null"], x-key: true, description: Fiscal year }
        date: { type: string, format: date, description: Day of the call }
        content: { type: [string, "null"], x-long-text: true, description: Everything said on the call }
    TranscriptDate:
      type: object
      required: [fiscalYear, date]
      properties:
        quarter: { type: [number, "null"], x-key: true, description: Fiscal quarter }
        fiscalYear: { type: number }
        date: { type: string, format: date, description: Day of the call }
    TranscriptNotice:
      type: object
      required: [symbol, period, fiscalYear, date]
      properties:
        symbol: { type: string }
        period: { type: string, description: Fiscal quarter }
        fiscalYear: { type: number }
        date: { type: string, format: date, description: Day of the call }
