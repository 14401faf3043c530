### Model-written, and not reviewed by a native speaker.

## The checking page

check-a-game = Eine Partie prüfen
choose-a-log = Wähle ein Protokoll von Referee. Es wird auf diesem Gerät geprüft und nirgendwohin gesendet.
log-file = Das Protokoll
receipts-field = Belege von den Handys der Spieler, einer pro Zeile (optional)
kept-logs = Protokolle, die dieses Handy aufbewahrt hat
save-page-note = Eine Seite ist nur so ehrlich wie der Server, der sie schickt. { $link } von einem, dem du vertraust. Die gespeicherte Datei läuft ohne Server.
save-page = Speichere diese Seite
bad-receipt = Ein Beleg besteht aus einer Zahl, einem Doppelpunkt und mindestens 16 Buchstaben und Ziffern.
checking = Wird geprüft…
check-table = { $code } prüfen
download = Herunterladen

## What a check proves, and what it does not

verdict-tampered = Dieses Protokoll wurde manipuliert
verdict-older = Das Protokoll ist älter als der Beleg
verdict-unreadable = Das lässt sich nicht prüfen
verdict-confirmed = Protokoll und Würfel sind in Ordnung
verdict-open = Bisher unversehrt, aber die Würfel lassen sich noch nicht prüfen
proved-chain = Die { $entries } Einträge von Tisch { $code } ({ $names }) bilden eine lückenlose Kette, und alles in der Datei ist so, wie es aufgezeichnet wurde.
proved-seed = Der Seed ist der, auf den sich der Tisch festgelegt hat, bevor jemand Platz nahm.
proved-dice = Aus diesem Seed folgt jeder Wurf und jedes Mischen der App. Zahlen insgesamt: { $outcomes }.
proved-no-dice = Die App hat in dieser Partie weder gewürfelt noch gemischt.
proved-receipt = Das Protokoll passt zum Beleg, der Verlauf bis dorthin wurde also nicht umgeschrieben.
names-left-out = Aus dieser Datei wurden Namen oder Notizen entfernt: { $count } insgesamt.
not-proved = Was das nicht beweist
unproved-dice = Die Würfe und das Mischen. Der Seed bleibt geheim, bis der Tisch geschlossen ist.
unproved-history = Dass dies die Partie ist, die gespielt wurde. Ohne Beleg bestünde auch ein von vorn bis hinten umgeschriebener Verlauf.
unproved-rules = Dass die Regeln richtig angewendet und die Karten so verteilt wurden, wie sie gemischt waren. Der Befehl „referee verify“ prüft die Entscheidungen.
unproved-foresight = Dass niemand die Würfe kommen sah. Wer den Server betreibt, kennt den Seed und kann sie vorhersehen.
unproved-declared = Echte Würfel und Karten. Sie stehen so im Protokoll, wie die Spieler sie angesagt haben.

## A file that cannot be checked

foreign-file = Das ist kein Protokoll von Referee.
log-too-large = Diese Datei hat mehr als { $megabytes } MB und ist damit größer als jedes Protokoll.
empty-file = Die Datei ist leer.
file-changed = Die Datei hat sich seit der Auswahl geändert oder ist weg. Wähle sie noch einmal.
newer-format = Das Protokoll hat Format { $format }: Dafür braucht es eine neuere Fassung dieser Seite.
not-json = Die Datei ist in Zeile { $line } beschädigt: Das ist kein JSON.
key-twice = Die Datei ist in Zeile { $line } beschädigt: Ein Objekt hat denselben Schlüssel zweimal.
file-cut-short = Die Datei ist abgeschnitten: Sie endet mitten in einem Eintrag.
log-cut-short = Das Protokoll ist abgeschnitten: Es endet vor dem Schließen, das seinen Seed aufgedeckt hat.
older-than-receipt = Es ist unversehrt, wurde aber gespeichert, bevor der Beleg abgelesen wurde. Lade es noch einmal herunter und prüfe das neue.

## An entry that was tampered with

entry-misdated = Eintrag { $seq } ist früher datiert als der Eintrag vor ihm.
entry-withholds-secret = Eintrag { $seq } hält ein Geheimnis zurück, obwohl der Seed aufgedeckt ist.
entry-wrong-roll = Eintrag { $seq } enthält einen Wurf oder eine Karte, die nicht aus dem Seed folgt.
entry-not-opening = Eintrag { $seq } ist nicht die Eröffnung eines Tisches mit seinem versiegelten Seed.
entry-unknown-format = Eintrag { $seq } nennt ein Format, das es nie gab.
entry-wrong-seed = Eintrag { $seq } deckt einen anderen Seed auf als den, auf den sich der Tisch festgelegt hat.
entry-impossible = Eintrag { $seq } enthält Ereignisse, die nicht passiert sein können.
entry-withholds-seed = Eintrag { $seq } hält den Seed zurück, obwohl der Tisch geschlossen ist.
entry-missing = Eintrag { $seq } fehlt: Das Protokoll endet vor Eintrag { $receipt }, den der Beleg nennt.
entry-contradicts-receipt = Eintrag { $seq } widerspricht dem Beleg: Der Verlauf wurde dort oder früher umgeschrieben.
entry-malformed = Eintrag { $seq } hat nicht die Form eines Eintrags.
entry-out-of-order = Eintrag { $seq } fehlt oder steht falsch: Der an seiner Stelle hat die Nummer { $found }.
entry-wrong-hash = Eintrag { $seq } passt nicht zu seinem Hash: Er wurde geändert oder gehört zu einem anderen Verlauf.
entry-wrong-secret = Eintrag { $seq } enthält ein anderes Geheimnis als das, das er versiegelt hat.
entry-wrong-text = Eintrag { $seq } enthält einen Namen, eine Notiz oder einen Zettel, den er so nicht festgehalten hat.
entry-stray-text = Eintrag { $seq } enthält einen Text, auf den keiner seiner Datensätze verweist.
