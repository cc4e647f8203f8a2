"""`ravenspec retrieve`."""

from pathlib import Path
from typing import Any

import click

from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.analogy.parameters import RetrievalParameters
from ravenspec.cli._analogy import (
    RETRIEVAL_SETTINGS,
    settings_options,
    vocabularies_option,
    with_settings,
)
from ravenspec.cli.facts import encoding_options
from ravenspec.cli.shared import PATH, json_option, print_json, warn
from ravenspec.reports.terminal import console, progress


@click.command("retrieve")
@click.argument("probe", type=PATH)
@click.argument("memory", metavar="MEMORY...", nargs=-1, required=True, type=PATH)
@vocabularies_option
@encoding_options
@settings_options(*RETRIEVAL_SETTINGS)
@json_option
def command(
    probe: Path,
    memory: tuple[Path, ...],
    vocabularies: tuple[Path, ...],
    encoding: Encoding,
    as_json: bool,
    **settings: Any,
) -> None:
    """Find the cases most like a probe, with MAC/FAC.

    PROBE and each MEMORY is a knowledge file, FILE#NAME, a scene, a drawing, or a folder of them.
    Each case in PROBE searches the memory in turn.
    """
    from ravenspec.analogy.case_files import read_cases, read_vocabularies, warnings_of
    from ravenspec.analogy.retrieval import CaseLibrary
    from ravenspec.reports.remindings import print_remindings, remindings_json

    parameters = with_settings(RetrievalParameters(), settings)
    vocabulary, slips = read_vocabularies(vocabularies)
    probes, cases = (read_cases(paths, encoding, vocabulary) for paths in (probe, memory))
    library = CaseLibrary(cases, vocabulary, parameters)
    found = [(each.name, *library.stages(each)) for each in progress(probes, "Retrieving")]
    of_matches = (warning for _, mac, _ in found for each in mac for warning in each.match.warnings)
    warnings = warnings_of([*probes, *cases], *slips, *of_matches)
    warn(warnings)
    if as_json:
        listed = [remindings_json(*each) for each in found]
        document = {"memory": len(library), "probes": listed, "parameters": parameters.model_dump()}
        print_json(document, warnings)
    else:
        for each in found:
            print_remindings(*each, len(library), console())
