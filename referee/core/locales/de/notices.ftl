cannot-be-shown = Das Spiel lässt sich wegen eines Fehlers in seinen Regeln nicht anzeigen. Alle Spielzüge sind gespeichert, und der Tisch kann noch geschlossen, exportiert oder gelöscht werden.
