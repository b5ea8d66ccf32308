version: "2"

run:
  allow-parallel-runners: true

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - forbidigo
    - gochecknoglobals
    - gochecknoinits
    - gocognit
    - intrange
    - misspell
    - modernize
    - nolintlint
    - revive
    - testifylint
    - unconvert
    - unparam
    - usetesting
  settings:
    gocognit:
      min-complexity: 25
    misspell:
      ignore-rules: [canon, openned, minumum, strenght] # Spellings that the regatta's formats fix.
    nolintlint:
      require-explanation: true
      require-specific: true
    forbidigo:
      forbid:
        - pattern: ^math\.(A?(Sin|Cos|Tan)h?|A(sin|cos|tan)h?|Sincos|Atan2|Hypot|Exp.*|Log.*|Pow|Cbrt|FMA)$
          msg: differs between platforms; use package physics
        - pattern: ^(rand\..*|time\.(Now|Since|Until|Sleep))$
          msg: rules depend only on the setup and the inputs
    depguard:
      # main → internal/cli → scenes → netplay → entities → physics
      #                       scenes → levels → entities/GAME → entities
      rules:
        ebitengine:
          files: ["$all", "!$test", "!**/scenes/**", "!**/tests/**"]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: only scenes draws or reads devices }
        resolv:
          files: ["$all", "!$test", "!**/physics/**"]
          deny:
            - { pkg: github.com/solarlune/resolv, desc: only physics makes resolv safe }
        leaves:
          files: ["**/physics/**", "**/assets/**", "**/internal/store/**", "!$test"]
          deny:
            - { pkg: quintet/, desc: this package imports nothing of ours }
        entities:
          files: ["**/entities/**", "!$test"]
          list-mode: lax
          allow: [quintet/entities, quintet/physics]
          deny:
            - { pkg: quintet/, desc: rules know only the contract and physics }
        contract:
          files: ["**/entities/*.go", "!$test"]
          list-mode: lax
          allow: [quintet/entities/codec]
          deny:
            - { pkg: quintet/entities/, desc: the contract knows no game }
        levels:
          files: ["**/levels/**", "!$test"]
          list-mode: lax
          allow: [quintet/levels, quintet/entities, quintet/physics]
          deny:
            - { pkg: quintet/, desc: levels know only rules }
        netplay:
          files: ["**/netplay/**", "!$test"]
          list-mode: lax
          allow: [quintet/netplay, quintet/entities, quintet/physics, quintet/assets]
          deny:
            - { pkg: quintet/, desc: netplay is below scenes and apart from levels }
        room:
          files: ["**/netplay/**", "!**/netplay/duel/**", "!**/netplay/cockpit/**", "!$test"]
          list-mode: lax
          allow: [quintet/entities/codec]
          deny:
            - { pkg: quintet/entities/, desc: the room knows no game }
        scenes:
          files: ["**/scenes/**", "!$test"]
          list-mode: lax
          allow: [quintet/internal/store]
          deny:
            - { pkg: quintet/internal/, desc: scenes are handed the games and the flags }
  exclusions:
    presets: [std-error-handling]
    rules:
      - linters: [forbidigo]
        path-except: ^(physics|levels|entities/[^/]+)/
      - linters: [forbidigo]
        path: _test\.go$

formatters:
  enable: [gofmt]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
