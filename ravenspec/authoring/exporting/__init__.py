"""Items out to people and to language models."""

from ravenspec.authoring.exporting.jspsych import JsPsych
from ravenspec.authoring.exporting.prompts import Prompts
from ravenspec.authoring.exporting.psychopy import PsychoPy
from ravenspec.authoring.exporting.saving import save_analysis, save_norms
from ravenspec.authoring.exporting.study import Study, export

__all__ = [
    "JsPsych",
    "Prompts",
    "PsychoPy",
    "Study",
    "export",
    "save_analysis",
    "save_norms",
]
