// Does once, unseen, what a first jump would have to wait for. A browser takes about twice as long
// over a picture, a size of type or a kind of card that it has not met before.

import { morph } from "./morph.js";
import { writtenOut } from "./symbols.js";

const pictures = new Map();

/** A browser forgets a picture that has left the page, and would parse it again on the way back. */
export function keepPictures(stage) {
  for (const image of stage.querySelectorAll("img")) if (image.naturalWidth) kept(image.src);
  stage.addEventListener("load", ({ target }) => target.src && kept(target.src), { capture: true });
}

export async function rehearsePictures(addresses) {
  const pen = document.createElement("canvas").getContext("2d");
  const draw = async (image) => {
    await image.decode();
    pen.drawImage(image, 0, 0, 1, 1);
    pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  };
  await Promise.allSettled(addresses.map(kept).map(draw));
}

/** Lays out a copy of the table with other regions in it. Nothing else runs while it is there. */
export function rehearseFrame(stage, regions) {
  const copy = stage.querySelector(".tabletop").cloneNode(true);
  for (const region of copy.querySelectorAll(".region")) {
    if (region.id in regions) morph(region, writtenOut(regions[region.id]));
  }
  stage.append(copy);
  copy.getBoundingClientRect();
  copy.remove();
}

function kept(src) {
  if (!pictures.has(src)) pictures.set(src, Object.assign(new Image(), { fetchPriority: "low", src }));
  return pictures.get(src);
}
