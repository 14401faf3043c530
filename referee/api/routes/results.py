"""A token's tables, and who won at them."""

from datetime import UTC, datetime, timedelta
from typing import Any

from flask import Response
from marshmallow import Schema, fields, validate

from referee.api.http import Blueprint, holder, referee, reply
from referee.api.language import language
from referee.api.schemas import requests
from referee.api.schemas.replies import Reply, flag, integer, many, one, string, strings
from referee.core.refusals import Forbidden, Stale
from referee.core.values import GAME, Object
from referee.core.wording import because
from referee.registry import GAMES
from referee.rules.complaints import complaint
from referee.tables.access.groups import Group
from referee.tables.reading.results_csv import results_csv
from referee.tables.reading.rows import Row
from referee.tables.reading.standings import between, standings, standings_at
from referee.views.results import result

blueprint = Blueprint("results", "Your tables, and who won")


class MyTablesQuery(Schema):
    before = fields.String(
        validate=validate.Regexp(r"\d{15}-\w{1,32}\Z", error=complaint("not-a-page"))
    )


class _Moment(fields.AwareDateTime):
    """A date, or a date and a time, as milliseconds."""

    def _deserialize(self, value: Any, attr: str | None, data: Any, **kwargs: Any) -> Any:
        moment = super()._deserialize(value, attr, data, **kwargs)
        return (moment - datetime.fromtimestamp(0, UTC)) // timedelta(milliseconds=1)


class Season(Schema):
    since = _Moment(default_timezone=UTC, metadata={"description": "A date, or a date and a time"})
    until = _Moment(default_timezone=UTC, metadata={"description": "The first that is left out"})


class StandingsQuery(Season):
    game = requests.short(required=False)
    preset = fields.String(metadata={"description": "A tile's id, or empty for the game itself"})
    title = fields.String(metadata={"description": "Of the game that a score pad was for"})


class NewMerge(Schema):
    name = requests.Trimmed(required=True, validate=requests.short().validators)
    into = requests.Trimmed(required=True, allow_none=True, validate=requests.short().validators)


class MyTable(Reply):
    code = string()
    game = string()
    preset = string("The tile that it goes by, or empty")
    title = string("Of the game that a score pad was for, or empty")
    status = string()
    time = integer()
    names = strings()
    winners = strings()
    you = strings()
    is_host = flag()


class MyTables(Reply):
    tables = many(MyTable)
    next = fields.String(allow_none=True, metadata={"description": "The next page's `before`"})


class Standing(Reply):
    name = string()
    played = integer()
    won = integer()
    streak = integer()
    best_streak = integer()


class HeadToHead(Reply):
    names = strings()
    played = integer()
    won = fields.List(fields.Integer(), required=True)


class Tally(Reply):
    played = integer()
    players = many(Standing)
    head_to_head = many(HeadToHead)


class GamePlayed(Reply):
    game = string()
    preset = string()
    title = fields.String(metadata={"description": "If a score pad was given one"})
    played = integer()


class Merge(Reply):
    name = string()
    into = string()


class Standings(Tally):
    games = many(GamePlayed)
    merges = many(Merge)


class TableStandings(Reply):
    evening = one(Tally)
    overall = one(Tally, allow_none=True)


class Placing(Reply):
    name = string()
    won = flag()
    place = integer()
    score = fields.Integer(required=True, allow_none=True)
    turn_ms = integer()


class Result(Reply):
    players = many(Placing)
    minutes = integer()
    bgstats_url = string("Opens the game in BG Stats. Nothing is sent until somebody follows it")


def _winners(row: Row) -> tuple[str, ...]:
    """A game that beat everybody has a name in each language."""
    if row.winners and row.game in GAMES and not any(each.won for each in row.players):
        return (GAMES[row.game].formatter(language()).name(GAME),)
    return row.winners


def _listed(row: Row) -> Object:
    return {
        "code": row.code,
        "game": row.game,
        "preset": row.preset,
        "title": row.title,
        "status": row.status,
        "time": row.time,
        "names": [player.label for player in row.players],
        "winners": _winners(row),
        "you": row.you,
        "is_host": row.is_host,
    }


@blueprint.route("/me/tables")
@blueprint.arguments(MyTablesQuery, location="query")
@blueprint.response(200, MyTables)
def my_tables(query: Object) -> Response:
    """List the tables at which this token is host or holds a seat, fifty at a time"""
    rows, more = referee().my_tables.page(holder(), query.get("before"))
    return reply(
        {"tables": [_listed(row) for row in rows], "next": more} if rows else {"tables": []}
    )


@blueprint.route("/me/standings")
@blueprint.arguments(StandingsQuery, location="query")
@blueprint.response(200, Standings)
def my_standings(query: Object) -> Response:
    """See who has played and won this token's finished games"""
    return _standings(referee().groups.own(holder()), query)


@blueprint.route("/me/merges", methods=["POST"])
@blueprint.arguments(NewMerge)
@blueprint.response(204)
def merge_names(body: Object) -> None:
    """Count one name as another in your standings; with null, as itself again"""
    if referee().tokens.known(holder()).reads:
        raise Forbidden(because("share-link-only-reads"))
    referee().groups.merge(holder(), referee().groups.own(holder()), **body)


@blueprint.route("/me/results.csv")
@blueprint.arguments(Season, location="query")
@blueprint.response(200, {"type": "string"}, content_type="text/csv")
def my_results(query: Object) -> Response:
    """Download a row for each player of each finished game"""
    return _download(referee().groups.own(holder()), query)


@blueprint.route("/groups/<code:group>/standings")
@blueprint.arguments(StandingsQuery, location="query")
@blueprint.response(200, Standings)
def group_standings(query: Object, group: str) -> Response:
    """See who has played and won a group's finished games, whoever hosted them"""
    return _standings(referee().groups.for_member(holder(), group), query)


@blueprint.route("/groups/<code:group>/merges", methods=["POST"])
@blueprint.arguments(NewMerge)
@blueprint.response(204)
def merge_members(body: Object, group: str) -> None:
    """As a group's maker, count one name as another; with null, as itself again"""
    referee().groups.merge(holder(), referee().groups.for_member(holder(), group), **body)


@blueprint.route("/groups/<code:group>/results.csv")
@blueprint.arguments(Season, location="query")
@blueprint.response(200, {"type": "string"}, content_type="text/csv")
def group_results(query: Object, group: str) -> Response:
    """Download a row for each player of each of a group's finished games"""
    return _download(referee().groups.for_member(holder(), group), query)


def _standings(group: Group, query: Object) -> Response:
    merges = referee().groups.merges.get(group.id) or {}
    listed = [{"name": name, "into": into} for name, into in merges.items()]
    return reply(standings(referee().my_tables.seated(group), query) | {"merges": listed})


def _download(group: Group, query: Object) -> Response:
    sheet = results_csv(between(referee().my_tables.seated(group, whole=True), query), language())
    attachment = {"Content-Disposition": 'attachment; filename="results.csv"'}
    return Response(sheet, mimetype="text/csv", headers=attachment)


@blueprint.route("/tables/<code:code>/standings")
@blueprint.response(200, TableStandings)
def table_standings(code: str) -> Response:
    """See the evening's score, and as a player of a won game everyone's record at it"""
    loaded, seats = referee().queries.as_anyone(holder(), code)
    group = referee().groups.of_table(loaded)
    may_see = bool(seats) and (not group.code or group.admits(holder()))
    return reply(standings_at(code, referee().my_tables.seated(group), may_see))


@blueprint.route("/tables/<code:code>/result")
@blueprint.response(200, Result)
def table_result(code: str) -> Response:
    """Get each player's place, score and time, once the game is over"""
    loaded, _ = referee().queries.as_anyone(holder(), code)
    table = loaded.table
    if not table.is_over:
        raise Stale(because("no-result-yet"))
    return reply(result(table, loaded.entry(table.started).time))
