chat_test = Dies ist ein Test von Referee.
chat_line = { $game }, Tisch { $table }: { $text }
chat_result = { $game }, Tisch { $table }: { $text } Mitgespielt haben: { $names }.

highlight_gadget = Gerät

highlight_turn_name = Neuer Zug
highlight_turn_label = Ein Zug beginnt

highlight_due_name = { $subject } fällig
highlight_due_label = { $subject } kommt gleich

highlight_release_name = { $subject } losgelassen
highlight_release_label = { $subject } wird losgelassen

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
delivery_not-https = Die Gegenstelle spricht kein https. Versuche es mit http://.
delivery_timeout = Die Antwort kam nicht rechtzeitig. Prüfe Strom und Netzwerk.
delivery_refused = Die Verbindung wurde abgelehnt. Prüfe Adresse und Port.
delivery_hung-up = Die Verbindung wurde ohne Antwort beendet. Starte das Gerät neu und prüfe, ob es https:// braucht.
delivery_unreachable = Die Gegenstelle war nicht erreichbar. Prüfe Strom und Netzwerk.
delivery_not-http = Die Antwort war kein HTTP. Prüfe den Port.
delivery_withdrawn = Nicht gesendet: unterwegs abgelaufen oder zurückgezogen.
delivery_broker-down = Der MQTT-Broker ist nicht erreichbar.
delivery_no-broker = Dieser Server hat keinen MQTT-Broker mehr.
