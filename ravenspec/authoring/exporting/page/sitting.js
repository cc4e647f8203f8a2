// One participant's responses: kept in the browser after every trial, and sent at the end.

const SEND_WITHIN_MS = 30000;
const PROLIFIC = ["PROLIFIC_PID", "STUDY_ID", "SESSION_ID"];
const query = new URLSearchParams(location.search);
const studyKey = `${location.pathname.replace(/index\.html$/, "")} ${study.id}`;

const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

// It comes from the address bar, and ends up in a file name and in a spreadsheet.
const fromAddress = (name) => (query.get(name) ?? "").slice(0, 64).replace(/^-|[^\p{L}\p{N}_-]/gu, "_");

// IndexedDB is on disk once a transaction ends; localStorage can lose a minute to a crash.
const database = new Promise((opened) => {
  const request = indexedDB.open("ravenspec");
  request.onupgradeneeded = () => request.result.createObjectStore("sittings", { keyPath: "id" });
  request.onsuccess = () => opened(request.result);
  request.onerror = () => opened(null);
}).catch(() => null);

// Whether `work` was stored. A browser may forbid storage, or have no room.
async function inStorage(work) {
  try {
    const transaction = (await database).transaction("sittings", "readwrite", { durability: "strict" });
    work(transaction.objectStore("sittings"));
    return await new Promise((ended) => {
      transaction.oncomplete = () => ended(true);
      transaction.onabort = () => ended(false);
    });
  } catch {
    return false;
  }
}

class Sitting {
  // `tab` changes whenever a page takes the sitting up, so that two never write over each other.
  constructor(state) {
    Object.assign(this, state);
  }

  static async stored() {
    let request;
    const isRead = await inStorage((store) => (request = store.getAll()));
    const own = isRead ? request.result.filter((each) => each.studyKey === studyKey) : [];
    return own.sort((one, other) => one.started - other.started).map((state) => new Sitting(state));
  }

  static get visitor() {
    return fromAddress("participant") || fromAddress("PROLIFIC_PID");
  }

  // The latest one that was begun under the identifiers in the address.
  static async earlier() {
    const own = (await Sitting.stored()).filter((each) => each.visit === Sitting.visit);
    return own.at(-1);
  }

  static get visit() {
    return [Sitting.visitor, fromAddress("STUDY_ID")].join(" ");
  }

  static fresh(order) {
    const given = PROLIFIC.filter((name) => query.has(name));
    return new Sitting({
      id: randomId(),
      tab: randomId(),
      started: Date.now(),
      studyKey,
      visit: Sitting.visit,
      participant: Sitting.visitor || `p${randomId()}`,
      identifiers: Object.fromEntries(given.map((name) => [name, fromAddress(name)])),
      order,
      rows: [],
      // How many of the rows the server has, and how often it was asked to take them.
      sent: 0,
      attempts: 0,
    });
  }

  get answered() {
    return new Set(this.rows.filter((row) => row.trial_type === "matrix-item").map((row) => row.item_id));
  }

  get remaining() {
    const answered = this.answered;
    return this.order.filter((id) => !answered.has(id));
  }

  get isSent() {
    return this.sent === this.rows.length;
  }

  get filename() {
    return `responses-${this.participant}${this.remaining.length ? "-incomplete" : ""}.csv`;
  }

  // Reads the stored state again as it takes it over, in case another tab has gone on meanwhile.
  async takeUp() {
    await inStorage((store) => {
      store.get(this.id).onsuccess = ({ target }) => {
        Object.assign(this, target.result, { tab: randomId() });
        store.put({ ...this });
      };
    });
  }

  // Whether it is now safe from a reload.
  async keep() {
    let isTaken = false;
    const isKept = await inStorage((store) => {
      store.get(this.id).onsuccess = ({ target }) => {
        isTaken = Boolean(target.result) && target.result.tab !== this.tab;
        if (!isTaken) store.put(JSON.parse(JSON.stringify(this)));
      };
    });
    if (!isTaken) return isKept;
    window.onbeforeunload = null;
    document.body.replaceChildren(page(["This study has been opened in another tab. Please go on there, and close this one."]));
    return new Promise(() => {});
  }

  data(jsPsych) {
    const status = this.remaining.length ? "incomplete" : "complete";
    const shared = { participant: this.participant, ...this.identifiers, status, format: "responses/1" };
    const rows = this.rows.map((row, trial_index) => ({ ...row, trial_index, ...shared }));
    return new (jsPsych.data.get().constructor)(rows);
  }

  download(jsPsych) {
    this.data(jsPsych).localSave("csv", this.filename);
  }

  // Whether the server has every row.
  async send(jsPsych) {
    if (this.isSent) return true;
    this.attempts++;
    await this.keep();
    const csv = this.data(jsPsych).csv();
    // DataPipe takes each file name only once.
    const unique = this.filename.replace(/\.csv$/, `-${this.id}-${this.attempts}.csv`);
    const body = study.dataPipe
      ? { experimentID: study.dataPipe, filename: unique, data: csv }
      : { filename: this.filename, filedata: csv };
    const reply = await fetch(study.postTo, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
      // A redirect can turn the POST into a GET, which succeeds and stores nothing.
      redirect: "error",
      signal: AbortSignal.timeout(SEND_WITHIN_MS),
    }).catch(() => null);
    if (!reply?.ok) {
      console.error(`POST ${study.postTo}: ${reply?.status ?? "no reply, a redirect, or a refusal under CORS"}`);
      return false;
    }
    this.sent = this.rows.length;
    await this.keep();
    return true;
  }
}
