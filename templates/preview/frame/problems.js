// Errors, warnings and notes: the status line, which is always in sight, and the list that opens over the page.

import { hintOf } from "../design/advice.js";
import { button, byId, element, ifChanged } from "./dom.js";
import { go } from "./place.js";
import { render, store } from "./store.js";

const STAGES = { checking: "Checking…", typesetting: "Typesetting…" };
let isOpen = false;

export function problemNote(problem, { inFull } = { inFull: true }) {
  const [line, underline] = problem.excerpt ?? [];
  return element(
    "div",
    `problem ${problem.severity}`,
    element("p", "where", element("b", "", problem.severity), element("code", "", problem.place)),
    element("p", "", problem.message),
    inFull && line && element("pre", "", line, "\n", element("span", "", underline)),
    ...(inFull ? hintOf(problem, () => (isOpen = false)) : []),
    inFull && problem.code && element("p", "hint", element("code", "", `pressgang explain ${problem.code}`)),
  );
}

export function toggleProblems() {
  isOpen = !isOpen;
  render();
}

export function showProblems() {
  const { state, isConnected } = store;
  const problems = (isConnected && state?.problems) || [];
  const [first] = problems;
  const [tone, words] = !isConnected
    ? ["error", "The preview has stopped"]
    : !state || state.stage in STAGES
      ? ["busy", STAGES[state?.stage] ?? "Reading the game…"]
      : [first?.severity ?? "good", first ? state.summary : "No problems"];
  byId("status").dataset.tone = tone;
  byId("status").textContent = words;
  const stopped = "Run pressgang preview again, and this page carries on.";
  byId("first-problem").textContent = !isConnected ? stopped : first ? `${first.place} ${first.message}` : "";
  document.querySelector("footer").classList.toggle("alarming", !isConnected || first?.severity === "error");
  isOpen &&= Boolean(first);
  Object.assign(byId("report"), { disabled: !first, ariaExpanded: isOpen });
  byId("problems").hidden = !isOpen;
  if (isOpen) showList(state);
}

function showList({ problems, pieces, byItem }) {
  const stale = pieces.some((piece) => piece.stale);
  ifChanged(byId("problems"), [problems, stale], () => {
    const notes = problems.map((problem) => {
      const [note, piece] = [problemNote(problem), byItem.get(problem.item)];
      const show = () => {
        isOpen = false;
        go({ open: piece.item });
      };
      if (piece) note.append(button(`Show ${piece.name}`, show, { className: "link" }));
      return note;
    });
    const kept = stale ? [element("p", "hint", "Until this is mended, what it spoils keeps its last good picture.")] : [];
    byId("problems").replaceChildren(...kept, ...notes);
  });
}

byId("report").onclick = toggleProblems;
