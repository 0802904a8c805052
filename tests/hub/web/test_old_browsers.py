"""Keeps what is too new for an old TV, tablet or iPhone out of the pages.

Every script, and the stylesheets of the guests' pages, must suit Chromium 76 (a 2021 TV) and
Safari 12. The other stylesheets must suit iOS 15. Anything goes inside an `@supports` block, which
an old browser skips. Features that it drops with no harm, such as `accent-color`, are not listed.
"""

import re
from pathlib import Path

import pytest

import bunco_hub.web

WEB = Path(bunco_hub.web.__file__).parent
GUEST_PAGES = [WEB / "templates/base.html", *WEB.glob("templates/guest/**/*.html")]
GUEST_SHEETS = {
    name for page in GUEST_PAGES for name in re.findall(r"([\w-]+\.css)", page.read_text())
}

SCRIPTS = (
    r"requestSubmit|\.submitter\b|[\"']formdata[\"']|\?\.(?!\d)|\?\?|\|\|=|&&=|\(\?<[=!]"
    r"|\.(?:at|findLast|findLastIndex|replaceAll|matchAll|replaceChildren|toSorted|toReversed"
    r"|allSettled|withResolvers|groupBy|hasOwn|randomUUID|showModal|showPicker|checkVisibility"
    r"|roundRect)\(|AbortSignal\.|structuredClone|ResizeObserver|BroadcastChannel|OffscreenCanvas"
    r"|this\.#|\b\d+_\d{3}\b|(?m:^(?:(?:const|let) [^=]+= )?await )|:(?:has|is|where)\("
)
ANY_SHEET = (
    r"@(?:container|layer|scope|property|starting-style)|\d(?:[dsl]v[hw]|cq[whib]|cqmin|cqmax)\b"
    r"|color-mix\(|okl(?:ch|ab)\(|light-dark\(|subgrid|@media[^{]*[<>]|(?m:^\s*&)"
    r"|[{;]\s*(?:rotate|scale|translate):"
)
GUEST_SHEET = (
    r":(?:has|is|where)\(|:not\([^)]*[ ,>~+]|[{;]\s*(?:inset|aspect-ratio):"
    r"|(?:margin|padding|border|inset)-(?:inline|block):"
)
SUPPORTS = r"@supports[^{]*\{(?:[^{}]*\{[^{}]*\})*\s*\}"


def rules(css):
    for selectors, block in re.findall(r"([^{}]*)\{([^{}]*)\}", css):
        declarations = [part.split(":", 1) for part in block.split(";") if ":" in part]
        yield (
            [selector.strip() for selector in selectors.split(",")],
            [(name.strip(), value.strip()) for name, value in declarations],
        )


def too_new_in_script(script):
    return re.findall(SCRIPTS, re.sub(r"(?m)(^| )// .*", "", script))


def too_new_in_sheet(css, for_guests):
    css = re.sub(r"(?s)/\*.*?\*/", "", css)
    guarded, css = " ".join(re.findall(SUPPORTS, css)), re.sub(SUPPORTS, "", css)
    found = re.findall(f"{ANY_SHEET}|{GUEST_SHEET}" if for_guests else ANY_SHEET, css)
    for selectors, declarations in rules(css):
        if len({":has(" in one for one in selectors}) == 2 and ":is(" not in str(selectors):
            found.append(f"{selectors}: one :has() voids the whole list")
        if not for_guests:
            continue
        names = [name for name, _ in declarations]
        grid = any(
            "grid" in f"{name} {value}".replace("grid-area", "") for name, value in declarations
        )
        has_margins = all(f"{selector} > " in guarded for selector in selectors)
        for at, (name, value) in enumerate(declarations):
            if re.search(r"\b(min|max|clamp)\(", value) and (
                "var(" in value or name not in names[:at]
            ):
                found.append(f"{selectors}: give {name} a plain value first, and use no var()")
            if name in ("gap", "row-gap") and value != "0" and not (grid or has_margins):
                found.append(f"{selectors}: only a grid has gaps, so use margins")
    return found


@pytest.mark.parametrize("path", sorted(WEB.glob("static/**/*.js")), ids=lambda path: path.name)
def test_each_script_suits_old_browsers(path):
    assert too_new_in_script(path.read_text()) == []


@pytest.mark.parametrize("path", sorted(WEB.glob("static/**/*.css")), ids=lambda path: path.name)
def test_each_stylesheet_suits_old_browsers(path):
    assert too_new_in_sheet(path.read_text(), path.name in GUEST_SHEETS) == []


def test_the_boards_stylesheets_are_among_the_guests():
    assert {"kit.css", "pieces.css", "play.css", "board.css"} <= GUEST_SHEETS


@pytest.mark.parametrize(
    "css",
    [
        "a:is(.b) { top: 0 }",
        "a { display: flex; gap: 1px }",
        "a { width: min(1px, 2%) }",
        "a { inset: 0 }",
        "a { height: 100dvh }",
    ],
)
def test_a_new_feature_is_noticed_unless_it_is_guarded(css):
    assert too_new_in_sheet(css, for_guests=True)
    assert not too_new_in_sheet(f"@supports (inset: 0) {{ {css} }}", for_guests=True)


@pytest.mark.parametrize("script", ["form.requestSubmit()", "a?.b", "a ?? b", "list.at(-1)"])
def test_a_new_feature_in_a_script_is_noticed(script):
    assert too_new_in_script(script)
