// Starts the page. Each module below adds a view, or a panel of the close-up, in this order.

import "./show/gallery.js";
import "./grid/view.js";
import "./design/view.js";
import "./card/panel.js";
import "./layout/panel.js";
import "./show/facts.js";
import "./play/view.js";
import "./statistics/view.js";
import "./print/view.js";

import "./frame/own-folder.js";
import { start } from "./frame/page.js";

start();
