/** A column and a row, from 0 at the top left. */
export type Cell = [number, number];

/** What `steer` is handed at each tick. */
export interface Game {
  tick: number;
  score: number;
  width: number;
  height: number;
  edges: "wall" | "wrap";
  /** Head first. */
  snake: Cell[];
  foods: Cell[];
  walls: Cell[];
  /** The rest is there only in a game that has it. */
  modes?: string[];
  poison?: Cell;
  portals?: [Cell, Cell][];
  rival?: Cell[];
  closing?: { ring: number; moves_left: number };
}
