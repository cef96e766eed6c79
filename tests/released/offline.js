// The service worker, which keeps the whole site for use offline. `publish` puts `self.site` above this.

const { scope } = self.registration;
const FAMILY = `rbf-explorer ${scope} `; // Other sites may share this origin.
const NAME = FAMILY + self.site.version;
const TIMEOUT = 3000; // milliseconds for a page to come from the network
const FILES = new Set(self.site.files.map((name) => scope + name));

const isFixed = (url) => url.startsWith(`${scope}files-`); // That folder's name changes with its content.

async function keep() {
  const cache = await caches.open(NAME);
  await cache.addAll([...FILES].map((url) => new Request(url, { cache: isFixed(url) ? "default" : "reload" })));
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== NAME);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** A page comes from the network if it can, so that a site that was published again shows at once. */
async function respond(request, url) {
  const kept = await caches.match(url, { cacheName: NAME, ignoreVary: true });
  if (!kept) return fetch(request);
  if (isFixed(url)) return kept;
  const late = new Promise((resolve) => setTimeout(resolve, TIMEOUT));
  const fresh = await Promise.race([fetch(request).catch(() => null), late]);
  // A copy, because a page may not be a response that was redirected, as some hosts do with index.html.
  return fresh && fresh.status < 500 ? fresh : new Response(kept.body, { headers: kept.headers });
}

self.addEventListener("install", (event) => event.waitUntil(keep()));
self.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
self.addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  if (event.request.method === "GET" && FILES.has(url)) event.respondWith(respond(event.request, url));
});
