
// The host's line. It completes a command's words, and suggests what any other text may mean.
const line = /** @type {HTMLInputElement | null} */ (document.querySelector("input[name=line]"));
if (line) {
  const offers = byId("offers");
  const MOST_OFFERS = 24;
  /** @typedef {{told: string, effect: string, answer: string[], remarks: string[], line: string | null, query: string | null, further: string | null}} Suggestion */
  /** The text that the offers are for. */
  let offeredFor = "";
  let offeredAt = 0;
  let lastOpened = "";
  const GLANCE_MS = 300;

  /** @type {(tag: string, properties: object) => HTMLElement} */
  const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

  /** @type {(text: string) => void} */
  const put = (text) => {
    line.value = text;
    line.dispatchEvent(new Event("input", { bubbles: true }));
  };

  // What is opened may be the wrong thing, so ↑ brings the words back.
  const clear = (further = "") => {
    lastOpened = line.value;
    put(further);
  };

  /** @type {(it: Suggestion) => HTMLElement} */
  const suggestion = ({ told, effect, answer, remarks, line: strict, query, further }) => {
    const play = () => {
      line.value = strict ?? "";
      offers.replaceChildren();
      line.focus();
      if (further) line.form?.addEventListener("sent", () => (line.value ? rescue([further]) : put(further)), { once: true });
      line.form?.requestSubmit(line.form.querySelector("[name=picked]"));
    };
    const open = () => {
      const tab = query?.startsWith("tab=") ? null : new URLSearchParams(location.search).get("tab");
      clear(further ?? "");
      go(`${location.origin}${link}?${tab ? `tab=${encodeURIComponent(tab)}&` : ""}${query}`);
    };
    const row = element("div", { className: "suggestion" });
    row.append(element("button", { type: "button", textContent: strict ? told : `${told.replace(/\.$/, "")}…`, onclick: strict ? play : open }));
    row.firstElementChild?.setAttribute("data-effect", effect && `${effect}: `);
    row.firstElementChild?.append(...answer.map((text) => element("b", { textContent: text })));
    row.firstElementChild?.append(...remarks.map((text) => element("small", { textContent: text })));
    if (strict && query) row.append(element("button", { type: "button", textContent: offers.dataset.change, onclick: open }));
    return row;
  };

  /** The last text that was pasted, with the line breaks that the field drops. */
  let pasted = "";
  line.addEventListener("paste", (event) => (pasted = event.clipboardData?.getData("text") ?? ""));

  /** Several sentences may be a player's post, and most likely are if they were pasted. @type {(typed: string) => void} */
  const offerPost = (typed) => {
    const isPasted = pasted.replace(/\s/g, "") === typed.replace(/\s/g, "");
    const text = isPasted ? pasted : typed;
    if (!offers.dataset.post || !/[.!?…]\s+\S|\n\s*\S/.test(text)) return;
    const row = element("div", { className: "suggestion" });
    row.append(element("button", { type: "button", textContent: offers.dataset.post, onclick: () => (clear(), openPost(text)) }));
    offers[isPasted ? "prepend" : "append"](row);
  };

  const offer = async () => {
    const typed = line.value;
    const reply = typed === "" ? null : await fetch(`${link}/api/complete?${new URLSearchParams({ line: typed })}`).catch(() => null);
    /** @type {{start: string, words: string[], expected?: string, suggestions: Suggestion[]}} */
    const { start, words, expected, suggestions } = reply?.ok ? await reply.json() : { start: "", words: [], suggestions: [] };
    if (line.value !== typed) return;
    [offeredFor, offeredAt] = [typed, performance.now()];
    offers.replaceChildren(...words.slice(0, MOST_OFFERS).map((word) => {
      const choose = () => {
        line.focus();
        put(`${start}${word} `);
      };
      return element("button", { type: "button", textContent: word, onclick: choose });
    }));
    if (words.length === 0 && expected) offers.append(`… ${expected}`);
    if (words.length === 0) offers.append(...suggestions.map(suggestion));
    // A strict line has an answer without suggestions. A text that is too long for the address has none.
    if (words.length === 0 && (suggestions.length > 0 || !reply?.ok)) offerPost(typed);
  };

  // Only one request is on its way, or on a slow computer the last one would wait for all the others.
  let isAsking = false;
  line.addEventListener("input", async () => {
    if (isAsking) return;
    isAsking = true;
    for (let asked; asked !== line.value; ) {
      asked = line.value;
      await offer().catch(() => {});
    }
    isAsking = false;
  });
  // A sentence that a post's checklist has passed over is looked at as a line.
  addEventListener("click", ({ target }) => {
    const words = /** @type {Element} */ (target).closest("[data-to-line]")?.getAttribute("data-to-line");
    if (!words) return;
    if (line.value.trim() && line.value !== words) rescue([line.value]);
    line.focus();
    put(words);
  });
  line.form?.addEventListener("sent", offer);
  line.addEventListener("keydown", (event) => {
    const [first, suggested] = ["button", ".suggestion button"].map((it) => /** @type {HTMLElement | null} */ (offers.querySelector(it)));
    // Enter takes the first suggestion, but only one that has been shown for this very text, and long enough to be seen.
    if (event.key === "Enter" && suggested && offeredFor === line.value) {
      event.preventDefault();
      if (performance.now() - offeredAt > GLANCE_MS) suggested.click();
    }
    // Words that were loose a moment ago, or that were pasted, wait for their suggestions.
    if (event.key === "Enter" && line.value && offeredFor !== line.value && (suggested || !offeredFor)) {
      event.preventDefault();
      const typed = line.value;
      enqueue(() => offer().then(() => line.value === typed && !offers.querySelector(".suggestion") && line.form?.requestSubmit()));
    }
    if (event.key === "ArrowUp" && !line.value && lastOpened) put(lastOpened);
    // Tab takes the only word, or else moves to the offers. With none it leaves the field, as it always does.
    if (!first || !(event.key === "ArrowDown" || (event.key === "Tab" && !event.shiftKey))) return;
    event.preventDefault();
    if (offers.childElementCount === 1 && !suggested) first.click();
    else first.focus();
  });
  // The line's own button does what Enter does.
  line.form?.querySelector("button:not([name], [type=button])")?.addEventListener("click", (event) => {
    const suggested = /** @type {HTMLElement | null} */ (offers.querySelector(".suggestion button"));
    if (!suggested || offeredFor !== line.value) return;
    event.preventDefault();
    suggested.click();
  });
  // Safari gives a pressed button no focus, and the offers would go before the press had ended.
  offers.addEventListener("mousedown", (event) => event.preventDefault());
}
