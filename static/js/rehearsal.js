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

/** Paints frames on a copy of the table that cannot be seen or found, for as long as `mayGoOn()`. */
export async function rehearseFrames(stage, frames, mayGoOn) {
  const wings = Object.assign(document.createElement("div"), { className: "wings", inert: true });
  const root = wings.attachShadow({ mode: "closed" });
  const styles = Array.from(document.querySelectorAll("link[rel=stylesheet]"), (it) => it.cloneNode());
  root.append(...styles);
  document.body.append(wings);
  try {
    await Promise.all(styles.map((it) => new Promise((resolve) => (it.onload = it.onerror = resolve))));
    const copy = stage.cloneNode();
    copy.append(stage.querySelector(".tabletop").cloneNode(true));
    copy.toggleAttribute("data-ui-jumped", true);
    const [body, main] = [document.body, stage.parentElement].map((it) => it.cloneNode());
    for (const regions of frames) {
      if (!mayGoOn()) return;
      if (!copy.isConnected) root.appendChild(body).appendChild(main).append(copy);
      for (const [id, html] of Object.entries(regions)) {
        const region = root.getElementById(id);
        if (region) morph(region, writtenOut(html));
      }
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    }
  } finally {
    wings.remove();
  }
}

function kept(src) {
  if (!pictures.has(src)) pictures.set(src, Object.assign(new Image(), { fetchPriority: "low", src }));
  return pictures.get(src);
}
