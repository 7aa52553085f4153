// Draws the board, and tells which square is tapped. It is for the eye: a screen reader skips it.

import { arrows } from "./arrows.js";
import { byId, html, redraw, setText, svg } from "./dom.js";
import { box, circle, figure, icon, label, path } from "./figures.js";
import { SIDE, STEPS, centre, columnLetter, distance, squareAt, translation } from "./geometry.js";
import { MOVABLE, showPieces } from "./pieces.js";

// The frame has the coordinates on its west and south sides, and is thin on the others.
const [WIDE, THIN] = [30, 10];
// The room under the board for the pieces that are not on it yet.
const YARD = 56;
// More squares on offer than this get only a dot each.
const MOST_RINGS = 16;

const drawing = byId("board");
const layer = (name) => drawing.appendChild(svg("g", { class: `layer-${name}` }));
// The walls lie on top, so that nothing hides one.
const [ground, floor, yards, trails, pieces, marks, walls, squares] =
  ["ground", "floor", "yards", "trails", "pieces", "marks", "walls", "squares"].map(layer);

const count = (length) => Array.from({ length }, (_, n) => n + 1);
const on = (square, ...parts) => svg("g", { transform: translation(centre(square)) }, ...parts);
const rectangle = (x, y, width, height, rx, kind) => svg("rect", { x, y, width, height, rx, class: kind });
const thing = ([, shape, colour, symbol]) => ({ shape, colour, symbol });

export function listenToBoard(touch) {
  drawing.addEventListener("click", (event) => {
    const square = event.target.closest("[data-square]")?.dataset.square ?? nearest(event);
    if (square) touch(square);
  });
}

// A finger that just misses a field means that field.
function nearest({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(drawing.getScreenCTM().inverse());
  const away = (square) => distance([x, y], centre(square));
  const all = Array.from(squares.children, (each) => each.dataset.square);
  return all.filter((square) => away(square) < SIDE).sort((a, b) => away(a) - away(b))[0];
}

export function showBoard(board) {
  byId("picture").hidden = byId("legend").hidden = !board;
  document.body.classList.toggle("with-board", Boolean(board));
  if (!board) return pieces.replaceChildren();
  const { columns, rows, paths, letters, waiting } = board;
  const fixed = board.things.filter(([, shape]) => !MOVABLE.includes(shape));
  const standing = board.things.filter(([, shape]) => shape === "piece").map(([square]) => square);
  const size = { width: columns * SIDE, height: rows * SIDE, yard: waiting.length ? YARD : 0 };
  const pawn = paths.length > 0;
  const all = pawn
    ? [...new Set(paths.map(([square]) => square))]
    : count(columns).flatMap((column) => count(rows).map((row) => squareAt(column, row)));
  drawing.classList.toggle("of-paths", pawn);
  redraw(ground, [size, paths], () => [
    ...frame(size, board),
    ...(pawn ? [...trees(board, all), ...roads(paths)] : all.map(tile)),
  ]);
  redraw(floor, [fixed, letters], () => [
    ...fixed.map((each) => on(each[0], figure(thing(each), letters))),
    ...centrepiece(fixed, letters),
  ]);
  redraw(walls, [size, pawn, board.walls], () => (pawn ? [] : wallLines(board.walls, size)));
  redraw(yards, [waiting, letters], () => waiting.map((each) => yard(each, letters)));
  redraw(trails, [board.arrows, standing], () => arrows(board.arrows, standing));
  redraw(squares, all, () => all.map(tapArea));
  showPieces(pieces, board);
  setText(byId("caption"), board.caption.join(" "));
  redraw(byId("key"), [board.key, letters], () =>
    board.key.map((entry) => html("li", {}, icon(entry, letters, pawn), entry.text)),
  );
}

export function showMarks(marked) {
  const { cursor, held, offered = [] } = marked ?? {};
  const corners = "M-20-9V-20H-9M9-20H20V-9M20 9V20H9M-9 20H-20V9";
  const ring = (radius, kind) => [circle(radius, "mark-edge"), circle(radius, `mark ${kind}`)];
  const offer = () =>
    offered.length > MOST_RINGS ? [circle(4.5, "dot")] : [circle(19, "halo"), ...ring(19, "offered")];
  redraw(marks, marked, () => [
    ...offered.filter((square) => square !== held).map((square) => on(square, ...offer())),
    ...(held ? [on(held, ...ring(22, "held"))] : []),
    ...(cursor && cursor !== held ? [on(cursor, path(corners, "mark-edge"), path(corners, "mark"))] : []),
  ]);
}

function frame({ width, height, yard }, { columns, rows }) {
  const outer = [-WIDE, -height - THIN, width + WIDE + THIN, height + yard + WIDE + THIN];
  drawing.setAttribute("viewBox", outer.join(" "));
  document.body.style.setProperty("--ratio", outer[2] / outer[3]);
  const coordinate = (text, at) => label(text, 17, "coordinate", at);
  return [
    rectangle(...outer, 14, "frame"),
    rectangle(0, -height, width, height + yard, 6, "mat"),
    ...count(columns).map((n) => coordinate(columnLetter(n), [(n - 0.5) * SIDE, yard + WIDE / 2])),
    ...count(rows).map((n) => coordinate(String(n), [-WIDE / 2 - 1.5, (0.5 - n) * SIDE])),
  ];
}

function tile(square) {
  const dark = centre(square).reduce((x, y) => x + y) % (2 * SIDE) === 0;
  return on(square, box(SIDE - 2, dark ? "tile dark" : "tile", 3));
}

function tapArea(square) {
  const area = on(square, box(SIDE, "", 5));
  area.dataset.square = square;
  return area;
}

// Faint trees fill the ground that is far from any field.
function trees({ columns, rows }, fields) {
  const tree = "M0-24 13-4H6L18 13H3V21H-3V13H-18L-6-4H-13Z";
  const spots = count(columns - 1).flatMap((column) =>
    count(rows - 1)
      .filter((row) => (row + Math.min(column, columns - column)) % 2 === 1)
      .map((row) => [column * SIDE, -row * SIDE]),
  );
  return spots
    .filter((spot) => fields.every((field) => distance(spot, centre(field)) > 1.3 * SIDE))
    .map((spot) => svg("g", { transform: translation(spot) }, path(tree, "tree")));
}

function roads(paths) {
  const leg = ([square, side]) => `M${centre(square)}l${STEPS[side].map((step) => (step * SIDE) / 2)}`;
  const lines = paths.map(leg).join("");
  return [path(lines, "verge"), path(lines, "road")];
}

function wallLines(sides, { width, height }) {
  const wall = ([square, side]) => {
    const [[x, y], [east, south]] = [centre(square), STEPS[side].map((step) => (step * SIDE) / 2)];
    return `M${x + east - south} ${y + south - east}l${2 * south} ${2 * east}`;
  };
  const lines = sides.map(wall).join("");
  return [path(lines, "wall-shadow"), path(`${lines}M0 0H${width}V${-height}H0Z`, "wall")];
}

// The block in the middle shows the target once more, as the chip does on a real board.
function centrepiece(things, letters) {
  const block = things.filter(([, shape]) => shape === "block").map(([square]) => centre(square));
  const target = things.find(([, shape]) => shape === "target");
  if (!block.length || !target) return [];
  const middle = [0, 1].map((axis) => block.reduce((sum, at) => sum + at[axis], 0) / block.length);
  const placed = { class: "centrepiece", transform: `${translation(middle)} scale(1.5)` };
  return [svg("g", placed, figure(thing(target), letters))];
}

// The pieces that wait to enter stand under their square, and a tap on them is a tap on it.
function yard([square, colour, number], letters) {
  const [x] = centre(square);
  const pawns = count(number).map((n) => {
    const placed = `${translation([(n - (number + 1) / 2) * 28, -1])} scale(0.8)`;
    return svg("g", { transform: placed }, figure({ shape: "piece", colour }, letters, true));
  });
  const placed = { class: colour, transform: translation([x, YARD / 2]), "data-square": square };
  return svg("g", placed, rectangle(-76, -22, 152, 44, 20, "yard"), ...pawns);
}
