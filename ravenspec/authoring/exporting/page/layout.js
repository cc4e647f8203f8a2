// An item as elements, arranged so that all of it can be read in the window.

// The side of a cell, in pixels.
const SMALLEST = 48;
const LARGEST = 120;
// Among pictures, an option with more letters than this takes a row to itself.
const SENTENCE = 30;
// How many letters of an item of text fit across a square cell.
const LETTERS_ACROSS = 7;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const div = (className, ...children) => element("div", { className }, ...children);

// A face for each of the item's cells. The pictures lie side by side in one image.
function facesOf(item, src) {
  const count = item.cells.filter((text) => text === null).length;
  let place = 0;
  return item.cells.map((text) => {
    if (text !== null) return element("span", { className: "words" }, element("span", {}, text));
    const image = element("img", { alt: "", draggable: false, src });
    image.style.objectPosition = `${(100 * place++) / Math.max(1, count - 1)}% 0`;
    return image;
  });
}

function problem(item, given) {
  if (item.form === "oddity") return [];
  if (item.form === "concept") {
    const sides = { Examples: given.slice(0, item.examples), Counterexamples: given.slice(item.examples) };
    const groups = Object.entries(sides).filter(([, cells]) => cells.length);
    return [div("parts", ...groups.map(([name, cells]) => div("group", element("h2", {}, name), div("cells", ...cells))))];
  }
  const whole = [...given.slice(0, item.blank), div("gap", "?"), ...given.slice(item.blank)];
  if (item.form !== "analogy") return [div("cells matrix", ...whole)];
  const sign = (text) => element("span", {}, text);
  const [a, b, c, d] = whole;
  return [div("parts matrix", div("cells", a, sign(":"), b), sign("::"), div("cells", c, sign(":"), d))];
}

// The numbers of columns that share `count` cells evenly among rows, the fewest rows first.
const columnsFor = (count) => [...new Set(Array.from({ length: count }, (_, rows) => Math.ceil(count / (rows + 1))))];

// Each way to arrange the given cells, with how well it shows the form, from 0 to 1.
function givenWays(item) {
  if (item.form === "series") return columnsFor(item.given + 1).map((columns, rows) => ({ columns, isWrapped: rows > 0, merit: 0.7 * 0.95 ** rows + 0.3 * !rows }));
  if (item.form === "analogy") return [{ columns: 3, merit: 1 }, { columns: 3, isBroken: true, merit: 0.7 }];
  if (item.form !== "concept") return [{ columns: item.columns, merit: 1 }];
  const most = Math.max(item.examples, item.given - item.examples);
  return columnsFor(most).flatMap((columns) => [false, true].map((isBroken) => ({ columns, isBroken, merit: 1 })));
}

// Every arrangement of the whole item, the plainest first.
function arrangements(item) {
  const count = item.cells.length - item.given;
  const usual = count > 4 ? Math.ceil(count / 2) : count;
  const choices = count ? columnsFor(count).map((across) => ({ across, merit: across === usual ? 1 : 0.9 })) : [{ across: 1, merit: 1 }];
  // Cells of text are widened to hold it in one line, or failing that in a few.
  const longest = Math.max(...item.cells.map((text) => (item.isText && text ? text.length : 0)));
  const widths = [1, 2, 4].map((lines) => Math.max(1, longest / lines / LETTERS_ACROSS));
  const all = [...new Set(widths)].flatMap((wide, wrapped) =>
    (item.given ? [false, true] : [false]).flatMap((isBeside) =>
      givenWays(item).flatMap((way) =>
        choices.map(({ across, merit }) => ({ ...way, wide, isBeside, across, merit: way.merit * merit * 0.6 ** wrapped * (isBeside ? 0.8 : 1) })),
      ),
    ),
  );
  return all.sort((one, other) => other.merit - one.merit);
}

// Gives the trial the arrangement whose cells are largest for its merit. Text is measured, not guessed.
function fit(trial, item) {
  const top = document.querySelector("#jspsych-progressbar-container")?.offsetHeight ?? 0;
  const excess = (way, cell) => {
    trial.classList.toggle("beside", way.isBeside);
    trial.classList.toggle("wrapped", Boolean(way.isWrapped));
    trial.querySelector(".parts")?.classList.toggle("broken", Boolean(way.isBroken));
    trial.style.cssText = `--cell: ${cell}px; --wide: ${way.wide}; --columns: ${way.columns}`;
    trial.querySelector(".options")?.style.setProperty("--columns", way.across);
    // Scrolling down is the lesser evil.
    return 100 * Math.max(0, trial.offsetWidth - innerWidth) + Math.max(0, trial.offsetHeight + top - innerHeight);
  };
  const ways = arrangements(item);
  let best = { score: 0 };
  for (const way of ways) {
    let [cell, most] = [Math.max(SMALLEST, Math.floor(best.score / way.merit) + 1), LARGEST];
    if (cell > most || excess(way, cell)) continue;
    while (cell < most) {
      const middle = Math.ceil((cell + most) / 2);
      if (excess(way, middle)) most = middle - 1;
      else cell = middle;
    }
    best = { way, cell, score: cell * way.merit };
  }
  if (best.way) return excess(best.way, best.cell);
  const excesses = ways.map((way) => excess(way, SMALLEST));
  excess(ways[excesses.indexOf(Math.min(...excesses))], SMALLEST);
}
