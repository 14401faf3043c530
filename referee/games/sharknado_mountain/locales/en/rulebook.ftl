section_setting-out = Setting out

clause_SM_start = Set up Tornado Rex. Lay the funnel over the four middle spaces. Everybody takes three Keystones and a Weapon card, and writes a slip for the Pit.
clause_SM_comings-and-goings = A player who sits out keeps their Keystones, cards and slip. The storm, the sharks, duels and Dr Mastiff all pass them by. A latecomer starts at Base Camp with as many Keystones and Weapons as the others began with, adds a slip to the Pit, and plays last.
clause_SM_win = Get both hikers to Lookout Point and hold no Keystones. Without the tape, that wins.
clause_SR_pit = With the tape, the player on your left then draws a slip on each of your turns. Your own slip wins.
clause_SR_demands = When Dr Mastiff demands an answer, the player whom he names has 12 seconds, or as long as the table chose, to give it on their phone. If they do not, they pay as he said. A table may switch this off.
clause_SR_remarks = Now and then Dr Mastiff remarks on a duel, a run of bad luck, a failed draw from the Pit or the last game's winner. A remark changes nothing.
clause_SM_tape-end = The tape runs 30, 43 or 60 minutes, for two, three or four players. If it ends first, Dr Mastiff wins.

section_turn = Your turn

clause_SM_funnel = First roll for each hiker next to the funnel, or the higher of two dice inside it. A 5 or 6 knocks it down, one space back. On a 6 it cannot move this turn.
clause_SM_rex = Then play a Tornado Rex turn. Rex also sweeps away every shark.

section_keystones-duels = Keystones and duels

clause_SM_keystones = Ducking into a cave, or reaching Lookout Point, sheds a Keystone onto the heap.
clause_SR_weapon-draw = Each Keystone that you get rid of earns a Weapon card.
clause_SM_duel = End your move on a rival's space, and you may duel them.
clause_SR_weapon-duel = If you both hold Weapon cards, each plays one face down. The higher wins.
clause_SR_dice-duel = Otherwise roll one die each. A tie changes nothing.
clause_SR_which-keystone = The winner gives the loser a Keystone: their own, or else one from the heap.
clause_SM_top-duel = At the top with Keystones left, your turn is a dice duel with anybody.

section_storm = The storm

clause_SM_storm = After every round, roll off with two dice. The winner steers. Caves, Base Camp and Lookout Point are safe.
clause_SM_funnel-moves = The funnel moves up or down by one die less two, but at least one space.
clause_SM_sharks = Each hiker two or more spaces from the funnel rolls. On a 5 or 6, a shark lands on an empty space beside it.
clause_SM_bite = Each shark bites its neighbours on 7 or more with two dice, driving them back half a die, rounded up. Double 1 loses the shark.
clause_SM_fight-back = When bitten, you may discard a Weapon card to kill the shark instead.

section_tape = The tape

clause_SM_tape = Dr Mastiff interrupts. Do as he says, at once.
clause_SM_tape-waits = He waits while Rex is loose, though the clock runs on.
clause_SM_fate = Fate cards say what they do. Play a held one at any time.
clause_SR_house-powers = A lasting card can bend a duel, a Weapon draw or a try at the Pit.
clause_SM_owed-turns = Missed turns add up. An extra turn follows your own.

section_race_1 = As in Tornado Rex: Setting out
section_race_2 = As in Tornado Rex: A turn
section_race_3 = As in Tornado Rex: Special cards
section_race_4 = As in Tornado Rex: Caves
section_race_5 = As in Tornado Rex: Rex
