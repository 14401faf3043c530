"""A gadget that releases Rex, for MicroPython on an ESP32 or a Pico W. See docs/devices.md.

It keeps nothing across a reboot, and needs no clock: the server hands out each command once.
"""

import time

import network
import requests
import settings
from machine import PWM, Pin

POLL_MS = 250
TRAVEL_MS = 400
TIMEOUT_SECONDS = 2


class Servo:
    """It gets pulses only while it moves, so it cannot twitch when the radio stalls the board."""

    def __init__(self):
        self._pwm = PWM(Pin(settings.SERVO_PIN), freq=50, duty_ns=0)

    def push(self):
        for pulse_us in (settings.PUSH_US, settings.REST_US):
            self._pwm.duty_ns(1000 * pulse_us)
            time.sleep_ms(TRAVEL_MS)
        self._pwm.duty_ns(0)


class Gadget:
    def __init__(self):
        self._servo = Servo()
        self._wound = Pin(settings.WOUND_PIN, Pin.IN, Pin.PULL_UP)
        self._button = Pin(settings.BUTTON_PIN, Pin.IN, Pin.PULL_UP)
        self._button.irq(self._note_press, Pin.IRQ_FALLING)
        self._go_ahead = None
        self._pressed_for = None
        self._unreported = None
        self._said_armed = False

    def _note_press(self, pin):
        # A glitch on the wire has passed by now, and a finger has not.
        if pin.value() == 0:
            self._pressed_for = self._go_ahead

    def _is_wound(self):
        return self._wound.value() == 0

    def step(self):
        ticket, self._pressed_for = self._pressed_for, None
        if ticket:
            self._call("events", {"type": "pressed", "go_ahead": ticket})
        self._report()
        self._poll()
        self._report()

    def _report(self):
        """What fails to get through is tried again at the next step."""
        if self._unreported:
            self._call("events", self._unreported)
            self._unreported = None
        if not self._is_wound():
            self._said_armed = False
        elif not self._said_armed:
            self._call("events", {"type": "armed"})
            self._said_armed = True

    def _poll(self):
        asked = time.ticks_ms()
        command, headers = self._call("command")
        self._go_ahead = headers.get("referee-go-ahead")
        # Timed from before the request, so that a slow reply cannot make it fire late.
        if command and time.ticks_diff(time.ticks_ms(), asked) < command["expires_in_ms"]:
            self._servo.push()
            outcome = "jammed" if self._is_wound() else "released"
            self._unreported = {"type": outcome, "command": command["id"]}
            print(outcome, command["id"])

    def _call(self, path, report=None):
        response = requests.request(
            "POST" if report else "GET",
            f"{settings.SERVER}/api/v1/device/{path}",
            json=report,
            headers={"Authorization": "Bearer " + settings.TOKEN},
            timeout=TIMEOUT_SECONDS,
        )
        try:
            status = response.status_code
            if status == 429 or status >= 500:
                raise OSError(f"the server answered {status}")
            if status >= 400:
                print("refused:", response.text)
            headers = {name.lower(): value for name, value in response.headers.items()}
            return (response.json() if status == 200 else None), headers
        finally:
            response.close()


def main():
    gadget = Gadget()
    wifi = network.WLAN(network.STA_IF)
    wifi.active(True)
    while True:
        try:
            if wifi.isconnected():
                gadget.step()
            else:
                wifi.connect(settings.WIFI_NAME, settings.WIFI_PASSWORD)
                time.sleep(8)
        except (OSError, ValueError) as error:
            print("no connection:", error)
        time.sleep_ms(POLL_MS)


if __name__ == "__main__":
    main()
