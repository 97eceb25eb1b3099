// One card, front and back, or one page, as large as the window allows.

import { byId, element, ifChanged, plural, reconcile } from "./dom.js";
import { newFace, showFace } from "./face.js";
import { problemNote } from "./problems.js";

const LARGEST_SCALE = 5;
const dialog = byId("closeup");

// `subject` is a piece, or a page with a `name`.
export function showCloseup(subject, problems) {
  if (!subject) return dialog.close();
  if (!dialog.open) dialog.showModal();
  const stage = dialog.querySelector(".faces");
  const sides = subject.key ? { page: subject.key } : { front: subject.front, back: subject.back };
  const shown = Object.entries(sides).filter(([, key]) => key);
  const margin = 2 * (subject.bleed ?? 0);
  const [width, height] = [subject.width + margin, subject.height + margin];
  const fit = (across, down) =>
    Math.min((stage.clientWidth / across - 24) / width, (stage.clientHeight / down - 24) / height, LARGEST_SCALE);
  const scale = Math.max(fit(shown.length, 1), fit(1, shown.length));
  reconcile(stage, shown, ([side]) => side, newFace, (face, [side, key]) =>
    showFace(face, subject, key, `${subject.name}, ${side}`, scale),
  );
  const facts = dialog.querySelector(".facts");
  ifChanged(facts, [subject, problems], () => facts.replaceChildren(...factsOf(subject, problems)));
}

function factsOf(subject, problems) {
  const heading = element("h2", "", subject.name);
  if (subject.key) return [heading];
  const rows = subject.fields.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]);
  return [
    heading,
    element("p", "hint", `${plural(subject.count, "copy", "copies")} · ${subject.size}`),
    element("p", "hint", element("code", "", subject.place)),
    ...problems.map((problem) => problemNote(problem, { inFull: true })),
    element("dl", "", ...rows),
  ];
}
