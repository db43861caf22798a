"""Label: settle disputed debates by hand."""

from functools import partial

from risktrace.dashboard.pages.label import adjudication, agreement, labeller, queues
from risktrace.dashboard.widgets import url_state
from risktrace.dashboard.widgets.tabs import lazy_tabs

url_state.with_recordings()
queue, name = queues.choose()
lazy_tabs(
    {
        "Label": partial(queues.as_labeller, queue, name, labeller.label_queue),
        "Agreement": partial(agreement.agreement, queue),
        "Adjudicate": partial(queues.as_labeller, queue, name, adjudication.adjudicate),
        "Export and import": queues.files,
    },
    "labelling",
)
