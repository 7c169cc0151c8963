// The tests that scripts/test runs only when it is asked for them.

import usual from "../../playwright.config.js";

// A user can have only one Orca.
export default { ...usual, testDir: ".", workers: 1, timeout: 300_000 };
