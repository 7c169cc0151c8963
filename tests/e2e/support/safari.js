/** Has Chromium answer as Safari on an iPhone does, in a tab or else on the home screen. */
export function poseAsSafari(page, { standalone = false } = {}) {
  return page.addInitScript((standalone) => {
    Object.defineProperties(navigator, { vendor: { value: "Apple Computer, Inc." }, standalone: { value: standalone } });
  }, standalone);
}
