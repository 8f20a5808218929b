const bar = document.getElementById("bulk");
const boxes = () => [...document.querySelectorAll("[name=violations]")];

function count() {
  const ticked = boxes().filter((box) => box.checked).length;
  bar.querySelector("output").value = ticked;
  bar.hidden = !ticked;
}

if (bar) {
  addEventListener("change", count);
  document.getElementById("select-all")?.addEventListener("click", () => {
    const wanted = boxes().some((box) => !box.checked);
    for (const box of boxes()) box.checked = wanted;
    count();
  });
  count();
}
