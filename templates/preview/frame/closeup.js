// One piece or page, as large as the window allows, with a panel beside it.

import { button, byId, element, ifChanged, isTyping, plural, reconcile } from "./dom.js";
import { draftOf } from "./drafts.js";
import { onState } from "./live.js";
import { go, place } from "./place.js";
import { problemNote } from "./problems.js";
import { store } from "./store.js";
import { newFace, showFace } from "../show/face.js";

const LARGEST_SCALE = 5;
const MARGIN = 24;
// The back is shown too, if the front is then still this large.
const WORTH_BOTH = 0.85;
const root = byId("closeup");
const stage = root.querySelector(".faces");
const panels = [];
let [panel, subjects, opener] = [null, [], null];

// A panel stands beside the piece. The first that applies is the usual one. It has:
//   name, label              its `mode` in the address, and its button
//   applies(piece)
//   show(root, piece, faces) called on each render; `faces` has the elements of the `front` and `back` in sight
//   hide()                   called when it is left (optional)
//   onKey(event)             as a view has (optional)
//   isLastResort             true to be offered only where no earlier panel applies
//   isOneSided               true to show only the front or, when flipped, the back
export function addPanel(added) {
  added.root = byId("panels").appendChild(Object.assign(element("div"), { id: `${added.name}-panel`, hidden: true }));
  panels.push(added);
}

const keyOf = (subject) => subject.item ?? subject.name;

// `listed` are the pieces and pages to step through.
export function showCloseup(listed = []) {
  const { open, mode } = place();
  const { byItem, pieces, problems } = store.state;
  const subject = byItem.get(open) ?? listed.find((each) => keyOf(each) === open);
  setOpen(subject);
  const fitting = subject?.item ? panels.filter((each) => each.applies(subject)) : [];
  const usable = fitting.filter((each, index) => !(each.isLastResort && index));
  const chosen = usable.find((each) => each.name === mode) ?? usable[0];
  if (chosen !== panel) panel?.hide?.();
  panel = chosen;
  if (!subject) return;
  subjects = listed.includes(subject) ? listed : pieces.filter((piece) => piece.kind === subject.kind);
  const draft = draftOf(open);
  root.classList.toggle("is-page", !subject.item);
  const faces = showFaces(draft?.piece ?? subject, Boolean(draft));
  showHeading(subject, usable);
  showOutdated(subject);
  // A draft is not fully checked, so the card's warnings stay. If they came and went, the panel would jump.
  const stays = ({ severity, code }) => !draft || (severity !== "error" && !draft.problems.some((each) => each.code === code));
  const own = [...(draft?.problems ?? []), ...problems.filter((problem) => problem.item === open && stays(problem))];
  ifChanged(byId("own-problems"), own, () => byId("own-problems").replaceChildren(...own.map((each) => problemNote(each))));
  for (const each of panels) each.root.hidden = each !== panel;
  panel?.show(panel.root, subject, faces);
}

function setOpen(subject) {
  if (root.hidden === !subject) return;
  const last = root.dataset.item;
  if (subject) opener = document.activeElement;
  root.hidden = !subject;
  document.querySelector("main").inert = Boolean(subject);
  const tile = document.querySelector(`main > :not([hidden]) [data-key="${CSS.escape(last)}"] .open`);
  (subject ? root : (tile ?? opener))?.focus();
}

function showFaces(subject, isDraft) {
  const margin = 2 * (subject.bleed ?? 0) * store.view.bleed;
  const [width, height] = [subject.width + margin, subject.height + margin];
  root.style.setProperty("--tallness", height / width);
  const fit = (across, down) =>
    Math.min((stage.clientWidth / across - MARGIN) / width, (stage.clientHeight / down - MARGIN) / height, LARGEST_SCALE);
  const both = Math.max(fit(2, 1), fit(1, 2));
  const hasBoth = subject.back && !panel?.isOneSided && both >= WORTH_BOTH * fit(1, 1);
  const sides = store.view.flip && subject.back ? ["back", "front"] : ["front", "back"];
  reconcile(stage, sides.slice(0, hasBoth ? 2 : 1), (side) => side, newFace, (face, side) => {
    showFace(face, subject, subject.key ?? subject[side], `${subject.name}, ${side}`, hasBoth ? both : fit(1, 1), isDraft && side === "front");
    face.querySelector("img").loading = "eager";
  });
  return Object.fromEntries([...stage.children].map((face) => [face.dataset.key, face]));
}

function showHeading(subject, usable) {
  root.dataset.item = keyOf(subject);
  root.querySelector(".about h2").textContent = subject.name;
  const position = `${subjects.indexOf(subject) + 1} of ${subjects.length}`;
  byId("position").textContent = subject.item ? position : `${subject.name} (${position})`;
  byId("copies").textContent = subject.item ? `${plural(subject.count, "copy", "copies")} · ${subject.size} ·` : "";
  byId("place").textContent = subject.place;
  byId("modes").hidden = usable.length < 2;
  const make = ({ name, label }) => button(label, () => go({ mode: name }));
  reconcile(byId("modes"), usable, ({ name }) => name, make, (made, each) => (made.ariaPressed = each === panel));
}

// Says so when the picture is not what the files now hold.
function showOutdated(subject) {
  const { problems, broken } = store.state;
  const isOld = subject.item ? subject.stale && !draftOf(subject.item) : broken;
  const error = isOld && (problems.find((each) => each.item === subject.item && each.severity === "error") ?? problems[0]);
  const words = !store.isConnected ? "The preview has stopped, so this picture may be old." : isOld && "This is the last good picture.";
  const banner = byId("outdated");
  banner.hidden = !words;
  root.classList.toggle("stale", Boolean(words));
  ifChanged(banner, [words, error], () => banner.replaceChildren(element("b", "", words), ...(error ? [problemNote(error)] : [])));
}

function stepCloseup(by) {
  const keys = subjects.map(keyOf);
  go({ open: keys.at((keys.indexOf(place().open) + by) % keys.length) });
}

export function closeupKey(event) {
  if (panel?.onKey?.(event)) return true;
  const [previous, next] = [() => stepCloseup(-1), () => stepCloseup(1)];
  const arrows = !isTyping(event.target) && { ArrowLeft: previous, ArrowRight: next };
  const action = { Escape: () => go({ open: null }), PageUp: previous, PageDown: next, ...arrows }[event.key];
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return false;
  action();
  return true;
}

// A card that is renamed gets another item. The new one in its place is the same card.
onState((state, before) => {
  const { open } = place();
  const gone = !state.byItem.has(open) && before?.byItem.get(open);
  if (!gone) return;
  const within = (pieces) => pieces.filter((piece) => piece.group === gone.group);
  const [earlier, now] = [within(before.pieces), within(state.pieces)];
  const added = now.filter((piece) => !before.byItem.has(piece.item));
  const inItsPlace = now[Math.min(earlier.indexOf(gone), now.length - 1)];
  const same = added.length === 1 ? added[0] : inItsPlace;
  if (same) go({ open: same.item });
});

byId("previous").onclick = () => stepCloseup(-1);
byId("next").onclick = () => stepCloseup(1);
byId("close").onclick = () => go({ open: null });
