// In a folder that `freebody publish` has filled, the page works offline and can be installed.

export async function joinSite(): Promise<void> {
  // A browser offers this only to a page that came by HTTPS, or from its own computer.
  if (!location.protocol.startsWith("http") || !("serviceWorker" in navigator)) return;
  if (window.top === window)
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "manifest", href: "freebody.webmanifest" }),
    );
  try {
    await navigator.serviceWorker.register("offline.js");
  } catch {
    // A sandboxed frame may keep nothing. The page still works while it is online.
  }
}
