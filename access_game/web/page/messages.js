// What the game tells: the log, the alert and the latest answer. A screen reader speaks each line once.

import { byId, html, scrollsByKeyboard, setAttribute, setText } from "./dom.js";
import { language } from "./words.js";

const LOG_ENTRIES = 300;
const SPACE = "\u00a0";
// Lines wait this long for the view that follows them, which may move the focus.
const GATHER_MS = 40;
// A screen reader breaks off its speech when the focus moves, so lines come after that.
const AFTER_FOCUS_MS = 300;
// Chromium reports what happens within 150 ms together, and then in any order.
const APART_MS = 250;
// An alert wipes out what Orca has not yet handed to its voice.
const BEFORE_ALERT_MS = 500;
// By then an alert has been spoken, and whoever reads the page should not meet it again.
const ALERT_MS = 10000;

const [log, alert, latest, echo] = ["log", "alert", "latest", "echo"].map(byId);
let waiting = [];
let timer = null;
let focusedAt = -Infinity;
let spokenAt = -Infinity;
let padded = false;

// Lines that the alert speaks go into the log inside this. It is there before them, since a
// screen reader would speak it if it came together with its text.
const silentEntry = () => log.appendChild(html("div", { "aria-live": "off" }));
let silent = silentEntry();

scrollsByKeyboard(latest);
new ResizeObserver(() => (log.scrollTop = log.scrollHeight)).observe(log);

export function focus(element, options) {
  if (element === document.activeElement) return;
  element.focus(options);
  focusedAt = performance.now();
}

// Each line is {text, urgent}.
export function tell(lines) {
  waiting.push(...lines);
  timer ??= setTimeout(speak, GATHER_MS);
}

function speak() {
  const urgent = waiting.some((line) => line.urgent);
  const earliest = Math.max(focusedAt + AFTER_FOCUS_MS, spokenAt + (urgent ? BEFORE_ALERT_MS : APART_MS));
  const pause = earliest - performance.now();
  timer = pause > 0 ? setTimeout(speak, pause) : null;
  if (timer || !waiting.length) return;
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  // One text, since Chromium reports new paragraphs in any order. Orca drops a text that equals
  // the one before, so every second gets a no-break space.
  padded = !padded;
  const whole = html("p", { lang: language() }, joined(waiting) + (padded ? SPACE : ""));
  // An alert overtakes the log, so lines that came together stay together in the alert.
  if (urgent) raise(whole, waiting);
  else silent.before(whole);
  [waiting, spokenAt] = [[], performance.now()];
  while (log.children.length > LOG_ENTRIES) log.firstChild.remove();
  if (following) log.scrollTop = log.scrollHeight;
}

// A voice makes no pause at the end of a line, so a line with no punctuation gets a full stop.
const joined = (lines) => lines.map(({ text }) => text).join("\n").replace(/([\p{L}\p{N}])\n/gu, "$1.\n");

function raise(whole, lines) {
  alert.replaceChildren(whole);
  setTimeout(() => whole.remove(), ALERT_MS);
  // The copy has two spaces, or Orca would take the alert for a repetition of it.
  const copy = ({ text, urgent }) => html("p", urgent ? { class: "urgent" } : {}, text + SPACE + SPACE);
  silent.lang = language();
  silent.append(...lines.map(copy));
  silent = silentEntry();
}

export function showLog(shown) {
  byId("messages").classList.toggle("unseen", !shown);
  setAttribute(log, "tabindex", shown ? 0 : null);
}

// Lines that stay are left alone, for a braille display may rest on them.
export function showLatest(texts, fromTheTop) {
  texts.forEach((text, n) => setText(latest.children[n] ?? latest.appendChild(html("p")), text));
  while (latest.children.length > texts.length) latest.lastChild.remove();
  latest.scrollTop = fromTheTop ? 0 : latest.scrollHeight;
}

// For the page's own news, such as a lost connection.
export function notify(text) {
  tell([{ text, urgent: false }]);
  const others = Array.from(latest.children, (line) => line.textContent).filter((t) => t !== text);
  showLatest([...others, text], false);
}

// Speaks a value that a button has changed, and keeps it out of the log.
export function speakValue(text) {
  echo.replaceChildren(html("p", {}, text));
  const spoken = echo.firstChild;
  setTimeout(() => spoken.remove(), ALERT_MS);
}
