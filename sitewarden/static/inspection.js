import { showWhatIsAsked } from "./conditions.js";

const update = () => showWhatIsAsked(document.querySelector("#command form"), JSON.parse(document.getElementById("asked").textContent));

addEventListener("input", update);
addEventListener("form-replaced", update);
update();
