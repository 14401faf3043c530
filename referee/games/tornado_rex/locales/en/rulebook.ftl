section_setting-out = Setting out

clause_TR_win = The first player with both hikers on Lookout Point wins.
clause_TR_win-at-once = The game ends there and then: nobody gets a last turn.
clause_TR_start = Each player starts with two hikers of one colour in Base Camp.
clause_TR_order = Turns go in seat order.
clause_TR_comings-and-goings = The hikers of a player who sits out stay where they are, and keep their caves. No card can move them or land by them, and if Rex hits one it is put back as it was. A latecomer's hikers start at Base Camp, and they play last.
clause_TR_deck = The 56 cards start shuffled and face down.
clause_TR_deck-mix = The rulebook does not list the cards. By Wikipedia's count there are eight Rex cards, six each of Move 1, Move 10 and Split 8, and five of every other.
clause_TR_trail = The rulebook gives no count of the trail. Until the owner counts theirs, it has 48 spaces, with a cave beside every seventh.
clause_TR_light = With light tracking the referee follows only cards, turns and Rex, and a player says when they have won.

section_turn = A turn

clause_TR_draw = A turn is one card from the top of the deck.
clause_TR_move = A number card takes one of your hikers forward by exactly that many spaces.
clause_TR_leaving-camp = Any forward card brings a hiker out of Base Camp, with the first trail space counting as 1.
clause_TR_lookout = Lookout Point needs no exact count.
clause_TR_arrived = A hiker on Lookout Point has finished, and no card moves it again.
clause_TR_no-passing = A card that can be used must be used.
clause_TR_no-move = A card that you cannot use ends your turn.
clause_TR_sharing = Any number of hikers can share a trail space.
clause_TR_placing = A hiker may stand anywhere on its space, so long as its base touches it.
clause_TR_placing-rivals = When your card moves a rival's hiker, you choose where on the space it stands, the middle of the path included.
clause_TR_reshuffle = Once every card has been played, they are all shuffled again.
clause_TR_miscount = If the real deck does not add up, the referee says so and play goes on.

section_special-cards = Special cards

clause_TR_switch-11 = Either climb 11, or swap one of your hikers with a rival's. Both must be on the trail or in caves: never in Base Camp or on Lookout Point.
clause_TR_switch-places = Switched hikers take each other's exact places, cave included, and neither ducks into a free cave. Two on one space can switch only if one is in the cave.
clause_TR_split-8 = Share eight steps between your two hikers, or give all eight to one. Steps left over when one reaches Lookout Point go to the other.
clause_TR_split-steps = A split goes forward only, in either order, from Base Camp too. Each part may end in a cave, even the one that the other hiker has just left. Steps are lost only once both are home.
clause_TR_back-5 = Send any one hiker five spaces down the trail, or to Base Camp if that is nearer.
clause_TR_back-5-targets = It must be a hiker on the trail or in a cave. If only your own are out, one of yours goes back.
clause_TR_copter = Fly a hiker of yours from Base Camp to stand beside any hiker on the trail, but not on Lookout Point. With nobody in Base Camp the card does nothing.
clause_TR_copter-landing = The other hiker may be your own, or in a cave. You land on the open trail, and a fallen hiker there stays down.

section_caves = Caves

clause_TR_cave = A hiker whose count ends at an empty cave, going up or down, may duck in. A cave holds one hiker.
clause_TR_cave-slot = A cave lies beside its space, and going in or out costs no step. Whoever plays the card decides whether the hiker ducks in.

section_rex = Rex

clause_TR_rex = On a Rex card, release the top from his den.
clause_TR_rex-jumps = If Rex leaves the trail, that was still your turn.
clause_TR_rex-result = Whoever drew Rex reports each hiker as unharmed, down or off; hits before a jump count. A hiker blown out of a cave lies outside it. Rex carries nobody into a cave or onto Lookout Point.
clause_TR_rex-nobody-out = With nobody on the trail, the table may skip the launch.
clause_TR_rewind = Rex runs best on 13 to 14 clicks of the winder.
clause_TR_rex-simulated = A simulated Rex jumps off one time in four, at any space. Of the hikers that he passes, one in twelve is knocked off and three in twelve are knocked down; one in twelve is blown out of a cave.
clause_TR_knocked-down = A fallen hiker lies there until its owner's next turn, and then counts on from the next space.
clause_TR_stand-up = All your fallen hikers stand up when you draw, whatever the card.
clause_TR_stood-by-rival = A fallen hiker moved by a rival's Switch or Back 5 is stood up.
clause_TR_sprawled = A hiker lying across two spaces belongs to the one nearer its feet, or to the lower one if that is unclear.
clause_TR_knocked-off = A hiker knocked right off the trail starts again, standing, in Base Camp.
clause_TR_lookout-safe = A hiker knocked off Lookout Point is put back on it.
