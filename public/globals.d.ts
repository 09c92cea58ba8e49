// What public/early.js leaves for public/boot.js.
interface Early {
  /** The download of the WebAssembly, which it has begun. */
  module?: Promise<Response>;
  /** What was pressed on the first screen, newest first: a key, or a button's selector. */
  presses: (KeyboardEvent | string)[];
  /** The last stroke on the first screen's board, from where it landed. */
  stroke?: PointerEvent[];
}

interface Window {
  gameboxEarly?: Early;
}

// What the builder puts before public/embed.js.
declare const FILES: { folder: string; module(): Promise<any>; styles: URL };

interface Navigator {
  connection?: { saveData?: boolean };
}
