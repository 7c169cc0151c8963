// Files on their way into the page, for src/platform/picker.rs.

const PIECE_LENGTH = 1_000_000;

/** @param {{ text: string } | "end" | "too-large" | "failed"} file */
function report(file) {
  document.dispatchEvent(new CustomEvent("page:report", { detail: { file } }));
}

/** @param {string} text */
function sendInPieces(text) {
  for (let start = 0, end; start < text.length; start = end) {
    end = start + PIECE_LENGTH;
    // Rust would refuse half of a character that takes two places.
    if ((text.codePointAt(end - 1) ?? 0) > 0xffff) end++;
    report({ text: text.slice(start, end) });
  }
  report("end");
}

/**
 * It is taken for UTF-8 unless a byte-order mark says otherwise.
 * @param {File} file
 * @param {number} mostBytes
 */
function read(file, mostBytes) {
  if (file.size > mostBytes) return report("too-large");
  const reader = new FileReader();
  reader.onload = () => sendInPieces(String(reader.result));
  reader.onerror = () => report("failed");
  reader.readAsText(file);
}

/**
 * Dioxus must not hear these, or it would put its own picker in place of the web view's.
 * @param {Event} event
 */
function onFileInput(event) {
  const input = event.target;
  if (!(input instanceof HTMLInputElement && input.type === "file")) return;
  event.stopPropagation();
  // Choosing the same file again should read it again, and that needs a change.
  if (event.type === "click") input.value = "";
  if (event.type === "change" && input.files?.[0]) read(input.files[0], Number(input.dataset.mostBytes));
}

for (const type of ["click", "input", "change"]) addEventListener(type, onFileInput, true);
