// MainActivity turns off the web view's own text zoom, which would multiply ours without a cap.

function followSystem() {
  document.documentElement.style.setProperty("--system-text", String(window.activity.fontScale()));
}

followSystem();
document.addEventListener("app:font-scale", followSystem);
