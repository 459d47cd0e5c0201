// The page is whole without this script. It adds the filter, and opens what is folded when a link leads there.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const filter = document.getElementById("filter");

/** Shows what concerns the chosen owner, and only the chapters that have any of it. */
function applyFilter() {
  if (!filter) return;
  const isFiltered = filter.value !== "";
  document.getElementById("filtered").hidden = !isFiltered;
  document.querySelector("#filtered b").textContent = filter.selectedOptions[0]?.text ?? "";
  for (const part of all("[data-concerns]")) {
    part.hidden = isFiltered && !part.dataset.concerns.split(" ").includes(filter.value);
  }
  for (const chapter of all(".chapter")) chapter.hidden = isFiltered && !chapter.querySelector(".part:not([hidden])");
  for (const upcoming of all("#upcoming")) upcoming.hidden = isFiltered && !upcoming.querySelector("li:not([hidden])");
  for (const link of all("nav ol a")) link.parentElement.hidden = document.getElementById(link.hash.slice(1)).hidden;
  for (const group of all("nav details, #timeline details")) {
    group.hidden = !group.querySelector("li:not([hidden]), .threads:not([hidden])");
  }
}

const blocks = () => all(".chapter > h2, .part, .closing > h2, .sheet, .threads");
const barEnd = () => document.querySelector(".bar").getBoundingClientRect().bottom;

/** @typedef {{filter: string, block: number, offset: number}} Place The block is -1 above the story. */

/** @returns {Place} The first block in view, and how far down the screen it starts. */
function currentPlace() {
  const [list, top] = [blocks(), barEnd()];
  const isReading = document.querySelector("main").getBoundingClientRect().top < top;
  const block = isReading ? list.findIndex((it) => it.getBoundingClientRect().bottom > top) : -1;
  return { filter: filter?.value ?? "", block, offset: list[block]?.getBoundingClientRect().top ?? scrollY };
}

/** Brings the block back to where it was. If it is hidden, it gives way to what follows it. @param {Place} place */
function goTo({ block, offset }) {
  if (block < 0) return scrollTo({ top: offset, behavior: "instant" });
  const rest = blocks().slice(block);
  const kept = rest.find((it) => it.offsetParent);
  const wanted = kept === rest[0] ? offset : Math.max(offset, barEnd());
  if (kept) scrollBy({ top: kept.getBoundingClientRect().top - wanted, behavior: "instant" });
}

// The browser would restore its own place before the filter is applied, so each entry of its history keeps both.
const remember = () => history.replaceState(currentPlace(), "");
function recall() {
  const place = history.state;
  if (!place) return;
  if (filter) filter.value = place.filter;
  applyFilter();
  goTo(place);
}

/** @param {string} hash The address of an element of this page, with its `#`. */
function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (target?.closest("[hidden]")) {
    filter.value = "";
    applyFilter();
  }
  for (let folded = target?.closest("details"); folded; folded = folded.parentElement.closest("details")) {
    folded.open = true;
  }
}

history.scrollRestoration = "manual";
if (filter) filter.hidden = false;
filter?.addEventListener("change", () => {
  const place = currentPlace();
  applyFilter();
  goTo(place);
  remember();
});
addEventListener("click", (click) => {
  const link = click.target.closest("a[href]");
  if (link) remember();
  if (link?.matches("[href^='#']")) reveal(link.hash);
});
let scrollTimer = 0;
addEventListener("scroll", () => {
  clearTimeout(scrollTimer);
  scrollTimer = setTimeout(remember, 150);
});
addEventListener("popstate", recall);
reveal(location.hash);
recall();

// The style sheet prints what is folded, but older browsers lack the selector that it uses.
addEventListener("beforeprint", () => {
  const folded = all("details:not([open])");
  for (const details of folded) details.open = true;
  addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)), { once: true });
});
