// What has to happen before the first paint, or when no other file can be fetched. It is inlined in
// the page, so a host's content security policy may stop it: the game must not need it.
{
  const page = document.documentElement;

  // Some hosts serve `/games/` at `/games`, from where every relative address would miss. Going
  // there instead could be redirected back for ever.
  if (!/\/(index)?$|\.html?$/i.test(location.pathname)) {
    history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
  }

  // style/failure.css shows the message that this names.
  if (location.protocol === "file:") page.dataset.failure = "file";
  if (location.search === "?offline") page.dataset.failure = "offline";
  addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && /boot\.js$/.test(target.src) && (page.dataset.failure ??= "download"), true);

  /** @type {Early} */
  const early = (window.gameboxEarly = { presses: [] });

  // This comes before the slow first look at storage. A preload would not do: WebKit does not match
  // it to the later fetch, and downloads the module twice.
  if (!page.dataset.failure) {
    early.module = fetch(String(page.dataset.module));
    // boot.js says what went wrong.
    early.module.catch(() => {});
  }

  /** @param {string} name */
  const stored = (name) => {
    try {
      return localStorage.getItem(`gamebox.${name}`)?.replace(/^1:/, "") ?? "";
    } catch {
      return "";
    }
  };
  const [route, asked = ""] = location.hash.replace(/^[#/]*/, "").split("?");
  const options = Object.fromEntries(new URLSearchParams(`${stored("settings")}&${asked}`));
  const tags = [options.lang ?? "", ...navigator.languages].map((tag) => tag.slice(0, 2).toLowerCase());
  const language = (page.lang = tags.find((tag) => /en|zh|es/.test(tag)) ?? "en");

  // A release has the first screen ready-drawn. It is shown only to someone who will get that very screen.
  const LOOKS = ["theme", "colour", "fruit"];
  const isPlain = Object.keys(options).every((name) => [...LOOKS, "lang", "speed", "vibration", "swipe"].includes(name));
  const fits = isPlain && !route && !stored("unfinished") && !stored("game");
  new MutationObserver((_, observer) => {
    let splash = document.getElementById("splash");
    const failure = document.getElementById("failure");
    if (!splash || !failure) return;
    observer.disconnect();
    const drawn = /** @type {HTMLTemplateElement | null} */ (document.getElementById(`first-${language}`));
    const screen = /** @type {HTMLElement | undefined} */ (drawn?.content.children[0]);
    if (fits && screen) {
      splash.replaceWith(screen);
      splash = Object.assign(screen, { id: "splash" });
    }
    for (const name of LOOKS) if (options[name]) splash.dataset[name] = failure.dataset[name] = options[name].toLowerCase();
  }).observe(page, { childList: true, subtree: true });

  // boot.js repeats the last of these on the real page.
  const notePress = (/** @type {string} */ selector) => (/** @type {MouseEvent} */ { target, button: mouseButton }) => {
    const button = !mouseButton && target instanceof Element && target.closest(selector);
    if (!button) return;
    button.setAttribute("aria-busy", "true");
    early.presses.unshift(`button[class="${button.className}"]`);
  };
  addEventListener("click", notePress("#splash button"));
  // If the real page comes while Start is held down, there is no click.
  addEventListener("pointerdown", notePress("#splash .primary"));
  addEventListener("keydown", (key) => !key.repeat && document.querySelector("#splash .board") && early.presses.unshift(key));
  // Whether a stroke is a swipe, and which way, is for the game to say.
  addEventListener("pointerdown", (down) => /** @type {Element} */ (down.target).matches("#splash .game :not(button, button *)") && (early.stroke = [down]));
  addEventListener("pointermove", (move) => move.buttons && document.getElementById("splash") && early.stroke?.push(move));
  addEventListener("hashchange", () => Object.assign(early, { presses: [], stroke: undefined }));
}
