section_scenario = The scenario

clause_SN_players = Two to four players, with 500 points and four actions a turn recommended.
clause_SN_order = The storm counts as a player, and takes its turn after everybody else.
clause_SN_start = The funnel is four squares by four, and starts in the middle of the map.
clause_SN_middle = Where the funnel cannot be centred exactly, round down. It is neither terrain nor a target.
clause_SN_tuned = A table may change the funnel's size, speed and damage, the storm's first round, and the roll that brings a shark. Before its first round the storm does nothing. Any value but the printed one is a house rule.
clause_SN_distance = Count to the funnel's nearest square, ignoring walls and height: 0 is inside, 1 is adjacent, and 2 or more is clear.

section_moving-storm = Moving the storm

clause_SN_roll-off = The storm's turn starts with every player rolling two dice. Ties are rolled again, and the highest moves it.
clause_SN_ties = Only players with figures roll. Every tie is rolled again, even one for second place, until all totals differ.
clause_SN_move = The funnel moves one die less 2, and at least 1, in a straight line over everything. It goes the whole way unless the edge of the map stops it.
clause_SN_straight = Choose one of eight directions after the die. The funnel stops when another step would put part of it off the map; it never slides along an edge, and needs room for one step. What it crosses is unharmed.
clause_SN_mover = The winner of the roll-off also places the sharks. If the table sets a time and it runs out, the referee picks a legal direction at random, and lands sharks on the side nearest the funnel.

section_sharks = Sharks

clause_SN_sharks = After the move, roll a die for each figure two or more squares from the funnel. On a 5 or 6 a shark lands beside it. As an optional rule, a 4 is rolled again.
clause_SN_shark-square = Roll for every figure, land every shark, and then bite. A shark needs an adjacent square on the map that is not blocking and has no figure or shark. With none, it is lost.
clause_SN_bite = Then every shark makes one Blades/Claws/Fangs attack on each adjacent figure: a hit deals one die of damage.
clause_SN_shark-attack = No attack value for sharks is known. The referee uses 9, which a table can change, or replace with sharks that always hit.
clause_SN_bites = Each bite is a separate attack that powers can reduce, and adjacency is checked again before it. A critical miss removes the shark. A shark that is held, or stood on, does not bite that figure.
clause_SN_objects = Outside the storm's turn a shark is a heavy object: it adds 2 to a close attack or deals 3 when thrown, and is gone once used or dealt 3 damage.
clause_SN_shark-life = Sharks never move, and stay until they are used or destroyed.
clause_SN_probability-control = Probability Control works on a shark's attack, and not on the storm itself.
clause_SN_reroll = Anybody may have a bite's attack roll or damage die rerolled until the sheet of bites is confirmed. Both rolls stay in the log. The roll-off, the distance, flying sharks and funnel damage are never rerolled.

section_funnel-damage = Funnel damage

clause_SN_funnel-damage = As a turn starts, roll a die for each figure adjacent to the funnel, or two for one inside it, keeping the higher. A 5 or 6 deals 1 unavoidable damage, and a 6 also gives an action token that does not push.
clause_SN_funnel-token = Only the active player's figures roll. The funnel's token keeps to the cap of two, and counts as received this turn.
clause_SN_put-right = A figure that turns out to have been nearer the funnel as its turn started rolls the dice that it missed. One that was too near when the sharks flew loses its new shark. One that moves or is knocked there afterwards keeps it.
clause_SN_first-round-storm = First-round immunity covers bites and funnel damage. Sharks still land.

section_heroclix-2013 = HeroClix, as of 2013

clause_SN_rounds = Players take turns in order, with one action a turn for each 100 points of the build total.
clause_SN_own-turn = Only the player whose turn it is gives actions, and only to their own figures that are not KO'd.
clause_SN_action = A figure takes one costed action a turn, and gets a token for it. With two tokens it cannot act.
clause_SN_pushing = A second token deals 1 pushing damage, which only Willpower or Indomitable ignores. The 2021 rules drop this, and so can a table.
clause_SN_clear = As a turn ends, the player's figures that got no token in it lose theirs.
clause_SN_first-round = In round 1, a figure that has not acted or moved cannot be attacked or damaged.
clause_SN_attack = An attack hits if two dice plus the attack value reach the defense. Double 1 misses and deals the attacker 1 unavoidable damage. Double 6 hits, for 1 more damage.
clause_SN_powers = Toughness takes 1 off the damage, Invulnerability 2, Impervious 2 or on a 5 or 6 all of it, and Invincible half; one of them a hit. On a 5 or 6 Shape Change turns an attacker away, and Super Senses evades any hit but a critical one. Combat Reflexes adds 2 to defense in close combat.
clause_SN_halves = Invincible ignores the larger half of odd damage. Points that are shared are rounded down.
clause_SN_knock-back = A hit with doubles knocks the target back a square for each damage taken, unless it had Charge or Combat Reflexes when hit. It flies along the row or column that it shares with the attacker, or else diagonally. A wall, blocking terrain or the edge stops it for 1 more damage, which can be reduced. A figure stops it for none.
clause_SN_ko = A KO scores the figure's points for the active player. In its owner's turn they go to the last opponent who damaged it, or else are shared evenly.

section_winning = Winning

clause_SN_win = The last player with figures wins. Otherwise the most victory points win, and two dice settle a tie.
clause_SN_storm-ko = When the funnel or a shark KOs a figure, its owner loses its points and nobody gains them.
clause_SN_last-figures = A bite's knock back counts as the shark's, a thrown shark as the thrower's, and totals can go below zero. The bites are always finished before the game ends, and the storm never beats two or more players.
clause_SN_limits = There is no limit unless the table sets one. When time runs out, finish the whole round. The table then checks the score before a winner is named.

section_single = Single player

clause_SN_solo = You have one action for each 100 points. The funnel stays in the centre, as blocking terrain that cannot be destroyed.
clause_SN_solo-wind = As your turn starts, each figure rolls three dice within 5 squares of the funnel, two at 6 to 10, and one beyond. Each 1 is 1 unavoidable damage.
clause_SN_solo-sharks = As your turn ends, each figure gets a shark on a 5 or 6, however far away it is. Then every shark bites each neighbour.
clause_SN_solo-fight = A shark is a figure with one life and a defense of 13.
clause_SN_solo-stop = A figure must stop when it moves next to a shark, and must roll to break away from one.
clause_SN_break-away = Break away as from any opposing figure: on 4 or more on one die. A figure that fails stays put, and has used its action.
clause_SN_solo-together = Several people may play by these rules too.
clause_SN_solo-team = They take turns with a force each, the sharks fly once when all have played, and they win or lose together.
clause_SN_solo-bystanders = The printed goal is not known. Here six bystanders stand 2 to 4 squares from the funnel, and an adjacent figure spends an action to rescue one. Rescue all to win. Lose every figure, or reach a limit that you set, and the storm wins.

section_what-referee-tracks = What the referee tracks

clause_SN_turn = A turn needs only to be ended. Anybody may record damage, healing, tokens and KOs at any time. Unless they say otherwise, it is put down to whoever last acted.
clause_SN_never-blocks = The referee never blocks a power. It notes what looks irregular, and a figure's owner has the last word on what an attack did.
clause_SN_comings-and-goings = The figures of a player who sits out keep their squares, dials and points. Nothing can attack, bite or blow them about, and while they stand nobody wins as the last one left. A latecomer sets up along a free edge with no points, and plays last. A player who concedes cannot win, and their figures no longer count. A latecomer wins on points only with more than none.
clause_SN_light = With light tracking, the players keep their own turns, dials and tokens, and apply first-round immunity themselves. The referee keeps the rounds and the score. Each round it asks afresh where figures stand, and a roll for the start of a turn that nobody asked for is made before the round ends.
clause_SN_zones = Without a map, the players say who is inside the funnel or adjacent to it, and how many sharks are beside each figure. Both are remembered.
clause_SN_map = On a map, players move figures and mark blocking squares as they really are. In round 1, a shift within two squares of a figure's starting edge, or of the opposite one, is setting up, and keeps a figure's immunity.
