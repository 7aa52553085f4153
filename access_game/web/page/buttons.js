// The buttons that the host offers. One that stays on offer stays the same element, with its focus.

import { byId, html, redraw, setAttribute, setText, svg } from "./dom.js";
import { icon } from "./figures.js";
import { focus, speakValue } from "./messages.js";
import { word } from "./words.js";

const TURNS = { north: 0, east: 90, south: 180, west: 270 };
const HIGHEST_NUMBER = 999;

let shown = new Map();

function sign({ colour, direction }, letters) {
  if (direction) {
    const arrow = svg("path", { d: "M0 12V-12M-9-3 0-12 9-3", transform: `rotate(${TURNS[direction]})` });
    return [svg("svg", { class: "icon direction", viewBox: "-20 -20 40 40", "aria-hidden": true }, arrow)];
  }
  return colour ? [icon({ shape: "piece", colour }, letters)] : [];
}

function plainButton(press) {
  const [picture, label] = [html("span", { class: "sign" }), html("span", { class: "label" })];
  const element = html("button", { type: "button" }, picture, label);
  let line;
  element.addEventListener("click", () => press(line));
  const update = (offer, letters) => {
    line = offer.line;
    redraw(picture, [offer.colour, offer.direction, letters], () => sign(offer, letters));
    setText(label, offer.label);
    setAttribute(element, "aria-pressed", offer.selected ?? null);
    element.classList.toggle("signed", picture.hasChildNodes());
  };
  return { element, update };
}

function numberButton(press) {
  const field = html("input", { type: "number", inputmode: "numeric", min: 1, max: HIGHEST_NUMBER });
  const stepper = (key, text, step) => {
    const button = html("button", { type: "button", "data-label": key, "aria-label": word(key) }, text);
    button.addEventListener("click", () => {
      field.value = Math.min(Math.max(Math.round(Number(field.value)) + step, 1), HIGHEST_NUMBER);
      speakValue(field.value);
    });
    return button;
  };
  const submit = html("button", { class: "main" });
  const parts = [stepper("fewer", "−", -1), field, stepper("more", "+", 1), submit];
  // The host judges the number, and says in its own words what is wrong with it.
  const element = html("form", { class: "number", novalidate: "" }, ...parts);
  let line, suggested;
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    press(`${line} ${field.value}`);
  });
  const update = (offer) => {
    line = offer.line;
    setText(submit, offer.label);
    setAttribute(field, "aria-label", offer.number.label);
    // The player's own number stays until the host suggests another.
    if (offer.number.value !== suggested) field.value = suggested = offer.number.value;
  };
  return { element, update };
}

export function showButtons(offers, letters, press) {
  const before = shown;
  const focused = document.activeElement;
  shown = new Map();
  for (const offer of offers) {
    // The same number in the next list is another choice, which a second press must not make.
    const meaning = offer.group === "choices" ? offer.label : Boolean(offer.number);
    const key = JSON.stringify([offer.group, offer.line, meaning]);
    const button = before.get(key) ?? (offer.number ? numberButton : plainButton)(press);
    button.update(offer, letters);
    shown.set(key, { ...button, group: offer.group });
  }
  for (const [key, { element, group }] of before) {
    if (shown.has(key)) continue;
    // To the heading, not to another button, which a second press would set off.
    if (element.contains(focused)) focus(headingOf(group), { preventScroll: true });
    element.remove();
  }
  for (const box of document.querySelectorAll("[data-group]")) {
    const row = box.querySelector(".row");
    const buttons = [...shown.values()].filter(({ group }) => group === box.dataset.group);
    arrange(row, buttons.map(({ element }) => element));
    box.hidden = !buttons.length;
  }
  if (document.activeElement.closest("[hidden]")) focus(byId("actions-heading"));
}

function headingOf(group) {
  return document.querySelector(`[data-group="${group}"] > h2`) ?? byId("actions-heading");
}

// Moving an element would take the focus from it, so the others move around the focused one.
function arrange(row, elements) {
  let next = row.firstChild;
  for (const element of elements) {
    if (element === next || element.contains(document.activeElement)) next = element.nextSibling;
    else row.insertBefore(element, next);
  }
}
