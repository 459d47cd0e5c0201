
// A served chronicle opens at what its reader has not seen, and follows the game. Only this browser knows what that is.
const POLL_MS = 4000;
const { link } = document.body.dataset;

/** @param {Element} part @returns {number[]} Its chapter, and its place in that. */
const placeOf = (part) => part.dataset.place.split(" ").map(Number);
/** @param {number[]} one @param {number[]} other */
const isAfter = (one, other) => (one[0] - other[0] || one[1] - other[1]) > 0;

/** @returns {number[] | null} The place of the last part that has been on the screen. */
function lastRead() {
  try {
    return JSON.parse(localStorage.getItem(`read ${link}`));
  } catch {
    return null;
  }
}

function markRead() {
  // A filter hides parts, which are then not read.
  if (document.hidden || filter?.value) return;
  const parts = all(".part");
  const last = parts.findLast((part) => part.getBoundingClientRect().top < innerHeight - 40);
  const known = lastRead();
  const isTakenBack = known && "follows" in document.body.dataset && parts.length && isAfter(known, placeOf(parts.at(-1)));
  if (!last || (known && !isTakenBack && !isAfter(placeOf(last), known))) return;
  try {
    localStorage.setItem(`read ${link}`, JSON.stringify(placeOf(last)));
  } catch {
    // Without storage the page opens at its top.
  }
}

function openAtUnread() {
  const [known, parts] = [lastRead(), all(".part")];
  // The way back names the chapter before the later page's first, which may lie inside a lull.
  const wanted = location.hash.match(/^#chapter-(\d+)$/)?.[1];
  if (wanted && !history.state && !document.querySelector(location.hash)) {
    parts.findLast((part) => placeOf(part)[0] <= Number(wanted))?.scrollIntoView({ block: "center", behavior: "instant" });
  }
  const revised = location.hash.match(/^#remark-(\d+)$/)?.[1];
  if (revised && !history.state) {
    const remark = all(".remark").find((it) => placeOf(it.closest(".part"))[0] >= Number(revised));
    remark?.scrollIntoView({ block: "center", behavior: "instant" });
  }
  if (!known || !parts.length || history.state || location.hash) return;
  if (!location.search && document.getElementById("earlier") && known[0] < placeOf(parts[0])[0] - 1) {
    return location.replace(`?from=${known[0]}`);
  }
  const unread = parts.find((part) => isAfter(placeOf(part), known));
  if (!unread) return location.search || parts.at(-1).scrollIntoView({ block: "center", behavior: "instant" });
  const mark = Object.assign(document.createElement("p"), { className: "unread", textContent: document.body.dataset.unread });
  (placeOf(unread)[1] === 0 && !unread.closest(".quiet") ? unread.closest(".chapter") : unread).before(mark);
  scrollBy({ top: mark.getBoundingClientRect().top - barEnd() - 60, behavior: "instant" });
}

/** Asks for the same chapters again, so that what the reader is looking at keeps its place among the blocks. */
async function refresh() {
  const reply = await fetch(`?from=${document.body.dataset.from}`);
  if (!reply.ok) throw new Error(reply.statusText);
  const fresh = new DOMParser().parseFromString(await reply.text(), "text/html");
  const [place, open, end] = [currentPlace(), all("details").map((it) => it.open), all(".part").map(placeOf).at(-1)];
  document.querySelector(".columns").replaceWith(fresh.querySelector(".columns"));
  document.querySelector(".summary").replaceWith(fresh.querySelector(".summary"));
  if (!("follows" in fresh.body.dataset)) delete document.body.dataset.follows;
  if (all("details").length === open.length) all("details").forEach((it, index) => (it.open = open[index]));
  applyFilter();
  goTo(place);
  markRead();
  const added = all(".part").find((part) => end && isAfter(placeOf(part), end) && part.offsetHeight > 0);
  if (added && added.getBoundingClientRect().top > innerHeight - 40) pointTo(placeOf(added));
}

/** Shows a button that leads to what has just been added below the screen. @param {number[]} place */
function pointTo(place) {
  if (document.querySelector(".fresh")) return;
  const button = Object.assign(document.createElement("button"), { className: "fresh", textContent: document.body.dataset.fresh });
  const added = () => all(".part").find((part) => !isAfter(place, placeOf(part)) && part.offsetHeight > 0);
  const isReached = () => (added()?.getBoundingClientRect().top ?? 0) < innerHeight - 40;
  const watch = () => (isReached() ? button.remove() : addEventListener("scroll", watch, { once: true }));
  button.onclick = () => (added()?.scrollIntoView({ block: "center" }), button.remove());
  document.body.append(button);
  watch();
}

/** @param {string} known What the server last said, which changes with the reader's news. */
async function follow(known) {
  let beat = known;
  try {
    if (!document.hidden) beat = await (await fetch(`${link}/beat`)).text();
    if (beat !== known) await refresh();
  } catch {
    beat = known;
  }
  if ("follows" in document.body.dataset) setTimeout(follow, POLL_MS, beat);
}

/** The filter holds on the chronicle's other pages too, for as long as the tab is open. */
function keepFilter() {
  try {
    const kept = sessionStorage.getItem(`filter ${link}`);
    // A link to a revised passage must not lead to one that the filter hides.
    if (kept && !history.state && !location.hash.startsWith("#remark")) filter.value = kept;
    applyFilter();
    filter.addEventListener("change", () => sessionStorage.setItem(`filter ${link}`, filter.value));
  } catch {
    // Without storage each page starts unfiltered.
  }
}

if (link) {
  if (filter) keepFilter();
  openAtUnread();
  markRead();
  addEventListener("scroll", () => requestAnimationFrame(markRead));
  if ("follows" in document.body.dataset) setTimeout(follow, POLL_MS, document.body.dataset.follows);
}
