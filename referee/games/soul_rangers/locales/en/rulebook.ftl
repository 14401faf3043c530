section_setting-out = Setting out

clause_SR_aim = Be promoted to a Ranger, return your six Keystones to the Sewers, get Home, and have your own slip drawn from the Pit of Scum.
clause_SR_players = Two to six play. The Most Filthy One goes first, and turns follow seat order.
clause_SR_start = You start with a Numbskull and six Keystones, one of each colour. One segment for each player starts coloured side up.
clause_SR_slips = Everybody writes what disgusts them most on a slip for the Pit of Scum.
clause_SR_slips-deadline = There are 90 seconds to write, or a quarter of the tape if that is less. A slip left blank still counts.
clause_SR_filthiest = All roll one die. The lowest is The Most Filthy One, who enforces the rules and Dr Mastiff's orders.
clause_SR_filthiest-tie = Those tied for lowest roll again.
clause_SR_segments = The Most Filthy One chooses which segments stay coloured side up. Each Numbskull starts on its Home in the Ring Road.
clause_SR_disobeying = Disobeying or cheating costs a turn.
clause_SR_promotion = Land exactly on the Headstone of a coloured segment, and you become its Ranger. A sixth of the way through a generated tape, all who are left are promoted at random.
clause_SR_promoted = On promotion the segment flips, the Ranger starts on its Skull and moves from the next turn, and the Numbskull becomes the Grunt.
clause_SR_numbskull = A Numbskull cannot shed or be reached by a Grunt, but can be dice duelled.

section_turn = A turn

clause_SR_turn = Choose your Ranger or your Grunt, roll, move the real piece, and say what it landed on by exact throw. The referee holds no map, so a real roll for a move is not reported.
clause_SR_unclaimed = No Ranger may enter a coloured segment until somebody has claimed it and turned it Sewer side up.
clause_SR_black-holes = A Black Hole traps neither a Ranger nor a Grunt.
clause_SR_no-board = With no board, chance says what each throw lands on.
clause_SR_missed-turns = Missed turns stack, and include draws from the Pit. You still defend duels. An extra turn follows your own.
clause_SR_comings-and-goings = A player who sits out keeps their pieces, Keystones, cards and missed turns, and their slip stays in the Pit. Nobody can duel them, rob them or give them anything, and Dr Mastiff leaves them alone. If they were The Most Filthy One, the player on their left takes over. A latecomer starts as a Numbskull with a full Slab, adds a slip to the Pit, and plays last.
clause_SR_shed = Land exactly on an empty Keystone space, and you may put down your Keystone of that colour.
clause_SR_shed-one = Shedding is optional, and one to a landing. The board starts empty.
clause_SR_choices = A choice of Keystone, card or victim is made for you after 45 seconds: the first on the list.
clause_SR_booklet = A table may switch off the house rule for promotion, kidnap or ransom. It then applies its own booklet, and records the result.
clause_SR_free-play = With the real tape, or when turns are not called, a player may record a deed at any moment. The table vouches that it was theirs to do.

section_powers = Powers

clause_SR_powers = While you hold no Keystone of a colour, you have the power that your Ranger's card gives for it. Getting the colour back suspends the power.
clause_SR_double-dice = Grunt and Double Dice are among the four powers that every Ranger has. With Double Dice you roll one die or two.
clause_SR_house-powers = The other two common powers are Weapons and Reroll. Which colour earns what, the Rangers' names but for Nof, and Keen Eye, Tiebreaker, Long Arm, Thick Skin and Lowest Wins all come from the pack.

section_duels = Duels

clause_SR_weapon-draw = Each time you get rid of a Keystone, draw one of the 36 Weapon cards, which are ranked from 1 to 12.
clause_SR_hands = Hands are hidden and unlimited, and you draw even without the power. An empty deck is made again from the discards; with none, there is no card.
clause_SR_weapon-mix = There are three cards of each rank, named by the pack.
clause_SR_weapon-duel = Two players with the Weapons power each put a card face down, and both are turned at once. The higher wins, and its owner gives the loser a Keystone. Both cards are discarded, and on a tie nothing else happens.
clause_SR_weapon-duel-when = A Weapon duel takes the place of your move, at any distance, and cannot be refused. Both need a card. One ordered by the tape or a Fate card needs no power.
clause_SR_stalling = After 30 seconds, or as long as the table chose, a duellist's lowest card is played. Nobody can force it sooner.
clause_SR_dice-duel = Land exactly on any Skull, and you may duel any player with one die each. The higher gives the lower a Keystone. A tie is void.
clause_SR_dice-duel-dice = It is one die each even with Double Dice, and a defender who wins gives the Keystone.
clause_SR_which-keystone = The winner chooses. One from their own Slab earns a card and its power. With none of their own they take one from the board, never from a Grunt, and earn nothing. With none there, nothing moves.

section_grunts = Grunts

clause_SR_grunt = When you gain the Grunt power, your Grunt goes on the Skull of your own Sewer. Each turn you move it or your Ranger, never both. No power but Super Grunt touches it.
clause_SR_frozen = A Grunt always rolls one die, and is frozen with its load while the power is suspended. What it carries counts for nobody.
clause_SR_pick-up = A Grunt that lands exactly on a Keystone may pick it up. It carries one at a time, and a Super Grunt any number.
clause_SR_delivery = A Grunt that lands exactly on a rival's Ranger hands over its Keystone, and goes back to its Skull.
clause_SR_loads = Delivery is compulsory. A Super Grunt picks up one Keystone to a landing and delivers them all. If it has lost that power, it delivers one at a time.
clause_SR_kidnap = Nof, with the power, kidnaps a rival's Grunt by landing exactly on it. It leaves the board with its load.
clause_SR_ransom = On your turn, before moving, you may take a Keystone of Nof's choosing, or give a Weapon card if Nof has no Keystone. Your Grunt returns to its Skull, still loaded. It goes free if Nof loses the power.

section_fate-cards = Fate cards

clause_SR_fate = When told to, take a Fate card and read it out, unless it says not to. A lasting one stays where all can see it. If one has no effect now or later, put it at the bottom and take another.
clause_SR_fate-after = Each card is tried at most once in a draw. An immediate card goes to the bottom. A held one may be played at any time, and then goes to the bottom. Of two lasting cards that clash, the newer wins.
clause_SR_fate-cards = What each card does comes from the pack. The built-in cards are the referee's own, not the printed ones.

section_tape = The tape

clause_SR_tape = Cues come from the pack, and the built-in ones are the referee's own. A generated tape has about 36 an hour that come ever faster, and warnings at fixed times. No line is heard twice in three games.
clause_SR_check-ups = A small table gets more turns in its hour, so the built-in tape adds check-ups: twelve for two players, five for three and two for four. At each, anybody down to one Keystone or none takes two from the board.
clause_SR_demands = When Dr Mastiff demands an answer, the player whom he names has 12 seconds, or as long as the table chose, to give it on their phone. If they do not, they pay as he said. A table may switch this off.
clause_SR_remarks = Now and then Dr Mastiff remarks on a duel, a run of bad luck, a failed draw from the Pit or the last game's winner. A remark changes nothing.
clause_SR_cue = A cue interrupts at once, and the open question is asked again afterwards. Cards already face down stay down. A Numbskull promoted in its own turn moves no further. A cue that fits nobody is skipped, and chance settles a tie between targets.
clause_SR_real-tape = With the real tape the referee is silent, and its clock only follows: anybody may count in, set it or nudge it.
clause_SR_own-tape = A screen that plays your own copy of the tape keeps to the game clock. If it stalls, the game is paused, and when it ends, the table is asked at once.
clause_SR_light = With just Dr Mastiff, the table keeps its own Keystones, cards and Pit, and carries out his orders. An order that cannot be obeyed lapses. Whoever wins stops the tape.
clause_SR_orders = The Most Filthy One sees that Dr Mastiff's orders are obeyed.

section_winning = Winning

clause_SR_home = With no Keystones left, return to your own Home space.
clause_SR_pit = On your next turn The Most Filthy One draws a slip and reads it out. If it is yours, you win. If not, it goes back, and you try again each turn. You can still be attacked.
clause_SR_who-may-win = Anybody with no Keystones who has landed exactly on their Home may try, and the draw is their whole turn. Given a Keystone, they must shed it and come Home again; if their slip was yet to be drawn, they move that turn instead.
clause_SR_whose-slip = A slip is matched by its owner, not its wording, and its author is named only on a win. The Most Filthy One's own claim is drawn by the player on their left.
clause_SR_hour = If nobody has won when the tape ends, Dr Mastiff wins.
clause_SR_tape-end = A generated tape ends by the game clock. The real one ends only when a person says so.
