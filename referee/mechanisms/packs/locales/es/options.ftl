option_pack = Caja
