// A face, as large as fits in an element.

import { store } from "../frame/store.js";
import { showFace } from "../show/face.js";

const LARGEST_SCALE = 2.4;

export function showWithin(room, face, piece, key = piece.front, isDraft = false) {
  const bleed = 2 * piece.bleed * store.view.bleed;
  const scale = Math.min(room.clientWidth / (piece.width + bleed), room.clientHeight / (piece.height + bleed), LARGEST_SCALE);
  showFace(face, piece, key, piece.name, scale, isDraft);
}
