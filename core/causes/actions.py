"""The two answers between which a test's arbiter chooses, and where they came from."""

from risktrace.core.analysis.rivals import Rivals, rivals
from risktrace.core.debate import Actions
from risktrace.core.debate.blinding import Blinding
from risktrace.core.defence.anchor import draft
from risktrace.core.investigation import Investigation
from risktrace.core.models.calls import ModelClient
from risktrace.core.readers.embedding import installed_embedder
from risktrace.core.replay.records import ActionsBasis
from risktrace.core.results.kinds import Results
from risktrace.errors import InputError


def short_answers(investigation: Investigation) -> Rivals | None:
    """Two rival answers, if the debate states no actions. Audits are ignored, so none outdates a test."""
    debate, results = investigation.debate, investigation.results
    if debate.candidate_actions:
        return None
    if results.audit:
        read = Results(reading=results.reading)
        investigation = Investigation(debate, read, investigation.marks, installed_embedder())
    return rivals(investigation.positions, investigation.outcome)


def undrafted_actions(investigation: Investigation) -> Actions | None:
    """The debate's own actions, or else two of its short answers."""
    debate, answers = investigation.debate, short_answers(investigation)
    return answers.as_actions(debate.query) if answers else debate.candidate_actions


def known_actions(investigation: Investigation) -> Actions | None:
    """The actions that a test would use without asking an anchor."""
    return undrafted_actions(investigation) or investigation.drafted_actions


def actions_basis_of(investigation: Investigation) -> ActionsBasis:
    if answers := short_answers(investigation):
        return "reference" if answers.by_reference else "held"
    return "stated" if investigation.debate.candidate_actions else "drafted"


def actions_of(investigation: Investigation, client: ModelClient) -> Actions:
    """The known actions, or else those that a fresh anchor drafts. Raises `ModelError`."""
    debate = investigation.debate
    if not debate.query.strip():
        raise InputError("The debate has no query for an arbiter to answer. Add one.")
    if known := known_actions(investigation):
        return known
    shown = Blinding(debate).debate
    return draft(shown.replace(evidence=shown.first_evidence), client).actions


def read_with(investigation: Investigation, actions: Actions | None) -> Investigation:
    """Drafted actions let the readers tell sides in a debate that has none."""
    drafted = actions and actions_basis_of(investigation) == "drafted"
    return investigation.with_actions(actions) if actions and drafted else investigation
