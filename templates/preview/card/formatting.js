// Bold, italic and icons in a card's text, and choosing its `icon`.

import { button, element } from "../frame/dom.js";
import { enter } from "./field.js";
import { pickIcon } from "./icon-picker.js";
import { choose } from "./typing.js";

const [ITALIC, BOLD] = [1, 2];

const starsAtEnd = (text) => /\**$/.exec(text)[0].length;
const starsAtStart = (text) => /^\**/.exec(text)[0].length;

// Marks or unmarks the words between two places of one line. Gives the text, and the words' new places.
function toggled(text, start, end, stars) {
  // The marks must touch the words, whether or not they, a space or a list's dash were selected too.
  const isLineStart = start === 0 || text[start - 1] === "\n";
  start += (isLineStart ? /^\s*(?:[-*•] +|\d\d?[.)] +)?\**/ : /^[\s*]*/).exec(text.slice(start, end))[0].length;
  end -= /[\s*]*$/.exec(text.slice(start, end))[0].length;
  const [before, words, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const isOn = Math.min(starsAtEnd(before), starsAtStart(after), 3) & stars;
  const marks = "*".repeat(stars);
  const changed = isOn ? before.slice(0, -stars) + words + after.slice(stars) : before + marks + words + marks + after;
  const shift = isOn ? -stars : stars;
  return { text: changed, start: start + shift, end: end + shift };
}

function emphasise(box, stars) {
  let { value: text, selectionStart: start, selectionEnd: end } = box;
  if (start === end) {
    const [before, after] = [/[\p{L}\p{M}\p{N}]*$/u.exec(text.slice(0, start))[0], /^[\p{L}\p{M}\p{N}]*/u.exec(text.slice(end))[0]];
    // At the end of marked words, the key steps out of them, so that typing goes on plainly.
    const isLeaving = /[^\s*]/.test(text[start - 1] ?? "") && starsAtStart(text.slice(end)) & stars;
    if (isLeaving) return box.setSelectionRange(end + stars, end + stars);
    [start, end] = [start - before.length, end + after.length];
  }
  const lines = [...text.slice(start, end).matchAll(/^.*\S.*$/gm)].map((line) => [start + line.index, start + line.index + line[0].length]);
  let fromEnd = null;
  for (const [from, to] of lines.length ? lines.reverse() : [[end, end]]) {
    ({ text, start, end } = toggled(text, from, to, stars));
    fromEnd ??= text.length - end;
  }
  enter(box, text);
  box.setSelectionRange(start, text.length - fromEnd);
}

async function insertIcon(box) {
  // Chromium forgets the selection behind a dialog.
  const { card, selectionStart, selectionEnd } = box;
  const name = await pickIcon({ like: card.name, isForText: true });
  box.focus();
  box.setSelectionRange(selectionStart, selectionEnd);
  if (!name || box.card !== card) return;
  // Straight after a letter or a digit, a colon is only a colon.
  const gap = /[\p{L}\p{N}]$/u.test(box.value.slice(0, box.selectionStart)) ? " " : "";
  box.setRangeText(`${gap}:${name}:`, box.selectionStart, box.selectionEnd, "end");
  box.dispatchEvent(new Event("input"));
}

export function formatting(holder) {
  const { box, label } = holder;
  const keys = { b: () => emphasise(box, BOLD), i: () => emphasise(box, ITALIC), ".": () => insertIcon(box) };
  const tool = (face, name, key, tabIndex) =>
    button(face, () => (box.focus(), keys[key]()), { tabIndex, ariaLabel: `${name} in ${label}`, title: `${name} (Ctrl+${key.toUpperCase()})` });
  const tools = [tool(element("b", "", "B"), "Bold", "b", -1), tool(element("i", "", "I"), "Italic", "i", -1), tool("Icon", "Icon", ".", 0)];
  holder.remarks.before(Object.assign(element("div", "format", ...tools), { onmousedown: (event) => event.preventDefault() }));
  box.addEventListener("keydown", (event) => {
    const action = (event.ctrlKey || event.metaKey) && !event.altKey && !event.shiftKey && keys[event.key.toLowerCase()];
    if (!action || holder.isLocked) return;
    event.preventDefault();
    action();
  });
}

export function iconChooser({ box, field, label }) {
  const pick = async () => {
    const { card } = box;
    const name = await pickIcon({ like: card.name, current: box.value.trim() });
    if (name) choose(card, field, name);
  };
  box.after(button("Find…", pick, { ariaLabel: `Find the ${label}`, className: "extra" }));
}
