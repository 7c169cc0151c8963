// Every screen and dialog, for the tests that hold for all of them.

import { DRAWN, EVEN_RECORD, LOST, WON, current, library, play, progress, round } from "./records.js";
import { poseAsSafari } from "./safari.js";
import { translated } from "./words.js";

/** Each step is a class to wait for, `>` and a class to press, a key, or a button's English name. */
function view(records, route = "", ...steps) {
  return async (app, settings) => {
    const { page } = app;
    await app.open({ ...records, ...settings }, route);
    for (const step of steps) {
      if (step.startsWith(".")) await page.locator(step).first().waitFor();
      else if (step.startsWith(">")) await page.locator(step.slice(1)).first().click();
      else if (step.length === 1) await page.keyboard.press(step);
      else await page.getByRole("button", { name: translated(step, settings.settings.language) }).last().click();
    }
  };
}

const inSafari = (show) => (app, settings) => poseAsSafari(app.page).then(() => show(app, settings));

const LIVE = round({ moves: "4453" });
const MATCH = { moves: "11223", names: ["Owl", "Fox"], goal: 3, clock: "three_minutes" };
const PAST = library([{ moves: DRAWN, level: null }, { moves: LOST, flags: 6 }, ...Array(3).fill({ moves: WON })]);
const HINT = [round({ moves: "344234646661" }), "", "Hint", ".lit:not(.player)", "Hint", ".best"];
const BY_LINK = [{}, "", "New game", ">.segments label:nth-child(3)", "New game", ".link", "4"];
const REVIEW = [PAST, `#/game/${LOST}`, ".was-played"];

/** The ending with the most words, reached with a repertoire of one short line. */
async function endOfLine(app, settings) {
  await app.page.route("**/openings.tsv", (route) => route.fulfill({ body: "43656566544\todd-threat 3\t......\t......" }));
  const turns = [..."466654"].flatMap((key, turn) => [...(turn ? [`.board-space .disc >> nth=${2 * turn - 1}`] : []), ".columns.open", key]);
  await view({}, "#/learn/openings/session", ...turns, ".solved")(app, settings);
}

async function endOfToday(app, settings) {
  const day = await app.page.evaluate(() => Math.floor((Date.now() / 60_000 - new Date().getTimezoneOffset()) / 1440));
  await view(progress({ daily: { last_day: day, days: 4 }, today: [day, 3, ["position 445", "lesson under", "puzzle 4455"]] }), "#/today", ".gains")(app, settings);
}

export const VIEWS = {
  "a round against the computer": view(round({ moves: "4453", level: "medium" })),
  "a two-player round": view(LIVE),
  "a finished round": view(round({ moves: "1212121" })),
  "the first launch": view({}, "", ".invite"),
  "a win against a matched level": view(play({ moves: "121212", opponent: { matched: 2 } }), "", "1", ".result"),
  "a first win that moves the level": view({ ...library(EVEN_RECORD), ...round({ moves: "121212", level: "hard" }) }, "", "1", ".first-win"),
  "an offer of another level": view({ ...library([{ moves: WON }, { moves: WON }]), ...round({ moves: WON, level: "medium" }) }, "", ".offer"),
  "a match with clocks": view(play({ ...MATCH, help: ["threats", "traps"] }), "", "Resume"),
  "long names with clocks": view(play({ moves: "11223", names: ["Grandmother", "Maximilian"], clock: "one_minute" }), "", "Resume"),
  "a round face to face": view(play({ ...MATCH, face_to_face: true }), "", "Resume"),
  "a win face to face": view(play({ moves: WON, names: MATCH.names, face_to_face: true })),
  "a notice": view({ play: "{" }),
  "an adjourned round": view(play({ moves: "7", adjourned: [{ round: { ...play({ moves: "4453" }).play.round, seed: 2 } }] }), "", ".notice"),
  "Safari's notice": inSafari(view(PAST, "", ".notice")),
  "the advice for Safari": inSafari(view(PAST, "", "Keep them", ".sheet")),
  "the New game sheet": view(round({ level: "medium" }), "", "New game"),
  "the sheet for two players": view({ ...PAST, ...play(MATCH) }, "", "New game"),
  "the restart check": view(LIVE, "", "New game", "New game"),
  "the resign check": view(LIVE, "", "Resign"),
  "a person's sheet": view({ ...PAST, ...play({ ...MATCH, clock: null, discs: ["heart", "heart"], round: { discs: ["heart", "sun"] } }) }, "", ">.player + .player"),
  "the player's own disc": view(round({ level: "easy" }), "", ">.player"),
  "chosen discs with help": view(play({ moves: "11223", discs: ["heart", "sun"], help: ["none", "threats"] }), "", ".arrow"),
  "a round that is practice": view(round({ moves: "4453", level: "easy", hint: true })),
  "a hint": view(...HINT),
  "a hint's line": view(...HINT, "Show me", ".step"),
  "a game by link": view(...BY_LINK),
  "the options of a game by link": view(...BY_LINK, ">.top-bar button", ".sheet"),
  "an invitation by link": view({}, "#/play/1i6gaj6-4-ofm", ".link"),
  "the Continue in the app sheet": view({}, "#/play/1i6gaj6-4-ofm", ">.top-bar button", "Continue in the app"),
  "the shortcuts": view(LIVE, "", "?", ".shortcuts"),
  "a review": view(...REVIEW),
  "a verdict with advice": view(round({ moves: "4455362", level: "medium", you: "white" }), "", ".verdict.dim > span:not(:empty)"),
  "a moment with long words": view({}, "#/game/5346141734344154337", ".was-played"),
  "a review's last page": view(...REVIEW, "Next", ".next-time"),
  "a wrong try": view(...REVIEW, "7", ".message.wrong"),
  "a link with an illegal move": view({}, "#/game/448", ".blank .button"),
  "the Share sheet": view(...REVIEW, "Share"),
  "the analysis board": view({}, "#/analysis/4453", "Back", "2", ".drop-here"),
  "the fours that are enough": view({}, "#/analysis/2364344644422223", ".four"),
  "the analysis menu": view({}, "#/analysis/4453", "More"),
  "saved and recent lines": view({}, "#/analysis/4453", "More", "Saved and recent"),
  "setting up a position": view({}, "#/analysis/4453", "More", "Set up a position"),
  Puzzles: view({}, "#/puzzles", ".entry"),
  "a puzzle": view({}, "#/puzzles/daily", ".study"),
  "a puzzle's hint": view({}, "#/puzzle/344234646661", "Hint", ".drop-here"),
  "a lesson": view({}, "#/learn/double", "3", ".right"),
  "a solved daily puzzle": view(current({ progress: { daily: { 0: 99_999 } } }), "#/puzzles/daily", ".study"),
  "missed puzzles": view(current({ progress: { queue: { 4455: [1, 0, 0, "puzzle"] } } }), "#/puzzles", ".tile"),
  "the cost of looking a puzzle up": view({}, "#/puzzles/daily", "Analysis board", ".sheet"),
  "a link that is no puzzle": view({}, "#/puzzle/4", ".blank .button"),
  "a mended mistake in Today": view(current({ progress: { queue: { 73511422244: [0, 0, 0, "game"] } } }), "#/today", ".columns.open", "3", ".solved"),
  "the end of Today": endOfToday,
  "the offer of Today": view({ ...library([{ moves: WON, day: 1 }]), ...round({ level: "easy" }) }, "", ".invite[href]"),
  "a lesson's film": view({}, "#/learn/parity", ".shaded"),
  "a slip against Perfect": view({}, "#/learn/challenge", ".columns.open", "1", ".step"),
  "a lesson with a plan": view({}, "#/learn/following", ".drop-here"),
  "a lesson with long words": view({}, "#/learn/defending", ".drop-here"),
  "a drill that is thrown away": view({}, "#/learn/play/73511422244", ".columns.open", "1", ".wrong"),
  "the end of an opening line": endOfLine,
  "a warning": view(round({ moves: "445", level: "easy", you: "white" }), "#/settings", ">:nth-match([role=switch], 3)", ">nav a", ".columns.open", "1", ".hands-over"),
  "a new opening move": view({}, "#/learn/openings/session", ".step"),
  "a wrong opening move": view({}, "#/learn/openings/session", ".step", "1", ".wrong"),
  Learn: view(progress({ lessons: ["rules"] }), "#/learn", ".today-card"),
  "the rules and tips": view({}, "#/learn/guide"),
  Games: view(PAST, "#/games"),
  "the level and the ladder in Games": view(library(EVEN_RECORD), "#/games", ">.record summary"),
  "Games before the first game": view({}, "#/games"),
  "a refused paste": view({}, "#/games", "Paste a game", "Review", ".fault"),
  Settings: view({}, "#/settings"),
};
