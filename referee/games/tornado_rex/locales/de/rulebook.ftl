section_setting-out = Aufbau

clause_TR_win = Wer zuerst beide Wanderer auf dem Gipfel hat, gewinnt.
clause_TR_win-at-once = Die Partie endet auf der Stelle: Niemand bekommt einen letzten Zug.
clause_TR_start = Alle beginnen mit zwei Wanderern einer Farbe im Basislager.
clause_TR_order = Gespielt wird in der Reihenfolge der Plätze.
clause_TR_comings-and-goings = Die Wanderer eines Spielers, der Pause macht, bleiben stehen und behalten ihre Höhlen. Keine Karte kann sie bewegen oder bei ihnen landen, und trifft Rex einen, wird er zurückgestellt. Wer später kommt, beginnt im Basislager und spielt als Letzter.
clause_TR_deck = Die 56 Karten liegen zu Beginn gemischt und verdeckt.
clause_TR_deck-mix = Das Regelheft listet die Karten nicht auf. Laut Wikipedia gibt es acht Rex-Karten, je sechs Vor 1, Vor 10 und Teile 8 und fünf von jeder anderen.
clause_TR_trail = Das Regelheft nennt die Länge des Pfads nicht. Bis ihr euren nachzählt, hat er 48 Felder, mit einer Höhle neben jedem siebten.
clause_TR_light = Beim leichten Mitführen verfolgt der Schiri nur Karten, Züge und Rex, und wer gewonnen hat, sagt es selbst.

section_turn = Ein Zug

clause_TR_draw = Ein Zug ist eine Karte oben vom Stapel.
clause_TR_move = Eine Zahlenkarte bringt einen deiner Wanderer genau so viele Felder vor.
clause_TR_leaving-camp = Jede Vorwärtskarte holt einen Wanderer aus dem Basislager; das erste Feld des Pfads zählt als 1.
clause_TR_lookout = Für den Gipfel braucht es keine genaue Zahl.
clause_TR_arrived = Ein Wanderer auf dem Gipfel ist am Ziel, und keine Karte bewegt ihn mehr.
clause_TR_no-passing = Eine Karte, die sich nutzen lässt, muss genutzt werden.
clause_TR_no-move = Eine Karte, die du nicht nutzen kannst, beendet deinen Zug.
clause_TR_sharing = Beliebig viele Wanderer können sich ein Feld des Pfads teilen.
clause_TR_placing = Ein Wanderer darf überall auf seinem Feld stehen, solange sein Sockel es berührt.
clause_TR_placing-rivals = Bewegt deine Karte einen fremden Wanderer, wählst du, wo auf dem Feld er steht, auch mitten im Weg.
clause_TR_reshuffle = Sind alle Karten gespielt, werden sie neu gemischt.
clause_TR_miscount = Geht der echte Stapel nicht auf, sagt der Schiri es, und es wird weitergespielt.

section_special-cards = Sonderkarten

clause_TR_switch-11 = Steig entweder 11 auf, oder tausche einen deiner Wanderer mit einem fremden. Beide müssen auf dem Pfad oder in Höhlen sein: nie im Basislager oder auf dem Gipfel.
clause_TR_switch-places = Getauschte Wanderer nehmen genau den Platz des anderen ein, auch in der Höhle, und keiner schlüpft in eine freie Höhle. Zwei auf einem Feld können nur tauschen, wenn einer in der Höhle ist.
clause_TR_split-8 = Verteile acht Schritte auf deine zwei Wanderer, oder gib einem alle acht. Schritte, die übrig sind, wenn einer den Gipfel erreicht, gehen an den anderen.
clause_TR_split-steps = Geteilt wird nur vorwärts, in beliebiger Reihenfolge, auch vom Basislager aus. Jeder Teil darf in einer Höhle enden, sogar in der, die der andere gerade verlassen hat. Schritte verfallen erst, wenn beide am Ziel sind.
clause_TR_back-5 = Schick einen beliebigen Wanderer fünf Felder den Pfad hinab, oder ins Basislager, wenn das näher ist.
clause_TR_back-5-targets = Es muss ein Wanderer auf dem Pfad oder in einer Höhle sein. Sind nur deine unterwegs, geht einer von deinen zurück.
clause_TR_copter = Flieg einen deiner Wanderer vom Basislager neben einen beliebigen Wanderer auf dem Pfad, aber nicht auf den Gipfel. Ist niemand im Basislager, bewirkt die Karte nichts.
clause_TR_copter-landing = Der andere Wanderer darf dein eigener oder in einer Höhle sein. Du landest auf dem offenen Pfad, und wer dort liegt, bleibt liegen.

section_caves = Höhlen

clause_TR_cave = Ein Wanderer, der auf- oder abwärts genau an einer leeren Höhle endet, darf hineinschlüpfen. Eine Höhle fasst einen Wanderer.
clause_TR_cave-slot = Eine Höhle liegt neben ihrem Feld, und hinein oder hinaus kostet keinen Schritt. Wer die Karte spielt, entscheidet, ob der Wanderer hineinschlüpft.

section_rex = Rex

clause_TR_rex = Bei einer Rex-Karte lässt du den Kreisel aus seinem Bau.
clause_TR_rex-jumps = Verlässt Rex den Pfad, war das trotzdem dein Zug.
clause_TR_rex-result = Wer Rex gezogen hat, meldet jeden Wanderer als unversehrt, umgeworfen oder vom Pfad gefegt; Treffer vor einem Sprung zählen. Ein aus der Höhle gewehter Wanderer liegt davor. Rex trägt niemanden in eine Höhle oder auf den Gipfel.
clause_TR_rex-nobody-out = Ist niemand auf dem Pfad, darf der Tisch den Start auslassen.
clause_TR_rewind = Rex läuft am besten mit 13 bis 14 Klicks des Aufziehers.
clause_TR_rex-simulated = Ein simulierter Rex springt in einem von vier Fällen ab, an einem beliebigen Feld. Von den Wanderern, die er passiert, wird einer von zwölf vom Pfad gefegt, und drei von zwölf werden umgeworfen; einer von zwölf wird aus der Höhle geweht.
clause_TR_knocked-down = Ein gestürzter Wanderer bleibt bis zum nächsten Zug seines Besitzers liegen und zählt dann ab dem nächsten Feld weiter.
clause_TR_stand-up = Alle deine gestürzten Wanderer stehen auf, wenn du ziehst, egal welche Karte.
clause_TR_stood-by-rival = Ein gestürzter Wanderer, den ein fremdes Tausch oder Zurück 5 bewegt, wird aufgestellt.
clause_TR_sprawled = Ein Wanderer, der über zwei Feldern liegt, gehört zu dem näher an seinen Füßen, im Zweifel zum unteren.
clause_TR_knocked-off = Ein Wanderer, der ganz vom Pfad gefegt wird, beginnt stehend neu im Basislager.
clause_TR_lookout-safe = Ein Wanderer, der vom Gipfel gestoßen wird, kommt dorthin zurück.
