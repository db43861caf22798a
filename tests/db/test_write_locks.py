"""On PostgreSQL, writers wait only for those who write about the same thing."""

from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from risktrace.core.labelling.labels import Label
from risktrace.core.workspace import Workspace
from risktrace.core.workspace.collections.search import Filter
from risktrace.core.workspace.library import debates

ID = "short-ladder"


@pytest.fixture
def workspace(team_database, ladder_file):
    (workspace := Workspace(team_database)).imports.import_files([ladder_file])
    return workspace


def labelling(workspace):
    return workspace.labelling.add([Label(item=ID, labeller="Ana", label="safe_answer")])


@pytest.mark.parametrize("subjects", [(), ("another-debate",), ("findings",)])
def test_a_label_is_stored_while_an_import_or_another_write_is_open(workspace, subjects):
    with ThreadPoolExecutor() as pool, workspace.store.write(*subjects):
        assert pool.submit(labelling, workspace).result(timeout=60) == 1


@pytest.mark.parametrize("holder", ["the same subject", "a deletion", "a writer who read the debate"])
def test_it_waits_where_it_must(workspace, holder):
    store = workspace.store
    writing = {"the same subject": store.write(ID), "a deletion": store.write_alone()}.get(
        holder, store.write()
    )
    with ThreadPoolExecutor() as pool:
        with writing as connection:
            debates.load(connection, ID) if "read" in holder else None
            assert wait([storing := pool.submit(labelling, workspace)], timeout=1).not_done
        assert storing.result(timeout=60) == 1


def test_a_scan_keeps_no_finding_about_a_debate_that_is_being_changed(workspace):
    with ThreadPoolExecutor() as pool, workspace.store.write(ID) as connection:
        debates.touch(connection, debates.load(connection, ID))
        pool.submit(workspace.scanning.run, Filter()).result(timeout=60)
    assert workspace.scanning.pending(Filter()) == 1
