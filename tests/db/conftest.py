import pytest


@pytest.fixture
def store(either_database):
    return either_database
