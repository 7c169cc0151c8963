// An iOS web view applies the system's text size only to Apple's named fonts, so measure one.

const USUAL_BODY_PX = 17;

const probe = document.createElement("div");
probe.id = "system-text";
probe.style.cssText = "font: -apple-system-body; position: fixed; width: 1em; visibility: hidden";
document.body.append(probe);

new ResizeObserver(() => {
  document.documentElement.style.setProperty("--system-text", String(probe.offsetWidth / USUAL_BODY_PX));
}).observe(probe);
