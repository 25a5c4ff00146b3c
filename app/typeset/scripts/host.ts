// Makes the function that app/typeset/script.cpp calls. JSON passes both ways as UTF-8.
export function serve<Request, Response>(respond: (request: Request) => Response): void {
  (globalThis as Record<string, unknown>).respond = (bytes: Uint8Array): Uint8Array =>
    new TextEncoder().encode(JSON.stringify(respond(JSON.parse(new TextDecoder().decode(bytes)) as Request)));
}
