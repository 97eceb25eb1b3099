// The view that builds, reprints, packs and exports.

import { button, element, ifChanged } from "../frame/dom.js";
import { addView } from "../frame/page.js";
import { place } from "../frame/place.js";
import { get } from "../frame/requests.js";
import { render, store } from "../frame/store.js";
import { choicesFor, showFields } from "./form.js";
import { cancel, isBusy, printing, refresh, start } from "./job.js";
import { headingOf, outcomeOf } from "./outcome.js";

const PACK = { name: "pack", title: "Print-and-play pack", summary: "one zip file of every PDF, with a cover sheet, to give to players" };
let [forms, wasBusy] = [null, false];

const [sheetFields, exportFields] = [element("div", "fields"), element("div", "fields")];
const [since, summary] = [element("p", "hint"), element("p", "hint")];
const target = Object.assign(element("select"), { name: "target", onchange: render });
const build = button("Build", () => run("build"), { className: "primary" });
const reprint = button("Reprint what changed", () => run("reprint"));
const exporter = button("Export", () => run(target.value));
const orders = element(
  "form",
  "orders",
  element("section", "", element("h2", "", "Print it yourself"), sheetFields, element("div", "actions", build, reprint), since),
  element("section", "", element("h2", "", "Export"), element("label", "", element("span", "", "For"), target), summary, exportFields, element("div", "actions", exporter)),
);

const heading = Object.assign(element("h2"), { ariaLive: "polite" });
const [step, bar] = [element("span", "hint"), Object.assign(element("progress"), { ariaLabel: "Progress" })];
const stop = button("Cancel", cancel);
const running = element("div", "running", step, bar, stop);
const outdated = element("p", "problem warning", "The game has been edited since these files were made.");
const details = element("div", "details");
const outcome = Object.assign(element("section", "outcome", heading, running, outdated, details), { tabIndex: -1, ariaLabel: "Outcome" });

async function run(job) {
  if (isBusy() || !orders.reportValidity()) return;
  outcome.focus({ preventScroll: true });
  await start(job, choicesFor(forms.jobs[job], forms.fields));
  outcome.scrollIntoView({ block: "nearest" });
}

async function load() {
  refresh();
  // A game that cannot be read keeps the forms from before.
  forms = await get("print").catch(() => forms);
  render();
}

function showOrders() {
  const targets = [PACK, ...forms.targets];
  ifChanged(target, targets, () => target.replaceChildren(...targets.map(({ name, title }) => new Option(title, name))));
  const words = targets[target.selectedIndex].summary;
  summary.textContent = `${words[0].toUpperCase()}${words.slice(1)}.`;
  showFields(sheetFields, forms.jobs.build, forms.fields);
  showFields(exportFields, forms.jobs[target.value], forms.fields);
  build.disabled = exporter.disabled = isBusy() || !store.isConnected;
  reprint.disabled = build.disabled || !printing.builtAt;
  const time = new Date(1000 * printing.builtAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  since.textContent = printing.builtAt
    ? `A reprint holds only the cards that have changed since the last build (${time}).`
    : "There is no build yet. After the first, you can reprint just the cards that change.";
}

function showOutcome() {
  const job = printing.isStarting ? null : printing.job;
  const { start, saves } = store.state;
  outcome.dataset.status = printing.isStarting ? "running" : (job?.status ?? "none");
  running.hidden = !isBusy();
  if (running.hidden && document.activeElement === stop) outcome.focus();
  step.textContent = printing.isCancelling ? "Cancelling…" : `${job?.step ?? "Starting"}…`;
  if (job?.total) Object.assign(bar, { max: job.total, value: job.done });
  else bar.removeAttribute("value");
  outdated.hidden = !job?.files?.length || (job.start === start && job.save >= saves);
  ifChanged(details, [job?.id, outcome.dataset.status, forms.folder], () => {
    heading.textContent = job ? headingOf(job) : isBusy() ? "Starting" : "Your files will be here";
    const first = element("p", "hint", "Build checks the game, and writes print-ready PDFs in ", element("code", "folder", forms.folder));
    details.replaceChildren(...(job ? outcomeOf(job, () => run("build")) : isBusy() ? [] : [first]));
  });
  if (running.hidden && wasBusy) outcome.scrollIntoView({ block: "start" });
  wasBusy = !running.hidden;
}

orders.onsubmit = (event) => event.preventDefault();

addView({
  name: "print",
  label: "Print",
  applies: (state) => !state.readOnly,
  show(root) {
    // Reading the game for the forms would slow typing in a card that is open.
    if (!place().open) ifChanged(orders, [store.state.start, store.state.checked, store.isConnected], load);
    if (!forms) return;
    if (!root.firstChild) root.append(element("div", "columns", orders, outcome));
    showOrders();
    showOutcome();
  },
  hide: () => (orders.drawnFor = null),
});
