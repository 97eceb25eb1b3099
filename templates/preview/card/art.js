// Giving a card a picture: dropped on it, pasted, chosen from a file, or one of those that the game has.

import { button, byId, element, isTyping, plural } from "../frame/dom.js";
import { notify } from "../frame/notices.js";
import { flush, get } from "../frame/requests.js";
import { matcher } from "../frame/search.js";
import { canEdit, store } from "../frame/store.js";
import { currentCard, fieldOf, writtenValue } from "./cards.js";
import { editDeck } from "./decks.js";
import { showFilled } from "./in-sight.js";
import { pick } from "./picker.js";
import { thumbnail } from "./thumbnail.js";
import { discard } from "./typing.js";

const AT_ONCE = 60;
const ACCEPTED = "image/*,.svg,.pdf,.tif,.tiff";

// `picture` is a File, or the name of one of the game's.
async function give(card, field, picture) {
  if (card.typed?.has(field)) discard(card, field);
  // A new name that is still being written changes the card's id.
  await flush();
  const isNew = picture instanceof Blob;
  const query = new URLSearchParams({ deck: card.deck, card: card.id, field, was: writtenValue(card, field), name: isNew ? picture.name : picture });
  const reply = await editDeck(card.deck, `art/${isNew ? "new" : "known"}?${query}`, isNew ? picture : {});
  if (reply && card === currentCard()) showFilled(field);
  if (reply && isNew) notify(`${card.name} now has the picture ${reply.name}.`);
}

async function pickKnown(card, field) {
  const all = get("art");
  async function find(words, start) {
    const matches = matcher(words);
    const names = (await all).filter((name) => matches(name));
    const found = names.slice(start, start + AT_ONCE).map((name) => ({ name, picture: thumbnail(name) }));
    const none = words ? "No picture has such a name." : "The game has no pictures yet. Drop one on the card.";
    return { found, total: names.length, remark: names.length ? plural(names.length, "picture") : none };
  }
  const current = writtenValue(card, field);
  const name = await pick({ className: "pictures", title: "The game's pictures", placeholder: "Search by name", current, find });
  if (name) give(card, field, name);
}

export function artChooser({ box, field, label }) {
  const file = Object.assign(element("input"), { type: "file", accept: ACCEPTED, hidden: true });
  file.onchange = () => {
    if (file.files.length) give(box.card, field, file.files[0]);
    file.value = "";
  };
  box.placeholder = "Drop or paste";
  const known = button("Find…", () => pickKnown(box.card, field), { className: "extra", ariaLabel: `Find the ${label}`, title: "One of the game's pictures" });
  box.after(known, button("File…", () => file.click(), { className: "extra", ariaLabel: `Choose a file for the ${label}` }), file);
}

// Where a picture would go if it were dropped on `node`: the element to light up, and how to give it.
function targetAt(node) {
  if (!store.state || !canEdit() || document.querySelector("dialog[open]")) return null;
  const card = currentCard();
  if (card?.row && node.closest?.("#closeup")) {
    const face = node.closest(".face") ?? byId("closeup").querySelector(".face");
    const holder = node.closest(".field:has([type=file])");
    const field = holder?.field ?? fieldOf(card, face.dataset.key === "back" ? "back_art" : "art");
    return { lit: holder ?? face, take: (file) => give(card, field, file) };
  }
  const tile = node.closest?.("#pieces .tile");
  const piece = store.state.byItem.get(tile?.dataset.key);
  return piece?.card ? { lit: tile.querySelector(".face"), take: (file) => giveToTile(piece, file) } : null;
}

async function giveToTile({ deck, card: id, name }, file) {
  const table = await get(`cards?${new URLSearchParams({ deck, card: id })}`).catch(({ message }) => notify(message, "error"));
  const card = { deck, id, name, table, row: table?.rows[0] };
  if (card.row) give(card, fieldOf(card, store.view.flip ? "back_art" : "art"), file);
}

function light(lit) {
  for (const each of document.querySelectorAll(".takes-art")) if (each !== lit) each.classList.remove("takes-art");
  lit?.classList.add("takes-art");
}

const holdsFiles = (event) => !event.defaultPrevented && event.dataTransfer?.types.includes("Files");

// A file that just misses must not be opened by the browser in place of the page.
addEventListener("dragover", (event) => {
  if (!holdsFiles(event)) return;
  event.preventDefault();
  const target = targetAt(event.target);
  event.dataTransfer.dropEffect = target ? "copy" : "none";
  light(target?.lit);
});
addEventListener("dragleave", () => light(null));
addEventListener("drop", (event) => {
  light(null);
  if (!holdsFiles(event)) return;
  event.preventDefault();
  const { files } = event.dataTransfer;
  if (files.length > 1) notify("Drop one picture at a time.", "error");
  else if (files.length) targetAt(event.target)?.take(files[0]);
});

addEventListener("paste", (event) => {
  const { files, types } = event.clipboardData;
  // Words copied from a spreadsheet come with a picture of themselves.
  if (!files.length || !currentCard() || (isTyping(event.target) && types.includes("text/plain"))) return;
  const target = targetAt(event.target.closest?.("#closeup") ? event.target : byId("closeup"));
  if (!target) return;
  event.preventDefault();
  // Browsers give every pasted picture the same name.
  target.take(/^image\.\w+$/.test(files[0].name) ? new File([files[0]], `${currentCard().id}.png`) : files[0]);
});
