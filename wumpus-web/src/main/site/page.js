// Sends what the player does to the game, which runs in worker.js, and shows its replies. It knows no rule.

import { animate, sound } from './effects.js';
import { morph } from './morph.js';

const LONG_PRESS_MS = 400;
const MOST_FILE_BYTES = (1 << 20) + 1;
const KEYS = {
  ArrowUp: 'NORTH', ArrowRight: 'EAST', ArrowDown: 'SOUTH', ArrowLeft: 'WEST',
  Enter: 'ENTER', Escape: 'BACK', Backspace: 'ERASE', F1: 'HELP',
};

/** A module that has just one struct type, which only WebAssembly with garbage collection takes. */
const NEEDS_GC = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 1, 3, 1, 95, 0]);

const game = document.getElementById('game');
const dialog = document.querySelector('dialog');
const file = document.getElementById('file');

let worker;
let waiting = 0;
let pointedAt;

if (window.WebAssembly?.validate(NEEDS_GC)) {
  start();
} else {
  splash('unsupported');
}

function start() {
  worker = new Worker('worker.js');
  worker.onmessage = ({ data }) => data.failure ? fail(data.failure) : show(data);
  worker.onerror = () => splash('failed');
  openAddress();
  addEventListener('popstate', openAddress);
  document.addEventListener('click', onClick);
  document.addEventListener('keydown', onKey);
  dialog.addEventListener('cancel', () => send('key', 'BACK'));
  file.addEventListener('change', openFile);
  listenForMarks();
  listenForPointing();
}

function fail(cause) {
  splash('failed');
  console.error(cause);
}

function splash(state) {
  const screen = document.getElementById('splash');
  screen.hidden = !state;
  screen.querySelectorAll('[data-when]').forEach(line => line.hidden = line.dataset.when !== state);
}

function send(action, text = '', bytes = new Int8Array()) {
  game.ariaBusy = ++waiting > 0;
  worker.postMessage({ action, text, bytes });
}

function openAddress() {
  send('open', new URLSearchParams('id=' + location.hash.slice(1)).get('id'));
}

function show({ action, reply, samples }) {
  const hadFocus = game.querySelector('.cave :focus-visible');
  game.ariaBusy = --waiting > 0;
  morph(game, reply.game);
  showDialog(reply.dialog);
  showAddress(reply, action);
  document.getElementById('speech').textContent = reply.speech;
  hadFocus && !dialog.open && game.querySelector('.cave [tabindex="0"]').focus();
  lightClue(game.querySelector('.chosen') ?? pointedAt);
  animate(game);
  samples && sound(samples, reply.sampleRate);
  reply.download && download(reply.download, reply.id + '.json');
  if (!document.getElementById('splash').hidden) {
    splash();
    navigator.serviceWorker?.register('offline.js').catch(() => {});
  }
}

function showDialog(html) {
  morph(dialog, html);
  if (html && !dialog.open) {
    dialog.showModal();
  } else if (!html && dialog.open) {
    dialog.close();
    document.activeElement.matches(':focus-visible') || document.activeElement.blur();
  }
}

/** Each cave is a step in the history. An address that was opened is only put into its usual form. */
function showAddress({ id, title }, action) {
  if (location.hash !== '#' + id && waiting === 0) {
    history[action === 'open' ? 'replaceState' : 'pushState'](null, '', '#' + id);
  }
  document.title = title;
}

function onClick(event) {
  const button = event.target.closest('button');
  if (event.target === dialog && isOutside(event, dialog.getBoundingClientRect())) {
    send('key', 'BACK');
  }
  if (!button) {
    return;
  }
  const { room, action, text, address } = button.dataset;
  if (room) {
    send('tap', room);
  } else if (action === 'share') {
    share(text, new URL('#' + address, location).href);
  } else if (action === 'choose') {
    file.click();
  } else {
    send(action, text);
  }
  // After a click or a tap, Space and Enter belong to the game again.
  event.detail > 0 && !dialog.open && button.blur();
}

function isOutside({ clientX, clientY }, box) {
  return clientX < box.left || clientX > box.right || clientY < box.top || clientY > box.bottom;
}

function onKey(event) {
  const key = KEYS[event.key] ?? (event.key.length === 1 ? event.key : '');
  const pressesButton = (key === 'ENTER' || key === ' ') && event.target.matches('button:not([data-room])');
  const scrolls = event.key.startsWith('Arrow') && event.target.matches('.words');
  if (key && !pressesButton && !scrolls && !dialog.open && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    send('key', key);
  }
}

/** A long press or a right click marks a room. Some phones take the one for the other, and some do not. */
function listenForMarks() {
  let timer;
  let hasMarked = false;
  const mark = room => {
    hasMarked || send('mark', room);
    hasMarked = true;
  };
  game.addEventListener('pointerdown', ({ target, pointerType }) => {
    hasMarked = false;
    clearTimeout(timer);
    if (target.dataset.room && pointerType !== 'mouse') {
      timer = setTimeout(mark, LONG_PRESS_MS, target.dataset.room);
    }
  });
  ['pointerup', 'pointercancel'].forEach(end => addEventListener(end, () => clearTimeout(timer)));
  game.addEventListener('keydown', () => hasMarked = false);
  game.addEventListener('contextmenu', event => {
    if (event.target.dataset.room) {
      event.preventDefault();
      mark(event.target.dataset.room);
    }
  });
  game.addEventListener('click', event => hasMarked && event.detail > 0 && event.stopPropagation());
}

function listenForPointing() {
  game.addEventListener('pointerover', ({ target }) => lightClue(pointedAt = target));
  game.addEventListener('pointerleave', ({ pointerType }) => pointerType === 'mouse' && lightClue(pointedAt = undefined));
  game.addEventListener('keydown', () => pointedAt = undefined);
}

function lightClue(room) {
  const spoken = room?.dataset.speaksOf?.split(' ') ?? [];
  game.querySelectorAll('[data-room]').forEach(each => each.classList.toggle('spoken', spoken.includes(each.dataset.room)));
}

async function share(text, url) {
  try {
    if (navigator.share) {
      await navigator.share({ text, url });
    } else {
      await navigator.clipboard.writeText(`${text}\n${url}`);
      send('copied');
    }
  } catch (refusal) {
    refusal.name === 'AbortError' || send('uncopied');
  }
}

async function openFile() {
  const [chosen] = file.files;
  if (chosen) {
    send('import', chosen.name, new Int8Array(await chosen.slice(0, MOST_FILE_BYTES).arrayBuffer()));
    file.value = '';
  }
}

function download(text, name) {
  const link = Object.assign(document.createElement('a'), { download: name });
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
