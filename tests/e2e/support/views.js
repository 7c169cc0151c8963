// Every screen and dialog, for the tests that hold for all of them.

import { round } from "./records.js";

function view(records, route = "", ...buttons) {
  return async (app, settings) => {
    await app.open({ ...records, ...settings }, route);
    for (const name of buttons) await app.page.getByRole("button", { name }).last().click();
  };
}

const LIVE = round({ moves: "4453" });

export const VIEWS = {
  "a round against the computer": view(round({ moves: "4453", level: "medium" })),
  "a two-player round": view(LIVE),
  "a finished round": view(round({ moves: "1212121" })),
  "a notice": view({ round: "{" }),
  "the New game sheet": view(round({ level: "medium" }), "", "New game"),
  "the restart check": view(LIVE, "", "New game", "New game"),
  "the resign check": view(LIVE, "", "Resign"),
  "the Players sheet": view(LIVE, "", "Player 1"),
  Learn: view({}, "#/learn"),
  Settings: view({}, "#/settings"),
};
