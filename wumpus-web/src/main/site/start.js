// Starts the game, or says why it cannot run. It is written so that even a very old browser can read it.

(function () {
  // A module that has just one struct type, which only WebAssembly with garbage collection takes.
  var NEEDS_GC = [0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0];
  var splash = document.getElementById('splash');

  if (!window.WebAssembly || !WebAssembly.validate(new Uint8Array(NEEDS_GC))) {
    splash.className = 'unsupported';
  } else if (location.protocol === 'file:') {
    splash.className = 'unserved';
  } else {
    splash.className = 'loading';
    var page = document.createElement('script');
    page.type = 'module';
    page.src = 'page.js';
    page.onerror = function () {
      splash.className = 'failed';
    };
    document.head.appendChild(page);
  }
})();
