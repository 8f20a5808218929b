addEventListener("submit", (event) => {
  const question = event.submitter?.dataset.confirm;
  if (question && !confirm(question)) event.preventDefault();
});

// What the phone app knows goes with the sign-in. What it has yet to send stays.
const signOut = document.querySelector(".sign-out");
signOut?.addEventListener("submit", () => localStorage.removeItem("satchel"));
if (signOut && localStorage.getItem("satchel")?.includes(`"person":{"id":"${signOut.dataset.person}"`) === false) localStorage.removeItem("satchel");
