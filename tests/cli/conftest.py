import pytest

from harness import Workshop


@pytest.fixture(autouse=True)
def own_cache(tmp_path_factory, monkeypatch):
    """No test sees the user's cache, or another test's."""
    folder = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv("XDG_CACHE_HOME", str(folder))
    return folder / "deckle"


@pytest.fixture
def shop(tmp_path):
    return Workshop(tmp_path)
