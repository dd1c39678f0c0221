// Movement and sound. The game says what moves where, and makes the samples.

const STEP_MS = 130;
const LONGEST_WALK_MS = 1400;
const LONGEST_WALK_IN_PACK_MS = 200;
const FLIGHT_MS = 200;

let audio;

/** Moves the hunter, and then the arrow, along the points of their `data-path`. */
export function animate(game) {
  if (matchMedia('(prefers-reduced-motion: reduce)').matches) {
    return;
  }
  const hunter = game.querySelector('.hunter');
  const walk = pointsOf(hunter);
  const longest = game.querySelector('.pack') ? LONGEST_WALK_IN_PACK_MS : LONGEST_WALK_MS;
  const walking = Math.min(longest, STEP_MS * Math.max(0, walk.length - 1));
  hunter.getAnimations().forEach(earlier => earlier.cancel());
  if (walking > 0) {
    hunter.animate(walk.map(([x, y]) => ({ transform: `translate(${x}px, ${y}px)` })), walking);
  }
  const arrow = game.querySelector('.arrow');
  const flight = pointsOf(arrow);
  if (flight.length > 1) {
    const angle = Math.atan2(flight[1][1] - flight[0][1], flight[1][0] - flight[0][0]);
    const frames = flight.map(([x, y]) => ({ opacity: 1, transform: `translate(${x}px, ${y}px) rotate(${angle}rad)` }));
    arrow.animate(frames, { delay: walking, duration: FLIGHT_MS * (flight.length - 1) });
  }
}

function pointsOf(element) {
  return element.dataset.path?.split(' ').map(point => point.split(',').map(Number)) ?? [];
}

/** Plays one channel of samples. A browser without sound stays silent. */
export function sound(samples, sampleRate) {
  if (!window.AudioContext) {
    return;
  }
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(audio.destination);
  source.start();
}
