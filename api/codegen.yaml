package: api
output: api.gen.go
generate:
  models: true
  client: true
  echo-server: true
compatibility:
  # Otherwise a new enum value could rename an old constant.
  always-prefix-enum-values: true
output-options:
  skip-prune: true # keeps KnownCode and KnownReason
  name-normalizer: ToCamelCaseWithInitialisms
