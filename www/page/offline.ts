// Makes a hosted copy of the app installable, and able to reload with no network.

/** Only a shipped build has the service worker, and it stamps the address of each script. */
const isShipped = (document.currentScript as HTMLScriptElement).src.includes("?v=");

export function installForOffline(): void {
  if (!isShipped || !("serviceWorker" in navigator) || !location.protocol.startsWith("http"))
    return;
  document.head.append(
    Object.assign(document.createElement("link"), {
      rel: "manifest",
      href: "manifest.webmanifest",
    }),
  );
  addEventListener("load", async () => {
    try {
      await navigator.serviceWorker.register("service-worker.js");
    } catch {
      // A policy or a private window may forbid it, and the app then simply needs the network.
    }
  });
}
