// What the phone knows of the server's records, and how old that is.
const [PATIENCE_MS, FRESH_MS] = [4000, 90_000];
export let satchel = JSON.parse(localStorage.getItem("satchel"));
export let link = "unknown"; // or live, offline or signed-out
let refreshedAt = 0;

// On the server's clock, since a phone's own may be set to anything.
export const now = () => Math.max(Date.now() + (satchel?.ahead ?? 0), Date.parse(satchel?.now) || 0);
export const within = (ms, moment) => Math.abs(Date.now() - moment) < ms;
export const isFresh = (ms = FRESH_MS) => link === "live" && within(ms, refreshedAt);

function noted(state) {
  link = state;
  dispatchEvent(new Event("known"));
}

// Null where the server did not answer. A hotspot's own sign-in page is no answer, but a proxy's refusal is.
export async function ask(path, { body, key, patience = PATIENCE_MS } = {}) {
  const headers = { "X-CSRFToken": document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "", ...(key && { "Idempotency-Key": key }) };
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), patience);
  try {
    const response = await fetch(`/api/v1/${path}/`, { method: body ? "POST" : "GET", body, headers, redirect: "error", signal: waiting.signal });
    const { status, ok } = response;
    const data = await (ok ? response.json() : response.json().catch(() => ({ detail: `HTTP ${status}` })));
    if (status === 401) noted("signed-out");
    return { status, ok, data };
  } catch {
    noted("offline");
    return null;
  } finally {
    clearTimeout(timer);
  }
}

export function formOf(values) {
  const form = new FormData();
  for (const [name, value] of Object.entries(values)) {
    if (value instanceof Blob) form.append(name, value, "photo");
    else if (value != null && value !== "") form.append(name, value);
  }
  return form;
}

function keep() {
  try {
    localStorage.setItem("satchel", JSON.stringify(satchel));
  } catch {
    localStorage.removeItem("satchel"); // better nothing than what is out of date
  }
}

addEventListener("storage", ({ key, newValue }) => {
  if (key !== "satchel") return;
  if (!newValue) return location.reload();
  satchel = JSON.parse(newValue);
  noted(link);
});

let [asked, answered] = [0, 0];

export async function refresh() {
  const turn = ++asked;
  const reply = await ask("phone", { patience: 5 * PATIENCE_MS });
  if (!reply || turn < answered) return;
  if (!reply.ok) return noted([401, 403].includes(reply.status) ? "signed-out" : "offline");
  [answered, refreshedAt] = [turn, Date.now()];
  satchel = { ...reply.data, ahead: Date.parse(reply.data.now) - Date.now() };
  keep();
  noted("live");
}

const keyOf = (text) => text.normalize("NFKD").toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

// From the server where it answers, since a quarantine may be a minute old.
export async function toolsTagged(text) {
  const reply = link === "offline" ? null : await ask("phone/tag", { body: formOf({ tag: text }) });
  if (reply?.ok && !satchel) await refresh();
  if (reply?.ok && satchel) {
    const { tools, kinds } = reply.data;
    Object.assign(satchel.kinds, kinds);
    satchel.tools = [...tools, ...satchel.tools.filter((known) => !tools.some(({ id }) => id === known.id))];
    keep();
    return { tools, asked: true };
  }
  const id = keyOf(text.split("#").pop());
  return { tools: satchel?.tools.filter((tool) => keyOf(tool.id) === id || keyOf(tool.tag) === keyOf(text)) ?? [] };
}

export const titleOf = (tool) => `${satchel.kinds[tool.kind].name} ${tool.tag}`;

export function barsOf(tool) {
  const lapsed = tool.lapses_at && Date.parse(tool.lapses_at) <= now();
  return [...new Set([...tool.bars, ...(lapsed ? ["overdue"] : [])])];
}
