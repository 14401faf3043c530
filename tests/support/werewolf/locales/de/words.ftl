view_phase = Es ist
view_night = Nacht
