### Model-written, and not reviewed by a native speaker.

## Questioning a move

i-meant = Ich meinte…
amendment-about = Spätere Spielzüge bleiben, soweit sie noch passen. Kostet die Änderung jemanden etwas, stimmt der Tisch vorher ab.
something-else = Etwas anderes stimmt nicht
board-before = Vorher
board-after = Nachher
board-before-rewind = Vor dem Zurückspulen
board-now = Jetzt
changes-ringed = Änderungen sind umrandet.
which-board = Welches Brett
setting-up = Aufbau
no-turns = Die Partie
this-move = Dieser Spielzug
turn-and-player = Zug { $turn }: { $name }
turn-number = Zug { $turn }
ask-to-undo-rewind = Zurückspulen aufheben lassen
nothing-yet = In diesem Zug ist noch nichts passiert.
tap-the-step = Tippe auf den Schritt, bei dem es zuerst schiefging.
dispute-note = Was stimmt nicht? (optional)
dispute-it = Anfechten
dispute-alone = Nur diesen Spielzug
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
wants-a-correction = { $name } bittet um eine Korrektur
wants-to-finish = { $name } möchte jetzt beenden
disputes-turn =
    { $turn ->
        [0] { $name } ficht einen Spielzug an
       *[other] { $name } ficht Zug { $turn } an
    }
should-have-been = Richtig wäre gewesen: { $answer }
seconds-to-vote = Sekunden Zeit
more-time = Mehr Zeit
disputed = Angefochten
and-more = Und { $more } weitere.
seen-in-secret = { $name } hat eine verdeckte Karte gesehen.
revealed-since = Schon gesehen, wird zurückgenommen
same-after-rewind = Nach dem Zurückspulen gibt die App dieselben Karten und Würfel.
nothing-revealed = Nichts, was die App gezeigt hat, wird zurückgenommen.
rewind-undoes =
    { $moves ->
        [one] Ein Ja nimmt { $moves } Spielzug zurück
       *[other] Ein Ja nimmt { $moves } Spielzüge zurück
    }
stakes = { rewind-undoes }.
stakes-reveals = Karten oder Würfel wurden schon gesehen.
moves-held =
    { $moves ->
        [one] { $moves } späterer Spielzug wartet auf eine neue Antwort und bleibt, wenn er noch passt.
       *[other] { $moves } spätere Spielzüge warten auf eine neue Antwort und bleiben, wenn sie noch passen.
    }
host-decides = Der Gastgeber entscheidet. Ist die Zeit um, stimmen stattdessen die anderen ab.
needs-majority = Eine Änderung braucht { $needed } der { $voters } Stimmen. Schweigen zählt als Nein.
needs-everybody = Eine Änderung braucht alle. Ist die Zeit um, reichen { $needed } der { $voters } Stimmen, wenn niemand dagegen ist.
votes = Stimmen
yes-for-the-device = Ein Ja gilt für alle an diesem Gerät.
voted-stand = Gilt
voted-rewind = Zurückspulen
not-voted = hat nicht abgestimmt

## Correcting the record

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
