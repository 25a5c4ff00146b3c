import { execFile, spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const password = "correct horse";

const program = (name: string) => join(process.env.SATCHEL_PROGRAMS ?? "", name);

function run(name: string, parameters: string[], input = "", goodCodes = [0]): Promise<string> {
  return new Promise((resolve, reject) => {
    const options = { maxBuffer: 2 ** 28, env: { ...process.env, LC_ALL: "C.UTF-8" } };
    const child = execFile(program(name), parameters, options, (error, output, errors) => {
      if (goodCodes.includes(Number(error?.code ?? 0))) {
        resolve(output);
      } else {
        reject(new Error(`${name} ${parameters.join(" ")} ended with ${String(error?.code)}: ${errors}`));
      }
    });
    // A command that reads no input may have ended already.
    child.stdin?.on("error", () => undefined).end(input);
  });
}

/** A real satchel-server with the user ada. */
export class Server {
  port = 0;
  private child?: ChildProcess;
  private readonly data: string;

  constructor(private readonly folder: string) {
    this.data = join(folder, "server");
  }

  get address() {
    return `http://127.0.0.1:${this.port}`;
  }

  admin(parameters: string[], input = "") {
    return run("satchel-server", ["--data", this.data, ...parameters], input);
  }

  async start() {
    const child = (this.child = spawn(program("satchel-server"), [
      "--data",
      this.data,
      "serve",
      "--listen",
      `127.0.0.1:${this.port}`,
    ]));
    this.port = await new Promise((resolve, reject) => {
      let log = "";
      child.stderr.on("data", (part: Buffer) => {
        const port = /Listening on .*:(\d+)\n/.exec((log += part.toString()))?.[1];
        if (port) {
          resolve(Number(port));
        }
      });
      child.on("exit", () => reject(new Error(log)));
    });
  }

  async stop() {
    if (this.child?.kill("SIGKILL")) {
      await once(this.child, "exit");
    }
    this.child = undefined;
  }

  /** Returns what puts the server back to this moment. */
  async backUp() {
    const file = join(this.folder, "backup.db");
    await this.admin(["backup", file]);
    return () => this.restore(file);
  }

  async restore(file: string) {
    await this.stop();
    rmSync(this.data, { recursive: true });
    await this.admin(["restore", file]);
    await this.start();
  }

  /** Flips a bit of a chunk that it has stored. */
  async damage(bytes: Buffer) {
    await this.stop();
    const backup = join(this.folder, "damaged.db");
    await this.admin(["backup", backup]);
    const file = readFileSync(backup);
    const at = file.indexOf(bytes.subarray(0, 32));
    file.writeUInt8(file.readUInt8(at) ^ 1, at);
    writeFileSync(backup, file);
    await this.restore(backup);
  }

  async get<Reply>(path: string) {
    return (await (await this.fetch(path)).json()) as Reply;
  }

  /** Reads the API as ada. */
  async fetch(path: string) {
    const body = JSON.stringify({ user: "ada", password, deviceName: "Test" });
    const { token } = (await (await fetch(`${this.address}/api/v1/sessions`, { method: "POST", body })).json()) as {
      token: string;
    };
    return fetch(`${this.address}/api/v1/${path}`, { headers: { authorization: `Bearer ${token}` } });
  }

  async commits() {
    return parseInt((await this.get<{ mark: string }>("changes?limit=0")).mark);
  }
}

export interface ListedNote {
  id: string;
  title: string;
  notebook: string | null;
  tags: string[];
  locked: boolean;
}

/** A real desktop profile, by way of satchel-cli. */
export class Desktop {
  /** Options for every command. */
  options: string[] = [];

  constructor(readonly profile: string) {}

  run(parameters: string[], input = "", goodCodes = [0]) {
    return run("satchel-cli", ["--profile", this.profile, ...this.options, ...parameters], input, goodCodes);
  }

  async json<Reply>(parameters: string[], input = "") {
    return JSON.parse(await this.run(["--json", ...parameters], input)) as Reply;
  }

  signIn(server: Server, device = "Laptop") {
    return this.run(
      ["login", server.address, "--user", "ada", "--password-stdin", "--secrets", "file", "--device", device],
      password,
    );
  }

  async create(title: string, body: string, ...options: string[]) {
    return (await this.json<{ id: string }>(["new", "--title", title, ...options], body)).id;
  }

  generate(notes: number) {
    return run("satchel_bench", ["generate", this.profile, String(notes)]);
  }

  sync() {
    return this.run(["sync"]);
  }

  async write(id: string, body: string) {
    await this.run(["write", id], body);
    await this.sync();
  }

  /** These sync first. */
  async body(id: string) {
    await this.sync();
    return this.run(["show", id]);
  }

  async notes(...options: string[]) {
    await this.sync();
    return this.json<ListedNote[]>(["list", ...options]);
  }

  async encrypt(passphrase: string, how = "enable") {
    return (await this.json<{ recoveryKey: string }>(["encryption", how, "--password-stdin"], passphrase)).recoveryKey;
  }
}
