openapi: 3.0.3
info:
  title: puzzled
  version: 1.1.0
  description: |
    FreeCell, Lights Out and hop-over for any frontend. The server knows every legal move, says why a move
    failed, gives hints that always win, and stores each move before it answers.

    - Bodies are JSON, whatever their `Content-Type`. An empty body means `{}`. A request with a member that
      its schema does not list is refused.
    - A member that does not apply is left out. No answer has `null`. In a request, `null` is the same as
      absent, and so is an empty `moves` beside `notation`.
    - Answers may gain members, `code` and `reason` may gain values, and lists may gain kinds of puzzle.
      Ignore what you do not know.
    - Every index counts from 0 and indexes an array in `board`.
    - Errors are `application/problem+json` (RFC 9457).
    - An `int64` may be sent as a decimal string, and a date as a timestamp at midnight. A time in an answer is in
      UTC and has six decimal places in its seconds.
    - A game has an `ETag`. `If-None-Match` on reading it gets 304 while it is unchanged, and `If-Match` on a
      change or a deletion gets 412 once it has changed.
    - A sentence for the player has a `message` beside it, from which an app can build its own. A server that was
      started with `--languages` translates such sentences as `Accept-Language` asks, and sends `Content-Language`.
    - Limits: a body of 256 KiB, 2,000 moves a request, 10,000 moves a game, 200 items a page.

    The examples for a game use hop-over, whose board is the smallest.
servers:
  - url: /
security:
  - {}
  - playerToken: []
tags:
  - name: games
    description: A game has a starting board and a list of moves, called its line. Undo and redo move along that line.
  - name: coach
    description: What the solver can say about a game.
  - name: puzzles
    description: Puzzles, deals and cards. Nothing here is stored.
  - name: players
    description: Players need no sign-up. A token owns games and gathers statistics.
  - name: service
    description: Health, metrics and documentation.

paths:
  /v1/games:
    post:
      operationId: createGame
      tags: [games]
      summary: Start a game
      description: |
        With a token, the game belongs to that player. Without one, it is open to whoever has its id. A retry
        starts a second game, so an app should use `PUT /v1/games/{id}`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Setup'}
            examples: # in alphabetical order, which some viewers impose
              birds:
                summary: hop-over
                value: {kind: hop-over}
              cards:
                summary: freecell
                value: {kind: freecell, deal: 617, autoplay: safe}
              lights:
                summary: lights-out
                value: {kind: lights-out, size: 2}
      responses:
        '201':
          description: The new game.
          headers:
            Location:
              description: The game's address.
              required: true
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              examples:
                birds:
                  summary: hop-over
                  value:
                    id: 3q2-7wEjRWeJq83vASNFZw
                    kind: hop-over
                    status: playing
                    version: 1
                    setup: {kind: hop-over, pink: 3, blue: 3, rules: relaxed}
                    board: {squares: [pink, pink, pink, empty, blue, blue, blue]}
                    position: PPP_BBB
                    legalMoves: [{square: 1}, {square: 2}, {square: 4}, {square: 5}]
                    effects: []
                    moveCount: 0
                    par: 15
                    elapsedMs: 0
                    movesUndone: 0
                    canUndo: false
                    canRedo: false
                    hintsUsed: 0
                    assisted: false
                    owned: true
                    createdAt: '2026-12-01T09:30:00Z'
                    updatedAt: '2026-12-01T09:30:00Z'
                lights:
                  summary: lights-out
                  value:
                    id: 3q2-7wEjRWeJq83vASNFZw
                    kind: lights-out
                    status: playing
                    version: 1
                    setup: {kind: lights-out, rows: 2, cols: 2}
                    board: {rows: 2, cols: 2, lights: [[true, true], [true, true]], litCount: 4}
                    position: "11\n11\n"
                    legalMoves: [{row: 0, col: 0}, {row: 0, col: 1}, {row: 1, col: 0}, {row: 1, col: 1}]
                    effects: []
                    moveCount: 0
                    par: 4
                    elapsedMs: 0
                    movesUndone: 0
                    canUndo: false
                    canRedo: false
                    hintsUsed: 0
                    assisted: false
                    owned: true
                    createdAt: '2026-12-01T09:30:00Z'
                    updatedAt: '2026-12-01T09:30:00Z'
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}
    get:
      operationId: listGames
      tags: [players]
      summary: List your games
      security:
        - playerToken: []
      parameters:
        - name: kind
          in: query
          description: Only games of this puzzle.
          schema: {$ref: '#/components/schemas/Kind'}
        - name: status
          in: query
          description: Only games with this status.
          schema: {$ref: '#/components/schemas/Status'}
        - name: daily
          in: query
          description: Only the daily puzzles of this date.
          schema: {$ref: '#/components/schemas/Day'}
        - name: dailyFrom
          in: query
          description: Only the daily puzzles of this date and later.
          schema: {$ref: '#/components/schemas/Day'}
        - name: dailyTo
          in: query
          description: Only the daily puzzles of this date and earlier.
          schema: {$ref: '#/components/schemas/Day'}
        - name: series
          in: query
          description: Only the games of this series. The dates are then those of the series, and not of the built-in dailies.
          schema: {$ref: '#/components/schemas/SeriesName'}
        - name: sort
          in: query
          schema: {$ref: '#/components/schemas/GameOrder'}
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: One page of games.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/GamePage'}
              example:
                items:
                  - id: 3q2-7wEjRWeJq83vASNFZw
                    kind: hop-over
                    status: playing
                    version: 2
                    setup: {kind: hop-over, pink: 3, blue: 3, rules: relaxed}
                    position: PP_PBBB
                    moveCount: 1
                    par: 15
                    elapsedMs: 5000
                    movesUndone: 0
                    canUndo: true
                    canRedo: false
                    hintsUsed: 0
                    assisted: false
                    owned: true
                    createdAt: '2026-12-01T09:30:00Z'
                    updatedAt: '2026-12-01T09:30:05Z'
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/games/{id}:
    parameters:
      - $ref: '#/components/parameters/GameID'
    put:
      operationId: startGame
      tags: [games]
      summary: Start a game under an id of your own
      description: |
        This way to start a game is safe to retry. Generate the id as 16 random bytes in unpadded base64url. If the same
        caller repeats it with the same setup, the answer is the game as it is now. Any other request with that id gets
        `id-taken`.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Setup'}
            example: {kind: hop-over}
      responses:
        '200':
          description: The game that this request had started already, as it stands.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
        '201':
          description: The new game.
          headers:
            Location:
              description: The game's address.
              required: true
              schema: {type: string}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}
    get:
      operationId: getGame
      tags: [games]
      summary: Read a game
      responses:
        '200':
          description: The game as it stands.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example:
                id: 3q2-7wEjRWeJq83vASNFZw
                kind: hop-over
                status: playing
                version: 2
                setup: {kind: hop-over, pink: 3, blue: 3, rules: relaxed}
                board: {squares: [pink, pink, empty, pink, blue, blue, blue]}
                position: PP_PBBB
                legalMoves: [{square: 0}, {square: 1}, {square: 4}]
                effects: []
                moveCount: 1
                par: 15
                elapsedMs: 5000
                movesUndone: 0
                canUndo: true
                canRedo: false
                hintsUsed: 0
                assisted: false
                owned: true
                createdAt: '2026-12-01T09:30:00Z'
                updatedAt: '2026-12-01T09:30:05Z'
        '304': {$ref: '#/components/responses/NotModified'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}
    delete:
      operationId: deleteGame
      tags: [games]
      summary: Delete a game and its history
      responses:
        '204':
          description: The game is gone.
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/games/{id}/moves:
    parameters:
      - $ref: '#/components/parameters/GameID'
    post:
      operationId: playMoves
      tags: [games]
      summary: Make one move, or many
      description: |
        The server makes all of the moves or none. They discard any undone moves that could still be redone. The checks
        run in this order: a repeated key, `expectedVersion`, `If-Match`, `game-won`, the rules.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MovesRequest'}
            examples:
              moves:
                value: {moves: [{square: 2}], expectedVersion: 1}
              notation:
                value: {notation: '3'}
      responses:
        '200':
          description: The game after the moves.
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/IdempotentReplayed'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example:
                id: 3q2-7wEjRWeJq83vASNFZw
                kind: hop-over
                status: playing
                version: 2
                setup: {kind: hop-over, pink: 3, blue: 3, rules: relaxed}
                board: {squares: [pink, pink, empty, pink, blue, blue, blue]}
                position: PP_PBBB
                legalMoves: [{square: 0}, {square: 1}, {square: 4}]
                effects: [{from: 2, to: 3}]
                moveCount: 1
                par: 15
                elapsedMs: 5000
                movesUndone: 0
                canUndo: true
                canRedo: false
                hintsUsed: 0
                assisted: false
                owned: true
                createdAt: '2026-12-01T09:30:00Z'
                updatedAt: '2026-12-01T09:30:05Z'
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}
    get:
      operationId: listMoves
      tags: [games]
      summary: List the moves that stand
      parameters:
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Cursor'
      responses:
        '200':
          description: One page of moves, from the first.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MovePage'}
              example:
                items:
                  - number: 1
                    move: {square: 2}
                    notation: '3'
                    playedAt: '2026-12-01T09:30:05Z'
                    text: A pink bird slides from square 3 to square 4.
                    message: {key: hop-over.move.slide, params: {bird: pink, fromNumber: 3, toNumber: 4}}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/games/{id}/undo:
    parameters:
      - $ref: '#/components/parameters/GameID'
    post:
      operationId: undo
      tags: [games]
      summary: Take moves back
      description: Each step takes back one move together with its automatic moves.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody: {$ref: '#/components/requestBodies/Steps'}
      responses:
        '200':
          description: The game, with the effects reversed.
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/IdempotentReplayed'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example:
                id: 3q2-7wEjRWeJq83vASNFZw
                kind: hop-over
                status: playing
                version: 3
                setup: {kind: hop-over, pink: 3, blue: 3, rules: relaxed}
                board: {squares: [pink, pink, pink, empty, blue, blue, blue]}
                position: PPP_BBB
                legalMoves: [{square: 1}, {square: 2}, {square: 4}, {square: 5}]
                effects: [{from: 3, to: 2}]
                moveCount: 0
                par: 15
                elapsedMs: 5000
                movesUndone: 1
                canUndo: false
                canRedo: true
                hintsUsed: 0
                assisted: false
                owned: true
                createdAt: '2026-12-01T09:30:00Z'
                updatedAt: '2026-12-01T09:30:05Z'
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/games/{id}/redo:
    parameters:
      - $ref: '#/components/parameters/GameID'
    post:
      operationId: redo
      tags: [games]
      summary: Make moves again that were taken back
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody: {$ref: '#/components/requestBodies/Steps'}
      responses:
        '200':
          description: The game after the moves.
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/IdempotentReplayed'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example:
                id: 3q2-7wEjRWeJq83vASNFZw
                kind: hop-over
                status: playing
                version: 4
                setup: {kind: hop-over, pink: 3, blue: 3, rules: relaxed}
                board: {squares: [pink, pink, empty, pink, blue, blue, blue]}
                position: PP_PBBB
                legalMoves: [{square: 0}, {square: 1}, {square: 4}]
                effects: [{from: 2, to: 3}]
                moveCount: 1
                par: 15
                elapsedMs: 5000
                movesUndone: 1
                canUndo: true
                canRedo: false
                hintsUsed: 0
                assisted: false
                owned: true
                createdAt: '2026-12-01T09:30:00Z'
                updatedAt: '2026-12-01T09:30:05Z'
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/games/{id}/restart:
    parameters:
      - $ref: '#/components/parameters/GameID'
    post:
      operationId: restart
      tags: [games]
      summary: Go back to the start
      description: The moves are kept for redo. If the game is already at its start, `version` does not change.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody: {$ref: '#/components/requestBodies/Change'}
      responses:
        '200':
          description: The game at its start.
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/IdempotentReplayed'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example:
                id: 3q2-7wEjRWeJq83vASNFZw
                kind: hop-over
                status: playing
                version: 3
                setup: {kind: hop-over, pink: 3, blue: 3, rules: relaxed}
                board: {squares: [pink, pink, pink, empty, blue, blue, blue]}
                position: PPP_BBB
                legalMoves: [{square: 1}, {square: 2}, {square: 4}, {square: 5}]
                effects: []
                moveCount: 0
                par: 15
                elapsedMs: 5000
                movesUndone: 1
                canUndo: false
                canRedo: true
                hintsUsed: 0
                assisted: false
                owned: true
                createdAt: '2026-12-01T09:30:00Z'
                updatedAt: '2026-12-01T09:30:05Z'
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/games/{id}/report:
    parameters:
      - $ref: '#/components/parameters/GameID'
    post:
      operationId: reportProgress
      tags: [games]
      summary: Report time and hints without moving
      description: Sends `elapsedMs` and `hintsUsed` when there is no change to send them with. `version` does not change.
      requestBody:
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ChangeRequest'}
            example: {elapsedMs: 42000}
      responses:
        '200':
          description: The game.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/games/{id}/sync:
    parameters:
      - $ref: '#/components/parameters/GameID'
    post:
      operationId: syncGame
      tags: [games]
      summary: Send changes of any sort at once, and get the whole game
      description: |
        For a client that makes changes first and sends them later, as the npm package does. The server makes all of the
        changes, in order, or none. It makes them if they start from the game's current moves, or if one of them wins.
        So a change is never applied to a different board, and a win is never discarded. A request with no changes reads
        the game, which anyone may do.

        If the request has a `setup` and the game was deleted, the 404 has `deleted` in its `params`. Two more `params`
        help a client to decide whether to send the changes again as a new game:

        - `wins`, if the request has `from` and `changes`: whether they would win. Illegal changes are skipped.
        - `otherOwner`: whether the game was another player's. A player who has since been merged into the caller does not
          count as another. While the other player still exists, a request with `changes` gets 401 or 403 instead.
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SyncRequest'}
            example:
              id: 9f8c1b2a7d3e4f60
              from: {notation: '', moveCount: 0}
              changes: [{type: moves, notation: '3'}, {type: undo}, {type: moves, moves: [{square: 4}], elapsedMs: 9000}]
      responses:
        '200':
          description: What became of the changes, and the game as it stands.
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/IdempotentReplayed'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Synced'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/games/{id}/previews:
    parameters:
      - $ref: '#/components/parameters/GameID'
    get:
      operationId: getPreviews
      tags: [games]
      summary: See what each legal move would do
      description: For a game just opened. After that, send `preview` with each change.
      responses:
        '200':
          description: One preview for each of `legalMoves`, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Previews'}
              example:
                kind: hop-over
                version: 2
                previews:
                  - move: {square: 0}
                    effects: [{from: 0, to: 2, over: 1}]
                    text: A pink bird hops from square 1 over a pink bird to square 3.
                    message: {key: hop-over.move.hop, params: {bird: pink, fromNumber: 1, over: pink, toNumber: 3}}
                  - move: {square: 1}
                    effects: [{from: 1, to: 2}]
                    text: A pink bird slides from square 2 to square 3.
                    message: {key: hop-over.move.slide, params: {bird: pink, fromNumber: 2, toNumber: 3}}
                  - move: {square: 4}
                    effects: [{from: 4, to: 2, over: 3}]
                    text: A blue bird hops from square 5 over a pink bird to square 3.
                    message: {key: hop-over.move.hop, params: {bird: blue, fromNumber: 5, over: pink, toNumber: 3}}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/games/{id}/transcript:
    parameters:
      - $ref: '#/components/parameters/GameID'
    get:
      operationId: getTranscript
      tags: [games]
      summary: Write a game out, to replay or share it
      description: |
        It can be posted to `/v1/replay` as it is, and does not let anyone open or change the game. Its `ETag` is the
        game's.
      parameters:
        - name: line
          in: query
          schema: {$ref: '#/components/schemas/TranscriptLine'}
      responses:
        '200':
          description: The setup and the moves.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Transcript'}
              example:
                setup: {kind: hop-over, pink: 3, blue: 3, rules: relaxed}
                notation: '3'
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/games/{id}/claim:
    parameters:
      - $ref: '#/components/parameters/GameID'
    post:
      operationId: claimGame
      tags: [players]
      summary: Make a game that has no owner yours
      description: It then counts in your list, statistics and standings. Claiming a game of your own does nothing.
      security:
        - playerToken: []
      responses:
        '200':
          description: The game.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/games/{id}/standing:
    parameters:
      - $ref: '#/components/parameters/GameID'
    get:
      operationId: getStanding
      tags: [players]
      summary: See how everyone did on this game's puzzle
      description: |
        It counts each player's first game of the puzzle in which they moved or took help. Guests may read it, and are
        not counted. Other games may be counted up to ten seconds late, but this one is always current.
      responses:
        '200':
          description: The standing.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Standing'}
              example: {players: 2, winners: 2, histogram: [{moves: 1, players: 1}, {moves: 3, players: 1}], betterThan: 1, yourBest: 1}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/games/{id}/rewind:
    parameters:
      - $ref: '#/components/parameters/GameID'
    post:
      operationId: rewind
      tags: [coach]
      summary: Go back to the latest position that can be won
      description: |
        The later moves are kept for redo. Unless the current position is proved lost, nothing changes and
        `version` stays as it is. A game that was lost from its start gets `never-winnable`.
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody: {$ref: '#/components/requestBodies/Change'}
      responses:
        '200':
          description: The game at its latest winnable position.
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/IdempotentReplayed'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
              example:
                id: 3q2-7wEjRWeJq83vASNFZw
                kind: hop-over
                status: playing
                version: 3
                setup: {kind: hop-over, pink: 3, blue: 3, rules: relaxed}
                board: {squares: [pink, pink, empty, pink, blue, blue, blue]}
                position: PP_PBBB
                legalMoves: [{square: 0}, {square: 1}, {square: 4}]
                effects: []
                moveCount: 1
                par: 15
                elapsedMs: 5000
                movesUndone: 1
                canUndo: true
                canRedo: true
                hintsUsed: 0
                assisted: false
                owned: true
                createdAt: '2026-12-01T09:30:00Z'
                updatedAt: '2026-12-01T09:30:05Z'
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '412': {$ref: '#/components/responses/PreconditionFailed'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/games/{id}/outlook:
    parameters:
      - $ref: '#/components/parameters/GameID'
    get:
      operationId: getOutlook
      tags: [coach]
      summary: Ask whether the game can still be won
      description: This is cheap enough to ask after every move. It reveals no move, and does not set `assisted`.
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Outlook'}
              example: {verdict: unwinnable, version: 2, lastWinnableMove: 1}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/games/{id}/hint:
    parameters:
      - $ref: '#/components/parameters/GameID'
    post:
      operationId: hint
      tags: [coach]
      summary: Ask for the next move
      description: |
        Once a hint says `winnable`, following hints wins, and `movesToWin` falls with each one. Asking again
        at one version gives the same hint, counted once.
      responses:
        '200':
          description: The hint.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Hint'}
              example:
                verdict: winnable
                version: 2
                move: {square: 4}
                text: Hop the blue bird on square 5 over the pink one.
                message: {key: hop-over.hint.hop, params: {bird: blue, fromNumber: 5, over: pink, toNumber: 3}}
                why: >-
                  Every other move gets the birds stuck. Each of them puts a bird right behind one of its own colour,
                  and no bird can hop over two.
                whyMessage: {key: hop-over.why.others-pair-up, params: {}}
                movesToWin: 14
                optimal: true
                hintsUsed: 1
                assisted: true
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/games/{id}/solution:
    parameters:
      - $ref: '#/components/parameters/GameID'
    post:
      operationId: solveGame
      tags: [coach]
      summary: Ask for a win from the current position
      parameters:
        - $ref: '#/components/parameters/Effort'
      responses:
        '200':
          description: The solution.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Solution'}
              example: {verdict: winnable, version: 2, moves: [{square: 2}, {square: 1}], notation: 3 2, optimal: true}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '403': {$ref: '#/components/responses/Forbidden'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/games/{id}/review:
    parameters:
      - $ref: '#/components/parameters/GameID'
    get:
      operationId: getReview
      tags: [coach]
      summary: Find the mistakes among the moves that stand
      responses:
        '200':
          description: The review.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Review'}
              example:
                mistakes:
                  - number: 2
                    move: {square: 1}
                    cost: lost-the-game
                    better: {square: 4}
                    board: {squares: [pink, pink, empty, pink, blue, blue, blue]}
                    text: Move 2 lost the game. It was better to hop the blue bird on square 5 over the pink one.
                    message:
                      key: hop-over.mistake.hop
                      params: {number: 2, extraMoves: 0, bird: blue, fromNumber: 5, over: pink, toNumber: 3}
                complete: true
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/games/{id}/board.svg:
    parameters:
      - $ref: '#/components/parameters/GameID'
    get:
      operationId: getBoardPicture
      tags: [games]
      summary: Draw the board
      parameters:
        - $ref: '#/components/parameters/ColorOn'
        - $ref: '#/components/parameters/ColorOff'
      responses:
        '200': {$ref: '#/components/responses/Picture'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/replay:
    post:
      operationId: replay
      tags: [puzzles]
      summary: Play moves on a setup without starting a game
      description: It takes up to 10,000 moves, and refuses them as a game does.
      requestBody: {$ref: '#/components/requestBodies/SetupAndMoves'}
      responses:
        '200':
          description: The first and last boards, and each step between them.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Replay'}
              example:
                kind: hop-over
                setup: {kind: hop-over, pink: 1, blue: 1, rules: relaxed}
                start: {squares: [pink, empty, blue]}
                steps:
                  - move: {square: 0}
                    notation: '1'
                    effects: [{from: 0, to: 1}]
                    text: A pink bird slides from square 1 to square 2.
                    message: {key: hop-over.move.slide, params: {bird: pink, fromNumber: 1, toNumber: 2}}
                  - move: {square: 2}
                    notation: '3'
                    effects: [{from: 2, to: 0, over: 1}]
                    text: A blue bird hops from square 3 over a pink bird to square 1.
                    message: {key: hop-over.move.hop, params: {bird: blue, fromNumber: 3, over: pink, toNumber: 1}}
                board: {squares: [blue, pink, empty]}
                position: BP_
                status: playing
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/board.svg:
    get:
      operationId: drawSetup
      tags: [puzzles]
      summary: Draw a setup's board, for an `img` element
      parameters:
        - name: setup
          in: query
          required: true
          description: A `Setup`, as JSON text.
          schema: {type: string}
          example: '{"kind": "hop-over"}'
        - name: notation
          in: query
          description: Moves to make first. A URL can hold about 30 KiB. For more, use `POST`.
          allowEmptyValue: true
          schema: {type: string}
          example: 3 5
        - $ref: '#/components/parameters/ColorOn'
        - $ref: '#/components/parameters/ColorOff'
      responses:
        '200': {$ref: '#/components/responses/Picture'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Conflict'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}
    post:
      operationId: drawReplay
      tags: [puzzles]
      summary: Draw the last board of a replay
      parameters:
        - $ref: '#/components/parameters/ColorOn'
        - $ref: '#/components/parameters/ColorOff'
      requestBody: {$ref: '#/components/requestBodies/SetupAndMoves'}
      responses:
        '200': {$ref: '#/components/responses/Picture'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/solve:
    post:
      operationId: solve
      tags: [puzzles]
      summary: Solve a setup without starting a game
      parameters:
        - $ref: '#/components/parameters/Effort'
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Setup'}
            example: {kind: lights-out, position: 010/111/010}
      responses:
        '200':
          description: The solution.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Solution'}
              example:
                verdict: winnable
                moves: [{row: 1, col: 1}]
                notation: r2c2
                optimal: true
                setup: {kind: lights-out, position: "010\n111\n010\n"}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/deals/{number}:
    get:
      operationId: getDeal
      tags: [puzzles]
      summary: Look at a numbered FreeCell deal
      parameters:
        - name: number
          in: path
          required: true
          schema: {$ref: '#/components/schemas/DealNumber'}
          example: 1
        - name: dealer
          in: query
          schema: {$ref: '#/components/schemas/Dealer'}
        - name: rate
          in: query
          description: If true, the server finds the fewest cells that win the deal, and gives `cellsNeeded` and `difficulty`.
          schema: {type: boolean}
      responses:
        '200':
          description: The deal.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Deal'}
              example:
                number: 1
                dealer: microsoft
                columns:
                  - [JD, KD, 2S, 4C, 3S, 6D, 6S]
                  - [2D, KC, KS, 5C, TD, 8S, 9C]
                  - [9H, 9S, 9D, TS, 4S, 8D, 2H]
                  - [JC, 5S, QD, QH, TH, QS, 6H]
                  - [5D, AD, JS, 4H, 8H, 6C]
                  - [7H, QC, AS, AC, 2C, 3D]
                  - [7C, KH, AH, 4D, JH, 8C]
                  - [5H, 3H, 3C, 7S, 7D, TC]
                position: |
                  Foundations: H-0 C-0 D-0 S-0
                  Freecells: - - - -
                  : JD KD 2S 4C 3S 6D 6S
                  : 2D KC KS 5C TD 8S 9C
                  : 9H 9S 9D TS 4S 8D 2H
                  : JC 5S QD QH TH QS 6H
                  : 5D AD JS 4H 8H 6C
                  : 7H QC AS AC 2C 3D
                  : 7C KH AH 4D JH 8C
                  : 5H 3H 3C 7S 7D TC
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/puzzles:
    get:
      operationId: listPuzzles
      tags: [puzzles]
      summary: List the puzzles and their rules
      responses:
        '200':
          description: Every puzzle. The example shows one item of each list.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PuzzleList'}
              example:
                items:
                  - kind: lights-out
                    name: Lights Out
                    message: {key: lights-out.name, params: {}}
                    rulesMessage: {key: lights-out.rules, params: {}}
                    rules: >-
                      Switch every light off, in as few presses as you can. A press switches a light and its
                      neighbours above, below, to the left and to the right.
                    defaultSetup: {kind: lights-out, rows: 5, cols: 5}
                    presets:
                      - name: easy
                        title: Easy
                        message: {key: lights-out.preset.easy.title, params: {}}
                        setup: {kind: lights-out, rows: 5, cols: 5, par: 4}
                    parameters:
                      - name: size
                        title: Size
                        message: {key: lights-out.parameter.size, params: {}}
                        type: integer
                        default: 5
                        minimum: 1
                        maximum: 32
                        withPosition: true
        '304': {$ref: '#/components/responses/NotModified'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/messages/{language}:
    get:
      operationId: getMessages
      tags: [puzzles]
      summary: Get every sentence for the player in one language
      description: Each language that the release has is here, with or without `--languages`. All but English are model-translated.
      parameters:
        - name: language
          in: path
          required: true
          description: A language tag, such as `en`, `es` or `de`. A region may follow, as in `es-MX`.
          schema: {type: string, maxLength: 100}
          example: en
      responses:
        '200':
          description: The catalog. The example shows one of its messages.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/MessageCatalog'}
              example:
                language: en
                plurals: {one: n = 1}
                messages:
                  lights-out.hint.press: 'Press the light in row {rowNumber}, column {colNumber}.'
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/cards:
    get:
      operationId: listCards
      tags: [puzzles]
      summary: List the 52 cards
      responses:
        '200':
          description: Every card, by value. The example shows one.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/CardList'}
              example:
                items:
                  - code: AC
                    value: 0
                    rank: 0
                    suit: clubs
                    color: black
                    name: Ace of Clubs
                    message: {key: freecell.card, params: {card: AC, cardRank: A, cardSuit: C}}
                    image: /v1/cards/0.svg
        '304': {$ref: '#/components/responses/NotModified'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/cards/{value}.svg:
    get:
      operationId: getCardFace
      tags: [puzzles]
      summary: Draw a card
      description: 71×96, and cacheable. The path has the card's value instead of its code, because ad blockers block `AD`.
      parameters:
        - name: value
          in: path
          required: true
          description: The card's value, 0 to 51.
          schema: {type: integer}
          example: 1
      responses:
        '200': {$ref: '#/components/responses/Picture'}
        '304': {$ref: '#/components/responses/NotModified'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/cards/back.svg:
    get:
      operationId: getCardBack
      tags: [puzzles]
      summary: Draw the back of a card
      responses:
        '200': {$ref: '#/components/responses/Picture'}
        '304': {$ref: '#/components/responses/NotModified'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/players:
    post:
      operationId: createPlayer
      tags: [players]
      summary: Become a player
      description: The token is shown this once. The server keeps only its hash.
      responses:
        '201':
          description: The new player.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NewPlayer'}
              example: {id: ASNFZ4mrze8BI0VniavN7w, token: pz_EXAMPLEEXAMPLEEXAMPLEEXAMP}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/players/me:
    get:
      operationId: getPlayer
      tags: [players]
      summary: Read your statistics
      security:
        - playerToken: []
      responses:
        '200':
          description: The player's record for every puzzle.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Player'}
              example:
                id: ASNFZ4mrze8BI0VniavN7w
                kinds:
                  - {kind: freecell, played: 0, won: 0, wonUnassisted: 0, dailyStreak: 0, longestDailyStreak: 0, onTimeStreak: 0,
                     winStreak: 0, longestWinStreak: 0, groups: [], series: []}
                  - {kind: lights-out, played: 0, won: 0, wonUnassisted: 0, dailyStreak: 0, longestDailyStreak: 0, onTimeStreak: 0,
                     winStreak: 0, longestWinStreak: 0, groups: [], series: []}
                  - {kind: hop-over, played: 1, won: 0, wonUnassisted: 0, dailyStreak: 0, longestDailyStreak: 0, onTimeStreak: 0,
                     winStreak: 0, longestWinStreak: 0, series: [],
                     groups: [{setup: {kind: hop-over, pink: 3, blue: 3, rules: relaxed}, played: 1, won: 0}]}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}
    delete:
      operationId: deletePlayer
      tags: [players]
      summary: Delete yourself and all your games
      security:
        - playerToken: []
      responses:
        '204':
          description: The player and their games are gone.
        '401': {$ref: '#/components/responses/Unauthorized'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/players/me/merge:
    post:
      operationId: mergePlayer
      tags: [players]
      summary: Move another player into yourself
      description: |
        The games, results and streaks of the token's player become yours, and that player's tokens then act as
        yours. It is safe to repeat. A player with a sign-in is never merged into another. That request gets
        `has-sign-in`.
      security:
        - playerToken: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/MergeRequest'}
            example: {token: pz_EXAMPLEEXAMPLEEXAMPLEEXAMP}
      responses:
        '200':
          description: You, with all that was merged.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Player'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/players/me/resume:
    post:
      operationId: resumeGame
      tags: [players]
      summary: Get your game of a puzzle, or start one
      description: |
        Your game of a puzzle is the one that counts in its standing: the first in which you moved or took help.
        Devices that ask at the same instant get one game. The setup must not leave the board to chance.
      security:
        - playerToken: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/Setup'}
            example: {kind: hop-over}
      responses:
        '200':
          description: The game that you had.
          headers:
            Location: {description: The game's address., required: true, schema: {type: string}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
        '201':
          description: A new game.
          headers:
            Location: {description: The game's address., required: true, schema: {type: string}}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Game'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/players/me/sync:
    post:
      operationId: syncPuzzle
      tags: [players]
      summary: Resume and sync in one request
      description: Syncs the game that `resume` gives for the request's `setup`, which is required.
      security:
        - playerToken: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/SyncRequest'}
            example: {id: 4c1d9e7a0b3f2e58, setup: {kind: hop-over}}
      responses:
        '200':
          description: What became of the changes, and the game as it stands.
          headers:
            Idempotent-Replayed: {$ref: '#/components/headers/IdempotentReplayed'}
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Synced'}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/players/me/progress:
    post:
      operationId: getProgress
      tags: [players]
      summary: See how far you have come in many puzzles
      description: It changes nothing. No setup may leave the board to chance.
      security:
        - playerToken: []
      requestBody:
        required: true
        content:
          application/json:
            schema: {$ref: '#/components/schemas/ProgressRequest'}
            example: {setups: [{kind: hop-over}, {kind: freecell, deal: 617}]}
      responses:
        '200':
          description: An item for each setup, in order.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/ProgressList'}
              example: {items: [{gameId: 3q2-7wEjRWeJq83vASNFZw, status: playing}, {}]}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '422': {$ref: '#/components/responses/Unprocessable'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/players/me/export:
    get:
      operationId: exportPlayer
      tags: [players]
      summary: Download all your games
      description: The document is streamed, and has no token. If the server fails while sending it, the JSON is left unfinished.
      security:
        - playerToken: []
      responses:
        '200':
          description: You, and your games, oldest first.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/PlayerExport'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/players/me/tokens:
    post:
      operationId: createToken
      tags: [players]
      summary: Get a further token, for another device
      description: The token is shown this once. A player may have 20.
      security:
        - playerToken: []
      responses:
        '201':
          description: The new token.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/NewToken'}
              example: {id: ASNFZ4mrze8BI0VniavN7w, token: pz_EXAMPLEEXAMPLEEXAMPLEEXAMP}
        '400': {$ref: '#/components/responses/BadRequest'}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '409': {$ref: '#/components/responses/Conflict'}
        '413': {$ref: '#/components/responses/TooLarge'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}
    get:
      operationId: listTokens
      tags: [players]
      summary: List your tokens, without their secrets
      security:
        - playerToken: []
      responses:
        '200':
          description: Every token, oldest first.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/TokenList'}
              example:
                items:
                  - {id: ASNFZ4mrze8BI0VniavN7w, createdAt: '2026-12-01T09:30:00Z', current: true}
        '401': {$ref: '#/components/responses/Unauthorized'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /v1/players/me/tokens/{id}:
    delete:
      operationId: revokeToken
      tags: [players]
      summary: Revoke a token
      description: It stops working at once, on every server. The last one gets `last-token`.
      security:
        - playerToken: []
      parameters:
        - name: id
          in: path
          required: true
          description: The token's id, which is no secret.
          schema: {type: string}
      responses:
        '204':
          description: The token is revoked.
        '401': {$ref: '#/components/responses/Unauthorized'}
        '404': {$ref: '#/components/responses/NotFound'}
        '409': {$ref: '#/components/responses/Conflict'}
        '429': {$ref: '#/components/responses/RateLimited'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /problems/{code}:
    get:
      operationId: explainProblem
      tags: [service]
      summary: Explain a problem's `type`
      security: []
      parameters:
        - name: code
          in: path
          required: true
          schema: {type: string}
          example: nothing-to-undo
      responses:
        '200':
          description: What the problem means, and what to do about it.
          content:
            text/plain:
              schema: {type: string}
              example: |
                Nothing to undo (409 nothing-to-undo)

                The game is at its start. canUndo says when there is a move to take back.
        '404': {$ref: '#/components/responses/NotFound'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Failure'}

  /healthz:
    get:
      operationId: getHealth
      tags: [service]
      summary: Check that the process is alive
      security: []
      responses:
        '200': {$ref: '#/components/responses/Healthy'}
        default: {$ref: '#/components/responses/Failure'}

  /readyz:
    get:
      operationId: getReadiness
      tags: [service]
      summary: Check that the database answers
      security: []
      responses:
        '200': {$ref: '#/components/responses/Healthy'}
        '503': {$ref: '#/components/responses/Unavailable'}
        default: {$ref: '#/components/responses/Failure'}

  /metrics:
    get:
      operationId: getMetrics
      tags: [service]
      summary: Read the Prometheus metrics
      security: []
      responses:
        '200':
          description: Metrics in Prometheus's text format.
          content:
            text/plain:
              schema: {type: string}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Failure'}

  /openapi.yaml:
    get:
      operationId: getContractYAML
      tags: [service]
      summary: Read this contract as YAML
      security: []
      responses:
        '200':
          description: The contract.
          content:
            application/yaml:
              schema: {type: object}
              x-ogen-raw-response: true # ogen reads no YAML
        '304': {$ref: '#/components/responses/NotModified'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Failure'}

  /openapi.json:
    get:
      operationId: getContractJSON
      tags: [service]
      summary: Read this contract as JSON
      security: []
      responses:
        '200':
          description: The contract.
          content:
            application/json:
              schema: {type: object}
        '304': {$ref: '#/components/responses/NotModified'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Failure'}

  /openapi.flat.json:
    get:
      operationId: getFlatContract
      tags: [service]
      summary: Read this contract without unions
      description: The same API in a form for the generators of Kotlin, Swift, Dart, C#, Java and Python.
      security: []
      responses:
        '200':
          description: The flat contract.
          content:
            application/json:
              schema: {type: object}
        '304': {$ref: '#/components/responses/NotModified'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Failure'}

  /docs:
    get:
      operationId: getDocs
      tags: [service]
      summary: Browse this contract
      security: []
      responses:
        '200': {$ref: '#/components/responses/Page'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Failure'}

  /:
    get:
      operationId: getPlayground
      tags: [service]
      summary: Play in the browser
      security: []
      responses:
        '200': {$ref: '#/components/responses/Page'}
        '304': {$ref: '#/components/responses/NotModified'}
        '429': {$ref: '#/components/responses/RateLimited'}
        default: {$ref: '#/components/responses/Failure'}

components:
  securitySchemes:
    playerToken:
      type: http
      scheme: bearer
      description: |
        The token from `POST /v1/players`, or a JWT of the OpenID provider that the server has been told to trust.
        A wrong one gets a 401 on every `/v1` route. A JWT that cannot be checked while its provider is down gets a 503.

  parameters:
    GameID:
      name: id
      in: path
      required: true
      description: The game's id. It is a secret, since whoever has it can look at the game.
      schema: {type: string}
      example: 3q2-7wEjRWeJq83vASNFZw
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: |
        Makes a retry safe. The key may be in quotes or not, and applies only to this game. A repeat of a request that
        succeeded changes nothing, and answers with the game as it stands. The same key with another request gets a 422;
        `elapsedMs` and `preview` may differ.
      schema: {type: string, minLength: 1, maxLength: 255}
    ColorOn:
      name: 'on'
      in: query
      description: Lights Out only. The colour of a light that is on.
      schema: {$ref: '#/components/schemas/HexColor'}
      example: ffd23f
    ColorOff:
      name: 'off'
      in: query
      description: Lights Out only. The colour of a light that is off.
      schema: {$ref: '#/components/schemas/HexColor'}
      example: '223'
    Effort:
      name: effort
      in: query
      schema: {$ref: '#/components/schemas/Effort'}
    Limit:
      name: limit
      in: query
      description: The most items to return.
      schema: {type: integer, minimum: 1, maximum: 200, default: 50}
    Cursor:
      name: cursor
      in: query
      description: The `nextCursor` of the page before. Leave it out, or empty, for the first page.
      allowEmptyValue: true
      schema: {type: string, maxLength: 100}

  headers:
    IdempotentReplayed:
      description: Present, as `true`, when the request repeated an earlier one and changed nothing.
      schema: {type: boolean}
    RetryAfter:
      description: The seconds to wait before trying again.
      required: true
      schema: {type: integer, minimum: 1}

  requestBodies:
    Steps:
      content:
        application/json:
          schema: {$ref: '#/components/schemas/StepsRequest'}
          example: {steps: 1}
    Change:
      content:
        application/json:
          schema: {$ref: '#/components/schemas/ChangeRequest'}
          example: {expectedVersion: 2}
    SetupAndMoves:
      required: true
      content:
        application/json:
          schema: {$ref: '#/components/schemas/ReplayRequest'}
          example: {setup: {kind: hop-over, pink: 1, blue: 1}, notation: 1 3}

  responses:
    Picture:
      description: A picture. Its `<title>` is translated as the sentences for the player are.
      content:
        image/svg+xml:
          schema: {type: string, format: binary}
    Page:
      description: A web page.
      content:
        text/html:
          schema: {type: string}
    NotModified:
      description: The copy named in `If-None-Match` is current.
    Healthy:
      description: All is well.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Health'}
          example: {status: ok}
    BadRequest:
      description: '`invalid-request`: `errors` names each wrong member or parameter.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: /problems/invalid-request
            title: Invalid request
            status: 400
            code: invalid-request
            detail: 'The member size must be a whole number from 1 to 32, not 40.'
            params: {member: size, min: 1, max: 32}
            errors: [{pointer: /size, detail: 'The member size must be a whole number from 1 to 32, not 40.'}]
    Unauthorized:
      description: '`unauthorized`: the token is wrong, or one is needed.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Forbidden:
      description: '`forbidden`: the game belongs to another player.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    NotFound:
      description: '`not-found`: there is no such thing, or it was deleted.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Conflict:
      description: |
        `version-conflict`, `game-won`, `nothing-to-undo`, `nothing-to-redo`, `never-winnable`, `never-won` or
        `move-limit`, with `game` as it stands if there is one; or `id-taken`, `token-limit`, `last-token` or
        `has-sign-in`.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    PreconditionFailed:
      description: '`precondition-failed`: the game no longer has the `ETag` in `If-Match`. `game` is the game as it stands.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    TooLarge:
      description: '`too-large`: the body is over 256 KiB.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Unprocessable:
      description: '`illegal-move`, `invalid-position`, `par-out-of-reach`, `no-winnable-deal` or `idempotency-key-reused`.'
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
          example:
            type: /problems/illegal-move
            title: Illegal move
            status: 422
            code: illegal-move
            detail: That square is the gap; choose the bird that should move into it.
            message: {key: hop-over.illegal.empty-square, params: {gaps: 1}}
            reason: empty-square
            params: {square: 3}
            moveIndex: 0
    RateLimited:
      description: '`rate-limited`: this client has asked for too much.'
      headers:
        Retry-After: {$ref: '#/components/headers/RetryAfter'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Unavailable:
      description: '`unavailable`: the database cannot be reached, or the solvers are all busy.'
      headers:
        Retry-After: {$ref: '#/components/headers/RetryAfter'}
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}
    Failure:
      description: Any other problem, such as `internal-error`, or `forbidden` for a page of a site that is not allowed.
      content:
        application/problem+json:
          schema: {$ref: '#/components/schemas/Problem'}

  schemas:
    # Setups

    Kind:
      type: string
      description: A puzzle.
      enum: [freecell, lights-out, hop-over]
    Setup:
      description: Which puzzle to play. The same setup gives the same board on every server and in every release.
      oneOf:
        - $ref: '#/components/schemas/FreecellSetup'
        - $ref: '#/components/schemas/LightsOutSetup'
        - $ref: '#/components/schemas/HopOverSetup'
      discriminator:
        propertyName: kind
        mapping:
          freecell: '#/components/schemas/FreecellSetup'
          lights-out: '#/components/schemas/LightsOutSetup'
          hop-over: '#/components/schemas/HopOverSetup'
    FreecellSetup:
      type: object
      description: With no `deal`, `position` or `daily`, the server picks a deal up to 1,000,000 that it has solved.
      required: [kind]
      properties:
        kind: {type: string, enum: [freecell]}
        deal: {$ref: '#/components/schemas/DealNumber'}
        dealer: {$ref: '#/components/schemas/Dealer'}
        difficulty: {$ref: '#/components/schemas/Difficulty'}
        variant: {$ref: '#/components/schemas/FreecellVariant'}
        columns: {type: integer, minimum: 4, maximum: 10, description: 'The number of columns, where the variant''s deal is plain; the variant''s own if left out.'}
        cells: {type: integer, minimum: 0, maximum: 8, description: 'The number of free cells, where the variant''s deal is plain; the variant''s own if left out.'}
        autoplay: {$ref: '#/components/schemas/Autoplay'}
        position: {$ref: '#/components/schemas/Position'}
        daily: {$ref: '#/components/schemas/Day'}
        series: {$ref: '#/components/schemas/SeriesName'}
    LightsOutSetup:
      type: object
      description: |
        All lights start on, unless `seed`, `par`, `position` or `daily` says otherwise. With another `pattern`,
        `wrap` or three `states`, a board goes up to 10×10.
      required: [kind]
      properties:
        kind: {type: string, enum: [lights-out]}
        size: {type: integer, minimum: 1, maximum: 32, description: Both `rows` and `cols`; 5 if left out. Never echoed.}
        rows: {type: integer, minimum: 1, maximum: 32, description: Overrides `size`.}
        cols: {type: integer, minimum: 1, maximum: 32, description: Overrides `size`.}
        seed:
          type: integer
          format: int64
          minimum: 0
          maximum: 9007199254740991
          description: Picks a scrambled board, which can be won and has at least one light on.
        par:
          type: integer
          description: |
            Asks for a scramble whose shortest solution has exactly this many presses: 1 to 15 on 5×5. Any other number
            gets `par-out-of-reach`, which gives the board's range.
        pattern: {$ref: '#/components/schemas/LightsOutPattern'}
        wrap: {type: boolean, description: Whether the edges join; false if left out.}
        states: {type: integer, minimum: 2, maximum: 3, description: 'With 3, a press takes a light from off to 1, to 2, to off; 2 if left out.'}
        position: {$ref: '#/components/schemas/Position'}
        daily: {$ref: '#/components/schemas/Day'}
        series: {$ref: '#/components/schemas/SeriesName'}
    HopOverSetup:
      type: object
      required: [kind]
      properties:
        kind: {type: string, enum: [hop-over]}
        pink: {type: integer, minimum: 1, maximum: 12, description: The birds that head right; 3 if left out.}
        blue: {type: integer, minimum: 1, maximum: 12, description: The birds that head left; 3 if left out.}
        gaps: {type: integer, minimum: 1, maximum: 3, description: The empty squares; 1 if left out.}
        rules: {$ref: '#/components/schemas/HopOverRules'}
        position: {$ref: '#/components/schemas/Position'}
        daily: {$ref: '#/components/schemas/Day'}
        series: {$ref: '#/components/schemas/SeriesName'}
    DealNumber:
      type: integer
      format: int64
      minimum: 1
      maximum: 8589934591
      description: A deal's number. Those of dealer `dotnet` end at 2,147,483,647.
    Dealer:
      type: string
      description: Whose numbering of deals to use; `microsoft` if left out.
      enum: [microsoft, dotnet]
    FreecellVariant:
      type: string
      description: A variant of FreeCell; `classic` if left out. Each is a preset, which gives its rules.
      enum: [classic, relaxed, forecell, bakers-game, bakers-game-kings, eight-off, seahaven, relaxed-seahaven, challenge, super-challenge]
    Difficulty:
      type: string
      description: |
        The fewest cells with which a classic deal is proved winnable: one or none, two, three, or four. In a
        setup it picks a random deal of that difficulty.
      enum: [easy, medium, hard, expert]
    LightsOutPattern:
      type: string
      description: |
        What a press switches beside its own light: the four neighbours, the four diagonal ones, or those a knight's
        move away; `plus` if left out.
      enum: [plus, x, knight]
    Autoplay:
      type: string
      description: >-
        With `safe`, cards that are no longer needed move to the foundations automatically after each move; `off` if
        left out.
      enum: ['off', safe]
    HopOverRules:
      type: string
      description: Under `classic` rules a bird may not hop over its own colour; `relaxed` if left out.
      enum: [relaxed, classic]
    Position:
      type: string
      description: |
        A board as text: Freecell Solver's format, rows of `1` and `0`, or `PPP_BBB`. In a setup it is read as
        people type it, and only the parameters marked `withPosition` in the list of puzzles may go with it.
    Day:
      type: string
      format: date
      description: |
        The date of a daily puzzle. In a setup it is at most tomorrow in UTC. Without `series` it picks the board, and
        any member but `autoplay` that goes with it must agree with the day's puzzle.
    SeriesName:
      type: string
      pattern: '^[A-Za-z0-9._-]{1,40}$'
      description: >
        The name of an app's own dailies, of 1 to 40 letters, digits, `-`, `_` and `.`. In a setup it goes with `daily`, which
        then does not pick the board: the other members give it in full. A series has its own streaks and standings.
    Warnings:
      type: array
      description: |
        For a `position` that has two readings, sentences that say how it was read and how to get the other. Only
        in the answer to the request that sent it.
      items: {type: string}

    # Games

    Status:
      type: string
      description: '`won` and `stuck` are never wrong. `playing` does not mean winnable: ask for the outlook.'
      enum: [playing, won, stuck]
    StuckReason:
      type: string
      description: With `only-loops` moves remain, and are accepted, but every position they reach leads back here.
      enum: [no-moves, only-loops]
    Progress:
      type: object
      description: What games of every kind have in common.
      required: [id, status, version, position, moveCount, canUndo, canRedo, hintsUsed, assisted, createdAt, updatedAt]
      properties:
        id: {type: string}
        status: {$ref: '#/components/schemas/Status'}
        stuckReason: {$ref: '#/components/schemas/StuckReason'}
        version: {$ref: '#/components/schemas/Version'}
        position: {$ref: '#/components/schemas/Position'}
        moveCount: {type: integer, description: The player's moves that stand. Automatic ones are not counted.}
        par: {type: integer, description: 'The proven fewest moves from the start, where that is known.'}
        best: {type: integer, description: The fewest moves in which this game has been won.}
        bestUnassisted: {type: integer, description: 'The same, of the wins before any hint or solution.'}
        firstWin: {$ref: '#/components/schemas/FirstWin'}
        wonAt: {type: string, format: date-time, description: The time of the first win.}
        elapsedMs:
          type: integer
          format: int64
          description: The time played. It never goes down. A game that was started on release 1 may not have it.
        movesUndone: {type: integer, description: 'The moves taken back by undo, restart and rewind. Left out as `elapsedMs` is.'}
        canUndo: {type: boolean}
        canRedo: {type: boolean}
        hintsUsed: {type: integer}
        assisted: {type: boolean, description: Whether a hint or a solution handed out a move before the first win.}
        owned: {type: boolean, description: 'Whether the game belongs to a player. If not, anyone with its id may change it.'}
        solutionShown: {type: boolean, description: 'Present, and true, once a solution has been shown.'}
        createdAt: {type: string, format: date-time}
        updatedAt: {type: string, format: date-time, description: When `version` last changed.}
    FirstWin:
      type: object
      description: The score at the first win. It never changes.
      required: [moves, hintsUsed]
      properties:
        moves: {type: integer}
        elapsedMs: {type: integer, format: int64}
        movesUndone: {type: integer}
        hintsUsed: {type: integer}
    Version:
      type: integer
      format: int64
      description: Starts at 1, and grows by 1 with each request that changes the board or its history, or by its `changes`.
    Game:
      description: |
        A game. `setup` has every default and random choice filled in, so posting it starts the same puzzle
        again. `legalMoves` is every legal move, in full. `effects` is what this request did to the board, in
        order; it is empty on a read, a create, a restart and a rewind. `previews` is there if the request asked.
      oneOf:
        - $ref: '#/components/schemas/FreecellGame'
        - $ref: '#/components/schemas/LightsOutGame'
        - $ref: '#/components/schemas/HopOverGame'
      discriminator:
        propertyName: kind
        mapping:
          freecell: '#/components/schemas/FreecellGame'
          lights-out: '#/components/schemas/LightsOutGame'
          hop-over: '#/components/schemas/HopOverGame'
    GameSummary:
      description: A game without its board, legal moves and effects.
      allOf:
        - $ref: '#/components/schemas/Progress'
        - type: object
          required: [kind, setup]
          properties:
            kind: {$ref: '#/components/schemas/Kind'}
            setup: {$ref: '#/components/schemas/Setup'}
    GameOrder:
      type: string
      description: The newest first, which is the default; or by `updatedAt` to the minute, the latest first.
      enum: [created, updated]
    GamePage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/GameSummary'}}
        nextCursor: {type: string, description: Left out on the last page.}
    Previews:
      description: Each legal move of a game at one version, with all that it would do, automatic moves included.
      oneOf:
        - $ref: '#/components/schemas/FreecellPreviews'
        - $ref: '#/components/schemas/LightsOutPreviews'
        - $ref: '#/components/schemas/HopOverPreviews'
      discriminator:
        propertyName: kind
        mapping:
          freecell: '#/components/schemas/FreecellPreviews'
          lights-out: '#/components/schemas/LightsOutPreviews'
          hop-over: '#/components/schemas/HopOverPreviews'

    # Transcripts and replays

    TranscriptLine:
      type: string
      description: |
        Which moves to give. The default is those that lead to the current board. The others are those of the best win,
        whatever has been played since, and the full line, which includes undone moves that can be redone.
      enum: [standing, best, full]
    Transcript:
      type: object
      required: [setup, notation]
      properties:
        setup: {$ref: '#/components/schemas/Setup'}
        notation: {type: string}
    ReplayRequest:
      type: object
      description: A setup, with `moves`, `notation` or neither.
      additionalProperties: false
      required: [setup]
      properties:
        setup: {$ref: '#/components/schemas/Setup'}
        moves: {type: array, maxItems: 10000, items: {$ref: '#/components/schemas/Move'}}
        notation: {type: string}
    Replay:
      description: A setup played through. `start` is its first board, and `board` its last.
      oneOf:
        - $ref: '#/components/schemas/FreecellReplay'
        - $ref: '#/components/schemas/LightsOutReplay'
        - $ref: '#/components/schemas/HopOverReplay'
      discriminator:
        propertyName: kind
        mapping:
          freecell: '#/components/schemas/FreecellReplay'
          lights-out: '#/components/schemas/LightsOutReplay'
          hop-over: '#/components/schemas/HopOverReplay'
    ReplayEnd:
      type: object
      description: What replays of every kind have in common.
      required: [position, status]
      properties:
        position: {$ref: '#/components/schemas/Position'}
        status: {$ref: '#/components/schemas/Status'}
        stuckReason: {$ref: '#/components/schemas/StuckReason'}
        warnings: {$ref: '#/components/schemas/Warnings'}

    # FreeCell

    FreecellGame:
      allOf:
        - $ref: '#/components/schemas/Progress'
        - type: object
          required: [kind, setup, board, legalMoves, effects]
          properties:
            kind: {type: string, enum: [freecell]}
            setup: {$ref: '#/components/schemas/FreecellSetup'}
            board: {$ref: '#/components/schemas/FreecellBoard'}
            legalMoves:
              type: array
              description: Each card's moves are in the order that a tap prefers, the foundation first.
              items: {$ref: '#/components/schemas/FreecellMove'}
            effects: {type: array, items: {$ref: '#/components/schemas/FreecellEffect'}}
            previews: {type: array, items: {$ref: '#/components/schemas/FreecellPreview'}}
            warnings: {$ref: '#/components/schemas/Warnings'}
            finish:
              type: array
              description: The moves that win, present when moves to the foundations are all that is left.
              items: {$ref: '#/components/schemas/FreecellMove'}
    FreecellPreviews:
      type: object
      required: [kind, version, previews]
      properties:
        kind: {type: string, enum: [freecell]}
        version: {$ref: '#/components/schemas/Version'}
        previews: {type: array, items: {$ref: '#/components/schemas/FreecellPreview'}}
    FreecellPreview:
      type: object
      required: [move, effects, text]
      properties:
        move: {$ref: '#/components/schemas/FreecellMove'}
        effects: {type: array, items: {$ref: '#/components/schemas/FreecellEffect'}}
        text: {$ref: '#/components/schemas/MoveText'}
        message: {$ref: '#/components/schemas/Message'}
    FreecellReplay:
      allOf:
        - $ref: '#/components/schemas/ReplayEnd'
        - type: object
          required: [kind, setup, start, steps, board]
          properties:
            kind: {type: string, enum: [freecell]}
            setup: {$ref: '#/components/schemas/FreecellSetup'}
            start: {$ref: '#/components/schemas/FreecellBoard'}
            steps: {type: array, items: {$ref: '#/components/schemas/FreecellStep'}}
            board: {$ref: '#/components/schemas/FreecellBoard'}
    FreecellStep:
      type: object
      required: [move, notation, effects, text]
      properties:
        move: {$ref: '#/components/schemas/FreecellMove'}
        notation: {type: string}
        effects: {type: array, items: {$ref: '#/components/schemas/FreecellEffect'}}
        text: {$ref: '#/components/schemas/MoveText'}
        message: {$ref: '#/components/schemas/Message'}
    FreecellBoard:
      type: object
      required: [columns, cells, foundations, runs]
      properties:
        columns: {type: array, items: {$ref: '#/components/schemas/Pile'}}
        cells: {type: array, items: {$ref: '#/components/schemas/Pile'}}
        foundations: {type: array, items: {$ref: '#/components/schemas/Pile'}, description: 'Clubs, diamonds, hearts, spades.'}
        runs: {type: array, items: {type: integer}, description: The length of each column's sorted tail.}
    FreecellMove:
      type: object
      required: [card, to, index]
      properties:
        card: {$ref: '#/components/schemas/CardCode'}
        to: {$ref: '#/components/schemas/PileKind'}
        index: {type: integer}
    FreecellEffect:
      type: object
      required: [cards, from, to, automatic]
      properties:
        cards: {$ref: '#/components/schemas/Pile'}
        from: {$ref: '#/components/schemas/Place'}
        to: {$ref: '#/components/schemas/Place'}
        automatic: {type: boolean}
    Place:
      type: object
      required: [pile, index]
      properties:
        pile: {$ref: '#/components/schemas/PileKind'}
        index: {type: integer}
    PileKind:
      type: string
      enum: [column, cell, foundation]
    Pile:
      type: array
      description: Cards, the buried one first.
      items: {$ref: '#/components/schemas/CardCode'}
    CardCode:
      type: string
      description: A rank (A, 2 to 9, T, J, Q, K) and a suit (C, D, H, S), such as TD.
      pattern: '^[A2-9TJQK][CDHS]$'

    # Lights Out

    LightsOutGame:
      allOf:
        - $ref: '#/components/schemas/Progress'
        - type: object
          required: [kind, setup, board, legalMoves, effects]
          properties:
            kind: {type: string, enum: [lights-out]}
            setup: {$ref: '#/components/schemas/LightsOutSetup'}
            board: {$ref: '#/components/schemas/LightsOutBoard'}
            legalMoves: {type: array, items: {$ref: '#/components/schemas/LightsOutMove'}}
            effects: {type: array, items: {$ref: '#/components/schemas/LightsOutEffect'}}
            previews: {type: array, items: {$ref: '#/components/schemas/LightsOutPreview'}}
            warnings: {$ref: '#/components/schemas/Warnings'}
    LightsOutPreviews:
      type: object
      required: [kind, version, previews]
      properties:
        kind: {type: string, enum: [lights-out]}
        version: {$ref: '#/components/schemas/Version'}
        previews: {type: array, items: {$ref: '#/components/schemas/LightsOutPreview'}}
    LightsOutPreview:
      type: object
      required: [move, effects, text]
      properties:
        move: {$ref: '#/components/schemas/LightsOutMove'}
        effects: {type: array, items: {$ref: '#/components/schemas/LightsOutEffect'}}
        text: {$ref: '#/components/schemas/MoveText'}
        message: {$ref: '#/components/schemas/Message'}
    LightsOutReplay:
      allOf:
        - $ref: '#/components/schemas/ReplayEnd'
        - type: object
          required: [kind, setup, start, steps, board]
          properties:
            kind: {type: string, enum: [lights-out]}
            setup: {$ref: '#/components/schemas/LightsOutSetup'}
            start: {$ref: '#/components/schemas/LightsOutBoard'}
            steps: {type: array, items: {$ref: '#/components/schemas/LightsOutStep'}}
            board: {$ref: '#/components/schemas/LightsOutBoard'}
    LightsOutStep:
      type: object
      required: [move, notation, effects, text]
      properties:
        move: {$ref: '#/components/schemas/LightsOutMove'}
        notation: {type: string}
        effects: {type: array, items: {$ref: '#/components/schemas/LightsOutEffect'}}
        text: {$ref: '#/components/schemas/MoveText'}
        message: {$ref: '#/components/schemas/Message'}
    LightsOutBoard:
      type: object
      required: [rows, cols, lights, litCount]
      properties:
        rows: {type: integer}
        cols: {type: integer}
        lights: {type: array, items: {type: array, items: {type: boolean}}, description: 'By row, then column: true where a light is not off.'}
        levels: {type: array, items: {type: array, items: {type: integer}}, description: 'With three states: 0 for off, 1 or 2.'}
        litCount: {type: integer}
    LightsOutMove:
      type: object
      description: A light.
      required: [row, col]
      properties:
        row: {type: integer}
        col: {type: integer}
    LightsOutEffect:
      type: object
      required: [row, col, toggled]
      properties:
        row: {type: integer}
        col: {type: integer}
        toggled: {type: array, items: {$ref: '#/components/schemas/LightsOutMove'}}
        levels:
          type: array
          description: With three states, what becomes of each light in `toggled`, in the same order.
          items: {$ref: '#/components/schemas/LevelChange'}
    LevelChange:
      type: object
      required: [from, to]
      properties:
        from: {type: integer}
        to: {type: integer}

    # Hop-over

    HopOverGame:
      allOf:
        - $ref: '#/components/schemas/Progress'
        - type: object
          required: [kind, setup, board, legalMoves, effects]
          properties:
            kind: {type: string, enum: [hop-over]}
            setup: {$ref: '#/components/schemas/HopOverSetup'}
            board: {$ref: '#/components/schemas/HopOverBoard'}
            legalMoves: {type: array, items: {$ref: '#/components/schemas/HopOverMove'}}
            effects: {type: array, items: {$ref: '#/components/schemas/HopOverEffect'}}
            previews: {type: array, items: {$ref: '#/components/schemas/HopOverPreview'}}
            warnings: {$ref: '#/components/schemas/Warnings'}
    HopOverPreviews:
      type: object
      required: [kind, version, previews]
      properties:
        kind: {type: string, enum: [hop-over]}
        version: {$ref: '#/components/schemas/Version'}
        previews: {type: array, items: {$ref: '#/components/schemas/HopOverPreview'}}
    HopOverPreview:
      type: object
      required: [move, effects, text]
      properties:
        move: {$ref: '#/components/schemas/HopOverMove'}
        effects: {type: array, items: {$ref: '#/components/schemas/HopOverEffect'}}
        text: {$ref: '#/components/schemas/MoveText'}
        message: {$ref: '#/components/schemas/Message'}
    HopOverReplay:
      allOf:
        - $ref: '#/components/schemas/ReplayEnd'
        - type: object
          required: [kind, setup, start, steps, board]
          properties:
            kind: {type: string, enum: [hop-over]}
            setup: {$ref: '#/components/schemas/HopOverSetup'}
            start: {$ref: '#/components/schemas/HopOverBoard'}
            steps: {type: array, items: {$ref: '#/components/schemas/HopOverStep'}}
            board: {$ref: '#/components/schemas/HopOverBoard'}
    HopOverStep:
      type: object
      required: [move, notation, effects, text]
      properties:
        move: {$ref: '#/components/schemas/HopOverMove'}
        notation: {type: string}
        effects: {type: array, items: {$ref: '#/components/schemas/HopOverEffect'}}
        text: {$ref: '#/components/schemas/MoveText'}
        message: {$ref: '#/components/schemas/Message'}
    HopOverBoard:
      type: object
      required: [squares]
      properties:
        squares: {type: array, items: {$ref: '#/components/schemas/Square'}}
    Square:
      type: string
      enum: [pink, blue, empty]
    HopOverMove:
      type: object
      required: [square]
      properties:
        square: {type: integer}
    HopOverEffect:
      type: object
      required: [from, to]
      properties:
        from: {type: integer}
        to: {type: integer}
        over: {type: integer, description: The square that was hopped over. Left out for a slide.}

    # Moves

    Move:
      type: object
      description: |
        A move of any puzzle, which must match the game's kind. FreeCell takes `card`, with or without `to` and `index`.
        If you leave those out, the server picks the first pile that takes the card, so `card` alone suits a tap. Lights
        Out takes `row` and `col`. Hop-over takes `square`.
      properties:
        card: {type: string, description: 'A card''s code, such as TD, or a card as people write it, such as 10d.'}
        to: {$ref: '#/components/schemas/PileKind'}
        index: {type: integer}
        row: {type: integer}
        col: {type: integer}
        square: {type: integer}
    MovesRequest:
      type: object
      description: Either `moves` or `notation`, with 1 to 2,000 moves.
      additionalProperties: false
      properties:
        moves: {type: array, minItems: 1, maxItems: 2000, items: {$ref: '#/components/schemas/Move'}}
        notation: {type: string, description: 'Moves as text, such as `3a 32 8h`, `r1c1 r2c3` or `3 5 6`.'}
        changes: {$ref: '#/components/schemas/GatheredChanges'}
        expectedVersion: {$ref: '#/components/schemas/ExpectedVersion'}
        preview: {$ref: '#/components/schemas/WantPreviews'}
        elapsedMs: {$ref: '#/components/schemas/ReportedTime'}
        hintsUsed: {$ref: '#/components/schemas/ReportedHints'}
    StepsRequest:
      type: object
      additionalProperties: false
      properties:
        steps:
          type: integer
          format: int64
          x-go-type: int # as it was released
          minimum: 1
          maximum: 9007199254740991
          description: How many moves; 1 if left out. Steps past the end of the line stop there.
        changes: {$ref: '#/components/schemas/GatheredChanges'}
        expectedVersion: {$ref: '#/components/schemas/ExpectedVersion'}
        preview: {$ref: '#/components/schemas/WantPreviews'}
        elapsedMs: {$ref: '#/components/schemas/ReportedTime'}
        hintsUsed: {$ref: '#/components/schemas/ReportedHints'}
    ChangeRequest:
      type: object
      additionalProperties: false
      properties:
        expectedVersion: {$ref: '#/components/schemas/ExpectedVersion'}
        preview: {$ref: '#/components/schemas/WantPreviews'}
        elapsedMs: {$ref: '#/components/schemas/ReportedTime'}
        hintsUsed: {$ref: '#/components/schemas/ReportedHints'}
    SyncRequest:
      type: object
      required: [id]
      additionalProperties: false
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 200
          description: >-
            Generate one for each request, and reuse it for a retry. The server makes the changes with one id only once.
        setup: {$ref: '#/components/schemas/Setup'}
        after:
          type: string
          maxLength: 255
          description: The `mark` of this client's last answer. If the server does not know it, the outcome is `restored`.
        from: {$ref: '#/components/schemas/Line'}
        expectedVersion:
          type: integer
          format: int64
          minimum: 1
          maximum: 9007199254740991
          description: >-
            For a client that does not know the game's moves. If the game has another version, the changes are set
            aside.
        replace:
          type: integer
          format: int64
          minimum: 1
          maximum: 9007199254740991
          description: After the outcome `replaces`, send the game's version here. The win then replaces the game's moves.
        changes: {type: array, maxItems: 2000, items: {$ref: '#/components/schemas/SyncChange'}}
        preview: {$ref: '#/components/schemas/WantPreviews'}
      description: |
        `setup` starts the game if the server has none, unless it was deleted: that 404 has `deleted` in its `params`.
        `from` is the line that the changes were made on. Without it they are made on the game as it stands.
    SyncChange:
      type: object
      description: |
        One thing that the player did, with the members of the route of that name. An undo or a redo that has nowhere
        to go does nothing. The changes of one request make at most 10,000 moves.
      required: [type]
      additionalProperties: false
      properties:
        type: {$ref: '#/components/schemas/SyncChangeType'}
        moves: {type: array, maxItems: 2000, items: {$ref: '#/components/schemas/Move'}}
        notation: {type: string}
        steps: {type: integer, format: int64, minimum: 1, maximum: 9007199254740991}
        elapsedMs: {$ref: '#/components/schemas/ReportedTime'}
        hintsUsed: {$ref: '#/components/schemas/ReportedHints'}
        solutionShown: {type: boolean, description: Whether a solution has been shown away from the server.}
    SyncChangeType:
      type: string
      enum: [moves, undo, redo, restart, report]
    Line:
      type: object
      description: A game's moves, including undone ones that can be redone, and how many of them lead to the current board.
      required: [notation, moveCount]
      additionalProperties: false
      properties:
        notation: {type: string}
        moveCount: {type: integer, minimum: 0, maximum: 10000}
    SyncOutcome:
      type: string
      description: |
        - `made`: the game has the changes.
        - `set-aside`: the game has other moves, so the changes were not made. Only their time and hints count, and
          `changes` lists them in full.
        - `refused`: a change breaks a rule, which `problem` names, so none was made. The help in all of them counts.
          Their time counts only up to the first win or the refused change, whichever comes first.
        - `replaces`: the changes win, and would take back the moves in `changes`. Nothing was done: repeat with `replace`.
        - `restored`: the server has lost what it once answered, as after a restore from a backup. Nothing was done.
      enum: [made, set-aside, refused, replaces, restored]
    Synced:
      type: object
      description: '`line` is the game''s own, and `reached` is where the changes lead from `from`, whether or not they were made.'
      required: [outcome, game, start, line]
      properties:
        outcome: {$ref: '#/components/schemas/SyncOutcome'}
        game: {$ref: '#/components/schemas/Game'}
        start: {$ref: '#/components/schemas/Position'}
        line: {$ref: '#/components/schemas/Line'}
        best: {type: string, description: 'The notation of the shortest win, if there is one.'}
        mark: {type: string, description: Send it as `after` next time. Left out if the caller may not change the game.}
        reached: {$ref: '#/components/schemas/Line'}
        changes: {type: array, items: {$ref: '#/components/schemas/SyncChange'}}
        problem: {$ref: '#/components/schemas/Problem'}
    ExpectedVersion:
      type: integer
      format: int64
      minimum: 1
      maximum: 9007199254740991
      description: If the game has another version, nothing happens, and the 409 carries the current game.
    GatheredChanges:
      type: integer
      minimum: 1
      maximum: 2000
      description: |
        For a client that sends its changes later: how many of its own changes this request combines; 1 if left out.
        `version` grows by as many, but by no more than the moves made or taken back.
    WantPreviews:
      type: boolean
      description: With true, the game in the answer has `previews`, one for each of `legalMoves`, in order.
    ReportedTime:
      type: integer
      format: int64
      minimum: 0
      maximum: 9007199254740991
      description: |
        The total time played, on the player's own clock. It can only raise the game's. Without it a change adds
        the time since the last one, up to a minute.
    ReportedHints:
      type: integer
      minimum: 0
      maximum: 1000000000
      description: |
        The total number of hints, including those that the app gave offline. It can only raise the game's, and then
        marks the game as a hint does, before this request's moves are made.
    MoveText:
      type: string
      description: What a move does, in words that a screen reader can speak.
    PlayedMove:
      type: object
      required: [number, move, notation, playedAt, text]
      properties:
        number: {type: integer, description: Counted from 1.}
        move: {$ref: '#/components/schemas/Move'}
        notation: {type: string}
        playedAt: {type: string, format: date-time}
        text: {$ref: '#/components/schemas/MoveText'}
        message: {$ref: '#/components/schemas/Message'}
    MovePage:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/PlayedMove'}}
        nextCursor: {type: string, description: Left out on the last page.}

    # Answers from the solver

    Effort:
      type: string
      description: '`fast` stops at the first solution. `short`, the default, then shortens it. `shortest` searches much longer.'
      enum: [fast, short, shortest]
    Verdict:
      type: string
      description: >-
        Whether the solver found a solution, proved that there is none, or reached its limit first. It is never a guess.
      enum: [winnable, unwinnable, unknown]
    Outlook:
      type: object
      required: [verdict, version]
      properties:
        verdict: {$ref: '#/components/schemas/Verdict'}
        version: {$ref: '#/components/schemas/Version'}
        lastWinnableMove:
          type: integer
          description: The latest `moveCount` that is proved winnable. A rewind goes there. Only an unwinnable position has it.
    Hint:
      description: Only a winnable position has a `move`, unless it is won, or the win would pass the limit on moves.
      allOf:
        - $ref: '#/components/schemas/Outlook'
        - type: object
          required: [text, hintsUsed, assisted]
          properties:
            move: {$ref: '#/components/schemas/Move'}
            text: {type: string, description: A sentence for the player.}
            message: {$ref: '#/components/schemas/Message'}
            why:
              type: string
              description: The reason for `move`, which is never a guess. It is left out if there is no useful reason.
            whyMessage: {$ref: '#/components/schemas/Message'}
            goal: {$ref: '#/components/schemas/HintGoal'}
            movesToWin: {type: integer, description: 'How many hints lead to the win, this one included. Only if winnable.'}
            optimal: {type: boolean, description: Whether no win is shorter. Only if winnable.}
            hintsUsed: {type: integer}
            assisted: {type: boolean}
    HintGoal:
      type: object
      description: In FreeCell, the next card that following the hints sends to a foundation, by a move or by autoplay.
      required: [card, inMoves]
      properties:
        card: {$ref: '#/components/schemas/CardCode'}
        inMoves: {type: integer, description: 'How many of the player''s moves that takes, this one included.'}
    Solution:
      type: object
      description: '`moves` and `notation` can be posted as they are. Both are empty unless there is a win to play.'
      required: [verdict, moves, notation, optimal]
      properties:
        verdict: {$ref: '#/components/schemas/Verdict'}
        moves: {type: array, items: {$ref: '#/components/schemas/Move'}}
        notation: {type: string}
        optimal: {type: boolean, description: True only with a proof that no win is shorter.}
        version: {$ref: '#/components/schemas/Version'}
        setup: {$ref: '#/components/schemas/Setup'}
        warnings: {$ref: '#/components/schemas/Warnings'}
    Review:
      type: object
      required: [mistakes, complete]
      properties:
        mistakes: {type: array, items: {$ref: '#/components/schemas/Mistake'}}
        complete: {type: boolean, description: 'False if the budget ran out, so that there may be more mistakes.'}
    Mistake:
      type: object
      required: [number, move, cost, better, text]
      properties:
        number: {type: integer, description: 'The move''s number, from 1.'}
        move: {$ref: '#/components/schemas/Move'}
        cost: {$ref: '#/components/schemas/MistakeCost'}
        better: {$ref: '#/components/schemas/Move'}
        text: {type: string, description: 'For the player: what the move cost, and what was better.'}
        message: {$ref: '#/components/schemas/Message'}
        board: {$ref: '#/components/schemas/MistakeBoard'}
    MistakeBoard:
      description: The board before the mistake, as the game's own `board` has it.
      oneOf:
        - $ref: '#/components/schemas/FreecellBoard'
        - $ref: '#/components/schemas/LightsOutBoard'
        - $ref: '#/components/schemas/HopOverBoard'
    MistakeCost:
      type: string
      description: A `detour` brought the win no closer. Only games with a known shortest solution have detours.
      enum: [lost-the-game, detour]

    # Puzzles, deals and cards

    Puzzle:
      type: object
      required: [kind, name, rules, defaultSetup, presets, parameters]
      properties:
        kind: {$ref: '#/components/schemas/Kind'}
        name: {type: string}
        message: {$ref: '#/components/schemas/Message'}
        rules: {type: string, description: A paragraph for the player.}
        rulesMessage: {$ref: '#/components/schemas/Message'}
        defaultSetup: {$ref: '#/components/schemas/Setup'}
        presets: {type: array, items: {$ref: '#/components/schemas/Preset'}}
        parameters: {type: array, items: {$ref: '#/components/schemas/SetupParameter'}}
    Preset:
      type: object
      description: A setup that can be won, for a "new game" menu.
      required: [name, title, setup]
      properties:
        name: {type: string}
        title: {type: string}
        message: {$ref: '#/components/schemas/Message'}
        rules: {type: string, description: 'For the player: how its rules differ from the usual ones, if they do.'}
        rulesMessage: {$ref: '#/components/schemas/Message'}
        setup: {$ref: '#/components/schemas/Setup'}
    SetupParameter:
      type: object
      description: Describes one member of this puzzle's setup, so that you can build a form for it.
      required: [name, title, type, withPosition]
      properties:
        name: {type: string}
        title: {type: string}
        message: {$ref: '#/components/schemas/Message'}
        type: {type: string, description: '`integer`, `choice` or `boolean`. More may be added.'}
        default: {description: 'Its value if it is left out, where that is always the same.'}
        minimum: {type: integer, format: int64}
        maximum: {type: integer, format: int64}
        choices: {type: array, items: {type: string}}
        withPosition: {type: boolean, description: Whether it may go with `position`.}
    PuzzleList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Puzzle'}}
    Deal:
      type: object
      required: [number, dealer, columns, position]
      properties:
        number: {$ref: '#/components/schemas/DealNumber'}
        dealer: {$ref: '#/components/schemas/Dealer'}
        columns: {type: array, items: {$ref: '#/components/schemas/Pile'}}
        position: {$ref: '#/components/schemas/Position'}
        cellsNeeded: {type: integer, description: 'With `rate`: the fewest cells with which it can be won, where that is proved.'}
        difficulty: {$ref: '#/components/schemas/Difficulty'}
    Card:
      type: object
      required: [code, value, rank, suit, color, name, image]
      properties:
        code: {$ref: '#/components/schemas/CardCode'}
        value: {type: integer, description: '4 × rank + suit, with clubs, diamonds, hearts and spades 0 to 3.'}
        rank: {type: integer, description: From 0 for an ace to 12 for a king.}
        suit: {$ref: '#/components/schemas/Suit'}
        color: {$ref: '#/components/schemas/CardColor'}
        name: {type: string}
        message: {$ref: '#/components/schemas/Message'}
        image: {type: string, description: The path of the card's picture.}
    Suit:
      type: string
      enum: [clubs, diamonds, hearts, spades]
    CardColor:
      type: string
      enum: [black, red]
    CardList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Card'}}
    HexColor:
      type: string
      description: Three or six hex digits, such as ffd23f. A leading `#` is allowed, written `%23` in a URL.
      pattern: '^#?([0-9a-fA-F]{3}|[0-9a-fA-F]{6})$'

    # Languages

    Message:
      type: object
      description: |
        The sentence beside it, as a key in a language's catalog and the values to format that with. `message` goes
        with an object's `text`, `detail`, `title` or else `name`; `whyMessage` with `why`; and `rulesMessage` with
        `rules`. A problem has one only if it is meant for the player, and then `adviceMessage` is a last sentence
        that `detail` may have.
      required: [key, params]
      properties:
        key: {type: string}
        params: {type: object, additionalProperties: true, description: Strings and whole numbers.}
    MessageCatalog:
      type: object
      required: [language, plurals, messages]
      properties:
        language: {type: string}
        plurals:
          type: object
          description: The CLDR rule of each plural category but `other`. A standard formatter knows them already.
          additionalProperties: {type: string}
        messages:
          type: object
          description: Each key's pattern, in ICU MessageFormat.
          additionalProperties: {type: string}

    # Players

    NewPlayer:
      type: object
      required: [id, token]
      properties:
        id: {type: string}
        token: {type: string, description: 'Send it as `Authorization: Bearer <token>`.'}
    Player:
      type: object
      required: [id, kinds]
      properties:
        id: {type: string}
        signIn: {$ref: '#/components/schemas/SignIn'}
        kinds: {type: array, items: {$ref: '#/components/schemas/Statistics'}}
        streakGraceMs: {type: integer, format: int64, description: 'How late a daily''s win may arrive and still be on time, if the server allows any.'}
    SignIn:
      type: object
      description: The player's account with the app's own identity provider.
      required: [issuer, subject]
      properties:
        issuer: {type: string}
        subject: {type: string}
    MergeRequest:
      type: object
      required: [token]
      additionalProperties: false
      properties:
        token: {type: string, minLength: 1, description: A token of the player to merge.}
    ProgressRequest:
      type: object
      required: [setups]
      additionalProperties: false
      properties:
        setups: {type: array, maxItems: 200, items: {$ref: '#/components/schemas/Setup'}}
    ProgressList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/PuzzleProgress'}}
    PuzzleProgress:
      type: object
      description: It is empty if you have no game of the puzzle. `gameId` and `status` are of the game that counts.
      properties:
        gameId: {type: string}
        status: {$ref: '#/components/schemas/Status'}
        best: {type: integer, description: The least `best` of all your games of the puzzle.}
        bestUnassisted: {type: integer, description: The least `bestUnassisted` of them.}
    PlayerExport:
      type: object
      required: [player, games]
      properties:
        player: {$ref: '#/components/schemas/Player'}
        games: {type: array, items: {$ref: '#/components/schemas/ExportedGame'}}
    ExportedGame:
      allOf:
        - $ref: '#/components/schemas/GameSummary'
        - type: object
          required: [transcript]
          properties:
            transcript: {$ref: '#/components/schemas/Transcript'}
    Statistics:
      type: object
      description: Counted from the player's games as they stand, so a deleted game no longer counts.
      required: [kind, played, won, wonUnassisted, dailyStreak, longestDailyStreak, onTimeStreak, winStreak, longestWinStreak]
      properties:
        kind: {$ref: '#/components/schemas/Kind'}
        played: {type: integer, description: Games in which a move was made.}
        won: {type: integer, description: 'Of those, the games that were ever won.'}
        wonUnassisted: {type: integer}
        dailyStreak: {type: integer, description: Consecutive daily dates won. It is current until the day after its last has ended everywhere.}
        longestDailyStreak: {type: integer}
        onTimeStreak: {type: integer, description: 'The same, of the dailies that were won while it was their date somewhere.'}
        winStreak: {type: integer, description: 'Played games won in a row, in order of creation, up to the newest, which may be unfinished.'}
        longestWinStreak: {type: integer}
        groups: {type: array, items: {$ref: '#/components/schemas/GroupStatistics'}}
        series: {type: array, items: {$ref: '#/components/schemas/SeriesStatistics'}}
    GroupStatistics:
      type: object
      description: |
        The games of one variant, difficulty or size, which `setup` names; it also starts another such game. The moves
        and times are those of first wins.
      required: [setup, played, won]
      properties:
        setup: {$ref: '#/components/schemas/Setup'}
        played: {type: integer}
        won: {type: integer}
        bestMoves: {type: integer}
        meanMoves: {type: number, format: double}
        bestElapsedMs: {type: integer, format: int64}
        meanElapsedMs: {type: integer, format: int64}
    SeriesStatistics:
      type: object
      description: The streaks in an app's own dailies.
      required: [name, dailyStreak, longestDailyStreak, onTimeStreak]
      properties:
        name: {type: string}
        dailyStreak: {type: integer}
        longestDailyStreak: {type: integer}
        onTimeStreak: {type: integer}
    NewToken:
      type: object
      required: [id, token]
      properties:
        id: {type: string}
        token: {type: string}
    Token:
      type: object
      required: [id, createdAt, current]
      properties:
        id: {type: string}
        createdAt: {type: string, format: date-time}
        current: {type: boolean, description: Whether this request was sent with it.}
    TokenList:
      type: object
      required: [items]
      properties:
        items: {type: array, items: {$ref: '#/components/schemas/Token'}}
    Standing:
      type: object
      description: Setups that differ in a rule, `autoplay` included, are different puzzles.
      required: [players, winners, histogram]
      properties:
        players: {type: integer}
        winners: {type: integer, description: The players whose first win was unassisted.}
        histogram: {type: array, items: {$ref: '#/components/schemas/HistogramBar'}, description: 'Those wins, in order of moves.'}
        betterThan:
          type: number
          format: double
          minimum: 0
          maximum: 1
          description: |
            Once this game has a `firstWin`: the share of the other players who took more moves or are not winners,
            or 0 if there are no others.
        yourBest: {type: integer, description: The least `bestUnassisted` among the owner's games of this puzzle.}
    HistogramBar:
      type: object
      required: [moves, players]
      properties:
        moves: {type: integer}
        players: {type: integer}

    # Service

    Health:
      type: object
      required: [status]
      properties:
        status: {type: string}
    Problem:
      type: object
      required: [type, title, status, detail, code]
      properties:
        type: {type: string, description: 'The path of a short explanation, `/problems/<code>`.'}
        title: {type: string}
        status: {type: integer}
        detail: {type: string, description: 'The cause and the way out, in whole sentences.'}
        message: {$ref: '#/components/schemas/Message'}
        adviceMessage: {$ref: '#/components/schemas/Message'}
        code:
          type: string
          description: What programs should switch on. `KnownCode` has today's values, and more may be added.
        reason:
          type: string
          description: The rule that an illegal move breaks. `KnownReason` has today's values, and more may be added.
        params:
          type: object
          description: The facts in `detail`, for wording it in another language. The manual lists them by code and reason.
          additionalProperties: true
        moveIndex: {type: integer, description: 'Which of the request''s moves was refused, from 0.'}
        errors: {type: array, items: {$ref: '#/components/schemas/Fault'}}
        game: {$ref: '#/components/schemas/Game'}
    KnownCode:
      type: string
      description: The values that a problem's `code` has today. No member has this type, so a new one breaks no client.
      enum:
        [invalid-request, unauthorized, forbidden, not-found, method-not-allowed, version-conflict, game-won,
         nothing-to-undo, nothing-to-redo, never-winnable, never-won, move-limit, id-taken, token-limit, last-token,
         precondition-failed, too-large, illegal-move, invalid-position, par-out-of-reach, no-winnable-deal,
         has-sign-in, idempotency-key-reused, rate-limited, internal-error, unavailable]
    KnownReason:
      type: string
      description: The values that a problem's `reason` has today.
      enum:
        [off-board, empty-pile, on-foundation, not-a-run, run-too-long, wrong-rank, wrong-color, wrong-suit,
         kings-only, no-free-cell, cell-occupied, same-pile, no-destination, empty-square, blocked, own-color]
    Fault:
      type: object
      description: One wrong part of a request. It has either `pointer` or `parameter`.
      required: [detail]
      properties:
        pointer: {type: string, description: A JSON Pointer into the body; empty for the body as a whole.}
        parameter: {type: string, description: 'The name of a path, query or header parameter.'}
        detail: {type: string}
