
// Brings the page up to date whenever the server has news for it.
const RETRY_MS = 3000;
const BEAT_MS = 10000;
const POLL_MS = 2000;
const HIDDEN_MS = 5000;
const MOST_STREAMS = 3;

let isRefreshQueued = false;
function refresh() {
  if (isRefreshQueued) return;
  isRefreshQueued = true;
  enqueue(async () => {
    isRefreshQueued = false;
    const reply = await fetchPage(withoutAnswer(location.href)).catch(() => warn());
    if (reply) show(reply.page, true);
    else setTimeout(() => document.hidden || refresh(), RETRY_MS);
  });
}

/** @type {EventSource | undefined} */
let stream;
let streamTimer = 0;
let beatTimer = 0;
let lastBeat = "";
const [tabs, tabKey, laterTabs] = [new BroadcastChannel("streams"), randomKey(), new Set()];

// A stream can die without a sign, so the server is also asked now and then whether there is news.
function awaitBeat() {
  clearTimeout(beatTimer);
  // A player's hidden tab goes on asking, so that its title can tell of news.
  if (!document.hidden) beatTimer = setTimeout(beat, stream ? BEAT_MS : POLL_MS);
  else if (document.body.matches(".player")) beatTimer = setTimeout(beat, HIDDEN_MS);
}
async function beat() {
  try {
    const text = await (await fetch(`${link}/beat`, { signal: AbortSignal.timeout?.(BEAT_MS) })).text();
    if (!byId("lost").hidden && !document.hidden) listen();
    else if (text !== lastBeat) refresh();
    lastBeat = text;
  } catch {
    warn();
  }
  awaitBeat();
}

function stopListening() {
  stream?.close();
  stream = undefined;
  clearTimeout(streamTimer);
  awaitBeat();
}

// A browser allows one server only six connections. So a hidden page lets its stream go, and of the visible ones only
// the latest few keep theirs.
tabs.onmessage = ({ data }) => laterTabs.add(data).size >= MOST_STREAMS && stream && stopListening();
function listen() {
  stopListening();
  if (document.hidden) return;
  laterTabs.clear();
  tabs.postMessage(tabKey);
  stream = new EventSource(`${link}/events`);
  awaitBeat();
  stream.onopen = stream.onmessage = refresh;
  stream.onerror = () => {
    if (byId("lost").hidden) warn();
    if (stream?.readyState !== EventSource.CLOSED) return;
    // The server has refused the stream, and the page's own address will say why.
    refresh();
    streamTimer = setTimeout(listen, RETRY_MS);
  };
}
document.addEventListener("visibilitychange", listen);
addEventListener("online", listen);
addEventListener("offline", () => warn());
addEventListener("pageshow", listen);
