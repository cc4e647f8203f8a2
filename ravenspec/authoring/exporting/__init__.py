"""Items out to people and to language models."""

from ravenspec.authoring.exporting.jspsych import JsPsych
from ravenspec.authoring.exporting.psychopy import PsychoPy
from ravenspec.authoring.exporting.saving import save_norms
from ravenspec.authoring.exporting.study import Study, export
from ravenspec.people.counting import score_responses

__all__ = ["JsPsych", "PsychoPy", "Study", "export", "save_norms", "score_responses"]
