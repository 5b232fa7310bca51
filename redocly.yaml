telemetry: off
extends:
  - recommended-strict
apis:
  fmp:
    root: generated/openapi.json
  fred:
    root: generated/fred.openapi.json
rules:
  # Failures look the same on every path, and the client classifies them in one place.
  operation-4xx-response: off
  no-invalid-parameter-examples: error
