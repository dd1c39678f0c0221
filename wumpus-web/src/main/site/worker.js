// Runs the game off the page's thread, so that no deal or hint can freeze it. Each request is handled within one transaction
// of the browser's database, which keeps the tabs from damaging each other's games.

importScripts('classes.wasm-runtime.js');

const TABLE = 'texts';

/** Given an address, the loader would insist on a media type that not every host sends. */
const loading = fetch('karst.wasm').then(response => response.arrayBuffer()).then(bytes => TeaVM.wasmGC.load(bytes));
const opening = openDatabase();

/** What the database held when it was last read, and the changes that it has not taken since. Null removes a text. */
let stored = new Map();
const unsaved = new Map();

let queue = Promise.resolve();

onmessage = ({ data }) => {
  queue = queue.then(() => answer(data)).catch(failure => postMessage({ failure: String(failure?.stack ?? failure) }));
};

async function answer(request) {
  const [{ exports }, database] = await Promise.all([loading, opening]);
  let reply;
  const play = lasting => reply = JSON.parse(exports.handle(request, viewOfStorage(lasting)));
  const isSaved = await inTransaction(database, () => play(true));
  if (!reply) {
    play(false);
  } else if (!isSaved) {
    reply = { ...reply, game: JSON.parse(exports.handle({ ...request, action: 'redraw' }, viewOfStorage(false))).game };
  }
  postMessage({ action: request.action, reply, samples: reply.cue && exports.samplesOf(reply.cue) });
}

function viewOfStorage(lasting) {
  const get = key => (unsaved.has(key) ? unsaved.get(key) : stored.get(key)) ?? null;
  return {
    lasting,
    get,
    keys: () => [...new Set([...stored.keys(), ...unsaved.keys()])].filter(get),
    put: (key, text) => void unsaved.set(key, text),
    remove: key => void unsaved.set(key, null),
  };
}

/** Gives undefined where storage is blocked. Two copies of the site on one host keep their games apart. */
function openDatabase() {
  return new Promise(resolve => {
    const request = indexedDB.open('karst-wumpus ' + new URL('.', location).pathname, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => resolve();
  }).catch(() => {});
}

/** Reads all texts, does some work, and writes what that has changed. It tells whether they were written. */
function inTransaction(database, work) {
  return new Promise((resolve, reject) => {
    let transaction;
    try {
      transaction = database.transaction(TABLE, 'readwrite', { durability: 'relaxed' });
    } catch {
      resolve(false);
      return;
    }
    const table = transaction.objectStore(TABLE);
    const keys = table.getAllKeys();
    table.getAll().onsuccess = ({ target }) => {
      const before = stored;
      stored = new Map(keys.result.map((key, index) => [key, target.result[index]]));
      // What another tab has stored meanwhile outranks what this one could not.
      unsaved.forEach((text, key) => stored.get(key) === before.get(key) || unsaved.delete(key));
      try {
        work();
      } catch (failure) {
        reject(failure);
      }
      unsaved.forEach((text, key) => text === null ? table.delete(key) : table.put(text, key));
    };
    transaction.onabort = () => resolve(false);
    transaction.oncomplete = () => {
      unsaved.forEach((text, key) => text === null ? stored.delete(key) : stored.set(key, text));
      unsaved.clear();
      resolve(true);
    };
  });
}
