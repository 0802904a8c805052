"""Every link, path, host name and command in the docs exists, and no command is left out."""

import re
from contextlib import closing
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import pytest

from bunco_cli import main
from bunco_hub.house_rules.switches import BY_NAME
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


@cache
def commands(command=main, words="bunco"):
    """Each command as it is typed, with its flags."""
    if not isinstance(command, click.Group):
        return {words: {flag for option in command.params for flag in option.opts if "--" in flag}}
    inner = (command.get_command(None, name) for name in command.list_commands(None))
    return {k: v for each in inner for k, v in commands(each, f"{words} {each.name}").items()}


@cache
def make_targets():
    makefiles = [ROOT / "Makefile", *ROOT.glob("*/targets.mk")]
    return re.findall(r"^([\w-]+):", "\n".join(f.read_text("utf-8") for f in makefiles), re.M)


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
    links = [link for link in re.findall(r'(?:\]\(|src=")([^)"\s]+)', text) if "://" not in link]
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
    for target in re.findall(r"(?:^|`|sudo )make (?:-B )?([a-z-]+)", text, re.MULTILINE):
        if target not in make_targets():
            yield target
    for typed in re.findall(r"(?:^|`|\$ )(bunco [a-z][^`#\n]*)", text, re.MULTILINE):
        known = [flags for words, flags in commands().items() if typed.startswith(words)]
        if not known or not set(re.findall(r"--[a-z-]+", typed)) <= known[0]:
            yield typed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_path_and_host_exists(page):
    assert list(faults(page, page.read_text("utf-8"))) == []


@pytest.mark.parametrize(
    "text",
    [
        "[a file](../hub/bunco_hub/gone.py)",
        '<img src="images/gone.png">',
        "[a heading](#gone)",
        "[`hub.py`](../hub/bunco_hub/serve.py)",
        "`web/gate.py`",
        "`tests/gone/`",
        "`/hostess/gone`",
        "`/var/lib/bonco/hub`",
        "`acess.json`",
        "http://bunco.local:8021",
        "10.42.0.2",
        "`make gone`",
        "`bunco gone`",
        "`bunco hub --gone`",
    ],
)
def test_a_stale_one_is_noticed(text):
    assert list(faults(ROOT / "docs/architecture.md", text))


def test_every_command_is_on_a_page_with_all_its_flags():
    pages = [page.read_text("utf-8") for page in ROOT.glob("docs/*.md")]
    for words, flags in commands().items():
        named = (set(re.findall(r"--[a-z-]+", page)) for page in pages if words in page)
        assert any(flags <= on_a_page for on_a_page in named), words


def test_every_house_rule_is_in_the_manual():
    page = (ROOT / "docs/rules.md").read_text("utf-8")
    assert [name for name in BY_NAME if f"`{name}`" not in page] == []


def test_the_readme_lists_every_page_and_every_picture_is_shown():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [p.name for p in ROOT.glob("docs/*.md") if f"(docs/{p.name})" not in readme] == []
    manual = " ".join(page.read_text("utf-8") for page in PAGES)
    assert [p.name for p in ROOT.glob("docs/images/*") if f"images/{p.name}" not in manual] == []
