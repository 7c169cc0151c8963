// Sound, vibration and keeping the screen on. The sounds are synthesised here.

/** @typedef {[delay: number, fromHz: number, toHz: number, seconds: number, volume: number]} Note */

/** @type {Note[]} */
const KNOCK = [
  [0, 420, 150, 0.09, 0.5],
  [0, 1900, 900, 0.025, 0.12],
  [0.07, 380, 180, 0.04, 0.12],
];

/** @type {Record<Cue, Note[]>} */
const SOUNDS = {
  drop: KNOCK,
  full: [
    [0, 220, 190, 0.08, 0.35],
    [0.1, 190, 150, 0.11, 0.35],
  ],
  // A note for each disc as it lights up.
  win: [
    ...KNOCK,
    [0.09, 523, 523, 0.2, 0.22],
    [0.18, 659, 659, 0.2, 0.22],
    [0.27, 784, 784, 0.2, 0.22],
    [0.36, 1047, 1047, 0.45, 0.22],
  ],
  loss: [...KNOCK, [0.14, 392, 392, 0.24, 0.18], [0.34, 311, 294, 0.45, 0.18]],
  draw: [...KNOCK, [0.14, 440, 440, 0.2, 0.18], [0.38, 440, 440, 0.34, 0.18]],
  solved: [[0, 784, 784, 0.14, 0.2], [0.1, 1175, 1175, 0.4, 0.2]],
  hurry: [
    [0, 988, 988, 0.06, 0.2],
    [0.13, 988, 988, 0.06, 0.2],
  ],
};

/** @type {Record<Cue, number[]>} */
const VIBRATIONS = {
  drop: [12],
  full: [25, 50, 25],
  win: [15, 75, 15, 75, 15, 75, 70],
  loss: [140],
  draw: [45, 190, 45],
  solved: [15, 85, 50],
  hurry: [20, 110, 20],
};

/** Running audio costs battery, so it is put to sleep after this many quiet seconds. */
const QUIET_SECONDS = 20;

/** @type {AudioContext | undefined} */
let audio;
/** @type {ConstantSourceNode | undefined} */
let countdown;

/**
 * @param {AudioContext} context
 * @param {Note} note
 */
function playNote(context, [delay, fromHz, toHz, seconds, volume]) {
  const start = context.currentTime + delay;
  const tone = new OscillatorNode(context, { type: "triangle" });
  const envelope = new GainNode(context, { gain: 0 });
  tone.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, start + seconds);
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.004)
    .exponentialRampToValueAtTime(0.001, start + seconds);
  tone.connect(envelope).connect(context.destination);
  tone.start(start);
  tone.stop(start + seconds);
}

/** @param {AudioContext} context */
function sleepWhenQuiet(context) {
  if (countdown) countdown.onended = null;
  countdown = new ConstantSourceNode(context, { offset: 0 });
  countdown.onended = () => context.suspend();
  countdown.connect(context.destination);
  countdown.start();
  countdown.stop(context.currentTime + QUIET_SECONDS);
}

/** Browsers refuse sound and vibration, with a complaint, until the page has been touched. */
function wasTouched() {
  return navigator.userActivation?.hasBeenActive ?? true;
}

// Opening the audio device can block for a tenth of a second, so it is done right after the first
// screen is painted, and not in the middle of the first move.
document.addEventListener("app:hello", () => {
  const open = () => {
    audio = typeof AudioContext === "undefined" ? undefined : new AudioContext();
    audio?.suspend().catch(() => {});
  };
  requestAnimationFrame(() => setTimeout(open));
});

document.addEventListener("app:sound", ({ detail }) => {
  if (!wasTouched() || !audio) return;
  audio.resume().catch(() => {});
  for (const note of SOUNDS[detail]) playNote(audio, note);
  sleepWhenQuiet(audio);
});

document.addEventListener("app:vibrate", ({ detail }) => {
  if (wasTouched()) navigator.vibrate?.(VIBRATIONS[detail]);
});

let wantsScreenOn = false;
/** @type {Promise<WakeLockSentinel | undefined>} */
let wakeLock = Promise.resolve(undefined);

// The browser lets go of the lock whenever the page is hidden.
function updateWakeLock() {
  wakeLock = wakeLock
    .then(async (held) => {
      if (!wantsScreenOn || document.hidden) return void (await held?.release());
      return held && !held.released ? held : navigator.wakeLock?.request("screen");
    })
    .catch(() => undefined);
}

document.addEventListener("app:keep-awake", ({ detail }) => {
  wantsScreenOn = detail;
  updateWakeLock();
});
document.addEventListener("visibilitychange", updateWakeLock);
