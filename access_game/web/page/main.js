// Hands each of the host's messages to the part of the page that shows it.

import { listenToBoard, showBoard, showMarks } from "./board.js";
import { showButtons } from "./buttons.js";
import { Connection } from "./connection.js";
import { byId, setText } from "./dom.js";
import { change, guest, introduction, keep, takeLink } from "./guest.js";
import { ask, listenToForm, offerLanguages } from "./join.js";
import { answered, focusInput, forgetKeys, listenToKeyboard, setTypist, takeKeys } from "./keyboard.js";
import { focus, notify, showLatest, showLog, tell } from "./messages.js";
import { freezeTimer, showPanel, showTimer } from "./panel.js";
import { language, loadWords, useLanguage, word } from "./words.js";

let view = {};
let seen = 0;
let lost = false;
// What is typed before the host has first answered. It is null from then on.
let early = [];

const handlers = {
  ask({ fields, problem }) {
    connection.close();
    show("join");
    ask(fields, problem);
  },

  told({ number, answer, lines, latest, keys }) {
    seen = number;
    enter();
    tell(lines);
    showLatest(latest, answer);
    takeKeys(keys);
    if (answer) answered();
  },

  // The host has said why the connection is about to end.
  closing() {
    lost = true;
  },

  // Some keys get no answer.
  pong: answered,

  view(changes) {
    view = { ...view, ...changes };
    const letters = view.board?.letters ?? {};
    if (changes.kept) keep(changes.kept);
    if (changes.language) useLanguage(changes.language);
    retitle();
    enter();
    if ("board" in changes) showBoard(view.board);
    if ("panel" in changes) showTimer(view.panel?.timer);
    setTypist(view.name);
    showMarks(view.marks);
    showPanel(view.panel, letters);
    showButtons(view.buttons ?? [], letters, sendLine);
    if ("keys" in changes) takeKeys(changes.keys);
  },

  end({ text, watch, final }) {
    connection.close();
    freezeTimer();
    setText(byId("ended-text"), text);
    byId("watch").hidden = !watch;
    byId("rejoin").hidden = Boolean(final);
    show("ended");
    focus(byId("ended-heading"));
    tell([{ text, urgent: false }]);
  },
};

const connection = new Connection({
  hello: () => ({ ...introduction(), lang: language(), seen }),

  received(message) {
    lost = false;
    byId("connection").hidden = true;
    handlers[message.type]?.(message);
    const inputs = early ?? [];
    early = null;
    inputs.forEach(sendInput);
  },

  lost(unanswered) {
    forgetKeys();
    freezeTimer();
    showConnection("offline");
    if (!lost) notify(word("lost"));
    if (unanswered) notify(word("unconfirmed"));
    if (early?.length) notify(word("not-sent"));
    [lost, early] = [true, null];
  },
});

function sendInput(message) {
  const sent = Boolean(early?.push(message)) || connection.sendInput(message);
  if (!sent) notify(word("not-sent"));
  return sent;
}

const sendLine = (text) => sendInput({ type: "line", text });

function show(part) {
  for (const id of ["join", "game", "ended"]) byId(id).hidden = id !== part;
  showLog(part !== "join");
  if (part !== "game") showBoard(null);
}

function enter() {
  if (!byId("game").hidden) return;
  show("game");
  // On a phone the field is far down, and the board is what the guest has come for.
  focusInput({ preventScroll: true });
}

function showConnection(key) {
  const notice = byId("connection");
  notice.dataset.word = key;
  setText(notice, word(key));
  notice.hidden = false;
}

function retitle() {
  const title = view.title || word("title");
  setText(byId("title"), title);
  setText(byId("own-name"), view.name ?? "");
  if (document.title !== title) document.title = title;
}

async function join() {
  await ready;
  forgetKeys();
  if (!lost) showConnection("connecting");
  connection.open();
}

// The focus is put into a field at once. Orca would begin to read the whole page otherwise, and
// then keep the typed letters for itself.
async function followLink() {
  const missing = ["name", "code"].filter((field) => !guest()[field]);
  [view, seen, early] = [{}, 0, []];
  if (missing.length) {
    show("join");
    ask(missing, "");
  } else {
    enter();
  }
  await ready;
  useLanguage(guest().lang);
  retitle();
  join();
}

async function prepare() {
  // Lines that arrive while the page is still loading can be spoken out of order.
  const loaded = new Promise((resolve) => window.addEventListener("load", resolve));
  await loadWords();
  offerLanguages();
  await loaded;
}

const ready = prepare();
listenToForm(join, retitle);
listenToKeyboard((message) => connection.send(message), sendInput);
listenToBoard((square) => sendLine(`touch ${square}`));
byId("rejoin").addEventListener("click", join);
byId("watch").addEventListener("click", () => {
  change({ watch: true });
  join();
});
window.addEventListener("hashchange", () => takeLink() && followLink());
takeLink();
followLink();
