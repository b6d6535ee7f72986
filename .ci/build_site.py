"""Build `_docs/` from the notebooks' stored outputs.

`nbdev-docs` would do, but it keeps a second `_quarto.yml` among the notebooks.
"""

import re
import shutil
from pathlib import Path

from nbdev.quarto_render import render_quarto
from nbdev.serve import proc_nbs

ROOT = Path(__file__).resolve().parent.parent
SITE = ROOT / "_docs"
# Quarto adds two scripts from a CDN to any page with a table, and nothing uses them.
UNUSED_SCRIPTS = re.compile(r"<script [^>]*(npm/(jquery|requirejs)[^>]*>|>define\(.jquery[^<]*)</script>")


def main() -> None:
    staged = proc_nbs(force=True)
    shutil.copy(ROOT / "_quarto.yml", staged)
    render_quarto(staged, staged / SITE.name, n_workers=1)  # Two workers sometimes lock each other out of a cache.
    shutil.rmtree(SITE, ignore_errors=True)
    shutil.move(staged / SITE.name, SITE)
    for page in SITE.rglob("*.html"):
        page.write_text(UNUSED_SCRIPTS.sub("", page.read_text(encoding="utf-8")), encoding="utf-8")


if __name__ == "__main__":
    main()
