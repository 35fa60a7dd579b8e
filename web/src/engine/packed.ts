// WebAssembly modules that are served as xz. Unpacking takes a tenth of a second, so the result is
// kept, which also makes a module work offline.

import { XzReadableStream } from "xz-decompress";

import { keep, recall } from "../storage/downloads";

export const NOT_DOWNLOADED = "part of it could not be downloaded. Check your connection";

async function download(address: string): Promise<ArrayBuffer> {
  const packed = await fetch(address)
    .then((response) => response.arrayBuffer())
    .catch(() => new ArrayBuffer(0));
  // A host's error page, or a network's sign-in page, may come in its place.
  if (new TextDecoder().decode(packed.slice(1, 5)) !== "7zXZ") throw new Error(NOT_DOWNLOADED);
  return packed;
}

/** Rejects with words for the player. */
export async function loadModule(cacheName: string, address: string): Promise<WebAssembly.Module> {
  const kept = async (): Promise<WebAssembly.Module | undefined> => {
    const file = await recall(cacheName, address);
    return file && WebAssembly.compile(await file.arrayBuffer());
  };
  const unpack = async (packed: ArrayBuffer): Promise<WebAssembly.Module> => {
    const stream = new XzReadableStream(new Blob([packed]).stream());
    const bytes = await new Response(stream).arrayBuffer();
    const module = await WebAssembly.compile(bytes);
    keep(cacheName, address, new Response(bytes)).catch(() => undefined);
    return module;
  };
  return (
    (await kept().catch(() => undefined)) ??
    unpack(await download(address)).catch(() => {
      throw new Error("its download was damaged, or this browser is from before 2024");
    })
  );
}
