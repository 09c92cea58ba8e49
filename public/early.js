// What has to happen before the first paint, or when no other file can be fetched. It is inlined in
// the page, so a host's content security policy may stop it: the game must not need it.
{
  const page = document.documentElement;

  // Some hosts serve `/games/` at `/games`, from where every relative address would miss. Going
  // there instead could be redirected back for ever.
  if (!/\/(index)?$|\.html?$/i.test(location.pathname)) {
    history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);
  }

  let saved = "";
  try {
    saved = localStorage.getItem("gamebox.settings") ?? "";
  } catch {
    // Storage is blocked, so nothing is saved.
  }
  const wishes = [location.hash, saved].map((options) => /\blang=(\w+)/.exec(options)?.[1] ?? "");
  const tags = [...wishes, ...navigator.languages].map((tag) => tag.slice(0, 2).toLowerCase());
  page.lang = tags.find((tag) => /en|zh|es/.test(tag)) ?? "en";

  // style/failure.css shows the message that this names.
  if (location.protocol === "file:") page.dataset.failure = "file";
  if (location.search === "?offline") page.dataset.failure = "offline";
  addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && /boot\.js$/.test(target.src) && (page.dataset.failure ??= "download"), true);
}
