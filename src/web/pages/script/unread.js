
// Marks what a player has not seen. The browser remembers each list of news as it was when they last read it.
/** A key, and the headline by which to name it if it is taken back. @typedef {[string, string | undefined]} Item */

/** Oldest first. @type {(list: HTMLElement) => Item[]} */
function itemsOf(list) {
  if (list.dataset.notes !== undefined) return list.dataset.notes.split(" ").filter(Boolean).map((key) => [key, undefined]);
  return /** @type {HTMLElement[]} */ ([...list.children]).map((it) => /** @type {Item} */ ([keyOf(it), it.dataset.headline]));
}

/**
 * A list shows only its latest items, so what has dropped off its start is not taken back, and what has come back there
 * after an undo is not new. `hasGaps` is for a list whose items come in no order.
 * @type {(seen: Item[], now: Item[], hasGaps: boolean) => {fresh: Item[], gone: Item[]}}
 */
function compare(seen, now, hasGaps) {
  const beyond = (/** @type {Item[]} */ list, /** @type {Item[]} */ other, /** @type {boolean} */ isWholeWithoutMatch) => {
    const isShared = (/** @type {Item} */ [key]) => other.some(([it]) => it === key);
    const first = list.findIndex(isShared);
    return (hasGaps || (first < 0 && isWholeWithoutMatch) ? list : first < 0 ? [] : list.slice(first)).filter((it) => !isShared(it));
  };
  return { fresh: beyond(now, seen, true), gone: beyond(seen, now, now.length === 0).filter(([, headline]) => headline) };
}

const lists = () => /** @type {HTMLElement[]} */ ([...document.querySelectorAll("[data-list]")]);
const isTalk = (/** @type {HTMLElement} */ list) => list.dataset.notes !== undefined;
/** Without storage, it lasts as long as the page. @type {Map<string, any>} */
const read = new Map();
const lastRead = (/** @type {string} */ name) => stored(`read ${name}`) ?? read.get(name);
/** @type {(name: string, value: any) => void} */
const setRead = (name, value) => void (read.set(name, value), stored(`read ${name}`, value));

/** @type {(fits: (list: HTMLElement) => boolean) => void} */
const markRead = (fits) => lists().filter(fits).forEach((list) => setRead(list.dataset.list ?? "", itemsOf(list)));
/** @param {string} [except] The list that stays unread. */
function markNewsRead(except) {
  markRead((list) => !isTalk(list) && list.dataset.list !== except);
  ["own", "revisions"].filter((name) => name !== except).forEach((name) => setRead(`shown ${name}`, []));
  setRead("chapter", Number(byId("updates").dataset.chapter));
}

/** The keys of the news that concerns the player themselves. @type {string[]} */
let unread = [];

/** A revise can change dozens of events. More than this many are folded, so that they do not bury the player's own news. */
const MOST_UNFOLDED = 2;

/** @type {(section: HTMLElement, headlines: string[]) => HTMLElement[]} */
function linesOnTakingBack({ dataset }, headlines) {
  if (headlines.length > MOST_UNFOLDED) {
    const summary = elementWith("summary", elementWith("b", `${dataset.severalTakenBack} (${headlines.length})`));
    const folded = elementWith("details", summary, ...headlines.map((text) => elementWith("p", text)));
    folded.toggleAttribute("open", document.querySelector("#taken-back [open]") !== null);
    return [elementWith("li", folded)];
  }
  const isExplained = headlines.length > 0 || document.querySelector("[data-list=revisions] [data-new]") !== null;
  if (!isExplained && Number(dataset.chapter) < lastRead("chapter")) return [elementWith("li", elementWith("b", dataset.rewound ?? ""))];
  return headlines.map((text) => elementWith("li", elementWith("b", dataset.takenBack ?? ""), ` ${text}`));
}

/** Names each chapter once, and the present one only after an earlier one. @param {HTMLElement} list */
function labelChapters(list) {
  let last = "";
  for (const label of /** @type {NodeListOf<HTMLElement>} */ (list.querySelectorAll("[data-new] > [data-chapter]"))) {
    label.hidden = label.textContent === last || (last === "" && label.dataset.chapter === "present");
    if (!label.hidden) last = label.textContent ?? "";
  }
}

function showUnread() {
  const section = byId("updates");
  // On a first visit nothing is news but the private notes.
  if (lastRead("chapter") === undefined) {
    markNewsRead();
    markRead((list) => list.dataset.list === "all");
  }
  if (!document.hidden) markRead((list) => list.dataset.list === byId("conversation")?.dataset.with);
  /** @type {Record<string, number>} */
  const counts = { "tab-now": Number(section.dataset.undecided), "tab-talk": 0 };
  const isInView = !document.hidden && !section.matches(".elsewhere");
  /** @type {string[]} */
  const takenBack = [];
  let isRevisionWithdrawn = false;
  unread = counts["tab-now"] > 0 ? [`decision ${section.dataset.chapter}`] : [];
  for (const list of lists()) {
    const name = list.dataset.list ?? "";
    const { fresh } = compare(lastRead(name) ?? [], itemsOf(list), name === "answers");
    // A player may have read their news without saying so, and has then to hear that it was taken back.
    const shown = [...(lastRead(name) ?? []), ...(lastRead(`shown ${name}`) ?? [])];
    const { gone } = compare(shown, itemsOf(list), name === "answers");
    if (isInView && (name === "own" || name === "revisions")) {
      setRead(`shown ${name}`, [...(lastRead(`shown ${name}`) ?? []), ...fresh.filter(([key]) => !shown.some(([it]) => it === key))]);
    }
    const keys = fresh.map(([key]) => key);
    if (isTalk(list)) list.toggleAttribute("data-new", keys.length > 0 && name !== "all");
    else [...list.children].forEach((item) => item.toggleAttribute("data-new", keys.includes(keyOf(item))));
    if (name === "own") labelChapters(list);
    if (name === "revisions") isRevisionWithdrawn = gone.length > 0;
    else takenBack.push(...gone.map(([, headline]) => headline ?? ""));
    counts[name] = keys.length;
    if (name !== "others") counts[isTalk(list) ? "tab-talk" : "tab-now"] += keys.length;
    if (name !== "others" && name !== "all") unread.push(...keys);
  }
  const lines = isRevisionWithdrawn ? [elementWith("li", elementWith("b", section.dataset.withdrawn ?? ""))] : [];
  lines.push(...linesOnTakingBack(section, [...new Set(takenBack)]));
  lines.forEach((it) => it.toggleAttribute("data-new"));
  byId("taken-back").replaceChildren(...lines);
  counts["tab-now"] += lines.length;
  unread.push(...lines.map((it) => it.textContent ?? ""));
  for (const badge of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-count]"))) badge.textContent = String(counts[badge.dataset.count ?? ""] || "");
  dispatchEvent(new Event("counted"));
}

if (byId("updates")) {
  addEventListener("shown", showUnread);
  document.addEventListener("visibilitychange", showUnread);
  addEventListener("click", ({ target }) => {
    // The news has been read if the player says so, or goes from it to another tab. Only the first dismisses a revision,
    // since no other tab leads to what it changed.
    const pressed = /** @type {Element} */ (target).closest("[data-read], .tabs a:not([aria-current])");
    if (!pressed || !byId("updates").offsetParent || document.querySelector(".panel")) return;
    markNewsRead(pressed.matches("[data-read]") ? undefined : "revisions");
    showUnread();
  }, true);
  addEventListener("DOMContentLoaded", showUnread);
}

// The tab leads back to the conversation that was open, so that a private text is not typed again into the public one.
function keepConversation() {
  const open = byId("conversation")?.dataset.with;
  if (open) read.set("conversation", open);
  const tab = /** @type {HTMLAnchorElement | null} */ (document.querySelector(".tabs .to-talk"));
  if (tab && read.has("conversation")) tab.search = new URLSearchParams({ tab: "talk", with: read.get("conversation") }).toString();
}
addEventListener("shown", keepConversation);
addEventListener("DOMContentLoaded", keepConversation);
