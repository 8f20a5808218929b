// Each shortcut is declared on the control that it works, in aria-keyshortcuts.
addEventListener("keydown", (event) => {
  // A held key must not review the next violation unseen.
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.target.matches("input, textarea, select")) return event.key === "Escape" ? event.target.blur() : undefined;
  const key = event.key.toLowerCase();
  const clip = document.querySelector("video");
  if (key === "p" && clip) return clip.paused ? clip.play() : clip.pause();
  const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(key)}"]`);
  if (!control) return;
  event.preventDefault();
  control.focus();
  control.click();
});

// "Something else" needs a note: go there first, or the words typed next would act as shortcuts. Enter then sends it.
const note = document.getElementById("note");
const other = document.querySelector("[name=reason][value=other]");
other?.addEventListener("click", (event) => {
  if (note.value.trim()) return;
  event.preventDefault();
  document.getElementById("note-help").hidden = false;
  note.focus();
  note.onkeydown = (key) => {
    if (key.key !== "Enter" || key.shiftKey || key.isComposing) return;
    key.preventDefault();
    other.click();
  };
});
