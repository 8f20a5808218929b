// Shows the questions that the answers so far call for. The server decides again, by the same rule.
export function showWhatIsAsked(form, questions) {
  const outcomes = {};
  for (const question of questions) {
    const row = form.querySelector(`[data-key="${question.key}"]`);
    row.hidden = Boolean(question.only_if) && !outcomes[question.only_if]?.includes(question.only_if_is);
    const answer = row.hidden ? "" : form.elements[`answer-${question.key}`]?.value;
    const failed = fails(question, answer);
    outcomes[question.key] = [question.type === "yes_no" && answer, failed && "failed"];
    const extras = row.querySelector("[data-if-failed]");
    if (extras) extras.hidden = !failed;
  }
}

function fails({ type, passes_on, least, most }, answer) {
  if (!answer || answer === "na") return false;
  if (type === "yes_no") return passes_on !== "either" && answer !== passes_on;
  return type === "number" && (Number(answer) < (least ?? -Infinity) || Number(answer) > (most ?? Infinity));
}
