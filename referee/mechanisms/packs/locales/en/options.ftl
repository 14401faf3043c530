option_pack = Box
