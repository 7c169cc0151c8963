// The desktop app as a player meets it. Input is real, and the page is read through WebKit's remote
// inspector, which a debug build allows.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import WebSocket from "ws";

import { DATA, SLOW_START, launch } from "./desktop.js";
import { freePort } from "./display.js";
import { RemoteApp } from "./remote.js";
import { expect } from "./test.js";

/** Connects to the newest page, and returns what evaluates an expression in it. */
async function inspect(port) {
  const list = await (await fetch(`http://127.0.0.1:${port}`, { signal: AbortSignal.timeout(5000) })).text();
  const socket = new WebSocket(`ws://127.0.0.1:${port}${list.match(/\/socket\/\d+\/\d+\/WebPage/g).at(-1)}`);
  const hear = (isWanted) =>
    new Promise((heard, failed) => {
      const listen = (data) => {
        const { params } = JSON.parse(data);
        const message = params?.message ? JSON.parse(params.message) : params;
        if (message && isWanted(message)) stop(heard, message);
      };
      const stop = (settle, outcome) => {
        clearTimeout(patience);
        socket.off("message", listen);
        settle(outcome);
      };
      const patience = setTimeout(stop, 20_000, failed, new Error("the page does not answer"));
      socket.on("message", listen);
    });
  socket.on("error", () => {});
  const { targetId } = (await hear((message) => message.targetInfo?.type === "page")).targetInfo;
  let last = 0;
  return async (expression) => {
    const id = ++last;
    const message = JSON.stringify({ id, method: "Runtime.evaluate", params: { expression, returnByValue: true } });
    socket.send(JSON.stringify({ id, method: "Target.sendMessageToTarget", params: { targetId, message } }));
    const { result, error } = await hear((reply) => reply.id === id);
    if (error || result.wasThrown) throw new Error(error?.message ?? result.result.description);
    return result.result.value;
  };
}

class DesktopWindow extends RemoteApp {
  constructor(display, port, { app, window }) {
    super({ run: (source) => this.run(source), click: (source) => this.#click(source) });
    Object.assign(this, { display, port, app, window });
  }

  async attach() {
    await expect(async () => (this.run = await inspect(this.port))).toPass({ ...SLOW_START, intervals: [250] });
    await this.expectText("nav", /Play/);
  }

  async #click(source) {
    const { x, y, width, height } = await this.run(`${source}.getBoundingClientRect().toJSON()`);
    this.display.xdotool("mousemove", "--window", this.window, Math.round(x + width / 2), Math.round(y + height / 2), "click", 1);
  }

  /** The ids of this app's own processes of that name. */
  processes(name) {
    const children = execFileSync("ps", ["-o", "pid=,args=", "--ppid", String(this.app.pid)], { encoding: "utf8" });
    return children.split("\n").filter((line) => line.includes(name)).map((line) => parseInt(line));
  }

  signal(name, signal) {
    const [only, ...others] = this.processes(name);
    expect(others).toEqual([]);
    process.kill(only, signal);
  }

  /** The page's ends of its connections to the app, as ports. */
  pagePorts() {
    const [network] = this.processes("WebKitNetworkProcess");
    const lines = execFileSync("ss", ["-Htnp", "state", "established"], { encoding: "utf8" }).split("\n");
    return lines.filter((line) => line.includes(`pid=${network},`)).map((line) => line.match(/:(\d+)/)[1]);
  }

  /** The app's end of a broken connection stays open until it has sent something into it. */
  hasSocketTo(port) {
    return execFileSync("ss", ["-Htnp", "dport", `:${port}`], { encoding: "utf8" }).includes(`pid=${this.app.pid},`);
  }

  windows() {
    return this.display.xdotool("search", "--all", "--onlyvisible", "--pid", this.app.pid, "--name", "^Four in a Row$").split("\n");
  }

  /** Waits until another window has taken the place of this one, and goes on with that. */
  async followReplacement() {
    await expect(() => {
      const [window, ...others] = this.windows();
      expect([window === this.window, others]).toEqual([false, []]);
      this.display.xdotool("windowfocus", window);
      this.window = window;
    }).toPass({ timeout: 30_000, intervals: [250] });
    await this.attach();
  }

  clipboard(type = "UTF8_STRING") {
    return execFileSync("xclip", ["-selection", "clipboard", "-out", "-target", type], { env: this.display.env, timeout: 10_000, stdio: "pipe" });
  }

  async #copy(text) {
    const owner = spawn("xclip", ["-selection", "clipboard"], { env: this.display.env, stdio: ["pipe", "ignore", "ignore"] });
    owner.stdin.end(text);
    await once(owner, "exit");
  }

  /** Into the open sheet's box, through the system's clipboard. */
  async paste(text) {
    await this.#copy(text);
    await expect.poll(() => this.all("dialog textarea")).toHaveLength(1);
    await this.run("document.querySelector('dialog textarea').select()");
    await this.run("document.querySelector('dialog textarea').focus()");
    this.display.xdotool("key", "ctrl+v");
    await expect.poll(() => this.run("document.querySelector('dialog textarea').value.slice(0, 20)"), SLOW_START).toBe(text.slice(0, 20));
  }

  /** Gives a path to the web view's own picker, once that has opened. */
  async chooseFile(path) {
    const picker = () => this.display.xdotool("search", "--all", "--onlyvisible", "--pid", this.app.pid, "--name", "^Select File");
    await expect(picker).toPass(SLOW_START);
    await this.#copy(path);
    // A busy picker can miss keys, so each try gives the whole path anew.
    await expect(async () => {
      this.display.xdotool("windowfocus", "--sync", picker());
      this.display.xdotool("key", "--delay", 500, "slash", "ctrl+a", "ctrl+v", "End", "Return");
      await expect(() => expect(picker).toThrow()).toPass({ timeout: 10_000, intervals: [250] });
    }).toPass(SLOW_START);
    this.display.xdotool("windowfocus", this.window);
  }

  record(key) {
    return JSON.parse(readFileSync(join(this.display.home, DATA, "records", `${key}.json`), "utf8"));
  }
}

/** Opens the app on these records, as support/records.js makes them. `command` starts it, if not plainly. */
export async function openWindow(display, records = {}, command = []) {
  mkdirSync(join(display.home, DATA, "records"), { recursive: true });
  for (const [key, value] of Object.entries(records)) {
    writeFileSync(join(display.home, DATA, "records", `${key}.json`), JSON.stringify(value));
  }
  const port = await freePort();
  display.env.WEBKIT_INSPECTOR_HTTP_SERVER = `127.0.0.1:${port}`;
  const window = new DesktopWindow(display, port, await launch(display, ...command));
  await window.attach();
  return window;
}
