# A probe takes no input and is never rate-limited, so it has no 4xx answer.
../../../openapi.yaml:
  operation-4xx-response:
    - '#/paths/~1healthz/get/responses'
    - '#/paths/~1readyz/get/responses'
  # No member has these types: they are there for editors to complete.
  no-unused-components:
    - '#/components/schemas/KnownCode'
    - '#/components/schemas/KnownReason'
