/** Runs in the page: keeps the notes that it plays, and its vibrations. */
export function listen() {
  Object.assign(window, { notes: 0, pitches: [], shakes: [] });
  navigator.vibrate = (millis) => window.shakes.push(millis);
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      window.madeDuring = window.event?.type;
      window.audio = this;
    }
  };
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (...values) {
    window.notes++;
    window.pitches.push(this.detune.value);
    start.apply(this, values);
  };
}
