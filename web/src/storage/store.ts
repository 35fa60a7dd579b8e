// The browser's local storage. What it refuses is held in memory and offered again at each write.

import { signal } from "@preact/signals";

const PREFIX = "ninefold/";
const unsaved = new Map<string, string>();

/** Why some writes are only in memory, while any are. */
export const storageFault = signal<"full" | "blocked">();

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export function read(key: string): string | undefined {
  return unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key)) ?? undefined;
}

export function write(key: string, text: string): void {
  unsaved.set(key, text);
  flush();
}

export function remove(key: string): void {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(PREFIX + key));
  flush();
}

/** Gives up a write that is still only in memory, and returns its text. */
export function withdraw(key: string): string | undefined {
  const text = unsaved.get(key);
  unsaved.delete(key);
  return text;
}

/** The rest of each key that starts with `start`. */
export function namesUnder(start: string): string[] {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...unsaved.keys()])]
    .filter((key) => key.startsWith(start))
    .map((key) => key.slice(start.length));
}

export function freshId(): string {
  return `${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;
}

function flush(): void {
  let fault: typeof storageFault.value;
  for (const [key, text] of unsaved) {
    try {
      localStorage.setItem(PREFIX + key, text);
      unsaved.delete(key);
    } catch (error) {
      const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
      fault = isFull ? "full" : "blocked";
    }
  }
  storageFault.value = fault;
}

export function onChangeInOtherTab(listener: (key: string) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}

/** What this tab alone remembers across a reload. Losing it loses no work. */
export const tabMemory = {
  read: (key: string): string | undefined =>
    attempt(() => sessionStorage.getItem(PREFIX + key)) ?? undefined,
  write: (key: string, text: string): void =>
    attempt(() => sessionStorage.setItem(PREFIX + key, text)),
};

export function readFields<T extends object>(key: string, defaults: T): T {
  return fieldsOf(read(key) ?? "{}", defaults);
}

/** A JSON object's fields that have the type of their default, and defaults for the rest. */
export function fieldsOf<T extends object>(json: string, defaults: T): T {
  const stored = Object(attempt((): unknown => JSON.parse(json))) as Partial<T>;
  const fields = { ...defaults };
  for (const name in defaults) {
    const value = stored[name];
    if (value !== undefined && typeof value === typeof defaults[name]) fields[name] = value;
  }
  return fields;
}
