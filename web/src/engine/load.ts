import init from "../../wasm/engine";
import address from "../../wasm/engine_bg.wasm.xz?url";
import { loadModule } from "./packed";

/** The compiled engine, which each worker is handed so that it is fetched only once. */
export let compiled: WebAssembly.Module | undefined;

/** Rejects with words for the player. */
export async function loadEngine(): Promise<void> {
  compiled = await loadModule("ninefold-engine", address);
  await init({ module_or_path: compiled });
}
