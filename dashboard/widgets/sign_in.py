"""The door: no page is run for a visitor who may not see it."""

import streamlit as st
from streamlit.runtime.scriptrunner import get_script_run_ctx

from risktrace.core.workspace import open_workspace, roles
from risktrace.dashboard import access
from risktrace.dashboard.widgets.text import notice


def admitted() -> bool:
    if not (settings := access.in_force()):
        return access.is_loopback(st.get_option("server.address"))
    return not settings.auth or (bool(st.user.is_logged_in) and settings.admits(st.user.to_dict()))


def door() -> None:
    if not access.in_force():
        notice("To serve other machines, start RiskTrace with: risktrace serve --host", "error")
        return
    with st.container(horizontal_alignment="center"), st.container(border=True, width=440):
        st.subheader("Sign in to RiskTrace", anchor=False)
        if not st.user.is_logged_in:
            st.caption("This dashboard is open to the people on its operator's list.")
            st.button("Sign in", type="primary", on_click=st.login)
            return
        who = st.user.get("email") or "An account with no email address"
        notice(f"{who} is not on the list, or is not verified. Ask the dashboard's operator.", "warning")
        st.button("Sign out", on_click=st.logout)


def signed_in_name() -> str | None:
    if not ((settings := access.in_force()) and settings.auth):
        return None
    return open_workspace().labelling.labeller_name(str(st.user["email"]), str(st.user.get("name") or ""))


def acting() -> roles.Account | None:
    """The visitor whose page this thread is drawing. A job's thread draws none."""
    settings = access.in_force()
    if not (settings and settings.auth and get_script_run_ctx(suppress_warning=True)):
        return None
    if not (role := settings.role_of(st.user.to_dict()) if st.user.is_logged_in else None):
        return roles.Account("", None)
    if "account-name" not in st.session_state:
        st.session_state["account-name"] = signed_in_name()
    return roles.Account(st.session_state["account-name"], role)


def typed_name() -> str:
    """Without sign-in, the name that was last typed on Label, or else the one in the URL."""
    return str(st.session_state.get("labeller", st.query_params.get("labeller", "")))


def keep_typed_name(name: str) -> None:
    st.session_state["labeller"] = name


def account() -> None:
    st.subheader("Account", anchor=False)
    if who := roles.account():
        notice(f"Signed in as {st.user['email']}, with the role {who.role}. You label as {who.name}.")
    st.button("Sign out", on_click=st.logout)
