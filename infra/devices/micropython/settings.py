"""Fill this in, and copy it to the board with main.py."""

WIFI_NAME = "your network"
WIFI_PASSWORD = "your password"

# Both are shown when you pair the gadget.
SERVER = "http://192.168.1.10:8000"
TOKEN = "dev_..."

SERVO_PIN = 18
BUTTON_PIN = 4
WOUND_PIN = 19

# The servo's pulse, in microseconds, with its arm clear of the release and pushing it.
REST_US = 1000
PUSH_US = 1800
