rex_release = Hands clear! Here comes Rex.

release_subject = Rex
release_go-ahead = Hands clear of the mountain. Ready for Rex?
release_release = Release Rex!
release_by-hand = Let him go by hand
release_report = Did Rex go?
release_waiting = Waiting for the gadget…
release_carry-on = Carry on by hand

release_ended_released = The gadget lets Rex go.
release_ended_sent = The gadget is told to let Rex go.
release_ended_withdrawn = The go-ahead is taken back.
release_ended_jammed = The gadget has jammed.
release_ended_failed = The call to the gadget failed. See whether Rex went before you try again.
release_ended_expired = The gadget did not answer in time.
release_ended_by-hand = Rex is let go by hand.

device_armed = { TEXT($name) }: Rex is rewound and ready.
device_pressed = { TEXT($name) }: the button is pressed.
device_test-fired = Hands clear! Testing { TEXT($name) }.

device_reported_released = { TEXT($name) } reports that it let Rex go.
device_reported_jammed = { TEXT($name) } reports that it has jammed.
device_reported_sent = { TEXT($name) } has been told to let Rex go.
device_reported_failed = The call to { TEXT($name) } failed.
