import { registerSW } from "virtual:pwa-register";

import { notify } from "./notices";

/** Stores the site for offline use. A new version waits until the player agrees or leaves. */
export function watchForUpdates(): void {
  // Without `onNeedReload`, a tab would be reloaded unasked when another tab updates.
  const activate = registerSW({ onNeedRefresh: offer, onNeedReload: offer });

  function offer(): void {
    const action = { label: "Update", run: () => void update() };
    notify({ subject: "update", text: "A new version of Ninefold is ready.", action });
  }

  async function update(): Promise<void> {
    const registration = await navigator.serviceWorker.getRegistration();
    if (registration?.waiting) {
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      await activate();
    } else {
      location.reload();
    }
  }
}
