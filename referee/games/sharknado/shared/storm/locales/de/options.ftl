option_dice = Würfel
option_dice_app = Die Würfel der App
option_dice_real = Echte Würfel
option_shark-attack = Angriffswert eines Hais (Hausregel: keiner ist gedruckt)
option_sharks-always-hit = Haie treffen immer (Hausregel)
option_reroll-fours = Optionale Regel: bei fliegenden Haien jede 4 neu würfeln
option_pace-ms = Millisekunden zwischen den Phasen des Sturms
option_mover-seconds = Sekunden zum Lenken des Sturms (0: unbegrenzt)
