// The map, drawn one unit to a square.

import { h } from "/sdk.js";
import { art, piece } from "./pieces.js";
import { columnName, figureOf, standing, stateOf } from "./state.js";

/** Room for the letters and numbers along the edges. */
const MARGIN = 0.8;

/** @param {Sharknado.Square} square */
const placed = ({ x, y }) => ({ translate: `${x}px ${y}px` });

/** @param {string} kind @param {Sharknado.Square} square @param {Props} [props] */
export const mark = (kind, { x, y }, props) =>
  h(`rect.${kind}`, {
    key: `${x} ${y}`,
    x: x + 0.04,
    y: y + 0.04,
    width: 0.92,
    height: 0.92,
    rx: 0.16,
    ...props,
  });

/** @param {MouseEvent} click on the map @returns {Sharknado.Square} */
export function squareAt(click) {
  const toMap = /** @type {SVGSVGElement} */ (click.currentTarget).getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(click.clientX, click.clientY).matrixTransform(toMap);
  return { x: Math.floor(x), y: Math.floor(y) };
}

/** Brings it onto a player's screen. @param {Element} element */
export const reveal = (element) => element.scrollIntoView({ block: "nearest", inline: "nearest" });

/** @param {Scene} scene @param {Props} props @param {Child} [marks] drawn on top */
export function drawMap({ view, asks, mode }, props, marks) {
  const { map, funnel, sharks, blocking, bystanders = [], blow: attack, bites } = stateOf(view);
  const size = view.options.funnel_size;
  const box = [-MARGIN, -MARGIN, map.width + MARGIN + 0.1, map.height + 2 * MARGIN];
  const target = attack && figureOf(view, attack.target);
  const mount = mode === "phone" && asks.length > 0 ? reveal : null;
  return h(
    "svg.sn-map",
    { viewBox: box.join(" "), style: { "--columns": box[2] }, ...props },
    paper(map.width, map.height),
    view.options.storm &&
      h(
        "g.sn-funnel",
        { style: placed(funnel) },
        reach(view),
        h("image", { href: art("funnel"), width: size, height: size }),
      ),
    h(
      "g",
      blocking.map((square) =>
        h("g.sn-blocking", { key: `${square.x} ${square.y}`, style: placed(square) }, WALL),
      ),
    ),
    h(
      "g",
      sharks.map((square) => shark(square)),
    ),
    h(
      "g",
      bystanders.map((square) => h("g.sn-bystander", { style: placed(square) }, BYSTANDER)),
    ),
    asks.map((ask) => choices(ask.prompt, funnel, size)),
    h(
      "g",
      standing(view).map((figure) => standee(view, figure)),
    ),
    target &&
      h("circle.sn-bitten", {
        key: target.id,
        cx: target.x + 0.5,
        cy: target.y + 0.5,
        r: 0.72,
        mount,
      }),
    [attack, ...bites].map((each) => each?.from && mark("sn-biting", each.from)),
    marks,
  );
}

const WALL = [
  h("rect", { width: 1, height: 1 }),
  h("path", { d: "M0 .5h1M.5 0v.5M.25 .5v.5M.75 .5v.5" }),
];
const BYSTANDER = [
  h("circle", { cx: 0.5, cy: 0.5, r: 0.46 }),
  h("path", { d: "M.5 .42v.2l-.12 .2M.5 .62l.12 .2M.27 .3l.23 .18 .23-.18M.5 .26v.01" }),
];

/** @type {Map<string, Child>} */
const papers = new Map();

/** @param {number} width @param {number} height */
function paper(width, height) {
  const size = `${width} ${height}`;
  if (!papers.has(size)) {
    const [columns, rows] = [width, height].map((length) => [...Array(length).keys()]);
    const lines = [
      ...columns.map((x) => `M${x} 0v${height}`),
      ...rows.map((y) => `M0 ${y}h${width}`),
    ];
    papers.set(
      size,
      h(
        "g.sn-paper",
        { "aria-hidden": true },
        h("rect", { width, height }),
        h("path", { d: lines.join("") }),
        [-0.22, height + 0.62].map((y) =>
          columns.map((x) => h("text", { x: x + 0.5, y }, columnName(x))),
        ),
        rows.map((y) => h("text", { x: -0.42, y: y + 0.68 }, y + 1)),
      ),
    );
  }
  return papers.get(size);
}

/** The squares adjacent to the funnel, as far as they are on the map. @param {View} view */
function reach(view) {
  const { map, funnel } = stateOf(view);
  const size = view.options.funnel_size;
  const [x, y] = [funnel.x, funnel.y].map((from) => Math.max(-1, -from));
  const width = Math.min(size + 1, map.width - funnel.x) - x;
  const height = Math.min(size + 1, map.height - funnel.y) - y;
  return !view.options.solo && h("rect.sn-reach", { x, y, width, height });
}

/** @param {Sharknado.Square} square @param {string} [kind] */
const shark = ({ x, y }, kind = "sn-landed") =>
  h(`image.${kind}`, { key: `${x} ${y}`, href: art("fin"), x, y, width: 1, height: 1 });

/** @param {View} view @param {Sharknado.Figure} figure */
const standee = (view, figure) =>
  h(
    "g.sn-standee",
    { key: figure.id, style: placed(figure), "data-piece": figure.id },
    h("title", figure.name),
    h("g", { transform: "translate(.5 .5) scale(.043)" }, piece(view, figure)),
    Array.from({ length: figure.tokens }, (_, n) =>
      h("circle.sn-token", { cx: 0.9, cy: 0.1 + 0.26 * n, r: 0.12 }),
    ),
    figure.holding && h("image", { href: art("fin"), x: -0.12, y: -0.12, width: 0.5, height: 0.5 }),
  );

/** Where the funnel may go, or a shark may land. @param {Prompt} prompt @param {Sharknado.Square} funnel @param {number} size */
function choices({ id, key, options = [] }, funnel, size) {
  const squares = /** @type {Json[]} */ (options.filter((option) => "x" in option));
  const run = (/** @type {Sharknado.Square} */ end) => {
    const [dx, dy] = [end.x - funnel.x, end.y - funnel.y];
    // From the side or corner that leads.
    const x = funnel.x + (size * (1 + Math.sign(dx))) / 2;
    const y = funnel.y + (size * (1 + Math.sign(dy))) / 2;
    return h(
      "g.sn-run",
      h("path", { d: `M${x} ${y}l${dx} ${dy}` }),
      h("circle", { cx: x + dx, cy: y + dy, r: 0.2 }),
    );
  };
  if (key === "sn.ask.direction")
    return h("g.sn-choices", { key: id, mount: reveal }, squares.map(run));
  if (key !== "sn.ask.land") return null;
  const suggested = /** @type {Sharknado.Square[]} */ (options[0].squares ?? []);
  return [
    h(
      "g",
      suggested.map((square) => shark(square, "sn-ghost")),
    ),
    h(
      "g.sn-choices",
      { key: id, mount: reveal },
      squares.map((square) => mark("sn-landing", square)),
    ),
  ];
}
