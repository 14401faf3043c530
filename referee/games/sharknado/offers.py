"""What may be recorded at any moment, by anybody at the table, and on a turn, by its player."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any, TypeAlias

from referee.games.sharknado import (
    actions,
    attendance,
    barred,
    funnel,
    light,
    manual_updates,
    objects,
    solo,
)
from referee.games.sharknado.attacks import Combat
from referee.games.sharknado.bite_changes import about_the_bites
from referee.games.sharknado.combat import probability_control
from referee.games.sharknado.ending import stop_if_ended
from referee.games.sharknado.figures import Figure, Forces
from referee.games.sharknado.forms import (
    SharkForm,
    figure_pick,
    form,
    one_of,
    players,
    square_fields,
    square_in,
)
from referee.games.sharknado.grid import Grid, Square, square_name
from referee.games.sharknado.options import is_light, on_a_map
from referee.games.sharknado.rounds import JustMoved, Round
from referee.games.sharknado.zones import zone_pick
from referee.rules import (
    Form,
    Number,
    Object,
    Offer,
    Option,
    Pick,
    Prompt,
    Question,
    Response,
    Seat,
    Setup,
    State,
    Table,
    option,
    say,
)

Open: TypeAlias = tuple[str, str, Question[Any], Response]
"""An offer to nobody yet: its name, clause, question and response."""

MOST_DAMAGE_AT_ONCE = 12
_NO_YES = one_of("yes-no", ["no", "yes"])
_TERRAIN = one_of("terrain-is", ["open", "blocking"])
_RECORD = one_of("record", ["damage", "heal", "token", "untoken", "ko"])
_HOW = one_of("how", actions.ATTACKS)
_HOW_WITHOUT_SHARKS = one_of("how", ["close", "ranged"])
_BREAK_AWAY = one_of("break-away", ["roll", "free", "held"])
_JUST_MOVED = Pick([option("moved", say("sn.ask.just-moved"))])
_RESULTS = one_of("result", ["miss", "ko", "roll"])
_CLICKS = [option(str(n), say("sn.verdict.takes", n=n)) for n in range(1, MOST_DAMAGE_AT_ONCE + 1)]


def offers(state: State) -> list[Offer]:
    figures, now = state[Forces].standing(), state[Round]
    if not figures:
        return []
    anybodys, record = list(_at_any_time(state, figures)), _record_form(state, figures)
    acting = now.player if now.stage == "acting" and not state[Combat].blow else None
    made = []
    for seat in state[Setup].seats:
        own: Iterable[Open] = _on_a_turn(state, seat) if seat == acting else ()
        if now.owing and seat == now.player:
            own = [("just-moved", "SN.put-right", _JUST_MOVED, lambda t, _: t.emit(JustMoved()))]
        if now.stage == "playing" and state[Setup].options["solo"]:
            own = _rescues(state, seat)
        made += [*probability_control(state, seat), *about_the_bites(state, seat)]
        made += [*light.funnel_rolls(state, seat), *attendance.muster(state, seat)]
        made += [_record(state, seat, record), *_to(seat, [*anybodys, *own])]
    return made


def _record_form(state: State, figures: list[Figure]) -> Form:
    setup = state[Setup]
    causes = one_of("by", ["turn", "storm"] if setup.options["storm"] else ["turn"]).options
    by, amount = Pick([*causes, *players(setup.seats)]), Number(1, MOST_DAMAGE_AT_ONCE)
    if is_light(state):
        return form(figure=figure_pick(figures), what=one_of("record", ["ko"]), by=by)
    return form(figure=figure_pick(figures), what=_RECORD, amount=amount, by=by)


def _record(state: State, seat: Seat, question: Form) -> Offer:
    """Its `causes` say whom this seat's record would blame, by the owner of the figure."""
    causes = {
        each: manual_updates.likeliest_cause(state, seat, each) for each in state[Setup].seats
    }
    text, why = say("sn.ask.record"), partial(barred.for_seat, state, seat)
    prompt = Prompt(seat, text, question, "SN.turn", detail={"causes": causes}, barred=why)
    return Offer(prompt, partial(_take, partial(manual_updates.record, seat)))


def _to(seat: Seat, opens: Iterable[Open]) -> Iterator[Offer]:
    for name, clause, question, then in opens:
        yield Offer(Prompt(seat, say(f"sn.ask.{name}"), question, clause), partial(_take, then))


def _take(then: Response, table: Table, answer: Any) -> None:
    then(table, answer)
    stop_if_ended(table)


def _at_any_time(state: State, figures: list[Figure]) -> Iterator[Open]:
    setup, first, figure = state[Setup], figures[0], figure_pick(figures)
    if first.square:
        here = square_fields(state, first.square)
        yield "move", "SN.map", form(figure=figure, **here, action=_NO_YES), manual_updates.move
        yield "terrain", "SN.map", form(**here, terrain=_TERRAIN), manual_updates.mark_terrain
    if not setup.options["storm"]:
        return
    if not first.square:
        zone = zone_pick(setup.options, first.zone)
        yield "zone", "SN.zones", form(figure=figure, zone=zone), manual_updates.change_zone
    if not is_light(state):
        deed = form(**_shark_fields(state, figure))
        yield "shark", "SN.objects", SharkForm(deed.fields) if first.square else deed, _handle_shark
    if state[Round].stage == "roll-off" and setup.options["dice"] == "real":
        left = Pick(players(state[Forces].players_left()))
        yield "mover", "SN.roll-off", left, funnel.name_the_mover


def _shark_fields(state: State, figure: Pick[Figure]) -> Mapping[str, Question[Any]]:
    deeds = ["destroy", "add"]
    if not state[Setup].options["solo"]:
        deeds += ["pick-up", "put-down", "use"]
    sharks = state[Grid].sharks if on_a_map(state) else ()
    do = one_of("shark-deed", deeds, "add" if on_a_map(state) and not sharks else None)
    return {
        "do": do,
        "figure": figure,
        **square_fields(state, sharks[0].square if sharks else (0, 0)),
    }


def _handle_shark(table: Table, answer: Object) -> None:
    figure, square = answer["figure"], square_in(answer)
    match answer["do"]:
        case "add":
            objects.add_shark(table, figure, square)
        case "destroy":
            objects.remove_shark(table, figure, square)
        case "pick-up":
            objects.pick_up(table, figure, square)
        case "put-down":
            objects.put_down(table, figure)
        case "use":
            objects.use(table, figure)


def _on_a_turn(state: State, player: Seat) -> Iterator[Open]:
    own = state[Forces].standing(player)
    if not own:
        return
    figure = figure_pick(own)
    yield "action", "SN.action", form(figure=figure, willpower=_NO_YES), _give_action
    options = state[Setup].options
    if options["solo"]:
        yield from _against_the_storm(state, player, figure)
    elif others := [each for each in state[Forces].standing() if each.seat != player]:
        result = Pick([*_RESULTS.options, *_CLICKS])
        how = _HOW if options["storm"] else _HOW_WITHOUT_SHARKS
        fields = form(figure=figure, target=figure_pick(others), how=how, result=result)
        yield "attack", "SN.attack", fields, _attack


def _against_the_storm(state: State, player: Seat, figure: Pick[Figure]) -> Iterator[Open]:
    if not on_a_map(state) or state[Grid].sharks:
        at = square_fields(state, state[Grid].sharks[0].square) if on_a_map(state) else {}
        yield "fight", "SN.solo-fight", form(figure=figure, **at, result=_RESULTS), _fight
        fields = form(figure=figure, result=_BREAK_AWAY)
        yield "break-away", "SN.break-away", fields, solo.break_away
    yield from _rescues(state, player)


def _rescues(state: State, player: Seat) -> Iterator[Open]:
    for name, in_reach in (("rescue", True), ("far-rescue", False)):
        if rescues := [_rescue(*each) for each in solo.rescues(state, player, in_reach)]:
            yield name, "SN.solo-bystanders", Pick(rescues), solo.rescue


def _rescue(who: Figure, square: Square | None) -> Option[tuple[Figure, Square | None]]:
    if not square:
        return Option(who.id, who.label, (who, None), {"figure": who.id})
    label = say("sn.rescue-at", name=who.label, square=(name := square_name(square)))
    return Option(f"{who.id} {name}", label, (who, square), {"figure": who.id, "square": name})


def _give_action(table: Table, answer: Object) -> None:
    actions.give_action(table, answer["figure"], answer["willpower"] == "yes")


def _attack(table: Table, answer: Object) -> None:
    actions.attack(table, answer["figure"], answer["target"], answer["how"], answer["result"])


def _fight(table: Table, answer: Object) -> None:
    square = square_in(answer)
    if square:
        objects.require_a_shark_on(table, square)
    solo.fight_a_shark(table, answer["figure"], square, answer["result"])
