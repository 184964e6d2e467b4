version: "2"

run:
  allow-parallel-runners: true

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [github.com/puzzled/puzzled]

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - bidichk
    - bodyclose
    - copyloopvar
    - depguard
    - durationcheck
    - errname
    - errorlint
    - exhaustive
    - gocheckcompilerdirectives
    - gocritic
    - godox
    - intrange
    - makezero
    - modernize
    - nilerr
    - nilnesserr
    - noctx
    - nolintlint
    - reassign
    - revive
    - sloglint
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign

  settings:
    # A request goes one way: server, game, then puzzle and store.
    depguard:
      rules:
        puzzles:
          files: ["**/internal/puzzle/**", "!$test"]
          deny:
            - { pkg: net/http, desc: puzzles know nothing of HTTP }
            - { pkg: github.com/labstack/echo, desc: puzzles know nothing of HTTP }
            - { pkg: github.com/getkin/kin-openapi, desc: puzzles know nothing of HTTP }
            - { pkg: database/sql, desc: puzzles know nothing of SQL }
            - { pkg: github.com/jackc/pgx, desc: puzzles know nothing of SQL }
            - { pkg: github.com/puzzled/puzzled/api, desc: puzzles use no generated types }
            - { pkg: github.com/puzzled/puzzled/internal/game, desc: puzzles are the lowest layer }
            - { pkg: github.com/puzzled/puzzled/internal/postgres, desc: puzzles are the lowest layer }
            - { pkg: github.com/puzzled/puzzled/internal/server, desc: puzzles are the lowest layer }
        any-puzzle:
          files: ["**/internal/game/**", "**/internal/player/**", "**/internal/view/**", "**/internal/postgres/**", "!$test"]
          deny:
            # The final slash allows the interface and denies all beneath it.
            - { pkg: github.com/puzzled/puzzled/internal/puzzle/, desc: games and the store never ask which kind they hold }
            - { pkg: net/http, desc: HTTP belongs to the server }
            - { pkg: github.com/labstack/echo, desc: HTTP belongs to the server }
            - { pkg: github.com/puzzled/puzzled/api, desc: generated types belong to the server }
            - { pkg: github.com/puzzled/puzzled/internal/server, desc: a request goes one way }
        no-metrics:
          files: ["**/internal/puzzle/**", "**/internal/game/**", "**/internal/player/**", "**/internal/view/**", "!$test"]
          deny:
            - { pkg: github.com/prometheus, desc: "metrics belong to the server, the solvers and the store" }
        sql-in-the-store:
          files: ["**/internal/game/**", "**/internal/player/**", "**/internal/view/**", "**/internal/server/**", "!$test"]
          deny:
            - { pkg: database/sql, desc: SQL belongs to the store }
            - { pkg: github.com/jackc/pgx, desc: SQL belongs to the store }
    errcheck:
      check-type-assertions: false
    exhaustive:
      default-signifies-exhaustive: true
    nolintlint:
      require-explanation: true
      require-specific: true
    usetesting:
      # A test's own context has ended by the time of its clean-up.
      context-background: false

  exclusions:
    presets: [std-error-handling]
    rules:
      # A test's timeout bounds its requests and commands.
      - { path: _test\.go, linters: [noctx] }
