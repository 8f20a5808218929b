// Keeps the phone app on the phone. It keeps no record: those are the page's to keep.
const RELEASE = "{{ release }}";
const APP = "{% url 'phone' %}";
const FILES = [{% for file in files %}"{{ file|escapejs }}", {% endfor %}];
const PATIENCE_MS = 2500;

addEventListener("install", (event) => {
  const fresh = [APP, ...FILES].map((url) => new Request(url, { cache: "reload" }));
  event.waitUntil(caches.open(RELEASE).then((kept) => kept.addAll(fresh)).then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const tidy = (names) => Promise.all(names.filter((name) => name !== RELEASE).map((name) => caches.delete(name)));
  event.waitUntil(caches.keys().then(tidy).then(() => clients.claim()));
});

// The network comes first, so that another language shows at once; but a weak signal is not waited for.
async function app(request) {
  const kept = await caches.open(RELEASE);
  try {
    const response = await Promise.race([fetch(request.url), new Promise((resolve, reject) => setTimeout(reject, PATIENCE_MS))]);
    if (response.headers.get("Sitewarden-Release") !== RELEASE) throw new Error("not the page that these scripts are for");
    await kept.put(APP, response.clone());
    return response;
  } catch {
    return (await kept.match(APP, { ignoreVary: true })) ?? Response.error();
  }
}

addEventListener("fetch", (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== "GET") return;
  if (pathname === APP) event.respondWith(app(request));
  else if (FILES.includes(pathname)) event.respondWith(caches.match(pathname, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  else if (request.mode === "navigate") event.respondWith(fetch(request).catch(() => Response.redirect(APP)));
});
