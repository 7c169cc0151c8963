// Stored records of the current format, for starting in the middle of things.

const LEVELS = { easy: 3, medium: 11, hard: 16, perfect: 20 };
const WEEK = 7 * 24 * 60 * 60;

/** Records by key. A string is planted as it is. */
export function current(records) {
  const versioned = ([key, value]) => [key, typeof value === "string" ? value : { version: 3, ...value }];
  return Object.fromEntries(Object.entries(records).map(versioned));
}

/** A two-player round, unless `opponent` says otherwise. */
export function play({ moves = "-", names = ["", ""], help = [], discs = [], opponent = { friend: names }, round = {}, ...choices } = {}) {
  const live = { started: 1_790_000_000, seed: 1, opponent, first_seat: "black", moves, clock: choices.clock, discs: discs[0] && discs, ...round };
  const seated = names.map((name, seat) => ({ name, help: help[seat], disc: discs[seat] }));
  return current({ play: { round: live, mode: opponent.friend ? "friend" : "computer", seated, match_goal: choices.goal, ...choices } });
}

const opponentOf = (level, names) => (level ? { computer: LEVELS[level] ?? level } : { friend: names });

/** A round at a level that the player chose. `level: null` is a two-player round. */
export function round({ moves = "-", level = null, you = "black", names = ["", ""], wins = [0, 0], seed = 1, ...more } = {}) {
  const live = { first_seat: you, seed, started: 1_800_000_000, ...more };
  const choices = { colour: you, level: LEVELS[level ?? "medium"] ?? level, matched: false, earlier_wins: wins };
  return play({ moves, names, opponent: opponentOf(level, names), round: live, ...choices });
}

export const settings = (changes = {}) => current({ settings: { speed: "fast", ...changes } });

/** Past games, oldest first. The flags add up 1 for resigned, 2 for a hint and 4 for an undo. */
export function library(games) {
  const weeks = {};
  games.forEach(({ moves, level = "medium", you = "black", flags = 0, names = ["", ""], ...more }, seed) => {
    const started = 1_790_000_000 + 600 * seed;
    const resigner = level ? you : ["black", "white"][moves.length % 2];
    const help = { resigned: flags & 1 ? resigner : null, hint: Boolean(flags & 2), undo: Boolean(flags & 4) };
    const week = (weeks[`games-${Math.floor(started / WEEK)}`] ??= { games: {} });
    week.games[`${started}-${seed}`] = { started, seed, opponent: opponentOf(level, names), first_seat: you, moves, ...help, ...more };
  });
  return current(weeks);
}

export function progress({ finished = [], lessons = [], daily, ...more } = {}) {
  const set = (members) => Object.fromEntries(members.map((member) => [member, true]));
  const runs = daily ? { [daily.last_day - daily.days + 1]: daily.last_day } : {};
  return current({ progress: { finished: set(finished), lessons: set(lessons), daily: runs, ...more } });
}

export const [WON, LOST] = ["1212121", "12121232"];
/** Enough games against Medium, won and lost by turns, to settle the player's level. */
export const EVEN_RECORD = Array.from({ length: 40 }, (_, index) => ({ moves: index % 2 ? WON : LOST }));
export const DRAWN = "547125662261271266215743771576315353334444";
export const WON_BY_THE_LAST_DISC = "567555452343641722571334167142211647237366";
export const TWO_LINES_AT_ONCE = "34447547314456576";
