// Where squares lie in the drawing. Row 1 ends at y = 0, and the rows above it have a negative y.

export const SIDE = 40;
export const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };

export const columnLetter = (column) => String.fromCharCode(96 + column);
export const squareAt = (column, row) => columnLetter(column) + row;
const place = (square) => [square.charCodeAt(0) - 96, Number(square.slice(1))];

export function centre(square) {
  const [column, row] = place(square);
  return [(column - 0.5) * SIDE, (0.5 - row) * SIDE];
}

export function neighbour(square, side) {
  const [column, row] = place(square);
  return squareAt(column + STEPS[side][0], row - STEPS[side][1]);
}

export const distance = ([x, y], [otherX, otherY]) => Math.hypot(otherX - x, otherY - y);

export function towards(from, to, length) {
  const part = length / (distance(from, to) || 1);
  return from.map((value, axis) => value + (to[axis] - value) * part);
}

export const translation = ([x, y]) => `translate(${x} ${y})`;
