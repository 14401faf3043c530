goal_get-both-hikers = Get both your hikers to Lookout Point first.

guide_goal-title = The goal
guide_goal = You have two hikers, who start in Base Camp at the foot of the mountain. Get both to Lookout Point, the flag at the top, before anybody else does.
guide_turn-title = Your turn
guide_turn = Draw a card, and move one of your hikers up by that many spaces. You must move if you can, and you need no exact count at the top.
guide_special-cards-title = Special cards
guide_special-cards = Split 8 shares eight steps between your hikers, and Back 5 sends any hiker down. Switch swaps you with a rival, or moves you 11, and the Copter flies you from Base Camp to any hiker on the trail.
guide_rex-title = Rex
guide_rex = Rex is the spinning top. When you draw his card, let him loose down the trail, and tap whoever he hits.
guide_down-or-off-title = Down or off
guide_down-or-off = A hiker who is knocked down gets up on your next turn. One who is knocked off the trail starts again from Base Camp.
guide_caves-title = Caves
guide_caves = A cave is a hiding place beside the trail, with room for one hiker. End a move exactly there, and you may duck in, where Rex seldom reaches.

set-up_first-time-only = The first time only: stick a no-slip disk under each hiker. Put the Base Camp label at the foot of the trail, the Lookout Point label at the top, eyes in the six caves, and Rex's label on his winder.
set-up_stand-mountain-two = Stand the mountain's two halves on a hard, level surface, with a gap between them. Lay the top half's lip over the bottom half's, and press the three bumps until they lock.
set-up_takes-two-hikers = Each player takes the two hikers of their colour, and stands them in Base Camp.
set-up_shuffle-cards-put = Shuffle the cards, and put them face down beside the mountain.
set-up_leave-cards-box = Leave the cards in the box, because the phones deal them.
set-up_snap-top-into = Snap the top into the grooves under the winder. Turn the winder's lower half clockwise for 13 or 14 clicks, which is about two turns, and no further.
set-up_set-rex-his = Set Rex in his den at the summit, with the tabs lined up and his label facing down the trail. If he does not whistle on his way down, wind him a little more or less next time.
set-up_leave-top-box = Leave the top in the box, because the referee says whom Rex hits.
set-up_count-trail-referee = Count your trail, and note which spaces have caves. The referee expects { $trail ->
    [one] { $trail } space
   *[other] { $trail } spaces
} between Base Camp and Lookout Point, and the host can change that and the caves under Set-up.

hint_tr_draw = Each turn is one card.
hint_tr_which-card = Take the top card of the real deck, and tap its picture.
hint_tr_who-was-hit = Down is lying on the trail. Off is right off it, and so back to Base Camp.
hint_tr_is-loose = Keep your hands clear until Rex has stopped.
hint_release_go-ahead = Your tap makes the gadget let the real Rex go.
hint_release_report = The gadget cannot tell, so say what you saw.
hint_release_waiting = If the gadget does nothing, you can let Rex go by hand.
hint_card_move = A number card takes one of your hikers up by exactly that many spaces.
hint_card_back-5 = Back 5 sends any hiker on the trail five spaces down, even one of yours.
hint_card_split-8 = Split 8 shares eight steps between your two hikers, or gives all eight to one.
hint_card_switch-11 = Switch or Move 11: swap places with a rival on the trail, or climb eleven.
hint_card_copter = The Copter flies a hiker from Base Camp to stand beside any hiker on the trail.
hint_card_rex = The Rex card lets the top loose. He can hit anybody, even whoever drew him.
hint_cave = A cave holds one hiker, and Rex seldom reaches inside.
