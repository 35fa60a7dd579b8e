import init from "../../wasm/engine";
import address from "../../wasm/engine_bg.wasm?url";

/** The compiled engine, which each worker is handed so that it is fetched only once. */
export let compiled: WebAssembly.Module | undefined;

export async function loadEngine(): Promise<void> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`the engine could not be fetched (status ${response.status})`);
  // Streaming would need the right media type, which not every static host sends.
  compiled = await WebAssembly.compile(await response.arrayBuffer());
  await init({ module_or_path: compiled });
}
