// Describing elements, and updating the page to match in place, so that focus, half-typed text and
// transitions all survive. Text only ever becomes text nodes, never markup.

/**
 * Attributes, and beside them: `key` tells siblings apart, `class` adds classes, `vars` sets CSS variables,
 * `on...` listens, `value` fills a field when it changes, and `drawn` is called with the element after each update.
 * @typedef {Record<string, any>} Props
 * @typedef {{selector: string, props: Props, children: (Sketch | string)[]}} Sketch
 * @typedef {Sketch | string | number | false | null | undefined} Leaf
 * @typedef {Leaf | Child[]} Child
 */

/**
 * An element to be, such as `h("button.primary", { onclick }, "Roll")`.
 * @param {string} selector A tag and its classes.
 * @param {Props | null} [props]
 * @param {...Child} children
 * @returns {Sketch}
 */
export function h(selector, props, ...children) {
  const shown = leaves(children).filter((child) => child || child === 0);
  return {
    selector,
    props: props ?? {},
    children: shown.map((child) => (typeof child === "object" && child ? child : String(child))),
  };
}

/** @param {Child} child @returns {Leaf[]} */
const leaves = (child) => (Array.isArray(child) ? child.flatMap(leaves) : [child]);

/** @type {WeakMap<Node, Sketch>} */
const sketches = new WeakMap();
/** @type {WeakMap<Node, string>} */
const keys = new WeakMap();
const SVG = "http://www.w3.org/2000/svg";

/**
 * Makes an element's children match these, touching only what differs.
 * @param {Element} parent
 * @param {(Sketch | string)[]} children
 */
export function patch(parent, children) {
  /** @type {Record<string, number>} */
  const counts = {};
  const wanted = new Map(
    children.map((child) => {
      const kind = typeof child === "string" ? "" : `${child.selector} ${child.props.key ?? ""}`;
      counts[kind] = (counts[kind] ?? 0) + 1;
      return [`${kind} ${counts[kind]}`, child];
    }),
  );
  const kept = new Map([...parent.childNodes].map((node) => [keys.get(node) ?? "", node]));
  for (const [key, node] of kept) if (!wanted.has(key)) node.remove();
  let next = parent.firstChild;
  for (const [key, child] of wanted) {
    const node = kept.get(key) ?? create(parent, child);
    keys.set(node, key);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  }
}

/** @param {Element} parent @param {Sketch | string} child @returns {ChildNode} */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const [tag] = child.selector.split(".");
  const drawn = tag === "svg" || parent.namespaceURI === SVG;
  return drawn ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** @param {HTMLElement} element @param {Sketch} sketch */
function update(element, sketch) {
  const before = sketches.get(element);
  if (before === sketch) return;
  sketches.set(element, sketch);
  const old = before?.props ?? {};
  const { props } = sketch;
  for (const name of Object.keys({ ...old, ...props })) {
    if (name === "vars") {
      for (const [key, value] of Object.entries(props.vars ?? {}))
        element.style.setProperty(`--${key}`, value);
    } else if (props[name] === old[name] || ["key", "class", "value", "drawn"].includes(name)) continue;
    else if (name.startsWith("on") || name === "checked") Reflect.set(element, name, props[name] || null);
    else if (props[name] == null || (props[name] === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else element.setAttribute(name, props[name]);
  }
  if (!before || props.class !== old.class) {
    const classes = [...sketch.selector.split(".").slice(1), props.class].filter(Boolean).join(" ");
    if (classes || before) element.setAttribute("class", classes);
  }
  patch(element, sketch.children);
  if (props.value !== old.value) Reflect.set(element, "value", props.value ?? "");
  props.drawn?.(element, !before);
}
