import { gzipSync } from "node:zlib";

import type { Route } from "@playwright/test";

import { type App, PUZZLE, expect, test } from "./fixtures";

test.use({ serviceWorkers: "allow" });

async function firstVisit(app: App): Promise<void> {
  await app.play(PUZZLE);
  await app.page.waitForFunction(() => navigator.serviceWorker.controller);
}

test("the first load is under 800 KB, and can be installed", async ({ app, page, context }) => {
  await firstVisit(app);
  const devtools = await context.newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  // A test's browser is always incognito.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  for (const icon of ["icon-192.png", "icon-512.png"]) {
    await expect(await page.request.get(app.site.address + icon)).toBeOK();
  }

  const sizes = Array.from(app.site.served.values(), (file) => gzipSync(file).length);
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`First load: ${total} bytes in ${sizes.length} files, with gzip`);
  expect(total).toBeLessThan(800_000);
});

test("after one visit everything works offline", async ({ app, page, context }) => {
  await firstVisit(app);
  await app.type(1, 1, "6");
  app.site.stop();
  await context.setOffline(true);

  await page.reload();
  await app.expectCell(1, 1, "6");
  await app.open("?seed=1&level=hard");
  await expect(app.title).toHaveText("Hard");
  await app.press("Hint");
  await expect(app.coach).toContainText("Look at");
  await app.open("#/learn/swordfish");
  await app.expectText("Worked example");
  await app.press("Menu", "Set a puzzle");
  await app.expectText("81 cells");
  await app.press("Close", "Menu", "Print new puzzles", "Make the puzzles");
  await app.expectText("ready to print");
});

test("an update waits for the player, and keeps the game", async ({ app, page }) => {
  await firstVisit(app);
  await page.reload();
  await app.type(1, 1, "6");
  app.site.edits.set("index.html", (html) => html.replace("<body>", '<body id="newer">'));
  app.site.edits.set("sw.js", (code) => code.replace(/(index\.html",revision:")/, "$1newer"));
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
  });

  await expect(app.notices).toContainText("A new version");
  await expect(page.locator("#newer")).toHaveCount(0);
  await app.press("Update");
  await expect(page.locator("#newer")).toBeVisible();
  await app.expectCell(1, 1, "6");
});

test.describe("on a bad connection", () => {
  test.use({ serviceWorkers: "block" });

  test("a failed download says so, and can be tried again", async ({ app, page }) => {
    const cutShort = async (route: Route): Promise<void> => {
      const whole = await (await route.fetch()).body();
      await route.fulfill({ body: whole.subarray(0, 100_000) });
    };
    const failures = [
      [(route: Route) => route.abort(), "could not be downloaded"],
      [(route: Route) => route.fulfill({ body: "<html>Sign in</html>" }), "not be downloaded"],
      [cutShort, "was damaged"],
    ] as const;
    for (const [failure, words] of failures) {
      await page.goto("about:blank");
      await page.route("**/*.xz", failure, { times: 1 });
      await page.goto(`${app.site.address}?puzzle=${PUZZLE}#/solve`);
      await expect(page.getByRole("alert")).toContainText(words);
    }
    await page.getByRole("link", { name: "Try again" }).click();
    await expect(app.title).toHaveText("One solution");
  });

  test("the engine is unpacked once, and again if its copy is damaged", async ({ app, page }) => {
    const copies = (): Promise<string[]> =>
      page.evaluate(async () => {
        const cache = await caches.open("ninefold-engine");
        return (await cache.keys()).map(({ url }) => url);
      });
    await app.play(PUZZLE);
    await expect.poll(copies).toHaveLength(1);
    await page.route("**/*.xz", (route) => route.abort());
    await page.reload();
    await app.expectDigits(PUZZLE);

    await page.unrouteAll();
    await page.evaluate(
      async (addresses) => {
        const cache = await caches.open("ninefold-engine");
        for (const address of addresses) await cache.put(address, new Response("damaged"));
      },
      [...(await copies()), "an-older-engine"],
    );
    await page.reload();
    await app.expectDigits(PUZZLE);
    await expect.poll(copies).toHaveLength(1);
  });

  test("a search whose worker fails can be tried again", async ({ app, page }) => {
    await app.open("#/learn");
    await page.evaluate(() => {
      const Working = Worker;
      window.Worker = class extends Working {
        constructor() {
          super("missing.js");
          window.Worker = Working;
        }
      };
    });
    await page.getByRole("link", { name: "X-wing", exact: true }).click();
    await app.press("Try again");
    await expect(page.getByRole("img", { name: "example of X-wing" })).toBeVisible();
  });
});
