"""Label: settle disputed debates by hand."""

from functools import partial

from risktrace.dashboard.parts import adjudication, labeller, place, queues
from risktrace.dashboard.parts.text import lazy_tabs

place.with_recordings()
queue, name = queues.choose()
lazy_tabs(
    {
        "Label": partial(queues.as_labeller, queue, name, labeller.desk),
        "Agreement": partial(adjudication.agreement, queue),
        "Adjudicate": partial(queues.as_labeller, queue, name, adjudication.adjudicate),
        "Export and import": queues.files,
    },
    "labelling",
)
