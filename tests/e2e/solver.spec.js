import { workerOf } from "./support/engine.js";
import { random } from "./support/random.js";
import { expect, test } from "./support/test.js";

test("the WebAssembly search, which has its own vector code, finds the book's scores", async ({ app, page }) => {
  const pick = random(4);
  // Six discs cannot have won, or overfilled a column.
  const openings = Array.from({ length: 20 }, () => Array.from({ length: 6 }, () => pick([..."1234567"])).join(""));
  const worker = await workerOf({ app, page });
  const scores = async (book) => {
    await worker.restart({ book });
    const found = [];
    for (const moves of openings) found.push((await worker.ask({ Score: moves })).reply.Score);
    return found;
  };
  const fromBook = await scores(true);
  expect(new Set(fromBook.map(Math.sign))).toEqual(new Set([-1, 0, 1]));
  expect(await scores(false)).toEqual(fromBook);
});
