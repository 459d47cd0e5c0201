
// Sends forms, and keeps their slots and forecasts up to date.
const TYPING_MS = 300;
const MOST_RESTORES = 3;

/** @type {(form: HTMLFormElement, submitter?: HTMLElement | null) => URLSearchParams} */
const fieldsOf = (form, submitter) => new URLSearchParams(/** @type {any} */ (new FormData(form, submitter)));

// A slot may depend on those before it, and so does the forecast. The server sends the form that goes with its values.
// A draft may hold values for slots that only come with that form, so it is restored again, at most `restores` times.
/** @type {(form: HTMLFormElement, restores?: number) => void} */
function look(form, restores = 0) {
  if (form.matches(".note")) return showReaders(form);
  if (!form.matches(".action")) return;
  form.dataset.changed = "";
  enqueue(async () => {
    if (!form.isConnected || !("changed" in form.dataset)) return;
    const sent = fieldsOf(form).toString();
    const reply = await fetchPage(location.href, new URLSearchParams(`${sent}&look=on`));
    const fresh = reply?.page.querySelector(`form[data-key="${keyOf(form)}"]`);
    if (!fresh) return void delete form.dataset.changed;
    const isAsSent = fieldsOf(form).toString() === sent;
    // The texts' defaults stay, since they tell what the reader has typed.
    const texts = new Map(textsIn(form).map((field) => [field.name, field.defaultValue]));
    textsIn(fresh).forEach((field) => (field.defaultValue = texts.get(field.name) ?? field.defaultValue));
    const focused = /** @type {HTMLInputElement} */ (document.activeElement);
    morphChildren(form, fresh);
    if (isAsSent) fieldsIn(form, "[type=radio]").forEach((field) => (field.checked = field.defaultChecked));
    // The server has had to make up a choice that is not ticked, and its forecast is of that.
    if (fieldsIn(form, "[type=checkbox]").some((box) => box.defaultChecked && !box.checked)) form.querySelector(".forecast")?.replaceChildren();
    const draft = stored(keyOf(form))?.texts ?? {};
    textsIn(form).filter((field) => !texts.has(field.name) && field.name in draft).forEach((field) => (field.value = draft[field.name]));
    const shown = fieldsOf(form).toString();
    if (restores > 0 && isAsSent && restoreDraft(form, true) && fieldsOf(form).toString() !== shown) look(form, restores - 1);
    dispatchEvent(new Event("looked"));
    if (!focused.isConnected) fieldsIn(form, ":checked").find((field) => field.name === focused.name)?.focus();
  });
}

/** A note whose readers are chosen is left alone by news, so they cannot change by themselves. @type {(form: HTMLFormElement) => void} */
function showReaders(form) {
  const ticked = fieldsIn(form, "[type=checkbox]:checked").filter((box) => box.name === "slot.host" || !form.querySelector("[name='slot.host']:checked"));
  form.toggleAttribute("data-changed", ticked.length > 0);
  form.querySelector("[data-readers]")?.replaceChildren(`: ${ticked.map((box) => box.parentElement?.textContent).join(", ")}`);
}

// A text changes neither, and it is left by pressing a button, which must not move at that moment.
let numberTimer = 0;
addEventListener("input", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if (!field.form || !field.matches("select, [type=checkbox], [type=radio], [type=number]")) return;
  // A date is given in one way at a time.
  const others = field.closest("fieldset:has(.other-date), .other-date:not(fieldset *)");
  for (const other of others ? fieldsIn(others, "[type=radio], [type=number]").filter((it) => it !== field) : []) {
    Object.assign(other, other.type === "radio" ? { checked: false } : { value: "" });
  }
  clearTimeout(numberTimer);
  if (field.type === "number") numberTimer = setTimeout(look, TYPING_MS, field.form);
  else look(field.form);
}, true);

// A preview is of the values that its form had, and must not be recorded for others.
addEventListener("input", ({ target }) => {
  if (/** @type {Element} */ (target).closest(".panel") && document.querySelector("#answer [name=panel]")) closeAnswer();
});

/** The key stays until an answer comes, so a form whose answer was lost is recorded once. @type {Map<string, string>} */
const unanswered = new Map();

/** @type {(form: HTMLFormElement, body: URLSearchParams, reply: {page: Document, response: Response}) => void} */
function answered(form, body, { page, response }) {
  unanswered.delete(keyOf(form));
  const [isLook, isOk] = [body.has("look"), response.ok && !body.has("look")];
  const isLong = page.querySelector("#answer.long") !== null;
  // The reader may have gone on typing while the form was on its way. A preview leaves its form as it is.
  const isDone = isOk && !(isLong && form.closest(".panel, #answer")) && textsIn(form).every((field) => field.value === body.get(field.name)?.replaceAll("\r\n", "\n"));
  if (isDone) {
    // A note's readers stay as they were chosen, and so does the name that a player writes under.
    const readers = fieldsIn(form, ".note [type=checkbox]:checked, .message :checked");
    form.reset();
    readers.forEach((box) => (box.checked = true));
    form.toggleAttribute("data-changed", form.matches(".note") && readers.length > 0);
    (form.closest("details.more") ?? form.querySelector("details"))?.removeAttribute("open");
  }
  saveDraft(form);
  // What a revise has recorded was typed into the panel's form.
  if (response.ok && body.has("record")) document.querySelectorAll(".panel form").forEach((it) => (it instanceof HTMLFormElement && it.reset(), saveDraft(it)));
  if (response.ok) history.replaceState(null, "", isLong ? response.url : withoutAnswer(response.url));
  else if (form.matches(".action")) form.dataset.changed = "";
  // A refused form comes back filled in, and what was typed must not become its default.
  const returned = page.querySelector(`#page form[data-key="${keyOf(form)}"]`);
  for (const field of returned && !isOk ? textsIn(returned) : []) field.defaultValue = textsIn(form).find((it) => it.name === field.name)?.defaultValue ?? "";
  // A post's checklist comes with this answer alone, so news must leave it as it is.
  if (isLook) delete form.dataset.changed;
  show(page, true);
  if (isLook) form.dataset.changed = "";
  showAnswer(page);
  form.dispatchEvent(new Event("sent"));
}

addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.hasAttribute("action")) return;
  event.preventDefault();
  if (form.method === "get") return go(`${location.origin}${link}?${fieldsOf(form)}`);
  if (form.hasAttribute("aria-busy")) return;
  if (form.querySelector(".dice [type=checkbox]") && !form.querySelector(".dice :checked")) return fieldsIn(form, ".dice input")[0]?.focus();
  // The fields are read now, so that the server learns which version of the page the reader pressed.
  const body = fieldsOf(form, event.submitter);
  const once = unanswered.get(keyOf(form)) ?? stored(keyOf(form))?.once ?? randomKey();
  unanswered.set(keyOf(form), once);
  saveDraft(form, once);
  body.set("once", once);
  form.setAttribute("aria-busy", "true");
  const address = withoutAnswer(location.href);
  enqueue(async () => {
    const reply = await fetchPage(address, body).finally(() => form.removeAttribute("aria-busy"));
    if (reply) answered(form, body, reply);
  });
});
