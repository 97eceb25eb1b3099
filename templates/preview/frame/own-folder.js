// A lone file that has been made into a game is most likely opened by habit. This offers the game instead,
// and in the game says when the file has been saved again.

import { onState } from "./live.js";
import { confirm, notify } from "./notices.js";
import { get, post } from "./requests.js";
import { store } from "./store.js";

let [askedAt, toldOf] = [null, null];

onState(async ({ madeGame, start }) => {
  if (!madeGame || askedAt === start) return;
  askedAt = start;
  const text = `The folder “${madeGame}” holds a game that was made from this file, with its theme, its layouts and your later edits. The file itself has none of those.`;
  if (await confirm("Open your game?", text, "Open the game")) post("folder/made").catch(({ message }) => notify(message, "error"));
});

// Nothing watches the original. Whoever has saved it comes back to this window next.
async function lookAtOriginal() {
  if (!store.state || store.state.lone || !store.isConnected) return;
  const { file, folder, saved } = await get("folder/original").catch(() => ({}));
  if (!file || toldOf === saved) return;
  toldOf = saved;
  notify(`You have saved the original ${file}, which is no longer read. These cards come from its copy in the folder “${folder}”. Edit that, or put the original in its place.`, "error");
}

addEventListener("focus", lookAtOriginal);
onState((_, before) => before?.lone === false || lookAtOriginal());
