// Text on its way out of the page.

/**
 * The older command also works where the page is not a secure context, as in a desktop web view.
 * @param {string} text
 */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    /** @param {ClipboardEvent} event */
    const supply = (event) => {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
    };
    document.querySelector("textarea")?.select();
    document.addEventListener("copy", supply);
    const worked = document.execCommand("copy");
    document.removeEventListener("copy", supply);
    return worked;
  }
}

/** @param {"sent" | "dismissed" | "copied" | "not-copied"} shared */
function report(shared) {
  document.dispatchEvent(new CustomEvent("page:report", { detail: { shared } }));
}

/** @param {string} text */
async function copyAndReport(text) {
  report((await copy(text)) ? "copied" : "not-copied");
}

document.addEventListener("app:share", async ({ detail: text }) => {
  try {
    await navigator.share(/^https?:/.test(text) ? { url: text } : { text });
    report("sent");
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") report("dismissed");
    else await copyAndReport(text);
  }
});

document.addEventListener("app:copy", ({ detail }) => copyAndReport(detail));
