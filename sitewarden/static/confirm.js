addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// What the phone app knows goes with the sign-in. What it has yet to send stays.
document.querySelector(".sign-out")?.addEventListener("submit", () => localStorage.removeItem("satchel"));
