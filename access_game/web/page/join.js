// The form that asks for a missing name or code.

import { byId, html, setAttribute, setText } from "./dom.js";
import { change, guest, lastName } from "./guest.js";
import { focus, tell } from "./messages.js";
import { language, languages, useLanguage, word } from "./words.js";

const FIELDS = ["name", "code"];
const [form, choice] = ["join", "language"].map(byId);
const asked = () => FIELDS.map(byId).filter((field) => !field.parentElement.hidden);

export function offerLanguages() {
  const option = (code) => html("option", { value: code, lang: code }, word("language-name", code));
  choice.append(...languages().map(option));
}

export function listenToForm(join, retitle) {
  choice.addEventListener("change", () => {
    change({ lang: choice.value, languageIsNew: true });
    useLanguage(choice.value);
    retitle();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const empty = asked().find((field) => !field.value.trim());
    if (empty) return complain(empty, word(`${empty.id}-missing`));
    const answers = Object.fromEntries(asked().map((field) => [field.id, field.value.trim()]));
    change({ ...answers, watch: event.submitter === byId("join-to-watch") || guest().watch });
    join();
  });
}

export function ask(fields, problem) {
  for (const name of FIELDS) byId(name).parentElement.hidden = !fields.includes(name);
  byId("name").value = guest().name || byId("name").value || lastName();
  byId("code").value = guest().code || byId("code").value;
  choice.value = language();
  // The host's question may come while the guest is already typing.
  const begun = asked().find((field) => field === document.activeElement);
  complain(begun ?? asked().find((field) => !field.value) ?? asked()[0], problem);
}

function complain(culprit, problem) {
  setText(byId("problem"), problem);
  // A screen reader reads a field's description only when the focus comes to it.
  const staying = culprit === document.activeElement;
  if (problem && staying) tell([{ text: problem, urgent: true }]);
  for (const field of FIELDS.map(byId)) {
    const wrong = problem && field === culprit;
    setAttribute(field, "aria-invalid", wrong ? true : null);
    setAttribute(field, "aria-describedby", wrong ? "problem" : null);
  }
  focus(culprit);
  if (problem || !staying) culprit.select();
}
