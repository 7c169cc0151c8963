// WebKitGTK is the nearest thing to Safari that Linux has. It is driven over plain WebDriver.

import { once } from "node:events";
import { createServer } from "node:net";

import { expect, test } from "./support/display.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startWebKit(display) {
  const port = await freePort();
  display.start("WebKitWebDriver", `--port=${port}`);
  const call = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await expect(() => call("status")).toPass({ timeout: 30_000 });
  const { sessionId } = await call("session", { capabilities: {} });
  const send = (path, body = {}) => call(`session/${sessionId}/${path}`, body);
  return {
    send,
    all: (selector, property) =>
      send("execute/sync", {
        script: "return [...document.querySelectorAll(arguments[0])].map((element) => element[arguments[1]])",
        args: [selector, property],
      }),
    async click(selector) {
      const [element] = Object.values(await send("element", { using: "css selector", value: selector }));
      await send(`element/${element}/click`);
    },
  };
}

test("a game is played and restored in WebKit", async ({ display, host }) => {
  const browser = await startWebKit(display);
  const status = async () => String(await browser.all("[role=status]", "textContent"));
  const columns = () => browser.all(".column", "ariaLabel");
  const awaitTurn = () => expect.poll(status).toMatch(/Your turn|win|Draw/);
  const move = async () => {
    const before = await columns();
    await browser.click(".column:not([aria-label$=full])");
    await expect.poll(columns).not.toEqual(before);
    await awaitTurn();
  };
  await browser.send("url", { url: host.url });
  await awaitTurn();
  await move();
  await move();

  const before = await columns();
  expect(String(before).match(/black|white/g)).toHaveLength(4);
  await browser.send("refresh");
  await expect.poll(columns).toEqual(before);
  while ((await status()).includes("Your turn")) await move();
  expect(await browser.all("[role=alert]", "textContent")).toEqual([]);
});
