// Runs first, in any browser: says so if the browser is too old, and reloads if one of Clew's files is lost.
// biome-ignore-all lint/complexity/useArrowFunction: It must parse in browsers that lack arrow functions.

(function () {
  var MOST_RELOADS = 4;

  // Chromium has had the first since 85, and Safari the second since 15.4.
  if (!(window.Promise && "any" in Promise && window.HTMLDialogElement)) {
    window.tooOld = true;
    document.addEventListener("DOMContentLoaded", function () {
      document.getElementById("loading").hidden = true;
      document.getElementById("too-old").hidden = false;
    });
    return;
  }

  // A browser never fetches a module again once it has failed, so only a reload helps.
  function reloadSoon(event) {
    var lost = event.target;
    if (lost.tagName !== "SCRIPT" && lost.rel !== "stylesheet") return;
    var reloads = history.state ? history.state.reloads || 0 : 0;
    if (reloads >= MOST_RELOADS) return;
    history.replaceState({ reloads: reloads + 1 }, "");
    setTimeout(function () {
      location.reload();
    }, 500 * reloads);
  }
  window.addEventListener("error", reloadSoon, true);
})();
