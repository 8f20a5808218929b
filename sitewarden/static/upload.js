import { refresh } from "./live.js";

const form = document.getElementById("upload");
const isSidecar = (name) =>
  name.startsWith(".") || form.dataset.sidecars.split(",").some((suffix) => name.toLowerCase().endsWith(suffix));
let files = [];

function listed(those) {
  const names = those.slice(0, 3).map((file) => file.name).join(", ");
  return those.length > 3 ? `${names} +${those.length - 3}` : names;
}

function choose(chosen) {
  files = chosen;
  document.getElementById("chosen").textContent = listed(files);
}

function refuse(text) {
  const line = Object.assign(document.createElement("p"), { className: "notice error", textContent: text });
  document.getElementById("refusals").append(line);
}

async function filesUnder(entry, inFolder = false) {
  if (inFolder && isSidecar(entry.name)) return [];
  if (entry.isFile) return [await new Promise((resolve, reject) => entry.file(resolve, reject))];
  const reader = entry.createReader();
  const found = [];
  for (let batch; (batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject))).length; ) {
    for (const child of batch) found.push(...(await filesUnder(child, true)));
  }
  return found;
}

// Resolves to the reason for a refusal, or to nothing.
function send(fields, file, onProgress) {
  if (file.size > Number(form.dataset.largest)) return form.dataset.tooLarge;
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    fields.set("file", file);
    request.open("POST", form.action);
    request.responseType = "json";
    request.upload.onprogress = (event) => onProgress(event.loaded / event.total);
    request.onloadend = () =>
      resolve(request.status === 202 ? "" : Object.values(request.response ?? [form.dataset.lost]).flat().join(" "));
    request.send(fields);
  });
}

async function submit(event) {
  event.preventDefault();
  document.getElementById("refusals").replaceChildren();
  const fields = new FormData(form);
  if (!files.length) return refuse(form.dataset.noFiles);
  if (!fields.has("checks")) return refuse(form.dataset.noChecks);
  const bar = Object.assign(document.getElementById("sent"), { hidden: false, value: 0 });
  const button = form.querySelector("button");
  const refused = new Map();
  let sent = 0;
  bar.max = files.reduce((total, file) => total + file.size, 1);
  button.disabled = true;
  onbeforeunload = (leaving) => leaving.preventDefault();
  for (const file of files) {
    const reason = await send(fields, file, (share) => (bar.value = sent + share * file.size));
    sent += file.size;
    if (reason) refused.set(reason, [...(refused.get(reason) ?? []), file]);
    refresh();
  }
  onbeforeunload = null;
  bar.hidden = true;
  button.disabled = false;
  for (const [reason, those] of refused) refuse(`${listed(those)}: ${reason}`);
  choose([...refused.values()].flat().filter((file) => file.size));
}

if (form) {
  const drop = form.querySelector(".drop");
  form.addEventListener("submit", submit);
  form.elements.camera.addEventListener("change", ({ target }) => {
    const known = [...target.list.options].some((one) => one.value.toLowerCase() === target.value.trim().toLowerCase());
    document.getElementById("new-camera").hidden = known || !target.value.trim();
  });
  for (const input of form.querySelectorAll("[type=file]")) {
    input.addEventListener("change", () => {
      choose([...input.files].filter((file) => !(input.webkitdirectory && isSidecar(file.name))));
      input.value = "";
    });
  }
  drop.addEventListener("dragover", (event) => (event.preventDefault(), drop.classList.add("over")));
  drop.addEventListener("dragleave", () => drop.classList.remove("over"));
  drop.addEventListener("drop", async (event) => {
    event.preventDefault();
    drop.classList.remove("over");
    const entries = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry()).filter(Boolean);
    choose((await Promise.all(entries.map((entry) => filesUnder(entry)))).flat());
  });
}
