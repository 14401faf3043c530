"""Table talk for Soul Rangers: a game past its set-up, in which the tape says nothing unasked."""

from referee.core.values import replace
from referee.engine.open_prompts import waited_on
from referee.games.soul_rangers import GAME
from referee.games.soul_rangers.sewers import COLOURS, Keystone, Player, Sewers
from referee.games.soul_rangers.shared.fate.cards import Fate, Kept
from referee.games.soul_rangers.shared.tape.cues import Cue, Slot, Tape
from referee.games.soul_rangers.shared.weapons.cards import Armoury, without
from referee.rules.flow import Flow
from referee.testing import Scene

RANGERS = ("Nof", "Ja", "Rott", "Sep", "Woks", "Zass")


class Sewer(Scene):
    """s1 is Nof and The Most Filthy One, and is to play. s2 is Ja, s3 is Rott, and so on."""

    def __init__(self, players=3, seed=0, promoted=True, remarks=False, **options):
        super().__init__(GAME, players, seed, **options)
        while self.turn is None and self.table.play.step.checkpoint[Sewers].filthiest is None:
            asked = waited_on(self.table)[0]
            slip = f"slip of {asked.answerer}" if asked.prompt.key == "pit.write" else None
            self.say(slip, asked.answerer)
        if self[Tape].real:
            self.pass_time(5000)
        rangers = RANGERS if promoted else [None] * players
        seated = {seat: Player(name) for seat, name in zip(self.table.seats, rangers, strict=False)}
        self.given(replace(self[Sewers], players=seated, filthiest="s1"))
        cues = tuple(cue for cue in self[Tape].cues if remarks or not cue.after)
        self.given(replace(self[Tape], slots=(), cues=cues), Flow(self.table.seats[-1]))

    def rid_of(self, seat, *colours):
        """Those Keystones, or all six, are already on the board."""
        gone = [Keystone(colour, "slab", seat) for colour in colours or COLOURS]
        stones = [Keystone(k.colour, "board") if k in gone else k for k in self[Sewers].keystones]
        sewers = replace(self[Sewers], keystones=tuple(stones))
        return self.given(sewers.with_player(seat, grunt="grunt" in sewers.powers(seat)))

    def empowered(self, seat, *powers):
        card = self[Sewers].ranger_of(seat).powers
        return self.rid_of(seat, *(colour for colour in card if card[colour] in powers))

    def armed(self, seat, *ranks):
        armoury = self[Armoury]
        for rank in ranks:
            card = next(each for each in armoury.discards if each.rank == rank)
            armoury = replace(armoury.plus(seat, card), discards=without(armoury.discards, card))
        return self.given(armoury)

    def duellists(self, **hands):
        for seat, ranks in hands.items():
            self.empowered(seat, "weapons").armed(seat, *ranks)
        return self

    def loaded(self, seat, *colours):
        """The Grunt carries these, which were on the board."""
        stones = list(self[Sewers].keystones)
        for colour in colours:
            stones[stones.index(Keystone(colour, "board"))] = Keystone(colour, "grunt", seat)
        return self.given(replace(self[Sewers], keystones=tuple(stones)))

    def home(self, seat):
        return self.rid_of(seat).given(self[Sewers].with_player(seat, home=True))

    def to_play(self, seat):
        return self.given(Flow(self.table.seats[self.table.seats.index(seat) - 1]))

    def cued(self, *effects, who="filthiest", line="{player}!", at_ms=1000):
        """A cue that falls this long from now. By default it is for s1."""
        tape = self[Tape]
        slots = (*tape.slots, Slot(self.table.clock + at_ms, len(tape.cues)))
        cue = Cue(line=line, who=who, do=effects)
        return self.given(replace(tape, cues=(*tape.cues, cue), slots=slots))

    def ordered(self, *effects, who="filthiest"):
        return self.cued(*effects, who=who).wait(1000)

    def wait(self, ms):
        end = self.time + ms
        while self.pass_time(end - self.time):
            pass
        return self

    def fate_card(self, title):
        return next(n for n, card in enumerate(self[Fate].deck) if card.title == title)

    def on_top(self, *titles):
        top = [self.fate_card(title) for title in titles]
        rest = [card for card in self[Fate].pile if card not in top]
        return self.given(replace(self[Fate], pile=(*top, *rest)))

    def keeping(self, seat, title):
        card, fate = self.fate_card(title), self[Fate]
        pile = tuple(each for each in fate.pile if each != card)
        return self.given(replace(fate, pile=pile, kept=(*fate.kept, Kept(seat, card))))

    def lands(self, on, way=None):
        return self.say(way).say(on)

    def slab(self, seat):
        return sorted(each.colour for each in self[Sewers].at("slab", seat))

    def ranks(self, seat):
        return self.view(seat)["state"]["weapons"][seat]["ranks"]

    def player(self, seat):
        return self.view()["state"]["players"][seat]

    def told(self):
        return [text for text, _ in self.feed()]
