option_demands = Hausregel: Dr Mastiff verlangt Antworten
option_demand-seconds = Sekunden, um Dr Mastiff zu antworten
option_voice = Sprache, in der Dr Mastiff spricht
