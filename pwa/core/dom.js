// A keyed renderer. Text only ever becomes text nodes, and an element that is still wanted is
// changed in place, so that it keeps its focus, its caret and its transitions.

import { withBase } from "./base.js";
import { dismiss, report } from "./notices.js";
import { redraw } from "./redraw.js";

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = new Set(["key", "class", "mount"]);
const ADDRESSES = new Set(["href", "src", "poster"]);
/** People's names, codes and commands, which a page translator would spoil. */
const VERBATIM = new Set(["bdi", "code"]);

export class VNode {
  /** @param {string} selector @param {Props} props @param {Child[]} children */
  constructor(selector, props, children) {
    this.selector = selector;
    this.props = props;
    this.children = children;
  }

  /** Its text, for a message that needs plain words. @returns {string} */
  toString() {
    return slots(this.children)
      .map(([, child]) => child)
      .join("");
  }
}

/**
 * Describes an element: `h("button.primary", { onclick }, "Start")`.
 * @param {string} selector a tag, then its fixed classes
 * @param {Props | Child} [props] attributes, `on…` handlers, `key`, `class`, `style`, `mount`
 * @param {Child[]} children
 */
export function h(selector, props, ...children) {
  const given = props?.constructor === Object;
  return given
    ? new VNode(selector, /** @type {Props} */ (props), children)
    : new VNode(selector, {}, [/** @type {Child} */ (props), ...children]);
}

/** @type {WeakMap<Element, Map<string, ChildNode>>} */
const childrenOf = new WeakMap();
/** @type {WeakMap<EventTarget, VNode>} */
const drawnAs = new WeakMap();
/** @type {WeakMap<Node, string>} What a text was given, whatever a translator has made of it. */
const writtenAs = new WeakMap();
/** @type {(() => void)[]} */
const mounted = [];

/** @param {Element} root @param {Child} content */
export function render(root, content) {
  const focused = document.activeElement;
  const refuges = ancestors(focused).filter((each) => each.matches("[tabindex]"));
  patchChildren(root, [content]);
  // A keyboard user whose button has gone carries on from the same part of the page.
  if (!focused?.isConnected)
    refuges.find((each) => each.isConnected)?.focus({ preventScroll: true });
  for (const hook of mounted.splice(0)) hook();
}

/** @param {Element | null} element @returns {HTMLElement[]} */
function ancestors(element) {
  const parent = element?.parentElement;
  return parent ? [parent, ...ancestors(parent)] : [];
}

/**
 * Names each child by its key, or else by its place. An absent child keeps its place.
 * @param {Child[]} children @param {[string, VNode | string][]} found
 */
function slots(children, path = "", found = []) {
  children.forEach((child, index) => {
    if (child == null || typeof child === "boolean") return;
    const place = `${path}/${index}`;
    if (Array.isArray(child)) slots(child, place, found);
    else if (child instanceof VNode)
      found.push([`${child.selector} ${child.props.key ?? place}`, child]);
    else found.push([place, String(child)]);
  });
  return found;
}

/** @param {Element} parent @param {Child[]} children */
function patchChildren(parent, children) {
  const before = childrenOf.get(parent) ?? new Map();
  /** @type {Map<string, ChildNode>} */
  const after = new Map();
  const places = [...before.values()];
  const translated = places.some((node) => node.parentNode !== parent);
  let changed = false;
  for (const [slot, child] of slots(children)) {
    const name = after.has(slot) ? `${slot} ${after.size}` : slot;
    const node = before.get(name) ?? create(child, parent);
    if (child instanceof VNode) patch(node, child);
    else changed = write(node, child) || changed;
    changed ||= places[after.size] !== node;
    after.set(name, node);
  }
  for (const [name, node] of before) if (!after.has(name)) node.remove();
  childrenOf.set(parent, after);

  // A page translator swaps texts for elements of its own. They stay until they are out of date.
  if (translated) {
    const whole = places.every((node) => node instanceof Text || parent.contains(node));
    if (whole && !changed && after.size === before.size) return;
    for (const node of [...parent.childNodes]) if (!places.includes(node)) node.remove();
  }

  let cursor = parent.firstChild;
  for (const node of after.values()) {
    // Moving a node blurs it, so its siblings move around the focused one.
    if (node === cursor || node.contains(document.activeElement)) cursor = node.nextSibling;
    else parent.insertBefore(node, cursor);
  }
}

/** @param {Text} node @param {string} text @returns {boolean} whether that is new */
function write(node, text) {
  if (writtenAs.get(node) === text) return false;
  writtenAs.set(node, (node.data = text));
  return true;
}

/** @param {VNode | string} child @param {Element} parent */
function create(child, parent) {
  if (typeof child === "string") return document.createTextNode(child);
  const [tag] = child.selector.split(".");
  const drawing =
    tag === "svg" || (parent.namespaceURI === SVG && parent.tagName !== "foreignObject");
  const element = drawing ? document.createElementNS(SVG, tag) : document.createElement(tag);
  if (VERBATIM.has(tag)) element.setAttribute("translate", "no");
  if (child.props.mount) mounted.push(() => child.props.mount(element));
  return element;
}

/** @param {HTMLElement} element @param {VNode} vnode */
function patch(element, vnode) {
  const last = drawnAs.get(element);
  if (last === vnode) return;
  drawnAs.set(element, vnode);
  patchChildren(element, vnode.children);

  const before = last?.props ?? {};
  if (!last || vnode.props.class !== before.class) {
    const classes = classNames([vnode.selector.split(".").slice(1), vnode.props.class]);
    if (classes !== (element.getAttribute("class") ?? "")) element.setAttribute("class", classes);
  }
  for (const name of Object.keys({ ...before, ...vnode.props })) {
    const value = vnode.props[name];
    if (name === "checked" || (value !== before[name] && !NOT_ATTRIBUTES.has(name))) {
      setProp(element, name, value, before[name]);
    }
  }
}

/** @param {unknown} given a string, a list, or an object of switches @returns {string} */
function classNames(given) {
  if (Array.isArray(given)) return given.map(classNames).filter(Boolean).join(" ");
  if (!given || typeof given === "string") return String(given || "");
  return classNames(Object.entries(given).map(([name, on]) => on && name));
}

/** @param {any} element @param {string} name @param {any} value @param {any} before */
function setProp(element, name, value, before) {
  if (name.startsWith("on")) {
    element.addEventListener(name.slice(2), dispatch);
  } else if (name === "style") {
    // The Content-Security-Policy forbids the attribute, but not the object model.
    for (const rule of Object.keys({ ...before, ...value })) {
      if (value?.[rule] !== before?.[rule]) element.style.setProperty(rule, value?.[rule] ?? "");
    }
  } else if (name === "checked") {
    element.checked = Boolean(value);
  } else if (name === "value" && element.matches("input, textarea, select")) {
    if (element.value !== String(value ?? "")) element.value = value ?? "";
  } else if (value == null || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else if (ADDRESSES.has(name)) {
    element.setAttribute(name, withBase(String(value)));
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}

/** @this {Element} @param {Event} event */
function dispatch(event) {
  if (event.type === "submit") {
    event.preventDefault();
    // What was wrong with the last try says nothing of this one.
    dismiss();
  }
  if (event.type === "click" && this.getAttribute("aria-disabled") === "true") return;
  const outcome = drawnAs.get(this)?.props[`on${event.type}`]?.(event);
  if (outcome instanceof Promise) outcome.catch(report).finally(redraw);
  redraw();
}

/**
 * An `oninput` or `onchange` handler that passes on the control's value.
 * @param {(value: string) => unknown} take
 */
export function withValue(take) {
  return (/** @type {Event} */ event) => take(/** @type {HTMLInputElement} */ (event.target).value);
}
