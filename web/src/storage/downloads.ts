// Downloads that the page keeps for itself. Each build gives a file a new address.

export function recall(cacheName: string, address: string): Promise<Response | undefined> {
  return caches.match(address, { cacheName });
}

/** Puts a file in place of the last build's. */
export async function keep(cacheName: string, address: string, file: Response): Promise<void> {
  await caches.delete(cacheName);
  const cache = await caches.open(cacheName);
  await cache.put(address, file);
}
