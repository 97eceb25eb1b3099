// Making and updating elements. A game's words only ever become text nodes, never markup.

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

export const button = (label, onclick, properties = {}) =>
  Object.assign(element("button", "", label), { type: "button", onclick }, properties);

// Whether keys that are pressed on `target` are its own, as a box of text's are.
export const isTyping = (target) => target.matches?.("input:not([type=checkbox]), textarea, select") ?? false;

export function groupBy(items, key) {
  const groups = new Map();
  for (const item of items) groups.get(item[key])?.push(item) ?? groups.set(item[key], [item]);
  return groups;
}

export const plural = (count, noun, many = `${noun}s`) => `${count.toLocaleString()} ${count === 1 ? noun : many}`;

// Gives `parent` a child for each item. Children that stay are kept, so that no picture blinks.
export function reconcile(parent, items, keyOf, make, update) {
  const known = new Map([...parent.children].map((child) => [child.dataset.key, child]));
  const wanted = new Set(items.map(keyOf));
  for (const [key, child] of known) if (!wanted.has(key)) child.remove();
  let next = parent.firstElementChild;
  items.forEach((item, index) => {
    const key = keyOf(item, index);
    const child = known.get(key) ?? make(item);
    child.dataset.key = key;
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
    update(child, item);
  });
}

// Calls `redraw` only if `value` differs from what the node was last drawn for.
export function ifChanged(node, value, redraw) {
  const signature = JSON.stringify(value);
  if (node.drawnFor === signature) return;
  node.drawnFor = signature;
  redraw();
}
