"""The task `ravenspec/items` for Inspect, which runs the model, retries, caches and resumes."""

import base64
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from logging import getLogger
from pathlib import Path
from statistics import fmean
from typing import Any

from inspect_ai import Task, task
from inspect_ai._util.error import PrerequisiteError
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageUser,
    ContentImage,
    ContentText,
)
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
from inspect_ai.solver import TaskState

from ravenspec.authoring.exporting.describing import written_key
from ravenspec.authoring.exporting.prompts import TEMPLATE, Prompts
from ravenspec.datasets.index import ItemPlace, told_apart
from ravenspec.datasets.scoring import item_id
from ravenspec.experiments import evaluations
from ravenspec.experiments.answering.answered import tried
from ravenspec.experiments.answering.items import Sieve, as_free_responses, read_sets
from ravenspec.experiments.answering.tags import TagSelection
from ravenspec.files.disk import MEGABYTE, read_text
from ravenspec.files.documents import validated
from ravenspec.files.source import Source
from ravenspec.findings import Finding, RavenspecError, first_of
from ravenspec.findings.codes import specs as codes
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.variants import ORIGINAL, variant_of
from ravenspec.models.digests import digest
from ravenspec.pictures.images import encode_png
from ravenspec.replies.evaluations import KEY, Evaluation
from ravenspec.replies.free_responses import keyed_by, mark_free_response
from ravenspec.replies.inspect_logs import OUT_OF_TOKENS
from ravenspec.replies.questions import Question
from ravenspec.replies.reading import read_reply

_log = getLogger(__name__)


@task
def items(
    path: str | list[str] | None = None,
    key: str | None = None,
    select: dict[str, Any] | None = None,
    family: str | None = None,
    count: int = 100,
    seed: int = 0,
    medium: str | None = None,
    free: bool = False,
    labels: str = "letters",
    template: str | None = None,
    examples: int | str = 0,
    reasoning: bool = False,
    repeats: int = 1,
    variants: str | list[str] | None = None,
    beside: str | list[str] | None = "auto",
    norms: str | None = None,
    norms_column: str | None = None,
) -> Task:
    """Matrices, analogies, series, oddity trials and concepts: those at `path`, or fresh ones."""
    given = {name: value for name, value in locals().items() if value is not None}
    try:
        evaluation = validated(Source(None, given, lambda: None), Evaluation, given)
        samples = list(_samples(evaluation))
    except RavenspecError as error:
        # Inspect would show any other exception with its traceback.
        raise PrerequisiteError(str(error), markup=False) from error
    name = evaluation.family or Path(evaluation.path[0]).name
    return Task(
        dataset=MemoryDataset(samples, name=name),
        scorer=reply(),
        score_on_error=True,
        metadata={KEY: evaluation.model_dump()},
    )


def _samples(evaluation: Evaluation) -> Iterator[Sample]:
    """A sample's metadata and target stay with Inspect: only its input is sent."""
    template = _template(evaluation.template)
    prompts = Prompts("text", evaluation.seed, evaluation.labels, evaluation.reasoning, template)
    asked, examples = _asked_and_examples(evaluation)
    models = evaluations.load_beside(evaluation.beside)
    # A variant keeps the order of the options, so that nothing else differs.
    originals = {item.name: item.puzzle for item in asked}
    samples: dict[str, list[Sample]] = defaultdict(list)
    for variant in (ORIGINAL, *evaluation.variants):
        own = [changed for item in asked if (changed := variant_of(item, variant, evaluation.seed))]
        if not own:
            _log.warning(f"the variant `{variant}` changes none of the items")
            continue
        asking = _Asking(prompts, evaluation.medium)
        shown = (variant_of(each, variant, evaluation.seed) or each for each in examples)
        worked = [turn for each in shown for turn in asking.worked(each)]
        trials = tried(own, models)
        norms = (evaluation.norms, evaluation.norms_column) if variant == ORIGINAL else ()
        references = evaluations.references(trials, *norms)
        for item, guesses in zip(own, evaluations.guessed(trials)[1].tolist(), strict=True):
            beside = {name: of[item.name] for name, of in references.items() if item.name in of}
            for repeat in range(evaluation.repeats):
                sample = asking.sample(item, prompts.order(originals[item.name], repeat))
                sample.id = f"{item.name} {variant} {repeat + 1}"
                sample.input = worked + sample.input
                sample.metadata |= {"variant": variant, "guesses": guesses, "beside": beside}
                samples[item.name].append(sample)
    # Item by item, so that a run under --limit has whole items with all their variants.
    return (sample for own_samples in samples.values() for sample in own_samples)


def _template(written: str | None) -> str:
    """A file, or the text itself."""
    if written is None:
        return TEMPLATE
    return written if "{" in written else read_text(written, MEGABYTE)


def _asked_and_examples(evaluation: Evaluation) -> tuple[list[MatrixItem], list[MatrixItem]]:
    """No item that serves as a worked example is asked."""
    wanted = evaluation.examples
    extra = wanted if isinstance(wanted, int) else 0
    every = _keyed(evaluations.items_of(evaluation, extra), evaluation.select, evaluation.free)
    if isinstance(wanted, str):
        examples = _keyed(read_sets([Path(wanted)], None), {}, evaluation.free)
    elif evaluation.family:
        examples = every[len(every) - extra :]
    else:
        examples = sorted(every, key=lambda i: digest(f"{evaluation.seed} {item_id(i.puzzle)}"))
        examples = examples[:extra]
    shown = {_stem_id(each.puzzle) for each in examples}
    if not (asked := [item for item in every if _stem_id(item.puzzle) not in shown]):
        raise codes.NOTHING_TO_CHECK.error("no item with a key is left to ask")
    return asked, examples


def _stem_id(puzzle: Puzzle) -> str:
    """An example gives away what fills its blank, whatever the options and their order."""
    return item_id(replace(puzzle, options=()) if puzzle.has_blank else puzzle)


def _keyed(
    stream: Iterable[MatrixItem | Finding], select: dict[str, list[str]], free: bool
) -> list[MatrixItem]:
    sieve = Sieve(TagSelection(select))
    every = told_apart(list(sieve.over(stream)))
    unfit: list[ItemPlace] = [(item.name, item.path) for item in every if not item.has_key]
    keyed = [item for item in every if item.has_key]
    kept = list(as_free_responses(keyed, unfit)) if free else keyed
    if unfit:
        lack = "no key that can be typed" if free else "no key"
        _log.warning(f"left out, having {lack}: {first_of([name for name, _ in unfit])}")
    for warning in (*sieve.warnings, *sieve.selection.pooling("select one with -T select=")):
        _log.warning(warning)
    return kept


@dataclass(frozen=True)
class _Asking:
    prompts: Prompts
    medium: str | None

    def sample(self, item: MatrixItem, order: Sequence[int]) -> Sample:
        shown = item.puzzle.with_options([number - 1 for number in order])
        place = order.index(item.answer) + 1 if item.answer else 0
        try:
            message = self._message(shown)
            if item.answer_cell is None:
                target = self.prompts.choices(shown)[place - 1]
            else:
                target = written_key(shown, item.answer_cell)
        except RavenspecError as error:
            placed = (replace(each, path=item.path) for each in error.findings)
            raise RavenspecError(*placed) from error
        question = Question.of(shown)
        metadata = {
            "name": item.name,
            "item_id": item_id(item.puzzle),
            "tags": dict(item.tags),
            "order": list(order),
            "answer": place,
            "ordered": item.ordered,
            "labels": self.prompts.labels_for(shown),
            "texts": list(question.texts),
            "oddity": question.oddity,
            "tokens": sorted(question.tokens or ()),
        }
        return Sample([message], target=target, metadata=metadata)

    def worked(self, item: MatrixItem) -> list[ChatMessage]:
        sample = self.sample(item, self.prompts.order(item.puzzle))
        answer = f"{'Answer: ' * self.prompts.reasoning}{sample.target}"
        return [*sample.input, ChatMessageAssistant(content=answer)]

    def _message(self, puzzle: Puzzle) -> ChatMessage:
        if self.medium == "text" or (self.medium is None and puzzle.is_text):
            return ChatMessageUser(content=self.prompts.prompt(puzzle, in_words=True))
        png = base64.b64encode(encode_png(self.prompts.picture(puzzle))).decode()
        text = ContentText(text=self.prompts.prompt(puzzle, in_words=False))
        return ChatMessageUser(content=[ContentImage(image=f"data:image/png;base64,{png}"), text])


@metric
def accuracies() -> Metric:
    """The figures of `ravenspec score`: each item counts once, however often it was asked."""

    def compute(scores: list[SampleScore]) -> dict[str, float]:
        marks: dict[tuple[str, str], list[float]] = defaultdict(list)
        facts = {}
        for each in scores:
            known = each.sample_metadata or {}
            marks[known["variant"], known["name"]].append(each.score.as_float())
            facts[known["variant"], known["name"]] = known
        by_variant: dict[str, dict[str, dict[str, float]]] = {}
        guesses: dict[str, dict[str, list[float]]] = defaultdict(dict)
        for (variant, name), known in facts.items():
            guesses[variant][name] = known["guesses"]
            for model, share in {"": fmean(marks[variant, name]), **known["beside"]}.items():
                by_variant.setdefault(variant, {}).setdefault(model, {})[name] = share
        figures: dict[str, float] = {}
        for row in evaluations.variant_rows(by_variant, guesses):
            prefix = "" if row["variant"] == ORIGINAL else f"{row['variant']}: "
            own = {
                name: row.get(name) for name in ("accuracy", "change", "chance", "options_alone")
            }
            shown = {row["model"]: row["accuracy"]} if row["model"] else own
            figures |= {prefix + name: value for name, value in shown.items() if value is not None}
        return figures

    return compute


@scorer(metrics=[accuracies()])
def reply() -> Scorer:
    """Marks a reply by the reader of `ravenspec score`. One that is unreadable is wrong."""

    async def score(state: TaskState, target: Target) -> Score:
        known, output = state.metadata, state.output
        tokens = frozenset(known["tokens"]) or None
        question = Question(
            len(known["order"]), tuple(known["texts"]), known["labels"], 1, known["oddity"], tokens
        )
        is_cut = bool(output.choices) and output.stop_reason in OUT_OF_TOKENS
        reading = read_reply(output.completion, question, cut_off=is_cut)
        is_right = reading.option == known["answer"]
        if not question.options:
            item = keyed_by(target.text, known["tokens"], ordered=known["ordered"])
            reading, is_right = mark_free_response(item, reading, prompted=True)
        answer = question.captions[reading.option - 1] if reading.option else reading.cell
        why = reading.reason and f"unreadable: {reading.reason}"
        return Score(value=float(is_right), answer=answer, explanation=why)

    return score
