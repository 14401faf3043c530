"""A slip in a scene, and its mend."""


def answered(scene, value, *prompt):
    """The entry of that answer."""
    before = len(scene.entries)
    return scene.say(value, *prompt).entries[before]


def amended(scene, entry, value):
    """With everybody's say, if it needs that."""
    scene.amend(entry, value)
    scene.agree()
    return scene
