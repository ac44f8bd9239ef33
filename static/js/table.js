// A live table: it puts the regions that the server renders on the page.

import { announce } from "./announcer.js";
import { drawAttention } from "./attention.js";
import { addToLog, watchBoards } from "./boards.js";
import { Chat } from "./chat.js";
import { drawClocks, setClocks } from "./clocks.js";
import { Keyboard } from "./keyboard.js";
import { Link } from "./link.js";
import { drawPresence, refreshMenu, setPresence } from "./menu.js";
import { dismissMissed } from "./missed.js";
import { morph } from "./morph.js";
import { withMotion } from "./motion.js";
import { Picking } from "./picking.js";
import { arrange, watchSorting } from "./sorting.js";

const TOAST_MS = 4_000;

const stage = document.getElementById("stage");
const toast = document.getElementById("toast");
const chatPanel = document.getElementById("chat");
const chat = chatPanel && new Chat(chatPanel, tell);
let isConnected = false;
let toastTimer;
let gathered = null;

const link = new Link(stage.dataset.socket, {
  step: () => (stage.dataset.step ? Number(stage.dataset.step) : null),
  enlarged: () => stage.querySelector("[data-ui-large] [data-when-large]") !== null,
  connected(isUp) {
    document.getElementById("link-lost").hidden = isUp;
    stage.toggleAttribute("data-ui-connected", isUp);
    stage.inert &&= !isUp;
    if (isUp) picking.refresh();
    if (isUp && !isConnected) chat?.catchUp();
    isConnected = isUp;
  },
  refused() {
    clearTimeout(toastTimer); // the error that says why stays up
    stage.inert = true;
  },
  message(message) {
    if (message.type === "html") {
      gather(message);
    } else if (message.type === "table") {
      // Another game needs another page: its styles, symbols and rules.
      if (message.table.game !== document.body.dataset.game) location.reload();
      refreshMenu();
    } else if (message.type === "clock") {
      setClocks(message);
    } else if (message.type === "presence") {
      setPresence(message);
    } else if (message.type === "chat") {
      chat?.hear(message);
    } else if (message.id) {
      flush();
      picking.hear(message);
      // Only my own move may take me somewhere else on the page.
      if (message.type === "ack" && message.request) followMyMove();
      if (message.code === "needs_confirmation") keyboard.goToConfirm();
    } else if (message.type === "error") {
      tell(message.message);
    }
  },
});
const picking = new Picking(stage, link, tell);
const keyboard = new Keyboard(stage);
watchBoards(stage);
watchSorting(stage);
settle();
announce(stage);
stage.addEventListener("click", ({ target }) => target.closest("[data-arm]") && announce(stage));

// What only an enlarged board shows is sent only while there is one, and is hidden until it has come.
stage.addEventListener("enlarged", () => {
  const behind = stage.querySelectorAll("[data-ui-large] [data-when-large] .region");
  for (const region of behind) region.toggleAttribute("data-ui-behind", true);
  if (behind.length) link.ask({ type: "enlarge", enlarged: true });
});
stage.addEventListener("shrunk", () => {
  if (stage.querySelector("[data-when-large]")) link.ask({ type: "enlarge", enlarged: false });
});

/** Steps that arrive in a burst are shown as one, so that a slow phone never falls behind. */
function gather({ step, regions, log = "" }) {
  if (!gathered) setTimeout(flush);
  const earlier = gathered && !regions.stage ? gathered : { regions: {}, log: "" };
  gathered = { step, regions: { ...earlier.regions, ...regions }, log: earlier.log + log };
}

function flush() {
  const update = gathered;
  gathered = null;
  if (update) show(update);
}

function show({ step, regions, log }) {
  const wasOver = stage.querySelector("#result");
  const wasInside = stage.contains(document.activeElement);
  withMotion(stage, () => {
    for (const [id, html] of Object.entries(regions)) {
      const region = document.getElementById(id);
      if (region) morph(region, html);
    }
    for (const it of stage.querySelectorAll("[data-ui-behind]")) {
      if (it.id in regions || regions.stage) it.removeAttribute("data-ui-behind");
    }
    arrange(stage);
  });
  addToLog(stage, log);
  stage.dataset.step = step ?? "";
  settle();
  announce(stage, log);
  if (!wasOver && stage.querySelector("#result")) scrollTo({ top: 0 });
  if (wasInside) keyboard.recover();
}

function settle() {
  picking.refresh();
  drawAttention(stage);
  drawClocks();
  drawPresence();
}

function followMyMove() {
  dismissMissed();
  if (keyboard.inUse) keyboard.goToMove();
  else stage.querySelector(".tabletop [data-ui-pick]")?.scrollIntoView({ block: "nearest" });
}

function tell(text) {
  toast.textContent = text;
  toast.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MS);
}
