// Fills in one of the site's checklists, with or without signal.
import { showWhatIsAsked } from "../conditions.js";
import * as outbox from "./outbox.js";
import { $, choice, complain, make, say, show } from "./page.js";
import { satchel } from "./satchel.js";

const form = $("#inspection");
const labelled = (text, control) => make("label", { className: "field" }, text, control);
const photo = (text, key, required) => labelled(text, make("input", { type: "file", accept: "image/*", name: `photo-${key}`, required }));

function control({ key, text, type, unit, required, may_not_apply }) {
  const name = `answer-${key}`;
  if (type === "photo") return photo(text, key, required);
  if (type === "number") return labelled(unit ? `${text} (${unit})` : text, make("input", { type: "number", step: "any", name, required }));
  if (type !== "yes_no") return labelled(text, make("textarea", { name, required, maxLength: 2000, placeholder: type === "signature" ? say("name") : "" }));
  const options = choice(name, text, ["yes", "no", ...(may_not_apply ? ["na"] : [])]);
  for (const input of options.elements) input.required = required;
  return options;
}

function row(question) {
  const note = labelled(say("note"), make("textarea", { name: `note-${question.key}`, maxLength: 2000 }));
  const extras = make("div", { className: "stack tight" }, make("p", { className: "notice error" }, say("opens-action")), note, photo(say("photo"), question.key, false));
  extras.dataset.ifFailed = "";
  const element = make("div", { className: "question stack tight" }, control(question), ["yes_no", "number"].includes(question.type) && extras);
  element.dataset.key = question.key;
  return element;
}

export function fillIn(checklist, given = {}) {
  show("inspection", checklist.name);
  const places = checklist.places.filter((id) => id in satchel.places).map((id) => new Option(satchel.places[id], id, false, id === given.place));
  const place = !given.permit && places.length && labelled(say("place"), make("select", { name: "place", required: true }, new Option("", ""), ...places));
  form.querySelector("div").replaceChildren(...[place, ...checklist.questions.map(row)].filter(Boolean));
  form.oninput = () => {
    showWhatIsAsked(form, checklist.questions);
    for (const input of form.querySelectorAll("input, textarea")) input.disabled = Boolean(input.closest("[hidden]"));
  };
  form.oninput();
  let sending = false;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    const values = Object.fromEntries([...new FormData(form)].filter(([, value]) => value.size !== 0));
    try {
      const failed = Boolean(form.querySelector("[data-if-failed]:not([hidden])"));
      const facts = { failed, title: checklist.name, checklist: checklist.id, place: values.place ?? null };
      await outbox.add(`checklists/${checklist.id}/send`, { ...values, permit: given.permit, edition: checklist.edition }, facts);
      show("home");
      outbox.send();
    } catch {
      sending = false;
      complain(say("no-room"));
    }
  };
}
