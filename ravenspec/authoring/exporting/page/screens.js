// What the participant sees and does: pages of text, and the items.

// A click or key that comes just too late falls on the notice, and not on the next item.
const TIME_UP_MS = 1500;
const RETRY_AFTER_MS = [300, 1000, 2000];
const LOAD_WITHIN_MS = 60000;
const LOADS_AT_ONCE = 6;
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

const pause = (ms) => new Promise((done) => setTimeout(done, ms));

// It comes from the participant, and ends up in a spreadsheet.
const noFormula = (text) => text.replace(/^[-+=@\uff1d\uff0b\uff0d\uff20]/, "'$&");

// `buttons` maps each label to what a click does. Enter presses the one named `usual`.
function page(paragraphs, buttons = {}, usual) {
  const text = paragraphs.filter(Boolean).map((words) => element("p", {}, words));
  const actions = Object.entries(buttons).filter(([, onclick]) => onclick);
  const row = actions.map(([label, onclick]) => element("button", { className: label === usual ? "jspsych-btn usual" : "jspsych-btn", onclick }, label));
  return div("page", ...text, ...row);
}

document.addEventListener("keydown", ({ key, repeat, target }) => {
  if (key === "Enter" && !repeat && !target.closest("button, a")) document.querySelector(".page .usual")?.click();
});

function show(...content) {
  (document.querySelector("#jspsych-content") ?? document.body).replaceChildren(page(...content));
}

// By item, an address of its image that needs no server.
const images = new Map();

async function load(item) {
  for (let failures = 0; ; failures++) {
    try {
      let src = item.image;
      // A page opened from disk may not fetch, and has no server to lose.
      if (location.protocol !== "file:") {
        const reply = await fetch(src, { cache: failures ? "reload" : "default", signal: AbortSignal.timeout(LOAD_WITHIN_MS) });
        src = URL.createObjectURL(await reply.blob());
      }
      await new Promise((onload, onerror) => element("img", { onload, onerror, src }));
      return images.set(item.id, src);
    } catch {
      if (failures === RETRY_AFTER_MS.length) throw new Error(`${item.image} did not load`);
      await pause(RETRY_AFTER_MS[failures]);
    }
  }
}

async function loadAll(items) {
  const waiting = items.filter((item) => item.image);
  const work = async () => {
    while (waiting.length) await load(waiting.shift());
  };
  await Promise.all(Array.from({ length: LOADS_AT_ONCE }, work));
}

const isTyped = (item) => item.cells.length === item.given;

function rules() {
  const limit = study.timeLimitMs / 1000;
  return [
    !study.items.every(isTyped) && "You can also choose by typing an option's number, or its letter (A for the first), and press Enter for Next.",
    study.items.some(isTyped) && "When you type an answer, put a space between one number or symbol and the next. If nothing belongs there, type [].",
    limit && `You have ${limit} second${limit === 1 ? "" : "s"} for each puzzle. When time runs out, the answer that you have entered counts.`,
  ];
}

class InstructionsPlugin {
  static info = { name: "matrix-instructions", version: "2.0.0", parameters: {}, data: {} };

  trial(display) {
    return new Promise((finish) => {
      display.append(page([...study.instructions, ...rules()], { Start: () => finish({}) }, "Start"));
    });
  }
}

// A way to respond has an `element`, and calls `respond` at each change. `onKey` says whether a key means Next.
function choosing(item, faces, respond) {
  let chosen = 0;
  let lastDigit = 0;
  const options = faces.map((face, index) => {
    const onclick = () => {
      [chosen, lastDigit] = [index + 1, 0];
      options.forEach((each, other) => each.setAttribute("aria-pressed", other === index));
      respond(chosen);
    };
    const label = faces.length > 9 ? `${index + 1} (${LETTERS[index]})` : `${index + 1}`;
    const isSentence = !item.isText && face.textContent.length > SENTENCE;
    return element("button", { className: isSentence ? "option sentence" : "option", onclick }, face, label);
  });
  const onKey = ({ key, code }) => {
    // Some keyboards have their digits on the shifted keys.
    const digit = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
    const spelt = 10 * lastDigit + Number(digit);
    const letter = key.length === 1 && LETTERS.indexOf(key.toUpperCase()) + 1;
    const number = !digit ? letter : spelt <= options.length ? spelt : Number(digit);
    options[number - 1]?.click();
    options[number - 1]?.focus();
    if (key !== "Shift") lastDigit = digit && number < 10 ? number : 0;
    // On an option that is not yet chosen, Enter chooses it.
    const focus = options.indexOf(document.activeElement) + 1;
    return key === "Enter" && (!focus || focus === chosen);
  };
  return { element: div("cells options", ...options), onKey };
}

function typing(item, respond) {
  const field = element("input", { className: "typed", maxLength: 1000, ariaLabel: "Your answer", enterKeyHint: "next" });
  // A phone would take "a b c" for prose, and mend it.
  for (const help of ["autocapitalize", "autocomplete", "autocorrect"]) field.setAttribute(help, "off");
  field.spellcheck = false;
  // In an item of one letter case, Caps Lock is no mistake.
  const own = item.cells.join("") + item.alphabet;
  const [hasSmall, hasCapitals] = [own !== own.toUpperCase(), own !== own.toLowerCase()];
  const inCase = (text) => (hasSmall === hasCapitals ? text : hasSmall ? text.toLowerCase() : text.toUpperCase());
  field.oninput = () => respond(noFormula(inCase(field.value).trim().replace(/\s+/g, " ")) || null);
  return { element: field, onKey: ({ key, isComposing }) => key === "Enter" && !isComposing };
}

class MatrixPlugin {
  static info = {
    name: "matrix-item",
    version: "2.1.0",
    parameters: { item: {} },
    // The option, from 1, or the text; and milliseconds until Next. Both null where time ran out with no answer.
    data: { item_id: {}, response: {}, rt: {}, timed_out: {} },
  };

  async trial(display, { item }) {
    const faces = facesOf(item, images.get(item.id));
    const loading = faces.filter((face) => face.src && !face.complete);
    await Promise.all(loading.map((image) => new Promise((onload, fail) => Object.assign(image, { onload, onerror: () => fail(new Error(`${item.image} did not load`)) }))));

    let response = null;
    const next = element("button", { className: "jspsych-btn", disabled: true }, "Next");
    const respond = (given) => (next.disabled = (response = given) === null);
    const way = isTyped(item) ? typing(item, respond) : choosing(item, faces.slice(item.given), respond);
    const clock = element("span", { className: "clock", role: "timer" });
    const controls = div("controls", next, ...(study.timeLimitMs ? [clock] : []));
    const alphabet = item.alphabet ? [element("p", { className: "alphabet" }, "The alphabet is, in order: ", element("b", {}, item.alphabet))] : [];
    const onward = element("p", { className: "onward" }, "This is one series: each row goes on from the last.");
    const answer = div("answer", onward, ...alphabet, element("p", { className: "question" }, item.question), way.element, controls);
    const trial = div(item.isText ? "trial text" : "trial", ...problem(item, faces.slice(0, item.given)), answer);
    display.replaceChildren(trial);
    fit(trial, item);
    document.body.scrollTo(0, 0);
    way.element.focus({ preventScroll: true });

    const listening = new AbortController();
    const onKey = (event) => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      if (!way.onKey(event) || next.disabled) return;
      event.preventDefault();
      next.click();
    };
    document.addEventListener("keydown", onKey, { signal: listening.signal });
    window.addEventListener("resize", () => fit(trial, item), { signal: listening.signal });

    const start = performance.now();
    const tick = () => {
      const left = study.timeLimitMs - (performance.now() - start);
      clock.textContent = `${Math.max(0, Math.ceil(left / 1000))} s left`;
    };
    let timer, ticker;
    const timed_out = await new Promise((finish) => {
      next.onclick = () => finish(false);
      if (!study.timeLimitMs) return;
      timer = setTimeout(finish, study.timeLimitMs, true);
      ticker = setInterval(tick, 100);
      tick();
    });
    const rt = response && Math.round(performance.now() - start);
    clearTimeout(timer);
    clearInterval(ticker);
    listening.abort();
    return { item_id: item.id, response, rt, timed_out };
  }
}

// Comes after the item's own trial, whose response is stored by then.
class TimeUpPlugin {
  static info = { name: "matrix-time-up", version: "2.0.0", parameters: {}, data: {} };

  async trial(display) {
    display.replaceChildren(element("p", { role: "status" }, "Time is up."));
    await pause(TIME_UP_MS);
  }
}
