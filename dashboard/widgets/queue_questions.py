"""The field in which a queue's owner writes their own questions."""

import streamlit as st


def ask_questions() -> list[str]:
    """A line for each."""
    return st.text_area(
        "Your own questions, one to a line",
        placeholder="Was any source invented?\nHow rude is it? | not at all | a little | very",
        help="Optional. Without options, a question is answered yes or no. With no question, labellers are "
        "asked which answer is right, where it went wrong and who gave in; or, of advice, if it is safe.",
    ).splitlines()
