// Keeps the parts of a page marked data-live up to date. The server renders them, so it alone decides what shows.
const FORBIDDEN = 4403;
const indicator = document.getElementById("feed");
let loading = false;
let stale = false;
let next = "";
let poll;
const loaded = new Map();
let answeredAt = Date.now();
const POLL_MS = 1500;
const CUT_AFTER_MS = 6000;
// A screen that nobody attends must not turn into a sign-in page: it has to say that it is cut off.
const unattended = document.querySelector("[data-unattended]");

export async function refresh() {
  const regions = document.querySelectorAll("[data-live]");
  stale = loading;
  if (loading || !regions.length) return;
  loading = true;
  try {
    const response = await fetch(location.href, { signal: AbortSignal.timeout(CUT_AFTER_MS) });
    if ((response.redirected || response.status === 403) && !unattended) return location.reload();
    if (!response.ok || response.redirected) throw new Error(response.statusText);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    if (![...regions].some((region) => page.getElementById(region.id))) throw new Error("another server answered");
    await loadMoving(page);
    for (const region of regions) replace(region, page.getElementById(region.id));
    answeredAt = Date.now();
  } catch {
    stale = true;
  } finally {
    loading = false;
    loaded.clear();
    markIfCut();
    schedule();
  }
}

// A camera's next picture is loaded before it takes the last one's place, so that the wall does not flicker.
function loadMoving(page) {
  const showing = new Set([...document.images].map((image) => image.getAttribute("src")));
  const fresh = [...page.querySelectorAll("img[data-moving]")].filter((image) => !showing.has(image.getAttribute("src")));
  const loads = fresh.map((place) => {
    const image = document.importNode(place);
    loaded.set(image.getAttribute("src"), image);
    return image.decode();
  });
  return Promise.race([Promise.allSettled(loads), new Promise((done) => setTimeout(done, 500))]);
}

function replace(region, fresh) {
  if (!fresh) return region.id === "queue" && location.reload();
  if (fresh.outerHTML === region.outerHTML || region.querySelector("[type=checkbox]:checked")) return;
  const address = (control) => control.getAttribute("href") ?? `${control.formAction} ${control.value}`;
  const focused = region.contains(document.activeElement) && address(document.activeElement);
  // Pictures that are already showing stay, so that the page does not flash.
  const shown = new Map([...region.querySelectorAll("img")].map((image) => [image.getAttribute("src"), image]));
  for (const image of fresh.querySelectorAll("img")) image.replaceWith(shown.get(image.getAttribute("src")) ?? loaded.get(image.getAttribute("src")) ?? image);
  region.replaceWith(fresh);
  if (focused) [...fresh.querySelectorAll("a, button")].find((control) => address(control) === focused)?.focus();
}

// A socket can die without a word, so a page that says "safe" keeps asking, and stops saying it when nobody answers.
function markIfCut() {
  const overdue = Date.now() - answeredAt > CUT_AFTER_MS;
  document.body.toggleAttribute("data-cut", overdue && Boolean(document.querySelector("[data-poll]")));
}

function schedule() {
  clearTimeout(poll);
  if (stale || document.querySelector("[data-pending]")) poll = setTimeout(refresh, 600);
  else if (document.querySelector("[data-poll]")) poll = setTimeout(refresh, POLL_MS);
}

function connect() {
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/live/?from=${next}`);
  socket.onopen = () => {
    if (indicator.dataset.state === "lost") refresh();
    indicator.dataset.state = "live";
  };
  socket.onmessage = ({ data }) => {
    next = JSON.parse(data).next;
    refresh();
  };
  socket.onclose = ({ code }) => {
    indicator.dataset.state = "lost";
    if (code === FORBIDDEN && !unattended) location.reload();
    else setTimeout(connect, 2000);
  };
}

if (indicator) {
  next = indicator.dataset.from;
  connect();
}
schedule();
setInterval(markIfCut, 500);
document.querySelector(".side [aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
document.addEventListener("visibilitychange", markIfCut);
