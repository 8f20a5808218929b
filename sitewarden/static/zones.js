// Draws a camera's zones, which the form sends as JSON in fractions of the picture.
const sent = document.querySelector("[name=zones]");
const zones = JSON.parse(sent.value || "[]") ?? [];
const [drawing, corners, list, drawButton] = ["drawing", "corners", "zones", "draw"].map((id) => document.getElementById(id));
const drawLabel = drawButton.textContent;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let unfinished = null;

// Close to an edge means on it, so that nobody slips between a zone and the border.
const within = (value) => (value < 0.015 ? 0 : value > 0.985 ? 1 : Math.round(value * 1e4) / 1e4);

function pointOf({ clientX, clientY }) {
  const { left, top, width, height } = drawing.getBoundingClientRect();
  return [within((clientX - left) / width), within((clientY - top) / height)];
}

function paint() {
  const shapes = zones.map((zone) => {
    const shape = document.createElementNS(drawing.namespaceURI, "polygon");
    shape.setAttribute("points", zone.points.join(" "));
    shape.setAttribute("class", zone.kind);
    return shape;
  });
  drawing.replaceChildren(...shapes);
  for (const corner of corners.children) Object.assign(corner.style, { left: `${corner.point[0] * 100}%`, top: `${corner.point[1] * 100}%` });
  sent.value = JSON.stringify(zones);
}

function cornerOf(zone, point, number) {
  const corner = Object.assign(document.createElement("button"), { type: "button", point, textContent: number, ariaLabel: corners.dataset.label });
  const moveTo = (target) => (point.splice(0, 2, ...target), paint());
  corner.onpointerdown = ({ pointerId }) => {
    corner.setPointerCapture(pointerId);
    corner.onpointermove = (event) => moveTo(pointOf(event));
  };
  corner.onlostpointercapture = () => (corner.onpointermove = null);
  corner.onclick = () => zone === unfinished && point === zone.points[0] && zone.points.length > 2 && finish();
  corner.onkeydown = (event) => {
    if (!ARROWS[event.key]) return;
    event.preventDefault();
    moveTo(point.map((value, axis) => within(value + ARROWS[event.key][axis] * 0.02)));
  };
  return corner;
}

function rowOf(zone, index) {
  const row = document.getElementById("zone").content.firstElementChild.cloneNode(true);
  const [kind, place] = row.querySelectorAll("select");
  row.querySelector("strong").textContent = index + 1;
  kind.value = zone.kind;
  place.value = zone.place ?? place.value;
  row.onchange = () => {
    place.hidden = kind.value === "ignored";
    Object.assign(zone, { kind: kind.value, place: (!place.hidden && place.value) || null });
    paint();
  };
  row.onchange();
  row.querySelector("button").onclick = () => (zones.splice(index, 1), finish());
  return row;
}

function rebuild() {
  list.replaceChildren(...zones.map(rowOf));
  corners.replaceChildren(...zones.flatMap((zone, index) => (unfinished && zone !== unfinished ? [] : zone.points.map((point) => cornerOf(zone, point, index + 1)))));
  drawButton.textContent = unfinished ? drawButton.dataset.finish : drawLabel;
  drawing.classList.toggle("drawing", Boolean(unfinished));
  paint();
}

function finish() {
  if (zones.includes(unfinished) && !unfinished.points.length) zones.splice(zones.indexOf(unfinished), 1);
  unfinished = null;
  rebuild();
}

drawButton.onclick = () => {
  if (unfinished) return finish();
  zones.push((unfinished = { kind: "place", points: [] }));
  rebuild();
};
document.getElementById("whole").onclick = () => {
  zones.push({ kind: "place", points: [[0, 0], [1, 0], [1, 1], [0, 1]] });
  finish();
};
drawing.onclick = (event) => unfinished && (unfinished.points.push(pointOf(event)), rebuild());
sent.form.addEventListener("submit", finish);
rebuild();
