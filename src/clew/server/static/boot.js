// Runs first, in any browser: says so if the browser is too old, reloads if one of Clew's files is lost, and
// opens a table's socket.
// biome-ignore-all lint/complexity/useArrowFunction: It must parse in browsers that lack arrow functions.
// biome-ignore-all lint/style/useTemplate: They lack templates too.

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

  // A socket takes two round trips to open, which pass while the table's script is on its way.
  if (document.currentScript.dataset.entry !== "app") return;
  var query = new URLSearchParams(location.search);
  var address = new URL("api/tables/" + location.pathname.split("/").pop() + "/socket", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  address.search = "patches=all&chat&key=" + encodeURIComponent(query.get("key") || "");
  if (query.has("tv")) address.search += "&tv";
  window.earlySocket = { socket: new WebSocket(address.href), heard: [] };
  window.earlySocket.socket.onmessage = function (message) {
    window.earlySocket.heard.push(message.data);
  };
})();
