// Which fields the panel shows, and adding one. A new field reaches the file with its first value.

import { button, element, ifChanged } from "../frame/dom.js";
import { showDialog } from "../frame/notices.js";
import { get } from "../frame/requests.js";
import { render } from "../frame/store.js";
import { currentCard, fieldOf, valueOf, writtenValue } from "./cards.js";

const STANDARD = ["text", "art", "icon", "flavor", "cost", "score", "type", "color", "back_text", "back_art", "notes"];
const FRAMING = { pg_focus: "Focus", pg_zoom: "Zoom", pg_fit: "Fit", pg_flip: "Flip" };
let [deck, order, added] = [null, [], new Map()];

export const boxOf = (field) => document.querySelector(`#edit-panel [name="${CSS.escape(field)}"]`);

export const forgetColumns = () => (deck = null);

export const addedHeadings = (card) => (card.deck === deck ? [...added.values()] : []);

const SPELT = new Map([["color", "colour"], ["flavor", "flavour"]]);
const spaced = (name) => SPELT.get(name) ?? name.replace(/(?<=[^_])_/g, " ");

// Fields keep the order in which they were first shown, since a box that moves loses the caret.
export function columnsOf(card) {
  if (card.deck !== deck) [deck, order, added] = [card.deck, [], new Map()];
  const art = fieldOf(card, "art");
  const inUse = [...card.typed.keys(), ...order.filter((field) => boxOf(field) === document.activeElement)];
  const labels = new Map([...inUse.map((field) => [field, field]), ...added]);
  for (const { field, label } of card.table.columns) labels.set(field, label);
  order = [...new Set([...order, ...card.table.columns.map(({ field }) => field), ...labels.keys()])];
  const framing = Object.keys(FRAMING).filter((field) => writtenValue(card, art) || valueOf(card, field) || inUse.includes(field));
  const fields = order.filter((field) => labels.has(field) && !Object.hasOwn(FRAMING, field));
  fields.splice(fields.includes(art) ? fields.indexOf(art) + 1 : fields.length, 0, ...framing);
  return fields.map((field) => ({ field, label: framing.includes(field) ? FRAMING[field] : spaced(labels.get(field)) }));
}

function add(field, label = field) {
  added.set(field, label);
  render();
  boxOf(field)?.focus();
}

function askForName() {
  const name = Object.assign(element("input"), { required: true, maxLength: 100, autocomplete: "off", placeholder: "Attack" });
  const why = Object.assign(element("p", "hint", "Bundled layouts print it as a stat. Start with _ to keep it off the card."), { ariaLive: "polite" });
  const choices = element("div", "choices", button("Cancel", () => dialog.close()), element("button", "primary", "Add"));
  const form = element("form", "", element("label", "", "Its name", name), why, choices);
  const dialog = showDialog("new-field", "Add a field", form);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const read = await get(`field?heading=${encodeURIComponent(name.value)}`).catch(({ message }) => void (why.textContent = message));
    if (!read) return;
    dialog.close();
    // "Colour" is the standard field `color`, unless the deck has that already.
    add(boxOf(fieldOf(currentCard(), read.role)) || boxOf(read.field) ? read.field : read.role, name.value.trim());
  };
}

export function showAdding(holder, card, columns) {
  const lacking = STANDARD.filter((role) => !columns.some(({ field }) => field === fieldOf(card, role)));
  ifChanged(holder, lacking, () => {
    const offer = (role) => button(spaced(role), () => add(role), { ariaLabel: `Add ${spaced(role)}` });
    const other = button("other…", askForName, { ariaLabel: "Add another field" });
    holder.replaceChildren(element("h3", "", "Add a field"), ...lacking.map(offer), other);
  });
}
