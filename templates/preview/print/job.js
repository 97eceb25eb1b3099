// The game's last job, which runs in the server and is followed from whichever tab is in sight.

import { notify } from "../frame/notices.js";
import { place } from "../frame/place.js";
import { flush, get, post } from "../frame/requests.js";
import { render } from "../frame/store.js";

const POLL_MS = 150;
const NAMES = { build: "The build", reprint: "The reprint", pack: "The pack" };
export const printing = { job: null, builtAt: null, isStarting: false, isCancelling: false };
let [timer, asked, starting] = [0, 0, null];

export const isBusy = () => printing.isStarting || printing.isCancelling || printing.job?.status === "running";

export const nameOf = (job) => NAMES[job.job] ?? `The export for ${job.title}`;

// Of replies that cross, only that to the latest request counts.
async function follow(request) {
  clearTimeout(timer);
  const turn = ++asked;
  const reply = await request;
  if (turn !== asked) return;
  const [wasRunning, { job }] = [printing.job?.status === "running", reply];
  Object.assign(printing, reply);
  if (job?.status === "running") timer = setTimeout(refresh, POLL_MS);
  else if (wasRunning && job && place().tab !== "print") {
    if (job.status === "done") notify(`${nameOf(job)} is ready, under Print.`);
    if (job.status === "failed") notify(`${nameOf(job)} has failed. Print says why.`, "error");
  }
  render();
}

// While the server is down, the status line says so. The view asks again when it is back.
export const refresh = () => follow(get("print/job")).catch(() => {});

async function act(flag, request) {
  printing[flag] = true;
  render();
  try {
    await flush();
    // Its turn begins with its reply: a question that was asked meanwhile may have reached the server first.
    await follow(await request());
  } catch ({ message }) {
    notify(message, "error");
    await refresh();
  }
  printing[flag] = false;
  render();
}

export const start = (job, options) => (starting = act("isStarting", () => post("print/job", { job, options })));

// The server cannot cancel a job that it has not yet been given.
export const cancel = () => act("isCancelling", async () => (await starting, post("print/cancel")));
