chat_test = This is a test from Referee.
chat_line = { $game }, table { $table }: { $text }
chat_result = { $game }, table { $table }: { $text } Players: { $names }.
chat_taken-back = { $game }, table { $table }: “{ $text }” was taken back.

highlight_turn_name = New turn
highlight_turn_label = A turn starts

highlight_due_name = Release due
highlight_due_name_named = { $subject } due
highlight_due_label = A release is coming
highlight_due_label_named = { $subject } is coming

highlight_release_name = Release
highlight_release_name_named = { $subject } released
highlight_release_label = A gadget is told to release
highlight_release_label_named = { $subject } is released

highlight_storm_name = Storm
highlight_storm_label = The storm comes

highlight_cue_name = Cue
highlight_cue_label = The tape speaks

highlight_win_name = Win
highlight_win_label = The game ends

delivery_redirect = It answered { $status }. Redirects are not followed, so give the address that it leads to.
delivery_status = It answered { $status }.
delivery_password = It wants another password ({ $status }). Enter its user and password again.
delivery_forbidden = It does not allow this request ({ $status }). Check its password and its settings.
delivery_not-found = It has nothing at that address ({ $status }). Check the URL.
delivery_no-name = Its name could not be found. Check the spelling, or give its IP address.
delivery_certificate = Its certificate is not trusted for that name.
delivery_now-https = It speaks only https, which Referee will use from now on. Try it again.
delivery_other-certificate = It shows another certificate than the one that was trusted, so nothing is sent to it. Trust the new one only if you have reset, updated or replaced the gadget.
delivery_not-https = It does not speak https. Try http:// instead.
delivery_timeout = It did not answer in time. Check that it is on, and on the network.
delivery_refused = It refused the connection. Check its address and port.
delivery_hung-up = It hung up without answering. Restart it, and check whether it needs https://.
delivery_unreachable = It could not be reached. Check that it is on, and on the network.
delivery_not-http = Its answer was not HTTP. Check its port.
delivery_withdrawn = Not sent: it expired or was withdrawn on the way.
delivery_broker-down = The MQTT broker cannot be reached.
delivery_no-broker = This server no longer has an MQTT broker.
delivery_broker-refused = The MQTT broker did not pass the command on. Let Referee’s user read and write { $topic }.

refusal_just-tested = It was tested a moment ago. Tests must be { $seconds } seconds apart.
refusal_bare-press = A press needs `go_ahead` or an `id`, or a repeat of it could pass for a new one.
refusal_no-such-gadget-here = No such gadget can release at this table.
refusal_gadget-is-busy = A release is under way just now. Choose another gadget afterwards.
refusal_no-certificate-to-trust = Only a gadget with an https URL has a certificate to trust.
refusal_chat-releases-nothing = A chat cannot be a gadget. Only the format `standard` carries a command.
