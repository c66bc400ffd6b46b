import pytest

from agent import Settings
from retrieval.handbook.book import load_handbook


@pytest.fixture(scope="session")
def book():
    return load_handbook(cache=Settings.load().cache)
