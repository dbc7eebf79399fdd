// Squares by name, and where they are drawn. A square is 10 units wide, and row A is at the bottom.

/** @typedef {[x: number, y: number]} Point */

export const UNIT = 10;

/** How each direction changes the row and the column. @type {Record<string, [number, number]>} */
export const DIRECTIONS = { N: [1, 0], E: [0, 1], S: [-1, 0], W: [0, -1] };

/** @type {Record<string, string>} */
export const ARROW_KEYS = { ArrowUp: "N", ArrowRight: "E", ArrowDown: "S", ArrowLeft: "W" };

/** @param {number} row Counting from 0. */
export const rowName = (row) => (row < 26 ? "" : "A") + String.fromCharCode(65 + (row % 26));

/** @param {number} row @param {number} column */
export const squareAt = (row, column) => rowName(row) + (column + 1);

/** @param {string} square @returns {[row: number, column: number]} */
export function locate(square) {
  const letters = square.replace(/\d/g, "");
  const row = letters.charCodeAt(letters.length - 1) - 65 + 26 * (letters.length - 1);
  return [row, Number(square.slice(letters.length)) - 1];
}

/** @param {string} square @param {string} direction */
export function beside(square, direction) {
  const [row, column] = locate(square);
  const [up, right] = DIRECTIONS[direction];
  return squareAt(row + up, column + right);
}

/** The middle of a square. @param {string} square @param {number} rows @returns {Point} */
export function centre(square, rows) {
  const [row, column] = locate(square);
  return [(column + 0.5) * UNIT, (rows - row - 0.5) * UNIT];
}

/** An SVG path through points. A single point is a dot. @param {Point[]} points */
export const through = (points) => `M${points.join("L")}h0`;

/** Where a pointer is on the drawing that listens to it. @param {MouseEvent} event @returns {Point} */
export function pointer(event) {
  const toScreen = /** @type {SVGSVGElement} */ (event.currentTarget).getScreenCTM();
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(toScreen?.inverse());
  return [x, y];
}

/**
 * The choice nearest to a tap, unless all are far from it.
 * @template T
 * @param {Point} tap @param {T[]} choices @param {(choice: T) => Point} where @param {number} squares
 * @returns {T | undefined}
 */
export function nearest([x, y], choices, where, squares) {
  const away = (/** @type {T} */ choice) => Math.hypot(where(choice)[0] - x, where(choice)[1] - y);
  return choices.filter((choice) => away(choice) <= squares * UNIT).sort((a, b) => away(a) - away(b))[0];
}
