// WebSockets to servers, for src/net/connection/browser.rs. They stay up, and dial again, while the game is not running.

/** A hidden tab takes nothing from the queue. Once this many wait, the line is dropped until it does. */
const MOST_WAITING = 20_000;

class Line {
  heard = [];
  isClosed = false;

  /** Which of the places where the server may be is being tried. It stays once one has answered. */
  candidate = 0;
  isFound = false;

  constructor(terms, wake, listener) {
    Object.assign(this, { terms, wake, listener, pauseMs: terms.pausesMs[0] });
    this.dial();
  }

  tell(news) {
    this.heard.push(JSON.stringify(news));
    this.wake();
  }

  dial() {
    const { urls, hello, ping, pingMs, silenceMs } = this.terms;
    const url = urls[this.candidate];
    if (this.isClosed) return;
    if (this.heard.length >= MOST_WAITING) return this.dialLater();
    if (location.protocol === "https:" && /^ws:\/\/(?!(localhost|127\.0\.0\.1)[:/])/.test(url)) {
      return urls.length > 1 ? this.lose("insecure") : this.tell({ lost: { fault: "insecure" } });
    }
    try {
      this.socket = new WebSocket(url);
    } catch (error) {
      return this.tell({ lost: { fault: "unreachable", detail: error.message } });
    }
    let [wasOpen, silentPings] = [false, 0];
    this.socket.onopen = () => {
      wasOpen = this.isFound = true;
      this.socket.send(hello);
      // The game cannot ask for its seat again until the tab is shown.
      if (document.hidden && this.lastJoin) this.socket.send(this.lastJoin);
    };
    this.socket.onmessage = ({ data }) => {
      [silentPings, this.pauseMs] = [0, this.terms.pausesMs[0]];
      if (typeof data !== "string" || (document.hidden && /^("pong"|\{"aim")/.test(data))) return;
      this.listener(data);
      this.tell({ text: { text: data, candidate: this.candidate } });
      if (this.heard.length >= MOST_WAITING) this.lose("page-away");
    };
    this.socket.onclose = () => this.lose(wasOpen ? "cut" : "unreachable");
    // Pings are counted rather than timed, since a hidden tab's timers are slowed.
    this.timer = setInterval(() => {
      if (++silentPings * pingMs > silenceMs) this.lose("silent");
      else this.send(ping);
    }, pingMs);
  }

  send(text) {
    if (/^\{"(join|create)"/.test(text)) this.lastJoin = text;
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(text);
  }

  hangUp() {
    clearInterval(this.timer);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = undefined;
  }

  lose(fault) {
    this.hangUp();
    if (!this.isFound) this.candidate = (this.candidate + 1) % this.terms.urls.length;
    if (!this.isFound && this.candidate > 0) return this.dial();
    this.tell({ lost: { fault } });
    this.dialLater();
  }

  dialLater() {
    this.pauseMs = Math.min(2 * this.pauseMs, this.terms.pausesMs[1]);
    setTimeout(() => this.dial(), this.pauseMs * (0.5 + Math.random() / 2));
  }
}

export function makeLines(wake, newListener) {
  const lines = new Map();
  let count = 0;
  return {
    open(terms) {
      lines.set(++count, new Line(JSON.parse(terms), wake, newListener()));
      return count;
    },
    send: (line, text) => lines.get(line)?.send(text),
    next: (line) => lines.get(line)?.heard.shift(),
    close(line) {
      if (lines.has(line)) Object.assign(lines.get(line), { isClosed: true }).hangUp();
      lines.delete(line);
    },
  };
}
