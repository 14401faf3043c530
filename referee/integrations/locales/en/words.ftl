chat_test = This is a test from Referee.
chat_line = { $game }, table { $table }: { $text }
chat_result = { $game }, table { $table }: { $text } Players: { $names }.

highlight_gadget = Gadget

highlight_turn_name = New turn
highlight_turn_label = A turn starts

highlight_due_name = { $subject } due
highlight_due_label = { $subject } is coming

highlight_release_name = { $subject } released
highlight_release_label = { $subject } is released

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
delivery_not-https = It does not speak https. Try http:// instead.
delivery_timeout = It did not answer in time. Check that it is on, and on the network.
delivery_refused = It refused the connection. Check its address and port.
delivery_hung-up = It hung up without answering. Restart it, and check whether it needs https://.
delivery_unreachable = It could not be reached. Check that it is on, and on the network.
delivery_not-http = Its answer was not HTTP. Check its port.
delivery_withdrawn = Not sent: it expired or was withdrawn on the way.
delivery_broker-down = The MQTT broker cannot be reached.
delivery_no-broker = This server no longer has an MQTT broker.
