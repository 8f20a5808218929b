// What a command's form needs beyond HTML. Listeners sit on the window, since a refused form is replaced whole.
const field = (name) => document.querySelector(`[data-field="${name}"]`);

function suitSigner() {
  const ways = document.getElementById("ways");
  if (!ways) return;
  const way = JSON.parse(ways.textContent)[document.querySelector("[name=signer]").value];
  field("pin").hidden = way === "hand";
  field("drawn").hidden = way !== "hand";
  field("pin").querySelector("input").inputMode = way === "pin" ? "numeric" : "text";
  field("pin").querySelector(".muted").hidden = way === "pin";
}

addEventListener("input", ({ target }) => {
  if (target.name === "signer") suitSigner();
  if (!target.matches("[data-sifts]")) return;
  const wanted = target.value.toLowerCase();
  for (const option of target.nextElementSibling.children) {
    option.hidden = !option.textContent.toLowerCase().includes(wanted) && !option.control.checked;
  }
});

addEventListener("keydown", (event) => event.key === "Enter" && event.target.matches("[data-sifts]") && event.preventDefault());

function keepStrokes(pad, strokes) {
  pad.querySelector("path").setAttribute("d", strokes);
  pad.querySelector("[type=hidden]").value = strokes.includes("L") ? strokes.trim() : "";
}

addEventListener("pointerdown", (down) => {
  const sheet = down.target.closest(".pad svg");
  if (!sheet) return;
  const draw = (command, event) => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(sheet.getScreenCTM().inverse());
    const point = [x, y].map((value) => Math.min(600, Math.max(0, Math.round(value)))).join(" ");
    keepStrokes(sheet.parentElement, `${sheet.firstChild.getAttribute("d")}${command}${point} `);
  };
  sheet.setPointerCapture(down.pointerId);
  draw("M", down);
  sheet.onpointermove = (event) => draw("L", event);
  sheet.onlostpointercapture = () => (sheet.onpointermove = null);
});

addEventListener("click", ({ target }) => target.matches("[data-clears]") && keepStrokes(target.closest(".pad"), ""));

// A form with photos is sent from here, so that a wrong PIN or a lost connection does not cost the photos.
addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.querySelector("[type=file]")) return;
  event.preventDefault();
  event.submitter.disabled = true;
  try {
    const response = await fetch(location.href, { method: "POST", body: new FormData(form), headers: { "X-Scripted": "1" } });
    if (response.status === 204) return location.assign(response.headers.get("Location"));
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html").getElementById("command");
    if (!fresh) throw new Error(response.statusText);
    for (const input of form.querySelectorAll("[type=file]")) {
      const place = fresh.querySelector(`[name="${input.name}"]`);
      if (place) place.files = input.files;
    }
    document.getElementById("command").replaceWith(fresh);
    dispatchEvent(new Event("form-replaced"));
    begin();
  } catch {
    form.querySelector("#lost")?.remove();
    const notice = { id: "lost", className: "notice error", role: "alert", textContent: form.dataset.lost };
    event.submitter.parentElement.before(Object.assign(document.createElement("p"), notice));
    event.submitter.disabled = false;
  }
});

function begin() {
  suitSigner();
  document.querySelector("#command :is(.errorlist, form .notice[role=alert])")?.scrollIntoView({ block: "center" });
}
begin();
