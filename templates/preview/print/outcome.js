// What a job came to: its files, the cards to swap, how to print them, and its problems.

import { button, element, plural } from "../frame/dom.js";
import { go } from "../frame/place.js";
import { problemNote } from "../frame/problems.js";
import { addressOf } from "../frame/requests.js";
import { store } from "../frame/store.js";
import { nameOf } from "./job.js";

const MOST_FILES = 24;

const part = (title, ...children) => element("section", "", element("h3", "", title), ...children);

export function headingOf(job) {
  if (job.status === "done" && !job.files.length) return job.takeOut ? "Nothing needs printing again" : "There is nothing to print";
  return `${nameOf(job)} ${{ running: "is under way", done: "is ready", failed: "has failed", cancelled: "was cancelled" }[job.status]}`;
}

// `markDone` is called when a reprint is in the deck.
export function outcomeOf(job, markDone) {
  if (job.status === "running") return [];
  const problems = job.problems ?? [];
  const isSwap = job.takeOut?.length || job.putIn?.length;
  return [
    job.message && element("div", "problem error", element("p", "", job.message)),
    job.status !== "done" && element("p", "hint", job.status === "failed" ? "Nothing was written." : "No file is left half written."),
    job.files?.length && files(job),
    isSwap && element("div", "swap", pieces("Take out", job.takeOut), pieces("Put in", job.putIn)),
    job.advice?.length && part(["build", "reprint"].includes(job.job) ? "How to print it" : "What to do next", advice(job.advice)),
    isSwap && part(
      "Once it is in your deck",
      element("p", "hint", "These cards count as changed until the next build. Marking them as done builds the game again."),
      button("Mark as done", markDone),
    ),
    problems.length && part(job.status === "failed" ? "What to mend" : "Worth a look", ...problems.map(problem)),
  ].filter(Boolean);
}

function sizeOf(bytes) {
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}

function fileLink({ path, name, bytes }) {
  const href = addressOf(`output/${path.split("/").map(encodeURIComponent).join("/")}`);
  const link = Object.assign(element("a", "", name), { href, target: "_blank", rel: "noopener" });
  return element("li", /\.(pdf|zip)$/.test(name) ? "main" : "", link, element("span", "hint", sizeOf(bytes)));
}

function files({ files, folder }) {
  const list = element("ul", "files", ...files.slice(0, MOST_FILES).map(fileLink));
  const more = button(`Show all ${files.length.toLocaleString()}`, () => {
    for (const file of files.slice(MOST_FILES)) list.append(fileLink(file));
    list.children[MOST_FILES].firstChild.focus();
    more.remove();
  });
  const where = element("p", "hint", `${plural(files.length, "file")} in `, element("code", "folder", folder));
  return element("section", "", list, files.length > MOST_FILES && more, where);
}

function pieces(title, entries) {
  const line = ({ count, name, share }) => element("li", "", `${count} × ${name}`, share && `: ${share}`);
  const list = element("ul", "");
  for (const entry of entries) list.append(line(entry));
  return part(title, entries.length ? list : element("p", "hint", "Nothing."));
}

// The command's own lines, with their indents and their `commands`.
function advice(lines) {
  const paragraph = (line) => {
    const parts = line.trim().split(/`(pressgang [^`]+)`/);
    const made = element("p", "", ...parts.map((text, index) => (index % 2 ? element("code", "", text) : text)));
    made.style.marginLeft = `${line.search(/\S/) / 2}rem`;
    return made;
  };
  return element("div", "advice", ...lines.filter(Boolean).map(paragraph), aboutOptions(lines));
}

function aboutOptions(lines) {
  const options = [...new Set(lines.join(" ").match(/(?<![\w-])--[a-z][a-z-]*/g))];
  const are = options.length > 1 ? "are options" : "is an option";
  return options.length && element("p", "hint", `${options.join(", ")} ${are} of the command `, element("code", "", "pressgang"), ", which you type in a terminal.");
}

function problem(found) {
  const [note, piece] = [problemNote(found), store.state.byItem.get(found.item)];
  if (piece) note.append(button(`Show ${piece.name}`, () => go({ open: piece.item }), { className: "link" }));
  return note;
}
