"""Fail if the built site has a dead internal link, needs the network, or lacks a public name in its reference."""

import sys
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

import false_alarm

SITE = Path(__file__).resolve().parent.parent / "_docs"


class Page(HTMLParser):
    """A page's anchors, the pages that it links to, and the files that it loads."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self.ids: set[str] = {""}
        self.links: list[str] = []
        self.loads: list[str] = []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        found = dict(attrs)
        self.ids.add(found.get("id") or "")
        if address := found.get("href") or found.get("src"):
            (self.links if tag == "a" else self.loads).append(address)


def problems() -> list[str]:
    pages = {path: Page(path) for path in SITE.rglob("*.html")}
    found = []
    for path, page in pages.items():
        found += [f"{path.name} needs the network for {url}" for url in page.loads if urlsplit(url).netloc]
        for url in map(urlsplit, page.links + page.loads):
            folder = SITE if url.path.startswith("/") else path.parent
            target = (folder / unquote(url.path).lstrip("/")).resolve() if url.path else path
            anchored = target not in pages or unquote(url.fragment) in pages[target].ids
            if not (url.scheme or url.netloc or (target.exists() and anchored)):
                found.append(f"{path.name} has the dead link {url.geturl()}")
    plots = [name for name in false_alarm.plots.__all__ if callable(getattr(false_alarm.plots, name))]
    public = {*false_alarm.__all__, *false_alarm.datasets.__all__, *plots}
    documented = pages[SITE / "16_reference" / "api.html"].ids
    return found + [f"The reference lacks {name}" for name in sorted(public) if name.lower() not in documented]


if __name__ == "__main__":
    sys.exit("\n".join(problems()) or 0)
