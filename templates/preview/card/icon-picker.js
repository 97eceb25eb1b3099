// Choosing an icon: one of the game's own, or a bundled one.

import { plural } from "../frame/dom.js";
import { get } from "../frame/requests.js";
import { pick } from "./picker.js";
import { thumbnail } from "./thumbnail.js";

const SVG = "http://www.w3.org/2000/svg";
// Between colons, any other name is printed as it is typed.
const FITS_IN_TEXT = /^[a-z][a-z0-9-]{0,60}$/;

function drawn(path) {
  const [picture, outline] = ["svg", "path"].map((tag) => document.createElementNS(SVG, tag));
  picture.setAttribute("viewBox", "0 0 512 512");
  outline.setAttribute("d", path);
  picture.append(outline);
  return picture;
}

// Resolves to an icon's name, or to null. Until something is typed, those that suit the words `like` come first.
export function pickIcon({ like = "", current = "", isForText = false } = {}) {
  async function find(words, start) {
    const { icons, total, hint } = await get(`icons?${new URLSearchParams({ words, like, start })}`);
    const found = icons.map(({ name, path, file }) => ({
      name,
      picture: file ? thumbnail(file) : drawn(path),
      whyNot: isForText && !FITS_IN_TEXT.test(name) && "In text, an icon's name must start with a letter, and hold only a to z, digits and dashes.",
    }));
    return { found, total, remark: total ? plural(total, "icon") : `No icon suits that. ${hint}` };
  }
  const footnote = "From game-icons.net, CC BY 3.0. Your own go in art/icons/.";
  return pick({ className: "icons", title: "Choose an icon", placeholder: "Search the icons", current, find, footnote });
}
