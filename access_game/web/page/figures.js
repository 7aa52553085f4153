// The things on a board, each drawn around (0, 0). Whatever has a colour also has its letter.

import { svg } from "./dom.js";

const PAWN = "M-16 19Q-16 3-7-3A9.5 9.5 0 1 1 7-3Q16 3 16 19Q0 23-16 19Z";
const ROBOT = "M-17 17V2H-15V-4Q-15-17 0-17T15-4V2H17V17Z";

const capital = (text = "") => text.charAt(0).toUpperCase() + text.slice(1);

export const circle = (r, kind, more) => svg("circle", { r, class: kind, ...more });
export const path = (d, kind) => svg("path", { d, class: kind });
export const box = (side, kind, rx = 0) =>
  svg("rect", { x: -side / 2, y: -side / 2, width: side, height: side, rx, class: kind });

// Lowered by hand, since browsers differ in how they centre a line upright.
export function label(text, size, kind, [x, y] = [0, 0]) {
  return svg("text", { x, y: y + size * 0.36, "font-size": size, class: kind }, text);
}

// Corners at each of the radii in turn, the first off north by a part of a turn.
function polygon(corners, radii, turn, kind, lowered = 0) {
  const points = Array.from({ length: corners }, (_, n) => {
    const [angle, radius] = [2 * Math.PI * (turn + n / corners), radii[n % radii.length]];
    return [radius * Math.sin(angle), lowered - radius * Math.cos(angle)];
  });
  return svg("polygon", { points: points.join(" "), class: kind });
}

function letter(text, size, at) {
  return label(text ?? "", text?.length > 1 ? size * 0.85 : size, "letter", at);
}

function chip(symbol, initial) {
  const outlines = {
    triangle: () => polygon(3, [19], 0, "body", 3.5),
    square: () => box(25, "body", 2),
    hexagon: () => polygon(6, [16], 1 / 12, "body"),
  };
  const outline = outlines[symbol]?.() ?? circle(14, "body");
  if (initial) return [outline, letter(initial, 16, [0, symbol === "triangle" ? 3 : 0])];
  if (!symbol) return [polygon(10, [17, 7.5], 0, "star", 1)];
  const spiral = "M0 0a2 2 0 0 1 4 0a4.5 4.5 0 0 1-9 0a7 7 0 0 1 14 0a9 9 0 0 1-9 9";
  return [outline, path(spiral, "spiral")];
}

function barrier(rise, initial) {
  const slant = `M-15 ${15 * rise}L15 ${-15 * rise}`;
  return [path(slant, "bar-edge"), path(slant, "bar"), circle(9, "body"), letter(initial, 13)];
}

const FIGURES = {
  field: () => [circle(13, "body")],
  start: ({ initial }) => [
    circle(17, "body"),
    initial ? letter(initial, 18) : path("M-7 2 0-6 7 2M-7 9 0 1 7 9", "chevrons"),
  ],
  block: () => [box(41, "body")],
  obstacle: () => [
    svg("rect", { x: -15, y: -11, width: 32, height: 30, rx: 5, class: "shadow" }),
    box(31, "body", 4),
    path("M-15-5H15M-15 5H15M0-15V-5M-7-5V5M7-5V5M0 5V15", "mortar"),
    box(31, "edge", 4),
  ],
  rising: ({ initial }) => barrier(1, initial),
  falling: ({ initial }) => barrier(-1, initial),
  other_target: ({ symbol, initial }) => chip(symbol, initial),
  target: ({ symbol, initial }) => [circle(27, "glow"), box(38, "plate", 7), ...chip(symbol, initial)],
  piece: ({ initial, pawn }) =>
    pawn
      ? [
          svg("ellipse", { cx: 1, cy: 17, rx: 18, ry: 6, class: "shadow" }),
          path(PAWN, "rim"),
          path(PAWN, "body"),
          path("M-5-11A5.5 5.5 0 0 1 0-15.5", "shine"),
          letter(capital(initial), 19, [0, 9]),
        ]
      : [
          svg("ellipse", { cx: 1, cy: 16, rx: 19, ry: 6, class: "shadow" }),
          path(ROBOT, "rim"),
          path(ROBOT, "body"),
          path("M-7.5-8.5H7.5", "visor"),
          ...[-5, 5].map((cx) => circle(2.3, "eye", { cx, cy: -8.5 })),
          letter(capital(initial), 19, [0, 7]),
        ],
};

// On a board of paths, a piece has the outline of a pawn.
export function figure({ shape, colour, symbol }, letters, pawn = false) {
  const parts = FIGURES[shape]?.({ symbol, initial: letters[colour], pawn }) ?? [];
  return svg("g", { class: `figure ${shape} ${colour ?? "colourless"}` }, ...parts);
}

export function icon(thing, letters, pawn = false) {
  const frame = { class: "icon", viewBox: "-24 -26 48 50", "aria-hidden": true };
  return svg("svg", frame, figure(thing, letters, pawn));
}
