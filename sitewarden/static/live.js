// Keeps the parts of a page marked data-live up to date. The server renders them, so it alone decides what shows.
const FORBIDDEN = 4403;
const indicator = document.getElementById("feed");
let loading = false;
let stale = false;
let next = "";
let poll;

export async function refresh() {
  const regions = document.querySelectorAll("[data-live]");
  stale = loading;
  if (loading || !regions.length) return;
  loading = true;
  try {
    const response = await fetch(location.href);
    if (response.redirected || response.status === 403) return location.reload();
    if (!response.ok) throw new Error(response.statusText);
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    for (const region of regions) replace(region, page.getElementById(region.id));
  } catch {
    stale = true;
  } finally {
    loading = false;
    schedule();
  }
}

function replace(region, fresh) {
  if (!fresh) return region.id === "queue" && location.reload();
  if (fresh.outerHTML === region.outerHTML) return;
  const focused = region.contains(document.activeElement) && document.activeElement.getAttribute("href");
  // Pictures that are already showing stay, so that the page does not flash.
  const shown = new Map([...region.querySelectorAll("img")].map((image) => [image.getAttribute("src"), image]));
  for (const image of fresh.querySelectorAll("img")) image.replaceWith(shown.get(image.getAttribute("src")) ?? image);
  region.replaceWith(fresh);
  if (focused) fresh.querySelector(`[href="${CSS.escape(focused)}"]`)?.focus();
}

function schedule() {
  clearTimeout(poll);
  if (stale || document.querySelector("[data-pending]")) poll = setTimeout(refresh, 600);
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
    if (code === FORBIDDEN) location.reload();
    else setTimeout(connect, 2000);
  };
}

if (indicator) {
  next = indicator.dataset.from;
  connect();
}
schedule();
