rex_release = Hands clear! Here it goes.

release_go-ahead = Hands clear. Ready for the gadget?
release_release = Release!
release_by-hand = Do it by hand
release_report = Did the gadget move?
release_waiting = Waiting for the gadget…
release_carry-on = Carry on by hand

release_ended_released = The gadget has moved.
release_ended_sent = The gadget is told to move.
release_ended_withdrawn = The go-ahead is taken back.
release_ended_jammed = The gadget has jammed.
release_ended_failed = The call to the gadget failed. See whether it moved before you try again.
release_ended_expired = The gadget did not answer in time.
release_ended_by-hand = It is done by hand.

device_armed = { TEXT($name) } is set and ready.
device_pressed = { TEXT($name) }: the button is pressed.
device_test-fired = Hands clear! Testing { TEXT($name) }.

device_reported_released = { TEXT($name) } reports that it has moved.
device_reported_jammed = { TEXT($name) } reports that it has jammed.
device_reported_sent = { TEXT($name) } has been told to move.
device_reported_failed = The call to { TEXT($name) } failed.
