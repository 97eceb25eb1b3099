// The view of a deck's figures. They are those of `pressgang stats`.

import { element, ifChanged } from "../frame/dom.js";
import { addView } from "../frame/page.js";
import { get } from "../frame/requests.js";
import { store } from "../frame/store.js";
import { chart } from "./charts.js";
import { by, groups, showGroups } from "./groups.js";
import { costLine } from "./line.js";
import { odds, showOdds } from "./odds.js";
import { answering, fill, menu } from "./parts.js";

const NOT_COUNTED = ["pad", "board", "sheet"];
const decksOf = (state) => state.decks.filter(({ kind }) => !NOT_COUNTED.includes(kind));
const figuresOf = answering((query) => get(`statistics?${new URLSearchParams(query)}`));
let deck = null;

const decks = menu("Deck", (id) => ((deck = id), by.fill("")));
const size = Object.assign(element("b", "size"), { role: "status" });
const tools = element("div", "tools", decks, size, element("span", "hint", "Every copy counts."));
const refused = Object.assign(element("p", "problem error"), { role: "alert" });
const [charts, line] = [element("div", "charts"), element("div")];
const figures = element("div", "figures", odds, charts, line, groups);

function showFigures(found) {
  size.textContent = found.size;
  showOdds(found);
  ifChanged(charts, [found.charts, found.total], () => {
    const none = element("p", "hint", "No field holds numbers or kinds to count.");
    charts.replaceChildren(...(found.charts.length ? found.charts.map((each) => chart(each, found.total)) : [none]));
  });
  line.hidden = !found.costLine;
  ifChanged(line, found.costLine, () => line.replaceChildren(found.costLine ? costLine(found.costLine) : ""));
  showGroups(found);
}

addView({
  name: "statistics",
  label: "Statistics",
  applies: (state) => decksOf(state).length > 0,
  show(root) {
    if (!root.firstChild) root.append(tools, element("div", "sheet", refused, figures));
    deck = fill(decks, decksOf(store.state).map(({ id, name }) => [id, name]), deck);
    decks.hidden = decks.length < 2;
    const { value, refusal, isBusy } = figuresOf([["deck", deck], ...by.filter(Boolean).map((field) => ["by", field])]);
    root.ariaBusy = isBusy;
    figures.hidden = value?.deck !== deck;
    refused.hidden = !refusal;
    refused.textContent = refusal && `${refusal}${figures.hidden ? "" : " These figures are from before."}`;
    if (figures.hidden) size.textContent = isBusy ? "Counting…" : "";
    else showFigures(value);
  },
});
