// Everything is stored before it is sent, under a key that makes a second sending harmless. Only a reply removes it.
import { ask, formOf, link, now, refresh, satchel, within } from "./satchel.js";

const [PATIENCE_MS, SLOWEST_BYTES_A_MS, BACK_OFF_MS] = [30_000, 4, 60_000];
const MOST_REMEMBERED = 30;
export let items = [];

// Opened for each change: a phone drops the connection while the app is in the background.
async function change(act) {
  const database = await new Promise((resolve, reject) => {
    const request = indexedDB.open("sitewarden", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("outbox", { keyPath: "order", autoIncrement: true });
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  const transaction = database.transaction("outbox", "readwrite", { durability: "strict" });
  act(transaction.objectStore("outbox"));
  const every = transaction.objectStore("outbox").getAll();
  database.close();
  await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }));
  items = every.result;
  dispatchEvent(new Event("known"));
}

export const load = () => change(() => {});
export const discard = (item) => change((store) => store.delete(item.order));
export const isOwn = (item) => item.person.id === satchel?.person.id;
export const itemWith = (key) => items.find((item) => item.key === key);

export async function add(path, values, facts) {
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const at = new Date(now()).toISOString();
  // A file from the camera app may be gone by the time there is signal, so its bytes are copied.
  const copy = async ([name, value]) => [name, value instanceof Blob ? await value.arrayBuffer() : value];
  const kept = Object.fromEntries(await Promise.all(Object.entries({ ...values, at, person: satchel.person.id }).map(copy)));
  await change((store) => store.add({ ...facts, key, at, path, values: kept, person: satchel.person }));
  navigator.storage?.persist?.();
  return key;
}

function post({ path, key, values }, withPhotos) {
  const sent = Object.entries(values).filter(([, value]) => withPhotos || !(value instanceof ArrayBuffer));
  const bytes = sent.reduce((sum, [, value]) => sum + (value?.byteLength ?? 0), 0);
  const body = formOf(Object.fromEntries(sent.map(([name, value]) => [name, value instanceof ArrayBuffer ? new Blob([value]) : value])));
  return ask(path, { body, key, patience: PATIENCE_MS + bytes / SLOWEST_BYTES_A_MS });
}

// False where the server cannot be reached, or wants a sign-in.
async function deliver(item) {
  let reply = await post(item, true);
  if (item.failed && [400, 413, 503].includes(reply?.status)) reply = await post(item, false); // the failure matters more than its photos
  if (!reply || reply.status === 401) return false;
  if (reply.ok) await remember({ ...item, values: null, refusal: null, reply: reply.data, heardAt: Date.now() });
  else await remember({ ...item, refusal: Object.values(reply.data).flat().join(" "), final: reply.status < 500 && reply.status !== 403, heardAt: Date.now() });
  return true;
}

const remember = (item) =>
  change((store) => {
    store.put(item);
    for (const old of items.filter((one) => one.reply).slice(0, -MOST_REMEMBERED)) store.delete(old.order);
  });

export async function askAgain(item) {
  const fresh = await ask(`prechecks/${item.reply.id}`);
  if (!fresh?.ok) return;
  await remember({ ...item, reply: fresh.data, heardAt: Date.now() });
  if (fresh.data.version !== item.reply.version) refresh();
}

const due = () => items.filter((item) => !item.reply && !item.final && isOwn(item) && !(item.refusal && within(BACK_OFF_MS, item.heardAt)));
let [sending, askedAgain] = [false, false];

// One at a time, failures first and the rest in order.
export async function send() {
  askedAgain = sending;
  if (sending) return;
  sending = true;
  try {
    await load();
    const next = () => link !== "signed-out" && (due().find((item) => item.failed) ?? due()[0]);
    let sent = false;
    while (next() && (await deliver(next()))) sent = true;
    if (sent) refresh();
  } finally {
    sending = false;
    if (askedAgain && link === "live") send();
  }
}
