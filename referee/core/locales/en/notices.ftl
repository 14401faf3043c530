cannot-be-shown = The game cannot be shown, because of a fault in its rules. Every move so far is saved, and the table can still be closed, exported or deleted.
