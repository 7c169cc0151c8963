import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];
const ON_MACOS = [
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
];

const onPath = (name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name));

export const WHOLE_BROWSER = process.env.CHROMIUM ?? [...NAMES.flatMap(onPath), ...ON_MACOS].find(existsSync);

export const launchOptions = {
  // The shell builds no window round each page, which halves the time of a short test.
  executablePath: process.env.CHROMIUM ?? onPath("chromium-headless-shell").find(existsSync) ?? WHOLE_BROWSER,
  // The shell would otherwise hint its fonts, and so set text wider than a browser does.
  args: ["--disable-quic", "--font-render-hinting=none"],
};

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };

export const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 700, height: 700 },
  { width: 1280, height: 800 },
];
