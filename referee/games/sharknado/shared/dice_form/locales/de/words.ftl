handful_rest = Leer gelassene Würfel
handful_roll = Die App würfelt sie
