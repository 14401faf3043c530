handful_rest = Dados en blanco
handful_roll = Los tira la app
