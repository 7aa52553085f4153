// The command field, and the control that takes the single keys of explore mode.

import { byId } from "./dom.js";
import { focus } from "./messages.js";

const LONGEST_LINE = 2000;
const REMEMBERED_LINES = 100;
const PAGING = { PageUp: "pageup", PageDown: "pagedown" };
const KEYS = {
  ...PAGING,
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "enter",
  Escape: "escape",
  Tab: "tab",
  " ": "space",
};

const [field, explore, keys] = ["line", "explore", "keys"].map(byId);
const typed = [];
let recalled = 0;
let draft = "";

// By characters, since half of a surrogate pair is no text.
const text = () => Array.from(field.value).slice(0, LONGEST_LINE).join("");
const isShortcut = (event) => event.ctrlKey || event.altKey || event.metaKey;

export function listenToKeyboard(send, sendInput) {
  const edited = () => send({ type: "typing", text: text() });
  field.addEventListener("input", edited);

  byId("command").addEventListener("submit", (event) => {
    event.preventDefault();
    if (!sendInput({ type: "line", text: text() })) return;
    if (field.value && field.value !== typed.at(-1)) typed.push(field.value);
    if (typed.length > REMEMBERED_LINES) typed.shift();
    recalled = typed.length;
    field.value = "";
  });

  field.addEventListener("keydown", (event) => {
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (isShortcut(event) || event.shiftKey || event.isComposing) return;
    if (PAGING[event.key]) {
      event.preventDefault();
      sendInput({ type: "key", name: PAGING[event.key] });
    } else if (step && recalled + step >= 0 && recalled + step <= typed.length) {
      event.preventDefault();
      if (recalled === typed.length) draft = field.value;
      recalled += step;
      field.value = typed[recalled] ?? draft;
      edited();
    }
  });

  keys.addEventListener("keydown", (event) => {
    const name = KEYS[event.key] ?? (Array.from(event.key).length === 1 && event.key.toLowerCase());
    // Shift+Tab always leads out, and so does Tab while nobody is there to take it.
    if (!name || isShortcut(event) || (name === "tab" && event.shiftKey)) return;
    if (sendInput({ type: "key", name }) || name !== "tab") event.preventDefault();
  });
}

export function focusInput(options) {
  focus(explore.hidden ? field : keys, options);
}

export function takeKeys(wanted) {
  if (wanted !== explore.hidden) return;
  // The focus moves before its control is hidden, so that it never falls to the body.
  if (wanted) explore.hidden = false;
  focus(wanted ? keys : field, { preventScroll: true });
  explore.hidden = !wanted;
}
