// Stored records, for starting in the middle of things. All but `play` and `current` are of format
// version 1, so nearly every test also goes through the upgrade.

/** Records of the current format, by key. */
export function current(records) {
  const versioned = ([key, value]) => [`2/${key}`, typeof value === "string" ? value : { version: 2, ...value }];
  return Object.fromEntries(Object.entries(records).map(versioned));
}

/** A two-player round, unless `opponent` says otherwise. */
export function play({ moves = "-", names = ["", ""], opponent = { friend: names }, round = {}, ...choices } = {}) {
  const live = { started: 1_790_000_000, seed: 1, opponent, first_seat: "black", moves, clock: choices.clock, ...round };
  return current({ play: { round: live, mode: opponent.friend ? "friend" : "computer", names, match_goal: choices.goal, ...choices } });
}

/** `level: null` is a two-player round. */
export function round({ moves = "-", level = null, you = "black", names = ["", ""], wins = [0, 0], seed = 1, ...more } = {}) {
  return {
    round: {
      version: 1,
      round: { level, first_seat: you, seed, started: 1_800_000_000, moves, resigned: false, preset: 0, help: { hint: false, undo: false }, ...more },
      choices: { mode: level ? "computer" : "friend", colour: you, level: level ?? "medium" },
      names,
      earlier_wins: wins,
      count_live_round: true,
      list_live_round: true,
      unfiled: [],
    },
  };
}

export function settings(changes = {}) {
  const defaults = {
    version: 1,
    text_size: "normal",
    high_contrast: null,
    speed: "fast",
    theme: "system",
    landing_marks: true,
    sound: true,
    vibration: true,
    shortcuts: true,
    language: null,
  };
  return { settings: { ...defaults, ...changes } };
}

/** Past games, oldest first. The flags add up 1 for resigned, 2 for a hint and 4 for an undo. */
export function library(games) {
  const packed = games.map(({ moves, level = "medium", you = "black", flags = 0, names = ["", ""] }, index) => {
    return [[1_790_000_000 + 600 * index, index, level, you, moves, 0, flags], names];
  });
  const chunks = {};
  for (let chunk = 0; 200 * chunk < packed.length; chunk++) {
    chunks[`games-${chunk}`] = { version: 1, games: packed.slice(200 * chunk, 200 * chunk + 200) };
  }
  return chunks;
}

export function progress(changes = {}) {
  const daily = { last_day: 0, days: 0 };
  return { progress: { version: 1, skill: 15, finished: [], daily, own: [], lessons: [], ...changes } };
}

export const [WON, LOST] = ["1212121", "12121232"];
export const DRAWN = "547125662261271266215743771576315353334444";
export const WON_BY_THE_LAST_DISC = "567555452343641722571334167142211647237366";
export const TWO_LINES_AT_ONCE = "34447547314456576";
