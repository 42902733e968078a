// A published site's service worker. It keeps each page that has been visited, and serves it when the network fails.

/** The types for workers cannot be loaded beside those for pages. */
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
interface WorkerScope {
  registration: { scope: string };
  clients: { matchAll(options: { includeUncontrolled: boolean }): Promise<{ url: string }[]> };
  skipWaiting(): Promise<void>;
  addEventListener(kind: "install" | "fetch", listener: (event: WorkerEvent) => void): void;
}

const worker = self as unknown as WorkerScope;
const shelf = () => caches.open(`freebody ${worker.registration.scope}`);

function pageAt(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname.replace(/\/$/, "/index.html");
}

/** The page that registered it came before it did. The first page is where an installed copy starts. */
async function keepFirstPages(): Promise<void> {
  const { scope } = worker.registration;
  const open = await worker.clients.matchAll({ includeUncontrolled: true });
  const pages = new Set([scope, ...open.map(({ url }) => url)].filter((url) => url.startsWith(scope)).map(pageAt));
  const cache = await shelf();
  await Promise.allSettled([...pages].map((page) => cache.add(page)));
  await worker.skipWaiting();
}

/** The network comes first, so that a teacher's correction reaches the class at once. */
async function latestOrKept(event: WorkerEvent): Promise<Response> {
  const page = pageAt(event.request.url);
  try {
    const response = await fetch(event.request);
    const copy = response.clone();
    if (response.ok) event.waitUntil(shelf().then((cache) => cache.put(page, copy)));
    return response;
  } catch {
    const kept = await (await shelf()).match(page);
    // Some hosts redirect index.html, and a browser refuses a redirected response here.
    return kept ? new Response(kept.body, kept) : Response.error();
  }
}

worker.addEventListener("install", (event) => event.waitUntil(keepFirstPages()));
worker.addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate" && event.request.method === "GET") event.respondWith(latestOrKept(event));
});

export {};
