option_own-pack = Eigenes Paket oder Untertitel
