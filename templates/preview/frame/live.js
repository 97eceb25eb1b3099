// The socket over which the server sends each new state. It is opened again whenever it closes.

import { onRender, render, store } from "./store.js";
import { place } from "./place.js";

const RETRY_MS = 500;
const listeners = [];
let socket = null;
let reported = null;

// Calls `listener(state, before)` with each state, ahead of its rendering. `before` is null at first.
export const onState = (listener) => listeners.push(listener);

export async function connect() {
  try {
    await chooseGame();
  } catch {
    return lost();
  }
  let pieces = new Map();
  socket = new WebSocket(`ws://${location.host}/games/${store.game}/live`);
  reported = null;
  socket.onclose = lost;
  socket.onmessage = ({ data }) => {
    const state = JSON.parse(data);
    state.pieces = state.pieces.map((piece) => pieces.get(piece) ?? piece);
    state.byItem = pieces = new Map(state.pieces.map((piece) => [piece.item, piece]));
    // A server that has just started has drawn nothing yet. What is on the page stays until it has.
    if (state.checked) receive(state);
  };
}

// A game is remembered by its name, since the server may come back with others.
async function chooseGame() {
  const asked = store.games[store.game] ?? new URLSearchParams(location.search).get("game");
  store.games = await (await fetch("games")).json();
  const isNumber = !store.state && /^\d+$/.test(asked) && asked < store.games.length;
  store.game = store.games.includes(asked) ? store.games.indexOf(asked) : isNumber ? Number(asked) : 0;
}

function receive(state) {
  const before = store.state;
  Object.assign(store, { state, isConnected: true });
  for (const listener of listeners) listener(state, before);
  render();
}

function lost() {
  store.isConnected = false;
  render();
  setTimeout(connect, RETRY_MS);
}

// Gives the state, as soon as `holds` is true of it.
export function when(holds) {
  return new Promise((resolve) => {
    const test = (state) => {
      if (!holds(state)) return;
      queueMicrotask(() => listeners.splice(listeners.indexOf(test), 1));
      resolve(state);
    };
    listeners.push(test);
    test(store.state);
  });
}

// The server redraws the open card first.
onRender(() => {
  const open = place().open ?? "";
  if (open !== reported && socket?.readyState === WebSocket.OPEN) socket.send((reported = open));
});
