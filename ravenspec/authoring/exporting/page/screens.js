// What the participant sees: pages of text, and the matrix items.

// A click or key that comes just too late falls on the notice, and not on the next item.
const TIME_UP_MS = 1500;
const RETRY_AFTER_MS = [300, 1000, 2000];
const LETTERS = "ABCDEFGHIJKL";

const pause = (ms) => new Promise((done) => setTimeout(done, ms));

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// `buttons` maps each label to what a click does.
function page(paragraphs, buttons = {}) {
  const text = paragraphs.filter(Boolean).map((words) => element("p", {}, words));
  const actions = Object.entries(buttons).filter(([, onclick]) => onclick);
  const row = actions.map(([label, onclick]) => element("button", { className: "jspsych-btn", onclick }, label));
  return element("div", { className: "page" }, ...text, ...row);
}

function show(...content) {
  (document.querySelector("#jspsych-content") ?? document.body).replaceChildren(page(...content));
}

function grid(className, columns, cells) {
  const made = element("div", { className }, ...cells);
  made.style.gridTemplateColumns = `repeat(${columns}, auto)`;
  return made;
}

// Each further try has an address of its own, in case a cache kept the failure.
async function loaded(item, count = 1) {
  for (let failures = 0; ; failures++) {
    const src = item.workingAddress ?? item.image;
    const images = Array.from({ length: count }, () => element("img", { alt: "", draggable: false }));
    try {
      await Promise.all(images.map((image) => new Promise((onload, onerror) => Object.assign(image, { onload, onerror, src }))));
      return images;
    } catch {
      if (failures === RETRY_AFTER_MS.length) throw new Error(`${item.image} did not load`);
      await pause(RETRY_AFTER_MS[failures]);
      item.workingAddress = `${item.image}?try=${Date.now()}`;
    }
  }
}

function rules() {
  const limit = study.timeLimitMs / 1000;
  return [
    "You can also choose by typing an option's number, or its letter (A for the first), and press Enter for Next.",
    limit && `You have ${limit} second${limit === 1 ? "" : "s"} for each puzzle. When time runs out, the option that you have chosen counts.`,
  ];
}

class InstructionsPlugin {
  static info = { name: "matrix-instructions", version: "2.0.0", parameters: {}, data: {} };

  trial(display) {
    return new Promise((finish) => {
      display.append(page([...study.instructions, ...rules()], { Start: () => finish({}) }));
    });
  }
}

// The option that a key stands for, from 1. Some keyboards have their digits on the shifted keys.
function optionOf({ key, code }) {
  const digit = /^[1-9]$/.exec(key)?.[0] ?? /^Digit([1-9])$/.exec(code)?.[1];
  return digit ? Number(digit) : key.length === 1 && LETTERS.indexOf(key.toUpperCase()) + 1;
}

function problem(item, cells) {
  const whole = [...cells, element("div", { className: "gap" }, "?")];
  if (item.form !== "analogy") return grid("cells matrix", item.columns, whole);
  const [a, b, c, gap] = whole;
  const [is, as, likewise] = [":", "::", ":"].map((sign) => element("span", {}, sign));
  return grid("cells matrix", 7, [a, is, b, as, c, likewise, gap]);
}

class MatrixPlugin {
  static info = {
    name: "matrix-item",
    version: "2.0.0",
    parameters: { item: {} },
    // The option, from 1, and milliseconds until Next; both null where time ran out with no choice.
    data: { item_id: {}, response: {}, rt: {}, timed_out: {} },
  };

  async trial(display, { item }) {
    const count = item.given + item.options.length;
    const cells = await loaded(item, count);
    cells.forEach((cell, index) => (cell.style.objectPosition = `${(100 * index) / (count - 1)}% 0`));

    let response = null;
    const next = element("button", { className: "jspsych-btn", disabled: true }, "Next");
    const options = item.options.map((words, index) => {
      const onclick = () => {
        response = index + 1;
        next.disabled = false;
        options.forEach((each, other) => each.setAttribute("aria-pressed", other === index));
      };
      const face = words === null ? cells[item.given + index] : element("span", { className: "words" }, words);
      const label = item.options.length > 9 ? `${index + 1} (${LETTERS[index]})` : `${index + 1}`;
      return element("button", { className: "option", onclick }, face, label);
    });
    const perRow = options.length > 4 ? Math.ceil(options.length / 2) : options.length;
    const clock = element("span", { className: "clock", role: "timer" });
    const given = problem(item, cells.slice(0, item.given));
    const trial = element("div", { className: "trial" }, given, grid("cells options", perRow, options), next);
    trial.style.setProperty("--across", Math.max(perRow, item.form === "analogy" ? 5 : item.columns));
    if (study.timeLimitMs) trial.append(clock);
    display.replaceChildren(trial);

    const onKey = (event) => {
      if (event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
      const typed = options[optionOf(event) - 1];
      typed?.click();
      typed?.focus();
      // On an option that is not yet chosen, Enter chooses it.
      const focus = options.indexOf(document.activeElement) + 1;
      if (event.key === "Enter" && response && (!focus || focus === response)) {
        event.preventDefault();
        next.click();
      }
    };
    document.addEventListener("keydown", onKey);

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
    document.removeEventListener("keydown", onKey);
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
