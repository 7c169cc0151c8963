// Text that is shared with the installed web app comes in its address, as the manifest asks.

document.addEventListener("app:hello", () => {
  const query = new URLSearchParams(location.search);
  const arrived = [...query.getAll("shared-text"), ...query.getAll("shared-url")].join(" ").trim();
  if (!arrived) return;
  // A reload must not bring it again.
  history.replaceState(history.state, "", location.pathname + location.hash);
  document.dispatchEvent(new CustomEvent("page:report", { detail: { arrived } }));
});
