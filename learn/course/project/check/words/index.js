// What the check says, in English, Chinese and Spanish. The translations are model-written.
import { BRIDGE } from "./bridge.js";
import { MINES } from "./mines.js";
import { SNAKE } from "./snake.js";

/** @typedef {Record<string, [string, string, string]>} Words */

const LANGUAGES = ["en", "zh", "es"];
export const LANGUAGE = navigator.languages.map((tag) => tag.slice(0, 2)).find((tag) => LANGUAGES.includes(tag)) ?? "en";

/** @param {string} name */
export function say(name) {
  return WORDS[name][LANGUAGES.indexOf(LANGUAGE)];
}

/** @type {Words} */
const WORDS = {
  ...SNAKE,
  ...BRIDGE,
  ...MINES,
  title: ["Your steps", "你的进度", "Tus pasos"],
  passed: ["✓", "✓", "✓"],
  failed: ["(not yet)", "（尚未完成）", "(todavía no)"],
  unchecked: ["(has no check)", "（此步没有检查）", "(no tiene comprobación)"],
  doesNotStart: [
    "The game stops as it starts, so no step can be checked.",
    "游戏刚启动就停止了，所以无法检查任何一步。",
    "El juego se detiene al arrancar, así que no se puede comprobar ningún paso.",
  ],
  panic: [
    "The program panicked. The message names the line, which may be one that you wrote for another step.",
    "程序 panic 了。下面的消息指出了所在的行，它也可能是你为其他某一步写的。",
    "El programa entró en pánico. El mensaje indica la línea, que puede ser de otro paso.",
  ],
  disposed: [
    'The program panicked at a signal, and the message says where that signal was made. Leptos says "disposed" for two causes: the signal was used while a write() or read() of it was still held, or a timer or a listener outlived its component.',
    '程序在使用某个信号时 panic 了，消息指出了该信号是在哪里创建的。Leptos 说 "disposed" 有两种原因：信号的 write() 或 read() 还没释放就又被使用，或者计时器、监听器比它的组件活得更久。',
    'El programa entró en pánico con una señal, y el mensaje dice dónde se creó. Leptos dice "disposed" por dos causas: la señal se usó mientras seguía vivo un write() o un read() suyo, o un temporizador o una escucha sobrevivió a su componente.',
  ],
  silentPanic: [
    'The program stopped with no message. To see a panic and its line, begin main with: std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}"))); If that line is there, look for a function that calls itself for ever.',
    '程序停止了，却没有任何消息。要看到 panic 及其所在的行，请在 main 开头写：std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}"))); 如果已有这一行，请找找是否有函数在无休止地调用自己。',
    'El programa se detuvo sin mensaje. Para ver un pánico y su línea, empieza main con: std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}"))); Si esa línea ya está, busca una función que se llame a sí misma sin fin.',
  ],
  readOnce: [
    "Look first at {lines}. A signal is read there outside any closure, so it is read only once. If the page should follow it, read it inside move || … and give the view that closure.",
    "先看 {lines}。那里在闭包之外读取了信号，所以只读取一次。如果页面应随它变化，请在 move || … 里读取，并把这个闭包交给视图。",
    "Mira primero {lines}. Ahí se lee una señal fuera de toda clausura, así que se lee una sola vez. Si la página debe seguirla, léela dentro de move || … y dale esa clausura a la vista.",
  ],
  endlessDraws: [
    "The game never stops asking for random numbers. List the free cells first, and choose one only if there is one.",
    "游戏在不停地索取随机数。请先列出空格，有空格时再从中选一个。",
    "El juego no deja de pedir números aleatorios. Haz primero la lista de celdas libres y elige una solo si la hay.",
  ],
};
