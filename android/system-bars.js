// The page stops short of Android's bars, so it tells MainActivity what colour to put behind them.

const themeColour = document.createElement("meta");
themeColour.name = "theme-color";
document.head.append(themeColour);

// appearance.js keeps every theme-color at the page's background, as "rgb(R, G, B)".
new MutationObserver(() => {
  const [red, green, blue] = themeColour.content.match(/\d+/g).map(Number);
  window.activity.tint(red, green, blue);
}).observe(themeColour, { attributeFilter: ["content"] });
