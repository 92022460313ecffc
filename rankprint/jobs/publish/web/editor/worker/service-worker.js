// Keeps one whole release of the editor, so that it starts offline. It never touches the games.

const service = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = service.registration;
const OWN = `${scope} release ${RELEASE.name}`;
// The engine puts a font there when it first needs it. Its address changes with its content.
const LATER = `${scope} later`;

async function installRelease() {
  const requests = RELEASE.files.map((file) => new Request(file, { cache: "no-cache" }));
  await (await caches.open(OWN)).addAll(requests);
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(`${scope} release `) && name !== OWN) await caches.delete(name);
  }
  const later = await caches.open(LATER);
  for (const request of await later.keys()) {
    if (!RELEASE.later.includes(request.url.slice(scope.length))) await later.delete(request);
  }
  await service.clients.claim();
}

/** @param {Request} request */
async function kept(request) {
  const isPage = new URL(request.url).pathname === new URL(scope).pathname;
  const own = await caches.match(isPage ? `${scope}index.html` : request, {
    cacheName: OWN,
    ignoreSearch: true,
    ignoreVary: true,
  });
  return own ?? (await caches.match(request.url, { cacheName: LATER })) ?? fetch(request);
}

service.addEventListener("install", (event) => event.waitUntil(installRelease()));
service.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
service.addEventListener("message", () => service.skipWaiting());
service.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(scope)) event.respondWith(kept(event.request));
});
