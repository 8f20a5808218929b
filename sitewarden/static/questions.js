// Edits a checklist's questions, which the form sends as JSON.
const sent = document.querySelector("[name=questions]");
const list = document.getElementById("questions");
const control = (row, part) => row.querySelector(`[data-part=${part}]`);
const newKey = () => Math.random().toString(36).slice(2, 8);

function add(question = {}) {
  const row = document.getElementById("question").content.firstElementChild.cloneNode(true);
  row.dataset.key = question.key || newKey();
  row.dataset.onlyIf = question.only_if ?? "";
  for (const input of row.querySelectorAll("[name]")) {
    const part = (input.dataset.part = input.name);
    input.removeAttribute("name");
    if (question[part] != null && question[part] !== "") input[input.type === "checkbox" ? "checked" : "value"] = question[part];
  }
  list.append(row);
  return row;
}

function offerEarlier(row, earlier) {
  const select = control(row, "only_if");
  const options = earlier
    .map((other, index) => [other, new Option(`${index + 1}. ${control(other, "text").value.slice(0, 40)}`, other.dataset.key)])
    .filter(([other]) => ["yes_no", "number"].includes(control(other, "type").value) || other.dataset.key === row.dataset.onlyIf)
    .map(([, option]) => option);
  // A condition on a question that was moved or removed stays, for the server to name, rather than vanish.
  if (row.dataset.onlyIf && !options.some((one) => one.value === row.dataset.onlyIf)) options.push(new Option("?", row.dataset.onlyIf));
  select.replaceChildren(select.options[0], ...options);
  select.value = row.dataset.onlyIf;
}

function update() {
  const rows = [...list.children];
  const questions = rows.map((row, index) => {
    row.querySelector("strong").textContent = index + 1;
    offerEarlier(row, rows.slice(0, index));
    for (const part of row.querySelectorAll("[data-for]")) part.hidden = !part.dataset.for.split(" ").includes(control(row, "type").value);
    row.querySelector("[data-conditional]").hidden = !row.dataset.onlyIf;
    const shown = [...row.querySelectorAll("[data-part]")].filter((input) => !input.closest("[hidden]"));
    const values = shown.map((input) => [input.dataset.part, input.type === "checkbox" ? input.checked : input.value]);
    return { key: row.dataset.key, ...Object.fromEntries(values) };
  });
  sent.value = JSON.stringify(questions);
}

list.addEventListener("change", ({ target }) => {
  if (target.dataset.part === "only_if") target.closest("li").dataset.onlyIf = target.value;
  update();
});
list.addEventListener("click", ({ target }) => {
  const row = target.closest("li");
  if (target.dataset.move === "0") row.remove();
  else if (target.dataset.move === "-1") row.previousElementSibling?.before(row);
  else if (target.dataset.move === "1") row.nextElementSibling?.after(row);
  else return;
  update();
  target.focus();
});
document.getElementById("add-question").onclick = () => {
  const row = add();
  update();
  control(row, "text").focus();
};
sent.form.addEventListener("submit", update);

const questions = JSON.parse(sent.value || "[]") ?? [];
for (const question of questions.length ? questions : [{}]) add(question);
update();
