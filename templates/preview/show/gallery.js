// The tabs that show the game: one for each kind of piece, the sheets, the booklet and the scenarios.

import { byId, groupBy, isTyping } from "../frame/dom.js";
import { onState } from "../frame/live.js";
import { addView } from "../frame/page.js";
import { go, place } from "../frame/place.js";
import { get } from "../frame/requests.js";
import { matcher } from "../frame/search.js";
import { choose, render, store } from "../frame/store.js";
import { pointOut, showDocuments, showPieces } from "./tiles.js";

const PAGE_TABS = ["sheets", "booklet"];
const USUAL_ORDER = ["cards", "tokens", ...PAGE_TABS, "scenarios"];
// Thousands of tiles would slow the page, so each group grows by this many as it is scrolled through.
const AT_FIRST = 200;
const scroller = byId("shown");

let [shownTab, most, subjects, changed] = [null, AT_FIRST, [], new Set()];
let books = { save: null, documents: [] };

function tabs(state) {
  // The box is seen whole on its sheet.
  const kinds = new Set(state.pieces.map((piece) => piece.kind).filter((kind) => kind !== "box"));
  const hasPages = { sheets: state.sheets.length > 0, booklet: state.hasBooklet, scenarios: state.hasHandouts };
  const names = [...new Set([...USUAL_ORDER, ...kinds])].filter((name) => kinds.has(name) || hasPages[name]);
  return (names.length ? names : ["cards"]).map((name) => ({ name, label: name[0].toUpperCase() + name.slice(1) }));
}

function documentsOf(tab, matches) {
  const { state } = store;
  if (tab === "sheets") return state.sheets;
  if (tab !== "booklet" && tab !== "scenarios") return [];
  const save = `${state.start} ${state.books}`;
  if (state.books && books.save !== save) fetchBooks(save);
  if (tab === "booklet") return books.documents.filter(({ name }) => name === "rules.pdf");
  return books.documents.filter(({ name, words }) => name !== "rules.pdf" && matches(name, words));
}

async function fetchBooks(save) {
  books = { ...books, save, isComing: true };
  const documents = await get("books").catch(() => books.documents);
  if (books.save === save) books = { save, documents };
  render();
}

function remarkFor(tab, isEmpty, hasDocuments) {
  const { state } = store;
  if (hasDocuments && state.broken) return "These are the last good pages. They follow again once the errors are mended.";
  if (!isEmpty) return tab === "sheets" ? state.advice.join("\n") : "";
  if (byId("search").value && !PAGE_TABS.includes(tab)) return "Nothing matches the search.";
  if (state.broken) return "There is nothing to show until the errors are mended.";
  if (state.stage !== "done" || books.isComing) return tab === "booklet" ? "Typesetting the booklet…" : "Drawing…";
  return "There is nothing to show.";
}

function show(root, tab) {
  const { state, view } = store;
  if (tab !== shownTab) {
    [shownTab, most] = [tab, AT_FIRST];
    scroller.scrollTo(0, 0);
  }
  root.classList.toggle("pages-only", PAGE_TABS.includes(tab));
  byId("zoom").value = view.zoom;
  const matches = matcher(byId("search").value);
  const pieces = state.pieces.filter(
    (piece) => piece.kind === tab && matches(piece.name, piece.item, piece.words, piece.fields.map(([, value]) => value)),
  );
  const documents = documentsOf(tab, matches);
  const pages = documents.flatMap(({ name, pages }) => pages.map((page) => ({ ...page, name: `${name}, ${page.label}` })));
  subjects = [...pieces, ...pages];
  // Under a close-up the tiles are out of sight, and their pictures would hold up its own.
  if (state.byItem.has(place().open)) return;
  if (changed.size === 1) most = Math.max(most, pieces.findIndex((piece) => changed.has(piece.item)) + 1);
  const open = (key) => go({ open: key });
  showPieces(pieces, state.problems, { ...view, most }, open);
  showDocuments(documents, { ...view, most }, open);
  const groups = [...groupBy(pieces, "group").values(), ...documents.map(({ pages }) => pages)];
  byId("more").hidden = groups.every((group) => group.length <= most);
  const remark = remarkFor(tab, !subjects.length, documents.length > 0);
  Object.assign(byId("remark"), { textContent: remark, hidden: !remark });
  pointOut(changed);
  changed = new Set();
}

function onKey({ key, target }) {
  if (key !== "/" || isTyping(target)) return false;
  byId("search").focus();
  return true;
}

function showAtMost(count) {
  most = count;
  render();
}

onState((state, before) => {
  const looks = (piece) => piece && piece.front + piece.back;
  const differ = state.pieces.filter((piece) => before && looks(before.byItem.get(piece.item)) !== looks(piece));
  changed = new Set(place().open ? [] : differ.map((piece) => piece.item));
});
byId("zoom").oninput = ({ target }) => choose({ zoom: target.valueAsNumber });
byId("search").oninput = () => showAtMost(AT_FIRST);
byId("more").onclick = () => showAtMost(most + AT_FIRST);
const nearTheEnd = ([{ isIntersecting }]) => isIntersecting && byId("more").click();
new IntersectionObserver(nearTheEnd, { root: scroller, rootMargin: "600px" }).observe(byId("more"));
addView({ root: byId("gallery"), tabs, show, onKey, subjects: () => subjects });
