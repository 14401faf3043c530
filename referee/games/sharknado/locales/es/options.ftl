option_storm = La tormenta (sin ella, HeroClix a secas)
option_tracking = Seguimiento
option_tracking_light = Ligero: sin turnos, diales ni fichas
option_tracking_zones = Sin coordenadas
option_tracking_map = Un mapa con cada casilla
option_solo = Reglas en solitario, a solas o en equipo (el objetivo es regla casera)
option_points = Puntos por equipo
option_actions = Acciones por turno (en blanco: las habituales)
option_pushing = Daño por forzar
option_rounds = Límite de rondas
option_minutes = Límite de tiempo en minutos
option_map-width = Ancho del mapa (en blanco: 16, o 24 con tres o cuatro)
option_map-height = Alto del mapa
option_funnel-size = Ancho del tornado en casillas
option_funnel-speed = Lo que se suma al dado para mover el tornado
option_storm-round = Primera ronda de la tormenta
option_shark-face = Tirada mínima que trae un tiburón
option_funnel-damage = Daño del tornado
option_mover-seconds = Segundos para decidir al mover la tormenta (en blanco: 60 con mapa; 0: sin límite)

preset_plain_blurb = Equipos, acciones, fichas, reloj de rondas y puntos de victoria, para cualquier noche de juego.

preset_2013_title = Reglas de 2013
preset_2013_blurb = Forzar causa daño, y dos jugadores usan un mapa de 16 por 24.

preset_2023_title = Reglas de 2023
preset_2023_blurb = Sin daño por forzar, y con un mapa de 16 por 16. Las tiradas de ataque de la app siguen las de 2013.
