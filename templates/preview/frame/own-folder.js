// A lone file that has been made into a game is most likely opened by habit. This offers the game instead.

import { onState } from "./live.js";
import { confirm, notify } from "./notices.js";
import { post } from "./requests.js";

let askedAt = null;

onState(async ({ madeGame, start }) => {
  if (!madeGame || askedAt === start) return;
  askedAt = start;
  const text = `The folder “${madeGame}” holds a game that was made from this file, with its theme, its layouts and your later edits. The file itself has none of those.`;
  if (await confirm("Open your game?", text, "Open the game")) post("folder/made").catch(({ message }) => notify(message, "error"));
});
