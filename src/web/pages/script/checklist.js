
// A post's checklist. What the host sets in it is kept in the browser, so it outlives another tab of the desk and a reload.

/** @type {(form: Element) => string} */
const postIn = (form) => fieldsIn(form, "[name=player]:checked, [name=post]").map((field) => field.value).join(" ");
/** @type {(form: Element) => HTMLInputElement[]} */
const settingsIn = (form) => fieldsIn(form, ".checklist :is([type=checkbox], [type=text], select)");
/** A row is known by its order, since a post that has been edited may have other rows. @type {(field: HTMLInputElement) => string} */
const settingKey = (field) => `${field.closest("li")?.dataset.key ?? ""} ${field.name.replace(/\.\d+/, "")}`;

/** @type {(form: Element) => void} */
function saveChecklist(form) {
  const settings = settingsIn(form).map((field) => [settingKey(field), field.type === "checkbox" ? field.checked : field.value]);
  stored("checklist", { post: postIn(form), settings: Object.fromEntries(settings) });
}

/** @type {(field: HTMLInputElement) => void} */
function showTitle(field) {
  const told = field.closest("li")?.querySelector("b");
  if (told) told.textContent = told.dataset.told?.replace(field.defaultValue, () => field.value) ?? "";
}

/** The chapter in which each form's checklist was last asked for again. @type {WeakMap<Element, string | undefined>} */
const refound = new WeakMap();

function restoreChecklist() {
  const [form, saved] = [document.querySelector("form.post"), stored("checklist")];
  if (!(form instanceof HTMLFormElement)) return;
  // A checklist's dates are counted from its chapter.
  const [shown, present] = [fieldsIn(form, "[name=chapter]")[0]?.value, fieldsIn(document.body, "[data-present]")[0]?.dataset.present];
  if (shown !== present) {
    if ((shown || saved?.post === postIn(form)) && refound.get(form) !== present) form.requestSubmit(fieldsIn(form, "[name=look]")[0]);
    return void refound.set(form, present);
  }
  if (!saved) return;
  // Of another post, only a row with the very same order is known.
  for (const field of settingsIn(form).filter((it) => settingKey(it) in saved.settings && (it.closest("li") || saved.post === postIn(form)))) {
    Object.assign(field, { [field.type === "checkbox" ? "checked" : "value"]: saved.settings[settingKey(field)] });
    if (field.dataset.slot) showTitle(field);
  }
  if (form.querySelector(".checklist [name^=secret]:checked")) fieldsIn(form, "[name=private]").forEach((box) => (box.checked = true));
}
addEventListener("shown", restoreChecklist);
addEventListener("reset", ({ target }) => /** @type {Element} */ (target).matches(".post") && stored("checklist", null), true);
restoreChecklist();

addEventListener("input", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  // A checklist is of the post and the player that it was made for.
  if (field.matches(".post :is([name=post], [name=player])")) field.form?.querySelector(".checklist")?.remove();
  if (!field.form || !field.closest(".checklist")) return;
  if (field.matches("[name^=secret]:checked")) fieldsIn(field.form, "[name=private]").forEach((box) => (box.checked = true));
  if (field.dataset.slot) showTitle(field);
  // Whoever prices an order means to take it.
  const priced = field.matches("select") && field.value ? field.closest("li") : null;
  if (priced) fieldsIn(priced, "[name^=take]").forEach((box) => (box.checked = true));
  saveChecklist(field.form);
});

// Enter in a title would send the form.
addEventListener("keydown", (event) => event.key === "Enter" && /** @type {Element} */ (event.target).matches("[data-slot]") && event.preventDefault());

// An order that is recorded differently leaves the checklist. Its form starts with what was set in its row.
addEventListener("click", ({ target }) => {
  const mend = /** @type {HTMLAnchorElement | null} */ (/** @type {Element} */ (target).closest("[data-unticks]"));
  const [item, form] = [mend?.closest("li"), mend?.closest("form")];
  if (!mend || !item || !form) return;
  const query = new URLSearchParams(mend.search);
  for (const field of fieldsIn(item, "select, [name^=secret]:checked")) new URLSearchParams(field.value).forEach((value, name) => query.set(name, value));
  for (const field of fieldsIn(item, "[data-slot]")) query.set(field.dataset.slot ?? "", field.value);
  mend.search = query.toString();
  fieldsIn(item, "[name^=take]").forEach((box) => (box.checked = false));
  saveChecklist(form);
}, true);
