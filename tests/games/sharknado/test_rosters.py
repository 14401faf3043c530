"""Rosters as people really type and save them. Every figure here is invented."""

import io
import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from referee.core.refusals import Refusal, TooLarge
from referee.core.wording import Formatter
from referee.engine.table_events import KitBrought
from referee.games.sharknado import GAME
from referee.games.sharknado.figures import Forces
from referee.games.sharknado.rosters import MOST_BYTES, read_roster
from referee.rules.options import load
from referee.simulation.offline import OfflineTable
from referee.views.outbound import Outbound
from tests.support.servers import run_here, run_referee

FORCE = [("Zoë", 129), ("Thug", 35), ("Thug", 35)]
PAIR = [("Captain Kelp", 150), ("Net Mender", 85)]
HOOKED = [("Captain Kelp", 155), ("Net Mender", 85)]
SHEET = "Name,Points,Qty\nZoë,129,1\nThug,35,2\n"


def read(text, build=None):
    data = text if isinstance(text, bytes) else text.encode()
    return Formatter().within(read_roster(data, build))


def figures(text, build=None):
    return [(each["name"], each["points"]) for each in read(text, build)["figures"]]


def answered(text, build=None):
    """The force, once each question has had its first answer."""
    force = []
    for line in read(text, build)["lines"]:
        how = line["choices"][0] if line["choices"] else line
        if how["kind"] == "add-on":
            force[-1] = force[-1][0], force[-1][1] + how["points"]
        force += [(how["name"], how["points"])] * how["copies"] * (how["kind"] == "figure")
    return force


def asked(text, build=None):
    return [each["line"] for each in read(text, build)["lines"] if each["kind"] == "unclear"]


def click(number, defense=16, **more):
    values = {"speed_value": 8, "attack_value": 9, "defense_value": defense, "damage_value": 2}
    return {"click_number": number, **values, **more}


def unit(**changes):
    dial = [click(1, 17, starting_line=True), click(2)]
    usual = {"name": "Eel", "type": "character", "point_values": [80], "unit_range": "6"}
    return usual | {"dial": dial} | changes


@pytest.mark.parametrize(
    "line",
    [
        *("Eel 129", "Eel, 129", "Eel,129", "Eel;129", "Eel\t129", "Eel: 129", "Eel = 129"),
        *("Eel - 129 pts", "Eel \u2013 129 POINTS", "Eel (129)", "Eel [129 pts]", "Eel....129"),
        *("129 Eel", "129 pts - Eel", "- Eel 129", "\u2022 Eel 129", "1. Eel 129", "**Eel** 129"),
        *("#001 Eel 129", "001 Eel 129", "inv001 Eel 129", "INV 001 Eel 129", "inv104b,Eel,129"),
        *('"Eel","129"', "Eel,129.0", "Eel,129,Pier Rats", "| Eel | 129 |", "1x Eel 129"),
        *("Eel 129 #001", "Eel 129 (001)", "Eel 129 (INV 001)", "Eel #001 129", "Eel (001) 129"),
        *("Eel 129 pts (leader)", "Eel - 129 - Rare", "M-001 Eel 129", "INV G001 Eel 129"),
        *("inv001.1 Eel 129", "wkM-G001b Eel 129", "- [x] Eel 129", "129 pts Eel 001"),
    ],
)
def test_a_line_may_be_punctuated_in_any_way(line):
    assert figures(line) == [("Eel", 129)]


@pytest.mark.parametrize(
    "line",
    [
        *("2x Thug - 35 pts", "2 X Thug 35", "Thug x2 35", "Thug 35 x2", "Thug (x2), 35 each"),
        *("Thug 2 x 35", "Thug 2x35", "Thug 35x2", "Thug 35 X 2", "(2x) Thug 35", "[x2] Thug 35"),
        *("2x Thug 35 each = 70", "2x Thug @ 35 = 70", "2x Thug 35 (70)", "Thug 2 x 35 = 70"),
        *("2x Thug - 70 (35 each)", "2x Thug (35) 70", "Thug 35 x2 = 70 pts", "Thug 2 x 35 pts"),
    ],
)
def test_copies_are_counted(line):
    assert figures(line) == [("Thug", 35)] * 2


@pytest.mark.parametrize(("line", "points"), [("3x X-23 69", 69), ("120 3x X-23 40", 40)])
def test_a_name_or_a_set_number_is_no_factor_of_the_points(line, points):
    assert figures(f"{line} each") == [("X-23", points)] * 3


@pytest.mark.parametrize(
    "name", ["Crab 2099", "Weapon X", "X-23", "3-D Crab", "Zoë, Eel Queen", "Total Eclipse", "鮫"]
)
def test_a_name_may_hold_numbers_and_commas(name):
    assert figures(f"Thug 35\n{name} 85") == [("Thug", 35), (name, 85)]


@pytest.mark.parametrize(
    ("text", "figure"),
    [
        ("Eel 129\nAgent 13 40", ("Agent 13", 40)),
        ("Eel 129\nAgent 13 pts", ("Agent", 13)),
        ("Eel 129\nAgent, 13", ("Agent", 13)),
        ("Eel 129\nAgent 13\nTotal 142", ("Agent", 13)),
        ("Eel-129\nThug-35", ("Thug", 35)),
        ("129 Eel\n100 Crab 5", ("Crab 5", 100)),
        ("Eel 129\n75 pts Crab 2099", ("Crab 2099", 75)),
        ("300 point team\n104 Eel 129", ("Eel", 129)),
        ("Eel 129\nRelic 150", ("Relic", 150)),
    ],
)
def test_a_mark_a_total_or_the_other_lines_tell_points_from_a_number_in_a_name(text, figure):
    assert figures(text)[-1] == figure


@pytest.mark.parametrize(
    "aside",
    [
        *("Sideline\nKraken 300\nCrab", "Sideline (1)\n\nKraken 300", "## Objects\nAnchor 5"),
        *("Sideline: Kraken 300", "Kraken 300 (sideline)", "Map: Area 51", "Pirate theme +3"),
        *("Objects: Anchor 5, Buoy 5", "3 figures", "Figures: 3", "(101 under)", "199/300"),
    ],
)
def test_the_rest_of_a_team_sheet_is_not_the_force(aside):
    assert figures(f"Main force (199)\nZoë 129\n2x Thug 35\n{aside}") == FORCE


@pytest.mark.parametrize("name", ["weapon x", "X23", "X23 Clone", "X-Force Crab", "Total Tim"])
@pytest.mark.parametrize("form", ["{} 200\nThug 35", "Name,Points\n{},200\nThug,35"])
def test_a_name_is_not_taken_for_a_quantity_a_title_or_a_total(name, form):
    assert answered(form.format(name)) == [(name, 200), ("Thug", 35)]


@pytest.mark.parametrize(
    "words",
    [
        *("Total Build:", "Total team points", "Total for the team:", "Team cost:", "Tot."),
        *("Total used:", "Remaining:", "Points left", "Actions:"),
    ],
)
def test_book_keeping_is_not_a_figure(words):
    assert figures(f"Zoë 129\n2x Thug 35\n{words} 199") == FORCE
    assert figures(f"{SHEET}{words},199,") == FORCE


@pytest.mark.parametrize(
    "text",
    [
        SHEET,
        SHEET.replace(",", ";"),
        SHEET.replace(",", "\t"),
        SHEET.replace("\n", "\r\n\r\n"),
        SHEET.encode("utf-16"),
        SHEET.encode("utf-32"),
        SHEET.encode("utf-8-sig"),
        SHEET.encode("cp1252"),
        f"My 300 point team,,\n,,\n{SHEET},,\nTOTAL,199,3\n",
        f"sep=,\n{SHEET},199,\n",
        f"```csv\n{SHEET}```",
        "Set #;QTY;FIGURE NAME;Cost (pts);Total\n001;1;Zoë;129,0;129\n002;2;Thug;3.5E+01;70",
        "| Figure | Pts |\n|---|---|\n| Zoë | 129 |\n| 2x Thug | 35 |",
        "Name,Type,Points\nZoë,Character,129\nAnchor,Object,5\nThug,,35\nThug,,35",
        "Pier Rats\n=========\nZoë 129\n\nThug 35\nThug 35\n-----\nTotal: 199/200 pts",
        "My team (200 pts)\nZoë 129\n2x Thug 35\n199 total",
        "Pier Rats 200\n\nZoë 129\n2x Thug 35\n199",
        "Pier Rats 200\nZoë 129\n2x Thug 35\nTotal 199",
        "200 points\nGame night 2013-10-05\n1 Zoë 129\n2 Thug 35\n3 Thug 35",
        "Zoë 129, Thug 35, Thug 35",
        "My team (199 pts)\nZoë 129\n2x Thug 35",
        "Player 2\nZoë 129\n2x Thug 35\nTotal 199 (301 left)",
        "1 Zoë 129\n1 Thug 35\n1 Thug 35",
        "Qty Name Points\n1 Zoë 129\n2 Thug 35\nTotal 199",
        "Name  Points  Qty\nZoë  129  1\nThug  35  2",
        SHEET.replace("Qty", "Number of copies"),
        SHEET.replace("Qty", "# of figures"),
        "Objects\nAnchor 5\nCharacters\nZoë 129\n2x Thug 35",
        f"{SHEET}Sideline,,\nKraken,300,1",
        "Name,Points,Where\nZoë,129,Main\nKraken,300,Sideline\n2x Thug,35,Main",
        "Name,Points,Sideline\nZoë,129,no\nKraken,300,x\n2x Thug,35,",
        '{"name": "Rats", "points": 199, "figures": [{"name": "Zoë", "points": 129},'
        '{"name": "Thug", "points": 35, "qty": 2}]}',
        "Name,Qty,Unit cost,Points\nZoë,1,129,129\nThug,2,35,70",
    ],
)
def test_a_roster_as_people_save_it_reads_like_a_clean_one(text):
    assert figures(text) == FORCE


def test_a_first_figure_worth_as_much_as_the_rest_is_not_a_title():
    assert answered("Boss 100\nThug 50\nThug 50")[0] == ("Boss", 100)


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("Eel\nThug 35", 'Line 1: took "Eel" as a title'),
        ("Thug 70\nTotal 75", "Line 2: it says 75, but the figures add up to 70."),
        ("1 Eel 129\n2 Thug 35\n3 Gull 25", "Line 1: took the numbers in front as numbering"),
        ("Eel 129\n+ Harpoon 25", 'Line 2: added 25 points to "Eel"'),
        ("Eel 129\nSideline\nKraken 300", 'Line 3: skipped "Kraken 300", which is under'),
        ("Pier Rats 164\nEel 129\nThug 35", 'Line 1: took "Pier Rats 164" as a title'),
        ("Eel 129\nThug 35\nGesamt 164", 'Line 3: took "Gesamt 164" as the total'),
        ("Name,Points\nEel,129\nThug,35\nGesamt,164", 'Line 4: took "Gesamt 164" as the total'),
        ("Name,Points,#\nThug,35,2", 'Line 1: did not take the column "#" as a quantity'),
        ("Eel 129 (leader)", 'Line 1: left out "(leader)"'),
        ("Name,Points,Sum\nEel,80,85\nTotal,,85", "Line 3: it says 85, but"),
        (json.dumps([unit(), unit(name="Anchor", type="object")]), 'Unit 2: skipped "Anchor"'),
    ],
)
def test_whatever_is_skipped_or_assumed_is_noted(text, note):
    assert any(each.startswith(note) for each in read(text)["notes"])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Eel 129\nThug", 'Line 2: "Thug" needs a name and whole points'),
        ("Eel 12.5\nThug 35", 'Line 1: "Eel 12.5" needs a name and whole points'),
        ("Eel,n/a\nThug,35", 'Line 1: "Eel,n/a" needs'),
        ("Eel 129\n2 Thug 35", "Line 2: is 2 in .* a quantity, a set number or the points"),
        *(
            (f"Eel 129\n{name}", f'Line 2: "{name}" may be a name')
            for name in ("Agent 13", "Agent 47", "X-23", "Crab Mk 42", "Crab 1602")
        ),
        ("Eel, 129\nThug, 35\nCrab 5", 'Line 3: "Crab 5" may be a name with no points'),
        *(
            (f"Eel 129\n{line}", "Line 2: .* two numbers")
            for line in ("Thug 35 2", "Thug 35 (2)", "Thug 12,5", "Kraken 1 000", "Crab 100-50")
        ),
        ("Name,Points,Notes\nKraken,1,200", "Line 2: a comma seems to cut the points in two"),
        ("Eel 129 - 8 clicks, range 6", "Line 1: .* two numbers"),
        ("Eel 129\nThug 35, 35, 35", "Line 2: .* two numbers"),
        ("Boss,1,150", "Line 1: .* two numbers"),
        ("Eel 100/50", "Line 1"),
        ("Eel 129\nCrab 12345678901", 'Line 2: "Crab 12345678901" may be a name with no points'),
        ("Eel 129\nCrab, 2099", "Line 2: 2099 is too many points"),
        ("Name,Points\nEel,129\n,35\nThug,35", "Line 3: there are points but no name"),
        ("Eel 129\n+ Hook", 'Line 2: the add-on "Hook" has no points'),
        ("Eel 129 + Hook 5 = 140", "Line 1: the sum .* does not add up"),
        ("Name,Points\n\nEel,", 'Line 3: "Eel" has no points'),
        ("Name,Points\nEel,-5", 'Line 2: .* whole number, not "-5"'),
        ("Name,Points\nEel,1,250", "Line 2: there are more cells than headings"),
        ('{"name": "Eel", "point_values": ["many"]}', "Unit 1: the points"),
    ],
)
def test_an_unclear_line_is_a_question_with_its_cause_and_is_not_counted(text, message):
    roster = read(text)
    (line,) = (each for each in roster["lines"] if each["kind"] == "unclear")
    assert any(re.match(message, note) and line["note"] in note for note in roster["notes"])
    assert roster["points"] == sum(e["points"] for e in roster["lines"] if e["kind"] == "figure")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Name,Points,,Name,Points\nEel,129,,Crab,80", 'Line 1: two columns are called "Name"'),
        ("Set,Rarity,Points\nHarbour,Rare,129", "Line 1: this sheet has no Name column"),
        ('[{"name": "Eel",\n"point_values": [80],}]', "Line 2: this is not valid JSON"),
        ('{"name": "\\ud800", "point_values": [5]}', "broken character"),
        pytest.param("Eel 5\n" * 501, "over 500 lines needs a header", id="too-long"),
        ("", "No figures were found"),
        (b"PK\x03\x04", "not an .xlsx workbook"),
    ],
)
def test_only_a_fault_of_the_whole_file_refuses_it(text, message):
    with pytest.raises(Refusal, match=message):
        read(text)


POSTED = {
    "add-on-own-line": HOOKED,
    "add-on-same-line": HOOKED,
    "builder-points-below": PAIR,
    "builder-points-glued": PAIR,
    "date-in-words": PAIR,
    "footnote-star": PAIR,
    "force-in-a-name": [("Tidal Force", 300), ("Net Mender", 125), ("Deck Hand", 75)],
    "sums-and-remarks": [*HOOKED, *[("Deck Hands", 20)] * 3, ("Gull", 5)],
    "title-is-the-total": PAIR,
    "total-with-words": PAIR,
}


@pytest.mark.parametrize("name", POSTED)
def test_lists_as_people_post_them(name):
    posted = (Path(__file__).with_name("rosters") / f"{name}.txt").read_bytes()
    assert answered(posted, 500) == POSTED[name]
    assert asked(posted) == {"force-in-a-name": [1], "sums-and-remarks": [5]}.get(name, [])


@pytest.mark.parametrize(
    "text",
    [
        *("Captain Kelp\n150 pts\nNet Mender\n85 pts", "150\nCaptain Kelp\n85\nNet Mender"),
        "Harbour Watch\nMain Force\n235\nCaptain Kelp (hrb101)\n150\nNet Mender (av4e007)\n85",
        "Captain Kelp\n150\nNet Mender\n85\n235",
        "Captain Kelp\n150\nNet Mender\n85\nSideline\nDeck Hand\n20",
        "hrb012a\nCaptain Kelp\n150\nhrb007\nNet Mender\n85",
        "Harbour Watch\n150FF2021012 Captain Kelp\n85WKM-007 Net Mender\n235/300",
        "150 HRB012A Captain Kelp\n85 HRB007 Net Mender\nTotal 235",
        *(
            f"{title}\nCaptain Kelp 150\nNet Mender 85"
            for title in (
                "3rd March 2011",
                "Sat 5 Oct 2013",
                "March 3rd",
                "Summer League 2013",
                "Harbour Watch - 235 pts",
                "[b]Harbour Watch[/b]",
            )
        ),
        *(
            f"Captain Kelp 150\nNet Mender 85\n{total}"
            for total in (
                "Total: 235 points and 3 actions",
                "235 points, themed",
                "235 total, no theme",
                "= 235",
                "That makes 235 points",
                "Total 235 with two rerolls",
            )
        ),
        "Captain Kelp 150 w/ Lucky Hook\nNet Mender 85",
        *(
            f"{chat} Ana: Captain Kelp 150\nNet Mender 85"
            for chat in ("[12/30/26, 7:41 PM]", "30.12.26, 19:41 -", "[19:41]")
        ),
        "[QUOTE=kelpfan;5512345]Captain Kelp 150\nNet Mender 85[/QUOTE]",
        "<tr><td>Captain Kelp</td><td>150</td></tr>\n<tr><td>Net Mender</td><td>85</td></tr>",
        "# Harbour Watch\n* **Captain Kelp** - 150\n* *Net Mender* - 85\n**Total**: 235",
        "\u2b50 Captain Kelp @150\n\U0001f539 Net Mender @85",
        "Captain Kelp - HRB 012 - 150\nNet Mender\tHRB\t007\t85",
        *("Captain Kelp 150 / Net Mender 85", "Captain Kelp 150\u2028Net Mender 85"),
        "Captain Kelp 150\nNet Mender 85\n150+85=235",
        "Tuesday 3 March\nCaptain Kelp 150\nKeywords: Pirate\nNet Mender 85",
        "Name: Captain Kelp\nPoints: 150\nName: Net Mender\nPoints: 85",
        "Sideline:\nDeck Hand 20\n\nTeam:\nCaptain Kelp 150\nNet Mender 85",
        "Name,Points\nCaptain Kelp,150\nNet Mender,85\nTotal,=SUM(B2:B3)",
        "Nombre;Puntos\nCaptain Kelp;150\nNet Mender;85\nTotal;235",
        "Captain Kelp 150 Punkte\nNet Mender 85 Punkte\nSumme: 235\nErsatzbank\nGull 5 Punkte",
        "Captain Kelp 150\u2020\nNet Mender 85 pts* [prime]",
        "Captain Kelp (Harbour Tales #012) 150\nNet Mender 85 // the healer",
    ],
)
def test_other_lists_of_those_kinds(text):
    assert figures(text) == PAIR
    assert "unclear" not in [line["kind"] for line in read(text)["lines"]]


@pytest.mark.parametrize(
    "kelp",
    [
        *(
            "Captain Kelp 150 + Hook 5 = 155",
            "Captain Kelp (150) w/ Hook (5)",
            "Captain Kelp 150+5",
        ),
        *("Captain Kelp 150 pts with Hook 5 pts", "Captain Kelp 150 (+5 Hook)"),
        *("Captain Kelp 150 + Hook 3 + Line 2", "Captain Kelp 150\n  - Hook 5"),
        *("Captain Kelp 150\n+5 Hook", "Captain Kelp 150\nw/ Hook 3\n+ Line (2)"),
        *("Captain Kelp + Hook 150 + 5", "Captain Kelp 150, with Hook 5", "Captain Kelp (150+5)"),
        *("Captain Kelp 150\nEquipped with Hook 5", "Captain Kelp 150 (Lucky Hook 5)"),
        *("Captain Kelp 150+5=155", "Captain Kelp 155 (150+5)", "Captain Kelp 150\n--Hook 5"),
        *("Captain Kelp w/ Hook and Line 150+3+2", "Captain Kelp 150\nPirates ATA 5"),
        "Total 240\nCaptain Kelp 150\nFeat: Lucky Hook 5",
    ],
)
def test_an_add_on_is_scored_with_its_bearer(kelp):
    assert answered(f"{kelp}\nNet Mender 85") == HOOKED


@pytest.mark.parametrize("thugs", ["2 Thug 35", "2x Thug 70", "Thug 35 2", "Thug,2,35"])
@pytest.mark.parametrize("form", ["Zoë 129\n{}\nTotal 199", "My team (199)\nZoë 129\n{}"])
def test_the_lists_own_total_chooses_between_readings(thugs, form):
    assert figures(form.format(thugs)) == FORCE


def test_a_sheets_column_of_add_ons_is_scored():
    sheet = "Name,Points,Feat,Feat points\nCaptain Kelp,150,Hook,5\nNet Mender,85,,"
    assert figures(sheet) == HOOKED


@pytest.mark.parametrize("thugs", ["2 Thug 35", "2 Thug 70", "2x Thug 70", "Thug 35 2"])
def test_a_build_total_proves_nothing_but_puts_an_answer_first(thugs):
    assert asked(f"Zoë 129\n{thugs}", build=200) == [2]
    assert answered(f"Zoë 129\n{thugs}", build=200) == FORCE
    assert answered(f"My 200 point team\nZoë 129\n{thugs}", build=500) == FORCE


def test_the_build_total_overturns_neither_a_stated_total_nor_a_force_that_is_within_it():
    dear = [("Zoë", 129), ("Thug", 70), ("Thug", 70)]
    assert figures("Zoë 129\n2x Thug 70\nTotal 269", build=200) == dear
    assert answered("Zoë 129\n2x Thug 70", build=300) == dear


def test_a_first_line_that_looks_like_a_title_is_a_figure_if_the_sums_need_it():
    text = "Tidal Force 450\nEel 129\nThug 120"
    assert answered(text)[0] == ("Eel", 129)
    assert answered(text, build=700)[0] == figures(f"{text}\nTotal 699")[0] == ("Tidal Force", 450)


@pytest.mark.parametrize("name", ["Total Eclipse", "Point Man", "The Map Maker", "Agent 13"])
@pytest.mark.parametrize("form", ["{1:>3} {0}", "{0}: {1}", '"{0}",{1}', "012 {0} {1}"])
def test_a_name_with_a_lists_own_words_is_whole_in_any_layout(name, form):
    force = [("Eel", 129), (name, 85), ("Gull", 5)]
    assert figures("\n".join([*(form.format(*each) for each in force), "Total 219"])) == force


def test_every_line_is_reported_with_how_it_was_read():
    lines = read("Rats\nEel 129\n+ Hook 5\n\nThug\nMap: Pier\nTotal 169")["lines"]
    kinds = {1: "title", 2: "figure", 3: "add-on", 5: "unclear", 6: "skipped", 7: "total"}
    assert {line["line"]: line["kind"] for line in lines} == kinds


def test_a_quotation_mark_that_is_not_closed_hides_no_row():
    assert figures('Name,Points,Notes\nZoë,129,"big\nThug,35,\nThug,35,') == FORCE


@pytest.mark.parametrize("header", [[["My team"], [], [None, "Name", "Points"]], []])
def test_a_workbook_is_read_from_its_open_sheet(header):
    book, saved = Workbook(), io.BytesIO()
    book.active = sheet = book.create_sheet("Force")
    for row in [*header, [None, "Zoë", 129], [None, "Thug", 35.0], [None, "Thug", "35"]]:
        sheet.append(row)
    book.save(saved)
    assert figures(saved.getvalue()) == FORCE
    assert read(saved.getvalue())["notes"][0] == 'Only the sheet "Force" was read, of 2.'


@settings(max_examples=300, deadline=None)
@given(
    st.lists(st.sampled_from([*'"[]{},;\t\n x#-.0159', "Eel", "Name", "Points", "total", "+", "="]))
)
def test_any_text_is_refused_or_gives_figures_that_a_seat_can_bring(parts):
    try:
        roster = read("".join(parts))
    except Refusal as refusal:
        assert refusal.detail  # noqa: PT017 (either outcome will do)
    else:
        for figure in roster["figures"]:
            load(GAME.kit.schema(), {"figures": [figure]})


def test_hcunits_gives_a_dial_with_special_powers_and_indomitable():
    special = {"type": "defense", "name": "SLICK", "powers": ["super_senses", "barrier"]}
    dial = [click(1, 17, defense_power="special", speed_power="charge"), click(2)]
    eel = unit(dial=dial, special_powers=[special], defense_type="indomitable")
    (figure,) = read(json.dumps(eel))["figures"]
    assert (figure["points"], figure["range"]) == (80, 6)
    assert [(each["defense"], each["powers"]) for each in figure["dial"]] == [
        (17, ["charge", "super_senses", "willpower"]),
        (16, ["willpower"]),
    ]


@pytest.mark.parametrize(
    ("text", "listed", "powers"),
    [
        ("Eel can use Toughness and Barrier.", None, ["toughness"]),
        ("Adjacent friendly characters can use Toughness.", None, []),
        ("FREE: Choose one: Impervious or Super Senses.", ["impervious", "super_senses"], []),
        ("Toughness. Choose Willpower or Charge.", ["toughness", "willpower"], ["toughness"]),
    ],
)
def test_a_special_power_counts_only_as_what_it_always_gives(text, listed, powers):
    special = {"type": "defense", "description": text, "powers": listed}
    roster = read(
        json.dumps(unit(dial=[click(1, defense_power="special")], special_powers=[special]))
    )
    assert roster["figures"][0]["dial"][0]["powers"] == powers
    assert any("chooses among powers" in note for note in roster["notes"]) == bool(listed)


def test_a_point_value_with_no_starting_line_is_noted():
    assert (
        "no dial to follow at 30 points"
        in read(json.dumps(unit(point_values=[80, 30])))["notes"][0]
    )


def test_each_point_value_has_its_starting_line_and_a_dial_ends_at_a_ko():
    lines = [click(1, starting_line=True), click(2, starting_line="red"), click(3)]
    eel = unit(point_values=[90, 60, 20], dial=[*lines, click(7, starting_line="blue")])
    starts = read(json.dumps(eel))["figures"][0]["starting_lines"]
    assert [(each["points"], len(each["dial"])) for each in starts] == [(90, 3), (60, 2), (20, 1)]


def test_the_first_click_need_not_be_marked_as_a_starting_line():
    eel = unit(point_values=[90, 60], dial=[click(1), click(2, starting_line="red"), click(3)])
    starts = read(json.dumps(eel))["figures"][0]["starting_lines"]
    assert [(each["points"], len(each["dial"])) for each in starts] == [(90, 3), (60, 2)]


def test_an_hcunits_team_gives_its_main_force_at_the_chosen_points():
    eel = {"name": "Eel", "point_value": 45, "equipment": [{"name": "Hook", "point_value": 10}]}
    team = json.dumps({"name": "Rats", "main_force": [eel], "sideline": [{"name": "Kraken"}]})
    assert (figures(team), len(read(team)["notes"])) == ([("Eel", 45)], 2)


def test_one_unit_that_cannot_be_read_does_not_stop_a_whole_set():
    roster = read(json.dumps([unit(name="Leviathan", point_values=[9000]), *[unit()] * 50]))
    assert len(roster["figures"]) == 50
    assert roster["notes"][0].startswith('Unit 1: the points and quantity of "Leviathan"')


def test_a_whole_set_is_within_the_limit_and_a_larger_file_is_told_it():
    wordy = unit(special_powers=[{"type": "trait", "description": "Words. " * 1000}])
    assert len(figures(json.dumps([wordy] * 300))) == 300
    with pytest.raises(TooLarge, match="4 MB"):
        read(b" " * (MOST_BYTES + 1))


def lobby(text, **options):
    offline = OfflineTable(GAME, options)
    seat, _ = offline.sit("Ann"), offline.sit("Ben")
    offline.send(KitBrought(seat, load(GAME.kit.schema(), read(text))), seat)
    return offline


def test_a_force_over_the_build_total_is_warned_of_and_plays():
    offline = lobby("Kraken 301", points=300)
    shown = Outbound(offline.table).view(0)["seats"][0]["kit"]
    assert shown["warning"] == "That is 1 over the build total of 300."
    assert offline.start().table.play.state[Forces]["s1-1"].points == 301


def test_copies_are_told_apart_and_a_seat_with_no_roster_gets_a_sample_force():
    forces = lobby(SHEET).start().table.play.state[Forces]
    assert [each.name for each in forces.standing("s1")] == ["Zoë", "Thug", "Thug #2"]
    assert sum(each.points for each in forces.standing("s2")) == 500


@pytest.mark.parametrize(("tracking", "clicks"), [("zones", 0), ("map", 2)])
def test_a_brought_dial_is_followed_only_on_a_map(tracking, clicks):
    offline = lobby(json.dumps(unit()), tracking=tracking).start()
    assert len(offline.table.play.state[Forces]["s1-1"].dial) == clicks


def test_the_command_prints_what_was_understood_and_names_each_unclear_line(tmp_path):
    file = tmp_path / "force.csv"
    file.write_bytes(SHEET.encode("utf-16"))
    printed = json.loads(run_referee("roster", file, "--json").stdout)
    assert [(each["name"], each["points"]) for each in printed["figures"]] == FORCE
    assert "99 over the build total" in run_here("roster", file, "--points", 100).stdout
    file.write_text("Zoë 129\n2x Thug 70", "utf-8")
    assert "not counted: 2." in run_here("roster", file, "--points", 200).stdout
    file.write_text("Eel 129\nThug")
    printed = run_here("roster", file).stdout
    assert ("129  Eel" in printed, 'Line 2: "Thug" needs a name' in printed) == (True, True)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"[" + b"{}," * 1_300_000 + b"{}]", "too many values"),
        (b"[" + b"{}," * 5000 + b"{}]", "5000 units at most"),
        (b"{}" * 5001, "5000 units at most"),
        (b"name,points\n" + b"ab," * 400_000, "too many values"),
        ((b"a 1 " * 1000 + b"\n") * 200, "needs a header"),
    ],
    ids=["values", "units", "units one after another", "cells", "long lines"],
)
def test_a_file_is_counted_before_it_is_read(data, cause):
    with pytest.raises(TooLarge, match=cause):
        read_roster(data)
