// Shows the offline page when Clew cannot be reached, and shows notices while no page is open.
// It caches nothing and answers only for pages, so it can never hand out a file of an earlier edition.

/** The server writes `offline.html` here, in the language that this worker was asked for in. */
const OFFLINE_PAGE = "{offline page}";
const OFFLINE_HEADERS = {
  "content-type": "text/html; charset=utf-8",
  "content-security-policy":
    "default-src 'none'; connect-src 'self'; script-src 'unsafe-inline'; style-src 'unsafe-inline'",
};
/** From here up, a status comes from a proxy or a tunnel that has no Clew behind it. */
const BAD_GATEWAY = 502;

addEventListener("install", () => self.skipWaiting());
addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

addEventListener("fetch", (event) => {
  const { mode, method, url } = event.request;
  const name = url.slice(self.registration.scope.length).split(/[?#]/)[0];
  const isPage = mode === "navigate" && method === "GET" && !name.includes("/") && name !== "healthz";
  if (isPage) event.respondWith(pageOrOffline(event.request));
});

async function pageOrOffline(request) {
  const answer = await fetch(request).catch(() => null);
  if (answer && answer.status < BAD_GATEWAY) return answer;
  return new Response(OFFLINE_PAGE, { status: 503, headers: OFFLINE_HEADERS });
}

addEventListener("push", (event) => {
  const { title, body, lang, page } = event.data.json();
  const options = { body, lang, icon: "icon-192.png", tag: page, renotify: true };
  event.waitUntil(self.registration.showNotification(title, options));
});

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(new URL(event.notification.tag, self.registration.scope)));
});

/** Brings forward a window that is at an address already, other than a TV's, or else opens one. */
async function show(address) {
  const open = (await self.clients.matchAll({ type: "window" })).find(({ url }) => {
    const { pathname, searchParams } = new URL(url);
    return pathname === address.pathname && !searchParams.has("tv");
  });
  return open ? open.focus() : self.clients.openWindow(address.href);
}
