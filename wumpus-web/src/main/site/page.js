// Sends what the player does to the game, which runs in worker.js, and shows its replies. It knows no rule.

import { animate, sound } from './effects.js';
import { morph } from './morph.js';

const LONG_PRESS_MS = 400;
const SLOW_REPLY_MS = 300;
const MOST_FILE_BYTES = (1 << 20) + 1;
const DAY_MS = 86_400_000;
const SEEDS = 1_000_000_000;
const KEYS = {
  ArrowUp: 'NORTH', ArrowRight: 'EAST', ArrowDown: 'SOUTH', ArrowLeft: 'WEST',
  Enter: 'ENTER', Escape: 'BACK', Backspace: 'ERASE', F1: 'HELP',
};

/** This tab's name. It is kept in the tab's history, so that a reload finds this tab's game and not another's in the same cave. */
const tab = history.state?.tab ?? Math.random().toString(36).slice(2);

const game = document.getElementById('game');
const dialog = document.querySelector('dialog');
const file = document.getElementById('file');
const splash = document.getElementById('splash');
const worker = new Worker('worker.js');

let waiting = 0;
let slowTimer;
let isOpening = false;
let pointedAt;

worker.onmessage = ({ data }) => data.failure ? fail(data.failure) : show(data);
worker.onerror = ({ message }) => fail(message);
addEventListener('popstate', openAddress);
document.addEventListener('click', onClick);
document.addEventListener('keydown', onKey);
dialog.addEventListener('cancel', () => send('close'));
file.addEventListener('change', openFile);
listenForMarks();
listenForPointing();
openAddress();

function fail(cause) {
  worker.terminate();
  dialog.close();
  splash.className = 'failed';
  splash.hidden = false;
  console.error(cause);
}

function send(action, text = '', bytes = new Int8Array()) {
  countWaiting(+1);
  worker.postMessage({ action, text, bytes, tab, epochDay: Math.floor(Date.now() / DAY_MS), seed: Math.floor(Math.random() * SEEDS) });
}

/** The cave dims while a reply is slow to come. A style that waited by itself would cost each tap a frame. */
function countWaiting(change) {
  waiting += change;
  game.ariaBusy = waiting > 0;
  clearTimeout(slowTimer);
  if (waiting > 0) {
    slowTimer = setTimeout(() => game.classList.add('slow'), SLOW_REPLY_MS);
  } else {
    game.classList.remove('slow');
  }
}

function openAddress() {
  send('open', new URLSearchParams('id=' + location.hash.slice(1)).get('id'));
}

function show({ action, reply, samples }) {
  const hadFocus = game.querySelector('.cave :focus-visible');
  countWaiting(-1);
  // After the change, this would lay the page out twice.
  game.querySelector('.words')?.scrollTo(0, 0);
  morph(game, reply.game);
  showDialog(reply.dialog);
  showAddress(reply, action);
  document.getElementById('speech').textContent = reply.speech;
  hadFocus && !dialog.open && game.querySelector('.cave [tabindex="0"]').focus();
  lightClue(game.querySelector('.chosen') ?? pointedAt);
  animate(game);
  samples && sound(samples, reply.sampleRate);
  reply.download && download(reply.download, reply.id + '.json');
  if (!splash.hidden) {
    splash.hidden = true;
    navigator.serviceWorker?.register('offline.js').catch(() => {});
  }
}

/** A dialog that follows another is opened afresh, so that it begins at its top and has the focus. */
function showDialog(html) {
  const title = dialog.querySelector('h2')?.textContent;
  morph(dialog, html);
  if (dialog.open && title !== dialog.querySelector('h2')?.textContent) {
    dialog.close();
    document.activeElement.matches(':focus-visible') || document.activeElement.blur();
  }
  if (html && !dialog.open) {
    dialog.showModal();
    dialog.scrollTop = 0;
  }
}

/** Each cave is a step in the history. An address that was opened is only put into its usual form. */
function showAddress({ id, title }, action) {
  isOpening ||= action === 'open';
  if (waiting === 0) {
    const isElsewhere = location.hash !== '#' + id;
    if (isElsewhere || history.state?.tab !== tab) {
      history[isElsewhere && !isOpening ? 'pushState' : 'replaceState']({ tab }, '', '#' + id);
    }
    isOpening = false;
  }
  document.title = title;
}

function onClick(event) {
  const button = event.target.closest('button');
  if (event.target === dialog && isOutside(event, dialog.getBoundingClientRect())) {
    send('close');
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

/** Where the device has no sheet, or refuses to show it, this copies. */
async function share(text, url) {
  try {
    await navigator.share({ text, url });
  } catch (refusal) {
    refusal.name === 'AbortError' || copy(`${text}\n${url}`);
  }
}

async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    send('copied');
  } catch {
    send('uncopied');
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
