// The service worker, which keeps the whole site for use offline. `publish` puts `self.site` above this.

const worker = /** @type {SiteWorkerScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other sites may share this origin. Moodle's revisions of a resource are one site.
const FAMILY = `rbf-explorer ${scope.replace(/(?<=mod_resource\/content\/)\d+/, "")} `;
const NAME = `${FAMILY}files`; // One for all versions, which share most of their files.
const START = `${scope}site.js`;
const TIMEOUT = 2000; // milliseconds for a page, or site.js, to come from the network
const FILES = new Set(worker.site.files.map((name) => scope + name));

/**
 * Its name changes with its content.
 * @param {string} url
 */
const isFixed = (url) => url.startsWith(`${scope}files`);

/** One at a time, to spare the hand and the host. After a failure, the next visit goes on from there. */
async function keep() {
  const cache = await caches.open(NAME);
  for (const url of FILES) {
    await navigator.locks.request("rbf-explorer hand", () => {}); // See `keepForOffline`.
    if (!isFixed(url)) await cache.add(new Request(url, { cache: "no-cache" }));
    else if (!(await cache.match(url, { ignoreVary: true })))
      await cache.add(new Request(url, { priority: "low", redirect: "error" })); // not a login page in its place
  }
  await worker.skipWaiting();
}

/** Only when no other tab is open, since that may be of an older version, whose files the host no longer has. */
async function dropOlder() {
  const cache = await caches.open(NAME);
  const older = (await cache.keys()).filter(({ url }) => !FILES.has(url));
  const tabs = (await worker.clients.matchAll({ includeUncontrolled: true })).filter(({ url }) =>
    url.startsWith(scope),
  );
  if (tabs.length > 1 || worker.registration.installing) return;
  for (const request of older) await cache.delete(request);
  for (const name of await caches.keys()) if (name.startsWith(FAMILY) && name !== NAME) await caches.delete(name);
}

/** @param {Request} request */
const keptOrFetched = async (request) => (await caches.match(request, { ignoreVary: true })) ?? fetch(request);

/**
 * So that a site that was published again shows at once. The kept site.js is the one whose files are all kept.
 * @param {Request} request
 * @param {string} url
 */
async function freshOrKept(request, url) {
  const name = url === START ? scope + worker.site.start : url;
  const kept = await caches.match(name, { cacheName: NAME, ignoreVary: true });
  const fetched = fetch(request, { cache: "no-cache" });
  if (!kept) return fetched;
  /** @type {Promise<void>} */
  const late = new Promise((resolve) => setTimeout(resolve, TIMEOUT));
  const fresh = await Promise.race([fetched.catch(() => null), late]);
  if (fresh && fresh.status !== 429 && fresh.status < 500) return fresh;
  // A copy, because a page may not be a response that was redirected, as some hosts do with index.html.
  return new Response(kept.body, { headers: kept.headers });
}

worker.addEventListener("install", (event) => event.waitUntil(keep()));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("fetch", (event) => {
  const url = event.request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  if (event.request.method !== "GET") return;
  if (isFixed(url)) event.respondWith(keptOrFetched(event.request));
  else if (FILES.has(url)) event.respondWith(freshOrKept(event.request, url));
  if (url === START) event.waitUntil(dropOlder());
});
