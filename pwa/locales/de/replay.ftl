### Model-written, and not reviewed by a native speaker.

## The replay

replay-title = Wiederholung von { $game } { $code }
share-or-download = Teilen oder herunterladen
dispute-step = Diesen Schritt anfechten
show-latest = Zum neuesten Stand
everybody = Alle
seen-by = Sichtweise
sides-open-later = Die Sicht der anderen wird frei, sobald der Tisch geschlossen ist.
replay-shut = Nur wer an diesem Tisch gespielt hat, kann die Wiederholung sehen. Bitte jemanden davon um einen Link.
replay-controls = Steuerung der Wiederholung
entry = Eintrag
replay-place = Zug { $turn }. Schritt { $step } von { $steps }
replay-place-undone = { replay-place }, zurückgenommen
replay-play = Abspielen
previous-turn = Voriger Zug
previous-step = Voriger Schritt
next-step = Nächster Schritt
next-turn = Nächster Zug

## Sharing a game

share-title = Diese Partie teilen
link-to-turn = Ein Link zu Zug { $turn }
link-to-move = Ein Link zu diesem Spielzug
link-about = Wer ihn hat, kann die ganze Partie ansehen, aber nichts ändern.
link-shows-hands = Dazu gehören alle Handkarten.
link-hides-secrets = Geheimnisse sind erst zu sehen, wenn der Tisch geschlossen ist.
log = Das Protokoll
log-closed = Seine Kette und jeder Wurf lassen sich auf jedem Handy prüfen.
log-open = Seine Kette lässt sich schon jetzt prüfen, jeder Wurf erst, wenn der Tisch geschlossen ist.
log-holds-secrets = Bis dahin enthält die Datei deine eigenen Geheimnisse.
