"""Runs the MicroPython program on the unix port, with a file in place of each pin.

micropython board.py PINS_FOLDER SERVER TOKEN

An input is low while its file exists. The servo's pulses are appended to its file, and a push
opens the "wound" switch unless there is a file called "stuck".
"""

import _thread
import os
import sys
import time

sys.path.append(__file__.rpartition("/")[0] + "/../micropython")

import settings

FOLDER, settings.SERVER, settings.TOKEN = sys.argv[1:]


class Pin:
    IN = PULL_UP = IRQ_FALLING = 0

    def __init__(self, number, *_):
        self.name = str(number)

    def value(self):
        return int(self.name not in os.listdir(FOLDER))

    def irq(self, handler, trigger):
        def watch():
            was = 1
            while True:
                was, before = self.value(), was
                if was < before:
                    handler(self)
                time.sleep_ms(5)

        _thread.start_new_thread(watch, ())


class PWM:
    def __init__(self, pin, freq, duty_ns):
        self._path = f"{FOLDER}/{pin.name}"
        self.duty_ns(duty_ns)

    def duty_ns(self, pulse):
        with open(self._path, "a") as pulses:
            pulses.write(f"{pulse // 1000}\n")
        loose = Pin("stuck").value() and not Pin(settings.WOUND_PIN).value()
        if pulse == 1000 * settings.PUSH_US and loose:
            os.remove(f"{FOLDER}/{settings.WOUND_PIN}")


class WLAN:
    def __init__(self, interface):
        pass

    def active(self, on):
        pass

    def isconnected(self):
        return True


sys.modules["machine"] = type("machine", (), {"Pin": Pin, "PWM": PWM})
sys.modules["network"] = type("network", (), {"WLAN": WLAN, "STA_IF": 0})
__import__("main").main()
