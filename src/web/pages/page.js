
// The page works without this script. It adds the news as it happens, and sends forms without leaving the page.
const link = document.body.dataset.link;
/** @type {(id: string, within?: Document) => HTMLElement} */
const byId = (id, within = document) => /** @type {HTMLElement} */ (within.getElementById(id));
const BRIEF_ANSWER_MS = 5000;
const RETRY_MS = 3000;
const TYPING_MS = 300;
const BEAT_MS = 10000;
const POLL_MS = 2000;
const MOST_STREAMS = 3;

/** Says what is wrong, or with an empty text that nothing is. @type {(text?: string) => void} */
function warn(text = byId("lost").dataset.text ?? "") {
  Object.assign(byId("lost"), { textContent: text, hidden: text === "" });
}

// What has been typed is kept until it is sent, in case its form goes away for a while or the phone reloads the page.
/** @type {(form: Element) => (HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement)[]} */
const draftFields = (form) => /** @type {any} */ ([...form.querySelectorAll("textarea, select, input:not([type=hidden], .dice *)")]);
/** @type {(form: Element) => string} */
const draftKey = (form) => `${location.pathname} ${keyOf(form)}`;
/** @type {(work: (drafts: Storage) => void) => void} */
function withDrafts(work) {
  try {
    work(sessionStorage);
  } catch {
    // A browser may forbid storage. Typed text then lasts only as long as its form.
  }
}
/** @type {(field: Element) => field is HTMLInputElement} */
const isBox = (field) => field instanceof HTMLInputElement && field.type === "checkbox";

/** A field's name with what tells it from the others of that name. @type {(field: ReturnType<typeof draftFields>[0]) => string} */
const fieldKey = (field) => `${field.name} ${isBox(field) ? field.value : [...(field.parentElement?.children ?? [])].indexOf(field)}`;

addEventListener("input", ({ target }) => {
  const form = /** @type {Element} */ (target).closest("form");
  if (!form) return;
  const values = Object.fromEntries(draftFields(form).map((field) => [fieldKey(field), isBox(field) ? field.checked : field.value]));
  withDrafts((drafts) => drafts.setItem(draftKey(form), JSON.stringify(values)));
});

/** Returns whether the form has a draft. @type {(form: Element) => boolean} */
function restoreDraft(form) {
  /** @type {Record<string, any> | null} */
  let values = null;
  withDrafts((drafts) => (values = JSON.parse(drafts.getItem(draftKey(form)) ?? "null")));
  for (const field of draftFields(form)) {
    const value = values?.[fieldKey(field)];
    if (value === undefined) continue;
    if (isBox(field)) field.checked = value;
    else if (field.value !== value && !(field instanceof HTMLSelectElement && ![...field.options].some((it) => it.value === value))) field.value = value;
  }
  return values !== null;
}

/** @type {(form: HTMLFormElement, submitter?: HTMLElement | null) => URLSearchParams} */
const fieldsOf = (form, submitter) => new URLSearchParams(/** @type {any} */ (new FormData(form, submitter)));

// A slot may depend on those before it, and so does the forecast. The server sends the form that goes with its values.
/** @type {(form: HTMLFormElement) => void} */
function look(form) {
  if (!form.matches(".action") || form.querySelector("[name=verb][value=note]")) return;
  form.dataset.changed = "";
  queue = queue.then(async () => {
    if (!("changed" in form.dataset)) return;
    const body = fieldsOf(form);
    body.set("look", "on");
    const response = await fetch(location.pathname, { method: "POST", body, signal: AbortSignal.timeout?.(15000) });
    const fresh = new DOMParser().parseFromString(await response.text(), "text/html").querySelector(`form[data-key="${keyOf(form)}"]`);
    // The version stays the one that the rest of the page shows.
    fresh?.querySelector("[name=seen]")?.setAttribute("value", body.get("seen") ?? "");
    if (fresh) morphChildren(form, fresh);
    restoreDraft(form);
  }).catch(() => {});
}
// A text changes neither, and it is left by pressing a button, which must not move at that moment.
addEventListener("change", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if (field.form && field.matches("select, [type=checkbox]")) look(field.form);
});
addEventListener("input", ({ target }) => {
  const field = /** @type {HTMLInputElement} */ (target);
  if (!field.form || field.type !== "number") return;
  clearTimeout(numberTimer);
  numberTimer = setTimeout(look, TYPING_MS, field.form);
});

// Requests go one after another, so that an older page can never replace a newer one.
let queue = Promise.resolve();
/** @type {Map<string, string>} */
const unanswered = new Map();
const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
let isRefreshQueued = false;
let answerTimer = 0;
let numberTimer = 0;

/** Resolves to whether the server did as it was asked. @type {(request?: RequestInit, sent?: Element) => Promise<boolean>} */
async function load(request, sent) {
  const response = await fetch(location.pathname, { ...request, signal: AbortSignal.timeout?.(15000) });
  const text = await response.text();
  if (!response.headers.get("content-type")?.startsWith("text/html")) {
    warn(text.trim() || undefined);
    return false;
  }
  const fresh = new DOMParser().parseFromString(text, "text/html");
  if (!byId("page", fresh)) throw new Error("a proxy answered in the server's place");
  if (sent) unanswered.delete(draftKey(sent));
  if (sent && response.ok) {
    sent.removeAttribute("data-changed");
    withDrafts((drafts) => drafts.removeItem(draftKey(sent)));
  }
  const known = new Set(document.forms);
  keepingPlace(() => morph(byId("page"), byId("page", fresh)));
  [...document.forms].filter((form) => (known.has(form) ? "changed" in form.dataset : restoreDraft(form))).forEach(look);
  document.title = fresh.title;
  document.documentElement.lang = fresh.documentElement.lang;
  if (request) showAnswer([...byId("answers", fresh).childNodes]);
  if (!stream || stream.readyState === EventSource.OPEN) warn("");
  return response.ok;
}

/** @type {(nodes: Node[]) => void} */
function showAnswer(nodes) {
  byId("answers").replaceChildren(...nodes);
  clearTimeout(answerTimer);
  if (document.querySelector("#answer.brief")) answerTimer = setTimeout(() => showAnswer([]), BRIEF_ANSWER_MS);
  else if (document.querySelector("#answer form") && !document.querySelector("#line :focus")) byId("answer").focus();
}

function refresh() {
  if (isRefreshQueued) return;
  isRefreshQueued = true;
  queue = queue.then(async () => {
    isRefreshQueued = false;
    if (!(await load().catch(() => warn()))) setTimeout(() => document.hidden || refresh(), RETRY_MS);
  });
}

addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  event.preventDefault();
  if (form.querySelector(".dice") && !form.querySelector(".dice :checked")) return form.querySelector(".dice input")?.focus();
  // The fields are read now, so that the server learns which version of the page the reader pressed.
  const body = fieldsOf(form, event.submitter);
  // The key stays until an answer comes, so a form whose answer was lost is recorded once however often it is sent.
  if (!unanswered.has(draftKey(form))) unanswered.set(draftKey(form), randomKey());
  body.set("once", unanswered.get(draftKey(form)) ?? "");
  queue = queue.then(async () => {
    if (!(await load({ method: "POST", body }, form).catch(() => warn()))) return;
    // The reader may have gone on typing while the form was on its way. A list changes when its choice is used up.
    const isAsSent = (/** @type {ReturnType<typeof draftFields>[0]} */ field) => isBox(field) || field instanceof HTMLSelectElement || field.value === body.get(field.name);
    if (draftFields(form).every(isAsSent)) form.reset();
    form.closest("details.form")?.removeAttribute("open");
    form.dispatchEvent(new Event("sent"));
  });
});

addEventListener("click", (event) => {
  if (!(/** @type {Element} */ (event.target).closest("#answer .close"))) return;
  event.preventDefault();
  showAnswer([]);
});
addEventListener("keydown", ({ key }) => key === "Escape" && showAnswer([]));

/** @type {EventSource | undefined} */
let stream;
let streamTimer = 0;
let beatTimer = 0;
let lastBeat = "";
const [tabs, tabKey, laterTabs] = [new BroadcastChannel("streams"), randomKey(), new Set()];

// A stream can die without a sign, so the server is also asked now and then whether there is news.
function awaitBeat() {
  clearTimeout(beatTimer);
  if (!document.hidden) beatTimer = setTimeout(beat, stream ? BEAT_MS : POLL_MS);
}
async function beat() {
  try {
    const text = await (await fetch(`${link}/beat`, { signal: AbortSignal.timeout?.(BEAT_MS) })).text();
    if (!byId("lost").hidden) listen();
    else if (text !== lastBeat) refresh();
    lastBeat = text;
  } catch {
    warn();
  }
  awaitBeat();
}

function stopListening() {
  stream?.close();
  stream = undefined;
  clearTimeout(streamTimer);
  awaitBeat();
}

// A browser allows one server only six connections. So a hidden page lets its stream go, and of the visible ones only
// the latest few keep theirs.
tabs.onmessage = ({ data }) => laterTabs.add(data).size >= MOST_STREAMS && stream && stopListening();
function listen() {
  stopListening();
  if (document.hidden) return;
  laterTabs.clear();
  tabs.postMessage(tabKey);
  stream = new EventSource(`${link}/events`);
  awaitBeat();
  stream.onopen = stream.onmessage = refresh;
  stream.onerror = () => {
    if (byId("lost").hidden) warn();
    if (stream?.readyState !== EventSource.CLOSED) return;
    // The server has refused the stream, and the page's own address will say why.
    refresh();
    streamTimer = setTimeout(listen, RETRY_MS);
  };
}
document.addEventListener("visibilitychange", listen);
addEventListener("online", listen);
addEventListener("offline", () => warn());
addEventListener("pageshow", listen);
[...document.forms].filter(restoreDraft).forEach(look);
