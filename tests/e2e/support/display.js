// Real windows on a display of their own, for the desktop app, Firefox and WebKit. Linux only.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";

import { test as base } from "./test.js";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  display: async ({}, use, { outputDir, skip }) => {
    skip(process.platform !== "linux", "needs Xvfb");
    // Without -noreset the display refuses connections for a moment after its last window is killed.
    const xvfb = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp", "-noreset"], {
      stdio: ["ignore", "pipe", "ignore"],
    });
    const [number] = await once(xvfb.stdout, "data");
    const home = join(outputDir, "home");
    mkdirSync(home, { recursive: true });
    const env = { PATH: process.env.PATH, HOME: home, DISPLAY: `:${String(number).trim()}`, LANG: "en_GB.UTF-8", NO_AT_BRIDGE: "1" };
    // GTK would start a bus, whose services outlive the test and mount a folder in its home.
    env.DBUS_SESSION_BUS_ADDRESS = "disabled:";
    const started = [];
    /** Kills the program together with the web view's processes. */
    const kill = async (child) => {
      if (child.exitCode !== null || child.signalCode !== null) return;
      process.kill(-child.pid, "SIGKILL");
      await once(child, "exit");
    };
    await use({
      home,
      /** What the programs started from now on get. */
      env,
      kill,
      start(program, ...options) {
        started.push(spawn(program, options, { env, cwd: home, detached: true, stdio: "ignore" }));
        return started.at(-1);
      },
      xdotool: (...options) => execFileSync("xdotool", options.map(String), { env, encoding: "utf8", timeout: 60_000 }).trim(),
    });
    for (const child of started) await kill(child);
    xvfb.kill();
  },
});

export { expect } from "./test.js";
