import { Grid, type Guidance, type Transcript, checkSize, initSync } from "../../wasm/scan";
import { messageOf } from "../ui/text";

/** The longer side of a picture as it is read, above which the reader gains nothing. */
const READ_SIDE = 2400;
/** The longer side of a picture as it is shown. */
const SHOWN_SIDE = 900;
/** A JPEG states its size only after its metadata, which may hold further pictures. */
const HEADER_BYTES = 16 << 20;

export interface ScanRequest {
  module: WebAssembly.Module;
  file: Blob;
  guidance: Guidance;
}

export interface Found {
  transcript: Transcript;
  straightened: ImageData;
}

export interface Scanned {
  whole: ImageData;
  /** The grid, or a sentence on why there is none. */
  grid: Found | string;
}

export type ScanReply = Scanned | { refusal: string };

async function decode(file: Blob): Promise<ImageBitmap> {
  checkSize(new Uint8Array(await file.slice(0, HEADER_BYTES).arrayBuffer()));
  return createImageBitmap(file).catch(() => {
    throw new Error("the picture is damaged, or in a format that this browser cannot open");
  });
}

function pixelsOf(picture: ImageBitmap, longest: number): ImageData {
  const scale = Math.min(1, longest / Math.max(picture.width, picture.height));
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("there is not enough memory for the picture");
  context.imageSmoothingQuality = "high";
  context.drawImage(picture, 0, 0, width, height);
  return context.getImageData(0, 0, width, height);
}

function find({ width, height, data }: ImageData, guidance: Guidance): Found | string {
  try {
    const grid = Grid.find(width, height, data, guidance);
    const pixels = new Uint8ClampedArray(grid.straightened(SHOWN_SIDE));
    return { transcript: grid.transcript(), straightened: new ImageData(pixels, SHOWN_SIDE) };
  } catch (error) {
    // A trap's own message means nothing to a player.
    return error instanceof WebAssembly.RuntimeError ? "No grid could be read." : messageOf(error);
  }
}

async function run({ module, file, guidance }: ScanRequest): Promise<Scanned> {
  initSync({ module });
  const picture = await decode(file);
  const [pixels, whole] = [pixelsOf(picture, READ_SIDE), pixelsOf(picture, SHOWN_SIDE)];
  picture.close();
  return { whole, grid: find(pixels, guidance) };
}

addEventListener("message", (event: MessageEvent<ScanRequest>) => {
  void run(event.data)
    .catch((error: unknown) => ({ refusal: messageOf(error) }))
    .then((reply: ScanReply) => postMessage(reply));
});
