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

const [form, field, explore, keys] = ["command", "line", "explore", "keys"].map(byId);
const typedBy = new Map();
let typed = [];
let recalled = 0;
let draft = "";
let send, sendInput;

// A key may end explore mode, and what follows it is then text. So each waits for the answer to
// the one before. Null while no answer is due.
let ahead = null;

// By characters, since half of a surrogate pair is no text.
const text = () => Array.from(field.value).slice(0, LONGEST_LINE).join("");
const edited = () => send({ type: "typing", text: text() });
const isShortcut = (event) => event.ctrlKey || event.altKey || event.metaKey;
const isCharacter = (key) => Array.from(key).length === 1;

export function listenToKeyboard(...senders) {
  [send, sendInput] = senders;
  field.addEventListener("input", edited);
  field.addEventListener("keydown", pressedInField);
  keys.addEventListener("keydown", pressedWhileExploring);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
}

// Nobody is to recall the lines that another player has typed at this keyboard.
export function setTypist(name) {
  if (!typedBy.has(name)) typedBy.set(name, []);
  if (typed === typedBy.get(name)) return;
  typed = typedBy.get(name);
  recalled = typed.length;
}

function submit() {
  if (!sendInput({ type: "line", text: text() })) {
    // Enter tries it again, and another line takes its place.
    field.select();
    return false;
  }
  if (field.value && field.value !== typed.at(-1)) typed.push(field.value);
  if (typed.length > REMEMBERED_LINES) typed.shift();
  recalled = typed.length;
  field.value = "";
  return true;
}

function pressedInField(event) {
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
}

function pressedWhileExploring(event) {
  const { key } = event;
  // Shift+Tab always leads out, and so does Tab while nobody is there to take it.
  if (!(KEYS[key] || isCharacter(key)) || isShortcut(event) || (key === "Tab" && event.shiftKey)) return;
  if (!ahead) ahead = press(key) ? [] : null;
  else if (!event.repeat) ahead.push(key);
  if (ahead || key !== "Tab") event.preventDefault();
}

// Does what the key does in the present mode. Returns whether an answer is due.
function press(key) {
  if (!explore.hidden) return sendInput({ type: "key", name: KEYS[key] ?? key.toLowerCase() });
  if (key === "Enter") return submit();
  if (!isCharacter(key)) return false;
  field.value += key;
  edited();
  return false;
}

// Goes on with the keys that were pressed ahead.
export function answered() {
  while (ahead?.length) if (press(ahead.shift())) return;
  ahead = null;
}

export function forgetKeys() {
  ahead = null;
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
