// Shows the items of study.js. Add your own trials, such as a consent form, to `timeline` below.

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function page(paragraphs, label, onclick) {
  const button = label ? [element("button", { className: "jspsych-btn", onclick }, label)] : [];
  const text = paragraphs.map((words) => element("p", {}, words));
  return element("div", { className: "page" }, ...text, ...button);
}

function grid(className, columns, cells) {
  const made = element("div", { className }, ...cells);
  made.style.gridTemplateColumns = `repeat(${columns}, auto)`;
  return made;
}

class InstructionsPlugin {
  static info = { name: "matrix-instructions", version: "1.0.0", parameters: {}, data: {} };

  trial(display) {
    return new Promise((finish) => {
      display.append(page(study.instructions, "Start", () => finish({})));
    });
  }
}

class MatrixPlugin {
  static info = {
    name: "matrix-item",
    version: "1.0.0",
    parameters: { item: {} },
    // The option, from 1, and milliseconds until Next; both null where time ran out with no choice.
    data: { item_id: {}, response: {}, rt: {} },
  };

  async trial(display, { item }) {
    const given = item.side ** 2 - 1;
    const count = given + item.options;
    const cells = Array.from({ length: count }, (_, index) => {
      const cell = element("img", { src: item.image, alt: "", draggable: false });
      cell.style.objectPosition = `${(100 * index) / (count - 1)}% 0`;
      return cell;
    });
    await Promise.all(cells.map((cell) => cell.decode()));

    let response = null;
    const next = element("button", { className: "jspsych-btn", disabled: true }, "Next");
    const options = cells.slice(given).map((cell, index) => {
      const onclick = () => {
        response = index + 1;
        next.disabled = false;
        options.forEach((each, other) => each.setAttribute("aria-pressed", other === index));
      };
      return element("button", { className: "option", onclick }, cell, `${index + 1}`);
    });
    const gap = element("div", { className: "gap" }, "?");
    display.append(
      grid("cells matrix", item.side, [...cells.slice(0, given), gap]),
      grid("cells options", Math.ceil(item.options / 2), options),
      next,
    );

    const start = performance.now();
    let timer;
    await new Promise((finish) => {
      next.onclick = finish;
      if (study.timeLimitMs) timer = setTimeout(finish, study.timeLimitMs);
    });
    clearTimeout(timer);
    const rt = response && Math.round(performance.now() - start);
    return { item_id: item.id, response, rt };
  }
}

function participantId() {
  const query = new URLSearchParams(location.search);
  const given = query.get("participant") || query.get("PROLIFIC_PID");
  // It comes from the address bar, and ends up in a file name and in a spreadsheet.
  if (given) return given.slice(0, 64).replace(/^-|[^\p{L}\p{N}_-]/gu, "_");
  return `p${crypto.getRandomValues(new BigUint64Array(1))[0].toString(36)}`;
}

async function posted(filename, filedata) {
  const reply = await fetch(study.postTo, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify({ filename, filedata }),
    signal: AbortSignal.timeout(30000),
  }).catch(() => null);
  return Boolean(reply?.ok);
}

async function save(jsPsych, participant) {
  const data = jsPsych.data.get();
  const filename = `responses-${participant}.csv`;
  const show = (...content) => jsPsych.getDisplayElement().replaceChildren(page(...content));
  if (study.postTo) {
    show(["Sending your responses. Please keep this page open."]);
    if (await posted(filename, data.csv())) return show(["Thank you. Your responses have been sent."]);
  }
  const download = () => data.localSave("csv", filename);
  download();
  const thanks = study.postTo ? "Your responses could not be sent." : "Thank you.";
  show([thanks, `Please give the downloaded file, ${filename}, to the researcher.`], "Download again", download);
}

function preloaded({ image }) {
  return new Promise((onload, fail) => {
    element("img", { onload, onerror: () => fail(new Error(`${image} did not load`)), src: image });
  });
}

async function run() {
  if (typeof initJsPsych === "undefined") throw new Error("jsPsych did not load");
  await Promise.all(study.items.map(preloaded));

  const participant = participantId();
  const jsPsych = initJsPsych({ show_progress_bar: true, message_progress_bar: "", default_iti: 250 });
  jsPsych.data.addProperties({ participant, format: "responses/1" });
  const items = study.shuffle ? jsPsych.randomization.shuffle(study.items) : study.items;
  const timeline = [
    { type: InstructionsPlugin },
    ...items.map((item) => ({ type: MatrixPlugin, item })),
  ];

  window.onbeforeunload = (event) => event.preventDefault();
  try {
    await jsPsych.run(timeline);
  } catch (error) {
    // What was answered before the fault is still worth keeping.
    console.error(error);
  }
  await save(jsPsych, participant);
  window.onbeforeunload = null;
}

run().catch((error) => {
  const advice = "Check your connection, and load the page again.";
  document.body.replaceChildren(page([`The experiment cannot start: ${error.message}.`, advice]));
});
