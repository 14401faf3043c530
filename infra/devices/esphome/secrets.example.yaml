# Copy this to secrets.yaml, and fill it in. Pairing shows the server and the token.
wifi_ssid: your network
wifi_password: your password
referee_server: http://192.168.1.10:8000
referee_token: dev_...
