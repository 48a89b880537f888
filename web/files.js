// The player's files. The game reads and writes a copy in memory, and IndexedDB is kept up with it.

const FILES = "files";
/** Each record is `{ bytes, modified }`, under its path. The files inside have versions of their own. */
const DATABASE_VERSION = 1;
const OPENING_MS = 10_000;
const DOWNLOADS = "downloads/";

function finished(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function connect() {
  const opening = indexedDB.open("screwback", DATABASE_VERSION);
  opening.onupgradeneeded = () => opening.result.createObjectStore(FILES);
  const tooLong = new Promise((_, reject) => setTimeout(reject, OPENING_MS, new Error("it did not answer")));
  return Promise.race([finished(opening), tooLong]);
}

async function load(files) {
  const database = await connect();
  const stored = database.transaction(FILES).objectStore(FILES);
  const [paths, records] = await Promise.all([finished(stored.getAllKeys()), finished(stored.getAll())]);
  paths.forEach((path, index) => files.set(path, records[index]));
  return database;
}

function download(name, bytes) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([bytes])) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function openFiles(report) {
  const files = new Map();
  const unsaved = new Set();
  let held, hasFailed, reconnecting, isLasting, hasAskedToLast;
  const find = (path) => (held?.path === path ? held : files.get(path));

  let database = await load(files).catch((error) => {
    report({ kind: "storage-refused", error: String(error.message) });
  });
  // Other tabs' saves change the stamps, which is how the game notices another copy of itself.
  const tabs = database && new BroadcastChannel("screwback");
  tabs?.addEventListener("message", ({ data: [path, file] }) => (file ? files.set(path, file) : files.delete(path)));

  navigator.storage?.persisted?.().then((isSo) => (isLasting ||= isSo), () => {});

  /** Unasked, a browser may clear a site's storage. Some ask the player, so it waits for something worth keeping. */
  function askToLast(path) {
    if (!database || hasAskedToLast || path.endsWith("settings.toml")) return;
    hasAskedToLast = true;
    navigator.storage?.persist?.().then((isSo) => (isLasting = isSo), () => {});
  }

  /** Safari cuts the connection of a tab that is in the background. */
  function reconnect() {
    return (reconnecting ??= connect()
      .then((opened) => {
        database.close();
        database = opened;
      })
      .finally(() => (reconnecting = undefined)));
  }

  /** A file that cannot be stored, or removed, is tried on a new connection, and then again with the next file. */
  function store(path, isSecondTry) {
    const fail = (error) => {
      if (isSecondTry || error?.name === "QuotaExceededError") return giveUp(error);
      reconnect().then(() => store(path, true), giveUp);
    };
    const giveUp = (error) => {
      unsaved.add(path);
      hasFailed = true;
      const isFull = error?.name === "QuotaExceededError";
      report(isFull ? { kind: "storage-full" } : { kind: "storage-failed", error: String(error?.message) });
    };
    unsaved.delete(path);
    try {
      const transaction = database.transaction(FILES, "readwrite");
      transaction.oncomplete = () => (hasFailed = unsaved.size > 0);
      transaction.onabort = () => fail(transaction.error);
      if (files.has(path)) transaction.objectStore(FILES).put(files.get(path), path);
      else transaction.objectStore(FILES).delete(path);
      transaction.commit?.();
    } catch (error) {
      fail(error);
    }
  }

  function publish(path) {
    if (!database) return;
    tabs.postMessage([path, files.get(path)]);
    new Set([path, ...unsaved]).forEach((each) => store(each, false));
  }

  return {
    read: (path) => find(path)?.bytes,
    stamp: (path) => find(path) && Float64Array.of(find(path).modified, find(path).bytes.length),
    areStored: () => Boolean(database) && !hasFailed,
    areLasting: () => Boolean(isLasting),
    paths: () => [...files.keys()],
    /** `view` is of the game's own memory, so it is copied. */
    write(path, view) {
      const bytes = view.slice();
      if (path.startsWith(DOWNLOADS)) return download(path.slice(DOWNLOADS.length), bytes);
      files.set(path, { bytes, modified: Math.max(Date.now(), (files.get(path)?.modified ?? 0) + 1) });
      publish(path);
      askToLast(path);
    },
    setModified(path, modified) {
      if (!files.has(path)) return;
      files.set(path, { ...files.get(path), modified });
      publish(path);
    },
    /** Returns whether it was there. */
    remove(path) {
      const wasThere = files.delete(path);
      if (wasThere) publish(path);
      return wasThere;
    },
    /** Lets the game read a file that the player has chosen, until the next. Returns its path. */
    hold(name, bytes) {
      held = { path: name.replaceAll("/", " "), bytes, modified: Date.now() };
      return held.path;
    },
  };
}
