// Runs the study of study.js. Add your own trials to `timeline`, just below.

function timelineOf(jsPsych, items, save) {
  const timeline = [
    // Opening trials, such as a consent form, go here. They are not run again after Start.
    { type: InstructionsPlugin },
    items,
    // A questionnaire put here is saved in one file with the responses.
    save,
    // Closing trials go here. The responses are saved before them, and their own data after them.
    // Before one that never ends, put `save` again if there are further data.
  ];
  return timeline;
}

const giveFile = (sitting) => `Please give the downloaded file, ${sitting.filename}, to the researcher.`;

// Ends once the server has the responses, or the participant goes on with only the download.
async function deliver(jsPsych, sitting) {
  const download = () => sitting.download(jsPsych);
  await sitting.keep();
  if (!study.postTo) return download();
  for (let tries = 0; ; tries++) {
    show(["Sending your responses. Please keep this page open."]);
    if (await sitting.send(jsPsych)) return;
    if (!tries) download();
    const kept = (await sitting.keep()) && "They are kept in this browser, so you can also come back to this page later.";
    const again = await new Promise((choose) => {
      show(["Your responses could not be sent. Check your connection, and send them again.", kept, `If that fails: ${giveFile(sitting)}`], {
        "Send again": () => choose(true),
        "Download again": download,
        "Go on without sending": () => choose(false),
      });
    });
    if (!again) return;
  }
}

// Where the address names nobody, the next person at this computer must be able to start afresh.
const asNewParticipant = () => !Sitting.visitor && (() => location.assign("?new"));

function farewell(jsPsych, sitting) {
  const finish = study.completionUrl && (() => location.assign(study.completionUrl));
  const further = { Finish: finish, "Start as a new participant": asNewParticipant() };
  if (study.postTo && sitting.isSent) return show(["Thank you. Your responses have been sent."], further);
  const again = study.postTo && (() => deliver(jsPsych, sitting).then(() => farewell(jsPsych, sitting)));
  const thanks = study.postTo ? "Your responses could not be sent." : "Thank you.";
  show([thanks, giveFile(sitting)], { "Send again": again, "Download again": () => sitting.download(jsPsych), ...further });
}

async function cutShort(jsPsych, sitting, error) {
  console.error(error);
  const retry = { "Try again": () => location.reload() };
  const advice = "Check your connection, and try again.";
  if (!sitting?.answered.size) return show([`The experiment cannot start: ${error.message}.`, advice], retry);
  // At DataPipe this would use up a session, though the participant may yet finish.
  const isSent = study.postTo && !study.dataPipe && (await sitting.send(jsPsych));
  if (!isSent) sitting.download(jsPsych);
  const progress = `You answered ${sitting.answered.size} of ${sitting.order.length} puzzles.`;
  const tell = (isThere, remark) => {
    const saved = isThere ? "What you answered so far has reached the researcher." : `If it will not go on: ${giveFile(sitting)}`;
    const stop = async () => ((await sitting.send(jsPsych)) ? tell(true) : tell(false, "Your responses could not be sent."));
    const further = { "Stop, and send what I answered": study.postTo && !isThere && stop };
    show([`The study was cut short: ${error.message}.`, `${progress} ${advice}`, remark, saved], { ...retry, ...further });
  };
  tell(isSent);
}

async function present(jsPsych, sitting) {
  const byId = new Map(study.items.map((item) => [item.id, item]));
  const remaining = sitting.remaining.map((id) => byId.get(id));
  show(["Loading the puzzles."]);
  await loadAll(remaining);
  const isBack = Boolean(sitting.isBegun);
  if (isBack && remaining.length) {
    const progress = `Welcome back. You have answered ${sitting.answered.size} of ${sitting.order.length} puzzles.`;
    await new Promise((Continue) => {
      show([progress, ...rules()], { Continue, "Start as a new participant": asNewParticipant() }, "Continue");
    });
  }

  const isLate = () => sitting.rows.at(-1).timed_out;
  const items = {
    timeline: remaining.flatMap((item, index) => [
      { type: MatrixPlugin, item, data: { resumed: isBack && !index } },
      { timeline: [{ type: TimeUpPlugin, record_data: false }], conditional_function: isLate },
    ]),
  };
  let delivered;
  const run = async () => {
    sitting.isSaving = true;
    if (delivered !== sitting.rows.length) await deliver(jsPsych, sitting);
    delivered = sitting.rows.length;
    // A closing trial may lead away from this page.
    window.onbeforeunload = null;
  };
  class SavePlugin {
    static info = { name: "matrix-save", version: "2.0.0", parameters: {}, data: {} };
    trial = run;
  }
  const save = { type: SavePlugin, record_data: false };
  const whole = timelineOf(jsPsych, items, save);
  const rest = whole.slice(sitting.isSaving && !remaining.length ? whole.indexOf(save) : whole.indexOf(items) + !remaining.length);
  const timeline = sitting.isOver ? [save] : isBack ? rest : whole;

  window.onbeforeunload = (event) => event.preventDefault();
  document.body.replaceChildren();
  await jsPsych.run(timeline);
  await run();
  sitting.isOver = true;
  await sitting.keep();
}

async function participate() {
  const earlier = query.has("new") ? undefined : await Sitting.earlier();
  if (query.has("new")) history.replaceState(null, "", location.pathname);
  let sitting;
  const jsPsych = initJsPsych({
    show_progress_bar: true,
    auto_update_progress_bar: false,
    message_progress_bar: "",
    default_iti: 250,
    on_trial_start: () => (jsPsych.progressBar.progress = sitting.answered.size / sitting.order.length),
    on_data_update: (row) => {
      sitting.rows.push(row);
      sitting.isBegun ||= row.trial_type === "matrix-instructions" || row.trial_type === "matrix-item";
      sitting.keep();
    },
  });
  const ids = study.items.map((item) => item.id);
  sitting = earlier ?? Sitting.fresh(study.shuffle ? jsPsych.randomization.shuffle(ids) : ids);
  await sitting.takeUp();
  if (sitting.isOver && (sitting.isSent || !study.postTo)) return farewell(jsPsych, sitting);
  try {
    await present(jsPsych, sitting);
    farewell(jsPsych, sitting);
    if (study.completionUrl && study.postTo && sitting.isSent) location.assign(study.completionUrl);
  } catch (error) {
    await cutShort(jsPsych, sitting, error);
    window.onbeforeunload = null;
  }
}

// For the researcher: every sitting that this browser holds of the study in this folder.
async function recover(tried = {}) {
  const jsPsych = initJsPsych();
  const sittings = (await Sitting.stored()).filter((each) => each.answered.size);
  const entries = sittings.map((sitting) => {
    const canSend = study.postTo && sitting.isCurrent;
    const state = !sitting.isCurrent ? ", in an earlier version of the study" : !canSend ? "" : sitting.isSent ? ", sent" : ", not sent";
    const send = async ({ target }) => {
      Object.assign(target, { disabled: true, textContent: "Sending" });
      await sitting.takeUp();
      await recover((await sitting.send(jsPsych)) ? {} : sitting);
    };
    const failure = tried.id === sitting.id && `It could not be sent to ${study.postTo}: ${tried.failure}. Try again, or download it.`;
    const forget = () => confirm(`Delete the responses of ${sitting.participant}?`) && inStorage((store) => store.delete(sitting.id)).then(() => recover());
    return page([`${sitting.participant}: ${sitting.answered.size} of ${sitting.order.length} answered${state}`, failure], {
      Send: canSend && !sitting.isSent && send,
      Download: () => sitting.download(jsPsych),
      Delete: forget,
    });
  });
  document.body.replaceChildren(page([`Sittings in this browser: ${sittings.length}`]), ...entries);
}

async function start() {
  if (typeof initJsPsych === "undefined") throw new Error("jsPsych did not load");
  await (query.has("recover") ? recover() : participate());
}

start().catch((error) => cutShort(null, null, error));
