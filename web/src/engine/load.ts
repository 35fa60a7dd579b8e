import { XzReadableStream } from "xz-decompress";

import init from "../../wasm/engine";
import address from "../../wasm/engine_bg.wasm.xz?url";

/** Unpacking takes a tenth of a second, so the result is kept. Each build has its own address. */
const UNPACKED = "ninefold-engine";

/** The compiled engine, which each worker is handed so that it is fetched only once. */
export let compiled: WebAssembly.Module | undefined;

async function recall(): Promise<WebAssembly.Module | undefined> {
  const kept = await caches.match(address, { cacheName: UNPACKED });
  return kept && WebAssembly.compile(await kept.arrayBuffer());
}

async function keep(engine: ArrayBuffer): Promise<void> {
  await caches.delete(UNPACKED);
  const cache = await caches.open(UNPACKED);
  await cache.put(address, new Response(engine));
}

async function unpack(packed: ArrayBuffer): Promise<WebAssembly.Module> {
  const stream = new XzReadableStream(new Blob([packed]).stream());
  const engine = await new Response(stream).arrayBuffer();
  const module = await WebAssembly.compile(engine);
  keep(engine).catch(() => undefined);
  return module;
}

async function download(): Promise<WebAssembly.Module> {
  const packed = await fetch(address)
    .then((response) => response.arrayBuffer())
    .catch(() => new ArrayBuffer(0));
  // A host's error page, or a network's sign-in page, may come in its place.
  if (new TextDecoder().decode(packed.slice(1, 5)) !== "7zXZ") {
    throw new Error("part of it could not be downloaded. Check your connection");
  }
  return unpack(packed).catch(() => {
    throw new Error("its download was damaged, or this browser is from before 2024");
  });
}

/** Rejects with words for the player. */
export async function loadEngine(): Promise<void> {
  compiled = (await recall().catch(() => undefined)) ?? (await download());
  await init({ module_or_path: compiled });
}
