// Making elements. Text only ever becomes a text node, so a name can never become markup.

/** @typedef {Node | string | false | null | undefined | Child[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/**
 * An element. An attribute named `on...` is a listener, and one named `--...` a style variable.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  return furnish(document.createElement(tag), attributes, children);
}

/** As `h`, in SVG. @param {string} tag @param {Attributes} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function furnish(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, String(value));
  }
  element.append(...nodes(children));
  return element;
}

/** @param {Child[]} children @returns {(Node | string)[]} */
function nodes(children) {
  return children.flatMap((child) => (Array.isArray(child) ? nodes(child) : child || []));
}

/**
 * Replaces what is in `parent`. The control with the same `data-key` as before keeps the focus.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const key = focused?.getAttribute("data-key");
  parent.replaceChildren(...nodes(children));
  const again = key && parent.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (again instanceof HTMLElement) again.focus({ preventScroll: true });
}

/** @type {WeakMap<Element, string>} */
const drawnFrom = new WeakMap();

/**
 * As `fill`, unless `parent` was last drawn from the same `data`. What is being typed then stays.
 * @param {Element} parent
 * @param {unknown} data
 * @param {() => Child} draw
 * @returns whether it was drawn again
 */
export function refill(parent, data, draw) {
  const text = JSON.stringify(data) ?? "";
  if (drawnFrom.get(parent) === text) return false;
  drawnFrom.set(parent, text);
  fill(parent, draw());
  return true;
}

/** One of the elements that index.html has. @param {string} selector */
export function part(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** The item at `index`, which the server has said is there. @template T @param {T[]} items @param {number} index */
export function at(items, index) {
  return /** @type {T} */ (items[index]);
}
