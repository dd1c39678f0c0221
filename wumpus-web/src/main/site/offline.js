// The service worker. It keeps one release of the site, so that the game works offline. A browser looks at this file on each
// visit, and when it has changed fetches the new release whole, for the visit after that.

const PREFIX = `karst-wumpus ${registration.scope} `;
const CACHE = PREFIX + '@release@';
const FILES = [
  './', 'page.css', 'cave.css', 'start.js', 'page.js', 'morph.js', 'effects.js', 'worker.js',
  'karst.wasm', 'classes.wasm-runtime.js', 'manifest.json',
  ...[
    'arrow', 'bat', 'draught', 'gold', 'hunter', 'ladder', 'lair', 'mark',
    'pit', 'remains', 'rustle', 'safe', 'smell', 'torch', 'wumpus-dead', 'wumpus',
  ].map(name => `art/${name}.svg`),
];

addEventListener('install', event => event.waitUntil(keepFiles()));
addEventListener('activate', event => event.waitUntil(dropOlderReleases()));
addEventListener('fetch', event => event.respondWith(respond(event.request)));

async function keepFiles() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map(name => new Request(name, { cache: 'no-cache' })));
  await skipWaiting();
}

async function dropOlderReleases() {
  const older = (await caches.keys()).filter(name => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(older.map(name => caches.delete(name)));
  await clients.claim();
}

async function respond(request) {
  const address = request.url.replace(/index\.html(?=[?#]|$)/, '');
  return await caches.match(address, { cacheName: CACHE, ignoreSearch: true }) ?? fetch(request);
}
