# SPDX-License-Identifier: GPL-2.0-only
"""Sphinx's settings.  Pages link to each other as PAGE.rst, which is what GitHub follows."""

from pathlib import Path
from urllib.parse import urlsplit

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

project = "lwcrypt"
highlight_language = "none"
html_show_copyright = False


def retarget_links(app: Sphinx, page: nodes.document, _name: str) -> None:
    """Point each link between pages at the built page, and warn of any that is broken."""
    warn = logging.getLogger(__name__).warning
    for link in page.findall(nodes.reference):
        target = urlsplit(link.get("refuri", ""))
        if target.scheme or not target.path.endswith(".rst"):
            continue
        name = Path(target.path).stem
        if name not in app.env.found_docs:
            warn(f"there is no page {target.path}", location=link)
        elif target.fragment and target.fragment not in app.env.get_doctree(name).ids:
            warn(f"{target.path} has no section {target.fragment}", location=link)
        if link.astext() == link["refuri"]:
            warn(f"the link to {target.path} has no title", location=link)
        link["refuri"] = target._replace(path=f"{name}.html").geturl()


def setup(app: Sphinx) -> None:
    app.connect("doctree-resolved", retarget_links)
