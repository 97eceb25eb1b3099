// The elements of the side that is open, which of them is selected, and the edits on their way to its layout.

import { dropDraft, showDraft } from "../frame/drafts.js";
import { when } from "../frame/live.js";
import { edit, get } from "../frame/requests.js";
import { canEdit, render, store } from "../frame/store.js";

export const model = {
  // The piece in the close-up, and its side.
  piece: null,
  side: "front",
  // What the server last said of that side, or why it could not. An edit changes the boxes here at once.
  data: null,
  failure: "",
  selectedId: null,
  // The part of the selection that was last pointed at.
  partId: null,
  // Whether a drag is under way.
  isHeld: false,
  // The guide lines that the selection has snapped to, across and down.
  guides: [[], []],
};

// Rises with each gesture. An answer to a question that was asked before one is out of date.
let gestures = 0;
let [unwritten, asked, waiting, lastEdit] = [0, null, null, null];
let said = { remark: "", run: "" };
// The last save that the boxes are known to be right for.
let known = { start: null, save: 0 };

const subject = () => `item=${encodeURIComponent(model.piece.item)}&side=${model.side}`;
const saves = () => (known.start === store.state.start ? known.save : 0);
const isLastEdit = () => store.state.undo === lastEdit && !store.state.redo;

export const isShown = () => model.data?.subject === subject();

// Whether a gesture may start from the boxes as they stand. Making the layouts folder counts as a save of its own,
// so the history is asked too. Another program's change is left for the server to refuse.
export const isReady = () => isShown() && canEdit() && (unwritten > 0 || saves() >= store.state.saves || isLastEdit());

// What the server said of the last edit, until that is undone or another is made.
export const lastRemark = () => (isLastEdit() ? said.remark : "");

export const isSettled = () => isShown() && !unwritten && asked === model.data.asked && saves() === store.state.saves;

export function selected() {
  const { data, selectedId } = model;
  const find = (id) => data?.elements.find((each) => each.id === id);
  // This card may repeat the element fewer times than the last did.
  return (selectedId && (find(selectedId) ?? find(selectedId.replace(/\d+$/, "0")))) ?? null;
}

export const partsOf = (element) => model.data.elements.filter((each) => each.whole === element.id);

// The element whose font, colour and field are shown: of a whole, the text that was clicked, or else its largest.
export function worded() {
  const chosen = selected();
  const area = ({ box }) => box[2] * box[3];
  const texts = chosen ? partsOf(chosen).filter((each) => each.kind === "text") : [];
  return texts.find((each) => each.id === model.partId) ?? texts.sort((a, b) => area(b) - area(a))[0] ?? chosen;
}

export function select(id) {
  Object.assign(model, { selectedId: id, guides: [[], []] });
  render();
}

export function hold(isHeld) {
  model.isHeld = isHeld;
  gestures++;
}

// Asks for the elements again if they may have changed, but never in the middle of an edit.
export async function refresh() {
  const { start, saves: save, checked } = store.state;
  const [about, question] = [subject(), [subject(), start, save, checked, gestures].join()];
  if (question === asked || model.isHeld || unwritten || save < saves() || !store.isConnected) return;
  asked = question;
  const answer = await get(`layout?${about}`).catch((refusal) => refusal);
  if (question !== asked || !question.endsWith(`,${gestures}`)) return;
  const failure = answer instanceof Error ? answer.message : "";
  Object.assign(model, { failure, data: failure ? null : { ...answer, subject: about, asked } });
  known = { start, save };
  render();
}

export const longest = async (key = "") => (await get(`layout/longest?${subject()}&key=${encodeURIComponent(key)}`)).item;

// Edits of one `run` are undone together, and those that have not yet been sent go as one.
export async function write(request, run = "") {
  gestures++;
  if (run && waiting?.run === run) return void Object.assign(waiting, request, request.box && { box: { ...waiting.box, ...request.box } });
  const { data, piece, side } = model;
  const body = (waiting = { item: piece.item, side, run, ...request });
  unwritten++;
  queueMicrotask(render);
  const reply = await edit("layout", () => {
    if (waiting === body) waiting = null;
    return { ...body, version: data.version };
  });
  unwritten--;
  gestures++;
  if (reply) {
    [data.version, lastEdit] = [reply.version, reply.label];
    known = { start: store.state.start, save: reply.save };
    if (reply.added) model.selectedId = reply.added;
    // A run of nudges keeps what was said of any of them.
    if (reply.remark || !run || run !== said.run) said = { remark: reply.remark, run };
    showFaults(piece, side, reply);
  }
  render();
  return reply;
}

// A card that now has an error is not redrawn until the whole game is checked. A draft of it comes sooner.
async function showFaults(piece, side, reply) {
  const { start } = store.state;
  const state = await when((now) => now.saves >= reply.save || now.start !== start);
  if (state.checked >= reply.save || state.byItem.get(piece.item)?.[side] !== piece[side]) return;
  await showDraft(piece.item, {});
  dropDraft(piece.item, reply);
}
