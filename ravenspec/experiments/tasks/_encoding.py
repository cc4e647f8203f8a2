"""The setting that says how pictures become facts."""

from pydantic import Field

from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.experiments.specs.task import Context
from ravenspec.files.models import Model


class EncodingSettings(Model):
    encoding: Encoding = Field(default_factory=Encoding)
    """The level at which pictures become facts, the tolerances and the relations."""

    def read_encoding(self, context: Context) -> Encoding:
        if not (written := self.encoding.relations):
            return self.encoding
        return self.encoding.model_copy(update={"relations": str(context.name_or_path(written))})
