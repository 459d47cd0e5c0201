
// What has been typed is kept in the browser until it is recorded, so it outlives news, a reload and a closed tab.
const DRAFT_MS = 14 * 24 * 3600 * 1000;

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */
/**
 * `ticks` has the name, value and label of each box that is ticked. `once` is set while the form has no answer.
 * @typedef {{texts: Record<string, string>, ticks: string[][], place: string, given: string, saved: number, once?: string}} Draft
 */

/** @type {(form: Element) => HTMLInputElement[]} */
const textsIn = (form) => fieldsIn(form, "textarea[name], input:not([type])");
/** @type {(form: Element) => HTMLInputElement[]} */
const typedIn = (form) => textsIn(form).filter((field) => field.value !== field.defaultValue && field.value.trim() !== "");

/** @type {(form: Element) => string} */
const panelKey = (form) => keyOf(form.closest(".panel") ?? form);

/** The texts and ticks that the address has put into a panel's form, as a suggestion's does. @type {(form: Element) => string} */
function givenTo(form) {
  const names = form.closest(".panel") ? [...textsIn(form), ...fieldsIn(form, "[type=checkbox]")].map((field) => field.name) : [];
  return new URLSearchParams([...new URLSearchParams(location.search)].filter(([name, value]) => value && names.includes(name))).toString();
}

/** @type {(form: Element, once?: string) => void} */
function saveDraft(form, once) {
  const chosen = fieldsIn(form, "input:checked, select, [type=number]").filter((field) => !field.closest(".dice, .checklist"));
  const ticks = chosen.map((field) => [field.name, field.value, field.closest(".chip")?.textContent ?? "", field.type]);
  const texts = Object.fromEntries(typedIn(form).map((field) => [field.name, field.value]));
  stored(keyOf(form), typedIn(form).length > 0 || form.matches(".panel .action") ? { texts, ticks, place: panelKey(form), given: givenTo(form), saved: Date.now(), once } : null);
}

/**
 * Returns whether the form has a draft. A choice that another address makes wins over it. A draft of choices alone only
 * outlasts a reload: opened again by a press, such a form starts from the game as it is then.
 * @type {(form: Element, isReload?: boolean) => boolean}
 */
function restoreDraft(form, isReload = false) {
  /** @type {Draft | null} */
  const draft = stored(keyOf(form));
  if (!draft || Date.now() - draft.saved > DRAFT_MS) return false;
  const isSamePlace = draft.place === panelKey(form);
  // A draft of another note must not take this one's place, and least of all go to its readers.
  // Nor must what was written as a secret pass into a kind of form that cannot keep one.
  const wouldTell = draft.ticks.some(([name]) => name === "slot.secret") && !form.querySelector("[name='slot.secret']");
  if (wouldTell || (!isSamePlace && givenTo(form) && givenTo(form) !== draft.given)) {
    stored(keyOf(form), null);
    rescue(Object.values(draft.texts));
    return false;
  }
  if (Object.keys(draft.texts).length === 0 && !(isReload && isSamePlace)) {
    stored(keyOf(form), null);
    return false;
  }
  if (isSamePlace && !form.matches(".post")) fieldsIn(form, "[type=checkbox], .dates [type=radio]").forEach((box) => (box.checked = false));
  for (const field of textsIn(form)) if (field.name in draft.texts && field.value !== draft.texts[field.name]) field.value = draft.texts[field.name];
  const given = new URLSearchParams(isSamePlace ? "" : location.search);
  for (const [name, value, label, type] of draft.ticks.filter(([name, , , type]) => type === "checkbox" || !given.has(name))) {
    const field = fieldsIn(form, "input, select").find((it) => it.name === name && it.type === type && (it.value === value || !/radio|checkbox/.test(type)));
    if (field) Object.assign(field, /radio|checkbox/.test(type) ? { checked: true } : { value });
    else if (type === "checkbox" && form.matches(".note")) keepReader(form, name, value, label);
  }
  const isChanged = (/** @type {HTMLInputElement} */ it) => (/radio|checkbox/.test(it.type) ? it.checked !== it.defaultChecked : it.value !== it.defaultValue);
  fieldsIn(form, "details :is(input, textarea)").filter(isChanged).forEach((field) => field.closest("details")?.setAttribute("open", ""));
  return true;
}

/** Without its box a private note would go to all. With it the server refuses the note. @type {(form: Element, name: string, value: string, label: string) => void} */
function keepReader(form, name, value, label) {
  const chip = Object.assign(document.createElement("label"), { className: "chip" });
  const box = Object.assign(document.createElement("input"), { type: "checkbox", name, value, checked: true });
  chip.append(box, Object.assign(document.createElement("span"), { textContent: label }));
  form.querySelector(".fields")?.append(chip);
}

/** Shows texts whose form has gone, until they are discarded. @type {(texts: string[]) => void} */
function rescue(texts) {
  const all = [...new Set([...(stored("rescued") ?? []), ...texts])];
  if (all.length === 0) return;
  stored("rescued", all);
  fieldsIn(byId("rescued"), "textarea")[0].value = all.join("\n\n");
  byId("rescued").hidden = false;
}

addEventListener("input", ({ target }) => {
  const { form } = /** @type {Field} */ (target);
  if (form?.method === "post") saveDraft(form);
});
addEventListener("click", ({ target }) => {
  if (!(/** @type {Element} */ (target).closest("[data-discard]"))) return;
  stored("rescued", null);
  byId("rescued").hidden = true;
});
rescue([]);
