openapi: 3.1.0
info:
  title: Satchel server
  version: "1"
  description: >
    Opaque, versioned documents and blobs for each user. protocol.md, beside this file, explains marks,
    idempotency and the feed. Any route may also answer 400, 413 or 431 to a request that cannot be read.
servers:
  - url: http://127.0.0.1:8750/api/v1
security:
  - token: []

paths:
  /:
    get:
      operationId: describeServer
      summary: Name the service and its limits
      security: []
      responses:
        "200":
          description: The service
          content:
            application/json:
              schema:
                type: object
                required: [service, version, idempotencyKeySeconds, maxBodyBytes, maxBatchOperations]
                properties:
                  service: { type: string, enum: [satchel] }
                  version: { type: string }
                  idempotencyKeySeconds: { type: integer }
                  maxBodyBytes: { type: integer }
                  maxBatchOperations: { type: integer }
  /health:
    get:
      operationId: checkHealth
      summary: Tell whether the database can be read
      security: []
      responses:
        "200":
          description: It can
          content:
            application/json:
              schema:
                type: object
                required: [status]
                properties:
                  status: { type: string, enum: [ok] }
        "503": { $ref: "#/components/responses/Unavailable" }
  /sessions:
    post:
      operationId: createSession
      summary: Exchange a password, or the proof of an invitation, for one device's token
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              description: Either a user and a password, or a proof
              properties:
                proof: { type: string }
                user: { type: string }
                password: { type: string }
                deviceName: { type: string }
      responses:
        "201":
          description: Signed in
          content:
            application/json:
              schema:
                type: object
                required: [id, user, token]
                properties:
                  id: { $ref: "#/components/schemas/Uuid" }
                  user: { type: string }
                  token: { type: string }
                  box: { type: string, description: As the invitation gave it }
        "400": { $ref: "#/components/responses/Malformed" }
        "401": { $ref: "#/components/responses/Unauthorised" }
        "429": { $ref: "#/components/responses/TooManyAttempts" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "507": { $ref: "#/components/responses/NoRoom" }
    get:
      operationId: listSessions
      summary: List the devices that are signed in
      parameters: [{ $ref: "#/components/parameters/User" }]
      responses:
        "200":
          description: Oldest first
          content:
            application/json:
              schema:
                type: object
                required: [sessions]
                properties:
                  sessions:
                    type: array
                    items:
                      type: object
                      required: [id, deviceName, created, lastSeen, current]
                      properties:
                        id: { $ref: "#/components/schemas/Uuid" }
                        deviceName: { type: string }
                        created: { type: string, format: date-time }
                        lastSeen: { type: string, format: date-time, description: To within an hour }
                        current: { type: boolean }
        "401": { $ref: "#/components/responses/Unauthorised" }
        "403": { $ref: "#/components/responses/OtherUser" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /sessions/{id}:
    delete:
      operationId: deleteSession
      summary: Sign a device out
      parameters:
        - { name: id, in: path, required: true, description: 'An id, or "current"', schema: { type: string } }
        - { $ref: "#/components/parameters/User" }
      responses:
        "200":
          description: Signed out
          content:
            application/json:
              schema:
                type: object
                required: [id]
                properties:
                  id: { $ref: "#/components/schemas/Uuid" }
        "401": { $ref: "#/components/responses/Unauthorised" }
        "403": { $ref: "#/components/responses/OtherUser" }
        "404": { $ref: "#/components/responses/Missing" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "507": { $ref: "#/components/responses/NoRoom" }
  /invitations:
    post:
      operationId: createInvitation
      summary: Let one more device sign in, within ten minutes
      parameters: [{ $ref: "#/components/parameters/User" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [proof, box]
              properties:
                proof: { type: string, description: At least 32 characters }
                box: { type: string, description: The library's keys in a box that only the new device can open }
      responses:
        "201":
          description: It is ready
          content:
            application/json:
              schema:
                type: object
                required: [expires]
                properties:
                  expires: { type: string, format: date-time }
        "400": { $ref: "#/components/responses/Malformed" }
        "401": { $ref: "#/components/responses/Unauthorised" }
        "403": { $ref: "#/components/responses/OtherUser" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "507": { $ref: "#/components/responses/NoRoom" }
  /usage:
    get:
      operationId: getUsage
      summary: Tell how much the user stores, and may store
      parameters: [{ $ref: "#/components/parameters/User" }]
      responses:
        "200":
          description: In bytes
          content:
            application/json:
              schema:
                type: object
                required: [usedBytes, quotaBytes]
                properties:
                  usedBytes: { type: integer }
                  quotaBytes: { type: [integer, "null"] }
        "401": { $ref: "#/components/responses/Unauthorised" }
        "403": { $ref: "#/components/responses/OtherUser" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /documents/{id}:
    parameters:
      - { name: id, in: path, required: true, schema: { $ref: "#/components/schemas/Uuid" } }
      - { $ref: "#/components/parameters/User" }
      - { $ref: "#/components/parameters/Seen" }
    get:
      operationId: getDocument
      summary: Read a document, with its whole ancestry
      responses:
        "200":
          description: Its latest version
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Document" }
        "400": { $ref: "#/components/responses/Malformed" }
        "401": { $ref: "#/components/responses/Unauthorised" }
        "403": { $ref: "#/components/responses/OtherUser" }
        "404": { $ref: "#/components/responses/Missing" }
        "410": { $ref: "#/components/responses/Diverged" }
        "503": { $ref: "#/components/responses/Unavailable" }
    put:
      operationId: putDocument
      summary: Write a document, if it is as the precondition says
      parameters:
        - { name: Idempotency-Key, in: header, required: true, schema: { type: string, maxLength: 255 } }
        - { name: If-Match, in: header, description: The current ETag, schema: { type: string } }
        - { name: If-None-Match, in: header, description: To create, schema: { type: string, enum: ["*"] } }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/Envelope" }
      responses:
        "200": { $ref: "#/components/responses/Written" }
        "201": { $ref: "#/components/responses/Written" }
        "400": { $ref: "#/components/responses/Malformed" }
        "401": { $ref: "#/components/responses/Unauthorised" }
        "403": { $ref: "#/components/responses/OtherUser" }
        "409": { $ref: "#/components/responses/NotNow" }
        "404": { $ref: "#/components/responses/Missing" }
        "410": { $ref: "#/components/responses/Diverged" }
        "412": { $ref: "#/components/responses/Stale" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "422": { $ref: "#/components/responses/KeyReused" }
        "428": { $ref: "#/components/responses/Unconditional" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "507": { $ref: "#/components/responses/NoRoom" }
  /batch:
    post:
      operationId: postBatch
      summary: Make many writes in one transaction
      parameters: [{ $ref: "#/components/parameters/User" }, { $ref: "#/components/parameters/Seen" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [operations]
              properties:
                operations:
                  type: array
                  maxItems: 512
                  items:
                    type: object
                    required: [id, key, envelope]
                    properties:
                      id: { $ref: "#/components/schemas/Uuid" }
                      key: { type: string }
                      ifMatch: { type: string }
                      ifNoneMatch: { type: string, enum: ["*"] }
                      envelope: { $ref: "#/components/schemas/Envelope" }
      responses:
        "200":
          description: A result for each operation, in order, as a PUT would have answered
          content:
            application/json:
              schema:
                type: object
                required: [results]
                properties:
                  results:
                    type: array
                    items:
                      type: object
                      required: [key, status, replayed, body]
                      properties:
                        key: { type: string }
                        status: { type: integer }
                        replayed: { type: boolean }
                        body:
                          anyOf:
                            - { $ref: "#/components/schemas/Receipt" }
                            - { $ref: "#/components/schemas/Problem" }
        "400": { $ref: "#/components/responses/Malformed" }
        "401": { $ref: "#/components/responses/Unauthorised" }
        "403": { $ref: "#/components/responses/OtherUser" }
        "410": { $ref: "#/components/responses/Diverged" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "507": { $ref: "#/components/responses/NoRoom" }
  /changes:
    get:
      operationId: getChanges
      summary: Read the change feed, or wait for it to move
      parameters:
        - { name: cursor, in: query, description: None for the start, schema: { type: string } }
        - { name: limit, in: query, schema: { type: integer, minimum: 0, maximum: 1000, default: 500 } }
        - name: newest
          in: query
          description: >-
            With no cursor, and more than one page to come: the answer holds this many of the documents that were
            written last, and its cursor is still the start.
          schema: { type: integer, minimum: 0, maximum: 1000 }
        - { name: wait, in: query, description: Seconds, schema: { type: integer, minimum: 0, maximum: 60 } }
        - { $ref: "#/components/parameters/User" }
        - { $ref: "#/components/parameters/Seen" }
      responses:
        "200":
          description: One page
          content:
            application/json:
              schema:
                type: object
                required: [documents, cursor, more, mark, keys]
                properties:
                  documents: { type: array, items: { $ref: "#/components/schemas/Document" } }
                  cursor: { type: string }
                  more: { type: boolean }
                  mark: { type: string }
                  keys: { $ref: "#/components/schemas/Texts" }
        "400": { $ref: "#/components/responses/Malformed" }
        "401": { $ref: "#/components/responses/Unauthorised" }
        "403": { $ref: "#/components/responses/OtherUser" }
        "410": { $ref: "#/components/responses/Diverged" }
        "503": { $ref: "#/components/responses/Unavailable" }
  /keys:
    parameters: [{ $ref: "#/components/parameters/User" }]
    get:
      operationId: listKeys
      summary: List the key files of an encrypted library
      responses:
        "200": { $ref: "#/components/responses/Keys" }
        "401": { $ref: "#/components/responses/Unauthorised" }
        "403": { $ref: "#/components/responses/OtherUser" }
        "503": { $ref: "#/components/responses/Unavailable" }
    post:
      operationId: changeKeys
      summary: Add and remove key files
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                add: { $ref: "#/components/schemas/Texts" }
                remove: { $ref: "#/components/schemas/Texts" }
      responses:
        "200": { $ref: "#/components/responses/Keys" }
        "400": { $ref: "#/components/responses/Malformed" }
        "401": { $ref: "#/components/responses/Unauthorised" }
        "403": { $ref: "#/components/responses/OtherUser" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "507": { $ref: "#/components/responses/NoRoom" }
  /blobs:
    post:
      operationId: countChunks
      summary: Count each blob's chunks, from the first and without a gap
      parameters: [{ $ref: "#/components/parameters/User" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [blobs]
              properties:
                blobs: { $ref: "#/components/schemas/Texts" }
      responses:
        "200":
          description: A count for each id
          content:
            application/json:
              schema:
                type: object
                required: [chunks]
                properties:
                  chunks: { type: object, additionalProperties: { type: integer } }
        "400": { $ref: "#/components/responses/Malformed" }
        "401": { $ref: "#/components/responses/Unauthorised" }
        "403": { $ref: "#/components/responses/OtherUser" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "507": { $ref: "#/components/responses/NoRoom" }
  /unwanted-blobs:
    post:
      operationId: dropBlobs
      summary: Remove blobs that no document names, at once
      parameters: [{ $ref: "#/components/parameters/User" }]
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [blobs]
              properties:
                blobs: { $ref: "#/components/schemas/Texts" }
                allPlainBut: { $ref: "#/components/schemas/Texts" }
      responses:
        "200":
          description: How many were removed
          content:
            application/json:
              schema:
                type: object
                required: [dropped]
                properties:
                  dropped: { type: integer }
        "400": { $ref: "#/components/responses/Malformed" }
        "401": { $ref: "#/components/responses/Unauthorised" }
        "403": { $ref: "#/components/responses/OtherUser" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "507": { $ref: "#/components/responses/NoRoom" }
  /blobs/{id}/{number}:
    parameters:
      - { name: id, in: path, required: true, schema: { type: string, pattern: "^[A-Za-z0-9_-]{1,128}$" } }
      - { name: number, in: path, required: true, schema: { type: integer, minimum: 0, maximum: 255 } }
      - { $ref: "#/components/parameters/User" }
    get:
      operationId: getChunk
      summary: Read a chunk
      responses:
        "200":
          description: Its bytes
          content:
            application/octet-stream: {}
        "400": { $ref: "#/components/responses/Malformed" }
        "401": { $ref: "#/components/responses/Unauthorised" }
        "403": { $ref: "#/components/responses/OtherUser" }
        "404": { $ref: "#/components/responses/Missing" }
        "503": { $ref: "#/components/responses/Unavailable" }
    put:
      operationId: putChunk
      summary: Write a chunk of up to 1 MiB
      parameters:
        - { name: sha256, in: query, required: true, description: Of this chunk, schema: { type: string } }
        - name: following
          in: query
          description: The bytes in the blob's later chunks. The chunk is refused unless the quota has room for those too
          schema: { type: integer, minimum: 0, default: 0 }
      requestBody:
        required: true
        content:
          application/octet-stream: {}
      responses:
        "200":
          description: Stored
          content:
            application/json:
              schema:
                type: object
                required: [sha256]
                properties:
                  sha256: { type: string }
        "400": { $ref: "#/components/responses/Malformed" }
        "401": { $ref: "#/components/responses/Unauthorised" }
        "403": { $ref: "#/components/responses/OtherUser" }
        "413": { $ref: "#/components/responses/TooLarge" }
        "503": { $ref: "#/components/responses/Unavailable" }
        "507": { $ref: "#/components/responses/NoRoom" }

components:
  securitySchemes:
    token: { type: http, scheme: bearer }
  parameters:
    User:
      name: Satchel-User
      in: header
      description: The user that the request is meant for, percent-encoded
      schema: { type: string }
    Seen:
      name: Satchel-Seen
      in: header
      description: The highest mark that the client has seen
      schema: { type: string }
  schemas:
    Uuid: { type: string, format: uuid }
    Uuids: { type: array, items: { $ref: "#/components/schemas/Uuid" } }
    Texts: { type: array, items: { type: string } }
    Envelope:
      type: object
      required: [revision, payload]
      additionalProperties: {}
      properties:
        revision: { $ref: "#/components/schemas/Uuid" }
        payload: { type: string }
        parents: { $ref: "#/components/schemas/Uuids" }
        ancestry:
          type: array
          items:
            anyOf:
              - type: object
                required: [revision]
                properties:
                  revision: { $ref: "#/components/schemas/Uuid" }
                  parents: { $ref: "#/components/schemas/Uuids" }
                  seal: { type: string }
              - type: object
                description: In a write, a blob whose chunks are JSON lists of such nodes
                required: [blob, chunks]
                properties:
                  blob: { type: string, pattern: "^ancestry-" }
                  chunks: { type: integer, minimum: 1, maximum: 256 }
        device: { $ref: "#/components/schemas/Uuid" }
        key: { type: string }
        seal: { type: string }
        blobs: { $ref: "#/components/schemas/Texts" }
    Document:
      type: object
      required: [id, etag, envelope]
      properties:
        id: { $ref: "#/components/schemas/Uuid" }
        etag: { type: string }
        mark: { type: string, description: Not in the feed }
        envelope: { $ref: "#/components/schemas/Envelope" }
    Receipt:
      type: object
      required: [id, revision, etag, mark, previousMark]
      properties:
        id: { $ref: "#/components/schemas/Uuid" }
        revision: { $ref: "#/components/schemas/Uuid" }
        etag: { type: string }
        mark: { type: string }
        previousMark: { type: string }
        pauseMilliseconds:
          type: integer
          description: Present while another device waits to write this document; leave it alone for so long
    Problem:
      type: object
      required: [type, title, status]
      properties:
        type: { type: string, description: "urn:satchel:problem: and a name" }
        title: { type: string }
        status: { type: integer }
        detail: { type: string }
  responses:
    Written:
      description: Committed and flushed to the disk
      headers:
        ETag: { required: true, schema: { type: string } }
        Idempotent-Replayed: { description: Present on a stored result, schema: { type: string, enum: ["true"] } }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Receipt" }
    Keys:
      description: The key files that there are now
      content:
        application/json:
          schema:
            type: object
            required: [keys]
            properties:
              keys: { $ref: "#/components/schemas/Texts" }
    Malformed:
      description: bad-request, invalid-document, damaged-chunk or key-required
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Unauthorised:
      description: signed-out or wrong-credentials
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    OtherUser:
      description: other-user
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Missing:
      description: no-such-document, no-such-chunk or no-such-session
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    NotNow:
      description: key-in-use or encryption-required
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Diverged:
      description: history-diverged
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Stale:
      description: stale-base
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    TooLarge:
      description: too-large
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    KeyReused:
      description: key-reused
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Unconditional:
      description: precondition-required
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    TooManyAttempts:
      description: too-many-attempts
      headers: { Retry-After: { required: true, schema: { type: integer } } }
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    Unavailable:
      description: unavailable
      headers: { Retry-After: { required: true, schema: { type: integer } } }
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
    NoRoom:
      description: quota-exceeded or disk-full
      content: { application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } } }
