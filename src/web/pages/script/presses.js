
// One press does one thing. The second click of a double click, or a key that is held down, would fall on whatever has
// taken the first button's place.
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PX = 24;
const COPIED_MS = 2000;
let lastPress = { x: 0, y: 0, time: -Infinity };

addEventListener("click", (event) => {
  // A click without a count comes from the keyboard, or from a label.
  if (event.detail === 0) return;
  const { clientX: x, clientY: y, timeStamp: time } = event;
  const isNear = Math.hypot(x - lastPress.x, y - lastPress.y) < DOUBLE_TAP_PX;
  // A phone may count every tap as the first.
  if (isNear && lastPress.time > -Infinity && (event.detail > 1 || time - lastPress.time < DOUBLE_TAP_MS)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  const acts = /** @type {Element} */ (event.target).closest("button:not([data-face]), a:not(.past a), summary");
  lastPress = { x, y, time: acts ? time : -Infinity };
}, true);

addEventListener("keydown", (event) => {
  const isPress = event.key === "Enter" || (event.key === " " && event.target instanceof HTMLButtonElement);
  if (event.repeat && isPress && !(event.target instanceof HTMLTextAreaElement)) event.preventDefault();
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey) && !event.repeat && event.target instanceof HTMLTextAreaElement) event.target.form?.requestSubmit();
}, true);

addEventListener("click", async ({ target }) => {
  const button = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-copy]"));
  const source = button?.parentElement?.firstElementChild;
  if (!button || !source) return;
  if (source instanceof HTMLTextAreaElement) source.select();
  else getSelection()?.selectAllChildren(source);
  // A page on the local network has no `navigator.clipboard`.
  const text = source instanceof HTMLTextAreaElement ? source.value : (source.textContent ?? "");
  if (!(await navigator.clipboard?.writeText(text).then(() => true, () => false)) && !document.execCommand("copy")) return;
  const label = (button.dataset.label ??= button.textContent ?? "");
  button.textContent = button.dataset.copy ?? "";
  setTimeout(() => (button.textContent = label), COPIED_MS);
});
