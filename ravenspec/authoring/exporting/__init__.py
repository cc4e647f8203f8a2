"""Items out to people, and their responses back in as norms."""

from ravenspec.authoring.exporting.jspsych import JsPsych
from ravenspec.authoring.exporting.norms import HumanNorms, save_norms, score_responses
from ravenspec.authoring.exporting.psychopy import PsychoPy
from ravenspec.authoring.exporting.study import Study, export

__all__ = ["HumanNorms", "JsPsych", "PsychoPy", "Study", "export", "save_norms", "score_responses"]
