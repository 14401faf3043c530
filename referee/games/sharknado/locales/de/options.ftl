option_storm = Der Sturm (ohne ihn reines HeroClix)
option_tracking = Mitführen
option_tracking_light = Leicht: keine Züge, Drehscheiben oder Marker
option_tracking_zones = Ohne Koordinaten
option_tracking_map = Eine Karte mit jedem Feld
option_solo = Soloregeln, allein oder gemeinsam (das Ziel ist eine Hausregel)
option_points = Punkte pro Team
option_actions = Aktionen pro Zug (leer: die übliche Zahl)
option_pushing = Schaden durch Überanstrengung
option_rounds = Rundenlimit
option_minutes = Zeitlimit in Minuten
option_map-width = Kartenbreite (leer: 16, oder 24 zu dritt oder viert)
option_map-height = Kartenhöhe
option_funnel-size = Breite des Wirbels in Feldern
option_funnel-speed = Zuschlag zum Würfel für die Bewegung des Wirbels
option_storm-round = Erste Runde des Sturms
option_shark-face = Niedrigster Wurf, der einen Hai bringt
option_funnel-damage = Schaden des Wirbels
option_mover-seconds = Sekunden zum Lenken des Sturms (leer: 60 mit Karte; 0: unbegrenzt)

preset_plain_blurb = Teams, Aktionen, Marker, Rundenuhr und Siegpunkte, für jeden Spieleabend.

preset_2013_title = Regeln von 2013
preset_2013_blurb = Überanstrengung macht Schaden, und zu zweit ist die Karte 16 mal 24 groß.

preset_2023_title = Regeln von 2023
preset_2023_blurb = Kein Schaden durch Überanstrengung, und eine Karte von 16 mal 16. Die Angriffswürfe der App bleiben bei 2013.
