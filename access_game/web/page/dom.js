// Makes and finds elements. A string among the children is always text, never markup.

export const byId = (id) => document.getElementById(id);

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

// Writing the same text again would make a screen reader lose its place in it.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// Null takes the attribute away.
export function setAttribute(element, name, value) {
  if (value === null) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

const drawn = new WeakMap();

// Replaces an element's children, unless they were made from equal data.
export function redraw(element, data, children) {
  const source = JSON.stringify(data);
  if (drawn.get(element) === source) return;
  drawn.set(element, source);
  element.replaceChildren(...children());
}

// Lets the keyboard reach a box for as long as it has more than it can show.
export function scrollsByKeyboard(box) {
  const check = () => {
    const needed = box.scrollHeight > box.clientHeight + 1 || box === document.activeElement;
    setAttribute(box, "tabindex", needed ? 0 : null);
  };
  new ResizeObserver(check).observe(box);
  new MutationObserver(check).observe(box, { childList: true, subtree: true });
}
