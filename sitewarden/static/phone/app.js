// The home screen, and what keeps the phone and the server in step.
import { begin, find, hasPhotos, isOpen, knownBars, scan, verdictOf, watch } from "./check.js";
import { fillIn } from "./checklist.js";
import * as outbox from "./outbox.js";
import { $, clock, make, say, show, showing, words } from "./page.js";
import { isFresh, link, now, refresh, satchel, titleOf } from "./satchel.js";

const [REFRESH_MS, RETRY_MS, SHOWN_FOR_MS] = [60_000, 5000, 24 * 3600_000];

function item(title, [state, label] = [], detail = "", goes = null) {
  const parts = [make("span", {}, title), make("span", { className: `badge ${state}` }, label), make("span", { className: "muted" }, detail)];
  const how = typeof goes === "string" ? ["a", { href: goes }] : goes ? ["button", { onclick: goes }] : ["div", {}];
  return make("li", {}, make(how[0], { className: "item", ...how[1] }, ...parts));
}

// Replaced only when it reads differently, or a tap could land on a button that is just going.
function list(id, rows) {
  const fresh = make("ul", {}, ...rows);
  if (fresh.innerHTML !== $(`#${id}`).innerHTML) $(`#${id}`).replaceChildren(...fresh.children);
}

const verdictBadge = (verdict) => [verdict, words.verdicts[verdict]];

function ownTool({ id, state, valid_until }) {
  const tool = satchel.tools.find((one) => one.id === id);
  const bars = knownBars(tool);
  let badge = ["", say("unchecked")];
  if (bars.length) badge = verdictBadge("do_not_use");
  else if (outbox.items.some((one) => one.tool === id && !one.reply)) badge = verdictBadge("pending");
  else if (state === "use") badge = !isFresh() ? [] : now() < Date.parse(valid_until) ? ["use", say("checked")] : badge;
  else if (state) badge = verdictBadge(state);
  const waits = outbox.items.findLast((one) => one.tool === id && one.reply?.verdict === "wait");
  return item(titleOf(tool), badge, badge[0] === "use" ? `${say("until")} ${clock(valid_until)}` : words.reasons[bars[0]], () => (state === "wait" && waits ? watch(waits.key) : find(id)));
}

function unsent(one) {
  const own = outbox.isOwn(one);
  const detail = !own ? `${say("whose")} ${one.person.name}` : one.refusal ? `${say("refused")} ${one.refusal}` : clock(one.at);
  const row = item(one.title, one.tool ? verdictBadge(verdictOf(one)) : ["", say("unsent")], detail);
  if (one.refusal && own) row.firstChild.append(make("button", { onclick: () => confirm(say("really")) && outbox.discard(one) }, say("discard")));
  return row;
}

function sent(one) {
  if (!one.tool) return item(one.title, one.reply.passed ? ["ok", say("passed")] : ["failed", say("failed")], clock(one.at), `/inspections/${one.reply.id}/`);
  return item(one.title, verdictBadge(verdictOf(one)), clock(one.at), () => watch(one.key));
}

function permit({ title, state, label, work, valid_until, url }) {
  const over = ["requested", "issued", "active"].includes(state) && Date.parse(valid_until) <= now();
  const badge = over ? ["expired", say("expired")] : [isFresh() || state !== "active" ? state : "", label];
  return item(title, badge, `${work.slice(0, 100)} · ${say("until")} ${clock(valid_until)}`, link === "live" ? url : null);
}

function checklists() {
  const named = (id) => satchel.checklists.find((one) => one.id === id);
  const done = (slot) => outbox.items.some((one) => !one.reply && one.checklist === slot.checklist && one.place === slot.place);
  const due = satchel.due.filter((slot) => named(slot.checklist) && !done(slot));
  const gates = satchel.permits.filter((one) => named(one.checklist));
  return [
    ...due.map(({ checklist, place, until }) => item(named(checklist).name, ["wait", say("due")], [satchel.places[place], `${say("until")} ${clock(until)}`].filter(Boolean).join(" · "), () => fillIn(named(checklist), { place }))),
    ...gates.map((one) => item(named(one.checklist).name, [], one.title, () => fillIn(named(one.checklist), { permit: one.id }))),
    ...satchel.checklists.filter(({ id }) => ![...due, ...gates].some((one) => one.checklist === id)).map(({ id, name }) => item(name, [], "", () => fillIn(named(id)))),
  ];
}

function age() {
  const minutes = Math.floor((now() - Date.parse(satchel.now)) / 60_000);
  const [count, unit] = minutes < 120 ? [minutes, "minute"] : minutes < 2880 ? [Math.floor(minutes / 60), "hour"] : [Math.floor(minutes / 1440), "day"];
  const ago = new Intl.RelativeTimeFormat(document.documentElement.lang, { numeric: "auto" }).format(-count, count ? unit : "second");
  return `${say("age")} ${clock(satchel.now)} (${ago})`;
}

function draw() {
  $("#offline").hidden = link !== "offline";
  $("#signed-out").hidden = link !== "signed-out";
  list("unsent", outbox.items.filter((one) => !one.reply).map(unsent));
  if (!satchel) return;
  for (const place of document.querySelectorAll("[data-age]")) place.textContent = age();
  $("#stopped").hidden = !satchel.stopped;
  for (const place of document.querySelectorAll("[data-person]")) place.textContent = satchel.person.name;
  $("#caught").hidden = !satchel.caught;
  $("#caught strong").textContent = satchel.caught;
  // A pass is not listed: it may have been overtaken, and "My tools" has the server's word.
  const latest = new Map(outbox.items.filter((one) => outbox.isOwn(one)).map((one) => [one.tool ?? one.key, one]));
  const news = [...latest.values()].filter((one) => one.reply && one.reply.verdict !== "use" && now() - Date.parse(one.reply.received_at ?? one.at) < SHOWN_FOR_MS);
  list("sent", news.filter((one) => !satchel.own.some(({ id, state }) => id === one.tool && state)).reverse().slice(0, 5).map(sent));
  list("tools", satchel.own.map(ownTool));
  list("permits", satchel.permits.map(permit));
  list("checklists", checklists());
  list("actions", satchel.actions.map(({ task, due, url }) => item(task.replaceAll("\n", " · ").slice(0, 160), [], `${say("due")} ${due}`, link === "live" ? url : null)));
}

function followLabel() {
  const tag = location.hash.slice(1);
  if (!tag || (!satchel && link === "signed-out")) return;
  history.replaceState(history.state, "", location.pathname);
  find(tag);
}

async function catchUp() {
  if (document.hidden) return;
  draw();
  outbox.send().catch(() => {});
  if (!isFresh(REFRESH_MS)) await refresh();
  for (const open of showing.name === "home" && isFresh() ? outbox.items.filter(isOpen) : []) await outbox.askAgain(open);
}

async function keepUp() {
  await catchUp().catch(() => {});
  setTimeout(keepUp, RETRY_MS);
}

$("#scan").onclick = scan;
// The phone's own back button does the same as ours.
function leave() {
  const begun = showing.name !== "answer" && ((showing.name !== "inspection" && hasPhotos()) || $(`#${showing.name} input:checked`));
  if (showing.name === "home") return history.back();
  if (begun && !confirm(say("leave"))) return history.state || history.pushState("away", "");
  show("home");
  refresh();
}

$("#leave").onclick = leave;
addEventListener("popstate", () => location.hash || leave());
addEventListener("shown", () => showing.name === "home" || history.state || history.pushState("away", ""));
$("#not-installed").hidden = navigator.standalone !== false;
$("#typed").onsubmit = (event) => (event.preventDefault(), find(event.target.tag.value));
addEventListener("choose", ({ detail }) => list("choices", detail.map((tool) => item(titleOf(tool), [], satchel.kinds[tool.kind].site, () => begin(tool)))));
addEventListener("shown", () => showing.name !== "home" && list("choices", []));
addEventListener("known", draw);
addEventListener("hashchange", followLabel);
addEventListener("online", catchUp);
addEventListener("offline", refresh);
document.addEventListener("visibilitychange", catchUp);

navigator.serviceWorker?.register("/offline.js").catch(() => {}); // refused until the certificate is trusted
await outbox.load().catch(() => {});
show("home");
draw();
const known = refresh();
if (!satchel) await known;
if (!satchel && link === "signed-out" && !outbox.items.length) location.assign($("#signed-out a").href + encodeURIComponent(location.hash));
followLabel();
await known;
keepUp();
