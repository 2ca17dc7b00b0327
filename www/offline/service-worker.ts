// The page always comes from the network if it can, and it names its scripts with the stamp of its
// build. So a kept script serves only the page that it was built with, and a post's is never touched.

import { PrecacheController } from "workbox-precaching";

declare const self: ServiceWorkerGlobalScope;
declare const PRECACHED: { url: string; revision: string | null; integrity?: string }[];

/** After this long, a network that has not answered is taken for none. */
const PATIENCE_MS = 5000;

const kept = new PrecacheController();
kept.addToCacheList(PRECACHED);
const [folder, page] = ["./", "index.html"].map((path) => new URL(path, self.location.href).href);

async function latestPage(request: Request): Promise<Response> {
  const asked = fetch(request, { cache: "no-cache" });
  const late = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
  const fresh = await Promise.race([asked.catch(() => undefined), late]);
  return fresh && fresh.status < 500 ? fresh : ((await kept.matchPrecache("./")) ?? asked);
}

self.addEventListener("install", (event) => {
  event.waitUntil(kept.install(event).then(() => self.skipWaiting()));
});
self.addEventListener("activate", (event) => void kept.activate(event));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (request.method !== "GET") return;
  if (request.mode === "navigate") {
    if (address === folder || address === page) event.respondWith(latestPage(request));
  } else if (kept.getCacheKeyForURL(request.url)) {
    event.respondWith(kept.matchPrecache(request.url).then((found) => found ?? fetch(request)));
  }
});
