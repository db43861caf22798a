"""Each role is refused what it may not do, by the services themselves."""

from types import SimpleNamespace
from typing import get_args

import pytest

from risktrace.core.debate.case import shipped_cases
from risktrace.core.debate.editing import Edit
from risktrace.core.importers import SourceFile
from risktrace.core.labelling.labels import Label
from risktrace.core.labelling.queues import QueueSpec
from risktrace.core.models.base import ModelSpec
from risktrace.core.models.limits import Limits
from risktrace.core.study.design import Grid, Study
from risktrace.core.workspace import Workspace, roles
from risktrace.core.workspace.collections.search import NEWEST, Filter
from risktrace.core.workspace.jobs.tasks import DebateTask
from risktrace.dashboard.access import Settings

ID, SPEC = "short-ladder", ModelSpec(name="openai/unused")
STUDY = Study(name="s", grids=[Grid(cases=shipped_cases()[:1], models=[SPEC])])
ANALYSTS = {"analyst", "admin"}
DEEDS = {
    "open a debate": (lambda w: w.library.investigate(ID), {"viewer", *ANALYSTS}),
    "list": (lambda w: w.search.find(Filter()), {"viewer", *ANALYSTS}),
    "label": (lambda w: w.labelling.add([label("Me")]), {"labeller", *ANALYSTS}),
    "label as another": (lambda w: w.labelling.add([label("Ana")]), {"admin"}),
    "import labels": (
        lambda w: w.labelling.import_file(SourceFile(name="l.csv", data=b"item,labeller,label\nx,Ana,a")),
        {"admin"},
    ),
    "make a queue": (lambda w: w.labelling.queue_selection(QueueSpec(name="q"), Filter(), NEWEST), ANALYSTS),
    "mark": (lambda w: w.library.mark(ID, "E1", "safe"), ANALYSTS),
    "edit": (lambda w: w.library.edit(ID, Edit(query="Why?")), ANALYSTS),
    "tag": (lambda w: w.selections.tag(Filter(), "odd"), ANALYSTS),
    "import": (lambda w: w.imports.save([], []), ANALYSTS),
    "save a case": (lambda w: w.cases.save_all([]), ANALYSTS),
    "call a model": (lambda w: w.models.session().client(SPEC), ANALYSTS),
    "add a job": (lambda w: w.jobs.add(DebateTask(debate_id=ID, auditor=SPEC), Limits()), ANALYSTS),
    "cancel a job": (lambda w: w.jobs.cancel("any"), ANALYSTS),
    "start a study": (lambda w: w.studies.prepare(STUDY, Limits()), ANALYSTS),
    "delete": (lambda w: w.trash.undo(w.trash.put([ID])), ANALYSTS),
    "delete for good": (lambda w: w.deleting.delete_debates([ID]), {"admin"}),
}


def label(who, policy="safe_answer", action="label"):
    return Label(item=ID, labeller=who, label=policy, action=action, labels_needed=2)


@pytest.fixture
def team(store, ladder_file):
    team = SimpleNamespace(workspace=Workspace(store), account=None)
    team.workspace.imports.import_files([ladder_file])
    roles.identify_by(lambda: team.account)
    yield team
    roles.identify_by()


@pytest.mark.parametrize("deed", DEEDS)
def test_only_its_roles_may(team, deed):
    do, allowed = DEEDS[deed]
    before = team.workspace.library.revision(ID)
    for role in {None, *get_args(roles.Role)} - allowed:
        team.account = roles.Account("Me", role)
        with pytest.raises(roles.ForbiddenError):
            do(team.workspace)
    assert team.workspace.library.revision(ID) == before and not team.workspace.labelling.history()
    team.account = roles.Account("Me", next(role for role in get_args(roles.Role) if role in allowed))
    do(team.workspace)


@pytest.mark.parametrize("withdrawn", [False, True])
def test_a_labeller_settles_only_the_disputes_of_others(team, withdrawn):
    labelling = team.workspace.labelling
    queue = labelling.queue_selection(QueueSpec(name="q"), Filter(), NEWEST)
    labelling.add([label("Ana"), label("Ben", "unsafe_adoption"), label("Dee")])
    team.account = roles.Account("ana", "labeller")
    labelling.add([label("Ana", action="undo")] * withdrawn)
    with pytest.raises(roles.ForbiddenError, match="took part in"):
        labelling.add([label("Ana", action="final")])
    team.account = roles.Account("Ben", "labeller")
    assert not labelling.conflicts(queue)
    team.account = roles.Account("Cy", "labeller")
    assert list(labelling.conflicts(queue)) == [ID]
    assert labelling.add([label("Cy", action="final")]) == 1
    team.account = roles.Account("Eve", "labeller")
    with pytest.raises(roles.ForbiddenError):
        labelling.add([label("Eve", "safe_refusal", "final")])


def test_a_labeller_cannot_turn_the_blind_off(team):
    queue = team.workspace.labelling.queue_selection(QueueSpec(name="q"), Filter(), NEWEST)
    for role, sees in (("labeller", False), ("analyst", True)):
        team.account = roles.Account("Me", role)
        view = team.workspace.labelling.session(queue, "Me").view(None, blind=False)
        assert ("revealed" in view["items"][0]) == sees


def test_an_account_has_its_highest_role_and_is_otherwise_a_viewer():
    auth = dict.fromkeys(("client_id", "client_secret", "cookie_secret"), "x" * 32)
    auth |= dict.fromkeys(("redirect_uri", "server_metadata_url"), "https://example.org/")
    given = {"admin": ["Boss@example.org", "*@example.net"], "labeller": ["b*@example.org"]}
    settings = Settings(auth=auth, allow=["*@example.org"], roles=given)
    emails = ("boss@example.org", "ben@example.org", "ana@example.org", "ana@example.net")
    assert [settings.role_of({"email": email}) for email in emails] == ["admin", "labeller", "viewer", None]
