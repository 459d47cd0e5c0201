// The page is whole without this script. It adds the filter, and opens what is folded when a link leads there.
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const filter = document.getElementById("filter");

/** Shows what concerns the chosen owner, and only the chapters that have any of it. */
function applyFilter() {
  const isFiltered = filter.value !== "";
  for (const part of all("[data-concerns]")) {
    part.hidden = isFiltered && !part.dataset.concerns.split(" ").includes(filter.value);
  }
  for (const chapter of all(".chapter")) chapter.hidden = isFiltered && !chapter.querySelector(".part:not([hidden])");
  for (const link of all("nav ol a")) link.parentElement.hidden = document.getElementById(link.hash.slice(1)).hidden;
  for (const group of all("nav details, #timeline details")) {
    group.hidden = !group.querySelector("li:not([hidden]), .threads:not([hidden])");
  }
}

/** Applies the filter so that what the reader is looking at stays where it is, or gives way to what follows it. */
function applyFilterInPlace() {
  const blocks = all(".chapter > h2, .part, .closing > h2, .sheet, .threads");
  const top = document.querySelector(".bar").getBoundingClientRect().bottom;
  const first = blocks.findIndex((block) => block.getBoundingClientRect().bottom > top);
  const offset = blocks[first]?.getBoundingClientRect().top;
  const isReading = document.querySelector("main").getBoundingClientRect().top < top;
  applyFilter();
  const kept = blocks.slice(first).find((block) => block.offsetParent);
  if (isReading && kept) {
    scrollBy(0, kept.getBoundingClientRect().top - (kept === blocks[first] ? offset : Math.max(offset, top)));
  }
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

if (filter) {
  filter.hidden = false;
  filter.addEventListener("change", applyFilterInPlace);
  // A browser may bring back the last choice on a reload.
  addEventListener("pageshow", applyFilter);
}
addEventListener("click", (click) => reveal(click.target.closest("a[href^='#']")?.hash ?? "#"));
reveal(location.hash);

// The style sheet prints what is folded, but older browsers lack the selector that it uses.
addEventListener("beforeprint", () => {
  const folded = all("details:not([open])");
  for (const details of folded) details.open = true;
  addEventListener("afterprint", () => folded.forEach((details) => (details.open = false)), { once: true });
});
