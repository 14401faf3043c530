"""Rex himself: the real top and who he hit, or a simulated one."""

from collections.abc import Iterator

from referee.games.tornado_rex.mountain import BASE_CAMP, Hiker, Knocked, Mountain
from referee.rules import (
    EVERYONE,
    Event,
    Field,
    Form,
    Number,
    Phrase,
    Pick,
    ReleaseDue,
    Seat,
    Setup,
    Table,
    event,
    option,
    release,
    rule,
    say,
)

SENT = "sent"
GONE = ("released", SENT)

JUMPS_ONE_IN = 4
ON_THE_TRAIL = ("off",) + ("down",) * 3 + ("unharmed",) * 8
IN_A_CAVE = ("down",) + ("unharmed",) * 11

_RESULT = Pick([option(each, say(f"tr.result.{each}")) for each in ("unharmed", "down", "off")])
_WENT, _STAYED = (option(each, say(f"tr.launch.{each}")) for each in ("went", "stayed"))


@event("tr.rex", seen_by=EVERYONE)
class RexNews(Event):
    """What there is to say about Rex that moves no hiker."""

    news: str
    space: int | None = None

    def told(self, setup: Setup) -> Phrase:
        return say(f"tr.rex.{self.news}", space=self.space)


@event("tr.rex-called", seen_by=EVERYONE)
class RexCalled(Event):
    """A simulated hit on a hiker whose place only the players know."""

    seat: Seat
    hiker: str
    result: str


def let_rex_loose(table: Table, player: Seat) -> None:
    table.emit(ReleaseDue(player), "TR.rex")
    if table.options["rex"] == "real":
        _real_top(table, player)
    elif table[Mountain].hikers:
        _simulated_top(table)
    else:
        _simulated_untracked(table)


@rule("TR.rex")
def _real_top(table: Table, player: Seat) -> None:
    anybody_out = bool(table[Mountain].on_trail())
    if _is_nobody_out(table[Mountain]):
        table.emit(RexNews("nobody-out"), "TR.rex-nobody-out")
    while not _launch(table, player, outcome := release(table, player)):
        table.emit(RexNews("stayed"))
    # Winding a top that has not been let go would overwind it.
    if outcome in GONE or anybody_out:
        table.emit(RexNews("rewind"), "TR.rewind")


def _is_nobody_out(mountain: Mountain) -> bool:
    return bool(mountain.hikers) and not mountain.on_trail()


def _launch(table: Table, player: Seat, outcome: str | None) -> bool:
    """Whether he went. Only a gadget that cannot report leaves that in doubt."""
    if outcome not in GONE and not _is_nobody_out(table[Mountain]):
        table.emit(RexNews("push"))
    launch = say("tr.is-loose" if outcome in GONE else "tr.let-go")
    answers = Pick([_WENT, _STAYED] if outcome == SENT else [_WENT])
    about = {"card": "rex", "see": ["TR.rex", "TR.sprawled", "TR.rex-jumps", "TR.lookout-safe"]}
    report = table.ask_if(
        player,
        say("tr.who-was-hit", launch=launch),
        lambda: _hit_form(table[Mountain], answers if outcome == SENT else None),
        clause="TR.rex-result",
        physical=True,
        detail=about,
    )
    if report is None:
        if outcome != SENT:
            return True
        return table.ask(player, launch, answers, physical=True, detail=about) == _WENT.value
    if report.get("launch") == _STAYED.value:
        return False
    hikers = table[Mountain].on_trail()
    _knock(table, [(h, report[h.id], report[f"{h.id}.space"]) for h in hikers])
    return True


def _hit_form(mountain: Mountain, launch: Pick[str] | None) -> Form | None:
    fields = dict(_hit_fields(mountain))
    if fields and launch:
        fields["launch"] = Field(say("tr.did-he-go"), launch)
    return Form(fields) if fields else None


def _hit_fields(mountain: Mountain) -> Iterator[tuple[str, Field]]:
    for hiker in sorted(mountain.on_trail(), key=lambda each: -each.space):
        label = say("tr.hiker-at", seat=hiker.seat, place=mountain.place(hiker.space, hiker.cave))
        yield hiker.id, Field(label, _RESULT, detail={"hiker": hiker.id})
        space = Number(1, mountain.trail, hiker.space)
        yield f"{hiker.id}.space", Field(say("tr.lies-on"), space, when=(hiker.id, "down"))


@rule("TR.rex-simulated")
def _simulated_top(table: Table) -> None:
    mountain = table[Mountain]
    hikers = mountain.on_trail()
    bounds = [JUMPS_ONE_IN, mountain.trail, *(len(ON_THE_TRAIL) for _ in hikers)]
    stays_on, spot, *fates = table.chance("rex", bounds)
    lowest = 1 if stays_on else spot + 1
    results = [
        (hiker, (IN_A_CAVE if hiker.cave else ON_THE_TRAIL)[fate], hiker.space)
        for hiker, fate in zip(hikers, fates, strict=True)
        if hiker.space >= lowest
    ]
    _knock(table, results)
    if not stays_on:
        table.emit(RexNews("jumped", lowest), "TR.rex-jumps")


@rule("TR.rex-simulated")
def _simulated_untracked(table: Table) -> None:
    hikers = [(seat, which) for seat in table.playing for which in ("front", "rear")]
    fates = table.chance("rex", [len(ON_THE_TRAIL)] * len(hikers))
    calls = [
        RexCalled(*hiker, ON_THE_TRAIL[fate]) for hiker, fate in zip(hikers, fates, strict=True)
    ]
    _announce(table, [(call, table.clause) for call in calls if call.result != "unharmed"])


def _knock(table: Table, results: list[tuple[Hiker, str, int]]) -> None:
    hits = [
        Knocked(hiker.id, hiker.seat, hiker.space, space if result == "down" else BASE_CAMP)
        for hiker, result, space in results
        if result != "unharmed"
    ]
    _announce(
        table,
        [(hit, "TR.knocked-off" if hit.to == BASE_CAMP else "TR.knocked-down") for hit in hits],
    )


def _announce(table: Table, hits: list[tuple[Event, str]]) -> None:
    for hit, clause in hits or [(RexNews("missed"), table.clause)]:
        table.emit(hit, clause)
