// The page's end of the socket through which Dioxus draws it, in place of Dioxus's own.
//
// Dioxus sends one batch of edits, and waits for its acknowledgement before it does anything more.
// A batch that it sends into a broken socket is lost without a word, and every later one builds on
// it. So a page whose socket breaks asks to be replaced.
//
// iOS breaks the sockets of a suspended app, so a page out of sight hangs up first. It does that in
// place of an acknowledgement, which is the one moment at which Dioxus notices. Dioxus then keeps
// that batch, and sends it again on the next connection.

/** revival.rs knows this address. */
const LOST = "four-in-a-row:lost";
const RETRY_MS = 100;
const MOST_RETRIES = 50;

/** @type {{ url: string, key: string } | undefined} */
let server;
/** @type {WebSocket | undefined} */
let socket;
/** The batch that waits for the next frame. @type {ArrayBuffer | undefined} */
let waiting;
/** The batch that was drawn but not acknowledged, as text for comparing. @type {string | undefined} */
let unacknowledged;
let hasHungUp = false;
let retries = 0;
let isLost = false;

/** @param {ArrayBuffer} batch */
const textOf = (batch) => new Uint8Array(batch).join();

function draw() {
  const batch = waiting;
  if (!batch || !socket) return;
  const isRepeat = unacknowledged !== undefined && unacknowledged === textOf(batch);
  waiting = unacknowledged = undefined;
  if (!isRepeat) window.interpreter.run_from_bytes(batch);
  if (!document.hidden) return socket.send(new ArrayBuffer(0));
  unacknowledged = textOf(batch);
  hasHungUp = true;
  socket.close();
}

function connect() {
  if (document.hidden || socket || !server) return;
  if (isLost) return location.assign(LOST);
  const { url, key } = server;
  let isTrusted = false;
  socket = Object.assign(new WebSocket(url), { binaryType: "arraybuffer" });
  socket.onmessage = ({ data }) => {
    if (typeof data === "string") return void (isTrusted = data === key);
    if (!isTrusted) return;
    waiting = data;
    // A hidden page gets no frames.
    if (document.hidden) draw();
    else requestAnimationFrame(draw);
  };
  socket.onclose = () => {
    // Nothing is lost while no connection is made. Dioxus may be moving to another port.
    retries = isTrusted ? 0 : retries + 1;
    isLost = isTrusted ? !hasHungUp : retries > MOST_RETRIES;
    [socket, hasHungUp] = [undefined, false];
    setTimeout(connect, RETRY_MS);
  };
}

document.addEventListener("visibilitychange", () => (document.hidden ? draw() : connect()));

// By now Dioxus has made its interpreter, and has not yet asked it to connect.
document.addEventListener("DOMContentLoaded", () => {
  window.interpreter.waitForRequest = (url, key) => {
    server = { url, key };
    connect();
  };
});
