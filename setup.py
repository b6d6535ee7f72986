"""Build the package from the metadata in settings.ini."""

from configparser import ConfigParser
from pathlib import Path

from setuptools import find_packages, setup

parser = ConfigParser()
parser.read("settings.ini", encoding="utf-8")
settings = parser["DEFAULT"]
extras = {name: settings[f"{name}_requirements"].split() for name in ("dask", "hdf5", "test", "dev")}
extras["test"] += extras["dask"] + extras["hdf5"]
extras["dev"] += extras["test"]
oldest, newest = (int(settings[key].split(".")[1]) for key in ("min_python", "max_python"))

setup(
    **{key: settings[key] for key in ("name", "version", "description", "author", "license", "keywords")},
    long_description=Path("README.md").read_text(encoding="utf-8"),
    long_description_content_type="text/markdown",
    packages=find_packages(include=["false_alarm*"]),
    package_data={"false_alarm": ["py.typed"]},
    python_requires=f">={settings['min_python']}",
    install_requires=settings["requirements"].split(),
    extras_require=extras,
    classifiers=[f"Programming Language :: Python :: 3.{minor}" for minor in range(oldest, newest + 1)],
    # No "nbdev" entry point: with one, the site links every `fit` or `predict` in its text to the command of that name.
    entry_points={"console_scripts": settings["console_scripts"].split()},
)
