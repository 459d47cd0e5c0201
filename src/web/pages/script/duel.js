
// Real dice are tapped in, a long list of cards narrows as one types, a change of hands stays until it is seen, and new
// buttons wait a moment before they take a touch.
const HANDOVER_ON_SCREEN_MS = 8000;
const FRESH_MS = 600;
document.documentElement.dataset.scripts = "";

addEventListener("click", ({ target }) => {
  const key = /** @type {HTMLElement | null} */ (/** @type {Element} */ (target).closest("[data-face]"));
  const places = key?.parentElement?.parentElement ? fieldsIn(key.parentElement.parentElement, ".tray select") : [];
  const face = key?.dataset.face ?? "";
  const place = face ? places.find((it) => !it.value) : places.filter((it) => it.value).pop();
  if (place) place.value = face;
});

/** @type {(text: string) => string} */
const folded = (text) => text.toLowerCase().replaceAll("ё", "е");

/** @type {(field: HTMLInputElement) => Element[]} */
function narrow(field) {
  const words = folded(field.value).split(/\s+/);
  const all = [...(field.nextElementSibling?.children ?? [])];
  const found = all.filter((it) => words.every((word) => folded(it.textContent ?? "").includes(word)));
  all.forEach((it) => it.toggleAttribute("hidden", !found.includes(it) && !it.querySelector(":checked")));
  return found;
}
addEventListener("input", ({ target }) => target instanceof HTMLInputElement && "narrows" in target.dataset && narrow(target));
// Once a card is ticked, typing starts the next name.
addEventListener("change", ({ target }) => {
  const field = /** @type {Element} */ (target).closest(".found")?.previousElementSibling;
  if (field instanceof HTMLInputElement && /** @type {HTMLInputElement} */ (target).type === "checkbox") field.select();
});
addEventListener("looked", () => fieldsIn(document.body, "[data-narrows]").forEach(narrow));
addEventListener("keydown", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  if (event.key !== "Enter" || !field.matches("[data-narrows]") || !field.value) return;
  const box = narrow(field)[0]?.querySelector("input");
  if (box?.checked) return;
  event.preventDefault();
  box?.click();
});

function showHandover() {
  const box = /** @type {HTMLElement | null} */ (document.querySelector(".handover"));
  if (!box) return void stored("handover", null);
  if (!box.hidden || "seen" in box.dataset || stored("handover") === keyOf(box)) return;
  const dismiss = () => {
    box.hidden = true;
    box.dataset.seen = "";
    stored("handover", keyOf(box));
    byId("pressing")?.focus({ preventScroll: true });
  };
  box.hidden = false;
  box.querySelector("button")?.addEventListener("click", dismiss);
  if (document.body.matches(".screen")) setTimeout(dismiss, HANDOVER_ON_SCREEN_MS);
  else box.querySelector("button")?.focus();
}
for (const name of ["shown", "pageshow"]) addEventListener(name, () => byId("duel") && showHandover());

const buttonsNow = () => [...document.querySelectorAll("#pressing :is(form > button, a.button), .is-duel .panel h2")].map((it) => it.textContent).join();
let [knownButtons, freshUntil] = [buttonsNow(), 0];
function markFresh() {
  if (knownButtons !== buttonsNow()) [knownButtons, freshUntil] = [buttonsNow(), performance.now() + FRESH_MS];
  const left = freshUntil - performance.now();
  document.body.toggleAttribute("data-fresh", left > 0);
  if (left > 0) setTimeout(markFresh, left);
}
addEventListener("shown", markFresh);
