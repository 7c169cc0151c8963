// Stored records, for starting in the middle of things.

export const PREFIX = "four-in-a-row/";

/** `level: null` is a two-player round. */
export function round({ moves = "-", level = null, you = "black", names = ["", ""], wins = [0, 0], seed = 1, ...more } = {}) {
  return {
    round: {
      version: 1,
      round: { level, first_seat: you, seed, started: 1_800_000_000, moves, resigned: false, ...more },
      choices: { mode: level ? "computer" : "friend", colour: you, level: level ?? "medium" },
      names,
      earlier_wins: wins,
      count_live_round: true,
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
  };
  return { settings: { ...defaults, ...changes } };
}

export const DRAWN = "547125662261271266215743771576315353334444";
export const WON_BY_THE_LAST_DISC = "567555452343641722571334167142211647237366";
export const TWO_LINES_AT_ONCE = "34447547314456576";
