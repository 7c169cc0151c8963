// Keeps a move that is made on the empty frame, shows it at once, and plays it when the app is up.
//
// The site builder puts this in the page itself, after `startup.js`, and it keeps to the same syntax.

(function () {
  var KEYS = "1234567";
  /** The column of the disc on the frame, counted from 0. */
  var kept = -1;

  /** @param {number} column */
  function keep(column) {
    var piece = document.querySelector(".startup .cells > *");
    // `startup.js` has marked the page if anything but a first game is coming.
    if (kept >= 0 || column < 0 || !piece || document.documentElement.hasAttribute("data-startup")) return;
    kept = column;
    piece.className = "cell row-1 column-" + (column + 1) + " falls";
  }

  document.addEventListener("click", function (event) {
    var board = event.target instanceof Element && event.target.closest(".startup .board");
    if (!board) return;
    var box = board.getBoundingClientRect();
    // The rim is a tenth of a column wide.
    keep(Math.max(0, Math.min(6, Math.floor(((event.clientX - box.left) / box.width) * 7.2 - 0.1))));
  });
  document.addEventListener("keydown", function (event) {
    if (!event.ctrlKey && !event.altKey && !event.metaKey && event.key) keep(KEYS.indexOf(event.key));
  });

  document.addEventListener("app-up", function () {
    var column = document.querySelectorAll("[data-first-launch] .column")[kept];
    var cells = document.querySelector("#main .cells");
    if (!(column instanceof HTMLElement) || !cells) return;
    // It has fallen already.
    new MutationObserver(function (_, observer) {
      observer.disconnect();
      var piece = cells && cells.querySelector(".falls");
      if (piece) piece.getAnimations().forEach(function (fall) { fall.finish(); });
    }).observe(cells, { childList: true });
    column.click();
  });
})();
