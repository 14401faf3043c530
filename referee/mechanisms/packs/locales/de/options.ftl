option_pack = Schachtel
