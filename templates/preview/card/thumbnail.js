// Small copies of the game's pictures. The server makes each a PNG, so no SVG of a game's reaches the browser.

import { element } from "../frame/dom.js";
import { addressOf } from "../frame/requests.js";
import { store } from "../frame/store.js";

// The number of the save makes the browser ask again for a picture that may have changed.
export const artAddress = (name, size) => addressOf(`art/${size}.png?${new URLSearchParams({ name, at: store.state.saves })}`);

export const thumbnail = (name) => Object.assign(element("img"), { alt: "", loading: "lazy", src: artAddress(name, "small") });
