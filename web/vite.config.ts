import { type Plugin, defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** Has the browser refuse any request to another site. The development server needs more leeway. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace(
      "<title>",
      `<meta http-equiv="Content-Security-Policy" content="default-src 'self'; ` +
        `script-src 'self' 'wasm-unsafe-eval'; worker-src 'self' blob:; base-uri 'none'" />\n<title>`,
    ),
};

export default defineConfig({
  // Relative addresses, so that the site works from any folder.
  base: "./",
  build: { assetsInlineLimit: 0, modulePreload: false, license: { fileName: "licences.md" } },
  plugins: [
    contentSecurityPolicy,
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      includeManifestIcons: false,
      workbox: {
        globPatterns: ["**/*.{html,js,css,xz,woff2,svg}"],
        // The picture reader is fetched when it is first used, and then keeps itself.
        globIgnores: ["assets/scan*"],
        runtimeCaching: [
          {
            urlPattern: /\/assets\/scan-[^/]+\.js$/,
            handler: async ({ request }) =>
              (await caches.match(request, { ignoreVary: true })) ?? fetch(request),
          },
        ],
        ignoreURLParametersMatching: [/./],
        // Every view is index.html, and other pages in the same folder are left alone.
        navigateFallback: null,
        inlineWorkboxRuntime: true,
        clientsClaim: true,
      },
      manifest: {
        name: "Ninefold",
        short_name: "Ninefold",
        description: "Sudoku with hints that teach.",
        lang: "en-GB",
        categories: ["games", "education"],
        display: "standalone",
        background_color: "#f5f3ee",
        theme_color: "#f5f3ee",
        icons: [
          { src: "icon.svg", type: "image/svg+xml", sizes: "any" },
          { src: "icon-192.png", type: "image/png", sizes: "192x192" },
          { src: "icon-512.png", type: "image/png", sizes: "512x512" },
          { src: "icon-512.png", type: "image/png", sizes: "512x512", purpose: "maskable" },
        ],
      },
    }),
  ],
});
