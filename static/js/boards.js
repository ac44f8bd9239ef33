// What a live table and a replay share: enlarging a player's board, pointing, and the log.

import { catchUp } from "./morph.js";

export function watchBoards(stage) {
  stage.addEventListener("click", async (event) => {
    const { target } = event;
    const large = stage.querySelector("[data-ui-large]");
    const small = target.closest("[data-enlarges]:not([data-ui-large])");
    if (large && (target.closest("[data-enlarge]") || !large.contains(target))) {
      enlarge(stage, null);
      event.preventDefault();
    } else if (small && !target.closest("details")) {
      enlarge(stage, small);
      event.preventDefault();
    }

    const earlier = target.closest("[data-earlier]");
    const response = earlier && (await fetch(earlier.dataset.earlier));
    if (response?.ok && earlier.isConnected) {
      earlier.remove();
      addToLog(stage, await response.text(), "afterbegin");
    }
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape") enlarge(stage, null);
  });
  // What an enlarged board covers must not have the focus out of sight.
  document.addEventListener("focusin", ({ target }) => {
    const large = stage.querySelector("[data-ui-large]");
    if (large && !large.contains(target) && target.matches(":focus-visible")) enlarge(stage, null);
  });
  // A finger cannot hover, so what it taps stays pointed at until the next tap.
  stage.addEventListener("pointerover", ({ target, pointerType }) => pointerType === "touch" || point(stage, target));
  stage.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || point(stage, stage));
  for (const type of ["click", "focusin"]) stage.addEventListener(type, ({ target }) => point(stage, target));
  addToLog(stage, "");
}

function enlarge(stage, board) {
  const before = stage.querySelector("[data-ui-large]");
  before?.removeAttribute("data-ui-large");
  board?.setAttribute("data-ui-large", "");
  stage.toggleAttribute("data-ui-enlarged", Boolean(board));
  catchUp();
  if (board) stage.dispatchEvent(new Event("enlarged"));
  else if (before) stage.dispatchEvent(new Event("shrunk"));
}

function point(stage, target) {
  const name = target.closest("[data-points-at]")?.dataset.pointsAt;
  if (name) stage.dataset.uiPointing = name;
  else delete stage.dataset.uiPointing;
}

export function addToLog(stage, html, where = "beforeend") {
  const log = stage.querySelector("#log");
  if (!log) return;
  log.insertAdjacentHTML(where, html);
  const undone = new Set(Array.from(log.querySelectorAll("[data-undoes]"), (it) => it.dataset.undoes));
  for (const line of log.children) line.toggleAttribute("data-ui-undone", undone.has(line.dataset.step));
}
