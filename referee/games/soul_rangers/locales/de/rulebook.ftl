section_setting-out = Aufbau

clause_SR_aim = Lass dich zum Ranger befördern, bring deine sechs Steine zurück in die Kanalisation, komm nach Hause und lass deinen eigenen Zettel aus der Schleimgrube ziehen.
clause_SR_players = Es spielen zwei bis sechs. Der Oberschmutzfink beginnt, dann geht es in der Reihenfolge der Plätze weiter.
clause_SR_start = Du beginnst mit einem Hohlkopf und sechs Steinen, einem jeder Farbe. Pro Spieler liegt ein Segment mit der Farbseite nach oben.
clause_SR_slips = Alle schreiben auf einen Zettel für die Schleimgrube, wovor sie sich am meisten ekeln.
clause_SR_slips-deadline = Zum Schreiben bleiben 90 Sekunden, oder ein Viertel des Bandes, wenn das weniger ist. Auch ein leerer Zettel zählt.
clause_SR_filthiest = Alle werfen einen Würfel. Wer am niedrigsten würfelt, ist der Oberschmutzfink und setzt die Regeln und Dr Mastiffs Befehle durch.
clause_SR_filthiest-tie = Bei Gleichstand um den niedrigsten Wurf würfeln die Beteiligten neu.
clause_SR_segments = Der Oberschmutzfink wählt, welche Segmente mit der Farbseite nach oben bleiben. Jeder Hohlkopf beginnt auf seinem Zuhause an der Ringstraße.
clause_SR_disobeying = Ungehorsam oder Schummeln kostet einen Zug.
clause_SR_promotion = Lande genau auf dem Grabstein eines farbigen Segments, und du wirst sein Ranger. Nach einem Sechstel eines erzeugten Bandes werden alle Übrigen zufällig befördert.
clause_SR_promoted = Bei der Beförderung wird das Segment umgedreht, der Ranger beginnt auf dessen Schädel und zieht ab dem nächsten Zug, und der Hohlkopf wird zum Schergen.
clause_SR_numbskull = Ein Hohlkopf kann nichts ablegen und ist für Schergen unerreichbar, kann aber zum Würfelduell gefordert werden.

section_turn = Ein Zug

clause_SR_turn = Wähle Ranger oder Schergen, würfle, zieh die echte Figur und sag, worauf sie mit genauem Wurf gelandet ist. Der Schiri führt keinen Plan, deshalb wird ein echter Wurf zum Ziehen nicht gemeldet.
clause_SR_unclaimed = Kein Ranger darf ein farbiges Segment betreten, bis jemand es beansprucht und auf die Kanalseite gedreht hat.
clause_SR_black-holes = Ein Schwarzes Loch hält weder Ranger noch Schergen fest.
clause_SR_no-board = Ohne Brett sagt der Zufall, worauf jeder Wurf landet.
clause_SR_missed-turns = Aussetzen summiert sich und gilt auch fürs Ziehen aus der Grube. In Duellen verteidigst du dich trotzdem. Ein Extrazug folgt auf deinen eigenen.
clause_SR_comings-and-goings = Wer Pause macht, behält Figuren, Steine, Karten und ausgesetzte Züge, und sein Zettel bleibt in der Grube. Niemand kann ihn fordern, bestehlen oder ihm etwas geben, und Dr Mastiff lässt ihn in Ruhe. War er der Oberschmutzfink, übernimmt der Spieler zu seiner Linken. Wer später kommt, beginnt als Hohlkopf mit voller Platte, wirft einen Zettel in die Grube und spielt als Letzter.
clause_SR_shed = Lande genau auf einem leeren Steinfeld, und du darfst deinen Stein dieser Farbe ablegen.
clause_SR_shed-one = Ablegen ist freiwillig, ein Stein pro Landung. Das Brett ist zu Beginn leer.
clause_SR_choices = Nach 45 Sekunden werden Stein, Karte oder Opfer für dich gewählt: das Erste auf der Liste.
clause_SR_booklet = Ein Tisch darf die Hausregel für Beförderung, Entführung oder Lösegeld abschalten. Er wendet dann sein eigenes Regelheft an und trägt das Ergebnis ein.
clause_SR_free-play = Mit dem echten Band, oder wenn Züge nicht angesagt werden, darfst du jederzeit eine Tat eintragen. Der Tisch bürgt dafür, dass sie dir zustand.

section_powers = Kräfte

clause_SR_powers = Solange du keinen Stein einer Farbe hast, besitzt du die Kraft, die deine Rangerkarte dafür nennt. Bekommst du die Farbe zurück, ruht die Kraft.
clause_SR_double-dice = Scherge und Doppelwürfel gehören zu den vier Kräften, die jeder Ranger hat. Mit Doppelwürfel wirfst du einen oder zwei Würfel.
clause_SR_house-powers = Die anderen beiden gemeinsamen Kräfte sind Waffen und Neuwurf. Welche Farbe was bringt, die Namen der Ranger außer Nof sowie Adlerauge, Stichentscheid, Langer Arm, Dickes Fell und Klein gewinnt stammen aus dem Paket.

section_duels = Duelle

clause_SR_weapon-draw = Jedes Mal, wenn du einen Stein loswirst, ziehst du eine der 36 Waffenkarten mit Werten von 1 bis 12.
clause_SR_hands = Handkarten sind geheim und unbegrenzt, und du ziehst auch ohne die Kraft. Ein leerer Stapel wird aus den Abwürfen neu gebildet; gibt es keine, gibt es keine Karte.
clause_SR_weapon-mix = Von jedem Wert gibt es drei Karten, benannt vom Paket.
clause_SR_weapon-duel = Zwei Spieler mit der Kraft Waffen legen je eine Karte verdeckt hin, und beide werden zugleich aufgedeckt. Die höhere gewinnt, und wer gewinnt, gibt der anderen Seite einen Stein. Beide Karten werden abgeworfen, und bei Gleichstand geschieht sonst nichts.
clause_SR_weapon-duel-when = Ein Waffenduell ersetzt deine Bewegung, auf jede Entfernung, und lässt sich nicht ablehnen. Beide brauchen eine Karte. Befiehlt es das Band oder eine Schicksalskarte, braucht es keine Kraft.
clause_SR_stalling = Nach 30 Sekunden, oder der vom Tisch gewählten Zeit, wird die niedrigste Karte gespielt. Niemand kann das früher erzwingen.
clause_SR_dice-duel = Lande genau auf einem Schädel, und du darfst jemanden mit je einem Würfel herausfordern. Wer höher würfelt, gibt der anderen Seite einen Stein. Gleichstand zählt nicht.
clause_SR_dice-duel-dice = Auch mit Doppelwürfel ist es je ein Würfel, und gewinnt die verteidigende Seite, gibt sie den Stein.
clause_SR_which-keystone = Wer gewinnt, wählt. Ein Stein von der eigenen Platte bringt eine Karte und seine Kraft. Ohne eigenen kommt einer vom Brett, nie von einem Schergen, und bringt nichts ein. Liegt dort keiner, bewegt sich nichts.

section_grunts = Schergen

clause_SR_grunt = Gewinnst du die Kraft Scherge, kommt dein Scherge auf den Schädel deines eigenen Kanals. In jedem Zug bewegst du ihn oder deinen Ranger, nie beide. Keine Kraft außer Superscherge wirkt auf ihn.
clause_SR_frozen = Ein Scherge wirft immer einen Würfel und erstarrt mit seiner Last, solange die Kraft ruht. Was er trägt, zählt für niemanden.
clause_SR_pick-up = Ein Scherge, der genau auf einem Stein landet, darf ihn aufheben. Er trägt nur einen, ein Superscherge beliebig viele.
clause_SR_delivery = Ein Scherge, der genau auf einem fremden Ranger landet, übergibt seinen Stein und kehrt auf seinen Schädel zurück.
clause_SR_loads = Die Lieferung ist Pflicht. Ein Superscherge hebt pro Landung einen Stein auf und liefert alle auf einmal. Hat er diese Kraft verloren, liefert er sie einzeln.
clause_SR_kidnap = Mit der Kraft entführt Nof einen fremden Schergen, indem er genau auf ihm landet. Dieser verlässt mit seiner Last das Brett.
clause_SR_ransom = In deinem Zug darfst du vor dem Ziehen einen Stein nach Nofs Wahl nehmen oder, wenn Nof keinen hat, eine Waffenkarte abgeben. Dein Scherge kehrt beladen auf seinen Schädel zurück. Verliert Nof die Kraft, kommt er frei.

section_fate-cards = Schicksalskarten

clause_SR_fate = Zieh auf Befehl eine Schicksalskarte und lies sie vor, außer sie verbietet es. Eine dauerhafte bleibt für alle sichtbar liegen. Bewirkt eine weder jetzt noch später etwas, leg sie unter den Stapel und zieh eine andere.
clause_SR_fate-after = Jede Karte wird pro Ziehen höchstens einmal versucht. Eine sofortige kommt unter den Stapel. Eine behaltene darf jederzeit gespielt werden und kommt dann darunter. Widersprechen sich zwei dauerhafte, gilt die neuere.
clause_SR_fate-cards = Was jede Karte tut, steht im Paket. Die eingebauten Karten stammen vom Schiri und sind nicht die gedruckten.

section_tape = Das Band

clause_SR_tape = Die Ansagen kommen aus dem Paket, und die eingebauten stammen vom Schiri. Ein erzeugtes Band hat etwa 36 pro Stunde, die immer schneller kommen, und Warnungen zu festen Zeiten. Kein Satz fällt in drei Partien zweimal.
clause_SR_check-ups = Ein kleiner Tisch schafft in seiner Stunde mehr Züge, deshalb fügt das eingebaute Band Kontrolltermine ein: zwölf zu zweit, fünf zu dritt und zwei zu viert. Bei jedem nimmt zwei Steine vom Brett, wer höchstens noch einen hat.
clause_SR_demands = Verlangt Dr Mastiff eine Antwort, hat die genannte Person 12 Sekunden, oder die vom Tisch gewählte Zeit, um sie auf dem Handy zu geben. Sonst büßt sie wie angedroht. Ein Tisch darf das abschalten.
clause_SR_remarks = Ab und zu kommentiert Dr Mastiff ein Duell, eine Pechsträhne, einen Fehlgriff in die Grube oder den Sieg der letzten Partie. Ein Kommentar ändert nichts.
clause_SR_cue = Eine Ansage unterbricht sofort, und danach wird die offene Frage neu gestellt. Verdeckt liegende Karten bleiben verdeckt. Ein Hohlkopf, der im eigenen Zug befördert wird, zieht nicht weiter. Eine Ansage, die auf niemanden passt, entfällt, und bei Gleichstand der Ziele entscheidet der Zufall.
clause_SR_real-tape = Mit dem echten Band schweigt der Schiri, und seine Uhr läuft nur mit: Alle dürfen einzählen, sie stellen oder nachstellen.
clause_SR_own-tape = Ein Bildschirm, der eure eigene Kopie des Bandes abspielt, hält sich an die Spieluhr. Stockt er, pausiert die Partie, und am Ende wird der Tisch sofort gefragt.
clause_SR_light = Nur mit Dr Mastiff verwaltet der Tisch Steine, Karten und Grube selbst und führt seine Befehle aus. Ein Befehl, der sich nicht befolgen lässt, verfällt. Wer gewinnt, hält das Band an.
clause_SR_orders = Der Oberschmutzfink sorgt dafür, dass Dr Mastiffs Befehle befolgt werden.

section_winning = Der Sieg

clause_SR_home = Hast du keine Steine mehr, kehre auf dein eigenes Zuhause zurück.
clause_SR_pit = In deinem nächsten Zug zieht der Oberschmutzfink einen Zettel und liest ihn vor. Ist es deiner, gewinnst du. Wenn nicht, kommt er zurück, und du versuchst es in jedem Zug wieder. Du kannst weiter angegriffen werden.
clause_SR_who-may-win = Versuchen darf es, wer ohne Steine genau auf dem eigenen Zuhause gelandet ist, und das Ziehen ist der ganze Zug. Wer einen Stein bekommt, muss ihn ablegen und wieder nach Hause kommen; war der Zettel noch nicht gezogen, wird in diesem Zug stattdessen gezogen wie sonst.
clause_SR_whose-slip = Ein Zettel wird nach Besitzer zugeordnet, nicht nach Wortlaut, und wer ihn schrieb, wird nur beim Sieg genannt. Für den Oberschmutzfink selbst zieht, wer links von ihm sitzt.
clause_SR_hour = Hat am Ende des Bandes niemand gewonnen, gewinnt Dr Mastiff.
clause_SR_tape-end = Ein erzeugtes Band endet nach der Spieluhr. Das echte endet erst, wenn ein Mensch es sagt.
