
// The shared screen takes the largest type with which all of it fits, and shows each draw and each fight once.
if (document.body.matches(".screen")) {
  const [LEAST_FIT, FIT_STEP] = [0.3, 0.04];
  const overflows = () => [...document.querySelectorAll("main, .board, .tabletop, .region, #screen")].some((it) => it.scrollHeight > it.clientHeight + 1 || it.scrollWidth > it.clientWidth + 1);
  const fit = () => {
    for (let size = 1; size > LEAST_FIT; size -= FIT_STEP) {
      document.documentElement.style.setProperty("--fit", String(size));
      if (!overflows()) break;
    }
  };
  const moment = () => document.querySelector(".moment");
  const moments = new Set([keyOf(moment() ?? document)]);
  addEventListener("shown", () => {
    fit();
    if (!moments.has(keyOf(moment() ?? document))) moment()?.removeAttribute("hidden");
    moments.add(keyOf(moment() ?? document));
  });
  addEventListener("resize", fit);
  fit();
}
