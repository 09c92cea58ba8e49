/**
 * Runs in the page: the controls that are off the screen or covered. On a page that scrolls, each is
 * first scrolled to. While a dialog is open, only its own count.
 */
export function misplaced() {
  const found = [];
  const [page, dialog] = [document.documentElement, document.querySelector("dialog[open]")];
  const [width, height] = [page.clientWidth, page.clientHeight];
  if (page.scrollWidth > width) found.push("the page scrolls sideways");
  const fillsScreen = !dialog && !document.querySelector(".document, .xray");
  if (fillsScreen && page.scrollHeight > height) found.push("the game scrolls");
  const controls = "button, a[href], label.button, label.key, input:not(.unseen), select, textarea, [data-score], [data-best], .card, .bar > *";
  for (const control of (dialog ?? document).querySelectorAll(controls)) {
    if (!control.checkVisibility({ visibilityProperty: true }) || !control.getClientRects()[0].width) continue;
    if (!fillsScreen) control.scrollIntoView({ block: "center", behavior: "instant" });
    const name = control.ariaLabel || control.textContent.trim().slice(0, 24) || control.id || control.className;
    const { left, top, right, bottom } = control.getClientRects()[0];
    const isTall = bottom - top > height / 2 && !fillsScreen;
    if (left < -0.5 || right > width + 0.5 || (!isTall && (top < -0.5 || bottom > height + 0.5))) {
      found.push(`${name} is off the screen`);
      continue;
    }
    if (control.matches("button, .button") && control.scrollWidth > control.clientWidth + 1) found.push(`${name} spills`);
    const points = isTall ? [[0.5, 0.5]] : [[0.5, 0.5], [0.2, 0.25], [0.8, 0.25], [0.2, 0.75], [0.8, 0.75]];
    const onTop = points.map(([x, y]) => document.elementFromPoint(left + (right - left) * x, top + (bottom - top) * y));
    const cover = onTop.find((element) => !control.contains(element));
    if (cover !== undefined) found.push(`${name} is covered by ${cover?.className || cover?.tagName}`);
  }
  scrollTo(0, 0);
  return found;
}
