// Everything is stored before it is sent, under a key that makes a second sending harmless. Only a reply removes it.
import { ask, formOf, link, now, refresh, satchel } from "./satchel.js";

const UPLOAD_MS = 180_000;
const MOST_REMEMBERED = 30;
export let items = [];

const opened = new Promise((resolve, reject) => {
  const request = indexedDB.open("sitewarden", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("outbox", { keyPath: "order", autoIncrement: true });
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

async function change(act) {
  const transaction = (await opened).transaction("outbox", "readwrite", { durability: "strict" });
  act(transaction.objectStore("outbox"));
  const every = transaction.objectStore("outbox").getAll();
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

// False where it has to be tried again later.
async function deliver(item) {
  const blobs = Object.entries(item.values).map(([name, value]) => [name, value instanceof ArrayBuffer ? new Blob([value]) : value]);
  const reply = await ask(item.path, { body: formOf(Object.fromEntries(blobs)), key: item.key, patience: UPLOAD_MS });
  if (!reply || reply.status === 401) return false;
  if (reply.ok) await remember({ ...item, values: null, refusal: null, reply: reply.data });
  else await remember({ ...item, refusal: Object.values(reply.data).flat().join(" "), final: reply.status < 500 && reply.status !== 403 });
  return true;
}

export const remember = (item) =>
  change((store) => {
    store.put(item);
    for (const old of items.filter((one) => one.reply).slice(0, -MOST_REMEMBERED)) store.delete(old.order);
  });

let sending = Promise.resolve();

// One at a time and in order, so that a retake follows what it retakes.
export function send() {
  sending = sending.catch(() => {}).then(async () => {
    await load();
    const due = () => items.filter((item) => !item.reply && !item.final && isOwn(item));
    if (!due().length) return;
    if (link !== "live" || due().some((item) => item.refusal)) await refresh();
    for (const item of link === "live" ? due() : []) if (!(await deliver(item))) return;
    if (link === "live") refresh();
  });
  return sending;
}
