
// Tells a player that it is their turn, or that there is news for them: in the title and the icon, and in the ways that
// they have switched on.
if (byId("alerts")) {
  const boxes = fieldsIn(byId("alerts"), "input");
  const isOn = (/** @type {string} */ name) => boxes.some((box) => box.value === name && box.checked);
  /** @type {Record<string, boolean>} */
  const isPossible = { sound: "AudioContext" in window, vibration: "vibrate" in navigator, notification: isSecureContext && "Notification" in window && Notification.permission !== "denied" };
  /** @type {AudioContext | undefined} */
  let audio;
  /** What the player has been told of. @type {string[] | undefined} */
  let told;

  /** @type {(text: string) => void} */
  const signal = (text) => {
    if (isOn("vibration")) navigator.vibrate([120, 80, 120]);
    if (isOn("sound") && audio) {
      const [tone, volume, now] = [new OscillatorNode(audio, { frequency: 660 }), new GainNode(audio, { gain: 0.2 }), audio.currentTime];
      tone.frequency.setValueAtTime(880, now + 0.12);
      volume.gain.setTargetAtTime(0, now + 0.2, 0.08);
      tone.connect(volume).connect(audio.destination);
      tone.start();
      tone.stop(now + 0.6);
    }
    try {
      if (isOn("notification") && document.hidden) new Notification(document.title, { body: text, tag: "escave" }).onclick = () => focus();
    } catch {
      // Chrome on Android shows notifications only for a service worker.
    }
  };

  addEventListener("counted", () => {
    const turn = document.querySelector("#turn.yours")?.textContent;
    const reasons = [...unread, ...(turn ? [`turn ${byId("updates").dataset.chapter}`] : [])];
    document.title = document.title.replace(/^(\(\d+\) )?/, unread.length > 0 ? `(${unread.length}) ` : "");
    const dot = reasons.length > 0 ? '<circle cx="11" cy="5" r="5" fill="#e5322d"/>' : "";
    const icon = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><circle cx="8" cy="8" r="5.5" fill="none" stroke="#7d9130" stroke-width="3"/>${dot}</svg>`;
    document.querySelector("link[rel=icon]")?.setAttribute("href", `data:image/svg+xml,${encodeURIComponent(icon)}`);
    if (told && reasons.some((it) => !told?.includes(it))) signal(turn ?? byId("alerts").dataset.news ?? "");
    told = reasons;
  });

  // A browser lets a page make a sound only after a touch.
  const allowSound = () => isOn("sound") && (audio ??= new AudioContext()).resume();
  addEventListener("click", allowSound);
  for (const box of boxes) {
    box.checked = isPossible[box.value] && stored(`alert ${box.value}`) === true;
    box.parentElement?.toggleAttribute("hidden", !isPossible[box.value]);
    box.addEventListener("change", async () => {
      const asks = box.value === "notification" && box.checked;
      if (asks) box.checked = false;
      if (asks) box.checked = (await Notification.requestPermission()) === "granted";
      stored(`alert ${box.value}`, box.checked);
      if (!box.checked) return;
      await allowSound();
      signal("");
    });
  }
  byId("alerts").hidden = false;
}
