// Passes on the text or link that another app has handed to MainActivity.

function passOn() {
  const arrived = window.activity.takeArrival();
  if (arrived) document.dispatchEvent(new CustomEvent("page:report", { detail: { arrived } }));
}

// Until the app listens, the activity keeps it.
document.addEventListener("app:hello", () => {
  document.addEventListener("app:arrival", passOn);
  passOn();
});
