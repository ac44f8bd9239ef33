// Moves the table to a moment. It asks only for the regions that can be seen and that differ from the
// step on show, and for one frame at a time, so that dragging the slider never builds up a queue.

import { addToLog } from "./boards.js";
import { showGhost } from "./marks.js";
import { isDormant, morph } from "./morph.js";
import { withMotion } from "./motion.js";
import { keepPictures, rehearseFrames, rehearsePictures } from "./rehearsal.js";
import { arrange } from "./sorting.js";
import { writeOut, writtenOut } from "./symbols.js";

const REHEARSED = [0.06, 0.15, 0.25, 0.4, 0.55, 0.7, 0.85, 1]; // of the way through the game

export class Seeker {
  #stage;
  #base;
  #last;
  #listener;
  #shown;
  #loading = false;
  #ahead = {};
  #regions;
  #hasMoved = false;

  /** `listener.shown(moment)` and `listener.failed(error)` say how each seek ended. */
  constructor(stage, base, last, listener) {
    const better = new URLSearchParams(location.search).get("better");
    this.#stage = stage;
    this.#base = base;
    this.#last = last;
    this.#listener = listener;
    this.wanted = this.#shown = { step: Number(stage.dataset.step), better: better && Number(better) };
    this.#regions = Array.from(stage.querySelectorAll(".region"));
    writeOut(stage);
    this.#decorate();
    keepPictures(stage);
    stage.addEventListener("enlarged", () => this.go(this.wanted.step, this.wanted.better));
  }

  /** Returns the query that names a moment, from the side that this page shows. */
  query({ step, better } = this.#shown) {
    const query = new URLSearchParams(location.search);
    query.set("step", step);
    if (better === null) query.delete("better");
    else query.set("better", better);
    return query;
  }

  /** Fetches one of the replay's parts in this page's language, or throws the server's reason. */
  async part(name, query = this.query()) {
    query.set("lang", document.documentElement.lang);
    return accepted(await fetch(`${this.#base}/${name}?${query}`));
  }

  /** Readies the browser for jumps. It paints no more once the viewer has made one. */
  async rehearse(pictures) {
    if (navigator.connection?.saveData) return;
    const shares = this.#hasMoved ? [] : REHEARSED;
    const moments = shares.map((it) => ({ step: Math.round(it * this.#last), better: null }));
    const asked = Promise.allSettled(moments.map((it) => this.#frame(it, { whole: true })));
    await rehearsePictures(pictures);
    const frames = (await asked).flatMap((it) => it.value?.regions ?? []);
    if (!this.#hasMoved) await rehearseFrames(this.#stage, frames, () => !this.#hasMoved);
  }

  async go(step, better = null) {
    this.#hasMoved = true;
    this.wanted = { step, better };
    if (this.#loading) return;
    this.#loading = true;
    try {
      while (!this.#shows(this.wanted) || this.#isBehind()) await this.#load(this.wanted);
    } catch (error) {
      this.wanted = this.#shown;
      this.#listener.failed(error);
    } finally {
      this.#loading = false;
    }
  }

  #shows({ step, better }) {
    return step === this.#shown.step && better === this.#shown.better;
  }

  /** A board that has just been enlarged has missed the frames since it was last large. */
  #isBehind() {
    return this.#regions.some((it) => it.hasAttribute("data-ui-behind") && !isDormant(it));
  }

  async #load(moment) {
    const stride = moment.step - this.#shown.step;
    const ahead = this.#ahead;
    this.#ahead = {};
    const isAhead = ahead.step === moment.step && moment.better === null;
    const { regions, leftOut } = (isAhead && (await ahead.frame)) || (await this.#frame(moment));
    const change = () => {
      for (const [id, html] of Object.entries(regions)) {
        const region = document.getElementById(id);
        if (region) morph(region, writtenOut(html));
      }
      for (const it of this.#regions) it.toggleAttribute("data-ui-behind", leftOut.includes(it));
      arrange(this.#stage);
    };
    // Cards travel from one step to the next. Across a jump, or in a hurry, that is only a flurry.
    const calm = Math.abs(stride) <= 1 && moment === this.wanted && !this.#shows(moment);
    this.#stage.toggleAttribute("data-ui-jumped", !calm);
    if (calm) withMotion(this.#stage, change);
    else change();
    this.#shown = moment;
    this.#stage.dataset.step = moment.step;
    this.#decorate();
    // Whoever takes one step will most likely take another.
    const next = { step: moment.step + stride, better: null };
    if (Math.abs(stride) === 1 && next.step >= 0 && next.step <= this.#last) {
      this.#ahead = { ...next, frame: this.#frame(next).catch(() => null) };
    }
    this.#listener.shown(moment);
    this.#stage.getBoundingClientRect(); // lays it out while the browser waits for its next frame
  }

  async #frame(moment, { whole = this.#shown.better || this.#isBehind() } = {}) {
    const query = this.query(moment);
    const leftOut = this.#regions.filter(isDormant);
    query.set("regions", this.#regions.filter((it) => !leftOut.includes(it)).map((it) => it.id).join(" "));
    if (!whole) query.set("shown", this.#shown.step);
    const { regions } = await (await this.part("frame", query)).json();
    return { regions, leftOut };
  }

  #decorate() {
    const stage = this.#stage;
    addToLog(stage, "");
    for (const line of stage.querySelectorAll("#log li")) {
      line.toggleAttribute("data-ui-now", line.dataset.step === stage.dataset.step);
    }
    for (const name of ["data-ui-pick", "data-ui-count", "data-ui-played"]) {
      for (const marked of stage.querySelectorAll(`[${name}]`)) marked.removeAttribute(name);
    }
    const { better = "[]", played = "[]", asking } = stage.querySelector(".advice")?.dataset ?? {};
    const picks = JSON.parse(better);
    if (asking) stage.dataset.uiAsking = asking;
    else delete stage.dataset.uiAsking;
    for (const pick of JSON.parse(played).filter((it) => !picks.includes(it))) {
      for (const thing of this.#standingFor(pick)) thing.dataset.uiPlayed = "";
    }
    for (const pick of picks) {
      const times = picks.filter((it) => it === pick).length;
      for (const thing of this.#standingFor(pick)) {
        thing.dataset.uiPick = "picked";
        if (times > 1) thing.dataset.uiCount = times;
      }
    }
    showGhost(stage, picks[0]);
  }

  #standingFor(pick) {
    const all = this.#stage.querySelectorAll(`.tabletop [data-pick="${CSS.escape(pick)}"]`);
    return Array.from(all).filter((it) => !it.closest("[data-theirs]"));
  }
}

export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** Returns a good response. For any other it throws the words of the error page, or of the API. */
export async function accepted(response) {
  if (response.ok) return response;
  const text = await response.text();
  const message = response.headers.get("content-type")?.includes("json")
    ? JSON.parse(text).message
    : new DOMParser().parseFromString(text, "text/html").querySelector("main p")?.textContent;
  throw new Refusal(message ?? "", response.status);
}
