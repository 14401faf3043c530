effects_whom = Wähle dein Opfer.

target_anyone = Jemand, per Zufall
target_everyone = Alle
target_current = Wer dran ist
target_leader = Wer führt
target_last = Wer hinten liegt
target_you = Wer die Karte hat
target_left = Wer links davon sitzt
target_others = Alle anderen
target_chosen = Ein Gegner nach Wahl
