// Keeps a table's socket alive: it reconnects with jitter, notices a socket that has died quietly,
// and sends the move in flight again until the server has answered it.

const SILENCE_MS = 40_000; // the server's heartbeat comes every 15 s
const ANSWER_MS = 4_000;
const FIRST_RETRY_MS = 600;
const LONGEST_RETRY_MS = 8_000;
const RESEND_MS = 1_500;
const REFUSED = [4401, 4403, 4404];

/** `crypto.randomUUID` needs HTTPS, which a home network lacks. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Link {
  #path;
  #listener;
  #socket = null;
  #greeted = false;
  #failures = 0;
  #timer;

  /** `listener` has `step()`, `enlarged()`, `message(message)`, `connected(isUp)` and `refused()`. */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    /** The move or undo that has no answer yet. It outlives a reload of the page. */
    this.pending = JSON.parse(remembered()?.getItem(path) ?? "null");
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    addEventListener("online", () => this.#check());
    addEventListener("pageshow", ({ persisted }) => persisted && this.#check());
    this.#connect();
  }

  /** Sends something that may be lost, such as a request for a preview. */
  ask(message) {
    if (this.#greeted) this.#socket.send(JSON.stringify(message));
  }

  /** Sends a move or an undo, as often as it takes. */
  commit(message) {
    this.#setPending({ ...message, id: newId() });
    this.ask(this.pending);
    if (this.#greeted) this.#expect(ANSWER_MS, () => this.#check());
  }

  #setPending(message) {
    this.pending = message;
    if (message) remembered()?.setItem(this.#path, JSON.stringify(message));
    else remembered()?.removeItem(this.#path);
  }

  #connect() {
    const address = new URL(this.#path, location.href);
    address.protocol = address.protocol.replace("http", "ws");
    address.searchParams.set("lang", document.documentElement.lang);
    const socket = (this.#socket = new WebSocket(address));
    this.#expect(2 * ANSWER_MS);
    socket.onopen = () => {
      const [after, enlarged] = [this.#listener.step(), this.#listener.enlarged()];
      socket.send(JSON.stringify({ type: "hello", after, html: true, enlarged }));
      this.#greeted = true;
      if (this.pending) this.ask(this.pending);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#drop(!REFUSED.includes(code));
  }

  #receive(message) {
    this.#expect(SILENCE_MS);
    if (message.type === "table") {
      this.#failures = 0;
      this.#listener.connected(true);
    }
    if (this.pending && message.id === this.pending.id) {
      if (message.code === "unavailable") {
        setTimeout(() => this.pending?.id === message.id && this.ask(this.pending), RESEND_MS);
      } else {
        message.request = this.pending;
        this.#setPending(null);
      }
    }
    this.#listener.message(message);
  }

  /** Finds out now whether the socket is alive, as after a phone has slept. */
  #check() {
    if (!this.#socket) return this.#connect();
    if (!this.#greeted) return;
    this.ask({ type: "ping" });
    this.#expect(ANSWER_MS);
  }

  #expect(milliseconds, otherwise = () => this.#drop(true)) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(otherwise, milliseconds);
  }

  #drop(retry) {
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    this.#greeted = false;
    clearTimeout(this.#timer);
    if (!retry) return this.#listener.refused();
    this.#listener.connected(false);
    // Random, so that a restarted server is not met by everyone at once.
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++);
    this.#expect(longest * (0.25 + 0.75 * Math.random()), () => this.#connect());
  }
}

function remembered() {
  try {
    return sessionStorage;
  } catch {
    return null; // storage is blocked
  }
}
