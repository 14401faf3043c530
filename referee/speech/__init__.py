"""Speech made on the server, for any game that has a narrator."""

import os

# Both libraries report to their makers unless this is said before they are imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
