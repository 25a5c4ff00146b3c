import { once } from "node:events";
import { createServer, request as httpRequest, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";

import type { Server } from "./programs";

export interface Seen {
  method: string;
  path: string;
  headers: IncomingMessage["headers"];
  body: Buffer;
}

/** What to do in place of passing a request on. A function gets the server's reply to alter. */
export type Fault = "drop" | "lose-reply" | "login-page" | Promise<unknown> | ((reply: string) => string) | undefined;

/** A reverse proxy between the browser and the server, which serves it under a path and can misbehave. */
export class Network {
  address = "";
  readonly seen: Seen[] = [];
  fault: (request: Seen) => Fault = () => undefined;
  private readonly proxy = createServer((request, response) => {
    this.pass(request, response).catch(() => response.destroy());
  });

  constructor(private readonly server: Server) {}

  get writes() {
    return this.seen.filter(({ method, path }) => method === "PUT" && path.includes("/documents/"));
  }

  async start() {
    await once(this.proxy.listen(0, "127.0.0.1"), "listening");
    this.address = `http://127.0.0.1:${(this.proxy.address() as AddressInfo).port}/satchel/`;
  }

  stop() {
    this.proxy.close();
    this.proxy.closeAllConnections();
  }

  cut() {
    this.fault = () => "drop";
    this.proxy.closeAllConnections();
  }

  mend() {
    this.fault = () => undefined;
  }

  private async pass(request: IncomingMessage, response: ServerResponse) {
    const path = (request.url ?? "").replace(/^\/satchel/, "");
    const seen = { method: request.method ?? "", path, headers: request.headers, body: await buffer(request) };
    const fault = this.fault(seen);
    if (fault === "drop") {
      response.destroy();
      return;
    }
    this.seen.push(seen);
    if (fault === "login-page") {
      response.writeHead(200, { "content-type": "text/html" }).end("<h1>Welcome to the hotel</h1>");
      return;
    }
    await (fault instanceof Promise && fault);
    const headers = typeof fault === "function" ? { ...seen.headers, "accept-encoding": "identity" } : seen.headers;
    const onward = httpRequest(this.server.address + path, { method: seen.method, headers, agent: false }).end(
      seen.body,
    );
    response.on("close", () => onward.destroy());
    const [reply] = (await once(onward, "response")) as [IncomingMessage];
    onward.on("error", () => response.destroy());
    const bytes = await buffer(reply);
    if (fault === "lose-reply") {
      response.destroy();
      return;
    }
    const body = typeof fault === "function" ? Buffer.from(fault(bytes.toString())) : bytes;
    response.writeHead(reply.statusCode ?? 502, { ...reply.headers, "content-length": body.length }).end(body);
  }
}
