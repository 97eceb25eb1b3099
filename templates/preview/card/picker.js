// A dialog with a search box and a grid of pictures, of which one is chosen.

import { button, element } from "../frame/dom.js";
import { showDialog } from "../frame/notices.js";

// `find(words, start)` gives { found: [{ name, picture, whyNot }], total, remark }. Resolves to a name, or to null.
export function pick({ className, title, placeholder, current, find, footnote }) {
  const search = Object.assign(element("input"), { type: "search", placeholder, ariaLabel: placeholder, autofocus: true });
  const [grid, remark] = [element("div", "found"), Object.assign(element("p", "hint"), { role: "status" })];
  const more = button("Show more", () => show(grid.children.length), { hidden: true });
  const foot = element("div", "choices", element("p", "hint", footnote), button("Cancel", () => dialog.close()));
  const dialog = showDialog(`picker ${className}`, title, search, remark, element("div", "scroller", grid, more), foot);
  let [latest, showing] = [null, null];

  function tile({ name, picture, whyNot }, index) {
    const made = button(picture, () => (whyNot ? (remark.textContent = whyNot) : dialog.close(name)), { title: name, tabIndex: index ? -1 : 0, ariaPressed: name === current || null });
    made.append(element("span", "", name));
    return made;
  }

  async function show(start) {
    const asked = (latest = find(search.value, start).catch(({ message }) => ({ found: [], total: 0, remark: message })));
    const { found, total, remark: words } = await asked;
    if (asked !== latest) return;
    if (!start) grid.replaceChildren(), grid.parentNode.scrollTo(0, 0);
    grid.append(...found.map((each, index) => tile(each, start + index)));
    if (document.activeElement === more) grid.children[start]?.focus();
    remark.textContent = words;
    more.hidden = grid.children.length >= total;
  }

  search.oninput = () => {
    more.hidden = true;
    showing = show(0);
  };
  search.onkeydown = async (event) => {
    if (!["Enter", "ArrowDown", "Escape"].includes(event.key) || event.isComposing) return;
    event.preventDefault();
    if (event.key === "Escape") return dialog.close();
    await showing;
    grid.firstChild?.[event.key === "Enter" ? "click" : "focus"]();
  };
  grid.onkeydown = (event) => {
    const across = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    const by = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!by) return;
    event.preventDefault();
    const index = [...grid.children].indexOf(event.target) + by;
    (index < 0 ? search : (grid.children[index] ?? grid.lastChild)).focus();
  };
  new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && more.click(), { root: grid.parentNode, rootMargin: "200px" }).observe(more);
  showing = show(0);
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue || null)));
}
