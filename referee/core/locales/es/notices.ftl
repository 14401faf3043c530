cannot-be-shown = El juego no se puede mostrar por un fallo en sus reglas. Todas las jugadas están guardadas, y la mesa aún se puede cerrar, exportar o borrar.
