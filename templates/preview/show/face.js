// A picture of one face or page, with its guides. Sizes are in points.

import { element } from "../frame/dom.js";
import { onState } from "../frame/live.js";
import { addressOf } from "../frame/requests.js";

const RESOLUTIONS = [50, 75, 110, 150, 180, 220, 260, 300, 370, 450, 600];
// Small type looks ragged when drawn pixel for pixel, so up to here a picture is finer than the screen.
// A draft stops here too, to be quick.
const FINE = 220;

// A picture that failed, as any does while the server is down, is asked for again with the next state.
onState(() => {
  for (const picture of document.querySelectorAll("img[data-failed]")) {
    delete picture.dataset.failed;
    picture.src = `${addressOf(picture.dataset.path)}?again=${Date.now()}`;
  }
});

export function newFace() {
  const picture = element("img");
  picture.loading = "lazy";
  picture.draggable = false;
  picture.onerror = () => (picture.dataset.failed = "");
  return element("div", "face", element("div", "paper", picture), element("i", "trim"), element("i", "safe"));
}

// `scale` is in CSS pixels to the point.
export function showFace(face, piece, key, name, scale, isDraft = false) {
  const { width, height, bleed = 0, safe = null, shape = null, corners = null, radius = 0 } = piece;
  for (const [property, value] of Object.entries({ width, height, bleed, safe: safe ?? 0, radius, scale })) {
    face.style.setProperty(`--${property}`, value);
  }
  face.dataset.shape = shape ?? (safe === null ? "page" : "card");
  face.classList.toggle("has-corners", Boolean(corners));
  if (corners) {
    const ring = (share) => [...corners, corners[0]].map((at) => at.map((part) => `${50 + (part - 50) * share}%`).join(" "));
    face.style.setProperty("--cut", `polygon(${ring(1)})`);
    face.style.setProperty("--cut-line", `polygon(evenodd, ${ring(1)}, ${ring(0.97)})`);
  }
  face.classList.toggle("has-bleed", bleed > 0);
  face.classList.toggle("has-safe", safe !== null);
  const needed = Math.max(Math.min(72 * scale * Math.max(devicePixelRatio, 1.5), FINE), isDraft ? 0 : 72 * scale * devicePixelRatio);
  const dpi = RESOLUTIONS.find((each) => each >= needed) ?? RESOLUTIONS.at(-1);
  const picture = face.querySelector("img");
  const path = `pictures/${key}-${dpi}.png`;
  picture.alt = name;
  if (picture.dataset.path !== path) picture.src = addressOf((picture.dataset.path = path));
}
