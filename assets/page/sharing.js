// Text and files on their way out of the page.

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

/** @param {string} text */
async function copyAndReport(text) {
  document.dispatchEvent(new CustomEvent("page:report", { detail: { copied: await copy(text) } }));
}

document.addEventListener("app:share", async ({ detail: text }) => {
  try {
    await navigator.share(/^https?:/.test(text) ? { url: text } : { text });
  } catch (error) {
    const wasDismissed = error instanceof DOMException && error.name === "AbortError";
    if (!wasDismissed) await copyAndReport(text);
  }
});

document.addEventListener("app:copy", ({ detail }) => copyAndReport(detail));

let lastDownload = "";

document.addEventListener("app:download", ({ detail: { name, text } }) => {
  URL.revokeObjectURL(lastDownload);
  lastDownload = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href: lastDownload, download: name }).click();
});

// Choosing the same file again should import it again, and that needs a change.
document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "file") target.value = "";
});
