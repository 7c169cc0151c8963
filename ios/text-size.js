// An iOS web view applies the system's text size only to Apple's named fonts, so measure one.

const USUAL_BODY_PX = 17;
/** The largest settings triple the size, which would leave no room for the board. */
const LARGEST_SCALE = 2;

const probe = document.createElement("div");
probe.style.cssText = "font: -apple-system-body; position: fixed; width: 1em; visibility: hidden";
document.body.append(probe);

new ResizeObserver(() => {
  const scale = Math.min(probe.offsetWidth / USUAL_BODY_PX, LARGEST_SCALE);
  document.documentElement.style.fontSize = `${scale * 100}%`;
}).observe(probe);
