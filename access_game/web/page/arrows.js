// The moves made so far, as numbered arrows.

import { svg } from "./dom.js";
import { circle, label, path } from "./figures.js";
import { SIDE, centre, distance, towards, translation } from "./geometry.js";

// Moves along the same row or column run side by side, this far from its middle.
const LANES = [0, 9, -9, 15, -15];

// The points halfway between the squares that a move passes.
function crossings(corners) {
  return corners.slice(1).flatMap((end, n) => {
    const length = Math.round(distance(corners[n], end) / SIDE);
    return Array.from({ length }, (_, step) =>
      String(towards(corners[n], end, (step + 0.5) * SIDE).map(Math.round)),
    );
  });
}

// `standing` are the squares on which a number would be hidden.
export function arrows(moves, standing) {
  const taken = new Set(standing);
  const used = LANES.map(() => new Set());
  const numbers = [];
  const shafts = moves.map(([colour, squares], n) => {
    const passed = crossings(squares.map(centre));
    const overlaps = used.map((lane) => passed.filter((each) => lane.has(each)).length);
    const lane = overlaps.indexOf(Math.min(...overlaps));
    for (const each of passed) used[lane].add(each);
    const way = squares.map((square) => centre(square).map((value) => value + LANES[lane]));
    const spot = taken.has(squares[0]) ? towards(way[0], way[1], 0.7 * SIDE) : way[0];
    taken.add(squares[0]);
    const badge = { class: `figure ${colour}`, transform: translation(spot) };
    numbers.push(svg("g", badge, circle(10, "body"), label(String(n + 1), n < 9 ? 14 : 11, "letter")));
    return arrow(way, colour);
  });
  return [...shafts, ...numbers];
}

// It stops short of the last square's centre, where the piece stands.
function arrow(way, colour) {
  const [tip, base] = [16, 29].map((length) => towards(way.at(-1), way.at(-2), length));
  const across = [(base[1] - tip[1]) * 0.65, (tip[0] - base[0]) * 0.65];
  const wings = [1, -1].map((side) => base.map((value, axis) => value + side * across[axis]));
  const shaft = `M${[...way.slice(0, -1), base].join(" ")}`;
  const head = path(`M${tip} ${wings.join(" ")}Z`, "body");
  const parts = [path(shaft, "shaft-edge"), path(shaft, "shaft"), head];
  return svg("g", { class: `figure arrow ${colour}` }, ...parts);
}
