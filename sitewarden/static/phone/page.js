// What every screen needs.
export const $ = (selector) => document.querySelector(selector);
export const words = JSON.parse($("#words").textContent);
export const say = (phrase) => $(`#say-${phrase}`).textContent;

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

// Each showing has a number, so that a slow reply can tell that its screen has been left.
export let showing = { name: "", turn: 0 };

export function show(name, title) {
  showing = { name, turn: showing.turn + 1 };
  for (const screen of document.querySelectorAll("[data-screen]")) screen.hidden = screen.id !== name;
  $("#leave").hidden = name === "home";
  $("#more").hidden = name !== "home";
  if (title) $(`#${name} h1`).textContent = title;
  complain("");
  scrollTo(0, 0);
  dispatchEvent(new Event("shown"));
  return showing;
}

export function complain(text) {
  $("#trouble").textContent = text;
  if (text) scrollTo(0, 0);
}

export const clock = (time) => new Date(time).toLocaleString(document.documentElement.lang, { month: "short", day: "numeric", hour: "2-digit", minute: "2-digit", hourCycle: "h23" });

export function choice(name, text, values) {
  const option = (value) => make("label", { className: "tick" }, make("input", { type: "radio", name, value, required: true }), say(value));
  return make("fieldset", { className: "field" }, make("legend", {}, text), make("div", { className: "options" }, ...values.map(option)));
}

const ICONS = { use: "ok", do_not_use: "stop", retake: "camera", wait: "waiting", pending: "waiting" };

export function announce(state, title, subject, lines) {
  $(".answer").className = `answer ${state}`;
  $(".answer use").setAttribute("href", `/static/icons.svg#${ICONS[state]}`);
  $(".answer h1").textContent = title;
  $(".answer p").textContent = subject;
  $(".answer ul").replaceChildren(...lines.filter(Boolean).map((line) => make("li", {}, line)));
  $("#answer .photos").replaceChildren();
  for (const button of document.querySelectorAll("#answer button")) button.hidden = true;
}
