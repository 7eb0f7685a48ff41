const forms = [...document.forms];
const again = document.getElementById("again");

function showScore() {
  const marked = forms.filter((form) => form.classList.contains("marked"));
  const keyed = marked.filter((form) => form.dataset.key !== "");
  const right = keyed.filter((form) => form.classList.contains("right"));
  const left = forms.length - marked.length;
  const score = keyed.length ? `${right.length} of ${keyed.length} right. ` : "";
  document.getElementById("score").textContent = score + (left ? `${left} to go.` : "Finished.");
  again.hidden = !marked.length;
}

function mark(form) {
  const chosen = form.querySelector("input:checked");
  const key = form.dataset.key;
  const isRight = chosen.value === key;
  form.classList.add("marked");
  form.classList.toggle("right", isRight);
  chosen.closest(".choice").classList.add("chosen");
  chosen.closest(".choice").classList.toggle("wrong", key !== "" && !isRight);
  form.querySelector("fieldset").disabled = true;
  const letter = String.fromCharCode(65 + Number(key));
  form.querySelector(".mark").textContent =
    key === "" ? "Not marked." : isRight ? "Right." : `Wrong. The answer is ${letter}.`;
  // A screen reader reads it out, and Tab goes on from here to the next question.
  form.querySelector(".outcome").focus();
  showScore();
}

function chooseByLetter(form, event) {
  if (!/^[a-z]$/i.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
  const input = form.querySelectorAll("input:enabled")[event.key.toUpperCase().charCodeAt(0) - 65];
  if (!input) return;
  input.checked = true;
  input.focus();
}

for (const form of forms) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    mark(form);
  });
  form.addEventListener("keydown", (event) => chooseByLetter(form, event));
}

again.addEventListener("click", () => {
  for (const form of forms) {
    form.reset();
    form.className = "";
    form.querySelector("fieldset").disabled = false;
    form.querySelector("details").open = false;
    form.querySelector(".chosen")?.classList.remove("chosen", "wrong");
  }
  showScore();
  forms[0].querySelector("input").focus();
});

showScore();
