// Calling the player to an online match from a hidden tab, where the game does not run: by the title, and a chime.

const USUAL_TITLE = document.title;
/** As the game last gave them. */
const given = { title: USUAL_TITLE, turn: "", begun: "", volume: 0 };
/** @type {AudioContext | undefined} */
let audio;

export const calls = {
  /** @param {string} title */
  setTitle(title) {
    document.title = given.title = title;
  },
  /**
   * @param {string} turn
   * @param {string} begun
   * @param {number} volume From 0 to 1.
   */
  prepare(turn, begun, volume) {
    Object.assign(given, { turn, begun, volume });
  },
};

document.addEventListener("visibilitychange", () => {
  if (!document.hidden) document.title = given.title;
});

/** @returns {(reply: string) => void} What hears each reply on one line to a server. */
export function newListener() {
  /** @type {number | null} */
  let seat = null;
  let isWaiting = false;
  let wasOwnTurn = false;
  return (reply) => {
    if (!/^\{"(joined|status)"/.test(reply)) return;
    const { joined, status } = JSON.parse(reply);
    if (joined) {
      seat = joined.seat;
      if (isWaiting && joined.setup && seat !== null) call(given.begun);
      isWaiting = !joined.setup;
      return;
    }
    const isOwnTurn = seat !== null && status.to_act === seat;
    if (isOwnTurn && !wasOwnTurn) call(given.turn);
    if (!isOwnTurn && wasOwnTurn && document.hidden) document.title = USUAL_TITLE;
    wasOwnTurn = isOwnTurn;
  };
}

/** @param {string} title */
function call(title) {
  if (!document.hidden) return;
  document.title = title;
  if (given.volume > 0 && window.AudioContext) chime((audio ??= new AudioContext()));
}

/** @param {AudioContext} context */
function chime(context) {
  for (const [hertz, delaySeconds] of [[660, 0], [880, 0.16]]) {
    const start = context.currentTime + delaySeconds;
    const tone = new OscillatorNode(context, { frequency: hertz });
    const level = new GainNode(context, { gain: 0.2 * given.volume ** 2 });
    level.gain.setTargetAtTime(0, start, 0.3);
    tone.connect(level).connect(context.destination);
    tone.start(start);
    tone.stop(start + 2);
  }
}
