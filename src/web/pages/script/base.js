// What the page's scripts share. They are joined into one, in the order that templates.rs gives.
const link = document.body.dataset.link ?? "";
/** @type {(id: string, within?: Document) => HTMLElement} */
const byId = (id, within = document) => /** @type {HTMLElement} */ (within.getElementById(id));
const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

// The link is a secret, so the storage has only a hash of it.
const owner = [...link].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) >>> 0, 0).toString(36);

/** Returns what is stored under the key, after storing the value if there is one. Null removes. @type {(key: string, value?: any) => any} */
function stored(key, value) {
  try {
    if (value === null) localStorage.removeItem(`${owner} ${key}`);
    else if (value !== undefined) localStorage.setItem(`${owner} ${key}`, JSON.stringify(value));
    return JSON.parse(localStorage.getItem(`${owner} ${key}`) ?? "null");
  } catch {
    // A browser may forbid storage. Typed text then lasts only as long as its form.
    return null;
  }
}

/** @type {(form: Element, selector: string) => HTMLInputElement[]} */
const fieldsIn = (form, selector) => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(selector)]);

/** @type {(name: string, ...children: (Node | string)[]) => HTMLElement} */
function elementWith(name, ...children) {
  const made = document.createElement(name);
  made.append(...children);
  return made;
}
