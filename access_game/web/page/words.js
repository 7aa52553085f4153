// The page's own labels, which come from the host's catalogues.

import { setAttribute, setText } from "./dom.js";

const RETRY_MS = 2000;

let catalogues = {};

export async function loadWords() {
  while (!languages().length) {
    try {
      catalogues = await (await fetch("words.json")).json();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
  useLanguage(language());
}

export const languages = () => Object.keys(catalogues);
export const language = () => document.documentElement.lang;
export const word = (key, code = language()) => catalogues[code]?.[key] ?? "";

// An unknown language changes nothing.
export function useLanguage(code) {
  if (!languages().includes(code)) return;
  setAttribute(document.documentElement, "lang", code);
  for (const each of document.querySelectorAll("[data-word]")) setText(each, word(each.dataset.word));
  for (const each of document.querySelectorAll("[data-label]")) {
    setAttribute(each, "aria-label", word(each.dataset.label));
  }
}
