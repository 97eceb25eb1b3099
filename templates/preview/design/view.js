// The tab "Design": the game's title and theme, and the settings of each deck.

import { element } from "../frame/dom.js";
import { addView } from "../frame/page.js";
import { place } from "../frame/place.js";
import { store } from "../frame/store.js";
import { newDeckMenu, showDeckMenu } from "../grid/deck-menu.js";
import { columns, showColumns } from "./columns.js";
import { control, settingRow } from "./controls.js";
import { deckRows, linkRow, showDeck } from "./deck.js";
import { sample, showSample } from "./sample.js";
import { followSettings, settings } from "./settings.js";
import { showTabs, tabsRow } from "./tabs.js";
import { showThemes, themes } from "./themes.js";

const title = control("input", { id: "design-title", dir: "auto" }, (value) => ({ key: "title", value }));
const [deckMenu, deckName] = [newDeckMenu(), element("h2")];
const failure = Object.assign(element("p", "banner error"), { role: "alert", hidden: true });
const part = (heading, ...children) => element("section", "", element("div", "heading", ...heading), ...children);
const parts = element(
  "div",
  "parts",
  part([element("h2", "", "The game")], settingRow("Title", [title]), element("div", "setting", element("span", "", "Theme"), themes)),
  part([deckName, deckMenu], tabsRow, ...deckRows),
  part([element("h2", "", "Its columns")], columns),
  part([element("h2", "", "Google Sheets")], linkRow),
);
parts.dataset.edits = "";

function show(root) {
  if (!root.firstChild) root.append(element("div", "beside-card", element("div", "settings", failure, parts), sample));
  if (store.state.byItem.has(place().open)) return;
  followSettings();
  const { now } = settings;
  Object.assign(failure, { textContent: settings.failure, hidden: !settings.failure });
  parts.hidden = sample.hidden = !now;
  if (!now) return;
  title.show(now.title);
  showDeckMenu(deckMenu);
  deckName.textContent = deckMenu.hidden ? "The deck" : "Deck";
  showDeck(now.deck, now.given);
  showTabs(now.deck);
  showColumns(now.deck);
  const item = showSample(now.deck);
  // Themes are shown on the sample, unless another deck would show more of them.
  showThemes(Object.hasOwn(now.themedDecks, now.deck.id) ? item : (Object.values(now.themedDecks)[0] ?? item));
}

addView({ name: "design", label: "Design", applies: (state) => state.decks.length > 0, show });
