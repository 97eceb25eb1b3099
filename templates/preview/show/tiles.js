// The cards and tokens of a view, and the pages of its documents.

import { byId, element, groupBy, ifChanged, plural, reconcile } from "../frame/dom.js";
import { problemNote } from "../frame/problems.js";
import { newFace, showFace } from "./face.js";

// CSS pixels to the point, before zoom.
const SCALES = { card: 1.12, token: 1.9, page: 0.6, booklet: 1 };
const TALLEST_CARD = 400;
const COIN_WIDTH = 54;
// What a tile takes beyond its picture, in CSS pixels.
const GUTTER = 19;
const MOST_NOTES = 3;

function newGroup() {
  return element("section", "group", element("h2", "", element("span"), element("small")), element("div", "grid"));
}

function label(group, name, about) {
  group.querySelector("h2 span").textContent = name;
  group.querySelector("h2 small").textContent = about;
}

function newTile(open) {
  const tile = element("figure", "tile", element("button", "open", newFace()), element("figcaption"), element("div", "notes"));
  tile.firstChild.onclick = () => open(tile.dataset.key);
  return tile;
}

// The scale nearest to the one wanted at which tiles fill a row, in multiples of `together`.
function filling(room, width, wanted, together = 1) {
  const fitting = room / (width * wanted + GUTTER);
  const across = fitting < together * 0.75 ? 1 : together * Math.round(fitting / together);
  const scale = (room / across - GUTTER) / width;
  return { across, scale: across === 1 ? Math.min(scale, wanted * 1.5) : scale };
}

function scaleOf(piece, view, room) {
  const width = piece.width + 2 * piece.bleed * view.bleed;
  // A board is shown whole, unless the viewer zooms in.
  const whole = (Math.max(innerHeight - 200, 450) / piece.height) * view.zoom;
  if (piece.height > TALLEST_CARD) return Math.min(whole, (room - GUTTER) / width);
  if (!piece.shape) return filling(room, width, SCALES.card * view.zoom).scale;
  // Small tokens are enlarged more than large ones.
  return Math.min(SCALES.token * Math.sqrt(COIN_WIDTH / piece.width) * view.zoom, (room - GUTTER) / width);
}

function showTile(tile, piece, problems, view, room) {
  const scale = scaleOf(piece, view, room);
  const key = (view.flip && piece.back) || piece.front;
  ifChanged(tile, [piece.name, piece.count, piece.stale, piece.radius, key, scale, problems], () => {
    const [button, caption, notes] = tile.children;
    showFace(button.firstChild, piece, key, piece.name, scale);
    tile.dataset.severity = problems[0]?.severity ?? "";
    tile.classList.toggle("token", Boolean(piece.shape));
    tile.classList.toggle("stale", piece.stale);
    tile.classList.toggle("unprinted", piece.count === 0);
    const count = piece.count !== 1 && element("span", "count", `×${piece.count}`);
    caption.replaceChildren(piece.name, " ", count || "");
    notes.replaceChildren(...problems.slice(0, MOST_NOTES).map((each) => problemNote(each, { inFull: false })));
  });
}

export function showPieces(pieces, problems, view, open) {
  const problemsOf = groupBy(problems, "item");
  const room = byId("pieces").clientWidth;
  reconcile(byId("pieces"), [...groupBy(pieces, "group")], ([name]) => name, newGroup, (group, [name, held]) => {
    const copies = held.reduce((sum, piece) => sum + piece.count, 0);
    label(group, name, `${plural(held.length, "design")}, ${plural(copies, "copy", "copies")}`);
    reconcile(group.lastChild, held.slice(0, view.most), (piece) => piece.item, () => newTile(open), (tile, piece) =>
      showTile(tile, piece, problemsOf.get(piece.item) ?? [], view, room),
    );
  });
}

export function showDocuments(documents, view, open) {
  const room = byId("pieces").clientWidth;
  reconcile(byId("documents"), documents, (each) => each.name, newGroup, (group, { name, about, pages }) => {
    label(group, name, about);
    const isBooklet = group.classList.toggle("booklet", name === "rules.pdf");
    const isHandout = group.classList.toggle("handout", name.startsWith("handouts/"));
    reconcile(group.lastChild, pages.slice(0, view.most), (page) => `${name}, ${page.label}`, () => newTile(open), (tile, page) => {
      const wanted = SCALES[isBooklet ? "booklet" : "page"] * view.zoom;
      const { across, scale: filled } = filling(room, page.width, wanted, isHandout ? 1 : 2);
      const scale = isBooklet ? Math.min(wanted, (room / Math.min(across, 2) - GUTTER) / page.width) : filled;
      group.style.setProperty("--across", Math.min(across, 2));
      showFace(tile.querySelector(".face"), page, page.key, page.label, scale);
      tile.children[1].textContent = page.label;
    });
  });
}

// Draws the eye to what a save changed, and brings it into view if that is only a little.
export function pointOut(items) {
  const tiles = [...document.querySelectorAll("#pieces .tile")].filter((tile) => items.has(tile.dataset.key));
  if (!tiles.length || tiles.length > 12) return;
  for (const tile of tiles) {
    tile.classList.add("fresh");
    clearTimeout(tile.fading);
    tile.fading = setTimeout(() => tile.classList.remove("fresh"), 2000);
  }
  if (tiles.length === 1) tiles[0].scrollIntoView({ block: "nearest" });
}
