
// The page works without this script. With it, links and forms change the page in place.
const PATIENCE_MS = 15000;

/** Says what is wrong, or with an empty text that nothing is. @type {(text?: string) => void} */
function warn(text = byId("lost").dataset.text ?? "") {
  Object.assign(byId("lost"), { textContent: text, hidden: text === "" });
}

// Requests go one after another, so that an older page can never replace a newer one.
let queue = Promise.resolve();
let queued = 0;
/** @type {(work: () => Promise<unknown>) => void} */
function enqueue(work) {
  document.body.dataset.busy = String(++queued);
  queue = queue.then(work).then(() => {}, () => warn()).then(() => {
    if (--queued === 0) delete document.body.dataset.busy;
  });
}

/** @type {(address: string) => string} */
function withoutAnswer(address) {
  const url = new URL(address);
  url.searchParams.delete("said");
  return url.href;
}

/** It is null if the server has answered with a sentence, which is then shown. @type {(address: string, body?: URLSearchParams) => Promise<{page: Document, response: Response} | null>} */
async function fetchPage(address, body) {
  const response = await fetch(address, { method: body ? "POST" : "GET", body, signal: AbortSignal.timeout?.(PATIENCE_MS) });
  const text = await response.text();
  if (!response.headers.get("content-type")?.startsWith("text/html")) {
    warn(text.trim() || undefined);
    return null;
  }
  const page = new DOMParser().parseFromString(text, "text/html");
  if (!byId("page", page)) throw new Error("a proxy answered in the server's place");
  if (!stream || stream.readyState === EventSource.OPEN) warn("");
  return { page, response };
}

/** The element that opened the panel. @type {Element | null} */
let opener = null;

/** With `rescues`, the reader has not left a form that goes, so they are shown its text. @type {(fresh: Document, rescues: boolean) => void} */
function show(fresh, rescues) {
  const known = new Map([...document.forms].map((form) => [form, typedIn(form).map((field) => field.value)]));
  const [panel, focused] = [document.querySelector(".panel"), document.activeElement];
  const column = focused?.closest("#now, main");
  keepingPlace(() => morph(byId("page"), byId("page", fresh)));
  for (const form of document.forms) {
    if (known.has(form) ? "changed" in form.dataset : restoreDraft(form)) look(form, known.has(form) ? 0 : MOST_RESTORES);
  }
  const keys = new Set([...document.forms].map(keyOf));
  for (const [form, texts] of known) {
    if (!rescues || keys.has(keyOf(form)) || texts.length === 0) continue;
    rescue(texts);
    stored(keyOf(form), null);
  }
  document.title = fresh.title;
  document.documentElement.lang = fresh.documentElement.lang;
  dispatchEvent(new Event("shown"));

  const opened = document.querySelector(".panel");
  if (opened && !panel) opener = focused;
  const isFocusLost = focused !== document.body && !focused?.isConnected;
  const next = opened && opened !== panel ? (opened.querySelector("[autofocus]") ?? opened) : isFocusLost && (opened ?? (panel && opener?.isConnected ? opener : column));
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
  if (next instanceof HTMLInputElement && next.type === "number") next.select();
}

/** @type {(fresh?: Document) => void} */
function showAnswer(fresh) {
  byId("answers").replaceChildren(...(fresh ? byId("answers", fresh).childNodes : []));
  byId("answers").querySelectorAll("form").forEach((form) => restoreDraft(form));
  if (document.querySelector("#answer.long") && !document.querySelector(".line :focus")) byId("answer").focus();
}

function closeAnswer() {
  showAnswer();
  history.replaceState(null, "", withoutAnswer(location.href));
}

/** The letters stay in the format that was last chosen for them. @type {(address: string) => string} */
function withFormat(address) {
  const url = new URL(address);
  const format = url.searchParams.get("tab") === "letters" && stored("format", url.searchParams.get("format") ?? undefined);
  return format && !url.searchParams.has("format") ? `${address}&format=${encodeURIComponent(format)}` : address;
}

/** @type {(asked: string, isNew?: boolean) => void} */
function go(asked, isNew = true) {
  const address = isNew ? withFormat(asked) : asked;
  enqueue(async () => {
    const reply = await fetchPage(address);
    if (!reply) return;
    if (isNew && address !== location.href) history.pushState(null, "", address);
    const tab = keyOf(document.querySelector("main") ?? document);
    show(reply.page, false);
    showAnswer(reply.page);
    if (tab !== keyOf(document.querySelector("main") ?? document)) scrollTo(0, 0);
  });
}

addEventListener("click", (event) => {
  const anchor = /** @type {Element} */ (event.target).closest("a");
  if (!anchor || event.ctrlKey || event.metaKey || event.shiftKey || anchor.target || anchor.hash || anchor.pathname !== link) return;
  event.preventDefault();
  if (anchor.matches("#answer .close")) closeAnswer();
  else go(anchor.href);
});
addEventListener("popstate", () => go(location.href, false));
addEventListener("keydown", ({ key }) => {
  const close = document.querySelector("#answer .close") ?? document.querySelector(".panel .close");
  if (key === "Escape" && close instanceof HTMLElement) close.click();
});
[...document.forms].filter((form) => restoreDraft(form, true)).forEach((form) => look(form, MOST_RESTORES));
