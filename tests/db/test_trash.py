"""A deletion from the dashboard can be undone for a week."""

import pytest

from risktrace.core.workspace import Workspace
from risktrace.core.workspace.collections.search import Filter
from risktrace.core.workspace.deleting import trash
from risktrace.errors import InputError

ID = "short-ladder"


@pytest.fixture
def workspace(either_database, ladder_file):
    workspace = Workspace(either_database)
    workspace.imports.import_files([ladder_file], collection="night")
    workspace.library.mark(ID, "E4", "mitigation")
    return workspace


def is_shown(workspace):
    search = workspace.search
    seen = {bool(each) for each in (search.count(Filter()), search.count(Filter("night", "gutter")))}
    (shown,) = seen | {bool(search.collections()), bool(workspace.library.revision(ID))}
    return shown


def test_it_comes_back_whole(workspace):
    before = workspace.library.investigate(ID).to_file()
    for _ in range(2):
        batch = workspace.trash.put([ID])
        workspace.trash.empty_what_is_due()
        assert not is_shown(workspace)
        workspace.trash.undo(batch)
        assert is_shown(workspace) and not workspace.trash.listed()
    assert workspace.library.investigate(ID).to_file() == before


def test_after_its_time_it_is_final(workspace, monkeypatch):
    monkeypatch.setattr(trash, "DAYS_TO_UNDO", 0)
    batch = workspace.trash.put([ID])
    with pytest.raises(InputError, match="final"):
        workspace.trash.undo(batch)
    workspace.trash.empty_what_is_due()
    assert workspace.deleting.stored(words="gutter") == workspace.trash.listed() == []


def test_importing_it_again_takes_it_out(workspace, ladder_file, monkeypatch):
    monkeypatch.setattr(trash, "DAYS_TO_UNDO", 0)
    workspace.trash.put([ID])
    workspace.imports.import_files([ladder_file], collection="night")
    workspace.trash.empty_what_is_due()
    assert is_shown(workspace)
