
// Completion for the host's command line.
const line = /** @type {HTMLInputElement | null} */ (document.querySelector("input[name=line]"));
if (line) {
  const offers = byId("offers");
  const MOST_OFFERS = 24;

  const offer = async () => {
    const typed = line.value;
    const reply = typed === "" ? null : await fetch(`${link}/api/complete?${new URLSearchParams({ line: typed })}`).catch(() => null);
    /** @type {{start: string, words: string[], expected?: string}} */
    const { start, words, expected } = reply?.ok ? await reply.json() : { start: "", words: [] };
    if (line.value !== typed) return;
    offers.replaceChildren(...words.slice(0, MOST_OFFERS).map((word) => {
      const choose = () => {
        line.value = `${start}${word} `;
        line.focus();
        line.dispatchEvent(new Event("input", { bubbles: true }));
      };
      return Object.assign(document.createElement("button"), { type: "button", textContent: word, onclick: choose });
    }));
    if (words.length === 0 && expected) offers.append(`… ${expected}`);
  };

  line.addEventListener("input", offer);
  line.form?.addEventListener("sent", offer);
  // Tab takes the only offer, or else moves to the offers. With none it leaves the field, as it always does.
  line.addEventListener("keydown", (event) => {
    const first = offers.querySelector("button");
    if (event.key !== "Tab" || event.shiftKey || !first) return;
    event.preventDefault();
    if (offers.childElementCount === 1) first.click();
    else first.focus();
  });
}
