openapi: 3.1.0
info:
  title: oxherd
  description: |-
    Bulls and Cows, Mastermind and the three logicians' hat puzzle, played perfectly.

    A body is read as JSON whatever its `Content-Type`, and an empty one is `{}`. In a request `null` means absent; an unknown body field is refused, and an unknown query parameter is ignored. In a response a field with no value is `null`, and later releases may add fields. Every error is an RFC 9457 problem with a stable `code` and `reason`, in Simplified Chinese where `Accept-Language` prefers `zh`.
  license:
    name: MIT OR Apache-2.0
    identifier: MIT OR Apache-2.0
  version: 0.1.0
servers:
- url: .
  description: Where this document is served, with any path prefix
paths:
  /games:
    get:
      tags:
      - games
      summary: Find a game by its name
      description: Only on a server with API keys. Nothing lists games.
      operationId: findGame
      parameters:
      - name: name
        in: query
        description: The `name` that it was created with
        required: true
        schema:
          type: string
          maxLength: 256
          minLength: 1
        example: general
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: If-None-Match
        in: header
        description: An `ETag` that the caller already has.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The game
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                candidates_only: false
                commitment: null
                created_at: 2026-12-25T11:07:38.424Z
                daily: null
                expires_at: 2027-01-01T11:07:38.424Z
                finished_at: null
                guesser: server
                guesses_left: null
                help: true
                hints_used: 0
                id: c7cc603a-c4f4-413b-9467-cae9043ac4ac
                metadata: null
                next_guess: '012'
                remaining: 720
                room: null
                rules:
                  feedback: counts
                  free_guesses: false
                  hard_mode: null
                  leading_zero: true
                  length: 3
                  max_guesses: null
                  repeats: false
                  symbols:
                  - '0'
                  - '1'
                  - '2'
                  - '3'
                  - '4'
                  - '5'
                  - '6'
                  - '7'
                  - '8'
                  - '9'
                  word_list: null
                  words: null
                  words_digest: null
                salt: null
                secret: null
                shuffle: false
                source: null
                status: playing
                strategy: optimal
                turns: []
                version: 1
        '304':
          description: It is still the version in `If-None-Match`
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - apiKey: []
    post:
      tags:
      - games
      summary: Start a game
      description: |-
        With a `name`, this gets that game or creates it, in one step. `If-Match` counts only where a
        finished game would be replaced. With `If-None-Match: *`, a name that is taken gets 412.
      operationId: createGame
      parameters:
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      requestBody:
        description: No body, or `null`, is the same as `{}`.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            example:
              metadata:
                room: 7
              rules:
                max_guesses: 7
                preset: numeron
              secret: '682'
              think_ms: 10000
      responses:
        '200':
          description: The game that already had this `name`
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                candidates_only: false
                commitment: d5420c37ca0290356011ac864e51c1827786b7d562342aa20fa99709b0fabbb1
                created_at: 2026-12-25T11:07:38.407Z
                daily: null
                expires_at: 2027-01-01T11:07:38.407Z
                finished_at: null
                guesser: player
                guesses_left: 7
                help: true
                hints_used: 0
                id: b6234d02-8154-4612-a00f-4ea600360a65
                metadata:
                  room: 7
                next_guess: null
                remaining: 720
                room: null
                rules:
                  feedback: counts
                  free_guesses: false
                  hard_mode: null
                  leading_zero: true
                  length: 3
                  max_guesses: 7
                  repeats: false
                  symbols:
                  - '0'
                  - '1'
                  - '2'
                  - '3'
                  - '4'
                  - '5'
                  - '6'
                  - '7'
                  - '8'
                  - '9'
                  word_list: null
                  words: null
                  words_digest: null
                salt: null
                secret: null
                shuffle: false
                source: secret
                status: playing
                strategy: optimal
                turns: []
                version: 1
        '201':
          description: The new game
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
            Location:
              schema:
                type: string
              description: The path of what was created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                candidates_only: false
                commitment: d5420c37ca0290356011ac864e51c1827786b7d562342aa20fa99709b0fabbb1
                created_at: 2026-12-25T11:07:38.407Z
                daily: null
                expires_at: 2027-01-01T11:07:38.407Z
                finished_at: null
                guesser: player
                guesses_left: 7
                help: true
                hints_used: 0
                id: b6234d02-8154-4612-a00f-4ea600360a65
                metadata:
                  room: 7
                next_guess: null
                remaining: 720
                room: null
                rules:
                  feedback: counts
                  free_guesses: false
                  hard_mode: null
                  leading_zero: true
                  length: 3
                  max_guesses: 7
                  repeats: false
                  symbols:
                  - '0'
                  - '1'
                  - '2'
                  - '3'
                  - '4'
                  - '5'
                  - '6'
                  - '7'
                  - '8'
                  - '9'
                  word_list: null
                  words: null
                  words_digest: null
                salt: null
                secret: null
                shuffle: false
                source: secret
                status: playing
                strategy: optimal
                turns: []
                version: 1
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - apiKey: []
  /games/{id}:
    get:
      tags:
      - games
      summary: Read a game
      operationId: getGame
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: If-None-Match
        in: header
        description: An `ETag` that the caller already has.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The game
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                candidates_only: false
                commitment: d5420c37ca0290356011ac864e51c1827786b7d562342aa20fa99709b0fabbb1
                created_at: 2026-12-25T11:07:38.407Z
                daily: null
                expires_at: 2027-01-01T11:07:38.417Z
                finished_at: null
                guesser: player
                guesses_left: 6
                help: true
                hints_used: 0
                id: b6234d02-8154-4612-a00f-4ea600360a65
                metadata:
                  room: 7
                next_guess: null
                remaining: 3
                room: null
                rules:
                  feedback: counts
                  free_guesses: false
                  hard_mode: null
                  leading_zero: true
                  length: 3
                  max_guesses: 7
                  repeats: false
                  symbols:
                  - '0'
                  - '1'
                  - '2'
                  - '3'
                  - '4'
                  - '5'
                  - '6'
                  - '7'
                  - '8'
                  - '9'
                  word_list: null
                  words: null
                  words_digest: null
                salt: null
                secret: null
                shuffle: false
                source: secret
                status: playing
                strategy: optimal
                turns:
                - at: 2026-12-25T11:07:38.417Z
                  guess: '862'
                  player: Ann
                  remaining: 3
                  score:
                    bulls: 1
                    cows: 2
                    text: 1A2B
                version: 2
        '304':
          description: It is still the version in `If-None-Match`
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - games
      summary: Delete a game
      description: One that was created with an API key can be deleted only under that key's name.
      operationId: deleteGame
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      responses:
        '204':
          description: It is gone
        '409':
          description: '`game_in_room`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - apiKey: []
  /games/{id}/guesses:
    post:
      tags:
      - games
      summary: Guess at the server's secret
      operationId: guess
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGuess'
            example:
              guess: '862'
              player: Ann
        required: true
      responses:
        '200':
          description: The game, with the guess scored
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                candidates_only: false
                commitment: d5420c37ca0290356011ac864e51c1827786b7d562342aa20fa99709b0fabbb1
                created_at: 2026-12-25T11:07:38.407Z
                daily: null
                expires_at: 2027-01-01T11:07:38.417Z
                finished_at: null
                guesser: player
                guesses_left: 6
                help: true
                hints_used: 0
                id: b6234d02-8154-4612-a00f-4ea600360a65
                metadata:
                  room: 7
                next_guess: null
                remaining: 3
                room: null
                rules:
                  feedback: counts
                  free_guesses: false
                  hard_mode: null
                  leading_zero: true
                  length: 3
                  max_guesses: 7
                  repeats: false
                  symbols:
                  - '0'
                  - '1'
                  - '2'
                  - '3'
                  - '4'
                  - '5'
                  - '6'
                  - '7'
                  - '8'
                  - '9'
                  word_list: null
                  words: null
                  words_digest: null
                salt: null
                secret: null
                shuffle: false
                source: secret
                status: playing
                strategy: optimal
                turns:
                - at: 2026-12-25T11:07:38.417Z
                  guess: '862'
                  player: Ann
                  remaining: 3
                  score:
                    bulls: 1
                    cows: 2
                    text: 1A2B
                version: 2
        '409':
          description: '`game_over`, `wrong_guesser`; `not_your_turn` before its room starts'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /games/{id}/feedback:
    post:
      tags:
      - games
      summary: Score the server's guess
      description: |-
        Scores that no secret fits are refused with their `suspects`, and the game stays as it was.
        Correct the turn at fault, and send the refused score again with the problem's `guess`.
      operationId: sendFeedback
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Feedback'
            example:
              score: 0A1B
        required: true
      responses:
        '200':
          description: The game, with the server's next guess
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                candidates_only: false
                commitment: null
                created_at: 2026-12-25T11:07:38.424Z
                daily: null
                expires_at: 2027-01-01T11:07:38.432Z
                finished_at: null
                guesser: server
                guesses_left: null
                help: true
                hints_used: 0
                id: c7cc603a-c4f4-413b-9467-cae9043ac4ac
                metadata: null
                next_guess: '134'
                remaining: 252
                room: null
                rules:
                  feedback: counts
                  free_guesses: false
                  hard_mode: null
                  leading_zero: true
                  length: 3
                  max_guesses: null
                  repeats: false
                  symbols:
                  - '0'
                  - '1'
                  - '2'
                  - '3'
                  - '4'
                  - '5'
                  - '6'
                  - '7'
                  - '8'
                  - '9'
                  word_list: null
                  words: null
                  words_digest: null
                salt: null
                secret: null
                shuffle: false
                source: null
                status: playing
                strategy: optimal
                turns:
                - at: 2026-12-25T11:07:38.432Z
                  guess: '012'
                  player: null
                  remaining: 252
                  score:
                    bulls: 0
                    cows: 1
                    text: 0A1B
                version: 2
        '409':
          description: '`game_over`, `wrong_guesser`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`inconsistent_scores`, `invalid_score`, `ambiguous_score`, `invalid_code`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /games/{id}/candidates:
    get:
      tags:
      - games
      summary: List the secrets that still fit
      operationId: listCandidates
      parameters:
      - name: offset
        in: query
        description: How many to skip
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: limit
        in: query
        description: The default is 100
        required: false
        schema:
          type: integer
          format: int32
          maximum: 10000
          minimum: 0
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: A page of candidates
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Candidates'
              example:
                candidates:
                - '268'
                - '682'
                - '826'
                next_offset: null
                possible:
                - '2': 1
                  '6': 1
                  '8': 1
                - '2': 1
                  '6': 1
                  '8': 1
                - '2': 1
                  '6': 1
                  '8': 1
                remaining: 3
        '403':
          description: '`help_disabled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /games/{id}/undo:
    post:
      tags:
      - games
      summary: Take the last turn back
      description: It works on a finished game too, but not where the server holds a secret or `help` is false.
      operationId: undo
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The game as it was before that turn
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                candidates_only: false
                commitment: null
                created_at: 2026-12-25T11:07:38.424Z
                daily: null
                expires_at: 2027-01-01T11:07:38.436Z
                finished_at: null
                guesser: server
                guesses_left: null
                help: true
                hints_used: 0
                id: c7cc603a-c4f4-413b-9467-cae9043ac4ac
                metadata: null
                next_guess: '012'
                remaining: 720
                room: null
                rules:
                  feedback: counts
                  free_guesses: false
                  hard_mode: null
                  leading_zero: true
                  length: 3
                  max_guesses: null
                  repeats: false
                  symbols:
                  - '0'
                  - '1'
                  - '2'
                  - '3'
                  - '4'
                  - '5'
                  - '6'
                  - '7'
                  - '8'
                  - '9'
                  word_list: null
                  words: null
                  words_digest: null
                salt: null
                secret: null
                shuffle: false
                source: null
                status: playing
                strategy: optimal
                turns: []
                version: 4
        '403':
          description: '`help_disabled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`undo_unavailable`, or `game_over` after resigning'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /games/{id}/turns/{n}:
    put:
      tags:
      - games
      summary: Correct an earlier score
      description: Only where the server guesses. A winning score drops the later turns; any other must fit them.
      operationId: correctTurn
      parameters:
      - name: n
        in: path
        description: The turn, counted from 1
        required: true
        schema:
          type: integer
          format: int32
          minimum: 1
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Correction'
            example:
              score: 0A2B
        required: true
      responses:
        '200':
          description: The corrected game
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                candidates_only: false
                commitment: null
                created_at: 2026-12-25T11:07:38.424Z
                daily: null
                expires_at: 2027-01-01T11:07:38.434Z
                finished_at: null
                guesser: server
                guesses_left: null
                help: true
                hints_used: 0
                id: c7cc603a-c4f4-413b-9467-cae9043ac4ac
                metadata: null
                next_guess: '134'
                remaining: 63
                room: null
                rules:
                  feedback: counts
                  free_guesses: false
                  hard_mode: null
                  leading_zero: true
                  length: 3
                  max_guesses: null
                  repeats: false
                  symbols:
                  - '0'
                  - '1'
                  - '2'
                  - '3'
                  - '4'
                  - '5'
                  - '6'
                  - '7'
                  - '8'
                  - '9'
                  word_list: null
                  words: null
                  words_digest: null
                salt: null
                secret: null
                shuffle: false
                source: null
                status: playing
                strategy: optimal
                turns:
                - at: 2026-12-25T11:07:38.432Z
                  guess: '012'
                  player: null
                  remaining: 63
                  score:
                    bulls: 0
                    cows: 2
                    text: 0A2B
                version: 3
        '409':
          description: '`wrong_guesser`, or `game_over` after resigning'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: '`inconsistent_scores`, `invalid_score`, `ambiguous_score`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /games/{id}/hint:
    post:
      tags:
      - games
      summary: Ask for a hint
      description: Asking again in the same turn gives the same hint, and `hints_used` counts it once.
      operationId: getHint
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The hint. The `ETag` is the game's new version.
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Advice'
              example:
                always_in_time: true
                complete: true
                expected_guesses: 2.0
                guess: '826'
                is_candidate: true
                proven: true
                total_guesses: 6
                win_chance: 1.0
                wins: 3
                worst: 3
        '403':
          description: '`help_disabled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_over`; `not_your_turn` before its room starts'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /games/{id}/resign:
    post:
      tags:
      - games
      summary: Give up, and see the secret
      description: In a room, the secret is shown only once the room is finished.
      operationId: resignGame
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The finished game
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                candidates_only: false
                commitment: d5420c37ca0290356011ac864e51c1827786b7d562342aa20fa99709b0fabbb1
                created_at: 2026-12-25T11:07:38.407Z
                daily: null
                expires_at: 2027-01-01T11:07:38.422Z
                finished_at: 2026-12-25T11:07:38.422Z
                guesser: player
                guesses_left: 6
                help: true
                hints_used: 1
                id: b6234d02-8154-4612-a00f-4ea600360a65
                metadata:
                  room: 7
                next_guess: null
                remaining: 3
                room: null
                rules:
                  feedback: counts
                  free_guesses: false
                  hard_mode: null
                  leading_zero: true
                  length: 3
                  max_guesses: 7
                  repeats: false
                  symbols:
                  - '0'
                  - '1'
                  - '2'
                  - '3'
                  - '4'
                  - '5'
                  - '6'
                  - '7'
                  - '8'
                  - '9'
                  word_list: null
                  words: null
                  words_digest: null
                salt: da380def36c6a778343951837f9d375a
                secret: '682'
                shuffle: false
                source: secret
                status: resigned
                strategy: optimal
                turns:
                - at: 2026-12-25T11:07:38.417Z
                  guess: '862'
                  player: Ann
                  remaining: 3
                  score:
                    bulls: 1
                    cows: 2
                    text: 1A2B
                version: 4
        '409':
          description: '`game_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /games/{id}/review:
    get:
      tags:
      - games
      summary: Review a game
      description: |-
        Where the player guesses, only after the end, and in a room only after the room's end. The game's
        `think_ms` bounds the whole review.
      operationId: reviewGame
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: Each turn's cost and luck
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              example:
                turns:
                - best:
                    always_in_time: true
                    complete: true
                    expected_guesses: 4.965277777777778
                    guess: '012'
                    is_candidate: true
                    proven: true
                    total_guesses: 3575
                    win_chance: 1.0
                    wins: 720
                    worst: 7
                  bits: 7.906890595608519
                  chance_lost: 0.0
                  expected_bits: 2.253737971176099
                  expected_guesses: 4.965277777777778
                  guess: '862'
                  guesses_left: 7
                  guesses_lost: 0.0
                  luck: 1.9652777777777777
                  proven: true
                  remaining: 3
                  remaining_before: 720
                  ruled_out_by: null
                  score:
                    bulls: 1
                    cows: 2
                    text: 1A2B
                  win_chance: 1.0
        '409':
          description: '`game_in_progress`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /games/{id}/events:
    get:
      tags:
      - games
      summary: Follow a game
      description: |-
        Each unnamed event's `data` is the whole game and its `id` the version: first as it is now, then
        after each change. A slow reader skips versions. A `gone` event, on deletion or expiry, ends it.
      operationId: followGame
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Server-sent events
          content:
            text/event-stream:
              schema:
                type: string
              example: |+
                id: 2
                data: {…"status":"playing",…}

        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /duels:
    post:
      tags:
      - duels
      summary: Start a duel
      operationId: createDuel
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewDuel'
            example:
              player: Ann
              rules: numeron
              secret: '682'
              turn_seconds: 600
        required: true
      responses:
        '201':
          description: The duel, with side 0's token and the invite
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
            Location:
              schema:
                type: string
              description: The path of what was created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seat'
              example:
                duel:
                  created_at: 2026-12-25T11:07:38.442Z
                  deadline: null
                  end_reason: null
                  expires_at: 2027-01-01T11:07:38.442Z
                  finished_at: null
                  id: e5fcffcd-ea48-45bd-b185-edd82c8de388
                  rematch: null
                  rules:
                    feedback: counts
                    free_guesses: false
                    hard_mode: null
                    leading_zero: true
                    length: 3
                    max_guesses: null
                    repeats: false
                    symbols:
                    - '0'
                    - '1'
                    - '2'
                    - '3'
                    - '4'
                    - '5'
                    - '6'
                    - '7'
                    - '8'
                    - '9'
                    word_list: null
                    words: null
                    words_digest: null
                  seconds_left: null
                  sides:
                  - commitment: c3d4e3b2ef1d9a28f501476239542ddad6ae79ca4c6cb0b3f4cf6a8355f71002
                    player: Ann
                    remaining: 720
                    salt: 3de07d091dfc812a0532d7eb0f9523e5
                    secret: '682'
                    strategy: null
                    turns: []
                  - commitment: null
                    player: null
                    remaining: 720
                    salt: null
                    secret: null
                    strategy: null
                    turns: []
                  status: waiting
                  to_move: null
                  turn_seconds: 600
                  version: 1
                  winner: null
                  you: 0
                invite: 5565b4d4c1bdd452e507669cf46359af
                token: 4ed39ca971a3a0222ae4450063da88a8
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - apiKey: []
  /duels/{id}:
    get:
      tags:
      - duels
      summary: Read a duel
      description: Without a token, this is what a spectator may see.
      operationId: getDuel
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: If-None-Match
        in: header
        description: An `ETag` that the caller already has.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The duel
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Duel'
              example:
                created_at: 2026-12-25T11:07:38.442Z
                deadline: 2026-12-25T11:17:38.447Z
                end_reason: null
                expires_at: 2027-01-01T11:07:38.447Z
                finished_at: null
                id: e5fcffcd-ea48-45bd-b185-edd82c8de388
                rematch: null
                rules:
                  feedback: counts
                  free_guesses: false
                  hard_mode: null
                  leading_zero: true
                  length: 3
                  max_guesses: null
                  repeats: false
                  symbols:
                  - '0'
                  - '1'
                  - '2'
                  - '3'
                  - '4'
                  - '5'
                  - '6'
                  - '7'
                  - '8'
                  - '9'
                  word_list: null
                  words: null
                  words_digest: null
                seconds_left: 599.997
                sides:
                - commitment: c3d4e3b2ef1d9a28f501476239542ddad6ae79ca4c6cb0b3f4cf6a8355f71002
                  player: Ann
                  remaining: 21
                  salt: 3de07d091dfc812a0532d7eb0f9523e5
                  secret: '682'
                  strategy: null
                  turns:
                  - at: 2026-12-25T11:07:38.447Z
                    guess: '012'
                    player: null
                    remaining: 21
                    score:
                      bulls: 2
                      cows: 0
                      text: 2A0B
                - commitment: 0b15d2205adae4a37143327ba014ab7ad09b3364cd827cdc665f9ead13994932
                  player: Bo
                  remaining: 720
                  salt: null
                  secret: null
                  strategy: null
                  turns: []
                status: playing
                to_move: 1
                turn_seconds: 600
                version: 3
                winner: null
                you: 0
        '304':
          description: It is still the version in `If-None-Match`
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
        '401':
          description: '`invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - token: []
    delete:
      tags:
      - duels
      summary: Cancel a duel
      description: Only while it is `waiting`, and with the token of the side that waits.
      operationId: cancelDuel
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      responses:
        '204':
          description: It is gone
        '401':
          description: '`invalid_token`, `invalid_api_key`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_in_progress`, `game_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - token: []
      - apiKey: []
        token: []
  /duels/{id}/join:
    post:
      tags:
      - duels
      summary: Join a duel
      operationId: joinDuel
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Joining'
            example:
              invite: 5565b4d4c1bdd452e507669cf46359af
              player: Bo
              secret: '042'
        required: true
      responses:
        '200':
          description: The duel, with side 1's token
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seat'
              example:
                duel:
                  created_at: 2026-12-25T11:07:38.442Z
                  deadline: 2026-12-25T11:17:38.445Z
                  end_reason: null
                  expires_at: 2027-01-01T11:07:38.445Z
                  finished_at: null
                  id: e5fcffcd-ea48-45bd-b185-edd82c8de388
                  rematch: null
                  rules:
                    feedback: counts
                    free_guesses: false
                    hard_mode: null
                    leading_zero: true
                    length: 3
                    max_guesses: null
                    repeats: false
                    symbols:
                    - '0'
                    - '1'
                    - '2'
                    - '3'
                    - '4'
                    - '5'
                    - '6'
                    - '7'
                    - '8'
                    - '9'
                    word_list: null
                    words: null
                    words_digest: null
                  seconds_left: 600.0
                  sides:
                  - commitment: c3d4e3b2ef1d9a28f501476239542ddad6ae79ca4c6cb0b3f4cf6a8355f71002
                    player: Ann
                    remaining: 720
                    salt: null
                    secret: null
                    strategy: null
                    turns: []
                  - commitment: 0b15d2205adae4a37143327ba014ab7ad09b3364cd827cdc665f9ead13994932
                    player: Bo
                    remaining: 720
                    salt: 52289961c5ee302eaf2b5fb2aa5f1d17
                    secret: '042'
                    strategy: null
                    turns: []
                  status: playing
                  to_move: 0
                  turn_seconds: 600
                  version: 2
                  winner: null
                  you: 1
                invite: null
                token: eaf037c8e23b4b04deb175ba34b7cf22
        '401':
          description: '`invalid_token`: the invite is wrong'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`duel_full`, `game_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /duels/{id}/guesses:
    post:
      tags:
      - duels
      summary: Guess at the other side's secret
      description: Against the server, the answer holds its reply too.
      operationId: guessInDuel
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DuelGuess'
            example:
              guess: '012'
        required: true
      responses:
        '200':
          description: The duel, with the guess scored
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Duel'
              example:
                created_at: 2026-12-25T11:07:38.442Z
                deadline: 2026-12-25T11:17:38.447Z
                end_reason: null
                expires_at: 2027-01-01T11:07:38.447Z
                finished_at: null
                id: e5fcffcd-ea48-45bd-b185-edd82c8de388
                rematch: null
                rules:
                  feedback: counts
                  free_guesses: false
                  hard_mode: null
                  leading_zero: true
                  length: 3
                  max_guesses: null
                  repeats: false
                  symbols:
                  - '0'
                  - '1'
                  - '2'
                  - '3'
                  - '4'
                  - '5'
                  - '6'
                  - '7'
                  - '8'
                  - '9'
                  word_list: null
                  words: null
                  words_digest: null
                seconds_left: 600.0
                sides:
                - commitment: c3d4e3b2ef1d9a28f501476239542ddad6ae79ca4c6cb0b3f4cf6a8355f71002
                  player: Ann
                  remaining: 21
                  salt: 3de07d091dfc812a0532d7eb0f9523e5
                  secret: '682'
                  strategy: null
                  turns:
                  - at: 2026-12-25T11:07:38.447Z
                    guess: '012'
                    player: null
                    remaining: 21
                    score:
                      bulls: 2
                      cows: 0
                      text: 2A0B
                - commitment: 0b15d2205adae4a37143327ba014ab7ad09b3364cd827cdc665f9ead13994932
                  player: Bo
                  remaining: 720
                  salt: null
                  secret: null
                  strategy: null
                  turns: []
                status: playing
                to_move: 1
                turn_seconds: 600
                version: 3
                winner: null
                you: 0
        '401':
          description: '`invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`not_your_turn`, `game_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - token: []
  /duels/{id}/resign:
    post:
      tags:
      - duels
      summary: Resign a duel
      operationId: resignDuel
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The finished duel
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Duel'
              example:
                created_at: 2026-12-25T11:07:38.442Z
                deadline: null
                end_reason: resigned
                expires_at: 2027-01-01T11:07:38.454Z
                finished_at: 2026-12-25T11:07:38.454Z
                id: e5fcffcd-ea48-45bd-b185-edd82c8de388
                rematch: null
                rules:
                  feedback: counts
                  free_guesses: false
                  hard_mode: null
                  leading_zero: true
                  length: 3
                  max_guesses: null
                  repeats: false
                  symbols:
                  - '0'
                  - '1'
                  - '2'
                  - '3'
                  - '4'
                  - '5'
                  - '6'
                  - '7'
                  - '8'
                  - '9'
                  word_list: null
                  words: null
                  words_digest: null
                seconds_left: null
                sides:
                - commitment: c3d4e3b2ef1d9a28f501476239542ddad6ae79ca4c6cb0b3f4cf6a8355f71002
                  player: Ann
                  remaining: 21
                  salt: 3de07d091dfc812a0532d7eb0f9523e5
                  secret: '682'
                  strategy: null
                  turns:
                  - at: 2026-12-25T11:07:38.447Z
                    guess: '012'
                    player: null
                    remaining: 21
                    score:
                      bulls: 2
                      cows: 0
                      text: 2A0B
                - commitment: 0b15d2205adae4a37143327ba014ab7ad09b3364cd827cdc665f9ead13994932
                  player: Bo
                  remaining: 720
                  salt: 52289961c5ee302eaf2b5fb2aa5f1d17
                  secret: '042'
                  strategy: null
                  turns: []
                status: finished
                to_move: null
                turn_seconds: 600
                version: 4
                winner: 1
                you: 0
        '401':
          description: '`invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - token: []
  /duels/{id}/review:
    get:
      tags:
      - duels
      summary: Review a duel
      description: Only after the end. Each side's review may take 250 ms; `POST /review` can take longer.
      operationId: reviewDuel
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: Each turn's cost and luck, for each side
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DuelReview'
              example:
                sides:
                - turns:
                  - best:
                      always_in_time: null
                      complete: true
                      expected_guesses: 4.965277777777778
                      guess: '012'
                      is_candidate: true
                      proven: true
                      total_guesses: 3575
                      win_chance: null
                      wins: null
                      worst: 7
                    bits: 5.099535673550914
                    chance_lost: null
                    expected_bits: 2.253737971176099
                    expected_guesses: 4.965277777777778
                    guess: '012'
                    guesses_left: null
                    guesses_lost: 0.0
                    luck: 0.6795634920634921
                    proven: true
                    remaining: 21
                    remaining_before: 720
                    ruled_out_by: null
                    score:
                      bulls: 2
                      cows: 0
                      text: 2A0B
                    win_chance: null
                - turns: []
        '409':
          description: '`game_in_progress`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /duels/{id}/rematch:
    post:
      tags:
      - duels
      summary: Play again
      description: |-
        After the end, each side posts a new secret with its token. The rules and the clock are the same,
        and the sides swap. The new duel waits until both have come; the server comes at once.
      operationId: rematchDuel
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Rematch'
            example:
              secret: '917'
        required: true
      responses:
        '200':
          description: The new duel, with your token for it
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Seat'
              example:
                duel:
                  created_at: 2026-12-25T11:07:38.458Z
                  deadline: null
                  end_reason: null
                  expires_at: 2027-01-01T11:07:38.458Z
                  finished_at: null
                  id: d39ec5f4-08ad-409a-93e9-402b5c2bdbc1
                  rematch: null
                  rules:
                    feedback: counts
                    free_guesses: false
                    hard_mode: null
                    leading_zero: true
                    length: 3
                    max_guesses: null
                    repeats: false
                    symbols:
                    - '0'
                    - '1'
                    - '2'
                    - '3'
                    - '4'
                    - '5'
                    - '6'
                    - '7'
                    - '8'
                    - '9'
                    word_list: null
                    words: null
                    words_digest: null
                  seconds_left: null
                  sides:
                  - commitment: null
                    player: null
                    remaining: 720
                    salt: null
                    secret: null
                    strategy: null
                    turns: []
                  - commitment: a90b3916092a5e58d9fbdb2ee777f487d2e3e50fe20f22f4a8840ea014afeb13
                    player: Ann
                    remaining: 720
                    salt: 5ac9cab7b82cb2e114f1efd04714c765
                    secret: '917'
                    strategy: null
                    turns: []
                  status: waiting
                  to_move: null
                  turn_seconds: 600
                  version: 1
                  winner: null
                  you: 1
                invite: null
                token: b82c3ae3deec6d5c14709b60029f1bde
        '401':
          description: '`invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_in_progress`; `duel_full` if you have asked already; `game_over` if nobody joined, or the rematch is over too'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - token: []
    delete:
      tags:
      - duels
      summary: Decline a rematch
      description: |-
        With your token for the duel that has ended. The rematch that is waiting finishes as `resigned`,
        with no winner. Either side can then offer another.
      operationId: declineRematch
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      responses:
        '204':
          description: No rematch is waiting any more
        '401':
          description: '`invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_in_progress` if the rematch has started; `game_over` if it has been played'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - token: []
  /duels/{id}/events:
    get:
      tags:
      - duels
      summary: Follow a duel
      description: As for a game. Without a token, the events hold what a spectator may see.
      operationId: followDuel
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Server-sent events
          content:
            text/event-stream:
              schema:
                type: string
              example: |+
                id: 3
                data: {…"status":"playing",…}

        '401':
          description: '`invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - token: []
  /rooms:
    get:
      tags:
      - rooms
      summary: Find a room by its name
      description: Only on a server with API keys. Nothing lists rooms.
      operationId: findRoom
      parameters:
      - name: name
        in: query
        description: The `name` that it was created with
        required: true
        schema:
          type: string
          maxLength: 256
          minLength: 1
        example: general
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: If-None-Match
        in: header
        description: An `ETag` that the caller already has.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The room
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
              example:
                commitment: 92616380dc5f2a68cd6ae9b56c9083f1e6fe21a81c4e69ba45ed0bd050686845
                created_at: 2026-12-31T06:36:52.557Z
                ends_at: null
                expires_at: 2027-01-14T06:46:52.557Z
                finished_at: null
                help: false
                id: 5c7bb75b-9530-4ded-b58b-c9a26007816a
                max_players: 100
                metadata: null
                players: 0
                playing: 0
                rematch: null
                rules:
                  feedback: counts
                  free_guesses: false
                  hard_mode: null
                  leading_zero: true
                  length: 3
                  max_guesses: null
                  repeats: false
                  symbols:
                  - '0'
                  - '1'
                  - '2'
                  - '3'
                  - '4'
                  - '5'
                  - '6'
                  - '7'
                  - '8'
                  - '9'
                  word_list: null
                  words: null
                  words_digest: null
                salt: null
                seconds: 600
                seconds_left: null
                secret: null
                start: host
                started_at: null
                status: waiting
                version: 1
        '304':
          description: It is still the version in `If-None-Match`
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
        '404':
          description: '`not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - apiKey: []
    post:
      tags:
      - rooms
      summary: Open a room
      description: |-
        With a `name`, this gets that room or creates it, in one step. Either way the answer has the
        room's token and invite.
      operationId: createRoom
      parameters:
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      requestBody:
        description: No body, or `null`, is the same as `{}`.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewRoom'
            example:
              name: general
              rules: numeron
              seconds: 600
              secret: '682'
              start: host
      responses:
        '200':
          description: The room that already had this `name`
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hosting'
              example:
                invite: 493d75a1bf54df9aa37989b831789aba
                room:
                  commitment: 92616380dc5f2a68cd6ae9b56c9083f1e6fe21a81c4e69ba45ed0bd050686845
                  created_at: 2026-12-31T06:36:52.557Z
                  ends_at: null
                  expires_at: 2027-01-14T06:46:52.557Z
                  finished_at: null
                  help: false
                  id: 5c7bb75b-9530-4ded-b58b-c9a26007816a
                  max_players: 100
                  metadata: null
                  players: 0
                  playing: 0
                  rematch: null
                  rules:
                    feedback: counts
                    free_guesses: false
                    hard_mode: null
                    leading_zero: true
                    length: 3
                    max_guesses: null
                    repeats: false
                    symbols:
                    - '0'
                    - '1'
                    - '2'
                    - '3'
                    - '4'
                    - '5'
                    - '6'
                    - '7'
                    - '8'
                    - '9'
                    word_list: null
                    words: null
                    words_digest: null
                  salt: null
                  seconds: 600
                  seconds_left: null
                  secret: null
                  start: host
                  started_at: null
                  status: waiting
                  version: 1
                token: 09283b667d031f00cc3a9da70e71bc68
        '201':
          description: The new room
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
            Location:
              schema:
                type: string
              description: The path of what was created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hosting'
              example:
                invite: 493d75a1bf54df9aa37989b831789aba
                room:
                  commitment: 92616380dc5f2a68cd6ae9b56c9083f1e6fe21a81c4e69ba45ed0bd050686845
                  created_at: 2026-12-31T06:36:52.557Z
                  ends_at: null
                  expires_at: 2027-01-14T06:46:52.557Z
                  finished_at: null
                  help: false
                  id: 5c7bb75b-9530-4ded-b58b-c9a26007816a
                  max_players: 100
                  metadata: null
                  players: 0
                  playing: 0
                  rematch: null
                  rules:
                    feedback: counts
                    free_guesses: false
                    hard_mode: null
                    leading_zero: true
                    length: 3
                    max_guesses: null
                    repeats: false
                    symbols:
                    - '0'
                    - '1'
                    - '2'
                    - '3'
                    - '4'
                    - '5'
                    - '6'
                    - '7'
                    - '8'
                    - '9'
                    word_list: null
                    words: null
                    words_digest: null
                  salt: null
                  seconds: 600
                  seconds_left: null
                  secret: null
                  start: host
                  started_at: null
                  status: waiting
                  version: 1
                token: 09283b667d031f00cc3a9da70e71bc68
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - apiKey: []
  /rooms/{id}:
    get:
      tags:
      - rooms
      summary: Read a room
      description: Its `version` grows with each join and each move too.
      operationId: getRoom
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: If-None-Match
        in: header
        description: An `ETag` that the caller already has.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The room
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
              example:
                commitment: 92616380dc5f2a68cd6ae9b56c9083f1e6fe21a81c4e69ba45ed0bd050686845
                created_at: 2026-12-31T06:36:52.557Z
                ends_at: 2026-12-31T06:46:52.572Z
                expires_at: 2027-01-14T06:46:52.557Z
                finished_at: null
                help: false
                id: 5c7bb75b-9530-4ded-b58b-c9a26007816a
                max_players: 100
                metadata: null
                players: 1
                playing: 1
                rematch: null
                rules:
                  feedback: counts
                  free_guesses: false
                  hard_mode: null
                  leading_zero: true
                  length: 3
                  max_guesses: null
                  repeats: false
                  symbols:
                  - '0'
                  - '1'
                  - '2'
                  - '3'
                  - '4'
                  - '5'
                  - '6'
                  - '7'
                  - '8'
                  - '9'
                  word_list: null
                  words: null
                  words_digest: null
                salt: null
                seconds: 600
                seconds_left: 599.995
                secret: null
                start: host
                started_at: 2026-12-31T06:36:52.572Z
                status: playing
                version: 4
        '304':
          description: It is still the version in `If-None-Match`
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
    delete:
      tags:
      - rooms
      summary: Delete a room and its games
      operationId: deleteRoom
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      responses:
        '204':
          description: They are gone
        '401':
          description: '`invalid_token`, `invalid_api_key`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - token: []
      - apiKey: []
  /rooms/{id}/join:
    post:
      tags:
      - rooms
      summary: Join a room
      description: The answer is a game, which is played like any other. `If-Match` is about the room.
      operationId: joinRoom
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMember'
            example:
              invite: 493d75a1bf54df9aa37989b831789aba
              player: Ann
        required: true
      responses:
        '200':
          description: The game of the member who already had this `name`
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                candidates_only: false
                commitment: 92616380dc5f2a68cd6ae9b56c9083f1e6fe21a81c4e69ba45ed0bd050686845
                created_at: 2026-12-31T06:36:52.565Z
                daily: null
                expires_at: 2027-01-14T06:46:52.557Z
                finished_at: null
                guesser: player
                guesses_left: null
                help: false
                hints_used: 0
                id: 4053a850-0f7b-4300-b4c0-b39eafc188ed
                metadata: null
                next_guess: null
                remaining: 720
                room:
                  ends_at: null
                  id: 5c7bb75b-9530-4ded-b58b-c9a26007816a
                  joined_at: 2026-12-31T06:36:52.56526Z
                  player: Ann
                  rematch: null
                  status: waiting
                rules:
                  feedback: counts
                  free_guesses: false
                  hard_mode: null
                  leading_zero: true
                  length: 3
                  max_guesses: null
                  repeats: false
                  symbols:
                  - '0'
                  - '1'
                  - '2'
                  - '3'
                  - '4'
                  - '5'
                  - '6'
                  - '7'
                  - '8'
                  - '9'
                  word_list: null
                  words: null
                  words_digest: null
                salt: null
                secret: null
                shuffle: false
                source: secret
                status: playing
                strategy: optimal
                turns: []
                version: 1
        '201':
          description: The new member's game
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
            Location:
              schema:
                type: string
              description: The path of what was created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                candidates_only: false
                commitment: 92616380dc5f2a68cd6ae9b56c9083f1e6fe21a81c4e69ba45ed0bd050686845
                created_at: 2026-12-31T06:36:52.565Z
                daily: null
                expires_at: 2027-01-14T06:46:52.557Z
                finished_at: null
                guesser: player
                guesses_left: null
                help: false
                hints_used: 0
                id: 4053a850-0f7b-4300-b4c0-b39eafc188ed
                metadata: null
                next_guess: null
                remaining: 720
                room:
                  ends_at: null
                  id: 5c7bb75b-9530-4ded-b58b-c9a26007816a
                  joined_at: 2026-12-31T06:36:52.56526Z
                  player: Ann
                  rematch: null
                  status: waiting
                rules:
                  feedback: counts
                  free_guesses: false
                  hard_mode: null
                  leading_zero: true
                  length: 3
                  max_guesses: null
                  repeats: false
                  symbols:
                  - '0'
                  - '1'
                  - '2'
                  - '3'
                  - '4'
                  - '5'
                  - '6'
                  - '7'
                  - '8'
                  - '9'
                  word_list: null
                  words: null
                  words_digest: null
                salt: null
                secret: null
                shuffle: false
                source: secret
                status: playing
                strategy: optimal
                turns: []
                version: 1
        '401':
          description: '`invalid_token`: the invite is wrong or missing. `invalid_api_key`: a `name` needs the creator''s key.'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`room_full`, `game_over`; `game_in_progress` once the host has started it'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - apiKey: []
  /rooms/{id}/start:
    post:
      tags:
      - rooms
      summary: Start a room that is waiting
      operationId: startRoom
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The room, which nobody can join any more
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
              example:
                commitment: 92616380dc5f2a68cd6ae9b56c9083f1e6fe21a81c4e69ba45ed0bd050686845
                created_at: 2026-12-31T06:36:52.557Z
                ends_at: 2026-12-31T06:46:52.572Z
                expires_at: 2027-01-14T06:46:52.557Z
                finished_at: null
                help: false
                id: 5c7bb75b-9530-4ded-b58b-c9a26007816a
                max_players: 100
                metadata: null
                players: 1
                playing: 1
                rematch: null
                rules:
                  feedback: counts
                  free_guesses: false
                  hard_mode: null
                  leading_zero: true
                  length: 3
                  max_guesses: null
                  repeats: false
                  symbols:
                  - '0'
                  - '1'
                  - '2'
                  - '3'
                  - '4'
                  - '5'
                  - '6'
                  - '7'
                  - '8'
                  - '9'
                  word_list: null
                  words: null
                  words_digest: null
                salt: null
                seconds: 600
                seconds_left: 599.998
                secret: null
                start: host
                started_at: 2026-12-31T06:36:52.572Z
                status: playing
                version: 3
        '401':
          description: '`invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_in_progress`, `game_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - token: []
      - apiKey: []
  /rooms/{id}/finish:
    post:
      tags:
      - rooms
      summary: Finish a room now
      description: The games that are in play are `lost`.
      operationId: finishRoom
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      responses:
        '200':
          description: The finished room, with its secret
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Room'
              example:
                commitment: 92616380dc5f2a68cd6ae9b56c9083f1e6fe21a81c4e69ba45ed0bd050686845
                created_at: 2026-12-31T06:36:52.557Z
                ends_at: 2026-12-31T06:46:52.572Z
                expires_at: 2027-01-14T06:46:52.557Z
                finished_at: 2026-12-31T06:36:52.58Z
                help: false
                id: 5c7bb75b-9530-4ded-b58b-c9a26007816a
                max_players: 100
                metadata: null
                players: 1
                playing: 0
                rematch: null
                rules:
                  feedback: counts
                  free_guesses: false
                  hard_mode: null
                  leading_zero: true
                  length: 3
                  max_guesses: null
                  repeats: false
                  symbols:
                  - '0'
                  - '1'
                  - '2'
                  - '3'
                  - '4'
                  - '5'
                  - '6'
                  - '7'
                  - '8'
                  - '9'
                  word_list: null
                  words: null
                  words_digest: null
                salt: 24c9d52c371210e0f31d3630819fe3b2
                seconds: 600
                seconds_left: null
                secret: '682'
                start: host
                started_at: 2026-12-31T06:36:52.572Z
                status: finished
                version: 5
        '401':
          description: '`invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - token: []
      - apiKey: []
  /rooms/{id}/rematch:
    post:
      tags:
      - rooms
      summary: Play again
      description: |-
        After the end, this opens a room like it, with a random secret and no name. Each member's game then
        has its id and invite in `room.rematch`.
      operationId: rematchRoom
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: Idempotency-Key
        in: header
        description: 'Makes the request safe to send again for 24 hours. Use a random UUID: creating and joining need at least 20 characters.'
        required: false
        schema:
          type: string
      responses:
        '201':
          description: The new room, with its own token and invite
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
            Location:
              schema:
                type: string
              description: The path of what was created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hosting'
              example:
                invite: c3342a0f86a4f2164308cc32be3e1a9a
                room:
                  commitment: 849ff7557b7af32df133ea2dabbdf73c5c1c60fd58c8453d84e372b96b48c9a2
                  created_at: 2026-12-31T06:36:52.582Z
                  ends_at: null
                  expires_at: 2027-01-14T06:46:52.582Z
                  finished_at: null
                  help: false
                  id: 4cb76663-0e49-4a53-9496-070a283a81e8
                  max_players: 100
                  metadata: null
                  players: 0
                  playing: 0
                  rematch: null
                  rules:
                    feedback: counts
                    free_guesses: false
                    hard_mode: null
                    leading_zero: true
                    length: 3
                    max_guesses: null
                    repeats: false
                    symbols:
                    - '0'
                    - '1'
                    - '2'
                    - '3'
                    - '4'
                    - '5'
                    - '6'
                    - '7'
                    - '8'
                    - '9'
                    word_list: null
                    words: null
                    words_digest: null
                  salt: null
                  seconds: 600
                  seconds_left: null
                  secret: null
                  start: host
                  started_at: null
                  status: waiting
                  version: 1
                token: 07202b929c8bb7f3e0b95c82ed197bad
        '401':
          description: '`invalid_token`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: '`game_in_progress`; `game_over` if it has a rematch already'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - token: []
      - apiKey: []
  /rooms/{id}/standings:
    get:
      tags:
      - rooms
      summary: List a room's standings
      operationId: listStandings
      parameters:
      - name: offset
        in: query
        description: How many to skip
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: limit
        in: query
        description: The default is 100
        required: false
        schema:
          type: integer
          format: int32
          maximum: 10000
          minimum: 0
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      - name: If-None-Match
        in: header
        description: An `ETag` that the caller already has.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: A page of the standings. The `ETag` is the room's version.
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standings'
              example:
                next_offset: null
                players: 1
                standings:
                - guesses: 1
                  joined_at: 2026-12-31T06:36:52.56526Z
                  player: Ann
                  rank: null
                  seconds: null
                  status: playing
                  turns:
                  - guess: null
                    score:
                      bulls: 1
                      cows: 2
                      text: 1A2B
        '304':
          description: It is still the version in `If-None-Match`
          headers:
            ETag:
              schema:
                type: string
              description: Names this version, as this caller sees it
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /games/{id}/standing:
    get:
      tags:
      - rooms
      summary: Read a member's own standing
      operationId: getStanding
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      - name: If-Match
        in: header
        description: Answers 412, and changes nothing, unless this is an `ETag` of the current version.
        required: false
        schema:
          type: string
      responses:
        '200':
          description: This game's row of its room's standings
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Standing'
              example:
                guesses: 1
                joined_at: 2026-12-31T06:36:52.56526Z
                player: Ann
                rank: null
                seconds: null
                status: playing
                turns:
                - guess: null
                  score:
                    bulls: 1
                    cows: 2
                    text: 1A2B
        '404':
          description: '`not_found`, also if the game is in no room'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /rooms/{id}/events:
    get:
      tags:
      - rooms
      summary: Follow a room
      description: |-
        As for a game. Each event is the room with one more field, `standings`, which has the first 100
        rows. There are at most four events a second, however many moves are made.
      operationId: followRoom
      parameters:
      - name: id
        in: path
        required: true
        schema:
          type: string
          format: uuid
      responses:
        '200':
          description: Server-sent events
          content:
            text/event-stream:
              schema:
                type: string
              example: |+
                id: 4
                data: {…"standings":[{…"player":"Ann",…}],…}

        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /presets:
    get:
      tags:
      - solver
      summary: List the presets
      operationId: listPresets
      responses:
        '200':
          description: Every preset, spelled out
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Presets'
              example:
                presets:
                - name: bulls-and-cows
                  rules:
                    feedback: counts
                    free_guesses: false
                    hard_mode: null
                    leading_zero: true
                    length: 4
                    max_guesses: null
                    repeats: false
                    symbols:
                    - '0'
                    - '1'
                    - '2'
                    - '3'
                    - '4'
                    - '5'
                    - '6'
                    - '7'
                    - '8'
                    - '9'
                    word_list: null
                    words: null
                    words_digest: null
                  secrets: 5040
                - name: mastermind
                  rules:
                    feedback: counts
                    free_guesses: false
                    hard_mode: null
                    leading_zero: true
                    length: 4
                    max_guesses: null
                    repeats: true
                    symbols:
                    - '1'
                    - '2'
                    - '3'
                    - '4'
                    - '5'
                    - '6'
                    word_list: null
                    words: null
                    words_digest: null
                  secrets: 1296
                - name: super-mastermind
                  rules:
                    feedback: counts
                    free_guesses: false
                    hard_mode: null
                    leading_zero: true
                    length: 5
                    max_guesses: null
                    repeats: true
                    symbols:
                    - '1'
                    - '2'
                    - '3'
                    - '4'
                    - '5'
                    - '6'
                    - '7'
                    - '8'
                    word_list: null
                    words: null
                    words_digest: null
                  secrets: 32768
                - name: number-baseball
                  rules:
                    feedback: counts
                    free_guesses: false
                    hard_mode: null
                    leading_zero: true
                    length: 3
                    max_guesses: null
                    repeats: false
                    symbols:
                    - '1'
                    - '2'
                    - '3'
                    - '4'
                    - '5'
                    - '6'
                    - '7'
                    - '8'
                    - '9'
                    word_list: null
                    words: null
                    words_digest: null
                  secrets: 504
                - name: numeron
                  rules:
                    feedback: counts
                    free_guesses: false
                    hard_mode: null
                    leading_zero: true
                    length: 3
                    max_guesses: null
                    repeats: false
                    symbols:
                    - '0'
                    - '1'
                    - '2'
                    - '3'
                    - '4'
                    - '5'
                    - '6'
                    - '7'
                    - '8'
                    - '9'
                    word_list: null
                    words: null
                    words_digest: null
                  secrets: 720
                - name: no-leading-zero
                  rules:
                    feedback: counts
                    free_guesses: false
                    hard_mode: null
                    leading_zero: false
                    length: 4
                    max_guesses: null
                    repeats: false
                    symbols:
                    - '0'
                    - '1'
                    - '2'
                    - '3'
                    - '4'
                    - '5'
                    - '6'
                    - '7'
                    - '8'
                    - '9'
                    word_list: null
                    words: null
                    words_digest: null
                  secrets: 4536
                - name: with-repeats
                  rules:
                    feedback: counts
                    free_guesses: false
                    hard_mode: null
                    leading_zero: true
                    length: 4
                    max_guesses: null
                    repeats: true
                    symbols:
                    - '0'
                    - '1'
                    - '2'
                    - '3'
                    - '4'
                    - '5'
                    - '6'
                    - '7'
                    - '8'
                    - '9'
                    word_list: null
                    words: null
                    words_digest: null
                  secrets: 10000
                - name: one-to-nine
                  rules:
                    feedback: counts
                    free_guesses: false
                    hard_mode: null
                    leading_zero: true
                    length: 4
                    max_guesses: null
                    repeats: false
                    symbols:
                    - '1'
                    - '2'
                    - '3'
                    - '4'
                    - '5'
                    - '6'
                    - '7'
                    - '8'
                    - '9'
                    word_list: null
                    words: null
                    words_digest: null
                  secrets: 3024
                - name: five-digits
                  rules:
                    feedback: counts
                    free_guesses: false
                    hard_mode: null
                    leading_zero: true
                    length: 5
                    max_guesses: null
                    repeats: false
                    symbols:
                    - '0'
                    - '1'
                    - '2'
                    - '3'
                    - '4'
                    - '5'
                    - '6'
                    - '7'
                    - '8'
                    - '9'
                    word_list: null
                    words: null
                    words_digest: null
                  secrets: 30240
                - name: five-letters
                  rules:
                    feedback: marks
                    free_guesses: false
                    hard_mode: null
                    leading_zero: true
                    length: 5
                    max_guesses: 6
                    repeats: true
                    symbols:
                    - a
                    - b
                    - c
                    - d
                    - e
                    - f
                    - g
                    - h
                    - i
                    - j
                    - k
                    - l
                    - m
                    - n
                    - o
                    - p
                    - q
                    - r
                    - s
                    - t
                    - u
                    - v
                    - w
                    - x
                    - y
                    - z
                    word_list: null
                    words: five-letters
                    words_digest: 662167910b123479a82a3ae707558800c3ad8419a839ae4832cb7b621b9cd8a1
                  secrets: 1979
                - name: four-letters
                  rules:
                    feedback: counts
                    free_guesses: false
                    hard_mode: null
                    leading_zero: true
                    length: 4
                    max_guesses: null
                    repeats: false
                    symbols:
                    - a
                    - b
                    - c
                    - d
                    - e
                    - f
                    - g
                    - h
                    - i
                    - j
                    - k
                    - l
                    - m
                    - n
                    - o
                    - p
                    - q
                    - r
                    - s
                    - t
                    - u
                    - v
                    - w
                    - x
                    - y
                    - z
                    word_list: null
                    words: four-letters
                    words_digest: e191066ec2b2021dd6acf0657ce7f6eedebe335eb07bad70294b2389c328eb41
                  secrets: 1198
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /words:
    get:
      tags:
      - solver
      summary: List the word lists
      operationId: listWords
      responses:
        '200':
          description: The presets' lists, and then the operator's
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/NamedLists'
              example:
                words:
                - digest: 662167910b123479a82a3ae707558800c3ad8419a839ae4832cb7b621b9cd8a1
                  guesses: 11550
                  length: 5
                  name: five-letters
                  secrets: 1979
                  symbols:
                  - a
                  - b
                  - c
                  - d
                  - e
                  - f
                  - g
                  - h
                  - i
                  - j
                  - k
                  - l
                  - m
                  - n
                  - o
                  - p
                  - q
                  - r
                  - s
                  - t
                  - u
                  - v
                  - w
                  - x
                  - y
                  - z
                - digest: e191066ec2b2021dd6acf0657ce7f6eedebe335eb07bad70294b2389c328eb41
                  guesses: 3983
                  length: 4
                  name: four-letters
                  secrets: 1198
                  symbols:
                  - a
                  - b
                  - c
                  - d
                  - e
                  - f
                  - g
                  - h
                  - i
                  - j
                  - k
                  - l
                  - m
                  - n
                  - o
                  - p
                  - q
                  - r
                  - s
                  - t
                  - u
                  - v
                  - w
                  - x
                  - y
                  - z
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /score:
    post:
      tags:
      - solver
      summary: Score a guess against a secret
      description: Nothing is searched, so the rules may have any number of legal guesses.
      operationId: score
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ScoreRequest'
            example:
              guess: '5346'
              secret: '5234'
        required: true
      responses:
        '200':
          description: The score
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Score'
              example:
                bulls: 1
                cows: 2
                text: 1A2B
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - apiKey: []
  /solve:
    post:
      tags:
      - solver
      summary: Find the best guess in a position
      description: |-
        Under `max_guesses`, `optimal` finds as many secrets in time as can be found. Where that is all of
        them, it takes the fewest guesses among the strategies that do. Every strategy's last allowed guess
        is a candidate.
      operationId: solve
      requestBody:
        description: No body, or `null`, is the same as `{}`.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SolveRequest'
            example:
              limit: 3
              think_ms: 10000
              turns:
              - guess: '0123'
                score: 0A2B
              - guess: '1435'
                score: 1A2B
              - guess: '1536'
                score: 1A1B
      responses:
        '200':
          description: The candidates and an advice
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Solution'
              example:
                advice:
                  always_in_time: null
                  complete: true
                  expected_guesses: 2.3076923076923075
                  guess: '1347'
                  is_candidate: true
                  proven: true
                  total_guesses: 30
                  win_chance: null
                  wins: null
                  worst: 3
                candidates:
                - '1054'
                - '1254'
                - '1347'
                next_offset: 3
                possible:
                - '1': 8
                  '4': 3
                  '5': 2
                - '0': 2
                  '2': 2
                  '3': 6
                  '7': 1
                  '8': 1
                  '9': 1
                - '3': 5
                  '4': 3
                  '5': 2
                  '7': 1
                  '8': 1
                  '9': 1
                - '1': 3
                  '4': 7
                  '7': 1
                  '8': 1
                  '9': 1
                remaining: 13
        '422':
          description: '`inconsistent_scores`, `too_much_work`, or invalid input'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - apiKey: []
  /analyze:
    post:
      tags:
      - solver
      summary: Rank the guesses of a position
      description: |-
        Each row is a guess with its value and its parts, best first. Or name `guesses`, to rate them
        before playing one.
      operationId: analyze
      requestBody:
        description: No body, or `null`, is the same as `{}`.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AnalyzeRequest'
            example:
              limit: 2
              rules:
                max_guesses: 4
                preset: numeron
              think_ms: 10000
              turns:
              - guess: '590'
                score: 1A1B
              - guess: '492'
                score: 0A0B
      responses:
        '200':
          description: A page of guesses
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Analysis'
              example:
                guesses:
                - alike: 40
                  bits: 2.1709505944546685
                  expected_guesses: 2.7
                  guess: '103'
                  guesses_lost: 0.0
                  is_candidate: false
                  parts:
                  - remaining: 3
                    score:
                      bulls: 0
                      cows: 1
                      text: 0A1B
                  - remaining: 1
                    score:
                      bulls: 0
                      cows: 2
                      text: 0A2B
                  - remaining: 3
                    score:
                      bulls: 1
                      cows: 0
                      text: 1A0B
                  - remaining: 2
                    score:
                      bulls: 1
                      cows: 1
                      text: 1A1B
                  - remaining: 1
                    score:
                      bulls: 2
                      cows: 0
                      text: 2A0B
                  proven: true
                  ruled_out_by:
                    score:
                      bulls: 0
                      cows: 1
                      text: 0A1B
                    turn: 1
                  total_guesses: 27
                  win_chance: 0.5
                  wins: 5
                - alike: 40
                  bits: 2.1709505944546685
                  expected_guesses: 2.7
                  guess: '130'
                  guesses_lost: 0.0
                  is_candidate: false
                  parts:
                  - remaining: 3
                    score:
                      bulls: 0
                      cows: 1
                      text: 0A1B
                  - remaining: 2
                    score:
                      bulls: 0
                      cows: 2
                      text: 0A2B
                  - remaining: 3
                    score:
                      bulls: 1
                      cows: 0
                      text: 1A0B
                  - remaining: 1
                    score:
                      bulls: 1
                      cows: 1
                      text: 1A1B
                  - remaining: 1
                    score:
                      bulls: 2
                      cows: 0
                      text: 2A0B
                  proven: true
                  ruled_out_by:
                    score:
                      bulls: 1
                      cows: 0
                      text: 1A0B
                    turn: 1
                  total_guesses: 27
                  win_chance: 0.5
                  wins: 5
                next_offset: 2
                proven: true
                remaining: 10
        '422':
          description: '`inconsistent_scores`, `too_much_work`, or invalid input'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - apiKey: []
  /review:
    post:
      tags:
      - solver
      summary: Review a list of turns
      operationId: review
      requestBody:
        description: No body, or `null`, is the same as `{}`.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReviewRequest'
            example:
              rules: numeron
              think_ms: 10000
              turns:
              - guess: '862'
                score: 1A2B
              - guess: '682'
                score: 3A0B
      responses:
        '200':
          description: Each turn's cost and luck
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
              example:
                turns:
                - best:
                    always_in_time: null
                    complete: true
                    expected_guesses: 4.965277777777778
                    guess: '012'
                    is_candidate: true
                    proven: true
                    total_guesses: 3575
                    win_chance: null
                    wins: null
                    worst: 7
                  bits: 7.906890595608519
                  chance_lost: null
                  expected_bits: 2.253737971176099
                  expected_guesses: 4.965277777777778
                  guess: '862'
                  guesses_left: null
                  guesses_lost: 0.0
                  luck: 1.9652777777777777
                  proven: true
                  remaining: 3
                  remaining_before: 720
                  ruled_out_by: null
                  score:
                    bulls: 1
                    cows: 2
                    text: 1A2B
                  win_chance: null
                - best:
                    always_in_time: null
                    complete: true
                    expected_guesses: 2.0
                    guess: '826'
                    is_candidate: true
                    proven: true
                    total_guesses: 6
                    win_chance: null
                    wins: null
                    worst: 3
                  bits: 1.584962500721156
                  chance_lost: null
                  expected_bits: 0.9182958340544894
                  expected_guesses: 2.0
                  guess: '682'
                  guesses_left: null
                  guesses_lost: 0.0
                  luck: 1.0
                  proven: true
                  remaining: 1
                  remaining_before: 3
                  ruled_out_by: null
                  score:
                    bulls: 3
                    cows: 0
                    text: 3A0B
                  win_chance: null
        '422':
          description: '`inconsistent_scores`, `too_much_work`, or invalid input'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - apiKey: []
  /evaluate:
    post:
      tags:
      - solver
      summary: Play a strategy against every secret
      description: There may be at most 262,144 secrets to play, and a tree at most 4 MiB.
      operationId: evaluate
      requestBody:
        description: No body, or `null`, is the same as `{}`.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EvaluateRequest'
            example:
              rules: mastermind
              strategy: minimax
              think_ms: 10000
      responses:
        '200':
          description: How the strategy does
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Evaluation'
              example:
                average: 4.47608024691358
                histogram:
                - 1
                - 6
                - 62
                - 533
                - 694
                proven: false
                secrets: 1296
                total_guesses: 5801
                tree: null
                wins: null
                worst: 5
        '422':
          description: '`too_much_work` if time runs out, or invalid input'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - apiKey: []
  /puzzles:
    post:
      tags:
      - solver
      summary: Make a crack-the-lock puzzle
      operationId: createPuzzle
      requestBody:
        description: No body, or `null`, is the same as `{}`.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PuzzleRequest'
            example:
              rules: numeron
              seed: '682'
              think_ms: 10000
      responses:
        '200':
          description: The puzzle and its solution
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Puzzle'
              example:
                clues:
                - guess: '342'
                  score:
                    bulls: 1
                    cows: 0
                    text: 1A0B
                - guess: '015'
                  score:
                    bulls: 0
                    cows: 1
                    text: 0A1B
                - guess: '421'
                  score:
                    bulls: 0
                    cows: 1
                    text: 0A1B
                - guess: '690'
                  score:
                    bulls: 1
                    cows: 0
                    text: 1A0B
                - guess: '753'
                  score:
                    bulls: 0
                    cows: 1
                    text: 0A1B
                rules:
                  feedback: counts
                  free_guesses: false
                  hard_mode: null
                  leading_zero: true
                  length: 3
                  max_guesses: null
                  repeats: false
                  symbols:
                  - '0'
                  - '1'
                  - '2'
                  - '3'
                  - '4'
                  - '5'
                  - '6'
                  - '7'
                  - '8'
                  - '9'
                  word_list: null
                  words: null
                  words_digest: null
                solution: '592'
        '422':
          description: '`too_much_work` if time runs out, or invalid input'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - apiKey: []
  /hat:
    get:
      tags:
      - hats
      summary: Solve the hat puzzle
      description: |-
        A, B and C each wear a positive integer, see the other two, and know that one number is the sum
        of the others. They are asked in turn, A first, whether they know their own. Turn `n` is the
        first on which someone does, and the number is `k`. What are the three numbers?

        `speaker` and `round` name the turn as people do. Given with `n`, they must agree with it.
      operationId: solveHats
      parameters:
      - name: n
        in: query
        description: 'The turn: any where `k` ≤ 10^6, and otherwise at most 30. Give it, or `speaker` and `round`.'
        required: false
        schema:
          type: integer
          format: int64
          minimum: 1
        example: 5
      - name: speaker
        in: query
        description: 'Who knows. With `round`, it stands for `n`: A in round 2 is turn 4.'
        required: false
        schema:
          $ref: '#/components/schemas/Logician'
      - name: round
        in: query
        description: The round in which they know, counted from 1
        required: false
        schema:
          type: integer
          format: int64
          minimum: 1
      - name: k
        in: query
        description: The number, at most 10^18
        required: true
        schema:
          type: integer
          format: int64
          minimum: 1
        example: 8
      - name: offset
        in: query
        description: How many to skip
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: limit
        in: query
        description: The default is 10,000
        required: false
        schema:
          type: integer
          format: int32
          maximum: 10000
          minimum: 0
      responses:
        '200':
          description: The solutions; there may be none
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HatSolutions'
              example:
                count: 3
                k: 8
                n: 5
                next_offset: null
                round: 2
                solutions:
                - a: 2
                  b: 8
                  c: 6
                - a: 5
                  b: 8
                  c: 3
                - a: 6
                  b: 8
                  c: 2
                speaker: B
        '422':
          description: '`too_much_work`, `invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /hat/explain:
    get:
      tags:
      - hats
      summary: Explain who knows first, and why
      operationId: explainHats
      parameters:
      - name: a
        in: query
        description: A's number, at most 10^18
        required: true
        schema:
          type: integer
          format: int64
          minimum: 1
        example: 2
      - name: b
        in: query
        description: B's number, at most 10^18
        required: true
        schema:
          type: integer
          format: int64
          minimum: 1
        example: 8
      - name: c
        in: query
        description: C's number, at most 10^18
        required: true
        schema:
          type: integer
          format: int64
          minimum: 1
        example: 6
      - name: lang
        in: query
        description: '`en` (the default) or `zh`'
        required: false
        schema:
          type: string
        example: en
      - name: offset
        in: query
        description: How many steps to skip
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: limit
        in: query
        description: The default is 100
        required: false
        schema:
          type: integer
          format: int32
          maximum: 10000
          minimum: 0
      responses:
        '200':
          description: The chain of reasoning
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HatExplanation'
              example:
                k: 8
                n: 5
                next_offset: null
                speaker: B
                step_count: 3
                steps:
                - alternative: null
                  hats:
                    a: 2
                    b: 4
                    c: 2
                  sees:
                  - 2
                  - 2
                  speaker: B
                  text: When A, B and C wear 2, 4 and 2, B sees 2 and 2 and must wear 4 or 0; no hat can be 0, so on turn 2 B knows it is 4.
                  turn: 2
                - alternative:
                    hat: 2
                    speaker: B
                    turn: 2
                  hats:
                    a: 2
                    b: 4
                    c: 6
                  sees:
                  - 2
                  - 4
                  speaker: C
                  text: When A, B and C wear 2, 4 and 6, C sees 2 and 4 and must wear 6 or 2; if it were 2, B would have known on turn 2 but did not, so on turn 3 C knows it is 6.
                  turn: 3
                - alternative:
                    hat: 4
                    speaker: C
                    turn: 3
                  hats:
                    a: 2
                    b: 8
                    c: 6
                  sees:
                  - 2
                  - 6
                  speaker: B
                  text: When A, B and C wear 2, 8 and 6, B sees 2 and 6 and must wear 8 or 4; if it were 4, C would have known on turn 3 but did not, so on turn 5 B knows it is 8.
                  turn: 5
        '422':
          description: '`too_much_work`, `invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /hat/ratios:
    get:
      tags:
      - hats
      summary: List the ratios that end on a turn
      operationId: listHatRatios
      parameters:
      - name: n
        in: query
        description: The turn, at most 76
        required: true
        schema:
          type: integer
          format: int64
          minimum: 1
        example: 3
      - name: offset
        in: query
        description: How many to skip
        required: false
        schema:
          type: integer
          format: int64
          minimum: 0
      - name: limit
        in: query
        description: The default is 10,000
        required: false
        schema:
          type: integer
          format: int32
          maximum: 10000
          minimum: 0
      responses:
        '200':
          description: The hats in lowest terms
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/HatRatios'
              example:
                count: 4
                n: 3
                next_offset: null
                ratios:
                - a: 1
                  b: 1
                  c: 2
                - a: 2
                  b: 1
                  c: 3
                - a: 1
                  b: 2
                  c: 3
                - a: 2
                  b: 3
                  c: 5
                speaker: C
        '422':
          description: '`too_much_work`, `invalid_request`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /livez:
    get:
      tags:
      - operations
      summary: Check that the process is up
      operationId: checkLive
      responses:
        '200':
          description: It is
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /readyz:
    get:
      tags:
      - operations
      summary: Check that games can be stored
      operationId: checkReady
      responses:
        '200':
          description: They can
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: '`store_unavailable`, or `busy` once the server has been told to stop'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
  /metrics:
    get:
      tags:
      - operations
      summary: Read the metrics
      operationId: getMetrics
      responses:
        '200':
          description: Metrics for Prometheus
          content:
            application/openmetrics-text:
              schema:
                type: string
              example: |
                …
                # HELP oxherd_live_games Games, duels and rooms in memory.
                # TYPE oxherd_live_games gauge
                oxherd_live_games 1
                …
                # EOF
        4XX:
          description: The request was refused, and nothing changed
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        5XX:
          description: The change may have happened
          headers:
            Retry-After:
              schema:
                type: string
              description: 'With 429 and 503: the seconds to wait'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - {}
      - apiKey: []
      - bearerKey: []
components:
  schemas:
    Advice:
      type: object
      description: |-
        A guess, and what is known about it.

        Against the adversary no average holds, so `total_guesses` is null. `wins` is then all of the
        candidates if the game can be won for certain, 0 if it cannot be won, and null if neither is known.
      required:
      - guess
      - is_candidate
      - complete
      - proven
      - total_guesses
      - expected_guesses
      - always_in_time
      - wins
      - win_chance
      - worst
      properties:
        guess:
          type: string
        is_candidate:
          type: boolean
          description: Whether the guess could be the secret.
        complete:
          type: boolean
          description: False if `think_ms` cut the strategy short.
        proven:
          type: boolean
          description: |-
            True only if an exhaustive search showed that no guess does better: none finds more secrets
            within `max_guesses`, and where that is all of them, none takes fewer guesses. Every figure
            is then exact.
        total_guesses:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            The guesses still needed, this one included, summed over the remaining candidates. Each is
            played to its end, past `max_guesses` if need be. Null where it was not computed.
          minimum: 0
        expected_guesses:
          type:
          - number
          - 'null'
          format: double
          description: '`total_guesses` ÷ `remaining`.'
        always_in_time:
          type:
          - boolean
          - 'null'
          description: |-
            Whether every candidate is found within `max_guesses`. Null where there is no limit or it is
            not known.
        wins:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            The remaining candidates that are found within `max_guesses`, with best play after this guess.
            Null where there is no limit or it was not computed.
          minimum: 0
        win_chance:
          type:
          - number
          - 'null'
          format: double
          description: '`wins` ÷ `remaining`.'
        worst:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            The most guesses that this strategy can still need, this one included, counting past
            `max_guesses`. Null where it was not computed.
          minimum: 0
    Analysis:
      type: object
      description: A page of guesses, each with what it leads to.
      required:
      - remaining
      - proven
      - next_offset
      - guesses
      properties:
        remaining:
          type: integer
          format: int32
          minimum: 0
        proven:
          type: boolean
          description: Whether every row is proven, and no later page has a better guess.
        next_offset:
          type:
          - integer
          - 'null'
          format: int64
          description: |-
            Null on the last page, and on a ranked page that is not proven. To see further then, ask from
            the start with a higher `limit`, or give more `think_ms`.
          minimum: 0
        guesses:
          type: array
          items:
            $ref: '#/components/schemas/RatedGuess'
          description: |-
            Best first: by `win_chance`, then `expected_guesses`. There are none after a winning turn, nor
            on a later ranked page that is not proven. Under the largest rules, and where the rows
            would have over 65,000 `parts`, there may be fewer than `limit`.
    AnalyzeRequest:
      type: object
      properties:
        rules:
          oneOf:
          - $ref: '#/components/schemas/RulesInput'
          - type: 'null'
        turns:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/AnyTurnInput'
          maxItems: 1000
        candidates_only:
          type:
          - boolean
          - 'null'
          description: Allows only guesses that could be the secret, now and later.
        think_ms:
          type:
          - integer
          - 'null'
          format: int32
          description: When it runs out, the rows have the best figures so far. The default is 250.
          maximum: 10000
          minimum: 0
        effort:
          type:
          - integer
          - 'null'
          format: int32
          description: In place of `think_ms`, a budget of work that always gives the same answer. 1 is about a millisecond.
          maximum: 10000
          minimum: 0
        offset:
          type:
          - integer
          - 'null'
          format: int32
          description: Ranked guesses that start past 0 come only if their page is proven.
          maximum: 262143
          minimum: 0
        limit:
          type:
          - integer
          - 'null'
          format: int32
          description: The default is 10, or all of `guesses`.
          maximum: 1000
          minimum: 0
        guesses:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/CodeInput'
          description: Rates just these, in this order.
          maxItems: 100
      additionalProperties: false
    AnyCustomRules:
      anyOf:
      - $ref: '#/components/schemas/CustomRules'
      - $ref: '#/components/schemas/Rules'
    AnyPresetName:
      anyOf:
      - $ref: '#/components/schemas/PresetName'
      - type: string
        description: One that a later release has added.
    AnyProblemCode:
      anyOf:
      - $ref: '#/components/schemas/ProblemCode'
      - type: string
        description: One that a later release has added.
    AnyScoreCounts:
      anyOf:
      - $ref: '#/components/schemas/ScoreCounts'
      - $ref: '#/components/schemas/Score'
    AnyStrategy:
      anyOf:
      - $ref: '#/components/schemas/Strategy'
      - type: string
        description: One that a later release has added.
    AnyTurnInput:
      anyOf:
      - $ref: '#/components/schemas/TurnInput'
      - $ref: '#/components/schemas/Turn'
      - $ref: '#/components/schemas/Clue'
    Candidates:
      type: object
      description: A page of the secrets that fit every score, in order.
      required:
      - remaining
      - candidates
      - next_offset
      - possible
      properties:
        remaining:
          type: integer
          format: int32
          minimum: 0
        candidates:
          type: array
          items:
            type: string
          description: Fewer than `limit` where that many would take more than a megabyte.
        next_offset:
          type:
          - integer
          - 'null'
          format: int64
          description: Null on the last page.
          minimum: 0
        possible:
          type: array
          items:
            type: object
            additionalProperties:
              type: integer
              format: int32
              minimum: 0
            propertyNames:
              type: string
          description: |-
            For each position, the symbols that can still stand there, each with the number of candidates
            in which it does. It counts all of the candidates, whatever the page.
    Clue:
      type: object
      required:
      - guess
      - score
      properties:
        guess:
          type: string
        score:
          $ref: '#/components/schemas/Score'
    CodeInput:
      oneOf:
      - type: string
      - type: array
        items:
          $ref: '#/components/schemas/SymbolInput'
      - type: integer
        format: int64
        minimum: 0
      description: |-
        A code as people type it (`"0123"`, `"0 1 2 3"`, `"red, green, red"`), an array of symbols, or
        a number, which cannot start with 0.
    Correction:
      type: object
      required:
      - score
      properties:
        score:
          $ref: '#/components/schemas/ScoreInput'
      additionalProperties: false
    CustomRules:
      type: object
      description: Rules may have at most 16,777,216 legal guesses, except in `/score`.
      properties:
        preset:
          oneOf:
          - $ref: '#/components/schemas/AnyPresetName'
          - type: 'null'
        length:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 10
          minimum: 1
        symbols:
          oneOf:
          - $ref: '#/components/schemas/SymbolsInput'
          - type: 'null'
        repeats:
          type:
          - boolean
          - 'null'
          description: Whether a secret may hold a symbol twice.
        leading_zero:
          type:
          - boolean
          - 'null'
          description: Whether a secret may start with the symbol `0`.
        free_guesses:
          type:
          - boolean
          - 'null'
          description: 'True: a guess may be any sequence of the symbols. False: it must be a legal secret.'
        max_guesses:
          type:
          - integer
          - 'null'
          format: int32
          maximum: 100
          minimum: 1
        feedback:
          oneOf:
          - $ref: '#/components/schemas/FeedbackName'
          - type: 'null'
        hard_mode:
          oneOf:
          - $ref: '#/components/schemas/HardModeName'
          - type: 'null'
        words:
          type:
          - string
          - 'null'
          description: |-
            A name from `GET /words`. Secrets and guesses come from that list, which decides `length`,
            `symbols`, `repeats` and `leading_zero`.
        words_digest:
          type:
          - string
          - 'null'
          description: Selects that version of the list, as a response gave it.
        word_list:
          oneOf:
          - $ref: '#/components/schemas/WordListInput'
          - type: 'null'
      additionalProperties: false
    Duel:
      allOf:
      - $ref: '#/components/schemas/Versioned'
      - type: object
        required:
        - id
        - rules
        - status
        - sides
        - you
        - to_move
        - turn_seconds
        - deadline
        - seconds_left
        - winner
        - end_reason
        - finished_at
        - rematch
        properties:
          id:
            type: string
            format: uuid
          rules:
            $ref: '#/components/schemas/Rules'
          status:
            $ref: '#/components/schemas/DuelStatus'
          sides:
            type: array
            items:
              $ref: '#/components/schemas/Side'
            description: |-
              Side 0 starts, and side 1 always gets the equalising turn. The creator is side 0, and a rematch
              swaps the sides.
            maxItems: 2
            minItems: 2
          you:
            type:
            - integer
            - 'null'
            description: The side of the caller's token.
            minimum: 0
          to_move:
            type:
            - integer
            - 'null'
            minimum: 0
          turn_seconds:
            type:
            - integer
            - 'null'
            format: int32
            description: 'The time for each turn. Null: no clock.'
            minimum: 0
          deadline:
            type:
            - string
            - 'null'
            format: date-time
            description: When the side to move forfeits.
          seconds_left:
            type:
            - number
            - 'null'
            format: double
            description: The time until `deadline`, by the server's clock. Count down from this, not by your own.
          winner:
            type:
            - integer
            - 'null'
            description: Null before the end, and in a draw.
            minimum: 0
          end_reason:
            oneOf:
            - $ref: '#/components/schemas/EndReason'
            - type: 'null'
          finished_at:
            type:
            - string
            - 'null'
            format: date-time
            description: Null until the end, and if it ended before times were kept.
          rematch:
            type:
            - string
            - 'null'
            format: uuid
            description: The id of the next duel, once either side has asked for one.
    DuelGuess:
      type: object
      required:
      - guess
      properties:
        guess:
          $ref: '#/components/schemas/CodeInput'
      additionalProperties: false
    DuelReview:
      type: object
      required:
      - sides
      properties:
        sides:
          type: array
          items:
            $ref: '#/components/schemas/Review'
          description: A review of each side's guesses.
          maxItems: 2
          minItems: 2
    DuelStatus:
      type: string
      enum:
      - waiting
      - playing
      - finished
    EndReason:
      type: string
      enum:
      - solved
      - out_of_guesses
      - resigned
      - timed_out
    EvaluateRequest:
      type: object
      properties:
        rules:
          oneOf:
          - $ref: '#/components/schemas/RulesInput'
          - type: 'null'
        turns:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/AnyTurnInput'
          description: Starts from the position after these.
          maxItems: 1000
        strategy:
          oneOf:
          - $ref: '#/components/schemas/AnyStrategy'
          - type: 'null'
        candidates_only:
          type:
          - boolean
          - 'null'
          description: Allows only guesses that could be the secret.
        think_ms:
          type:
          - integer
          - 'null'
          format: int32
          description: Bounds the whole evaluation. The default is 250.
          maximum: 10000
          minimum: 0
        effort:
          type:
          - integer
          - 'null'
          format: int32
          description: In place of `think_ms`, a budget of work that always gives the same answer. 1 is about a millisecond.
          maximum: 10000
          minimum: 0
        tree:
          type:
          - boolean
          - 'null'
          description: Asks for the whole strategy, to play offline.
      additionalProperties: false
    Evaluation:
      type: object
      description: |-
        How a strategy does against every secret that fits `turns`. Only the guesses after those are
        counted. Each secret is played to its end, past `max_guesses` if need be.
      required:
      - secrets
      - total_guesses
      - average
      - worst
      - histogram
      - wins
      - proven
      - tree
      properties:
        secrets:
          type: integer
          format: int32
          minimum: 0
        total_guesses:
          type: integer
          format: int64
          minimum: 0
        average:
          type: number
          format: double
        worst:
          type: integer
          minimum: 0
        histogram:
          type: array
          items:
            type: integer
            format: int32
            minimum: 0
          description: '`histogram[0]` counts the secrets found with one guess.'
        wins:
          type:
          - integer
          - 'null'
          format: int32
          description: The secrets found within `max_guesses`. Null where there is no limit.
          minimum: 0
        proven:
          type: boolean
          description: |-
            Whether an exhaustive search showed that no strategy does better. The tree then has the very
            guesses that games, hints and `/solve` give.
        tree:
          oneOf:
          - $ref: '#/components/schemas/Tree'
            description: Null unless asked for.
          - type: 'null'
    Feedback:
      type: object
      description: '`guess` is `next_guess` by default. Give another to be coached through a game played elsewhere.'
      required:
      - score
      properties:
        score:
          $ref: '#/components/schemas/ScoreInput'
        guess:
          oneOf:
          - $ref: '#/components/schemas/CodeInput'
          - type: 'null'
      additionalProperties: false
    FeedbackName:
      type: string
      description: 'What a guess is told: bulls and cows (`counts`, the default), a mark for each position, or only the bulls.'
      enum:
      - counts
      - marks
      - bulls
    Game:
      allOf:
      - $ref: '#/components/schemas/Secret'
      - $ref: '#/components/schemas/Versioned'
      - type: object
        required:
        - id
        - guesser
        - source
        - daily
        - strategy
        - candidates_only
        - shuffle
        - rules
        - status
        - turns
        - remaining
        - guesses_left
        - next_guess
        - hints_used
        - help
        - metadata
        - room
        - finished_at
        properties:
          id:
            type: string
            format: uuid
            description: 'The only key to the game: whoever has it can play.'
          guesser:
            $ref: '#/components/schemas/Guesser'
          source:
            oneOf:
            - $ref: '#/components/schemas/Source'
            - type: 'null'
          daily:
            type:
            - string
            - 'null'
            format: date
          strategy:
            $ref: '#/components/schemas/AnyStrategy'
          candidates_only:
            type: boolean
          shuffle:
            type: boolean
          rules:
            $ref: '#/components/schemas/Rules'
          status:
            $ref: '#/components/schemas/GameStatus'
          turns:
            type: array
            items:
              $ref: '#/components/schemas/Turn'
          remaining:
            type: integer
            format: int32
            description: The secrets that fit every score so far.
            minimum: 0
          guesses_left:
            type:
            - integer
            - 'null'
            description: Null where there is no `max_guesses`.
            minimum: 0
          next_guess:
            type:
            - string
            - 'null'
            description: The server's guess, while it is the guesser and the game is on.
          hints_used:
            type: integer
            format: int32
            minimum: 0
          help:
            type: boolean
            description: False if hints, candidates and undo are refused while the game is on.
          metadata:
            type:
            - object
            - 'null'
            description: As it was given at the start.
            additionalProperties: {}
            propertyNames:
              type: string
          room:
            oneOf:
            - $ref: '#/components/schemas/Membership'
            - type: 'null'
          finished_at:
            type:
            - string
            - 'null'
            format: date-time
            description: Null until the end, and if it ended before times were kept.
    GameStatus:
      type: string
      description: |-
        `resigned` is final, and so is `lost`: the game was in play when its room finished. The others
        follow from the turns, also after an undo or a correction.
      enum:
      - playing
      - solved
      - out_of_guesses
      - resigned
      - lost
    Guesser:
      type: string
      description: '`player` (the default): the server holds the secret. `server`: the caller holds it and sends scores.'
      enum:
      - player
      - server
    HardModeName:
      type: string
      description: |-
        `hints`, with `marks`: a guess keeps every green in place, and uses every yellow. `strict`: it fits
        every score so far. Neither refuses the turns of a game that was played elsewhere.
      enum:
      - hints
      - strict
    HatAlternative:
      type: object
      description: The other number that the speaker could wear, and who would then have known, and when.
      required:
      - hat
      - turn
      - speaker
      properties:
        hat:
          type: integer
          format: int64
          minimum: 0
        turn:
          type: integer
          format: int64
          minimum: 0
        speaker:
          $ref: '#/components/schemas/Logician'
    HatExplanation:
      type: object
      description: Who knows first, and why.
      required:
      - n
      - k
      - speaker
      - step_count
      - steps
      - next_offset
      properties:
        n:
          type: integer
          format: int64
          description: The turn on which someone first knows.
          minimum: 0
        k:
          type: integer
          format: int64
          description: Their number.
          minimum: 0
        speaker:
          $ref: '#/components/schemas/Logician'
        step_count:
          type: integer
          format: int64
          minimum: 0
        steps:
          type: array
          items:
            $ref: '#/components/schemas/HatStep'
          description: From a world with two equal hats up to the real one.
        next_offset:
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
    HatRatios:
      type: object
      description: The ratios of the worlds that end on turn `n`.
      required:
      - n
      - speaker
      - count
      - ratios
      - next_offset
      properties:
        n:
          type: integer
          format: int64
          minimum: 0
        speaker:
          $ref: '#/components/schemas/Logician'
        count:
          type: integer
          format: int64
          minimum: 0
        ratios:
          type: array
          items:
            $ref: '#/components/schemas/Hats'
          description: In lowest terms, in a fixed order.
        next_offset:
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
    HatSolutions:
      type: object
      description: The worlds in which someone first knows on turn `n`, and wears `k`.
      required:
      - n
      - k
      - speaker
      - round
      - count
      - solutions
      - next_offset
      properties:
        n:
          type: integer
          format: int64
          minimum: 0
        k:
          type: integer
          format: int64
          minimum: 0
        speaker:
          $ref: '#/components/schemas/Logician'
        round:
          type: integer
          format: int64
          description: The round that holds turn `n`, counted from 1. Each of the three is asked once in a round.
          minimum: 0
        count:
          type: integer
          format: int64
          minimum: 0
        solutions:
          type: array
          items:
            $ref: '#/components/schemas/Hats'
          description: By `a`, then `b`.
        next_offset:
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
    HatStep:
      type: object
      description: In the world `hats`, `speaker` knows on `turn`.
      required:
      - turn
      - speaker
      - hats
      - sees
      - alternative
      - text
      properties:
        turn:
          type: integer
          format: int64
          minimum: 0
        speaker:
          $ref: '#/components/schemas/Logician'
        hats:
          $ref: '#/components/schemas/Hats'
        sees:
          type: array
          items:
            type: integer
            format: int64
            minimum: 0
          description: The two hats that the speaker sees.
          maxItems: 2
          minItems: 2
        alternative:
          oneOf:
          - $ref: '#/components/schemas/HatAlternative'
            description: Null on the first step, where the other number would be 0.
          - type: 'null'
        text:
          type: string
    Hats:
      type: object
      description: 'Three hats. Numbers are exact 64-bit integers: JavaScript''s `JSON.parse` rounds those past 2^53.'
      required:
      - a
      - b
      - c
      properties:
        a:
          type: integer
          format: int64
          minimum: 0
        b:
          type: integer
          format: int64
          minimum: 0
        c:
          type: integer
          format: int64
          minimum: 0
    Health:
      type: object
      required:
      - status
      properties:
        status:
          type: string
          description: Always `ok`.
    Hosting:
      type: object
      description: A room, for its host. Reading the room does not show the token or the invite.
      required:
      - room
      - token
      - invite
      properties:
        room:
          $ref: '#/components/schemas/Room'
        token:
          type: string
          description: 'To start, finish, repeat or delete the room, send it as `Authorization: Bearer`.'
        invite:
          type: string
          description: For every player to join with.
    Invitation:
      type: object
      description: The room that follows, and the invite to it.
      required:
      - id
      - invite
      properties:
        id:
          type: string
          format: uuid
        invite:
          type: string
    Joining:
      type: object
      required:
      - invite
      - secret
      properties:
        invite:
          type: string
        secret:
          $ref: '#/components/schemas/CodeInput'
        player:
          oneOf:
          - $ref: '#/components/schemas/TextInput'
            description: What to call you. At most 64 characters.
          - type: 'null'
      additionalProperties: false
    Logician:
      type: string
      description: One of the three.
      enum:
      - A
      - B
      - C
    Membership:
      type: object
      description: The room that a game is played in. Its start, end and rematch are new versions of the game.
      required:
      - id
      - status
      - ends_at
      - player
      - joined_at
      - rematch
      properties:
        id:
          type: string
          format: uuid
          description: The room's.
        status:
          $ref: '#/components/schemas/RoomStatus'
        ends_at:
          type:
          - string
          - 'null'
          format: date-time
          description: When the room's time is up. Null before the start.
        player:
          type:
          - string
          - 'null'
          description: What the standings call this member.
        joined_at:
          type: string
          format: date-time
          description: As in this member's row of the standings.
        rematch:
          oneOf:
          - $ref: '#/components/schemas/Invitation'
          - type: 'null'
    Mend:
      allOf:
      - $ref: '#/components/schemas/Score'
      - type: object
        required:
        - remaining
        properties:
          remaining:
            type: integer
            format: int32
            description: The secrets that would then fit every turn.
            minimum: 0
    NamedList:
      type: object
      required:
      - name
      - length
      - symbols
      - secrets
      - guesses
      - digest
      properties:
        name:
          type: string
          description: Give it as `words` in the rules.
        length:
          type: integer
          minimum: 0
        symbols:
          type: array
          items:
            type: string
        secrets:
          type: integer
          description: How many words can be the secret.
          minimum: 0
        guesses:
          type: integer
          description: How many can be guessed, the secrets among them.
          minimum: 0
        digest:
          type: string
          description: The `words_digest` of this version.
    NamedLists:
      type: object
      required:
      - words
      properties:
        words:
          type: array
          items:
            $ref: '#/components/schemas/NamedList'
          description: The built-in lists, and then the operator's.
    NewDuel:
      type: object
      required:
      - secret
      properties:
        rules:
          oneOf:
          - $ref: '#/components/schemas/RulesInput'
          - type: 'null'
        secret:
          $ref: '#/components/schemas/CodeInput'
        opponent:
          oneOf:
          - $ref: '#/components/schemas/Opponent'
          - type: 'null'
        strategy:
          oneOf:
          - $ref: '#/components/schemas/AnyStrategy'
          - type: 'null'
        turn_seconds:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Time for each turn. A side that lets it pass forfeits. Null: no clock.'
          maximum: 86400
          minimum: 1
        player:
          oneOf:
          - $ref: '#/components/schemas/TextInput'
            description: What to call you. At most 64 characters.
          - type: 'null'
      additionalProperties: false
    NewGame:
      type: object
      description: |-
        At most one of `secret`, `seed`, `daily` and `adversary` may be given, and only where the player
        guesses. With none, the secret is uniformly random.
      properties:
        guesser:
          oneOf:
          - $ref: '#/components/schemas/Guesser'
          - type: 'null'
        rules:
          oneOf:
          - $ref: '#/components/schemas/RulesInput'
          - type: 'null'
        strategy:
          oneOf:
          - $ref: '#/components/schemas/AnyStrategy'
          - type: 'null'
        candidates_only:
          type:
          - boolean
          - 'null'
          description: Allows the server only guesses that could be the secret.
        shuffle:
          type:
          - boolean
          - 'null'
          description: Makes the server's guesses and hints differ from game to game, at no cost in strength.
        think_ms:
          type:
          - integer
          - 'null'
          format: int32
          description: How long each search may take. The default is 250.
          maximum: 10000
          minimum: 0
        effort:
          type:
          - integer
          - 'null'
          format: int32
          description: In place of `think_ms`, a budget of work that always gives the same answer. 1 is about a millisecond.
          maximum: 10000
          minimum: 0
        secret:
          oneOf:
          - $ref: '#/components/schemas/CodeInput'
          - type: 'null'
        seed:
          oneOf:
          - $ref: '#/components/schemas/TextInput'
            description: |-
              The same seed and rules give the same secret on every server and in every release. At most
              256 characters.
          - type: 'null'
        daily:
          type:
          - string
          - 'null'
          format: date
          description: The same secret for everyone on this deployment. The date must have begun somewhere on Earth.
        adversary:
          type:
          - boolean
          - 'null'
          description: 'There is no secret: each guess gets the score that leaves most candidates.'
        help:
          type:
          - boolean
          - 'null'
          description: 'False: hints, candidates and undo are refused while the game is on. The default is true.'
        metadata:
          type:
          - object
          - 'null'
          description: An object of up to 1 KiB, shown as it came to whoever has the game's id.
          additionalProperties: {}
          propertyNames:
            type: string
        name:
          type:
          - string
          - 'null'
          description: |-
            If a game has this name, it is the answer, whatever the other fields say. Names need an API
            key, and are private to that key's name.
          maxLength: 256
          minLength: 1
        replace_finished:
          type:
          - boolean
          - 'null'
          description: 'With `name`: if that game is over, starts another under that name, with a new id.'
      additionalProperties: false
    NewGuess:
      type: object
      required:
      - guess
      properties:
        guess:
          $ref: '#/components/schemas/CodeInput'
        player:
          oneOf:
          - $ref: '#/components/schemas/TextInput'
            description: Who guessed, for group chats. At most 64 characters.
          - type: 'null'
      additionalProperties: false
    NewMember:
      type: object
      properties:
        invite:
          type:
          - string
          - 'null'
          description: Needed unless you send the API key that created the room.
        player:
          oneOf:
          - $ref: '#/components/schemas/TextInput'
            description: What the standings call you. At most 64 characters.
          - type: 'null'
        name:
          type:
          - string
          - 'null'
          description: |-
            With the creator's API key: your own name for this member, which nobody is shown. A second
            join under it gives the same game.
          maxLength: 256
          minLength: 1
      additionalProperties: false
    NewRoom:
      type: object
      description: At most one of `secret` and `seed` may be given. With neither, the secret is uniformly random.
      properties:
        rules:
          oneOf:
          - $ref: '#/components/schemas/RulesInput'
          - type: 'null'
        secret:
          oneOf:
          - $ref: '#/components/schemas/CodeInput'
          - type: 'null'
        seed:
          oneOf:
          - $ref: '#/components/schemas/TextInput'
            description: As for a game. Whoever guesses the seed can work the secret out.
          - type: 'null'
        max_players:
          type:
          - integer
          - 'null'
          format: int32
          description: The default is 100. More than 1,000 need an API key.
          maximum: 1000000
          minimum: 1
        seconds:
          type:
          - integer
          - 'null'
          format: int32
          description: From the start to the end. The default is a day.
          maximum: 2678400
          minimum: 1
        start:
          oneOf:
          - $ref: '#/components/schemas/RoomStart'
          - type: 'null'
        help:
          type:
          - boolean
          - 'null'
          description: 'True: members may have hints and candidates. The default is false.'
        metadata:
          type:
          - object
          - 'null'
          description: An object of up to 1 KiB, shown as it came to whoever has the room's id.
          additionalProperties: {}
          propertyNames:
            type: string
        name:
          type:
          - string
          - 'null'
          description: |-
            If a room has this name, it is the answer, whatever the other fields say. Names need an API
            key, and are private to that key's name.
          maxLength: 256
          minLength: 1
      additionalProperties: false
    Objection:
      type: object
      description: The first earlier turn that rules a guess out as the secret.
      required:
      - turn
      - score
      properties:
        turn:
          type: integer
          description: Counted from 1.
          minimum: 0
        score:
          $ref: '#/components/schemas/Score'
          description: What that turn would have scored, had the guess been the secret.
    Opponent:
      type: string
      description: '`human` (the default) joins by invitation. `server` plays by `strategy`, from its scores alone.'
      enum:
      - human
      - server
    Part:
      type: object
      required:
      - score
      - remaining
      properties:
        score:
          $ref: '#/components/schemas/Score'
        remaining:
          type: integer
          format: int32
          description: The candidates that would give it.
          minimum: 0
    Preset:
      type: object
      required:
      - name
      - secrets
      - rules
      properties:
        name:
          $ref: '#/components/schemas/AnyPresetName'
        secrets:
          type: integer
          format: int32
          minimum: 0
        rules:
          $ref: '#/components/schemas/Rules'
    PresetName:
      type: string
      enum:
      - bulls-and-cows
      - mastermind
      - super-mastermind
      - number-baseball
      - numeron
      - no-leading-zero
      - with-repeats
      - one-to-nine
      - five-digits
      - five-letters
      - four-letters
    Presets:
      type: object
      required:
      - presets
      properties:
        presets:
          type: array
          items:
            $ref: '#/components/schemas/Preset'
    Problem:
      type: object
      description: |-
        An error. A 4xx changes nothing and costs no turn. After a 5xx the change may have happened:
        send the request again with the same `Idempotency-Key`.
      required:
      - status
      - title
      - detail
      - reason
      - params
      - code
      - field
      - guess
      - suspects
      properties:
        status:
          type: integer
          format: int32
          minimum: 0
        title:
          type: string
          description: The phrase for the status, in the language of `detail`.
        detail:
          type: string
          description: |-
            What is wrong and what would be right. It is in Simplified Chinese where `Accept-Language`
            prefers `zh`, and otherwise in English. Its wording may change.
        reason:
          type: string
          description: |-
            A stable word for the exact cause. Later releases may add reasons. These are the present ones,
            by `code`, each with its `params`.

            - `invalid_code`
              - `not_a_code`: example
              - `empty_code`: example
              - `code_too_long`: example
              - `unknown_symbol`: symbol, symbols, example
              - `wrong_length`: found, needed, rules, example
              - `number_too_short`: found, needed, example
              - `ambiguous_code`: text, example
              - `bullet_number`: number, example
              - `repeated_symbol`: symbol, rules, example
              - `leading_zero`: rules, example
              - `unknown_word`: word, example
              - `breaks_hard_mode`: turn, symbol, position, times
            - `invalid_score` or `ambiguous_score`
              - `not_a_score`
              - `empty_score`
              - `unreadable_score`: text
              - `stray_number`: text
              - `marks_by_position`: peg
              - `marks_needed`
              - `wrong_mark_count`: found, needed
              - `cows_not_told`
              - `counts_disagree`: text
              - `score_too_long`: most_bytes
              - `unknown_field`: field, fields
              - `not_a_count`
              - `count_given_twice`: label
              - `too_many_outs`: length
              - `text_disagrees`: score
              - `mixed_score_fields`: field
              - `more_bulls_than_matches`: matches, bulls
              - `too_many_matches`: score, length
              - `lone_cow`: score
              - `too_few_matches`: score, least
              - `every_symbol_present`: score
              - `odd_cows`: score
              - `fixed_start`: score
              - `ambiguous_b`: count
              - `unlabelled_count`: count
              - `ambiguous_integer`
              - `ambiguous_dashes`
              - `ambiguous_outs`
              - `ambiguous_misses`: count
              - `unknown_peg`: peg
              - `mixed_pegs`: first, second
              - `row_of_squares`: peg, score
              - `matches_without_bulls`: matches
              - `mixed_colours`
              - `mixed_marks`: mark
              - `incomplete_clue`: text
              - `two_readings`: first, second
            - `invalid_rules`, or `invalid_request` about rules
              - `rules_not_json`: cause
              - `unknown_field`: field, fields
              - `wrong_type`: field, types
              - `unknown_choice`: field, choices
              - `unknown_preset`: preset, presets
              - `out_of_range`: field, least, most
              - `no_legal_secret`: length, count
              - `rules_too_large`: count, most
              - `unknown_words`: words
              - `unknown_words_digest`: digest
              - `two_word_lists`
              - `list_not_text`
              - `too_many_words`: most
              - `word_too_long`: word, most
              - `not_a_letter`: word, symbol
              - `too_many_letters`: word, symbol, most
              - `no_words`
              - `uneven_words`: word, needed
              - `decided_by_list`: field
              - `hints_need_marks`
              - `wrong_symbol_count`: least, most
              - `symbol_too_long`: symbol, most, most_bytes
              - `separator_in_symbol`: symbol
              - `invisible_symbol`: symbol
              - `duplicate_symbols`: first, second
              - `merging_symbols`: first, second
            - `inconsistent_scores`, `invalid_score` or `invalid_request` about a list of turns
              - `turn_after_win`: turn
              - `already_solved`
              - `score_contradicts_secret`: turn, score
              - `one_wrong_score`: turns
              - `several_wrong_scores`
            - `invalid_request` or `too_much_work` about hats
              - `not_positive`: field
              - `no_sum`: a, b, c
              - `hat_too_large`: field, value, most
              - `hat_search_too_large`: n, k, most_n, most_k
              - `too_many_ratios`: n, most
            - `malformed_json`
              - `not_utf8`
              - `not_json`: cause, line, column
              - `body_cut_short`
            - `invalid_request`
              - `not_an_object`
              - `missing_field`: field
              - `missing_parameter`: field
              - `unknown_field`: field, fields
              - `repeated_field`: field
              - `wrong_type`: field, types
              - `unknown_choice`: field, choices
              - `invalid_value`: field, cause
              - `out_of_range`: field, least, most
              - `not_a_whole_number`: field, least
              - `text_too_long`: field, most
              - `text_empty`: field
              - `json_too_large`: field, most_bytes
              - `not_a_date`: field
              - `day_not_begun`: day, latest
              - `secret_is_callers`: field
              - `secret_chosen_twice`: field, other
              - `time_given_twice`: field
              - `names_need_keys`: field
              - `players_need_key`: field, most
              - `nothing_to_replace`: field
              - `strategy_needs_server`
              - `too_many_values`: most, most_containers
              - `too_many_turns`: most
              - `too_many_guesses`: most
              - `not_a_turn_number`: field
              - `missing_turn`: field
              - `turn_contradicted`: field, n, speaker, round
              - `bad_idempotency_key`: least, most
            - `idempotency_key_reused`
              - `idempotency_key_reused`
            - `too_much_work`
              - `out_of_time`
              - `needs_more_time`: think_ms, most
              - `needs_more_effort`: effort, most
              - `effort_needs_memory`
              - `too_large_to_finish`
              - `too_many_secrets`: secrets, most
              - `tree_too_large`: most_bytes
            - `invalid_token`
              - `wrong_token`
              - `not_the_host`
              - `wrong_invite`
            - `invalid_api_key`
              - `missing_api_key`
              - `unknown_api_key`
              - `not_the_creator`
              - `not_the_owner`
            - `help_disabled`
              - `help_disabled`
            - `not_found`
              - `no_such_route`
              - `not_an_id`
              - `no_such_game`
              - `no_such_name`
              - `no_such_duel`
              - `no_such_room`
              - `not_in_room`
              - `no_such_turn`: played
            - `method_not_allowed`
              - `wrong_method`: method
            - `game_over`
              - `game_over`
              - `timed_out`
              - `no_opponent`
              - `room_finished`
              - `rematch_exists`
            - `game_in_progress`
              - `game_in_progress`
              - `duel_in_progress`
              - `duel_started`
              - `room_started`
              - `room_in_progress`
            - `wrong_guesser`
              - `server_guesses`
              - `player_guesses`
            - `undo_unavailable`
              - `nothing_to_undo`
              - `undo_would_cheat`
              - `result_is_final`
            - `not_your_turn`
              - `duel_not_started`
              - `room_not_started`
              - `other_sides_turn`
            - `duel_full`
              - `duel_full`
              - `already_in_rematch`
            - `room_full`
              - `room_full`: most
            - `game_in_room`
              - `game_in_room`
            - `version_mismatch`
              - `version_excluded`: version
              - `version_mismatch`: version
            - `request_timeout`
              - `headers_too_slow`: seconds
              - `body_too_slow`: seconds
            - `body_too_large`
              - `body_too_large`: most_bytes
            - `rate_limited`
              - `too_many_requests`: per_second
              - `too_much_solver_time`: ms_per_second
              - `too_many_connections`: most
            - `busy`
              - `changes_conflict`
              - `solver_full`
              - `solver_memory_full`
              - `store_full`
              - `connections_full`
              - `streams_full`
              - `large_bodies_full`
              - `answers_full`
              - `shutting_down`
            - `store_unavailable`
              - `store_unavailable`
              - `store_not_ready`
            - `internal`
              - `server_failed`
          examples:
          - repeated_symbol
        params:
          type: object
          description: |-
            The values that `detail` mentions, by the names listed under `reason`. The caller's own text
            is clipped.
          additionalProperties: {}
          propertyNames:
            type: string
        code:
          $ref: '#/components/schemas/AnyProblemCode'
        field:
          type:
          - string
          - 'null'
          description: The field, parameter or header at fault, if one is.
        guess:
          type:
          - string
          - 'null'
          description: 'With `inconsistent_scores`: the guess of the refused turn.'
        suspects:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/Suspect'
          description: 'With `inconsistent_scores`: each turn whose score alone could be the slip.'
    ProblemCode:
      type: string
      description: What went wrong, for a program to act on. Later releases may add codes.
      enum:
      - malformed_json
      - invalid_token
      - invalid_api_key
      - help_disabled
      - not_found
      - method_not_allowed
      - request_timeout
      - game_over
      - game_in_progress
      - wrong_guesser
      - undo_unavailable
      - not_your_turn
      - duel_full
      - room_full
      - game_in_room
      - version_mismatch
      - body_too_large
      - rate_limited
      - invalid_request
      - invalid_rules
      - invalid_code
      - invalid_score
      - ambiguous_score
      - inconsistent_scores
      - too_much_work
      - idempotency_key_reused
      - internal
      - busy
      - store_unavailable
    Puzzle:
      type: object
      description: A lock, with its solution.
      required:
      - rules
      - clues
      - solution
      properties:
        rules:
          $ref: '#/components/schemas/Rules'
        clues:
          type: array
          items:
            $ref: '#/components/schemas/Clue'
          description: Exactly one code fits them, none is the solution, and none can be dropped.
        solution:
          type: string
    PuzzleRequest:
      type: object
      properties:
        rules:
          oneOf:
          - $ref: '#/components/schemas/RulesInput'
          - type: 'null'
        seed:
          oneOf:
          - $ref: '#/components/schemas/TextInput'
            description: The same seed and rules give the same puzzle. Without one it is random. At most 256 characters.
          - type: 'null'
        think_ms:
          type:
          - integer
          - 'null'
          format: int32
          description: The default is 250.
          maximum: 10000
          minimum: 0
        effort:
          type:
          - integer
          - 'null'
          format: int32
          description: In place of `think_ms`, a budget of work that always gives the same answer. 1 is about a millisecond.
          maximum: 10000
          minimum: 0
      additionalProperties: false
    RatedGuess:
      type: object
      description: A guess, with best play after it. `total_guesses` and `wins` are null if there was no time for them.
      required:
      - guess
      - alike
      - is_candidate
      - ruled_out_by
      - proven
      - total_guesses
      - expected_guesses
      - guesses_lost
      - wins
      - win_chance
      - bits
      - parts
      properties:
        guess:
          type: string
        alike:
          type:
          - integer
          - 'null'
          format: int32
          description: How many guesses share this row, because symmetry makes them equal. Null for named `guesses`.
          minimum: 0
        is_candidate:
          type: boolean
          description: Whether the guess could be the secret.
        ruled_out_by:
          oneOf:
          - $ref: '#/components/schemas/Objection'
            description: Null for a guess that fits every earlier turn, even if it is no legal secret.
          - type: 'null'
        proven:
          type: boolean
          description: Whether `total_guesses` and `wins` are exact. If not, they are those of the best strategy found.
        total_guesses:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            The guesses still needed, this one included, summed over the remaining candidates. Each is
            played to its end, past `max_guesses` if need be.
          minimum: 0
        expected_guesses:
          type:
          - number
          - 'null'
          format: double
          description: '`total_guesses` ÷ `remaining`. In a row that is not proven and has no total, it is an estimate.'
        guesses_lost:
          type:
          - number
          - 'null'
          format: double
          description: |-
            `expected_guesses` less the best guess's. It can be negative for a guess with fewer `wins`, or
            one that `candidates_only` would not allow. It is null in a proven row if the best is not proven.
        wins:
          type:
          - integer
          - 'null'
          format: int32
          description: The remaining candidates that are found within `max_guesses`. Null where there is no limit.
          minimum: 0
        win_chance:
          type:
          - number
          - 'null'
          format: double
          description: '`wins` ÷ `remaining`, or an estimate where `wins` is null.'
        bits:
          type: number
          format: double
          description: The information that the guess can expect.
        parts:
          type: array
          items:
            $ref: '#/components/schemas/Part'
          description: Each score that the guess can get, by bulls and then cows, or by its marks.
    Rematch:
      type: object
      required:
      - secret
      properties:
        secret:
          $ref: '#/components/schemas/CodeInput'
        player:
          oneOf:
          - $ref: '#/components/schemas/TextInput'
            description: What to call you. The default is as before.
          - type: 'null'
      additionalProperties: false
    Review:
      type: object
      description: |-
        In a solved game, guesses taken = the first turn's best expectation + Σ `guesses_lost` − Σ `luck`.

        Against the adversary `luck` is 0, and `expected_guesses` is the length of the shortest win known,
        by the advice or by the guesses that were played. A chance is then 1, 0, or null if it is not known.
      required:
      - turns
      properties:
        turns:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedTurn'
    ReviewRequest:
      type: object
      properties:
        rules:
          oneOf:
          - $ref: '#/components/schemas/RulesInput'
          - type: 'null'
        turns:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/AnyTurnInput'
          maxItems: 1000
        secret:
          oneOf:
          - $ref: '#/components/schemas/CodeInput'
            description: With it, a turn needs no `score`.
          - type: 'null'
        think_ms:
          type:
          - integer
          - 'null'
          format: int32
          description: Bounds the whole review. The default is 250.
          maximum: 10000
          minimum: 0
        effort:
          type:
          - integer
          - 'null'
          format: int32
          description: In place of `think_ms`, a budget of work that always gives the same answer. 1 is about a millisecond.
          maximum: 10000
          minimum: 0
      additionalProperties: false
    ReviewedTurn:
      type: object
      description: |-
        In a turn that is not `proven`, figures that no search reached in time are estimates. That includes
        `expected_guesses` in `best` where its `total_guesses` is null, and `win_chance` where its `wins` is.
      required:
      - guess
      - score
      - remaining_before
      - remaining
      - ruled_out_by
      - expected_guesses
      - best
      - guesses_lost
      - luck
      - guesses_left
      - win_chance
      - chance_lost
      - bits
      - expected_bits
      - proven
      properties:
        guess:
          type: string
        score:
          $ref: '#/components/schemas/Score'
        remaining_before:
          type: integer
          format: int32
          minimum: 0
        remaining:
          type: integer
          format: int32
          minimum: 0
        ruled_out_by:
          oneOf:
          - $ref: '#/components/schemas/Objection'
            description: Null for a guess that fits every earlier turn, even if it is no legal secret.
          - type: 'null'
        expected_guesses:
          type:
          - number
          - 'null'
          format: double
          description: |-
            For the guess played, itself included, with best play after it. As the last guess that is left,
            any candidate has the figures of the best.
        best:
          $ref: '#/components/schemas/Advice'
        guesses_lost:
          type:
          - number
          - 'null'
          format: double
          description: |-
            `expected_guesses` less the best guess's. It is negative only for a guess that gives away
            chances to win in time, or is no candidate in a game with `candidates_only`.
        luck:
          type:
          - number
          - 'null'
          format: double
          description: The guesses that the score saved against `expected_guesses`.
        guesses_left:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            The limit that this turn is rated for, itself included: what `max_guesses` left. In a duel it is
            1 or 2 once the other side has found its secret or has one candidate left. Null for no limit.
          minimum: 0
        win_chance:
          type:
          - number
          - 'null'
          format: double
          description: |-
            The chance to find the secret within `guesses_left` after the guess played, with best play.
            Null where there is no limit.
        chance_lost:
          type:
          - number
          - 'null'
          format: double
          description: |-
            How far that is below the best guess's. A guess is as good as the best only if both this and
            `guesses_lost` are 0.
        bits:
          type: number
          format: double
          description: The information that the score gave.
        expected_bits:
          type: number
          format: double
          description: The information that the guess could expect.
        proven:
          type: boolean
          description: Whether every figure of this turn is exact.
    Room:
      allOf:
      - $ref: '#/components/schemas/Secret'
      - $ref: '#/components/schemas/Versioned'
      - type: object
        required:
        - id
        - rules
        - status
        - players
        - playing
        - max_players
        - start
        - seconds
        - help
        - metadata
        - started_at
        - ends_at
        - seconds_left
        - finished_at
        - rematch
        properties:
          id:
            type: string
            format: uuid
            description: It only lets one watch.
          rules:
            $ref: '#/components/schemas/Rules'
          status:
            $ref: '#/components/schemas/RoomStatus'
          players:
            type: integer
            format: int32
            description: How many have joined.
            minimum: 0
          playing:
            type: integer
            format: int32
            description: How many of their games are not over.
            minimum: 0
          max_players:
            type: integer
            format: int32
            minimum: 0
          start:
            $ref: '#/components/schemas/RoomStart'
          seconds:
            type: integer
            format: int32
            description: From the start to `ends_at`.
            minimum: 0
          help:
            type: boolean
          metadata:
            type:
            - object
            - 'null'
            description: As it was given at the start.
            additionalProperties: {}
            propertyNames:
              type: string
          started_at:
            type:
            - string
            - 'null'
            format: date-time
          ends_at:
            type:
            - string
            - 'null'
            format: date-time
            description: When its time is up. Null before the start.
          seconds_left:
            type:
            - number
            - 'null'
            format: double
            description: |-
              While it is `playing`, the time until `ends_at` by the server's clock. Count down from this,
              not by your own.
          finished_at:
            type:
            - string
            - 'null'
            format: date-time
          rematch:
            type:
            - string
            - 'null'
            format: uuid
            description: The id of the room that follows it. Only its members' games show that one's invite.
    RoomStart:
      type: string
      description: |-
        `now` (the default): play begins at once, and players may join until the end. `host`: they join
        until the host starts it.
      enum:
      - now
      - host
    RoomStatus:
      type: string
      enum:
      - waiting
      - playing
      - finished
    Rules:
      type: object
      description: Rules, spelled out. They can be sent back as they came.
      required:
      - length
      - symbols
      - repeats
      - leading_zero
      - free_guesses
      - max_guesses
      - feedback
      - hard_mode
      - words
      - words_digest
      - word_list
      properties:
        length:
          type: integer
          minimum: 0
        symbols:
          type: array
          items:
            type: string
          description: |-
            In the order of codes. A code joins them with nothing between, or with one space if any
            symbol is longer than one character.
        repeats:
          type: boolean
        leading_zero:
          type: boolean
        free_guesses:
          type: boolean
        max_guesses:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Null: no limit but the cap of 1,000 turns.'
          minimum: 0
        feedback:
          $ref: '#/components/schemas/FeedbackName'
        hard_mode:
          oneOf:
          - $ref: '#/components/schemas/HardModeName'
          - type: 'null'
        words:
          type:
          - string
          - 'null'
          description: The name of the server's list that secrets and guesses come from.
        words_digest:
          type:
          - string
          - 'null'
          description: The version of the list, whether it is named or given.
        word_list:
          oneOf:
          - $ref: '#/components/schemas/WordList'
            description: The list, if the rules were given one of their own.
          - type: 'null'
    RulesInput:
      oneOf:
      - $ref: '#/components/schemas/AnyPresetName'
      - $ref: '#/components/schemas/AnyCustomRules'
      description: |-
        A preset's name, or an object whose fields override its optional `preset`. The default is
        `bulls-and-cows`.
    Score:
      type: object
      description: |-
        Bulls are in the right place and cows in the wrong one. Each symbol of the secret is matched at
        most once. Under `marks` they count the greens and the yellows, and under `bulls` there are no cows.
      required:
      - bulls
      - cows
      - text
      properties:
        bulls:
          type: integer
          format: int32
          minimum: 0
        cows:
          type: integer
          format: int32
          minimum: 0
        text:
          type: string
          description: |-
            `1A2B` under `counts`, and `2A` under `bulls`. Under `marks` it is like `GYYBB`, where G is
            green, Y yellow and B a miss.
          examples:
          - 1A2B
    ScoreCounts:
      type: object
      description: |-
        Bulls with cows, or bulls with `matches`. Without `matches`, a count that is left out is 0,
        unless `text` gives it.
      properties:
        bulls:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        cows:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        matches:
          type:
          - integer
          - 'null'
          format: int32
          description: |-
            Bulls and cows together: `{"matches": 3, "bulls": 2}` is 2A1B. It needs `bulls`, and is
            refused beside `cows` or `text`.
          minimum: 0
        text:
          type:
          - string
          - 'null'
    ScoreInput:
      oneOf:
      - type: string
      - $ref: '#/components/schemas/AnyScoreCounts'
      - type: array
        items:
          type: integer
          format: int32
          minimum: 0
      - type: array
        items:
          type: string
      - type: integer
        format: int32
        minimum: 0
      description: |-
        A score as people type it (`"1A2B"`, `"1 bull, 2 cows"`, `"1S 2B"`, `"one digit is right but
        misplaced"`), an object, a pair, or the integer bulls × 10 + cows. Under `marks`: `"GYYBB"`,
        coloured squares, `"21100"`, or an array of marks. Under `bulls`: their number.
    ScoreRequest:
      type: object
      required:
      - secret
      - guess
      properties:
        rules:
          oneOf:
          - $ref: '#/components/schemas/RulesInput'
          - type: 'null'
        secret:
          $ref: '#/components/schemas/CodeInput'
        guess:
          $ref: '#/components/schemas/CodeInput'
      additionalProperties: false
    Seat:
      type: object
      description: A place in a duel. No other response shows the token or the invite.
      required:
      - duel
      - token
      - invite
      properties:
        duel:
          $ref: '#/components/schemas/Duel'
        token:
          type: string
          description: 'Send it as `Authorization: Bearer`.'
        invite:
          type:
          - string
          - 'null'
          description: For the other side to join with. Null after joining, in a rematch, and against the server.
    Secret:
      type: object
      description: A secret, as far as it may be shown.
      required:
      - commitment
      - secret
      - salt
      properties:
        commitment:
          type:
          - string
          - 'null'
          description: |-
            The hex SHA-256 of `salt:secret`, by which a player can check that the secret never changed.
            Null where the server holds no secret.
        secret:
          type:
          - string
          - 'null'
          description: Null until the end. In a room, that is the end of the room.
        salt:
          type:
          - string
          - 'null'
          description: Null until the end.
    Side:
      allOf:
      - $ref: '#/components/schemas/Secret'
      - type: object
        required:
        - player
        - strategy
        - turns
        - remaining
        properties:
          player:
            type:
            - string
            - 'null'
            description: What this side asked to be called.
          strategy:
            oneOf:
            - $ref: '#/components/schemas/AnyStrategy'
              description: How the server plays this side. Null for a person.
            - type: 'null'
          turns:
            type: array
            items:
              $ref: '#/components/schemas/Turn'
          remaining:
            type: integer
            format: int32
            description: The codes that the other's secret could still be.
            minimum: 0
      description: A side's guesses at the other's secret, and its own secret, which its token shows at any time.
    Solution:
      allOf:
      - $ref: '#/components/schemas/Candidates'
      - type: object
        required:
        - advice
        properties:
          advice:
            oneOf:
            - $ref: '#/components/schemas/Advice'
              description: Null after a winning turn.
            - type: 'null'
      description: A page of the candidates, and a guess.
    SolveRequest:
      type: object
      properties:
        rules:
          oneOf:
          - $ref: '#/components/schemas/RulesInput'
          - type: 'null'
        turns:
          type:
          - array
          - 'null'
          items:
            $ref: '#/components/schemas/AnyTurnInput'
          maxItems: 1000
        strategy:
          oneOf:
          - $ref: '#/components/schemas/AnyStrategy'
          - type: 'null'
        candidates_only:
          type:
          - boolean
          - 'null'
          description: Allows only guesses that could be the secret.
        think_ms:
          type:
          - integer
          - 'null'
          format: int32
          description: When it runs out, the best guess so far is the answer. The default is 250.
          maximum: 10000
          minimum: 0
        effort:
          type:
          - integer
          - 'null'
          format: int32
          description: In place of `think_ms`, a budget of work that always gives the same answer. 1 is about a millisecond.
          maximum: 10000
          minimum: 0
        offset:
          type:
          - integer
          - 'null'
          format: int64
          minimum: 0
        limit:
          type:
          - integer
          - 'null'
          format: int32
          description: The default is 100.
          maximum: 10000
          minimum: 0
      additionalProperties: false
    Source:
      type: string
      description: Where the secret came from. Null where the server guesses.
      enum:
      - random
      - secret
      - seed
      - daily
      - adversary
    Standing:
      type: object
      required:
      - rank
      - player
      - status
      - guesses
      - seconds
      - turns
      - joined_at
      properties:
        rank:
          type:
          - integer
          - 'null'
          format: int32
          description: 'Null unless the game is solved. Equal games share a rank, and the next is skipped: 1, 1, 3.'
          minimum: 0
        player:
          type:
          - string
          - 'null'
        status:
          $ref: '#/components/schemas/GameStatus'
        guesses:
          type: integer
          minimum: 0
        seconds:
          type:
          - number
          - 'null'
          format: double
          description: From the later of the start and the join to the end of the game. Null while it is in play.
        turns:
          type: array
          items:
            $ref: '#/components/schemas/StandingTurn'
        joined_at:
          type: string
          format: date-time
          description: To the microsecond, so it tells apart members who have the same `player`.
    StandingTurn:
      type: object
      required:
      - guess
      - score
      properties:
        guess:
          type:
          - string
          - 'null'
          description: Null until the room is finished.
        score:
          $ref: '#/components/schemas/Score'
    Standings:
      type: object
      description: Solved games come first, by fewer guesses and then less time. The rest follow in the order of joining.
      required:
      - players
      - standings
      - next_offset
      properties:
        players:
          type: integer
          format: int32
          description: How many rows there are in all.
          minimum: 0
        standings:
          type: array
          items:
            $ref: '#/components/schemas/Standing'
          description: At most 1,000, and fewer where their turns would take more than a megabyte.
        next_offset:
          type:
          - integer
          - 'null'
          format: int64
          description: Null on the last page.
          minimum: 0
    Strategy:
      type: string
      description: |-
        How the server guesses. The default is `optimal`. A heuristic's ties go to a candidate, then to
        the first code in order. `casual` and `beginner` overlook some older scores, as people do.
      enum:
      - optimal
      - minimax
      - entropy
      - most-parts
      - expected-size
      - first-candidate
      - casual
      - beginner
    Suspect:
      type: object
      description: A turn whose score alone could be the slip.
      required:
      - turn
      - guess
      - scores
      properties:
        turn:
          type: integer
          description: Counted from 1. It may be the refused turn.
          minimum: 0
        guess:
          type: string
        scores:
          type: array
          items:
            $ref: '#/components/schemas/Mend'
          description: The scores that would mend it. A winning one means that the later turns are to be dropped.
    SymbolInput:
      oneOf:
      - type: string
      - type: integer
        format: int32
        minimum: 0
    SymbolsInput:
      oneOf:
      - type: string
      - type: array
        items:
          $ref: '#/components/schemas/SymbolInput'
      description: '2 to 36 symbols, in the order of codes: a string of one-character symbols, or an array of names.'
    TextInput:
      oneOf:
      - type: string
      - type: integer
        format: int64
      description: Text, or an integer, which means its decimal digits.
    Tree:
      type: object
      description: 'A strategy: play `guess`, and unless that wins, go on with `next[score.text]`.'
      required:
      - guess
      - remaining
      - next
      properties:
        guess:
          type: string
        remaining:
          type: integer
          format: int32
          description: The candidates before this guess.
          minimum: 0
        next:
          type: object
          additionalProperties:
            $ref: '#/components/schemas/Tree'
          propertyNames:
            type: string
    Turn:
      type: object
      required:
      - guess
      - score
      - remaining
      - player
      - at
      properties:
        guess:
          type: string
        score:
          $ref: '#/components/schemas/Score'
        remaining:
          type: integer
          format: int32
          description: The secrets that fit this score and all before it.
          minimum: 0
        player:
          type:
          - string
          - 'null'
          description: The label sent with the guess.
        at:
          type:
          - string
          - 'null'
          format: date-time
          description: When it was played. Null if that was before times were kept.
    TurnInput:
      type: object
      description: |-
        A guess and its score. `remaining`, `player` and `at` are ignored, so that a game's turns can be
        posted as they came.
      required:
      - guess
      properties:
        guess:
          $ref: '#/components/schemas/CodeInput'
        score:
          oneOf:
          - $ref: '#/components/schemas/ScoreInput'
            description: Required, unless a review is given the `secret`.
          - type: 'null'
        remaining:
          type:
          - integer
          - 'null'
          format: int32
          minimum: 0
        player:
          oneOf:
          - $ref: '#/components/schemas/TextInput'
          - type: 'null'
        at:
          type:
          - string
          - 'null'
      additionalProperties: false
    Versioned:
      type: object
      required:
      - version
      - created_at
      - expires_at
      properties:
        version:
          type: integer
          format: int64
          description: Grows with each change. In quotes, it can be sent as `If-Match`.
          minimum: 0
        created_at:
          type: string
          format: date-time
        expires_at:
          type: string
          format: date-time
          description: Each change moves it on, except in a room, whose games expire with it.
    WordList:
      type: object
      required:
      - secrets
      - guesses
      properties:
        secrets:
          type: array
          items:
            type: string
        guesses:
          type: array
          items:
            type: string
          description: The secrets are among them.
    WordListInput:
      type: object
      description: 'In place of `words`: a list of up to 200 words.'
      required:
      - secrets
      properties:
        secrets:
          type: array
          items:
            type: string
        guesses:
          type:
          - array
          - 'null'
          items:
            type: string
          description: Further words that may be guessed.
      additionalProperties: false
  securitySchemes:
    apiKey:
      type: apiKey
      in: header
      name: X-API-Key
      description: Required by the operations that list it, if the server has API keys
    bearerKey:
      type: http
      scheme: bearer
      description: An API key, as Prometheus sends it
    token:
      type: http
      scheme: bearer
      description: A side's token in a duel, or the host's in a room
tags:
- name: games
  description: The server keeps a secret and scores guesses, or guesses yours.
- name: duels
  description: Two sides each set a secret and take turns at the other's.
- name: rooms
  description: Many players each have a game on one secret, and are ranked.
- name: solver
  description: The solver without a game. Nothing is stored.
- name: hats
  description: The three logicians' hat puzzle.
- name: operations
  description: Probes and metrics.
