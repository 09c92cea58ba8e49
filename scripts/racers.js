// Players for a group's race who need no page of their own, for the tests and the benchmark.

/**
 * Runs in a page of the site. Each joins the group, and in any race on the open 10×10 board goes
 * round a circuit that cannot crash. Each sets off `gap` ms after the one before.
 * @param {{ group: string, names: string[], gap: number }} crowd
 */
export async function addRacers({ group, names, gap }) {
  const TICK_MS = 180;
  /** @type {Record<string, number[]>} */
  const STEPS = { R: [1, 0], L: [-1, 0], U: [0, -1], D: [0, 1] };
  const wayFrom = (/** @type {number} */ x, /** @type {number} */ y) => {
    if (x === 0) return y === 9 ? "R" : "D";
    if (y % 2) return x === 9 ? "U" : "R";
    return x === 1 && y > 0 ? "U" : "L";
  };
  for (const [number, name] of names.entries()) {
    const player = `${number.toString(16).padStart(8, "0")}-aaaa-4bbb-8ccc-dddddddddddd`;
    await fetch(`api/groups/${group}/members`, { method: "POST", body: JSON.stringify({ player, name }) });
    const socket = new WebSocket(new URL(`api/rooms/${group}/race`, location.href).href.replace("http", "ws"));
    const say = (/** @type {unknown} */ message) => socket.send(JSON.stringify(message));
    const at = () => Math.floor(performance.now());
    let [offset, race, endsAt] = [0, "", 0];
    socket.onopen = () => say({ Hello: { version: 2, player, name: "", at: at() } });
    socket.onmessage = ({ data }) => {
      const { Beat, Race } = JSON.parse(data);
      if (Beat) {
        offset = Beat.offset;
        say({ Pulse: { at: at() } });
      }
      if (!Race?.View?.race) return;
      endsAt = Race.View.race.ends_at;
      if (Race.View.race.id === race) return;
      race = Race.View.race.id;
      let [x, y, from] = [2, 5, 0];
      const clock = setInterval(() => {
        if (at() + offset >= endsAt) {
          clearInterval(clock);
          return say({ Race: "Done" });
        }
        if (at() + offset < Race.View.race.starts_at + number * gap + (from + 1) * TICK_MS) return;
        const letters = wayFrom(x, y);
        [x, y] = [x + STEPS[letters][0], y + STEPS[letters][1]];
        say({ Race: { Moves: { race, from: from++, letters } } });
      }, 20);
    };
  }
}
