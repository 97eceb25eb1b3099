// Typing: each key is drawn at once, and the value is written when the typing pauses or the field is left.

import { dropDraft, showDraft } from "../frame/drafts.js";
import { notify } from "../frame/notices.js";
import { addressOf, checked, onFlush } from "../frame/requests.js";
import { render, store } from "../frame/store.js";
import { cards, currentCard, roleOf, tidy, writtenValue } from "./cards.js";
import { addedHeadings } from "./columns.js";
import { editDeck } from "./decks.js";

const QUIET_MS = 800;
let spell = null;

// What is typed from now on is another step to undo.
export const newSpell = () => (spell = `${Date.now()} ${Math.random()}`);

const lastSave = () => `${store.state.start} ${store.state.saves}`;

// Whether another program has changed the value since the typing began.
export const hasClash = (card, field, typed) =>
  typed.sent === undefined && ![typed.was, typed.text].some((text) => tidy(text) === tidy(writtenValue(card, field)));

export const isStuck = (card, field, typed) => Boolean(typed.refusal) || hasClash(card, field, typed);

export function type(card, field, text) {
  const typed = card.typed.get(field) ?? { was: writtenValue(card, field) };
  card.typed.set(field, Object.assign(typed, { text, run: `${spell} ${field}`, isFinished: false, waiting: "" }));
  const drawn = draw(card, { [field]: text });
  clearTimeout(typed.timer);
  typed.timer = setTimeout(async () => {
    await drawn;
    if (typed.text !== text) return;
    typed.waiting = whyUnfinished(card, field, text);
    if (typed.waiting) render();
    else write(card, field);
  }, QUIET_MS);
}

// Sets a value that was chosen whole, as one step to undo.
export function choose(card, field, text) {
  newSpell();
  type(card, field, text);
  finish(card, field);
  newSpell();
  render();
}

function whyUnfinished(card, field, text) {
  const role = roleOf(card, field);
  if ((role === "name" || role === "id") && !text.trim()) return `It has no ${role} yet.`;
  if (role === "count" && !/^\s*\d*\s*$/.test(text)) return "It is not a whole number yet.";
  return card.fault ? `${card.fault.message} ${card.fault.hint ?? ""}` : "";
}

function draw(card, values) {
  card.drafted = { ...card.drafted, ...values };
  return showDraft(card.item, card.drafted, ({ problems }) => {
    const isNew = ({ message }) => !store.state.problems.some((old) => old.item === card.item && old.message === message);
    const makesNoSense = ({ spoils, code }) => spoils || code.startsWith("unknown-");
    card.fault = problems.find((problem) => makesNoSense(problem) && isNew(problem));
    return !card.fault;
  });
}

// The field has been left, so its value is written even if it makes no sense.
export function finish(card, field) {
  const typed = card.typed.get(field);
  if (!typed || (typed.isFinished && typed.refusal)) return;
  Object.assign(typed, { isFinished: true, waiting: "" });
  write(card, field);
}

export function finishCard(card) {
  for (const field of card.typed.keys()) finish(card, field);
}

const editOf = (card, field, { was, sent, text }) => ({ do: "set", card: card.id, field, was: sent ?? was, value: text });

export async function write(card, field) {
  const typed = card.typed.get(field);
  if (!typed || typed.isQueued || typed.sent === typed.text || hasClash(card, field, typed)) return;
  clearTimeout(typed.timer);
  if (typed.sent === undefined && tidy(typed.text) === tidy(writtenValue(card, field))) return discard(card, field);
  typed.isQueued = true;
  card.writing += 1;
  const body = () => {
    const edits = [editOf(card, field, typed)];
    Object.assign(typed, { isQueued: false, sent: typed.text });
    return { deck: card.deck, edits, run: typed.run, headings: addedHeadings(card) };
  };
  const refused = ({ message }) => {
    card.writing -= 1;
    Object.assign(typed, { sent: undefined, refusal: message, refusedAt: lastSave() });
    if (card !== currentCard()) notify(`The ${field} of ${card.name} is not saved. ${message}`, "error");
  };
  const done = (reply) => written(card, field, typed, reply);
  await editDeck(card.deck, "cards", body, { done, refused });
}

// Gives whether the table is then up to date.
function written(card, field, typed, reply) {
  const [id] = reply.cards;
  const isAll = id === card.id && Object.hasOwn(card.row.values, field) && !Object.hasOwn(card.row.notes, field);
  if (id !== card.id) Object.assign(card, { id, renamedAt: { save: reply.save, start: store.state.start } });
  card.writing -= 1;
  card.row.values[field] = typed.was = tidy(typed.sent);
  if (typed.sent === typed.text && !typed.isQueued && card.typed.get(field) === typed) card.typed.delete(field);
  Object.assign(typed, { sent: undefined, refusal: "" });
  const { drafted } = card;
  checked(reply).then(() => card.drafted === drafted && redraw(card));
  return isAll;
}

// Draws only what is still unwritten.
function redraw(card) {
  card.drafted = {};
  if (card.typed.size) return draw(card, Object.fromEntries([...card.typed].map(([field, { text }]) => [field, text])));
  card.fault = null;
  return dropDraft(card.item);
}

export function discard(card, field) {
  clearTimeout(card.typed.get(field)?.timer);
  card.typed.delete(field);
  redraw(card);
  render();
}

export function keepMine(card, field) {
  card.typed.get(field).was = writtenValue(card, field);
  write(card, field);
}

// Follows what has happened to a card's file: a rename, an undo, or a save that may have mended a refusal.
export function catchUp(card) {
  const isOutdated = ([field, text]) => !card.typed.has(field) && tidy(text) !== tidy(writtenValue(card, field));
  if (card.hasMoved || Object.entries(card.drafted).some(isOutdated)) queueMicrotask(() => redraw(card));
  card.hasMoved = false;
  for (const [field, typed] of card.typed) {
    if (!typed.refusal || typed.refusedAt === lastSave() || typed.waiting) continue;
    typed.refusedAt = lastSave();
    queueMicrotask(() => write(card, field));
  }
}

const unwritten = () => [...cards].flatMap((card) => [...card.typed].map(([field, typed]) => [card, field, typed]));

export const stuck = () => unwritten().filter((each) => isStuck(...each));

onFlush(() => cards.forEach(finishCard));

// The page's queue goes with the page. These requests outlive it.
function writeAsThePageGoes() {
  for (const [card, field, typed] of unwritten().filter((each) => !isStuck(...each))) {
    const body = JSON.stringify({ deck: card.deck, edits: [editOf(card, field, typed)], run: typed.run });
    const headers = { "X-Pressgang-Token": store.state.token };
    fetch(addressOf("cards"), { method: "POST", headers, body, keepalive: true }).catch(() => null);
  }
}

// Firefox sends nothing as late as `pagehide`, and phones give no earlier warning. The second of two changes nothing.
addEventListener("pagehide", writeAsThePageGoes);
addEventListener("beforeunload", (event) => {
  if ((store.isConnected ? stuck() : unwritten()).length) event.preventDefault();
  writeAsThePageGoes();
});
