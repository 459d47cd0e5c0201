
// A post's checklist. What the host sets in it is kept in the browser, so it outlives another tab of the desk and a reload.

/** @type {(form: Element) => string} */
const postIn = (form) => fieldsIn(form, "[name=player]:checked, [name=post]").map((field) => field.value).join(" ");
/** @type {(form: Element) => HTMLInputElement[]} */
const settingsIn = (form) => fieldsIn(form, ".checklist :is([type=checkbox], [type=radio], [type=text], select, textarea)");
/** @type {(field: HTMLInputElement) => "checked" | "value"} */
const settingOf = (field) => (/checkbox|radio/.test(field.type) ? "checked" : "value");
/** A row is known by its order, since a post that has been edited may have other rows. An answer is to its sentence. @type {(field: HTMLInputElement) => string} */
const settingKey = (field) => `${field.closest("li")?.dataset.key ?? ""} ${field.name.replace(/\.\d+/, "")} ${field.type === "radio" ? `${field.value} ${keyOf(field.closest(".chips") ?? field)}` : ""}`;
/** @type {(row: Element, answer: "yes" | "no") => void} */
const answerOrder = (row, answer) => fieldsIn(row, `[name^=take][value=${answer}]`).forEach((box) => (box.checked = true));
/** @type {(form: HTMLFormElement) => void} */
const findOrders = (form) => form.requestSubmit(fieldsIn(form, "[name=look]")[0]);

/** @type {(form: Element) => void} */
function saveChecklist(form) {
  const settings = settingsIn(form).map((field) => [settingKey(field), field[settingOf(field)]]);
  stored("checklist", { post: postIn(form), settings: Object.fromEntries(settings) });
}

/** A post would give away its secret order. @type {(form: Element) => void} */
function coverSecrets(form) {
  if (form.querySelector(".checklist [name^=secret]:checked")) fieldsIn(form, "[name=private]").forEach((box) => (box.checked = true));
}

/** An order's sentence has the date and the titles that are set in its row. @type {(row: Element) => void} */
function showOrder(row) {
  const told = row.querySelector("b");
  const dated = /** @type {HTMLSelectElement | null} */ (row.querySelector("[name^=price]"))?.selectedOptions[0]?.dataset.told || told?.dataset.told || "";
  if (told) told.textContent = fieldsIn(row, "[data-slot]").reduce((text, title) => text.replace(title.defaultValue, () => title.value), dated);
}

/** Another kind may change all of a row, so the server words it again. @type {(form: HTMLFormElement) => void} */
function showKinds(form) {
  if (form.querySelector("[name^=kind] :checked:not([selected])")) setTimeout(findOrders, 0, form);
}

/** The version of the game's moves for which each form's checklist was last asked for again. @type {WeakMap<Element, string | undefined>} */
const refound = new WeakMap();

function restoreChecklist() {
  const [form, saved] = [document.querySelector("form.post"), stored("checklist")];
  if (!(form instanceof HTMLFormElement)) return;
  // After any move, an order may do something else.
  const [shown, present] = [fieldsIn(form, "[name=moves]")[0]?.value, fieldsIn(document.body, "[data-present]")[0]?.dataset.present];
  if (shown !== present) {
    if ((shown || saved?.post === postIn(form)) && refound.get(form) !== present) findOrders(form);
    return void refound.set(form, present);
  }
  if (!saved) return;
  // In another post the very same order keeps its title and price. It needs a new answer, since any word may take it back.
  // A post that was hidden stays so, unless both its player and its text are others.
  const parts = (/** @type {string} */ post) => [post.split(" ")[0], post.slice(post.indexOf(" "))];
  const isAlike = parts(saved.post).some((part, place) => part === parts(postIn(form))[place]);
  const isKept = (/** @type {HTMLInputElement} */ it) =>
    saved.post === postIn(form) || (it.closest("li") && it.type !== "radio") || (it.name === "private" && isAlike && saved.settings[settingKey(it)]);
  for (const field of settingsIn(form).filter((it) => settingKey(it) in saved.settings && isKept(it))) {
    Object.assign(field, { [settingOf(field)]: saved.settings[settingKey(field)] });
  }
  form.querySelectorAll(".checklist > ol > li").forEach(showOrder);
  coverSecrets(form);
  showKinds(form);
}
addEventListener("shown", restoreChecklist);

// The post or its player may change while its checklist is on the way.
let askedFor = "";
addEventListener("submit", ({ target }) => {
  const form = /** @type {Element} */ (target);
  if (form.matches(".post:not([aria-busy])")) askedFor = postIn(form);
}, true);
addEventListener("sent", ({ target }) => {
  const form = /** @type {HTMLFormElement} */ (target);
  const checklist = form.querySelector(".checklist");
  if (!checklist || postIn(form) === askedFor) return;
  checklist.remove();
  if (form.checkValidity()) findOrders(form);
}, true);
addEventListener("reset", ({ target }) => {
  const form = /** @type {Element} */ (target);
  if (!form.matches(".post")) return;
  const [player, text] = fieldsIn(form, "[name=player]:checked, [name=post]").map((field) => field.value);
  saveChecklist(form);
  const kept = fieldsIn(form, "[name=plain]:checked")[0]?.dataset.text ?? text;
  stored("recorded", { player, text, kept, checklist: stored("checklist") });
  stored("checklist", null);
  enqueue(async () => form.scrollIntoView());
}, true);
restoreChecklist();

/** A post is a player's if it starts as a chat's message from them does. @type {(form: Element, text: string) => HTMLInputElement | undefined} */
function writerOf(form, text) {
  const author = /^\s*(?:\[\d[^\]]*\]\s*)?(.+?)(?::|, \[\d)/.exec(text)?.[1];
  return fieldsIn(form, "[name=player]").find((it) => [author, /^(\S+) (\S+ )?\d\d?$/.exec(author ?? "")?.[1]].includes(it.parentElement?.textContent ?? ""));
}

/** Opens the box for posts with this text in it. @type {(text: string) => void} */
function openPost(text) {
  go(`${location.origin}${link}?tab=letters`);
  enqueue(async () => {
    const [box] = fieldsIn(document.body, ".post [name=post]");
    if (!box?.form) return rescue([text]);
    if (box.value.trim() && box.value !== text) rescue([box.value]);
    const players = fieldsIn(box.form, "[name=player]");
    const writer = writerOf(box.form, text);
    players.forEach((it) => (it.checked = it === writer));
    box.value = text;
    (writer ?? box).dispatchEvent(new Event("input", { bubbles: true }));
    (writer ?? players[0])?.focus();
  });
}

/** An excerpt must not pass to another post, so it is set aside for the host to copy. */
function dropExcerpt() {
  const saved = stored("checklist");
  const key = Object.keys(saved?.settings ?? {}).find((it) => it.trim() === "excerpt");
  if (!key || !saved.settings[key].trim()) return;
  rescue([saved.settings[key]]);
  stored("checklist", { ...saved, settings: { ...saved.settings, [key]: "" } });
}

addEventListener("input", (event) => {
  const field = /** @type {HTMLInputElement} */ (event.target);
  // A checklist is of the post and the player that it was made for.
  if (field.form && field.matches(".post :is([name=post], [name=player])")) {
    field.form.querySelector(".checklist")?.remove();
    dropExcerpt();
    const isPasted = /** @type {InputEvent} */ (event).inputType === "insertFromPaste";
    // «Боря: …» may be said to him, so it does not overrule the host's choice.
    const writer = isPasted && !field.form.querySelector("[name=player]:checked") && writerOf(field.form, field.value);
    if (writer) writer.checked = true;
    if ((isPasted || field.name === "player") && field.form.checkValidity()) findOrders(field.form);
  }
  if (!field.form || !field.closest(".checklist")) return;
  coverSecrets(field.form);
  field.form.querySelectorAll(".checklist > ol > li").forEach(showOrder);
  // Whoever prices an order, or says why it overrules, means to take it.
  const priced = field.matches("[name^=price], [data-force]") && field.value ? field.closest("li") : null;
  if (priced) answerOrder(priced, "yes");
  saveChecklist(field.form);
  showKinds(field.form);
});

addEventListener("click", ({ target }) => {
  const form = /** @type {Element} */ (target).closest("[data-copies-post]")?.closest("form");
  if (!form) return;
  const [post, excerpt] = fieldsIn(form, "textarea");
  const secrets = [...form.querySelectorAll("li:has([name^=secret]:checked) q")].map((it) => it.textContent ?? "");
  const unfolded = post.value.replace(/\|\|[^]*?\|\||\[(spoiler|hide)\b[^]*?\[\/\1\]/gi, "…");
  const open = secrets.reduce((text, secret) => text.replace(secret, "…"), unfolded);
  Object.assign(excerpt, { value: `${excerpt.value}\n${open}`.trim() }).focus();
  saveChecklist(form);
});

// A post that another is pasted over has not been recorded, so it is set aside.
addEventListener("paste", ({ target, clipboardData }) => {
  const box = /** @type {HTMLTextAreaElement} */ (target);
  if (!box.matches(".post:has(.checklist) [name=post]") || box.selectionEnd - box.selectionStart < box.value.length) return;
  if (!clipboardData?.getData("text").includes(box.value.trim())) rescue([box.value]);
});

// Enter in a row's field would send the form.
addEventListener("keydown", (event) => event.key === "Enter" && /** @type {Element} */ (event.target).matches("[data-slot], [data-force]") && event.preventDefault());

// An order that is recorded differently leaves the checklist. Its form starts with what was set in its row.
addEventListener("click", ({ target }) => {
  const mend = /** @type {HTMLAnchorElement | null} */ (/** @type {Element} */ (target).closest("[data-skips]"));
  const [item, form] = [mend?.closest("li"), mend?.closest("form")];
  if (!mend || !item || !form) return;
  const query = new URLSearchParams(mend.search);
  for (const field of fieldsIn(item, "select, [name^=open], [name^=secret]:checked")) new URLSearchParams(field.value).forEach((value, name) => query.set(name, value));
  for (const field of fieldsIn(item, "[data-slot]")) query.set(field.dataset.slot ?? "", field.value);
  mend.search = query.toString();
  answerOrder(item, "no");
  saveChecklist(form);
}, true);

// A post is mostly taken back to be recorded again. So it returns with all that was set for it, if the box is in sight and empty.
addEventListener("submit", ({ submitter }) => {
  const recorded = stored("recorded");
  const bare = (/** @type {string} */ text) => text.replace(/\s/g, "");
  if (!recorded?.kept || bare(recorded.kept) !== bare(submitter?.dataset.postText ?? "")) return;
  submitter?.closest("form")?.addEventListener("sent", () => {
    const [box] = fieldsIn(document.body, ".post [name=post]");
    if (!box?.form || box.value.trim()) return;
    box.value = recorded.text;
    fieldsIn(box.form, "[name=player]").forEach((it) => (it.checked = it.value === recorded.player));
    stored("checklist", recorded.checklist);
    findOrders(box.form);
  }, { once: true });
}, true);
