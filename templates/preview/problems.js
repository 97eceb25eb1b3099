// Errors, warnings and notes.

import { byId, element, ifChanged } from "./dom.js";

export function problemNote(problem, { inFull }) {
  const [line, underline] = problem.excerpt ?? [];
  return element(
    "div",
    `problem ${problem.severity}`,
    element("p", "where", element("b", "", problem.severity), element("code", "", problem.place)),
    element("p", "", problem.message),
    inFull && line && element("pre", "", line, "\n", element("span", "", underline)),
    inFull && problem.hint && element("p", "hint", problem.hint),
    inFull && problem.code && element("p", "hint", element("code", "", `pressgang explain ${problem.code}`)),
  );
}

export function showProblems(state, openPiece) {
  const panel = byId("problems");
  const names = new Map(state.pieces.map((piece) => [piece.item, piece.name]));
  const stale = state.pieces.some((piece) => piece.stale);
  panel.hidden = !state.problems.length;
  ifChanged(panel, [state.problems, state.summary, stale], () => {
    const notes = state.problems.map((problem) => {
      const note = problemNote(problem, { inFull: true });
      if (names.has(problem.item)) {
        const link = element("button", "link", `Show ${names.get(problem.item)}`);
        link.onclick = () => openPiece(problem.item);
        note.append(link);
      }
      return note;
    });
    const kept = stale && "Until this is mended, what it spoils keeps its last good picture.";
    panel.replaceChildren(element("h2", "", state.summary), element("p", "hint", kept), ...notes);
  });
}
