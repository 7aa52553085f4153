// The socket to the host. It comes back by itself, and notices when it has died without closing.

const RETRY_MS = [200, 500, 1000, 2000, 3000];
// How long the host may take over an input before it is asked whether it is there.
const ANSWER_MS = 3000;
const PONG_MS = 4000;
const GREETING_MS = 10000;
const SILENCE_MS = 15000;

export class Connection {
  // The listener has hello(), received(message), and lost(whether an input went unanswered).
  constructor(listener) {
    this.listener = listener;
    this.socket = null;
    this.timer = null;
    this.wanted = this.greeted = this.unanswered = this.pinged = false;
    this.failures = 0;
    const wake = () => document.hidden || this.check();
    document.addEventListener("visibilitychange", wake);
    for (const event of ["pageshow", "online"]) window.addEventListener(event, wake);
  }

  open() {
    this.close();
    this.wanted = true;
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = (this.socket = new WebSocket(address));
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", ...this.listener.hello() }));
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.lose();
    this.after(GREETING_MS, this.lose);
  }

  close() {
    clearTimeout(this.timer);
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.wanted = this.greeted = this.unanswered = this.pinged = false;
  }

  // Returns whether the message has left.
  send(message) {
    if (!this.greeted || this.socket.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    return true;
  }

  // For a message that the player expects an answer to.
  sendInput(message) {
    if (!this.send(message)) return false;
    if (!this.unanswered && !this.pinged) this.after(ANSWER_MS, this.check);
    this.unanswered = true;
    return true;
  }

  receive(message) {
    this.greeted = true;
    this.failures = 0;
    this.pinged = false;
    // News may have crossed the input on its way, so it proves nothing.
    if (message.answer || message.type === "pong") this.unanswered = false;
    this.after(this.unanswered ? ANSWER_MS : SILENCE_MS, this.check);
    this.listener.received(message);
  }

  check() {
    if (this.wanted && !this.socket) {
      this.open();
    } else if (this.greeted && !this.pinged) {
      this.pinged = true;
      this.send({ type: "ping" });
      this.after(PONG_MS, this.lose);
    }
  }

  lose() {
    const { unanswered } = this;
    this.close();
    this.wanted = true;
    this.after(RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)], this.open);
    this.listener.lost(unanswered);
  }

  after(delay, step) {
    clearTimeout(this.timer);
    this.timer = setTimeout(step.bind(this), delay);
  }
}
