"""Every link, path and host name in the docs leads to something that exists."""

import re
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from bunco_hub.hub import Hub
from bunco_hub.store import Store
from bunco_hub.web import Access, create_app

ROOT = Path(__file__).parents[2]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
FOLDERS = "bench deploy device disk docs hardware hub protocol sim tests vision .ci".split()  # noqa: SIM905
SOURCE = (".py", ".html", ".js", ".css", ".sh", ".scad", ".mk", ".md", ".bat", ".command")
THE_PIS_OWN = ("/etc/NetworkManager", "cmdline.txt")
STORED = r"\.(?:json|toml|db|journal|log|conf|rules|txt|csv|stl|zip|jpg|png|avi|pem|onnx)$"


@cache
def files():
    found = [*ROOT.glob("*"), *(path for folder in FOLDERS for path in (ROOT / folder).rglob("*"))]
    return [path for path in found if "__pycache__" not in path.parts]


@cache
def words_of_the_source():
    ours = (path for path in files() if path.relative_to(ROOT).parts[0] not in ("docs", "tests"))
    texts = (path for path in ours if path.is_file() and path.suffix not in (".md", ".onnx"))
    text = " ".join(path.read_text("utf-8", "replace") for path in texts)
    return set(re.findall(r"[A-Za-z]+", text))


@cache
def addresses():
    with TemporaryDirectory() as folder, closing(Store(None)) as store:
        paths = create_app(Hub(store), Access(Path(folder))).openapi()["paths"]
    return [re.sub(r"{\w+}", "[^/]+", path) for path in paths]


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def exists(name):
    """In the project, among the hub's pages, or as something that the source speaks of making."""
    if re.match(r"/(hostess|club|player|pair|table|sign-in)\b", name):
        return any(re.fullmatch(address, name) for address in addresses())
    if name in THE_PIS_OWN or any(
        path.as_posix().endswith(f"/{name.rstrip('/')}") for path in files()
    ):
        return True
    in_the_project = name.endswith(SOURCE) or re.match(rf"({'|'.join(FOLDERS)})/.", name)
    return not in_the_project and set(re.findall(r"[a-z]{2,}", name)) <= words_of_the_source()


def faults(page, text):
    links = [link for link in re.findall(r"\]\(([^)\s]+)\)", text) if "://" not in link]
    yield from (link for link in links if not leads_somewhere(page, link))
    for name, link in re.findall(r"\[`([\w/]+\.\w+)`\]\(([^)#]+)", text):
        if name.endswith(SOURCE) and not link.endswith(name):
            yield name
    for name in re.findall(r"`([\w./-]+)`(?!\]\()", text):
        if ("/" in name or name.endswith(SOURCE) or re.search(STORED, name)) and not exists(name):
            yield name
    installer = (ROOT / "deploy/installer/network.sh").read_text("utf-8")
    set_up = dict(re.findall(r"^(HUB_NAME|HOTSPOT_ADDRESS)=(\S+)", installer, re.MULTILINE))
    for host in re.findall(r"\b[a-z][\w-]*\.local\b|\b10(?:\.\d+){3}\b", text):
        if host not in (f"{set_up['HUB_NAME']}.local", set_up["HOTSPOT_ADDRESS"]):
            yield host


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_path_and_host_exists(page):
    assert list(faults(page, page.read_text("utf-8"))) == []


@pytest.mark.parametrize(
    "text",
    [
        "[a file](../hub/bunco_hub/gone.py)",
        "[a heading](#gone)",
        "[`hub.py`](../hub/bunco_hub/serve.py)",
        "`web/gate.py`",
        "`tests/gone/`",
        "`/hostess/gone`",
        "`/var/lib/bonco/hub`",
        "`acess.json`",
        "http://bunco.local:8021",
        "10.42.0.2",
    ],
)
def test_a_stale_one_is_noticed(text):
    assert list(faults(ROOT / "docs/architecture.md", text))
