// Importing the package defines <game-box>. It exports only these types.

export type GameName = "snake" | "tiles" | "duel";

/** The `detail` of `gamebox-score`, which is sent at each point. */
export interface ScoreDetail {
  game: GameName;
  score: number;
}

/** The `detail` of `gamebox-end`. */
export interface EndDetail extends ScoreDetail {
  state: "over" | "won";
  /** A replay code, which GameBox shows at `#/replay/CODE`. */
  replay: string;
}

/** It is set by its attributes, such as `game`, `size` and `theme`, and has no properties of its own. */
export type GameBoxElement = HTMLElement;

declare global {
  interface HTMLElementTagNameMap {
    "game-box": GameBoxElement;
  }

  // Both bubble, so any element, the document or the window can listen.
  interface GlobalEventHandlersEventMap {
    "gamebox-score": CustomEvent<ScoreDetail>;
    "gamebox-end": CustomEvent<EndDetail>;
  }
}
