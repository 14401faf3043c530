### Model-written, and not reviewed by a native speaker.

## Questioning a move

i-meant = Ich meinte…
amendment-needs-vote = Es wurde schon weitergespielt, also stimmt der Tisch über deine Änderung ab.
amendment-at-once = Die Partie springt zu diesem Moment zurück, mit deiner neuen Antwort.
amendment-in-place = Die Partie bleibt, wo sie ist, und niemand stimmt ab.
amendment-asks-again = Was danach eingegeben wurde, muss neu eingegeben werden.
entered-before = Vor der Änderung hattest du eingegeben: { $lines }
taken-back-too = Auch das wurde zurückgenommen: { $lines }
no-longer-applies = Das trifft nicht mehr zu.
enter-it-again = Erneut eingeben
something-else = Etwas anderes stimmt nicht
board-before = Vorher
board-after = Nachher
board-before-rewind = Vor dem Zurückspulen
board-now = Jetzt
changes-ringed = Änderungen sind umrandet.
which-board = Welches Brett
setting-up = Aufbau
turn-and-player = Zug { $turn }: { $name }
turn-number = Zug { $turn }
ask-to-undo-rewind = Zurückspulen aufheben lassen
nothing-yet = In diesem Zug ist noch nichts passiert.
tap-the-step = Tippe auf den Schritt, bei dem es zuerst schiefging.
dispute-note = Was stimmt nicht? (optional)
dispute-it = Anfechten
undo-rewind = Zurückspulen aufheben
just-correct = Nur korrigieren
undone = Zurückgenommen
silent-answer = Antwortet, ohne dass es etwas zu melden gibt.
the-gadget = Das Gerät
declared = Angesagt
from-the-app = Von der App

## The vote

dispute = Einspruch
wants-rewind-back = { $name } will das Zurückspulen aufheben
disputes-turn =
    { $turn ->
        [0] { $name } ficht den Aufbau an
       *[other] { $name } ficht Zug { $turn } an
    }
should-have-been = Richtig wäre gewesen: { $answer }
seconds-to-vote = Sekunden Zeit
more-time = Mehr Zeit
disputed = Angefochten
and-more = Und { $more } weitere.
seen-in-secret = { $name } hat eine verdeckte Karte gesehen.
revealed-since = Seitdem aufgedeckt
same-after-rewind = Nach dem Zurückspulen gibt die App dieselben Karten und Würfel.
nothing-revealed = Keine Karte und kein Würfel der App wurde gezeigt.
rewind-undoes =
    { $moves ->
        [one] Zurückspulen kostet { $moves } Spielzug
       *[other] Zurückspulen kostet { $moves } Spielzüge
    }
stakes = { rewind-undoes }.
stakes-after-reveals = { rewind-undoes }, und es waren schon Karten oder Würfel zu sehen.
host-decides = Der Gastgeber entscheidet. Ist die Zeit um, stimmen stattdessen die anderen ab.
needs-majority = Eine Änderung braucht { $needed } der { $voters } Stimmen. Schweigen zählt als Nein.
needs-everybody = Eine Änderung braucht alle. Ist die Zeit um, reichen { $needed } der { $voters } Stimmen, wenn niemand dagegen ist.
votes = Stimmen
voted-stand = Gilt
voted-rewind = Zurückspulen
voted-correct = Korrigieren
not-voted = hat nicht abgestimmt

## Correcting the record

is-correcting = { $name } korrigiert den Stand.
correct-after-end = Die Partie ist vorbei. Zum Korrigieren fichst du ihren letzten Spielzug an und spulst zurück.
you-correct = Der Tisch hat dafür gestimmt, dass du den Stand korrigierst.
correct-now = Jetzt korrigieren
leave-it = So lassen
what-is-wrong = Was stimmt nicht?
pick-a-fact = Das echte Brett hat immer recht. Wähle, was die App ändern soll.
find = Suchen
no-such-fact = So etwas wird gerade nicht erfasst.
look-first = Um ein Geheimnis zu korrigieren, sieh dir zuerst deine Geheimnisse an.
everybody-is-told = Alle erfahren, was du änderst und warum.
why = Grund
nothing-changed = Du hast noch nichts geändert.
correct-it = Korrigieren

## The proof and the receipt

download-log = Protokoll herunterladen
proof = Der Nachweis
checking-dice = Die Würfel werden geprüft…
check-at-close = Die Würfel werden geprüft, sobald der Tisch geschlossen ist.
check-dice = Würfel prüfen
check-dice-note = Damit bittest du, den Tisch zu schließen. Das deckt seine Geheimnisse auf, und Einsprüche gehen dann nicht mehr.
download-receipts =
    { $downloads ->
        [1] Der Beleg für deinen Download
       *[other] Belege für deine Downloads, der älteste zuerst
    }
record-contradicted = Das Protokoll des Schiris passt nicht mehr zu dem, was dieses Handy bei Eintrag { $seq } gesehen hat. Entweder wurde eine ältere Sicherung eingespielt oder der Verlauf umgeschrieben. Das ist der Nachweis:
entropy-missing = Der Zufall, den dieses Handy geschickt hat, ist nicht in Würfel und Karten eingeflossen.
record-is-wrong = Das Protokoll geht nicht auf
show-the-others = Zeig es den anderen. Es bleibt im Menü unter Beleg stehen.
understood = Verstanden
receipt = Beleg
receipt-about = Dieses Handy merkt sich einen Fingerabdruck der bisherigen Partie und warnt dich, wenn sich die Vergangenheit ändert.
entropy-used = Der Zufall dieses Handys ist in die Würfel eingeflossen.
check-a-log = Heruntergeladenes Protokoll prüfen
deleted-title = Tisch { $code }
table-deleted = Tisch { $code } wurde gelöscht
log-kept = Dieses Handy hat sein Protokoll aufbewahrt.
