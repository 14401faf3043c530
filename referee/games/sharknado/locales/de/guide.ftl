goal_rescue-every-bystander = Rette alle Passanten, bevor der Sturm dich erwischt.
goal_knock-out-every = Schlag alle gegnerischen Figuren k. o.

guide_goal-title = Das Ziel
guide_goal = Du führst ein Team aus HeroClix-Figuren. Schlag alle gegnerischen Figuren k. o.: Jede bringt ihre Kosten als Siegpunkte, und die entscheiden, wenn die Zeit abläuft.
guide_goal-solo-title = Das Ziel
guide_goal-solo = Sechs Passanten sitzen nahe beim Wirbel fest, dem Marker des Tornados. Führ dein Team aus HeroClix-Figuren zu ihnen und gib für jeden eine Aktion aus, um alle zu retten.
guide_turn-title = Dein Zug
guide_turn = { $actions ->
    [one] Du hast { $actions } Aktion; mit einer Aktion zieht eine Figur auf der echten Karte oder greift an. Tippe dann auf Zug beenden.
   *[other] Du hast { $actions } Aktionen; mit einer Aktion zieht eine Figur auf der echten Karte oder greift an. Tippe dann auf Zug beenden.
}
guide_turn-light = Mit jeder deiner Aktionen zieht eine Figur auf der echten Karte oder greift an. Wenn alle gespielt haben, tippt der Letzte auf den großen Knopf.
guide_action-tokens-title = Aktionsmarker
guide_action-tokens = Eine Figur, die handelt, bekommt einen Aktionsmarker, den sie behält, bis sie einen Zug ruht. Mit zweien kann sie nicht handeln.
guide_attacks-title = Angriffe
guide_attacks = Wirf zwei Würfel und zähl den Angriffswert auf der Drehscheibe im Sockel deiner Figur dazu. Erreicht das die Verteidigung des Ziels, dreh dessen Scheibe pro Schaden einen Klick weiter.
guide_keeping-score-title = Punkte zählen
guide_keeping-score = Zeigt eine Drehscheibe KO, tippe die Figur auf deinem Handy an. Der Schiri führt Punkte, Runden und Uhr.
guide_storm-turn-title = Der Zug des Sturms
guide_storm-turn = Wenn alle dran waren, werft ihr je zwei Würfel. Wer am höchsten würfelt, bewegt den Wirbel, den Marker des Tornados, in gerader Linie.
guide_funnel-title = Der Wirbel
guide_funnel = Eine Figur, die deinen Zug im oder am Wirbel beginnt, wirft einen Würfel, im Wirbel zwei. Eine 5 oder 6 verletzt sie.
guide_wind-title = Der Wind
guide_wind = Der Wirbel bleibt in der Mitte. Jede Figur wirft zu Beginn deines Zuges bis zu drei Würfel, je näher, desto mehr, und jede 1 verletzt sie.
guide_flying-sharks-title = Fliegende Haie
guide_flying-sharks = Auch eine Figur fern vom Wirbel wirft einen Würfel, und ab { $shark_face } landet ein Hai neben ihr und beißt. Schlägt der Sturm deine Figur k. o., verlierst du ihre Punkte.
guide_flying-sharks-solo-title = Fliegende Haie
guide_flying-sharks-solo = Nach deinem Zug wirft jede Figur einen Würfel, und ab { $shark_face } landet ein Hai neben ihr und beißt. Ein Treffer erlegt einen Hai.

set-up_builds-force-up = Alle stellen ein Team mit bis zu { $points } Punkten auf und drehen jede Drehscheibe auf ihre Startlinie.
set-up_give-referee-force = Gib dem Schiri dein Team, oben unter deinem Namen. Sonst spielst du ein Beispielteam.
set-up_lay-out-map = Legt eine Karte aus und einigt euch, welcher Rand Norden ist.
set-up_lay-out-map-squares = Legt eine Karte aus, die von Nord nach Süd { $map_height } Felder misst, mit Norden wie auf den Handys.
set-up_print-cut-out = Druckt den Wirbel und ein paar Haie aus und schneidet sie aus. Der Bogen ist in den Einstellungen unter Ändern.
set-up_lay-funnel-middle = Legt den Wirbel in die Mitte der Karte.
set-up_lay-funnel-by = Legt einen Wirbel von { $funnel_size } mal { $funnel_size } Feldern in die Mitte der Karte.
set-up_have-six-bystanders = Haltet sechs Passanten bereit. Sie stehen 2 bis 4 Felder vom Wirbel, und das Handy sagt, wann ihr sie aufstellt.
set-up_stands-figures-starting = Alle stellen ihre Figuren in einen Startbereich am eigenen Rand der Karte.
set-up_have-two-dice = Haltet zwei Würfel und ein paar Aktionsmarker bereit.

hint_sn_ask_turn = Zieh und greif auf der echten Karte an, und tippe dann auf Zug beenden. Sonst musst du nichts eintragen.
hint_sn_ask_round = Hier beendet niemand einen Zug. Tippe einmal, wenn alle gespielt haben.
hint_roll-off_roll = Wer am höchsten würfelt, lenkt in dieser Runde den Wirbel.
hint_storm_roll-distance = Der Wirbel zieht so weit, wie der Würfel sagt, minus seinen Abzug, und er bewegt sich immer.
hint_storm_roll-sharks = Würfle für jede Figur in der Liste, ob ein Hai neben ihr landet.
hint_storm_reroll-sharks = Nach der optionalen Regel dieses Tisches zählt eine 4 nicht.
hint_storm_roll-damage = Im Wirbel wirfst du zwei Würfel und nimmst den höheren.
hint_sn_ask_direction = Der Wirbel schadet nur, wo er anhält, also ziel auf deine Gegner.
hint_sn_ask_zones = Schieb zuerst den echten Wirbel und markiere dann, wen er berührt.
hint_sn_ask_land = Der Hai beißt jede Figur neben sich.
hint_sn_ask_count = Lege zuerst die neuen Haie auf die Karte. Alte beißen auch: Tippe auf jede Figur, neben der noch einer liegt.
hint_sn_ask_fates = Der Schiri sieht die echten Drehscheiben nicht, also melde ihm jedes K. o.
hint_sn_ask_wind = Je näher eine Figur am Wirbel steht, desto mehr Würfel wirft sie.
hint_sn_ask_bite-dice = Ein Biss ist ein gewöhnlicher Angriff, und ein Treffer macht einen Würfel Schaden.
hint_sn_ask_bites = Ein Biss trifft, wenn seine Summe die Verteidigung der Figur erreicht. Erst mit Fertig zählt es.
hint_sn_ask_attack-dice = Zwei Würfel und der Angriffswert müssen die Verteidigung des Ziels erreichen.
hint_sn_ask_fight-dice = Ein Treffer erlegt einen Hai.
hint_sn_ask_verdict = Es ist deine Figur, also hast du das letzte Wort darüber, was ihre Kräfte abwehren.
hint_sn_ask_knock-back = Ein Treffer mit Pasch stößt die Figur gerade zurück.
