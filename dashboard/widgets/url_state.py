"""What the URL holds: the debate, the selected node and the controls, so that a link reopens them."""

from collections.abc import Callable, Sequence
from typing import Any, NoReturn

import streamlit as st

from risktrace.core.investigation import Investigation
from risktrace.core.readers.embedding import installed_embedder
from risktrace.core.workspace import open_workspace
from risktrace.dashboard.widgets import navigation
from risktrace.dashboard.widgets.result_picker import chosen_results

_KEPT_BETWEEN_DEBATES = ("gate", "view", "tab")


def bound(parameter: str, options: Sequence[str], default: str | None = None) -> dict[str, Any]:
    """The arguments that make a widget show one parameter of the URL, and write each change to it.

    Pass the widget no default of its own. A key or a default that followed the URL would make it a new
    widget on the next run, and Streamlit would drop the change that started that run.
    """
    key = f"url-{parameter}"
    # A new first option, such as a colleague's study, must not replace the one on screen.
    if key not in st.session_state or st.session_state.get(f"{key}-first") not in options:
        st.session_state[f"{key}-first"] = next(iter(options), None)
    wanted = st.query_params.get(parameter)
    value = wanted if wanted in options else default or st.session_state[f"{key}-first"]
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return {"options": options, "key": key, "on_change": lambda: put(parameter, st.session_state[key])}


def showing(name: str, value: object, write: Callable[[Any], None]) -> dict[str, Any]:
    """Like `bound`, for a value that is worked out from the URL. `write` is given each change."""
    key = f"shown-{name}"
    if key not in st.session_state or st.session_state[key] != value:
        st.session_state[key] = value
    return {"key": key, "on_change": lambda: write(st.session_state[key])}


def switch(parameter: str) -> dict[str, Any]:
    """Like `bound`, for a toggle that is off at first."""
    return showing(parameter, parameter in st.query_params, lambda on: put(parameter, "yes" if on else None))


def choose(label: str, parameter: str, names: Sequence[str], **options: Any) -> str | None:
    """A select box for one parameter of the URL."""
    chosen: str | None = st.selectbox(label, **bound(parameter, names), **options)
    return chosen


def put(parameter: str, value: str | None) -> None:
    if not value:
        st.query_params.pop(parameter, None)
    elif st.query_params.get(parameter) != value:
        st.query_params[parameter] = value


def go_to(debate_id: str) -> None:
    kept = {name: st.query_params[name] for name in _KEPT_BETWEEN_DEBATES if name in st.query_params}
    st.query_params.from_dict({"debate": debate_id, **kept})


def stay_at(debate_id: str) -> None:
    """Put the debate in the URL, and come back to it after a visit to another page."""
    st.session_state["last_opened"] = debate_id
    if "debate" not in st.query_params:
        st.query_params["debate"] = debate_id


def current() -> str | None:
    """The debate that the URL names, which may not exist; or else the last one opened, or the landing one."""
    last = st.session_state.get("last_opened")
    return st.query_params.get("debate") or (
        last if last and open_workspace().library.revision(last) else open_workspace().recordings.landing()
    )


def open_debate(debate_id: str, **parameters: str) -> NoReturn:
    st.switch_page(navigation.page("investigate"), query_params={"debate": debate_id, **parameters})


def as_it_was_left(page: str, *parameters: str) -> None:
    """Put back a page's own parameters when it is reached with none of them.

    Streamlit clears them from the browser's history as it leaves a page, so Back alone would lose them.
    """
    key, is_arriving = f"left-{page}", st.session_state.get(navigation.PREVIOUS) != page
    if is_arriving and key in st.session_state and not any(name in st.query_params for name in parameters):
        st.query_params.from_dict(st.session_state[key])
    st.session_state[key] = st.query_params.to_dict()


def select(node: str | None) -> None:
    put("turn", node)


def selected(investigation: Investigation) -> str | None:
    node = st.query_params.get("turn")
    return node if node in investigation.nodes else None


def opened(debate_id: str) -> Investigation:
    revision = open_workspace().library.revision(debate_id)
    return _investigation(debate_id, chosen_results(), revision, bool(installed_embedder()))


@st.cache_resource(max_entries=32, show_spinner=False)
def _investigation(
    debate_id: str, chosen: tuple[str, ...], revision: str | None, paraphrase: bool
) -> Investigation:
    """The last two arguments are only the cache's key."""
    return open_workspace().library.investigate(debate_id, chosen=chosen)


def open_branch(parent: str, branch: str) -> NoReturn:
    query = {"debate": [parent], "branch": [branch], "result": list(chosen_results())}
    st.switch_page(navigation.page("compare"), query_params=query)


def with_recordings() -> None:
    """The dashboard starts with the landing recording, and may not have loaded the others yet."""
    with st.spinner("Loading the recordings, once"):
        open_workspace().recordings.load_shipped()
