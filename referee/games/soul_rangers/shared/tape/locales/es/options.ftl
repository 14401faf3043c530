option_demands = Regla casera: Dr Mastiff exige respuestas
option_demand-seconds = Segundos para responder a Dr Mastiff
option_voice = Idioma en el que habla Dr Mastiff
