game_blurb = Get down the hall before the video ends, and mind the floor.
option_video = Play with a video
option_subtitles = Your video's subtitles

trapdoor_roll = Your turn. Roll the die.
trapdoor_moved = { NAME($seat) } is on square { $square }.
trapdoor_fell = Back to the start: { NAME($seats) }.
trapdoor_fact = { NAME($seat) }'s square
trapdoor_it = the trapdoor

view_square = Square
view_at-risk = On the trapdoor

## These stand in for Referee's own words about a gadget.

release_go-ahead = Hands clear. Ready for the trapdoor?
release_release = Open it!
release_ended_released = The trapdoor swings open.
