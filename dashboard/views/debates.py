"""Debates: find a stored one, or import more."""

import streamlit as st

from risktrace.dashboard.parts import place
from risktrace.dashboard.parts.importing import importing
from risktrace.dashboard.parts.library import library

place.with_recordings()
stored, new = st.tabs(["Stored debates", "Import"])
with stored:
    library()
with new:
    importing()
