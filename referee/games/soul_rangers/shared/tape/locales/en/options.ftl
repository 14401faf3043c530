option_demands = House rule: Dr Mastiff demands answers
option_demand-seconds = Seconds to answer Dr Mastiff
option_voice = The language that Dr Mastiff speaks aloud
