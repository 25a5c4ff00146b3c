import type { Bytes } from "../support/bytes";
import { Failure } from "../support/failure";
import { asString, parseObject, type JsonObject } from "../support/json";

/** How long the server may be silent, and how slowly a body may travel beyond that. */
const patience = 20_000;
const slowestBytesPerMillisecond = 10;

export interface Request {
  method?: "GET" | "POST" | "PUT" | "DELETE";
  headers?: Record<string, string>;
  body?: string | Bytes;
  /** For how many milliseconds the server may hold it on purpose. */
  wait?: number;
  signal?: AbortSignal;
}

export interface Reply {
  status: number;
  json: JsonObject;
  /** The name of one of docs/protocol.md's errors, or empty. */
  problem: string;
  /** In place of JSON. */
  bytes?: Bytes;
}

/** The server has lost commits that this device has seen. */
export class HistoryDiverged extends Error {}

// A timer that starts anew with each part lets a long reply take its time.
async function exchange(
  path: string,
  request: Request,
  headers: Record<string, string>,
): Promise<{ response: Response; body: Blob }> {
  const stall = new AbortController();
  const abort = (): void => {
    stall.abort();
  };
  let timer = setTimeout(
    abort,
    patience + (request.wait ?? 0) + (request.body?.length ?? 0) / slowestBytesPerMillisecond,
  );
  request.signal?.addEventListener("abort", abort);
  try {
    const { method, body } = request;
    // The token must not follow a redirect.
    const response = await fetch(`api/v1/${path}`, {
      method,
      headers,
      body,
      signal: stall.signal,
      redirect: "manual",
      cache: "no-store",
    });
    const reader = response.body?.getReader();
    const parts: Bytes[] = [];
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      parts.push(part.value);
      clearTimeout(timer);
      timer = setTimeout(abort, patience);
    }
    return { response, body: new Blob(parts) };
  } catch {
    throw new Failure("offline");
  } finally {
    clearTimeout(timer);
    request.signal?.removeEventListener("abort", abort);
  }
}

/** The server's documented API. A reply that says nothing about the request itself is thrown as a Failure. */
export class Api {
  constructor(private readonly caller?: { user: string; token: string; seen?: string }) {}

  async send(path: string, request: Request = {}): Promise<Reply> {
    const { caller } = this;
    const { response, body } = await exchange(path, request, {
      ...(caller && { authorization: `Bearer ${caller.token}`, "satchel-user": encodeURIComponent(caller.user) }),
      ...(caller?.seen && { "satchel-seen": caller.seen }),
      ...(typeof request.body === "string" && { "content-type": "application/json" }),
      ...request.headers,
    });
    const { status } = response;
    if (status === 200 && response.headers.get("content-type") === "application/octet-stream") {
      return { status, json: {}, problem: "", bytes: new Uint8Array(await body.arrayBuffer()) };
    }
    const json = parseObject(await body.text());
    // A proxy's own limit on bodies answers with a page.
    const problem = status === 413 ? "too-large" : (/^urn:satchel:problem:(.+)/.exec(asString(json?.type))?.[1] ?? "");
    const retryAfter = Math.min(Number(response.headers.get("retry-after")) || 0, 3600) * 1000;
    if (problem === "history-diverged") {
      throw new HistoryDiverged();
    }
    if (problem === "signed-out" || problem === "other-user") {
      throw new Failure("signed-out");
    }
    if (problem === "disk-full" || problem === "too-many-attempts") {
      throw new Failure(problem === "disk-full" ? "server-full" : problem, retryAfter);
    }
    if (status === 429 || (status >= 500 && status !== 511 && problem !== "quota-exceeded")) {
      throw new Failure("server-trouble", retryAfter);
    }
    if (problem === "" && !(response.ok && json)) {
      throw new Failure("login-page");
    }
    return { status, json: json ?? {}, problem };
  }

  /** For a request that has no answer but success. */
  async json(path: string, request?: Request): Promise<JsonObject> {
    const reply = await this.send(path, request);
    if (reply.problem !== "") {
      throw new Failure("server-trouble");
    }
    return reply.json;
  }
}
