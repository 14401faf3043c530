section_scenario = Das Szenario

clause_SN_players = Zwei bis vier Spieler; empfohlen sind 500 Punkte und vier Aktionen pro Zug.
clause_SN_order = Der Sturm zählt als Spieler und ist nach allen anderen dran.
clause_SN_start = Der Wirbel misst vier mal vier Felder und beginnt in der Mitte der Karte.
clause_SN_middle = Lässt sich der Wirbel nicht genau zentrieren, wird abgerundet. Er ist weder Gelände noch Ziel.
clause_SN_tuned = Ein Tisch darf Größe, Tempo und Schaden des Wirbels ändern, die erste Runde des Sturms und den Wurf, der einen Hai bringt. Vor seiner ersten Runde tut der Sturm nichts. Jeder andere Wert als der gedruckte ist eine Hausregel.
clause_SN_distance = Zähl bis zum nächsten Feld des Wirbels, ohne Wände und Höhe zu beachten: 0 ist im Wirbel, 1 ist angrenzend, und 2 oder mehr ist entfernt.

section_moving-storm = Den Sturm bewegen

clause_SN_roll-off = Der Zug des Sturms beginnt damit, dass alle zwei Würfel werfen. Gleichstände werden neu gewürfelt, und wer am höchsten würfelt, bewegt ihn.
clause_SN_ties = Es würfelt nur, wer Figuren hat. Jeder Gleichstand wird neu gewürfelt, auch um Platz zwei, bis alle Summen verschieden sind.
clause_SN_move = Der Wirbel zieht einen Würfel minus 2, mindestens aber 1, in gerader Linie über alles hinweg. Er zieht die ganze Strecke, außer der Kartenrand hält ihn auf.
clause_SN_straight = Wähle nach dem Wurf eine von acht Richtungen. Der Wirbel hält an, wenn ein weiterer Schritt einen Teil von ihm von der Karte schöbe; er gleitet nie am Rand entlang und braucht Platz für einen Schritt. Was er überquert, bleibt unversehrt.
clause_SN_mover = Wer das Stechen gewinnt, setzt auch die Haie. Hat der Tisch eine Zeit festgelegt und läuft sie ab, wählt der Schiri zufällig eine erlaubte Richtung und setzt die Haie auf die Seite, die dem Wirbel am nächsten ist.

section_sharks = Haie

clause_SN_sharks = Wirf nach der Bewegung einen Würfel für jede Figur, die zwei oder mehr Felder vom Wirbel entfernt ist. Bei einer 5 oder 6 landet ein Hai neben ihr. Als optionale Regel wird eine 4 neu gewürfelt.
clause_SN_shark-square = Erst wird für jede Figur gewürfelt, dann landet jeder Hai, dann wird gebissen. Ein Hai braucht ein angrenzendes Feld auf der Karte, das nicht blockiert ist und weder Figur noch Hai trägt. Gibt es keines, geht er verloren.
clause_SN_bite = Dann greift jeder Hai jede angrenzende Figur einmal mit Blades/Claws/Fangs an: Ein Treffer macht einen Würfel Schaden.
clause_SN_shark-attack = Ein Angriffswert für Haie ist nicht bekannt. Der Schiri nimmt 9; ein Tisch kann das ändern oder Haie immer treffen lassen.
clause_SN_bites = Jeder Biss ist ein eigener Angriff, den Kräfte mindern können, und vorher wird neu geprüft, ob der Hai angrenzt. Ein kritischer Fehlschlag entfernt den Hai. Ein Hai beißt keine Figur, die ihn hält oder auf ihm steht.
clause_SN_objects = Außerhalb des Sturmzugs ist ein Hai ein schwerer Gegenstand: Er gibt 2 auf einen Nahkampfangriff oder macht geworfen 3, und er ist weg, sobald er benutzt wird oder 3 Schaden nimmt.
clause_SN_shark-life = Haie bewegen sich nie und bleiben, bis sie benutzt oder zerstört werden.
clause_SN_probability-control = Probability Control wirkt auf den Angriff eines Hais, nicht auf den Sturm selbst.
clause_SN_reroll = Jeder darf den Angriffswurf oder Schadenswürfel eines Bisses neu würfeln lassen, bis die Liste der Bisse bestätigt ist. Beide Würfe bleiben im Protokoll. Auswürfeln, Entfernung, fliegende Haie und Schaden durch den Wirbel werden nie neu gewürfelt.

section_funnel-damage = Schaden durch den Wirbel

clause_SN_funnel-damage = Wirf zu Beginn eines Zuges einen Würfel für jede Figur, die an den Wirbel grenzt, oder zwei für eine darin, und nimm den höheren. Eine 5 oder 6 macht 1 unvermeidbaren Schaden, und eine 6 gibt zudem einen Aktionsmarker, der nicht überanstrengt.
clause_SN_funnel-token = Nur die Figuren des aktiven Spielers würfeln. Der Marker des Wirbels hält sich an die Grenze von zwei und gilt als in diesem Zug erhalten.
clause_SN_put-right = Stand eine Figur zu Beginn ihres Zuges doch näher am Wirbel, holt sie die fehlenden Würfel nach. Stand sie zu nah, als die Haie flogen, verliert sie ihren neuen Hai. Zieht sie erst danach dorthin oder wird dorthin gestoßen, behält sie ihn.
clause_SN_first-round-storm = Die Immunität der ersten Runde gilt für Bisse und Wirbelschaden. Haie landen trotzdem.

section_heroclix-2013 = HeroClix, Stand 2013

clause_SN_rounds = Gespielt wird reihum, mit einer Aktion pro Zug für je 100 Punkte des Teams.
clause_SN_own-turn = Aktionen vergibt nur, wer am Zug ist, und nur an eigene Figuren, die nicht k. o. sind.
clause_SN_action = Eine Figur führt pro Zug eine kostende Aktion aus und bekommt dafür einen Marker. Mit zwei Markern kann sie nicht handeln.
clause_SN_pushing = Ein zweiter Marker macht 1 Schaden durch Überanstrengung, den nur Willpower oder Indomitable ignoriert. Die Regeln von 2021 streichen das, und ein Tisch darf es auch.
clause_SN_clear = Am Ende eines Zuges verlieren die Figuren des Spielers, die darin keinen Marker bekamen, ihre Marker.
clause_SN_first-round = In Runde 1 kann eine Figur, die weder gehandelt noch sich bewegt hat, nicht angegriffen oder verletzt werden.
clause_SN_attack = Ein Angriff trifft, wenn zwei Würfel plus Angriffswert die Verteidigung erreichen. Ein Einserpasch verfehlt und macht dem Angreifer 1 unvermeidbaren Schaden. Ein Sechserpasch trifft, mit 1 Schaden mehr.
clause_SN_powers = Toughness zieht 1 vom Schaden ab, Invulnerability 2, Impervious 2 oder bei 5 oder 6 alles, und Invincible die Hälfte; pro Treffer nur eines davon. Bei 5 oder 6 weist Shape Change einen Angreifer ab, und Super Senses weicht jedem Treffer außer einem kritischen aus. Combat Reflexes gibt im Nahkampf 2 auf die Verteidigung.
clause_SN_halves = Invincible ignoriert bei ungeradem Schaden die größere Hälfte. Geteilte Punkte werden abgerundet.
clause_SN_knock-back = Ein Treffer mit Pasch stößt das Ziel pro erlittenem Schaden ein Feld zurück, außer es hatte dabei Charge oder Combat Reflexes. Es fliegt entlang der Reihe oder Spalte, die es mit dem Angreifer teilt, sonst diagonal. Eine Wand, blockiertes Gelände oder der Rand stoppt es mit 1 weiterem Schaden, der sich mindern lässt. Eine Figur stoppt es ohne Schaden.
clause_SN_ko = Ein K. o. bringt dem aktiven Spieler die Punkte der Figur. Im Zug ihres Besitzers gehen sie an den letzten Gegner, der sie verletzt hat, sonst werden sie gleichmäßig geteilt.

section_winning = Der Sieg

clause_SN_win = Wer zuletzt noch Figuren hat, gewinnt. Sonst gewinnen die meisten Siegpunkte, und bei Gleichstand entscheiden zwei Würfel.
clause_SN_storm-ko = Schlägt der Wirbel oder ein Hai eine Figur k. o., verliert ihr Besitzer ihre Punkte, und niemand bekommt sie.
clause_SN_last-figures = Der Rückstoß eines Bisses zählt für den Hai, ein geworfener Hai für den Werfer, und Summen können unter null fallen. Die Bisse werden vor dem Ende der Partie immer abgehandelt, und der Sturm besiegt nie zwei oder mehr Spieler.
clause_SN_limits = Es gibt kein Limit, außer der Tisch setzt eines. Läuft die Zeit ab, wird die Runde zu Ende gespielt. Dann prüft der Tisch den Punktestand, bevor ein Sieger genannt wird.

section_single = Solospiel

clause_SN_solo = Du hast eine Aktion für je 100 Punkte. Der Wirbel bleibt in der Mitte, als blockiertes Gelände, das sich nicht zerstören lässt.
clause_SN_solo-wind = Zu Beginn deines Zuges wirft jede Figur drei Würfel bis 5 Felder vom Wirbel, zwei bei 6 bis 10 und einen darüber. Jede 1 macht 1 unvermeidbaren Schaden.
clause_SN_solo-sharks = Am Ende deines Zuges bekommt jede Figur bei 5 oder 6 einen Hai, egal wie weit weg sie ist. Dann beißt jeder Hai jeden Nachbarn.
clause_SN_solo-fight = Ein Hai ist eine Figur mit einem Leben und Verteidigung 13.
clause_SN_solo-stop = Eine Figur muss anhalten, wenn sie neben einen Hai zieht, und würfeln, um sich von ihm zu lösen.
clause_SN_break-away = Man löst sich wie von jeder gegnerischen Figur: mit 4 oder mehr auf einem Würfel. Misslingt es, bleibt die Figur stehen und hat ihre Aktion verbraucht.
clause_SN_solo-together = Nach diesen Regeln können auch mehrere spielen.
clause_SN_solo-team = Sie spielen reihum mit je einem Team, die Haie fliegen einmal, wenn alle dran waren, und sie gewinnen oder verlieren gemeinsam.
clause_SN_solo-bystanders = Das gedruckte Ziel ist nicht bekannt. Hier stehen sechs Passanten 2 bis 4 Felder vom Wirbel, und eine angrenzende Figur rettet einen für eine Aktion. Rette alle, um zu gewinnen. Verlierst du alle Figuren oder erreichst ein selbst gesetztes Limit, gewinnt der Sturm.

section_what-referee-tracks = Was der Schiri mitführt

clause_SN_turn = Ein Zug muss nur beendet werden. Alle dürfen jederzeit Schaden, Heilung, Marker und K. o. eintragen. Ohne andere Angabe wird es dem zugeschrieben, der zuletzt gehandelt hat.
clause_SN_never-blocks = Der Schiri verhindert nie eine Kraft. Er merkt an, was regelwidrig aussieht, und der Besitzer einer Figur hat das letzte Wort darüber, was ein Angriff bewirkt hat.
clause_SN_comings-and-goings = Die Figuren eines Spielers, der Pause macht, behalten Felder, Drehscheiben und Punkte. Nichts kann sie angreifen, beißen oder verwehen, und solange sie stehen, gewinnt niemand als Letzter. Wer später kommt, stellt ohne Punkte an einem freien Rand auf und spielt als Letzter. Wer aufgibt, kann nicht gewinnen, und seine Figuren zählen nicht mehr. Wer später kommt, gewinnt nach Punkten nur mit mehr als null.
clause_SN_light = Im leichten Modus führen die Spieler Züge, Drehscheiben und Marker selbst und beachten selbst die Immunität der ersten Runde. Der Schiri führt Runden und Punkte. Jede Runde fragt er neu, wo die Figuren stehen, und ein vergessener Wurf zu Zugbeginn wird vor dem Rundenende nachgeholt.
clause_SN_zones = Ohne Karte sagen die Spieler, wer im Wirbel steht oder angrenzt und wie viele Haie neben jeder Figur sind. Beides wird gemerkt.
clause_SN_map = Auf einer Karte bewegen die Spieler Figuren und markieren blockierte Felder so, wie sie wirklich sind. In Runde 1 gilt ein Versetzen bis zwei Felder vom Startrand einer Figur, oder vom gegenüberliegenden, als Aufstellen und erhält ihre Immunität.
