"""A slot reader from its weights."""

from ravenspec.findings import StrPath
from ravenspec.findings.codes.items import BAD_WEIGHTS
from ravenspec.items.families.loading import family_from_text
from ravenspec.models.expecting import settled
from ravenspec.models.networks.building import restore, slot_network
from ravenspec.models.networks.weights import read_weights
from ravenspec.perception.slots.questions import Questions
from ravenspec.perception.slots.reader import SlotReader


def load_reader(name_or_path: StrPath = "slots") -> SlotReader:
    """`slots`, which reads RAVEN, or a weights file of the network `slots`."""
    weights = read_weights(name_or_path)
    if not (weights.reads_slots and weights.card.family):
        raise BAD_WEIGHTS.error("they are not those of a slot reader", weights.path)
    family = family_from_text(weights.card.family, weights.path)
    network = slot_network(Questions(family))
    restore(network, weights.arrays, weights.path)
    return SlotReader(family, network, weights.digest, settled)
