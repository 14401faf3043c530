rex_release = Hände weg! Es geht los.

release_go-ahead = Hände weg. Bereit für das Gerät?
release_release = Auslösen!
release_by-hand = Von Hand auslösen
release_report = Hat das Gerät ausgelöst?
release_waiting = Warten auf das Gerät …
release_carry-on = Von Hand weitermachen

release_ended_released = Das Gerät hat ausgelöst.
release_ended_sent = Das Gerät soll auslösen.
release_ended_withdrawn = Die Freigabe wird zurückgenommen.
release_ended_jammed = Das Gerät klemmt.
release_ended_failed = Der Aufruf des Geräts ist fehlgeschlagen. Sieh vor dem nächsten Versuch nach, ob es ausgelöst hat.
release_ended_expired = Das Gerät hat nicht rechtzeitig geantwortet.
release_ended_by-hand = Es wird von Hand ausgelöst.

device_armed = { TEXT($name) } ist bereit.
device_pressed = { TEXT($name) }: Der Knopf wurde gedrückt.
device_test-fired = Hände weg! { TEXT($name) } wird getestet.

device_reported_released = { TEXT($name) } meldet: Es hat ausgelöst.
device_reported_jammed = { TEXT($name) } meldet: Es klemmt.
device_reported_sent = { TEXT($name) } hat den Auftrag, auszulösen.
device_reported_failed = Der Aufruf von { TEXT($name) } ist fehlgeschlagen.
