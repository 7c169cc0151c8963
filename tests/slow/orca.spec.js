// Playing by ear. Each test holds all that Orca says to a pattern, so a repeat or a gap fails it.

import { play, settings } from "../e2e/support/records.js";
import { expect, test } from "./orca/reader.js";

const against = (computer, moves = "-") => ({ ...play({ moves, opponent: { computer } }), ...settings({ speed: "slow" }) });

/** Orca names a column when a key brings the focus to it. */
const COLUMN = String.raw`(Column \d: [a-z, ]+ push button( greyed)?\. )?`;
const dropped = (colour, column = "\\d") => String.raw`${colour} dropped in column ${column}, row \d\.`;
const exactly = (...parts) => new RegExp(`^${COLUMN}${parts.join(" ")}$`);

async function openBoard({ app, reader }, records, route) {
  await app.open(records, route);
  await reader.hear(/Finished loading Four in a Row/);
  return reader.reach(/Column 1/);
}

test("a whole game", async ({ app, reader }) => {
  expect(await openBoard({ app, reader }, against(20))).toMatch(/^Board .*Column 1: empty push button\. Row 1: A disc would land here\./);
  let said = "Your turn.";
  while (said.endsWith("Your turn.")) {
    const column = String((await app.stacks()).findIndex((stack) => stack.length < 6) + 1);
    said = await reader.press(column, /Your turn|wins/);
    expect(said).toMatch(exactly(dropped("Black", column), "Owl is thinking\\.", dropped("White"), "(Your turn\\.|Owl wins\\. Four [^.]+\\.( Still finding your level\\.)?)"));
  }
  expect(await reader.reach(/Rematch/)).toMatch(/^Rematch push button/);
});

test("a hint and its line", async ({ app, reader }) => {
  await openBoard({ app, reader }, against(2, "344234646661"));
  const looking = "(Looking for the best move… )?";
  expect(await reader.press("h", /Another hint/)).toMatch(exactly(`${looking}Look at what your marked discs could become\\. Another hint gives the move\\.`));
  expect(await reader.press("h")).toBe("Drop in column 5. That makes a threat with another right above it, so blocking fails. It wins in 2 moves.");
  expect(await reader.reach(/Column 5/, "Right")).toMatch(/Row 1: Drop here\. Row 2: Black wins on this cell\. Row 3: Black wins on this cell\.$/);

  await reader.reach(/Show me/);
  expect(await reader.press("Return", /Step forward/)).toMatch(/^Forward push button\. Black can win in 2 moves\. Best play ends in two stacked threats\. Step forward to see it played\.$/);
  expect(await reader.press("Return")).toBe("Black can win at once. 1 of 3: Black drops in column 5. If White blocks, the other side wins on the cell above.");
  expect(await reader.press("Return")).toBe("2 of 3: White drops in column 5.");
  expect(await reader.press("Return", /3 of 3/)).toMatch(/Black wins\. 3 of 3: Black drops in column 5\./);
  expect(await reader.press("Escape", /Your turn/)).toMatch(/Your turn\. Drop in column 5\./);
});

test("a puzzle, missed and then solved", async ({ app, reader }) => {
  await openBoard({ app, reader }, settings({ speed: "slow" }), "#/puzzle/4653466454556");
  const refutation = "Not that one\\. Column 1 lets Black force a win\\. Black can answer in column 3\\. With best play, that wins in 8 moves\\.";
  expect(await reader.press("1", /Black dropped/)).toMatch(exactly(`${dropped("White", 1)}( White to win in 2\\.)?`, refutation, dropped("Black", 3)));
  expect(await reader.press("h", /Drop in/)).toMatch(/White to win in 2\. .*Drop in column 3\. That makes two threats at once/);
  expect(await reader.press("3", /Keep going/)).toMatch(exactly(dropped("White", 3), "White to win in 2\\.", dropped("Black", 6), "White to win at once\\. Right so far\\. Keep going\\."));
  const [, column] = (await reader.press("h", /Drop in/)).match(/Drop in column (\d)\. That wins at once\.$/);
  expect(await reader.press(column, /Solved/)).toMatch(exactly(`${dropped("White", column)}( White to win at once\\.)?`, "Solved[^]*"));
});
