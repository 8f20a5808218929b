// A pre-check, from the tag to the answer. Only the server can say "use".
import { openCamera, readCode, snapshot } from "./camera.js";
import * as outbox from "./outbox.js";
import { $, announce, choice, clock, complain, make, say, show, showing, words } from "./page.js";
import { ask, barsOf, formOf, link, now, satchel, titleOf, toolsTagged, within } from "./satchel.js";

const [SCAN_EVERY_MS, ASK_EVERY_MS, LARGEST_PHOTO] = [200, 1500, 50 * 2 ** 20];
const [VOUCHED_FOR_MS, SLOW_MS, SHUTTER_MS, MOST_LOST_FRAMES] = [30_000, 12_000, 500, 3];
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
let draft; // the check being made
let watched; // the key of the one whose answer is on the screen

function showCamera(title, guidance, forPhoto) {
  const screen = show("camera", title);
  $("#guidance").textContent = guidance;
  $("#shutter").hidden = true;
  $("#own-camera").hidden = $("#camera [data-fails]").hidden = !forPhoto;
  return screen;
}

export async function scan() {
  const screen = showCamera(say("aim"), "", false);
  for (let lost = 0; showing === screen; ) {
    const text = document.hidden ? "" : await readCode();
    if (showing !== screen) return;
    if (text) return find(text);
    if (text === null && ++lost === MOST_LOST_FRAMES) {
      show("home");
      complain(say("no-reader"));
      return $("#typed input").focus();
    }
    await pause(SCAN_EVERY_MS);
  }
}

export async function find(text) {
  const before = show("home"); // the last tool's answer must not stand for this one
  const { tools, asked } = await toolsTagged(text);
  if (showing !== before) return;
  if (tools.length === 1 && satchel) return begin(tools[0]);
  if (satchel && tools.length) dispatchEvent(new CustomEvent("choose", { detail: tools }));
  else if (link !== "signed-out" || satchel) complain(say(asked ? "unknown" : "unknown-here"));
}

// A failure that this phone has not sent, or has not heard of since, bars the tool too.
export function knownBars(tool) {
  const unheard = (item) => !item.reply || Date.parse(item.reply.received_at) > Date.parse(satchel.now);
  const failed = outbox.items.some((item) => item.tool === tool.id && item.failed && unheard(item));
  return [...new Set([...barsOf(tool), ...(failed ? ["quarantined"] : [])])];
}

export function begin(tool, earlier = {}) {
  const kind = satchel.kinds[tool.kind];
  draft = { tool, kind, title: titleOf(tool), values: {}, wanted: kind.views.map((view, index) => index + 1), ...earlier };
  $("#typed").reset();
  const bars = knownBars(tool);
  if (!bars.length) return proceed();
  // One that is already out of use needs no second record.
  if (!bars.includes("quarantined") && !bars.includes("scrapped")) return submit({});
  show("answer");
  watched = null;
  announce("do_not_use", words.verdicts.do_not_use, draft.title, [...bars.map((code) => words.reasons[code]), say("hand-in")]);
  $("#next").hidden = false;
  $("#answer [data-fails]").hidden = !outbox.items.some((item) => item.tool === tool.id && item.final);
}

async function proceed() {
  const [view] = draft.wanted;
  if (!view) return draft.answered ? submit({}) : askQuestions();
  const screen = showCamera(draft.kind.views[view - 1], `${draft.title} · ${view}/${draft.kind.views.length} · ${say("frame")}`, true);
  const live = await openCamera();
  if (showing !== screen) return;
  $("#shutter").hidden = !live;
  $("#own-camera").className = live ? "button" : "button primary wide";
}

function taken(photo) {
  if (!photo || showing.name !== "camera") return;
  if (photo.size > LARGEST_PHOTO) return complain(say("too-large"));
  draft.values[`photo-${draft.wanted.shift()}`] = photo;
  proceed();
}

$("#shutter").onclick = async () => {
  $("#shutter").disabled = true;
  taken(await snapshot());
  await pause(SHUTTER_MS); // or a double tap would take the next view too
  $("#shutter").disabled = false;
};
$("#own-camera input").onchange = ({ target }) => {
  taken(target.files[0]);
  target.value = "";
};

function askQuestions() {
  show("questions", draft.title);
  const row = (text, index) => make("div", { className: "question" }, choice(`answer-${index + 1}`, text, ["yes", "no"]));
  $("#questions > div").replaceChildren(...draft.kind.questions.map(row));
  $("#questions").noValidate = false;
}

const answers = () => (showing.name === "questions" ? Object.fromEntries(new FormData($("#questions"))) : {});

// One "no" settles it, so the rest need not be answered.
$("#questions").oninput = () => ($("#questions").noValidate = Object.values(answers()).includes("no"));
$("#questions").onsubmit = (event) => (event.preventDefault(), submit(answers()));
$("#failing").onsubmit = (event) => (event.preventDefault(), submit({ fail: "true", note: event.target.note.value }));
for (const button of document.querySelectorAll("[data-fails]")) {
  button.onclick = () => {
    Object.assign(draft.values, answers());
    $("#failing").reset();
    show("failing", draft.title);
  };
}

async function submit(more) {
  if (draft.sending) return;
  const { tool, kind, title, after } = draft;
  const values = Object.assign(draft.values, more);
  const refused = kind.questions.filter((text, index) => values[`answer-${index + 1}`] === "no");
  const defects = [...(refused.length ? ["answer"] : []), ...(values.fail ? ["worker"] : [])];
  const why = [...[...defects, ...knownBars(tool)].map((code) => words.reasons[code]), ...refused.map((text) => `✗ ${text}`)];
  const given = Object.fromEntries(Object.entries(values).filter(([name]) => name.startsWith("answer-")));
  draft.sending = true;
  try {
    const facts = { title, tool: tool.id, failed: defects.length > 0, why, given, edition: kind.edition };
    watch(await outbox.add(`tools/${tool.id}/check`, { ...values, kind: tool.kind, edition: kind.edition, after }, facts));
    outbox.send();
  } catch {
    draft.sending = false;
    if (!why.length) return complain(say("no-room"));
    const screen = show("answer");
    watched = null;
    announce("do_not_use", words.verdicts.do_not_use, title, why);
    const reply = await ask(`tools/${tool.id}/check`, { body: formOf({ ...given, fail: values.fail, note: values.note }) });
    if (showing === screen && !reply?.ok) complain(say("no-room"));
    $("#answer [data-fails]").hidden = Boolean(reply?.ok);
  }
}

export async function watch(key) {
  watched = key;
  const screen = show("answer");
  drawAnswer();
  while (showing === screen) {
    await pause(ASK_EVERY_MS);
    const item = outbox.itemWith(key);
    if (document.hidden || showing !== screen) continue;
    drawAnswer();
    const unread = item?.reply?.photos.some((photo) => !photo.picture && !photo.fault);
    if (unread || item?.reply?.holds || isOpen(item)) await outbox.askAgain(item);
  }
}

export const isOpen = (item) => ["pending", "wait"].includes(item?.reply?.verdict);

export function verdictOf(item) {
  if (!item.reply) return item.why.length ? "do_not_use" : "pending";
  const { verdict, holds } = item.reply;
  if (verdict !== "use" || holds) return verdict;
  const tool = satchel?.tools.find(({ id }) => id === item.tool);
  return tool && knownBars(tool).length ? "do_not_use" : "retake";
}

let drawn;

function drawAnswer() {
  const item = showing.name === "answer" && outbox.itemWith(watched);
  if (!item) return;
  const { reply } = item;
  const verdict = verdictOf(item);
  // A pass is shown only while the server, asked just now, still holds to it.
  if (verdict === "use" && !within(VOUCHED_FOR_MS, item.heardAt)) return show("home");
  const underWay = !reply && !item.refusal && link === "live" && now() - Date.parse(item.at) < SLOW_MS;
  const state = JSON.stringify([showing.turn, verdict, reply?.version, item.refusal, underWay]);
  if (state === drawn) return;
  drawn = state;
  const tool = satchel?.tools.find(({ id }) => id === item.tool);
  let lines = [...item.why, item.refusal && `${say("refused")} ${item.refusal}`, !reply && !underWay && !item.final && say("kept")];
  if (reply?.verdict === "use" && verdict !== "use") lines = verdict === "retake" ? [say("ran-out")] : knownBars(tool).map((code) => words.reasons[code]);
  else if (reply) lines = [...reply.why, reply.caught && say("caught"), verdict === "wait" && say("told"), verdict === "use" && `${say("until")} ${clock(reply.valid_until)}`];
  const sentBack = verdict === "retake" ? reply.photos.filter((photo) => photo.retake) : [];
  if (reply?.reasons[0] === "photo") lines = sentBack.map((photo) => `${photo.view}: ${photo.remark}`);
  const title = verdict === "pending" && underWay ? say("judging") : words.verdicts[verdict];
  announce(verdict, title, item.title, [...(verdict === "pending" && !underWay ? [say("not-yet")] : []), ...lines]);
  const figure = (photo) => make("figure", {}, make("img", { src: photo.marked || photo.picture, alt: photo.view }), make("figcaption", {}, `${photo.view} `, photo.remark && "· ", make("span", { className: "remark" }, photo.remark)));
  const photos = (reply?.photos ?? []).filter((photo) => photo.picture && link !== "offline");
  $("#answer .photos").replaceChildren(...photos.sort((a, b) => b.retake - a.retake).map(figure));
  $("#next").hidden = underWay && verdict === "pending";
  $("#again").hidden = verdict !== "retake" || !tool;
  $("#answer [data-fails]").hidden = (verdict === "do_not_use" && !item.final) || !tool || $("#next").hidden;
  if (tool) draft = { tool, kind: satchel.kinds[tool.kind], title: item.title, values: {} };
  const carriesOn = sentBack.length && item.edition === draft?.kind.edition && now() - Date.parse(item.at) < 25 * 60_000;
  $("#again").onclick = () => begin(tool, carriesOn ? { values: { ...item.given }, answered: true, after: reply.id, wanted: sentBack.map((photo) => photo.number) } : {});
}

addEventListener("known", drawAnswer);
document.addEventListener("visibilitychange", drawAnswer);
export const hasPhotos = () => Object.keys(draft?.values ?? {}).length > 0;
$("#next").onclick = scan;
