// What the page shows, given the server's latest state and the viewer's choices.

import { showCloseup } from "./closeup.js";
import { byId, element, ifChanged } from "./dom.js";
import { game } from "./face.js";
import { groupBy, pointOut, showDocuments, showPieces } from "./grid.js";
import { showProblems } from "./problems.js";

const GUIDES = ["bleed", "trim", "safe"];
// Every other tab is a kind of component. The box is seen whole on its sheet, and has none.
const PAGE_TABS = ["sheets", "booklet"];
// Thousands of tiles would slow the page, so each group grows by this many as it is scrolled through.
const AT_FIRST = 200;
const STAGES = { checking: "Checking…", typesetting: "Typesetting…" };

const view = { flip: false, bleed: false, trim: false, safe: false, zoom: innerWidth < 600 ? 0.8 : 1 };
Object.assign(view, JSON.parse(sessionStorage.getItem("view")), { most: AT_FIRST });
let state = null;
let isConnected = true;
let books = { save: null, documents: [] };
// The pieces and pages now shown, by key, and the one in close-up.
let subjects = new Map();
let closeup = null;

function tabs() {
  const kinds = new Set(state.pieces.map((piece) => piece.kind).filter((kind) => kind !== "box"));
  const linked = () => [...byId("tabs").children].map((link) => link.hash.slice(1));
  for (const kind of [...kinds].filter((kind) => !linked().includes(kind))) {
    const link = element("a", "", kind[0].toUpperCase() + kind.slice(1));
    byId("tabs").append(Object.assign(link, { href: `#${kind}` }));
  }
  const hasPages = { sheets: state.sheets.length > 0, booklet: state.hasBooklet, scenarios: state.hasHandouts };
  const all = linked().filter((tab) => kinds.has(tab) || hasPages[tab]);
  const asked = location.hash.slice(1);
  return { all, current: all.includes(asked) ? asked : (all[0] ?? "cards") };
}

function matches(...texts) {
  const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const words = folded(byId("search").value).split(/\s+/).filter(Boolean);
  const whole = words.length ? folded(texts.flat(2).join(" ")) : "";
  return words.every((word) => whole.includes(word));
}

function documentsOf(tab) {
  if (tab === "sheets") return state.sheets;
  if (tab !== "booklet" && tab !== "scenarios") return [];
  if (state.books && books.save !== state.books) fetchBooks(state.books);
  if (tab === "booklet") return books.documents.filter(({ name }) => name === "rules.pdf");
  return books.documents.filter(({ name }) => name !== "rules.pdf" && matches(name));
}

async function fetchBooks(save) {
  books = { ...books, save, isComing: true };
  const documents = await fetch(`games/${game}/books`).then((reply) => reply.json()).catch(() => books.documents);
  if (books.save === save) books = { save, documents };
  render();
}

function remarkFor(tab, isEmpty, hasDocuments) {
  if (hasDocuments && state.broken) return "These are the last good pages. They follow again once the errors are mended.";
  if (!isEmpty) return tab === "sheets" ? state.advice.join("\n") : "";
  if (byId("search").value && !PAGE_TABS.includes(tab)) return "Nothing matches the search.";
  if (state.broken) return "There is nothing to show until the errors are mended.";
  if (state.stage !== "done" || books.isComing) return tab === "booklet" ? "Typesetting the booklet…" : "Drawing…";
  return "There is nothing to show.";
}

function showHeader(all, current) {
  document.title = `${state.broken ? "⚠ " : ""}${state.title} · Pressgang`;
  byId("title").textContent = state.title;
  for (const link of byId("tabs").children) {
    link.hidden = !all.includes(link.hash.slice(1));
    link.setAttribute("aria-current", link.hash === `#${current}`);
  }
  const games = byId("games");
  games.hidden = state.games.length < 2;
  ifChanged(games, state.games, () => {
    games.replaceChildren(...state.games.map((name) => element("option", "", name)));
    games.selectedIndex = game;
  });
  const worst = state.problems[0]?.severity ?? "good";
  const [tone, words] = !isConnected
    ? ["error", "The preview has stopped"]
    : state.stage in STAGES
      ? ["busy", STAGES[state.stage]]
      : [worst, state.problems.length ? state.summary : "No problems"];
  byId("status").dataset.tone = tone;
  byId("status").textContent = words;
  for (const name of ["flip", ...GUIDES]) {
    byId(name).setAttribute("aria-pressed", view[name]);
    document.body.classList.toggle(`show-${name}`, view[name]);
  }
  byId("zoom").value = view.zoom;
  document.body.classList.toggle("pages-only", PAGE_TABS.includes(current));
}

function render() {
  if (!state) return;
  const { all, current } = tabs();
  showHeader(all, current);
  showProblems(state, open);
  const pieces = state.pieces.filter(
    (piece) => piece.kind === current && matches(piece.name, piece.item, piece.words, piece.fields.map(([, value]) => value)),
  );
  const documents = documentsOf(current);
  showPieces(pieces, state.problems, view, open);
  showDocuments(documents, view, open);
  const groups = [...groupBy(pieces, "group").values(), ...documents.map(({ pages }) => pages)];
  byId("more").hidden = groups.every((group) => group.length <= view.most);
  const remark = remarkFor(current, !pieces.length && !documents.length, documents.length > 0);
  Object.assign(byId("remark"), { textContent: remark, hidden: !remark });

  const pages = documents.flatMap(({ name, pages }) => pages.map((page) => ({ ...page, name: `${name}, ${page.label}` })));
  subjects = new Map([...pieces, ...pages].map((subject) => [subject.item ?? subject.name, subject]));
  const subject = subjects.get(closeup) ?? state.pieces.find((piece) => piece.item === closeup);
  showCloseup(subject, state.problems.filter((problem) => problem.item === closeup));
}

function open(key) {
  closeup = key;
  render();
}

function step(by) {
  const keys = [...subjects.keys()];
  open(keys.at((keys.indexOf(closeup) + by) % keys.length));
}

function choose(choices) {
  sessionStorage.setItem("view", JSON.stringify(Object.assign(view, choices)));
  render();
}

function receive(news) {
  const before = new Map(state?.pieces.map((piece) => [piece.item, piece.front + piece.back]));
  const changed = news.pieces.filter((piece) => before.size && before.get(piece.item) !== piece.front + piece.back);
  if (changed.length === 1) view.most = Math.max(view.most, news.pieces.indexOf(changed[0]) + 1);
  state = news;
  isConnected = true;
  render();
  pointOut(new Set(changed.map((piece) => piece.item)));
}

function connect() {
  const socket = new WebSocket(`ws://${location.host}/games/${game}/live`);
  socket.onopen = () => (books.save = null);
  socket.onmessage = ({ data }) => receive(JSON.parse(data));
  socket.onclose = () => {
    isConnected = false;
    render();
    setTimeout(connect, 1000);
  };
}

function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey || event.target.matches("[type=search], select")) return;
  const actions = {
    "/": () => byId("search").focus(),
    f: () => choose({ flip: !view.flip }),
    g: () => choose(Object.fromEntries(GUIDES.map((name) => [name, !view.trim]))),
    ...(closeup && { ArrowLeft: () => step(-1), ArrowRight: () => step(1) }),
  };
  if (!(event.key in actions)) return;
  event.preventDefault();
  actions[event.key]();
}

for (const name of ["flip", ...GUIDES]) byId(name).onclick = () => choose({ [name]: !view[name] });
byId("zoom").oninput = ({ target }) => choose({ zoom: target.valueAsNumber });
byId("search").oninput = () => choose({ most: AT_FIRST });
byId("more").onclick = () => choose({ most: view.most + AT_FIRST });
new IntersectionObserver(([{ isIntersecting }]) => isIntersecting && byId("more").click(), { rootMargin: "600px" }).observe(
  byId("more"),
);
byId("games").onchange = ({ target }) => location.assign(`?game=${target.selectedIndex}`);
byId("previous").onclick = () => step(-1);
byId("next").onclick = () => step(1);
byId("close").onclick = () => open(null);
byId("closeup").oncancel = byId("closeup").onclose = ({ target, type }) => {
  if (type === "cancel" || !target.open) closeup = null;
};
byId("closeup").onclick = ({ target }) => target.matches("dialog, .faces") && open(null);
addEventListener("keydown", onKey);
addEventListener("resize", render);
addEventListener("hashchange", () => {
  choose({ most: AT_FIRST });
  scrollTo(0, 0);
});
connect();
