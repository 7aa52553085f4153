// The things that move. Each keeps its element from one position to the next, and glides there.

import { svg } from "./dom.js";
import { figure } from "./figures.js";
import { SIDE, centre, distance, neighbour } from "./geometry.js";

export const MOVABLE = ["obstacle", "piece"];
const still = matchMedia("(prefers-reduced-motion: reduce)");
const position = ([x, y]) => `translate(${x}px, ${y}px)`;

export function showPieces(layer, board) {
  const pawn = board.paths.length > 0;
  const spare = new Set(layer.children);
  const take = (fits) => {
    const element = [...spare].find(({ dataset }) => fits(dataset));
    spare.delete(element);
    return element;
  };
  const wanted = board.things
    .filter(([, shape]) => MOVABLE.includes(shape))
    .map(([square, shape, colour]) => {
      const kind = [shape, colour, board.letters[colour], pawn].join(" ");
      return { square, shape, colour, kind, stayed: take((old) => old.kind === kind && old.at === square) };
    });
  for (const { square, shape, colour, kind, stayed } of wanted) {
    if (stayed) continue;
    const moved = take((old) => old.kind === kind);
    const element = moved ?? svg("g", { "data-kind": kind }, figure({ shape, colour }, board.letters, pawn));
    // The one that moves passes over the others.
    layer.append(element);
    element.style.transform = position(centre(square));
    if (moved && !still.matches) glide(element, way(element.dataset.at, square, colour, board));
    element.dataset.at = square;
  }
  for (const element of spare) element.remove();
}

// The squares to glide through. They are for the eye alone: the host has judged the move.
function way(from, to, colour, board) {
  return (colour && (alongArrows(from, to, colour, board) ?? alongPaths(from, to, board))) || [from, to];
}

function alongArrows(from, to, colour, { arrows }) {
  const squares = arrows.filter(([mover]) => mover === colour).flatMap(([, corners]) => corners);
  const start = squares.lastIndexOf(from);
  return start >= 0 && squares.at(-1) === to ? squares.slice(start) : null;
}

function alongPaths(from, to, { paths }) {
  const ways = new Map([[from, [from]]]);
  for (const [square, soFar] of ways) {
    if (square === to) return soFar;
    for (const [at, side] of paths) {
      const next = at === square && neighbour(at, side);
      if (next && !ways.has(next)) ways.set(next, [...soFar, next]);
    }
  }
  return null;
}

function glide(element, squares) {
  const points = squares.map(centre);
  let length = 0;
  const reached = points.map((point, n) => (length += n && distance(points[n - 1], point)));
  const frames = points.map((point, n) => ({ transform: position(point), offset: reached[n] / length }));
  element.animate(frames, { duration: Math.min(1200, 220 + (45 * length) / SIDE), easing: "ease-in-out" });
}
