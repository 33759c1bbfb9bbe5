// Keeps the encrypted copy of a visitor's work, and offers it to a server that has lost it.
// The copy is in IndexedDB, which has room for it. Its name and key are in sessionStorage, which
// only this tab can read. See lsa_app/ui/keeper.py for the other side.

const TAB = "lsa-lab-tab";
const STATE = "state"; // beside the parts, under [the copy's name, "state"]
const IDLE_POLL_MS = 200;
const RETRY_MS = 10_000; // with a server that had no memory for the work
const CONNECTION = "data-test-connection-state";
const KEPT_MILLISECONDS = 30 * 24 * 60 * 60 * 1000; // of a copy whose tab was closed

export default function ({ data, setTriggerValue }) {
  window.lsaKeeper ??= start();
  const keeper = window.lsaKeeper;
  keeper.waiting += 1;
  keeper.matters = data.matters;
  keeper.send = setTriggerValue;
  // The server holds each message until the next, and the one that asked it to forget had the
  // values of all the widgets.
  if (data.timesForgotten > keeper.timesForgotten) whenIdle(() => keeper.send("reconnected", {}));
  keeper.timesForgotten = data.timesForgotten;
  document.body.dataset.lsaKeeper = "busy";
  keeper.queue = keeper.queue
    .then(() => answer(keeper, data, setTriggerValue))
    .catch(() => {
      keeper.status = "failed";
    })
    .then(() => {
      keeper.waiting -= 1;
      if (!keeper.waiting) document.body.dataset.lsaKeeper = keeper.status;
      tell(keeper, data.words);
    });
}

function start() {
  const keeper = { queue: Promise.resolve(), waiting: 0, status: "kept" };
  addEventListener("beforeunload", (event) => {
    const unsaved = ["failed", "incomplete"].includes(keeper.status) || keeper.writingParts;
    if (keeper.matters && unsaved) event.preventDefault();
  });
  // A duplicated tab inherits the name while it is in use, and so knows to take another.
  addEventListener("pagehide", () => keeper.tab && remember(keeper.tab, false));
  addEventListener("pageshow", () => keeper.tab && remember(keeper.tab, true));
  // A server that has lost the visit says so only when it runs the page, which a click would
  // otherwise be spent on.
  const app = document.querySelector(`[${CONNECTION}]`);
  new MutationObserver(() => {
    if (app.getAttribute(CONNECTION) === "CONNECTED") keeper.send("reconnected", {});
  }).observe(app, { attributeFilter: [CONNECTION] });
  return keeper;
}

function remember(tab, inUse) {
  sessionStorage.setItem(TAB, JSON.stringify({ ...tab, inUse }));
}

async function answer(keeper, data, send) {
  keeper.database ??= await openDatabase();
  if (!keeper.tab) await claimTab(keeper);
  if (keeper.visit !== data.visit) {
    const kept = await readCopy(keeper.database, keeper.tab.name);
    keeper.visit = data.visit;
    keeper.token = kept ? randomName() : "";
    if (kept) send("offer", { ...kept, key: keeper.tab.key, token: keeper.token });
  }
  clearTimeout(keeper.retry);
  if (data.postponed) {
    keeper.status = "waiting";
    keeper.retry = setTimeout(() => whenIdle(() => keeper.send("reconnected", {})), RETRY_MS);
  } else if (keeper.token && keeper.token !== data.answered) keeper.status = "restoring";
  else if (data.state) await store(keeper, data, send);
  else keeper.status = data.failed ? "failed" : "kept";
}

async function claimTab(keeper) {
  const { inUse, ...earlier } = JSON.parse(sessionStorage.getItem(TAB)) ?? {};
  const tab = { key: earlier.key, name: earlier.name && !inUse ? earlier.name : randomName() };
  const inherited = inUse && (await readCopy(keeper.database, earlier.name));
  if (inherited) await write(keeper.database, tab.name, inherited, []);
  remember(tab, true);
  keeper.tab = tab;
  await dropOldCopies(keeper.database, tab.name);
}

// The state is replaced only together with all the parts that it names.
async function store(keeper, data, send) {
  const { database, tab } = keeper;
  const stored = (await done(copies(database).getAllKeys(rangeOf(tab.name)))).map((key) => key[1]);
  // Parts that came with an incomplete state wait here for the rest.
  const arrived = Object.entries({ ...keeper.arrived, ...data.parts });
  keeper.arrived = Object.fromEntries(arrived.filter(([name]) => data.names.includes(name)));
  const missing = data.names.filter((name) => !stored.includes(name) && !keeper.arrived[name]);
  if (missing.length) {
    keeper.status = "incomplete";
    whenIdle(() => keeper.status === "incomplete" && send("missing", { names: missing }));
    return;
  }
  const unused = stored.filter((name) => name !== STATE && !data.names.includes(name));
  keeper.writingParts = arrived.length > 0;
  await write(database, tab.name, { state: data.state, parts: keeper.arrived }, unused);
  tab.key = data.key;
  remember(tab, true);
  Object.assign(keeper, { arrived: {}, writingParts: false, status: "kept" });
}

// A message would stop the run that is under way, which may be bringing the parts.
function whenIdle(act) {
  const isIdle = () => document.querySelector('[data-test-script-state="notRunning"]');
  setTimeout(() => (isIdle() ? act() : whenIdle(act)), IDLE_POLL_MS);
}

function write(database, name, { state, parts }, unused) {
  const store = copies(database, "readwrite");
  for (const part of unused) store.delete([name, part]);
  for (const [part, sealed] of Object.entries(parts)) store.put({ sealed }, [name, part]);
  store.put({ sealed: state, saved: Date.now() }, [name, STATE]);
  return new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = reject;
  });
}

async function readCopy(database, name) {
  const store = copies(database);
  const asked = [store.getAllKeys(rangeOf(name)), store.getAll(rangeOf(name))];
  const [keys, values] = await Promise.all(asked.map(done));
  const entries = keys.map((key, place) => [key[1], values[place].sealed]);
  const { [STATE]: state, ...parts } = Object.fromEntries(entries);
  return state ? { state, parts } : null;
}

async function dropOldCopies(database, own) {
  const store = copies(database, "readwrite");
  const old = IDBKeyRange.upperBound(Date.now() - KEPT_MILLISECONDS);
  for (const [name] of await done(store.index("saved").getAllKeys(old))) {
    if (name !== own) store.delete(rangeOf(name));
  }
}

function openDatabase() {
  const request = indexedDB.open("lsa-lab", 1);
  request.onupgradeneeded = () =>
    request.result.createObjectStore("copies").createIndex("saved", "saved");
  return done(request);
}

function copies(database, mode = "readonly") {
  return database.transaction("copies", mode).objectStore("copies");
}

// Every key that starts with the name, since a list sorts after any string.
function rangeOf(name) {
  return IDBKeyRange.bound([name], [name, []]);
}

function done(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function randomName() {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

// While the work is being restored the page takes no clicks, which would go to the wrong text.
function tell(keeper, words) {
  const failed = keeper.status === "failed" && keeper.matters && !keeper.dismissed;
  const shown = ["restoring", "waiting"].includes(keeper.status) || failed ? keeper.status : "";
  if (shown === keeper.shown) return;
  keeper.shown = shown;
  document.querySelector(".lsa-keeper")?.remove();
  if (!shown) return;
  const box = Object.assign(document.createElement("div"), { className: `lsa-keeper ${shown}` });
  const line = Object.assign(document.createElement("p"), { textContent: words[shown] });
  line.setAttribute("role", "alert");
  if (failed) {
    const close = Object.assign(document.createElement("button"), { textContent: words.close });
    close.onclick = () => {
      keeper.dismissed = true;
      box.remove();
    };
    line.append(close);
  }
  box.append(line);
  document.body.append(box);
}
