// The replay's controls: buttons, keys, the slider, autoplay, links to moments, and sharing.

import { watchBoards } from "./boards.js";
import { morph } from "./morph.js";
import { accepted, Refusal, Seeker } from "./seeking.js";
import { watchSorting } from "./sorting.js";
import { Story } from "./story.js";

const STEP_MS = 1_000;
const SPEEDS = [1, 2, 4, 0.5];
const ADDRESS_MS = 150;
const TOAST_MS = 6_000;
const KEYS = { ArrowLeft: "back", ArrowRight: "on", Home: "first", End: "last" };

const byId = (id) => document.getElementById(id);
const [stage, slider, autoplay] = ["stage", "replay-step", "autoplay"].map(byId);
const last = Number(slider.max);
const turns = slider.dataset.turns.split(" ").map(Number);
const destinations = {
  first: () => 0,
  last: () => last,
  back: (step) => step - 1,
  on: (step) => step + 1,
  "turn-back": (step) => turns.findLast((it) => it < step) ?? 0,
  "turn-on": (step) => turns.find((it) => it > step) ?? last,
};
let speed = SPEEDS[0];
let playTimer;
let addressTimer;
let toastTimer;

const seeker = new Seeker(stage, slider.dataset.frames, last, { shown, failed });
const story = new Story(byId("story"), seeker, { seek, failed });
watchBoards(stage);
watchSorting(stage);
settle();
const pictureAt = (name) => new URL(`${document.body.dataset.deck}/${name}.svg`, location).href;
// Only once the page has loaded, since all those pictures would hold it up.
addEventListener("load", async () => {
  await seeker.rehearse(slider.dataset.pictures.split(" ").filter(Boolean).map(pictureAt));
  delete slider.dataset.pictures;
});

slider.addEventListener("input", () => seek(slider.valueAsNumber));
autoplay.addEventListener("click", () => play(!isPlaying()));
byId("replay-speed").addEventListener("click", ({ currentTarget }) => {
  speed = SPEEDS[(SPEEDS.indexOf(speed) + 1) % SPEEDS.length];
  currentTarget.querySelector("b").textContent = `${speed}×`;
});

document.addEventListener("click", (event) => {
  const { target } = event;
  const action = target.closest("[data-go]")?.dataset.go;
  const line = target.closest("#log li");
  const link = target.closest("a[data-moment]");
  if (action) act(action);
  else if (line && !target.closest("[data-card]")) seek(Number(line.dataset.step));
  else if (link && !(event.ctrlKey || event.metaKey || event.shiftKey)) follow(link, event);
});

document.addEventListener("keydown", (event) => {
  const { key, target, shiftKey } = event;
  const busy = target !== slider && target.closest("input, select, dialog, .story-table, .all-hands");
  if (busy || event.altKey || event.ctrlKey || event.metaKey) return;
  if (key in KEYS) act(shiftKey && key.startsWith("Arrow") ? `turn-${KEYS[key]}` : KEYS[key]);
  else if (key === " " && !target.closest("button, summary")) play(!isPlaying());
  else return;
  event.preventDefault();
});

byId("share-moment").addEventListener("click", () => showSharing().catch(failed));
byId("sharing").addEventListener("click", ({ target }) => {
  const { method, address } = target.closest("[data-method]")?.dataset ?? {};
  if (method) fetch(address, { method }).then(accepted).then(showSharing).catch(failed);
});

/** While a better move is on the table, a step on or back is one of its answers. */
function act(action) {
  const { step, better } = seeker.wanted;
  const answer = better === null ? NaN : better + { back: -1, on: 1 }[action];
  if (stage.querySelectorAll(".advice li")[answer]) seek(step, answer);
  else seek(destinations[action](step));
}

function seek(step, better = null) {
  play(false);
  slider.value = step;
  return seeker.go(slider.valueAsNumber, better);
}

/** A link to another seat's side is left to the browser, since the whole table is laid out anew. */
async function follow(link, event) {
  const query = new URLSearchParams(link.search);
  if (query.has("seat") && query.get("seat") !== slider.dataset.seat) return;
  event.preventDefault();
  const fromBelow = !stage.contains(link);
  await seek(Number(query.get("step")), query.has("better") ? Number(query.get("better")) : null);
  if (!fromBelow) return stage.querySelector("[data-ui-pick]")?.scrollIntoView({ block: "nearest" });
  (byId("advice-heading") ?? slider).focus({ preventScroll: true });
  scrollTo({ top: 0 });
}

function isPlaying() {
  return autoplay.getAttribute("aria-pressed") === "true";
}

function play(on) {
  clearTimeout(playTimer);
  autoplay.setAttribute("aria-pressed", on && last > 0);
  if (isPlaying()) seeker.go(seeker.wanted.step < last ? seeker.wanted.step + 1 : 0);
}

function shown({ step }) {
  settle();
  if (step >= last) play(false);
  else if (isPlaying()) playTimer = setTimeout(() => play(true), STEP_MS / speed);
  // A new address makes a browser load the page's icon again, and Safari allows only ten a second.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(() => history.replaceState(null, "", `?${seeker.query()}`), ADDRESS_MS);
}

function settle() {
  slider.value = seeker.wanted.step;
  slider.setAttribute("aria-valuetext", stage.querySelector(".replay-caption small").textContent);
  story.pointAt(Number(stage.dataset.step));
  const language = document.querySelector(".masthead [hreflang]");
  const query = seeker.query();
  query.set("lang", language.hreflang);
  language.search = query;
}

function failed(error) {
  play(false);
  settle();
  byId("sharing").close();
  const toast = byId("toast");
  toast.textContent = (error instanceof Refusal && error.message) || slider.dataset.trouble;
  toast.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (toast.hidden = true), TOAST_MS);
}

async function showSharing() {
  play(false);
  morph(byId("sharing-body"), await (await seeker.part("share")).text());
  const field = byId("moment-link");
  field.value = field.defaultValue;
  delete byId("sharing").querySelector("[data-copy]").dataset.uiCopied;
  if (!byId("sharing").open) byId("sharing").showModal();
}
