option_own-pack = Your own pack or subtitles
