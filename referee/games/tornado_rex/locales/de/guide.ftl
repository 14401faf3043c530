goal_get-both-hikers = Bring als Erstes beide Wanderer auf den Gipfel.

guide_goal-title = Das Ziel
guide_goal = Du hast zwei Wanderer, die im Basislager am Fuß des Berges starten. Bring beide vor allen anderen auf den Gipfel, zur Fahne ganz oben.
guide_turn-title = Dein Zug
guide_turn = Zieh eine Karte und steig mit einem Wanderer so viele Felder auf. Du musst ziehen, wenn du kannst, und oben brauchst du keine genaue Zahl.
guide_special-cards-title = Sonderkarten
guide_special-cards = Teile 8 verteilt acht Schritte auf deine Wanderer, und Zurück 5 schickt einen beliebigen hinunter. Tausch vertauscht dich mit einem Gegner oder bringt dich 11 vor, und der Heli fliegt dich vom Basislager zu einem Wanderer auf dem Pfad.
guide_rex-title = Rex
guide_rex = Rex ist der Kreisel. Ziehst du seine Karte, lass ihn den Pfad hinabsausen und tippe an, wen er trifft.
guide_down-or-off-title = Umgeworfen oder weg
guide_down-or-off = Ein umgeworfener Wanderer steht in deinem nächsten Zug auf. Wer vom Pfad gefegt wird, beginnt neu im Basislager.
guide_caves-title = Höhlen
guide_caves = Eine Höhle ist ein Versteck neben dem Pfad, mit Platz für einen Wanderer. Endest du genau dort, darfst du hineinschlüpfen, wohin Rex selten kommt.

set-up_first-time-only = Nur beim ersten Mal: Klebt unter jeden Wanderer eine rutschfeste Scheibe. Der Aufkleber fürs Basislager kommt an den Fuß des Pfads, der für den Gipfel nach oben, Augen in die sechs Höhlen und der von Rex auf seinen Aufzieher.
set-up_stand-mountain-two = Stellt die zwei Berghälften mit etwas Abstand auf eine harte, ebene Fläche. Legt die Kante der oberen Hälfte über die der unteren und drückt die drei Noppen ein, bis sie einrasten.
set-up_takes-two-hikers = Alle nehmen die zwei Wanderer ihrer Farbe und stellen sie ins Basislager.
set-up_shuffle-cards-put = Mischt die Karten und legt sie verdeckt neben den Berg.
set-up_leave-cards-box = Lasst die Karten in der Schachtel, denn die Handys teilen sie aus.
set-up_snap-top-into = Drückt den Kreisel in die Rillen unter dem Aufzieher. Dreht dessen untere Hälfte 13 oder 14 Klicks im Uhrzeigersinn, etwa zwei Umdrehungen, und nicht weiter.
set-up_set-rex-his = Setzt Rex in seinen Bau ganz oben, mit ausgerichteten Laschen und dem Aufkleber zum Pfad hin. Pfeift er auf dem Weg nach unten nicht, zieht ihn beim nächsten Mal etwas mehr oder weniger auf.
set-up_leave-top-box = Lasst den Kreisel in der Schachtel, denn der Schiri sagt, wen Rex trifft.
set-up_count-trail-referee = Zählt euren Pfad nach und merkt euch, welche Felder Höhlen haben. Der Schiri erwartet { $trail ->
    [one] { $trail } Feld
   *[other] { $trail } Felder
} zwischen Basislager und Gipfel, und der Gastgeber kann das und die Höhlen in den Einstellungen ändern.

hint_tr_draw = Jeder Zug ist eine Karte.
hint_tr_which-card = Nimm die oberste Karte vom echten Stapel und tippe ihr Bild an.
hint_tr_who-was-hit = Umgeworfen heißt: liegt auf dem Pfad. Vom Pfad gefegt heißt: zurück ins Basislager.
hint_tr_is-loose = Lass die Hände weg, bis Rex stillsteht.
hint_release_go-ahead = Wenn du tippst, lässt das Gerät den echten Rex los.
hint_release_report = Das Gerät weiß es nicht, also sag, was du gesehen hast.
hint_release_waiting = Tut das Gerät nichts, kannst du Rex von Hand loslassen.
hint_card_move = Eine Zahlenkarte bringt einen deiner Wanderer genau so viele Felder hinauf.
hint_card_back-5 = Zurück 5 schickt einen Wanderer auf dem Pfad fünf Felder hinab, auch einen von dir.
hint_card_split-8 = Teile 8 verteilt acht Schritte auf deine zwei Wanderer oder gibt einem alle acht.
hint_card_switch-11 = Tausch oder Vor 11: Tausche den Platz mit einem Gegner auf dem Pfad, oder steig elf auf.
hint_card_copter = Der Heli fliegt einen Wanderer vom Basislager neben einen beliebigen Wanderer auf dem Pfad.
hint_card_rex = Die Rex-Karte lässt den Kreisel los. Er kann alle treffen, auch dich.
hint_cave = Eine Höhle fasst einen Wanderer, und Rex kommt selten hinein.
