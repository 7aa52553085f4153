// Who this tab plays as. The secret is the seat, so it outlasts the tab.

// Forgets nothing while the document lives, even where the browser refuses to store.
function store(storage) {
  const memory = new Map();
  const place = (key) => `access-game ${location.pathname} ${key}`;
  return {
    get(key) {
      try {
        return memory.get(key) ?? JSON.parse(window[storage].getItem(place(key)));
      } catch {
        return null;
      }
    },
    set(key, value) {
      memory.set(key, value);
      try {
        window[storage].setItem(place(key), JSON.stringify(value));
      } catch {
        // The memory has it.
      }
    },
  };
}

const tab = store("sessionStorage");
const browser = store("localStorage");
const NOBODY = { name: "", code: "", lang: "", watch: false, languageIsNew: false };

export const guest = () => ({ ...NOBODY, ...tab.get("guest") });
export const lastName = () => browser.get("name") ?? "";
const own = (key) => `${key} ${guest().name.normalize().toLowerCase()}`;

export function change(details) {
  tab.set("guest", { ...guest(), ...details });
  if (details.name) browser.set("name", details.name);
}

// Takes the link out of the address bar, so that the code is not shown or passed on with it.
// Returns whether there was one.
export function takeLink() {
  if (!location.hash) return false;
  const link = new URLSearchParams(location.hash.slice(1));
  const [name, code, lang] = ["name", "code", "lang"].map((key) => link.get(key)?.trim() ?? "");
  change({ name, code, lang, watch: link.get("watch") === "1", languageIsNew: Boolean(lang) });
  history.replaceState(null, "", location.pathname + location.search);
  return true;
}

function secret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const made = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const value = browser.get(own("secret")) ?? made;
  browser.set(own("secret"), value);
  return value;
}

export function keep(settings) {
  browser.set(own("kept"), settings);
  change({ languageIsNew: false });
}

export function introduction() {
  const { name, code, watch, languageIsNew } = guest();
  const kept = (!languageIsNew && browser.get(own("kept"))) || {};
  return { secret: secret(), name, code, watch, kept };
}
