"""Groups: one code for the people who play together."""

from flask import Response
from marshmallow import Schema, fields

from referee.api import admission
from referee.api.http import Blueprint, holder, referee, reply, token
from referee.api.own_address import own_url
from referee.api.qr import qr_data_url
from referee.api.schemas import requests
from referee.api.schemas.replies import Reply, flag, many, one, string, strings
from referee.core.values import Object
from referee.tables.access.groups import Group

blueprint = Blueprint("groups", "Groups")


class Naming(Schema):
    name = requests.name()


class NewGroup(Naming):
    id = requests.short(required=False)
    key = fields.String(metadata={"description": "If the server asks for one to make a table"})


class NewMember(Naming):
    id = requests.short(required=False)
    screen = fields.Boolean(truthy={True}, falsy={False}, load_default=False)


class MadeGroup(Reply):
    code = string()
    token = string()


class MadeMember(Reply):
    member = string()
    token = string()


class Member(Reply):
    id = string()
    name = string()
    you = flag()
    phone = flag()
    screen = flag()


class GroupName(Reply):
    id = string("It stays when the code changes, and opens nothing")
    code = string()
    name = string()


class GroupsPeople(GroupName):
    members = many(Member)
    is_maker = flag()


class OpenTable(Reply):
    code = string()
    game = string()
    preset = string()
    title = string()
    status = string()
    names = strings()
    turn = string("Whose turn it is", allow_none=True)
    winners = strings()
    narrated = flag()
    speaking = flag()


class GroupsNight(GroupsPeople):
    tables = many(OpenTable)


class TablesGroup(Reply):
    group = one(GroupsPeople, allow_none=True)


class MyGroups(Reply):
    groups = many(GroupName)


class GroupInvite(Reply):
    url = string()
    qr = string("As a data URL")


def _named(group: Group) -> Object:
    return {"id": group.id, "code": group.code, "name": group.name}


def _people(group: Group) -> Object:
    members = [
        {
            "id": m.id,
            "name": m.name,
            "you": m.holder == holder(),
            "phone": bool(m.holder),
            "screen": m.screen,
        }
        for m in group.present
    ]
    return _named(group) | {"members": members, "is_maker": group.maker == holder()}


@blueprint.route("/groups", methods=["POST"])
@blueprint.arguments(NewGroup)
@blueprint.response(201, MadeGroup)
def make_group(body: Object) -> Response:
    """Make a group"""
    admission.admit_new_table(body.get("key"))
    group, own = referee().groups.make(token(), body["name"], body.get("id"))
    return reply({"code": group.code, "token": own}, 201)


@blueprint.route("/me/groups")
@blueprint.response(200, MyGroups)
def my_groups() -> Response:
    """List the groups that this token made or has joined"""
    referee().tokens.known(holder())
    groups = referee().groups.of_holder(holder())
    return reply({"groups": [_named(each) for each in groups]})


@blueprint.route("/groups/<code:group>")
@blueprint.response(200, GroupsNight)
def see_group(group: str) -> Response:
    """See a group's members and its open tables"""
    found = referee().groups.for_member(holder(), group)
    return reply(_people(found) | {"tables": referee().nights.shown(found)})


@blueprint.route("/groups/<code:group>/invite")
@blueprint.response(200, GroupInvite)
def invite_to_group(group: str) -> Response:
    """Get the address by which people join"""
    url = f"{own_url()}/g/{referee().groups.for_member(holder(), group).code}"
    return reply({"url": url, "qr": qr_data_url(url)})


@blueprint.route("/groups/<code:group>/code", methods=["POST"])
@blueprint.response(201, GroupName)
def change_group_code(group: str) -> Response:
    """Replace a code that has got out; the members stay"""
    return reply(_named(referee().groups.change_code(holder(), group)), 201)


@blueprint.route("/groups/<code:group>/members", methods=["POST"])
@blueprint.arguments(NewMember)
@blueprint.response(201, MadeMember)
def join_group(body: Object, group: str) -> Response:
    """Join a group; as a member, add somebody who has no phone"""
    member, own = referee().groups.join(
        token(), group, body["name"], body.get("id"), body["screen"]
    )
    return reply({"member": member.id, "token": own}, 201)


@blueprint.route("/groups/<code:group>/members/<member>", methods=["PATCH"])
@blueprint.arguments(Naming)
@blueprint.response(204)
def rename_member(body: Object, group: str, member: str) -> None:
    """Rename yourself, or as the group's maker anybody"""
    referee().groups.rename(holder(), group, member, body["name"])


@blueprint.route("/groups/<code:group>/members/<member>", methods=["DELETE"])
@blueprint.response(204)
def remove_member(group: str, member: str) -> None:
    """Leave, or as the group's maker remove anybody; their results stay"""
    referee().groups.remove(holder(), group, member)


@blueprint.route("/tables/<code:code>/group")
@blueprint.response(200, TablesGroup)
def tables_group(code: str) -> Response:
    """See whose table this is; it is null unless you are of that group"""
    loaded, _ = referee().queries.as_anyone(holder(), code)
    group = referee().groups.of_table(loaded)
    return reply({"group": _people(group) if group.code and group.admits(holder()) else None})
