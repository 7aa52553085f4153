// The headline, the players, the die and the sand timer. None of it is ever announced.

import { byId, html, redraw, scrollsByKeyboard, setText, svg } from "./dom.js";
import { icon } from "./figures.js";
import { word } from "./words.js";

// The places of a die's pips, in a grid of three by three.
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const TICK_MS = 200;
const LOW_MS = 10000;

let ticking = null;

scrollsByKeyboard(byId("players"));

export function showPanel(panel, letters) {
  byId("panel").hidden = !panel;
  if (!panel) return;
  setText(byId("headline"), panel.headline);
  redraw(byId("die"), panel.die, () => (panel.die ? die(panel.die) : []));
  const list = byId("players");
  panel.players.forEach((player, n) => {
    const item = list.children[n] ?? list.appendChild(html("li"));
    item.classList.toggle("active", player.active);
    item.classList.toggle("own", player.you);
    redraw(item, [player, letters, word("you")], () => playerCard(player, letters));
  });
  while (list.children.length > panel.players.length) list.lastChild.remove();
}

function playerCard({ name, colour, active, you, facts }, letters) {
  const title = html("span", { class: "name" }, html("bdi", {}, name));
  if (you) title.append(" ", html("span", { class: "you" }, `(${word("you")})`));
  if (active) title.append(html("span", { class: "unseen" }, `, ${word("active")}`));
  if (colour) title.prepend(icon({ shape: "piece", colour }, letters, true));
  return [title, ...facts.flatMap((fact) => [html("span", { class: "unseen" }, ", "), html("span", { class: "fact" }, fact)])];
}

function die(number) {
  const pip = (n) => svg("circle", { cx: ((n % 3) - 1) * 9.5, cy: (Math.floor(n / 3) - 1) * 9.5, r: 3.6 });
  const face = svg("rect", { x: -18, y: -18, width: 36, height: 36, rx: 8 });
  return [svg("g", {}, face, ...PIPS[number - 1].map(pip))];
}

// A running timer is counted down from now.
export function showTimer(timer) {
  clearInterval(ticking);
  const box = byId("timer");
  box.hidden = !timer;
  if (!timer) return;
  box.classList.toggle("running", timer.running);
  setText(byId("timer-label"), timer.label);
  const since = performance.now();
  const tick = () => {
    const left = Math.max(0, timer.left_ms - (timer.running ? performance.now() - since : 0));
    const seconds = Math.ceil(left / 1000);
    setText(byId("time-left"), `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
    box.classList.toggle("low", left <= LOW_MS);
    pourSand(Math.min(1, (seconds * 1000) / timer.total_ms));
  };
  tick();
  if (timer.running) ticking = setInterval(tick, TICK_MS);
}

// Stops the count where it is, since nobody knows what the host's clock does meanwhile.
export function freezeTimer() {
  clearInterval(ticking);
  byId("timer").classList.remove("running");
}

function pourSand(partLeft) {
  // A bulb is a funnel that is 12 high, and then straight up to 17.
  const width = (y) => 1.5 + 8.5 * Math.min(1, Math.abs(y) / 12);
  const band = (...levels) => {
    const side = (sign) => levels.map((y) => `${sign * width(y)} ${y}`);
    return `M${[...side(1), ...side(-1).reverse()].join(" ")}Z`;
  };
  const [top, heap] = [-15 * Math.sqrt(partLeft), 17 - 12 * (1 - partLeft)];
  byId("sand-above").setAttribute("d", band(top, Math.max(top, -12), 0));
  byId("sand-below").setAttribute("d", band(heap, Math.max(heap, 12), 17));
}
