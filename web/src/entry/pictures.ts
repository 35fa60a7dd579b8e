// All that the first load knows of pictures: how to tell one, and how to fetch their reader.

import address from "../../wasm/scan_bg.wasm.xz?url";
import { NOT_DOWNLOADED, loadModule } from "../engine/packed";
import { messageOf } from "../ui/text";
import type { Opener } from "./PuzzleInput";

/** How PNG, JPEG, WebP, GIF, BMP, and AVIF or HEIC begin. */
const SIGNATURE =
  /^(\x89PNG|\xff\xd8\xff|RIFF.{4}WEBP|GIF8[79]a|BM.{4}\0{4}|\0.{3}ftyp(avi|hei|mif1))/s;

export async function isPicture(file: Blob): Promise<boolean> {
  const start = new Uint8Array(await file.slice(0, 12).arrayBuffer());
  return SIGNATURE.test(String.fromCharCode(...start));
}

/** A pasted file, unless it comes with text: a spreadsheet copies a picture of its cells too. */
export function pastedFile({ clipboardData }: ClipboardEvent): File | undefined {
  const [file, text] = [clipboardData?.files[0], clipboardData?.getData("text").trim()];
  // A file manager adds the file's name.
  return file && (!text || text.endsWith(file.name)) ? file : undefined;
}

/** Reads a picture, and opens its review. */
export async function openPicture(file: Blob, opener: Opener, signal: AbortSignal): Promise<void> {
  // The script comes second, since a browser may not try a failed import again.
  const [module, { review }] = await loadModule("ninefold-scan", address)
    .then(async (module) => [module, await loadScript()] as const)
    .catch((error: unknown) => {
      signal.throwIfAborted();
      throw new Error(`the picture reader is fetched when it is first used. ${messageOf(error)}`);
    });
  await review({ module, file }, opener, signal);
}

function loadScript(): Promise<typeof import("../scan")> {
  return import("../scan").catch(() => {
    throw new Error(`${NOT_DOWNLOADED}, and reload the page`);
  });
}
