rex_release = Hände weg! Hier kommt Rex.

release_subject = Rex
release_go-ahead = Hände weg vom Berg. Bereit für Rex?
release_release = Rex loslassen!
release_by-hand = Von Hand loslassen
release_report = Ist Rex losgesaust?
release_waiting = Warten auf das Gerät …
release_carry-on = Von Hand weitermachen

release_ended_released = Das Gerät lässt Rex los.
release_ended_sent = Das Gerät soll Rex loslassen.
release_ended_withdrawn = Die Freigabe wird zurückgenommen.
release_ended_jammed = Das Gerät klemmt.
release_ended_failed = Der Aufruf des Geräts ist fehlgeschlagen. Sieh vor dem nächsten Versuch nach, ob Rex los ist.
release_ended_expired = Das Gerät hat nicht rechtzeitig geantwortet.
release_ended_by-hand = Rex wird von Hand losgelassen.

device_armed = { TEXT($name) }: Rex ist aufgezogen und bereit.
device_pressed = { TEXT($name) }: Der Knopf wurde gedrückt.
device_test-fired = Hände weg! { TEXT($name) } wird getestet.

device_reported_released = { TEXT($name) } meldet: Rex ist losgelassen.
device_reported_jammed = { TEXT($name) } meldet: Es klemmt.
device_reported_sent = { TEXT($name) } hat den Auftrag, Rex loszulassen.
device_reported_failed = Der Aufruf von { TEXT($name) } ist fehlgeschlagen.
