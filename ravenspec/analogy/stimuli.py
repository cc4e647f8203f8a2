"""What can be compared: a case, or a scene or a cell that stands for its facts."""

from typing import TYPE_CHECKING, TypeAlias, Union

from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.vocabulary import Vocabulary
from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme import matching

if TYPE_CHECKING:
    from ravenspec.analogy.encoding.scene import Scene
    from ravenspec.pictures.figures import Picture
    from ravenspec.pictures.images import Pixels

Stimulus: TypeAlias = Union[Case, "Scene", "Picture", "Pixels"]


def as_case(stimulus: Stimulus, encoding: Encoding | None = None) -> Case:
    if isinstance(stimulus, Case):
        return stimulus
    from numpy import ndarray

    from ravenspec.analogy.encoding.scene import Scene
    from ravenspec.analogy.visual.cases import encode

    if not isinstance(stimulus, Scene | tuple | ndarray):
        raise TypeError(f"a case, a scene or a cell is needed, not {type(stimulus).__name__}")
    return encode(stimulus, encoding=encoding)


def match(
    base: Stimulus,
    target: Stimulus,
    vocabulary: Vocabulary | None = None,
    exact: bool = False,
    parameters: MatchParameters = matching.DEFAULTS,
) -> matching.Match:
    """Aligns two cases, scenes or cells with SME, by greedy merge or, if `exact`, by proof.

    `vocabulary` adds to what the cases' own files declare, and overrules it.
    """
    return matching.match(as_case(base), as_case(target), vocabulary, exact, parameters)
