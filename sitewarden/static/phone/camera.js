// One camera for the tag and the photos, so that a check takes few taps.
import { $, showing } from "./page.js";
import { ask, formOf } from "./satchel.js";

const video = $("#camera video");
const WANTED = { video: { facingMode: "environment", width: { ideal: 2560 }, height: { ideal: 1920 } } };
const SCAN_EDGE = 960;
let opening;

// False where there is none, or it was refused, or the page did not come over HTTPS.
export function openCamera() {
  opening ??= (async () => {
    try {
      video.srcObject = await navigator.mediaDevices.getUserMedia(WANTED);
      video.hidden = false;
      await video.play();
      return true;
    } catch {
      video.hidden = true;
      return false;
    }
  })();
  return opening;
}

async function closeCamera() {
  const was = opening;
  if (!was) return;
  await was;
  if (opening !== was || (showing.name === "camera" && !document.hidden)) return;
  opening = null;
  for (const track of video.srcObject?.getTracks() ?? []) track.stop();
}

addEventListener("shown", closeCamera);
document.addEventListener("visibilitychange", () => (document.hidden || showing.name !== "camera" ? closeCamera() : openCamera()));

export function snapshot(edge = Infinity) {
  const scale = Math.min(1, edge / Math.max(video.videoWidth, video.videoHeight));
  const canvas = Object.assign(document.createElement("canvas"), { width: video.videoWidth * scale, height: video.videoHeight * scale });
  canvas.getContext("2d").drawImage(video, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9));
}

// The text of a code in view, empty while there is none, and null where nothing can read one.
export async function readCode() {
  if (!(await openCamera())) return null;
  const own = await globalThis.BarcodeDetector?.getSupportedFormats();
  if (own?.includes("qr_code")) return (await new BarcodeDetector().detect(video).catch(() => []))[0]?.rawValue ?? "";
  const reply = await ask("phone/tag", { body: formOf({ picture: await snapshot(SCAN_EDGE) }) });
  return reply?.ok ? reply.data.tag : null;
}
