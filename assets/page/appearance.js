// What surrounds the app: the title, the language, the browser's bars and the system's preferences.

const moreContrast = matchMedia("(prefers-contrast: more)");

function reportContrast() {
  const detail = { "prefers-contrast": moreContrast.matches };
  document.dispatchEvent(new CustomEvent("page:report", { detail }));
}

function tintBars() {
  const colour = getComputedStyle(document.body).backgroundColor;
  for (const meta of document.querySelectorAll("meta[name=theme-color]")) {
    meta.setAttribute("content", colour);
  }
}

function reportUtcOffset() {
  const detail = { "utc-offset-minutes": Math.round(-new Date().getTimezoneOffset()) };
  document.dispatchEvent(new CustomEvent("page:report", { detail }));
}

moreContrast.addEventListener("change", reportContrast);
document.addEventListener("app:hello", reportContrast);
document.addEventListener("app:hello", reportUtcOffset);
document.addEventListener("visibilitychange", reportUtcOffset);

document.addEventListener("app:language", ({ detail }) => {
  document.documentElement.lang = detail.code;
  document.documentElement.dir = detail.rtl ? "rtl" : "ltr";
});

matchMedia("(prefers-color-scheme: dark)").addEventListener("change", tintBars);

/** The app's attributes that the root is styled by. With `:has()` every new disc would restyle it. */
const LOOK = ["data-theme", "data-contrast", "data-text"];

function copyLook() {
  const [root, app] = [document.documentElement, document.querySelector(".app")];
  const changed = LOOK.filter((name) => app && app.getAttribute(name) !== root.getAttribute(name));
  for (const name of changed) root.setAttribute(name, app?.getAttribute(name) ?? "");
  if (changed.length > 0) tintBars();
}

new MutationObserver(copyLook).observe(document.body, { subtree: true, childList: true, attributeFilter: LOOK });
copyLook();

document.addEventListener("app:title", ({ detail }) => void (document.title = detail));

/** @type {Element | null} */
let heading = null;

// A new heading means a new screen, which starts at its top and is announced from there, unless it
// names the place at which it was left.
new MutationObserver(() => {
  const current = document.querySelector("h1");
  if (current && heading && current !== heading) {
    current.closest("main")?.scrollTo(0, 0);
    const resumed = document.querySelector("[data-resume]");
    resumed?.scrollIntoView({ block: "center" });
    (resumed?.querySelector("a") ?? current).focus({ preventScroll: true });
  }
  heading = current ?? heading;
}).observe(document.body, { subtree: true, childList: true });
