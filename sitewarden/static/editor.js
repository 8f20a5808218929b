// Draws and corrects shapes on a picture. The form sends them as JSON, in fractions of the picture.
import { cornersOf, pathOf } from "./shapes.js";

const editor = document.getElementById("editor");
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const [SHORTEST_PX, MOST_ZOOM, ARM_WIDTH] = [6, 10, 0.09];
const [frame, paper, image, sheet, handles] = [".window", ".paper", "img", "svg", ".handles"].map((part) => editor?.querySelector(part));
const tools = [...(editor?.querySelectorAll("[data-label]") ?? [])];
const sent = editor && document.querySelector(`[name=${editor.dataset.field}]`);
const button = (does) => editor.querySelector(`[data-does=${does}]`);
const formOf = (shape) => tools.find((one) => one.dataset.label === shape.label)?.dataset.form;
const earlier = [];
let [shapes, size, zoom, tool, chosen, unfinished] = [[], [1, 1], 1, null, null, null];

function pointOf({ clientX, clientY }) {
  const { left, top, width, height } = sheet.getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height].map((share, axis) => Math.min(1, Math.max(0, share)) * size[axis]);
}

const apart = ([x, y], [otherX, otherY]) => Math.hypot(x - otherX, y - otherY);
const remember = () => earlier.push(JSON.stringify(shapes));

function drawn(shape, className) {
  const path = document.createElementNS(sheet.namespaceURI, "path");
  path.setAttribute("d", pathOf(shape, formOf(shape), size[0]));
  path.setAttribute("class", className);
  return Object.assign(path, { shape });
}

function paint() {
  // The smallest lie on top, so that a head can be clicked inside its person.
  const area = (shape) => (formOf(shape) === "box" ? Math.abs(shape.points[0].reduce((product, value, axis) => product * (value - shape.points[1][axis]), 1)) : 0);
  const grip = (shape) => drawn(shape, formOf(shape) === "line" ? "grip" : "grip solid");
  sheet.replaceChildren(...shapes.toSorted((a, b) => area(b) - area(a)).flatMap((shape) => [drawn(shape, `${shape.label} ${shape === chosen ? "chosen" : ""}`), grip(shape)]));
  for (const handle of handles.children) {
    const [left, top] = handle.where().map((value, axis) => `${(value / size[axis]) * 100}%`);
    Object.assign(handle.style, { left, top });
  }
  const shrunk = ({ label, points, width }) => ({ label, points: points.map(([x, y]) => [x / size[0], y / size[1]]), width: width / size[0] });
  sent.value = JSON.stringify(shapes.map(shrunk));
}

function follow(element, down, move, end) {
  element.setPointerCapture(down.pointerId);
  element.onpointermove = (event) => (move(event), paint());
  element.onlostpointercapture = () => ((element.onpointermove = element.onlostpointercapture = null), end?.());
}

function handleFor(where, moveTo, className = "") {
  const handle = Object.assign(document.createElement("button"), { type: "button", where, ariaLabel: editor.dataset.handle });
  handle.className = `${chosen.label} ${className}`;
  handle.onpointerdown = (down) => (remember(), follow(handle, down, (event) => moveTo(pointOf(event))));
  handle.onkeydown = (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    moveTo(where().map((value, axis) => value + ARROWS[event.key][axis] * (event.shiftKey ? 10 : 1)));
    paint();
  };
  return handle;
}

function handlesOf(shape) {
  const own = shape.points.map((point) => handleFor(() => point, (target) => point.splice(0, 2, ...target)));
  if (formOf(shape) !== "arm") return own;
  const between = (a, b) => a.map((value, axis) => (value + b[axis]) / 2);
  const widen = (target) => (shape.width = Math.max(2, 2 * apart(target, between(...shape.points))));
  return [...own, handleFor(() => between(...cornersOf(shape).slice(1, 3)), widen, "width")];
}

function rebuild() {
  handles.replaceChildren(...(chosen ? handlesOf(chosen) : []));
  for (const one of tools) one.ariaPressed = one === tool;
  sheet.classList.toggle("drawing", Boolean(tool));
  if (tools.length) [button("finish").disabled, button("remove").disabled] = [!unfinished, !chosen];
  paint();
}

function finish() {
  const tooSmall = unfinished && unfinished.points.every((point) => apart(point, unfinished.points[0]) < SHORTEST_PX);
  if (tooSmall && formOf(unfinished) !== "point") [shapes, chosen] = [shapes.filter((shape) => shape !== unfinished), null];
  tool = unfinished = null;
  rebuild();
}

function begin(points) {
  remember();
  if (tool.dataset.form === "upright") shapes = [];
  shapes.push((chosen = unfinished = { label: tool.dataset.label, points, width: 0 }));
}

function draw(down) {
  const [point, { form }] = [pointOf(down), tool.dataset];
  if (form === "line" && unfinished) return apart(point, unfinished.points.at(-1)) < 3 ? finish() : (unfinished.points.push(point), rebuild());
  if (!unfinished) begin(["line", "point"].includes(form) ? [point] : [point, [...point]]);
  if (form === "point") return finish();
  rebuild();
  if (form === "line") return;
  const stretch = (event) => {
    unfinished.points[1] = pointOf(event);
    unfinished.width = form === "arm" ? apart(...unfinished.points) * ARM_WIDTH : 0;
  };
  stretch(down);
  // A click without a drag waits for a second one.
  follow(sheet, down, stretch, () => unfinished && apart(...unfinished.points) >= SHORTEST_PX && finish());
}

function shift(shape, by) {
  for (const point of shape.points) point.forEach((_, axis) => (point[axis] += by[axis]));
}

function choose(down) {
  if (chosen && chosen === down.target.shape) {
    let last = pointOf(down);
    remember();
    return follow(sheet, down, (event) => {
      const [before, now] = [last, (last = pointOf(event))];
      shift(chosen, [now[0] - before[0], now[1] - before[1]]);
    });
  }
  chosen = down.target.shape ?? null;
  rebuild();
  if (down.pointerType === "mouse") follow(sheet, down, ({ movementX, movementY }) => frame.scrollBy(-movementX, -movementY));
}

function pick(picked) {
  if (chosen && !tool && formOf(chosen) === "box" && picked.dataset.form === "box" && chosen.label !== picked.dataset.label && chosen.clicked) {
    remember();
    chosen.label = picked.dataset.label;
    return rebuild();
  }
  const again = picked === tool;
  finish();
  [tool, chosen] = [again ? null : picked, null];
  rebuild();
}

function zoomBy(factor, { clientX, clientY } = {}) {
  const [view, before] = [frame.getBoundingClientRect(), paper.getBoundingClientRect()];
  const [x, y] = [clientX ?? view.left + view.width / 2, clientY ?? view.top + view.height / 2];
  paper.style.setProperty("--zoom", (zoom = Math.min(MOST_ZOOM, Math.max(1, zoom * factor))));
  const after = paper.getBoundingClientRect();
  frame.scrollBy(after.left + ((x - before.left) / before.width) * after.width - x, after.top + ((y - before.top) / before.height) * after.height - y);
}

const actions = {
  finish,
  remove: () => (remember(), (shapes = shapes.filter((shape) => shape !== chosen)), (chosen = null), finish()),
  undo: () => earlier.length && ((shapes = JSON.parse(earlier.pop())), (chosen = unfinished = null), finish()),
  in: () => zoomBy(1.6),
  out: () => zoomBy(1 / 1.6),
};

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || (event.repeat && !ARROWS[event.key])) return;
  const key = event.key === "Backspace" ? "Delete" : event.key;
  if (key === "Escape" || (key === "Enter" && unfinished)) return event.preventDefault(), finish();
  if (chosen && ARROWS[key] && !event.defaultPrevented) return event.preventDefault(), shift(chosen, ARROWS[key]), paint();
  const onControl = event.target.matches("a, button") && !editor.contains(event.target);
  const wanted = key === "Enter" ? !onControl && !event.target.matches("[role=toolbar] :focus-visible") && "[data-enter]" : `[aria-keyshortcuts="${CSS.escape(key)}" i]`;
  const control = wanted && document.querySelector(wanted);
  if (control) event.preventDefault(), control.click();
}

if (editor) {
  await image.decode();
  size = [image.naturalWidth, image.naturalHeight];
  paper.style.setProperty("--ratio", size[0] / size[1]);
  sheet.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
  const grown = ({ label, points, width }) => ({ label, points: points.map(([x, y]) => [x * size[0], y * size[1]]), width: width * size[0] });
  shapes = (JSON.parse(sent.value || "[]") ?? []).map(grown);
  for (const one of tools) one.onclick = () => (pick(one), one.blur());
  for (const one of editor.querySelectorAll("[data-does]")) one.onclick = actions[one.dataset.does];
  sheet.onpointerdown = (down) => {
    if (down.button) return;
    if (tool) return draw(down);
    choose(down);
    if (chosen) chosen.clicked = true;
  };
  frame.addEventListener("wheel", (event) => (event.preventDefault(), zoomBy(event.deltaY < 0 ? 1.25 : 0.8, event)), { passive: false });
  addEventListener("keydown", onKey);
  if (tools.length === 1 && !shapes.length) tool = tools[0];
  rebuild();
  let saved = sent.value;
  sent.form.addEventListener("submit", () => (finish(), (saved = sent.value)));
  addEventListener("beforeunload", (event) => sent.value !== saved && event.preventDefault());
  editor.dataset.ready = "";
}
