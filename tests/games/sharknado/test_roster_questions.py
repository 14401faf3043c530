"""A roster is right, or asks: known forces, wrapped in all that people write round them."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.games.sharknado.test_rosters import answered, asked, read

NAMES = ["Captain Kelp", "Net Mender", "Lady Limpet", "Eel", "X-23", "Son of Squid", "Old Undertow"]
LAYOUTS = ["{} {}", "{}, {}", "{} ({})", "{} - {} pts", "{1} {0}", "- {}: {}", "{} [{} points]"]
TITLES = [
    *("Barnacle Rush V.2", "Pier Rats", "My {build} point team", "Pier Rats {build}"),
    *("Pier Rats ({build} pts)", "Harbour Watch - {sum}", "Week 3", "Rats Mk 2", "Rats 2.0"),
    *("Here is my list for the 14th", "Game night 2013-10-05", "Top 8 at the Pier Open"),
]
CHAT = [
    *("thats {sum} even", "See you at 7", "see you at 730", "I have 20 points left", "Thoughts?"),
    *(
        "went 3-1 with it",
        "Starts at 7:30",
        "plus 5 for pizza",
        "bring 2 maps",
        "We are in room 204",
    ),
    *("Total {sum}", "{sum}/{build}", "Should I swap Eel for Crab 45?", "Sideline: Kraken 300"),
]
GEAR = [
    *(" + Lucky Hook {}", " \u2013 Lucky Hook ({})", " w/ Lucky Hook {}", " (Lucky Hook {})"),
    *(" [Lucky Hook - {} pts]", "\n  Lucky Hook {}", "\n+ Lucky Hook {}", " Lucky Hook {}"),
]
REMARKS = [
    *(" (leader)", " - 8 clicks", ", range 6", " (Range 6)", " with 2 rerolls", " // the healer"),
    *(" (was 200 before)", " *prime*", " (Pirate theme +2)", " painted 3/4/12", " (2nd copy)"),
]


@st.composite
def lists(draw):
    """The text, and each figure with the numbers of the lines that make it."""
    layout = draw(st.sampled_from(LAYOUTS))
    rows, force = draw(st.lists(st.sampled_from(TITLES), max_size=1)), []
    rows += [""] * draw(st.integers(0, 1))
    for name in draw(st.lists(st.sampled_from(NAMES), min_size=2, max_size=5, unique=True)):
        points, gear = draw(st.integers(20, 190)), draw(st.sampled_from([0, 0, 0, 5, 10, 12]))
        more = draw(st.sampled_from(GEAR if gear else [""] * 20 + REMARKS)).format(gear)
        written = (layout.format(name, points) + more).split("\n")
        force.append((name, points + gear, {len(rows) + n for n, _ in enumerate(written, 1)}))
        rows += written
    rows += draw(st.lists(st.sampled_from(CHAT), max_size=2, unique=True))
    total = sum(points for _, points, _ in force)
    return "\n".join(rows).format(sum=total, build=max(200, total + -total % 100)), force


@settings(max_examples=400, deadline=None, derandomize=True)
@given(lists(), st.sampled_from([None, 300, 500]))
@example(("Eel 80\nSee you at 7", [("Eel", 80, {1})]), None)
def test_no_figure_is_wrong_without_a_question_on_its_line(written, build):
    text, force = written
    lines = read(text, build)["lines"]
    questions = {each["line"] for each in lines if each["kind"] == "unclear"}
    counted = [each for each in lines if each["kind"] in ("figure", "add-on")]
    for name, points, numbers in force:
        if not numbers & questions:
            own = [each for each in counted if each["line"] in numbers]
            (figure,) = (each for each in own if each["kind"] == "figure")
            assert (figure["name"][: len(name)], figure["copies"]) == (name, 1)
            assert sum(each["points"] for each in own) == points
    in_the_force = {n for _, _, numbers in force for n in numbers}
    assert {each["line"] for each in counted} <= in_the_force | questions


KELP, MENDER, LIMPET = ("Captain Kelp", 150), ("Net Mender", 85), ("Lady Limpet", 65)
THREE = "Captain Kelp 150\nNet Mender 85\nLady Limpet 65"


@pytest.mark.parametrize(
    ("text", "force"),
    [
        ("Captain Kelp (150) \u2013 Hook (10)\nNet Mender (85)", [("Captain Kelp", 160), MENDER]),
        (f"Barnacle Rush V.2\n\n{THREE}", [KELP, MENDER, LIMPET]),
        (f"{THREE}\nthats 300 even\nSee you at 7", [KELP, MENDER, LIMPET]),
        (
            "150 Captain Kelp\n85 Net Mender\n20 Tackle Box:\n-Hook\n5 ID Cards:\n-Eel",
            [KELP, MENDER],
        ),
        ("Eel 300/175/75 (playing at 175)\nNet Mender 85", [("Eel", 175), MENDER]),
        ("Objects\nAnchor 5\n\nCaptain Kelp 150\nCharacters\nKraken 150", [KELP, ("Kraken", 150)]),
        ("Harbour Watch [250]\nCaptain Kelp 150\nNet Mender 85", [KELP, MENDER]),
        ("Harbour Watch, 300 points, Modern Age\nCaptain Kelp 150\nNet Mender 85", [KELP, MENDER]),
        ("Captain Kelp 150 + Net Mender 85 = 235", [KELP, MENDER]),
        (
            "Captain Kelp (150) - Hook (10)\nEel 300/175/75 (playing at 75)",
            [("Captain Kelp", 160), ("Eel", 75)],
        ),
        ("Kraken 230\n2x Thug 70", [("Kraken", 230), ("Thug", 35), ("Thug", 35)]),
    ],
)
def test_a_doubtful_line_is_a_question_with_the_likeliest_answer_first(text, force):
    assert asked(text, 300)
    assert answered(text, 300) == force


@pytest.mark.parametrize(
    ("text", "line"),
    [
        *((f"{first}\nEel 65\nThug 35", 1) for first in ("Kraken 300", "Boss 100", "Thug 35 70")),
        *(
            (f"Eel 80\n{second}\nThug 35", 2)
            for second in (
                "Crab 13",
                "Crab 52",
                "Crab-129",
                "Two Thugs 70",
                "   Hook 25",
                "2x Gull 70",
                "Gull (2) 35",
                "Kraken 150 (maybe)",
            )
        ),
        ("Eel 65\nThug 35\nBoss 100", 3),
        ("Name,Qty,Points\nThug,2,70", 2),
        ("Eel 80\n\nSupport 55\nCrab 20\nThug 35\n\nGull 25", 3),
    ],
)
def test_only_the_doubtful_line_is_asked_about(text, line):
    assert asked(text) == [line]


def test_a_total_that_two_readings_reach_proves_neither():
    lines = read("Eel 100\n2x Thug 40\n2x Crab 40\nTotal 220")["lines"]
    assert [each["kind"] for each in lines] == ["figure", "unclear", "unclear", "total"]
