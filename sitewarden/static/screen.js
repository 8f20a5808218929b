// Sounds for as long as an alert shows, and chirps for as long as the screen is cut off.
import { refresh } from "./live.js";

const audio = new AudioContext();
const turnOn = document.getElementById("sound");

function beep(hertz, after, seconds) {
  const tone = new OscillatorNode(audio, { type: "square", frequency: hertz });
  tone.connect(new GainNode(audio, { gain: 0.4 })).connect(audio.destination);
  tone.start(audio.currentTime + after);
  tone.stop(audio.currentTime + after + seconds);
}

function alarm() {
  beep(880, 0, 0.4);
  beep(660, 0.45, 0.4);
}

let ticks = 0;
setInterval(() => {
  turnOn.hidden = audio.state === "running"; // browsers keep a page silent until someone touches it
  if (!turnOn.hidden) return;
  if (document.querySelector(".alarm")) alarm();
  else if (document.body.hasAttribute("data-cut") && ticks++ % 5 === 0) beep(440, 0, 0.15);
}, 1000);

const stayAwake = () => navigator.wakeLock?.request().catch(() => {});
document.addEventListener("visibilitychange", stayAwake);
stayAwake();
addEventListener("click", () => audio.resume());
document.getElementById("test-sound").onclick = alarm;

// Without leaving the page, which would lose the permission to sound.
addEventListener("submit", async (event) => {
  if (event.defaultPrevented) return;
  event.preventDefault();
  const body = new FormData(event.target, event.submitter);
  body.delete("once");
  event.submitter.disabled = true;
  const response = await fetch(event.submitter.formAction, { method: "POST", body, headers: { "X-Scripted": "1" } }).catch(() => {});
  document.getElementById("not-recorded").hidden = response?.status === 204;
  refresh();
});
