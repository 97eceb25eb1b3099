// Asking things of the server. Paths are those under /games/N/.

import { when } from "./live.js";
import { confirm, notify } from "./notices.js";
import { store } from "./store.js";

export class Refusal extends Error {
  constructor({ message, kind = "" }) {
    super(message);
    this.kind = kind;
  }
}

export const addressOf = (path) => `games/${store.game}/${path}`;

// Gives the Response. With a `body`, which is a Blob or goes as JSON, it is a POST. Throws a Refusal.
export async function send(path, body) {
  const headers = { "X-Pressgang-Token": store.state.token };
  const posted = body && { method: "POST", headers, body: body instanceof Blob ? body : JSON.stringify(body) };
  const reply = await fetch(addressOf(path), posted).catch(() => {
    throw new Refusal({ message: "The preview has stopped. Start it again, and then try once more." });
  });
  if (reply.ok) return reply;
  const fault = { message: `Pressgang has met a fault of its own (${reply.status}).` };
  throw new Refusal(await reply.json().catch(() => fault));
}

export const get = async (path) => (await send(path)).json();

export const post = async (path, body = {}) => (await send(path, body)).json();

let queue = Promise.resolve();
const hooks = [];

// Registers a function that hands any unwritten typing to `edit`. It is called before an undo or a build.
export const onFlush = (hook) => hooks.push(hook);

// Resolves once all that has been typed is written, or refused.
export function flush() {
  for (const hook of hooks) hook();
  return queue;
}

// Posts an edit once those before it are done. `body` may be a function, which is called only then, and awaited.
// Gives the reply, with the number of its `save`, or null if it is refused, which `refused` is told of.
export function edit(path, body = {}, refused = ({ message }) => notify(message, "error")) {
  let sent = null;
  const attempt = async () => post(path, (sent = typeof body === "function" ? await body() : body));
  const withConsent = async (refusal) => {
    if (refusal.kind === "needs-folder") return (await makeFolder()) ? attempt() : null;
    const isAgreed = refusal.kind === "typed-total" && (await confirm("Delete the total?", refusal.message, "Delete it, and save"));
    if (!isAgreed) throw refusal;
    return post(path, { ...sent, dropsTotals: true });
  };
  return (queue = queue.then(attempt).catch(withConsent).catch((refusal) => (refused(refusal), null)));
}

// Resolves once the game, as an edit left it, has been laid out and checked.
export function checked({ save }) {
  const { start } = store.state;
  return when((state) => state.checked >= save || state.start !== start);
}

async function makeFolder() {
  const { folder, file } = await get("folder");
  const isWanted = await confirm(
    "Make a folder for this game?",
    `A theme, a layout and art are kept in a game's folder. Pressgang will make “${folder}” beside ${file}, with a copy of it. From then on, edit the copy: the original is no longer read.`,
    "Make the folder",
  );
  if (!isWanted) return false;
  const { start } = await post("folder");
  await when((state) => state.start === start);
  notify(`The game is now in the folder “${folder}”. Next time, run: pressgang preview ${/\s/.test(folder) ? `"${folder}"` : folder}`);
  return true;
}
