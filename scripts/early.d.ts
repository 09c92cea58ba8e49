// What public/early.js leaves for public/boot.js.
interface Early {
  /** A download that it has begun. */
  module?: { address: string; response: Promise<Response> };
  /** What was pressed on the first screen, newest first: a key, or a button's selector. */
  presses: (KeyboardEvent | string)[];
  /** The last stroke on the first screen's board, from where it landed. */
  stroke?: PointerEvent[];
}

interface Window {
  gameboxEarly?: Early;
}

interface Navigator {
  connection?: { saveData?: boolean };
}
