"use strict";
// Changes the page into a newer version of itself. What is still there stays the same element, and so keeps its
// focus, its typed text and whether it is open.

/** @type {(node: Node) => string} */
const keyOf = (node) => (node instanceof Element && (node.id || node.getAttribute("data-key") || node.getAttribute("name"))) || "";

/** @type {(old: Node, fresh: Node) => void} */
function morph(old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  if (old.hasAttribute("data-scripted")) return;
  // A form that the reader has changed has slots of its own by now, and is brought up to date by itself.
  if (old.hasAttribute("data-changed")) {
    old.querySelector("[name=seen]")?.setAttribute("value", fresh.querySelector("[name=seen]")?.getAttribute("value") ?? "");
    return;
  }
  const chosen = old instanceof HTMLSelectElement ? old.value : null;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  morphChildren(old, fresh);
  if (old instanceof HTMLSelectElement && [...old.options].some((option) => option.value === chosen)) old.value = chosen ?? "";
}

/** @type {(old: Element, fresh: Element) => void} */
function morphChildren(old, fresh) {
  const unused = [...old.childNodes];
  const wanted = [...fresh.childNodes].map((child) => {
    const place = unused.findIndex((it) => it.nodeName === child.nodeName && keyOf(it) === keyOf(child));
    if (place < 0) return child;
    const [kept] = unused.splice(place, 1);
    morph(kept, child);
    return kept;
  });
  unused.forEach((child) => child.remove());
  // An element that is moved loses its focus, so the one that has it stays and the others go around it.
  const fixed = wanted.findIndex((child) => child.contains(document.activeElement));
  let next = /** @type {Node | null} */ (null);
  for (let place = wanted.length - 1; place >= 0; place--) {
    const child = wanted[place];
    if (place !== fixed && (child.parentNode !== old || child.nextSibling !== next)) old.insertBefore(child, next);
    next = child;
  }
}

/**
 * Makes a change without moving what the reader is looking at, unless they are at the top, where the news arrives.
 * @type {(change: () => void) => void}
 */
function keepingPlace(change) {
  const top = (/** @type {Element} */ element) => element.getBoundingClientRect().top;
  const isInView = (/** @type {Element} */ element) => element.getClientRects().length > 0 && top(element) > 50 && top(element) < innerHeight;
  const marks = [...document.querySelectorAll("main :focus"), ...document.querySelectorAll("main [data-key], main h2, main h3")];
  const before = scrollY === 0 ? [] : marks.filter(isInView).map((element) => ({ element, top: top(element) }));
  change();
  const mark = before.find(({ element }) => element.isConnected && element.getClientRects().length > 0);
  if (mark) scrollBy(0, top(mark.element) - mark.top);
}
