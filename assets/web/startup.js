// Takes the page's empty frame away once the app is up, or says why it is not.
//
// The site builder puts this in the page itself, since it has to run when no other file arrives. It
// keeps to syntax that a browser too old for the app can read.

(function () {
  var root = document.documentElement;
  var LONGEST_WAIT_MS = 60000;
  // How soon after a lift its click comes.
  var CLICK_MS = 50;
  // A module that declares one function type, with a vector for its result. Safari has those from 16.4.
  var USES_VECTORS = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b];
  var isBroken = false;
  var isPressed = false;

  /** @param {"failed" | "too-old"} reason */
  function tell(reason) {
    if (root.getAttribute("data-startup") !== "too-old") root.setAttribute("data-startup", reason);
  }

  /** The app may still turn up without one of its files, but could not be used. */
  function giveUp(/** @type {"failed" | "too-old"} */ reason) {
    isBroken = true;
    tell(reason);
  }

  function isModern() {
    if (typeof WebAssembly !== "object" || typeof HTMLDialogElement !== "function") return false;
    if (!WebAssembly.validate(new Uint8Array(USES_VECTORS))) return false;
    return CSS.supports("container-type", "size") && CSS.supports("selector(:has(a))");
  }

  /** @param {Event} event */
  function onError(event) {
    if (event.target instanceof HTMLScriptElement && event.target.src.indexOf(location.origin) === 0) giveUp("failed");
    else if (event instanceof ErrorEvent && event.filename.indexOf(location.origin) === 0) tell("failed");
  }

  /** The page holds its few words in every language. */
  function chooseLanguage() {
    var tags = navigator.languages || [];
    for (var index = 0; index < tags.length; index++) {
      var words = document.querySelector('.startup-failure [lang="' + String(tags[index]).slice(0, 2) + '"]');
      if (words && words.parentNode) return void words.parentNode.insertBefore(words, words.parentNode.firstChild);
    }
  }

  if (!isModern()) giveUp("too-old");
  // A returning visitor's app is cached, and the frame would only flash by in the wrong colours.
  else if (navigator.serviceWorker && navigator.serviceWorker.controller) root.setAttribute("data-startup", "cached");
  else if (!/^#?\/?(play)?$/.test(location.hash)) root.setAttribute("data-startup", "link");
  addEventListener("error", onError, true);
  var waiting = setTimeout(tell, LONGEST_WAIT_MS, "failed");

  /** A finger that is on the frame finishes its tap there. */
  function handOver() {
    var frame = document.querySelector(".startup");
    if (isBroken || isPressed || !frame || !document.querySelector("#main .app")) return;
    observer.disconnect();
    clearTimeout(waiting);
    removeEventListener("error", onError, true);
    document.removeEventListener("pointerup", endPress);
    root.removeAttribute("data-startup");
    frame.remove();
    document.dispatchEvent(new Event("app-up"));
  }

  function endPress() {
    if (!isPressed) return;
    setTimeout(function () {
      isPressed = false;
      handOver();
    }, CLICK_MS);
  }

  var observer = new MutationObserver(handOver);
  observer.observe(root, { subtree: true, childList: true });
  document.addEventListener("pointerdown", function (event) {
    if (event.target instanceof Element && event.target.closest(".startup .board")) isPressed = true;
  });
  document.addEventListener("pointerup", endPress);
  document.addEventListener("pointercancel", endPress);

  // The document is parsed by then, though its scripts may never arrive.
  document.addEventListener("readystatechange", chooseLanguage, { once: true });
  document.addEventListener("click", function (event) {
    if (event.target instanceof Element && event.target.closest(".startup-failure button")) location.reload();
  });
  addEventListener("online", function () {
    if (root.getAttribute("data-startup") === "failed") location.reload();
  });
})();
