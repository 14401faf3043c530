option_own-pack = Tu propio paquete o subtítulos
