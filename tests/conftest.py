"""Fixtures that the generated tests share."""

import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data_dir():
    """The folder of open data sets. Once it exists, a set that is missing from it fails its tests."""
    folder = os.environ.get("FALSE_ALARM_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("needs the open data sets: point FALSE_ALARM_DATA at their folder")
    return Path(folder)


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Keep the tests out of the user's cache folder."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FALSE_ALARM_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
