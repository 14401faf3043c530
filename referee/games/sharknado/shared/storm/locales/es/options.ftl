option_dice = Dados
option_dice_app = Los dados de la app
option_dice_real = Dados de verdad
option_shark-attack = Ataque de un tiburón (regla casera: no viene impreso)
option_sharks-always-hit = Los tiburones siempre aciertan (regla casera)
option_reroll-fours = Regla opcional: repetir los 4 de los tiburones voladores
option_pace-ms = Milisegundos entre las fases de la tormenta
option_mover-seconds = Segundos para decidir al mover la tormenta (0: sin límite)
