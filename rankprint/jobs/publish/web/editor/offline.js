// Installs the service worker by which the editor starts offline, and tells of a newer editor.

/** @param {(reload: () => void) => void} onNewVersion */
export async function keepOffline(onNewVersion) {
  const workers = navigator.serviceWorker;
  const registration = await workers?.register("service-worker.js").catch(() => undefined);
  if (!registration) return;

  function offer() {
    const next = registration?.waiting;
    if (!next || !workers.controller) return;
    onNewVersion(() => {
      workers.addEventListener("controllerchange", () => location.reload());
      next.postMessage("take over");
    });
  }

  offer();
  registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", () => {
    registration.installing?.addEventListener("statechange", offer);
  });
}
