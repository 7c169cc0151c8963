// A quick game in WebKitGTK. tests/slow/browsers.spec.js has the rest.

import { expect, test } from "./support/display.js";
import { startWebKit } from "./support/webdriver.js";

test("a game is played and restored in WebKit", async ({ display, host }) => {
  const app = await startWebKit(display);
  await app.open(host.url);
  await app.expectStatus(/Your turn/);
  await app.playTurn();
  await app.playTurn();

  const before = await app.stacks();
  expect(before.join("")).toHaveLength(4);
  await app.reload();
  await app.expectStacks(before);
  await app.playOut();
  expect(await app.all("[role=alert]")).toEqual([]);
});
