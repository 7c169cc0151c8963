// Tells the style sheet how far along each slider is, which CSS cannot read from the input.

function placeThumbs() {
  for (const slider of document.querySelectorAll(".slider")) {
    const input = slider.querySelector("input");
    if (!input || !(slider instanceof HTMLElement)) continue;
    const [least, most] = [Number(input.min), Number(input.max)];
    slider.style.setProperty("--share", String((input.valueAsNumber - least) / (most - least)));
  }
}

// The thumb's number changes whenever the value does.
new MutationObserver(placeThumbs).observe(document.body, { subtree: true, childList: true, characterData: true });
