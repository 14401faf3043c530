chat_test = Dies ist ein Test von Referee.
chat_line = { $game }, Tisch { $table }: { $text }
chat_result = { $game }, Tisch { $table }: { $text } Mitgespielt haben: { $names }.
chat_taken-back = { $game }, Tisch { $table }: „{ $text }“ wurde zurückgenommen.

highlight_turn_name = Neuer Zug
highlight_turn_label = Ein Zug beginnt

highlight_due_name = Auslösen fällig
highlight_due_name_named = { $subject } fällig
highlight_due_label = Gleich wird ausgelöst
highlight_due_label_named = { $subject } kommt gleich

highlight_release_name = Auslösen
highlight_release_name_named = { $subject } losgelassen
highlight_release_label = Ein Gerät soll auslösen
highlight_release_label_named = { $subject } wird losgelassen

highlight_storm_name = Sturm
highlight_storm_label = Der Sturm kommt

highlight_cue_name = Ansage
highlight_cue_label = Das Band spricht

highlight_win_name = Sieg
highlight_win_label = Die Partie endet

delivery_redirect = Die Antwort war { $status }. Weiterleitungen wird nicht gefolgt, gib also die Zieladresse an.
delivery_status = Die Antwort war { $status }.
delivery_password = Das Passwort stimmt nicht ({ $status }). Gib Benutzer und Passwort neu ein.
delivery_forbidden = Die Anfrage ist nicht erlaubt ({ $status }). Prüfe Passwort und Einstellungen.
delivery_not-found = Unter dieser Adresse gibt es nichts ({ $status }). Prüfe die URL.
delivery_no-name = Der Name wurde nicht gefunden. Prüfe die Schreibweise oder gib die IP-Adresse an.
delivery_certificate = Dem Zertifikat wird für diesen Namen nicht vertraut.
delivery_now-https = Das Gerät spricht nur https, und Referee nutzt das ab jetzt. Versuche es noch einmal.
delivery_other-certificate = Das Zertifikat ist ein anderes als das bestätigte, daher wird nichts gesendet. Vertraue dem neuen nur, wenn du das Gerät zurückgesetzt, aktualisiert oder ersetzt hast.
delivery_not-https = Die Gegenstelle spricht kein https. Versuche es mit http://.
delivery_timeout = Die Antwort kam nicht rechtzeitig. Prüfe Strom und Netzwerk.
delivery_refused = Die Verbindung wurde abgelehnt. Prüfe Adresse und Port.
delivery_hung-up = Die Verbindung wurde ohne Antwort beendet. Starte das Gerät neu und prüfe, ob es https:// braucht.
delivery_unreachable = Die Gegenstelle war nicht erreichbar. Prüfe Strom und Netzwerk.
delivery_not-http = Die Antwort war kein HTTP. Prüfe den Port.
delivery_withdrawn = Nicht gesendet: unterwegs abgelaufen oder zurückgezogen.
delivery_broker-down = Der MQTT-Broker ist nicht erreichbar.
delivery_no-broker = Dieser Server hat keinen MQTT-Broker mehr.
delivery_broker-refused = Der MQTT-Broker hat den Befehl nicht weitergegeben. Erlaube dem Benutzer von Referee, { $topic } zu lesen und zu schreiben.

refusal_just-tested = Es wurde gerade erst getestet. Zwischen zwei Tests müssen { $seconds } Sekunden liegen.
refusal_bare-press = Ein Tastendruck braucht `go_ahead` oder eine `id`, sonst könnte eine Wiederholung als neuer gelten.
refusal_no-such-gadget-here = An diesem Tisch kann kein solches Gerät auslösen.
refusal_gadget-is-busy = Gerade wird ausgelöst. Wähle danach ein anderes Gerät.
refusal_no-certificate-to-trust = Nur ein Gerät mit einer https-URL hat ein Zertifikat, dem man vertrauen kann.
refusal_chat-releases-nothing = Ein Chat kann kein Gerät sein. Nur das Format `standard` überträgt einen Befehl.
