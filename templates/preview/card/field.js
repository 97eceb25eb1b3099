// One field of the card: its label, its box, and what there is to say about it.

import { button, element, ifChanged } from "../frame/dom.js";
import { isLocked, tidy, valueOf, writtenValue } from "./cards.js";
import { discard, finish, hasClash, isStuck, keepMine, newSpell, type, write } from "./typing.js";

let made = 0;

// `kind` is from kinds.js.
export function newField({ field, label }, kind) {
  const id = `field-${(made += 1)}`;
  const box = Object.assign(element(kind.tag), { id, name: field, dir: "auto", autocomplete: "off" });
  const remarks = Object.assign(element("div", "remarks"), { id: `${id}-remarks`, ariaLive: "polite" });
  const heading = Object.assign(element("label", "", label), { htmlFor: id });
  const holder = element("div", `field ${kind.width}`, heading, element("div", "entry", box), remarks);
  box.setAttribute("aria-describedby", remarks.id);
  box.spellcheck = kind.tag === "textarea";
  box.onfocus = newSpell;
  box.oninput = () => {
    type(box.card, field, box.value);
    grow(box);
  };
  // Going to another window is not leaving the field, and nor is using one of its own buttons.
  holder.addEventListener("focusout", ({ relatedTarget }) => {
    const isLeft = document.activeElement !== box && !holder.contains(relatedTarget);
    if (isLeft) queueMicrotask(() => box.card && finish(box.card, field));
  });
  Object.assign(holder, { box, field, label, remarks });
  holder.showExtras = kind.extras.map((equip) => equip(holder));
  box.addEventListener("keydown", (event) => {
    const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z";
    const typed = box.card.typed.get(field);
    if (event.key === "Enter" && kind.tag === "input" && !event.isComposing) finish(box.card, field);
    if (!(isUndo && typed && isStuck(box.card, field, typed))) return;
    event.preventDefault();
    discard(box.card, field);
  });
  return holder;
}

export function showField(holder, card) {
  const { box, field } = holder;
  const [value, isTypedIn] = [valueOf(card, field), document.activeElement === box && box.card === card];
  if (box.options && ![...box.options].some((option) => option.value === value)) box.add(new Option(value, value));
  // The file drops the space that has just been typed after a word. The box must not.
  if (isTypedIn ? tidy(box.value) !== tidy(value) : box.value !== value) replaceText(box, value, isTypedIn);
  if (box.card !== card) newSpell();
  box.card = card;
  holder.isLocked = isLocked(card, field) && !card.typed.has(field);
  box[box.options ? "disabled" : "readOnly"] = holder.classList.toggle("locked", holder.isLocked);
  grow(box);
  showRemarks(holder, card);
  for (const show of holder.showExtras) show?.(card);
}

// Changes the box as a key would.
export function enter(box, text) {
  box.value = text;
  box.dispatchEvent(new Event("input"));
}

// Keeps the caret by the same words, whether what changed is before it or after it.
function replaceText(box, text, keepsCaret) {
  const { value, selectionStart } = box;
  box.value = text;
  if (!keepsCaret || box.options) return;
  const isBefore = selectionStart < value.length && text.startsWith(value.slice(0, selectionStart));
  const caret = isBefore ? selectionStart : Math.max(0, text.length - (value.length - selectionStart));
  box.setSelectionRange(caret, caret);
}

// The style sheet sizes a text area by a hidden copy of its words, so that nothing need be measured.
function grow(box) {
  if (box.type === "textarea" && box.parentNode.dataset.words !== box.value) box.parentNode.dataset.words = box.value;
}

function showRemarks({ box, field, remarks }, card) {
  const typed = card.typed.get(field);
  const note = Object.hasOwn(card.row.notes, field) && card.row.notes[field];
  const theirs = typed && hasClash(card, field, typed) ? writtenValue(card, field) : null;
  const act = (label, action) =>
    button(label, () => {
      box.focus();
      action(box.card, field);
    });
  const problem = (...children) => element("div", "unsaved error", ...children);
  box.ariaInvalid = theirs !== null || Boolean(typed?.refusal);
  ifChanged(remarks, [note, theirs, typed?.refusal || "", typed?.waiting || ""], () => {
    remarks.replaceChildren(...(note ? [element("p", "hint", note)] : []));
    if (theirs !== null) {
      const said = element("p", "", `While you typed, another program ${theirs ? "changed this to:" : "emptied this."}`);
      const choices = element("div", "choices", act("Keep mine", keepMine), act("Use theirs", discard));
      remarks.append(problem(said, theirs && element("blockquote", "", theirs), choices));
    } else if (typed?.refusal) {
      const choices = element("div", "choices", act("Try again", write), act("Discard", discard));
      remarks.append(problem(element("p", "", `Not saved. ${typed.refusal}`), choices));
    } else if (typed?.waiting) {
      remarks.append(element("p", "hint waiting", `${typed.waiting.trim()} It is saved when you leave the field.`));
    }
  });
}
