import { readFile } from "node:fs/promises";
import { type Server, createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

const FOLDER = "/some/folder/";
const DIST = new URL("../dist/", import.meta.url);

// No type for WebAssembly, as on the plainest hosts.
const TYPES: Record<string, string | undefined> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** The built site on a static host of its own, in a sub-folder. */
export class Site {
  /** Each file that was asked for, as it was sent. */
  readonly served = new Map<string, Buffer>();
  /** Changes to files, by name, as a new release would make them. */
  readonly edits = new Map<string, (text: string) => string>();
  address = "";

  readonly #server: Server = createServer((request, response) => {
    const path = new URL(request.url ?? "", this.address).pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    const content = path.startsWith(FOLDER) ? this.#read(name) : Promise.reject(new Error(path));
    content.then(
      (body) => response.setHeader("Content-Type", TYPES[extname(name)] ?? "text/plain").end(body),
      () => response.writeHead(404).end(),
    );
  });

  async start(): Promise<void> {
    await new Promise<void>((resolve) => this.#server.listen(0, "127.0.0.1", resolve));
    this.address = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${FOLDER}`;
  }

  stop(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #read(name: string): Promise<Buffer> {
    const [file, edit] = [await readFile(new URL(name, DIST)), this.edits.get(name)];
    const body = edit ? Buffer.from(edit(file.toString())) : file;
    this.served.set(name, body);
    return body;
  }
}
