section_setting-out = Aufbau

clause_SM_start = Baut Tornado Rex auf. Legt den Wirbel über die vier mittleren Felder. Alle nehmen drei Steine und eine Waffenkarte und schreiben einen Zettel für die Grube.
clause_SM_comings-and-goings = Wer Pause macht, behält Steine, Karten und Zettel. Sturm, Haie, Duelle und Dr Mastiff gehen an ihm vorbei. Wer später kommt, beginnt im Basislager mit so vielen Steinen und Waffen, wie die anderen zu Beginn hatten, wirft einen Zettel in die Grube und spielt als Letzter.
clause_SM_win = Bring beide Wanderer auf den Gipfel und hab keine Steine mehr. Ohne das Band gewinnst du damit.
clause_SR_pit = Mit dem Band zieht dann in jedem deiner Züge einen Zettel, wer links von dir sitzt. Dein eigener gewinnt.
clause_SR_demands = Verlangt Dr Mastiff eine Antwort, hat die genannte Person 12 Sekunden, oder die vom Tisch gewählte Zeit, um sie auf dem Handy zu geben. Sonst büßt sie wie angedroht. Ein Tisch darf das abschalten.
clause_SR_remarks = Ab und zu kommentiert Dr Mastiff ein Duell, eine Pechsträhne, einen Fehlgriff in die Grube oder den Sieg der letzten Partie. Ein Kommentar ändert nichts.
clause_SM_tape-end = Das Band läuft 30, 43 oder 60 Minuten, für zwei, drei oder vier Spieler. Endet es zuerst, gewinnt Dr Mastiff.

section_turn = Dein Zug

clause_SM_funnel = Würfle zuerst für jeden Wanderer neben dem Wirbel, darin mit dem höheren von zwei Würfeln. Eine 5 oder 6 wirft ihn um, ein Feld zurück. Bei einer 6 kann er in diesem Zug nicht ziehen.
clause_SM_rex = Spiel dann einen Zug Tornado Rex. Rex fegt auch alle Haie weg.

section_keystones-duels = Steine und Duelle

clause_SM_keystones = Wer in eine Höhle schlüpft oder den Gipfel erreicht, legt einen Stein auf den Haufen.
clause_SR_weapon-draw = Jeder Stein, den du loswirst, bringt eine Waffenkarte.
clause_SM_duel = Endet deine Bewegung auf dem Feld eines Gegners, darfst du ihn fordern.
clause_SR_weapon-duel = Habt ihr beide Waffenkarten, spielt ihr je eine verdeckt. Die höhere gewinnt.
clause_SR_dice-duel = Sonst werft ihr je einen Würfel. Gleichstand ändert nichts.
clause_SR_which-keystone = Wer gewinnt, gibt der anderen Seite einen Stein: einen eigenen, sonst einen vom Haufen.
clause_SM_top-duel = Bist du oben und hast noch Steine, ist dein Zug ein Würfelduell mit wem du willst.

section_storm = Der Sturm

clause_SM_storm = Nach jeder Runde gibt es ein Stechen mit zwei Würfeln. Wer gewinnt, lenkt. Höhlen, Basislager und Gipfel sind sicher.
clause_SM_funnel-moves = Der Wirbel zieht einen Würfel minus zwei hinauf oder hinab, mindestens aber ein Feld.
clause_SM_sharks = Jeder Wanderer, der zwei oder mehr Felder vom Wirbel entfernt ist, würfelt. Bei 5 oder 6 landet ein Hai auf einem leeren Feld neben ihm.
clause_SM_bite = Jeder Hai beißt seine Nachbarn ab 7 mit zwei Würfeln und treibt sie einen halben Würfel zurück, aufgerundet. Bei einem Einserpasch ist der Hai weg.
clause_SM_fight-back = Wirst du gebissen, darfst du stattdessen eine Waffenkarte abwerfen, um den Hai zu erlegen.

section_tape = Das Band

clause_SM_tape = Dr Mastiff unterbricht. Tu sofort, was er sagt.
clause_SM_tape-waits = Er wartet, solange Rex los ist, aber die Uhr läuft weiter.
clause_SM_fate = Schicksalskarten sagen, was sie tun. Eine behaltene spielst du, wann du willst.
clause_SR_house-powers = Eine dauerhafte Karte kann ein Duell, das Ziehen einer Waffe oder einen Versuch an der Grube verändern.
clause_SM_owed-turns = Aussetzen summiert sich. Ein Extrazug folgt auf deinen eigenen.

section_race_1 = Wie in Tornado Rex: Aufbau
section_race_2 = Wie in Tornado Rex: Ein Zug
section_race_3 = Wie in Tornado Rex: Sonderkarten
section_race_4 = Wie in Tornado Rex: Höhlen
section_race_5 = Wie in Tornado Rex: Rex
