// The offline copy: one whole version of the page in one language, the rulebooks, and tables'
// public views. A request that carries a token is never stored, so no seat's secret is.

/* global SHELL */
/** @type {{ version: string, files: string[], catalogues: string[] }} The server writes this line above the file. */
// @ts-expect-error: it is not declared here.
const { version, files, catalogues } = SHELL;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Such as "/referee". The site's other apps have caches and tabs too, which are left alone. */
const BASE = new URL(".", location.href).pathname.slice(0, -1);
const VERSION = `/v/${version}`;
const ANY_PAGES = `${BASE}shell-`;
const PAGES = ANY_PAGES + version;
const PUBLIC = `${BASE}public`;
const CATALOGUE = /(\/locales\/)[^/]+(\/[^/]+)$/;
const GAMES = "/api/v1/games";
const KEPT = /^\/api\/v1\/(games|games\/[^/]+\/(rulebook|guide)|tables\/[^/]+(\/guide)?)$/;
const ROUTES = /^\/($|me$|tv$|(g|new|t|tv|rules|replay)\/)/;
const MOST_TABLES = 10;
const PATIENCE_MS = 4000;

worker.addEventListener("install", (event) =>
  event.waitUntil(keepInShell(files).then(downloadWords)),
);
worker.addEventListener("activate", (event) => event.waitUntil(replaceOlder()));
worker.addEventListener("message", (event) =>
  event.waitUntil(
    event.data === "new language" ? downloadWords() : takeOverIfAlone(event.ports[0]),
  ),
);

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname, search } = new URL(request.url);
  if (request.method !== "GET" || origin !== location.origin) return;
  if (!pathname.startsWith(`${BASE}/`)) return;
  if (request.headers.has("Referee-Token") || request.headers.has("Authorization")) return;
  const path = pathname.slice(BASE.length).replace(VERSION, "");
  if (request.mode === "navigate" && ROUTES.test(path)) event.respondWith(shell("/index.html"));
  // Such a page is kept only in the browser's own language.
  else if (files.includes(path) && search.startsWith("?language="))
    event.respondWith(fetch(request).catch(() => shell(path)));
  else if (files.includes(path) || catalogues.includes(path.replace(CATALOGUE, "$1*$2")))
    event.respondWith(shell(path));
  else if (KEPT.test(path) && !search)
    event.respondWith(freshOrKept(BASE + path, request.headers.get("Accept-Language") ?? ""));
});

/** @param {string[]} paths */
async function keepInShell(paths) {
  const pages = await caches.open(PAGES);
  await pages.addAll(paths.map((path) => BASE + VERSION + path));
}

/** In the language that core/install.js has noted. */
async function downloadWords() {
  const noted = await caches.match(`${BASE}/language`, { cacheName: `${BASE}language` });
  const language = (await noted?.text()) ?? navigator.language;
  await keepInShell(catalogues.map((path) => path.replace("*", language)));
  /** @type {{ games: { id: string }[] }} */
  const { games } = await (await freshOrKept(BASE + GAMES, language)).json();
  await Promise.all(games.map(({ id }) => freshOrKept(`${BASE}${GAMES}/${id}/rulebook`, language)));
}

async function replaceOlder() {
  const older = (await caches.keys()).filter(
    (name) => name.startsWith(ANY_PAGES) && name !== PAGES,
  );
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** Another tab may be in mid-game on the old version, and still fetching its parts. @param {MessagePort} asker */
async function takeOverIfAlone(asker) {
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(worker.registration.scope)).length <= 1)
    await worker.skipWaiting();
  else asker.postMessage("not now");
}

/** @param {string} path */
async function shell(path) {
  const address = BASE + VERSION + path;
  const kept = await caches.match(address, { cacheName: PAGES, ignoreVary: true });
  const reply = kept ?? (await fetch(address));
  // Without its own address, from which the manifest would take the installed app's.
  return new Response(reply.body, reply);
}

/** The latest is kept, whatever its language. @param {string} path @param {string} language */
async function freshOrKept(path, language) {
  const kept = await caches.open(PUBLIC);
  const reply = await fetch(path, {
    headers: { "Accept-Language": language },
    signal: AbortSignal.timeout?.(PATIENCE_MS),
  }).catch(() => null);
  if (!reply || reply.status >= 500) {
    return (await kept.match(path, { ignoreVary: true })) ?? reply ?? Response.error();
  }
  if (reply.status === 404) await kept.delete(path);
  if (reply.ok) {
    await kept.put(path, reply.clone());
    const tables = (await kept.keys()).filter(({ url }) => url.includes("/tables/"));
    await Promise.all(tables.slice(0, -MOST_TABLES).map((oldest) => kept.delete(oldest)));
  }
  return reply;
}
