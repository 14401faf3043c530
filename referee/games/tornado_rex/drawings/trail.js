// Where each space lies: switchbacks up a mountain, for a trail of any length.

const SUMMIT_Y = 62;
const CAMP_HEIGHT = 26;
/** The room that a space wants at scale 1, along the trail and between its rows. */
const STEP = 29.5;
const ROW = 48;
const LARGEST_SCALE = 1.45;

/** @typedef {{ x: number, y: number }} Point */
/**
 * @typedef {object} Layout
 * @property {number} width @property {number} height
 * @property {number} scale of spaces and hikers
 * @property {Point[]} spaces from Base Camp's gate to Lookout Point
 * @property {(space: number) => Point} nook the threshold of a cave beside that space
 * @property {(from: number, to: number) => string} path along the trail between two spaces
 */

/** @type {Map<string, Layout>} */
const known = new Map();

/** @param {number} trail @param {boolean} wide @returns {Layout} */
export function layOut(trail, wide) {
  const name = `${trail} ${wide}`;
  const layout = known.get(name) ?? survey(trail, wide ? 640 : 380, 410);
  known.set(name, layout);
  return layout;
}

/** @type {Map<number, { line: Point[], along: number[] }[]>} */
const routes = new Map();

/** With two rows, three rows and so on. @param {number} width @param {number} height */
function routesUp(width, height) {
  const route = (/** @type {unknown} */ _, /** @type {number} */ i) => {
    const line = switchbacks(i + 2, width, height);
    return { line, along: distances(line) };
  };
  const found = routes.get(width) ?? Array.from({ length: 14 }, route);
  routes.set(width, found);
  return found;
}

/** @param {number} trail @param {number} width @param {number} height @returns {Layout} */
function survey(trail, width, height) {
  const climb = height - CAMP_HEIGHT - SUMMIT_Y;
  const plans = routesUp(width, height).map(({ line, along }, i) => {
    const step = along[along.length - 1] / (trail + 2);
    return {
      line,
      along,
      step,
      scale: Math.min(LARGEST_SCALE, step / STEP, climb / (i + 3) / ROW),
    };
  });
  const { line, along, step, scale } = plans.reduce((a, b) => (b.scale > a.scale ? b : a));
  // Half a step more at each end keeps the first and last spaces clear of the camp and the summit.
  const steps = (/** @type {number} */ space) =>
    space === 0 ? 0 : space > trail ? trail + 2 : space + 0.5;
  const indexOf = (/** @type {number} */ space) =>
    along.findIndex((far) => far >= steps(space) * step - 0.01);
  const marks = Array.from({ length: trail + 2 }, (_, space) => indexOf(space));
  const path = (/** @type {number} */ from, /** @type {number} */ to) => {
    const [first, last] = [from, to]
      .map((space) => marks[Math.min(space, trail + 1)])
      .sort((a, b) => a - b);
    const points = line
      .slice(first, last + 1)
      .filter((_, i, all) => i % 6 === 0 || i === all.length - 1);
    return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
  };
  const spaces = marks.map((index) => line[index]);
  return { width, height, scale, spaces, path, nook: (space) => nook(spaces, space, scale, width) };
}

/** Above its space, or beside it where the trail itself is above. @param {Point[]} spaces @param {number} space @param {number} scale @param {number} width */
function nook(spaces, space, scale, width) {
  const { x, y } = spaces[space];
  const outwards = x < width / 2 ? -1 : 1;
  const sites = [
    [0, -10],
    [16 * outwards, -4],
    [25 * outwards, 9],
    [-25 * outwards, 9],
  ].map(([dx, dy]) => ({ x: x + dx * scale, y: y + dy * scale }));
  const clear = (/** @type {Point} */ site) =>
    Math.abs(site.x - width / 2) < width / 2 - 16 * scale &&
    spaces.every(
      (other, n) =>
        n === space || Math.hypot(other.x - site.x, other.y - site.y + 12 * scale) > 24 * scale,
    );
  return sites.find(clear) ?? sites[0];
}

/** The trail's middle, a point for each unit or so. @param {number} rows @param {number} width @param {number} height */
function switchbacks(rows, width, height) {
  const foot = height - CAMP_HEIGHT;
  const gap = (foot - SUMMIT_Y) / (rows + 1);
  const bend = Math.min(gap / 2, 34);
  /** @type {Point[]} */
  const line = [];
  const trace = (/** @type {number} */ count, /** @type {(t: number) => Point} */ at) =>
    line.push(...Array.from({ length: Math.ceil(count) + 1 }, (_, i) => at(i / Math.ceil(count))));
  /** Where the bend above this row begins. They alternate sides, and close in towards the top. */
  const corner = (/** @type {number} */ row) => {
    const reach = width * (0.45 - 0.28 * (row / rows) ** 1.25) - bend;
    return width / 2 + (row % 2 ? -reach : reach);
  };
  for (let row = 0; row <= rows; row++) {
    const [x, y, side] = [corner(row), foot - row * gap, row % 2 ? -1 : 1];
    trace(gap * 1.6, (t) => ({
      x: x + side * bend * Math.sin(Math.PI * t),
      y: y - (gap / 2) * (1 - Math.cos(Math.PI * t)),
    }));
    const next = row < rows ? corner(row + 1) : x;
    if (next === x) break;
    trace(Math.abs(next - x), (t) => ({
      x: x + (next - x) * t,
      y: y - gap + side * gap * 0.16 * Math.sin(2 * Math.PI * t) * Math.sin(Math.PI * t) * 0.6,
    }));
  }
  return line;
}

/** How far along the line each point is. @param {Point[]} line */
function distances(line) {
  let far = 0;
  return line.map(({ x, y }, i) => (far += i && Math.hypot(x - line[i - 1].x, y - line[i - 1].y)));
}

/** Where a touch on the picture fell, in its units. @param {MouseEvent} event on the element that holds it */
export function pointOf({ clientX, clientY, currentTarget }) {
  const svg = /** @type {Element} */ (currentTarget).querySelector("svg");
  return new DOMPoint(clientX, clientY).matrixTransform(svg?.getScreenCTM()?.inverse());
}

/** So that a thumb need not be exact. @param {Layout} layout @param {DOMPoint} point */
export function nearestSpace({ spaces }, point) {
  const far = spaces.map(({ x, y }) => Math.hypot(x - point.x, y - point.y));
  // Base Camp runs the whole width of the picture's foot.
  return point.y > spaces[0].y - 4 ? 0 : far.indexOf(Math.min(...far));
}
