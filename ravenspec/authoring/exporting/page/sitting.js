// One participant's responses: kept in the browser after every trial, and sent at the end.

const SEND_WITHIN_MS = 30000;
const PROLIFIC = ["PROLIFIC_PID", "STUDY_ID", "SESSION_ID"];
// What jsPsych records of every screen, even one that asks nothing.
const BOOKKEEPING = ["trial_type", "trial_index", "plugin_version", "time_elapsed", "stimulus", "rt"];
const query = new URLSearchParams(location.search);
const folder = location.pathname.replace(/index\.html$/, "");
const studyKey = `${folder} ${study.id}`;

const randomId = () => crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);

const fromAddress = (name) => (query.get(name) ?? "").trim().replace(/\p{Cc}/gu, encodeURIComponent);

// Where something had to be replaced, a hash (FNV-1a) keeps two names apart.
function fileSafe(name) {
  const safe = name.slice(0, 48).replace(/^-|[^\p{L}\p{N}_-]/gu, "_");
  const hash = [...name].reduce((sum, each) => Math.imul(sum ^ each.codePointAt(0), 16777619) >>> 0, 2166136261);
  return safe === name ? name : `${safe}-${hash.toString(36)}`;
}

const holdsData = (row) => Object.entries(row).some(([name, value]) => value !== null && !BOOKKEEPING.includes(name));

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

  // Those of this folder, whichever export of the study they were begun on.
  static async stored() {
    let request;
    const isRead = await inStorage((store) => (request = store.getAll()));
    const own = isRead ? request.result.filter((each) => each.studyKey.startsWith(`${folder} `)) : [];
    return own.sort((one, other) => one.started - other.started).map((state) => new Sitting(state));
  }

  static get visitor() {
    return fromAddress("participant") || fromAddress("PROLIFIC_PID");
  }

  // The latest one that was begun under the identifiers in the address.
  static async earlier() {
    const own = (await Sitting.stored()).filter((each) => each.isCurrent && each.visit === Sitting.visit);
    return own.at(-1);
  }

  static get visit() {
    return JSON.stringify(["participant", ...PROLIFIC].map(fromAddress));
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
      // How many of the rows the server has, and how often it has plainly refused them.
      sent: 0,
      refusals: 0,
    });
  }

  get isCurrent() {
    return this.studyKey === studyKey;
  }

  get answered() {
    return new Set(this.rows.filter((row) => row.trial_type === "matrix-item").map((row) => row.item_id));
  }

  get remaining() {
    const answered = this.answered;
    return this.order.filter((id) => !answered.has(id));
  }

  // DataPipe counts each file as a session, so a closing screen that asks nothing is not worth one.
  get isSent() {
    return this.rows.slice(this.sent).every((row) => study.dataPipe && this.sent && !holdsData(row));
  }

  get filename() {
    const name = [this.participant, this.identifiers.SESSION_ID].filter(Boolean).map(fileSafe).join("-");
    return `responses-${name}${this.remaining.length ? "-incomplete" : ""}.csv`;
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
    const given = Object.entries({ participant: this.participant, ...this.identifiers });
    const who = Object.fromEntries(given.map(([name, value]) => [name, noFormula(value)]));
    const shared = { ...who, status, study_version: this.studyKey.split(" ").at(-1), format: "responses/1" };
    const rows = this.rows.map((row, trial_index) => ({ ...row, trial_index, ...shared }));
    return new (jsPsych.data.get().constructor)(rows);
  }

  download(jsPsych) {
    this.data(jsPsych).localSave("csv", this.filename);
  }

  // Whether the server has every row. If not, `failure` says why.
  async send(jsPsych) {
    if (this.isSent) return true;
    await this.keep();
    const csv = this.data(jsPsych).csv();
    // DataPipe takes each name once, so the same rows sent again after a lost reply make no second file.
    const unique = this.filename.replace(/\.csv$/, `-${this.id}-${this.rows.length}-${this.refusals}.csv`);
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
    const isThere = reply?.ok || (study.dataPipe && /FILE_EXISTS/.test(await reply?.text().catch(String)));
    if (!isThere) {
      if (reply?.status < 500) this.refusals++;
      this.failure = reply ? `the server answered ${reply.status}` : "no reply, a redirect, or a refusal under CORS";
      console.error(`POST ${study.postTo}: ${this.failure}`);
      return false;
    }
    this.sent = this.rows.length;
    await this.keep();
    return true;
  }
}
