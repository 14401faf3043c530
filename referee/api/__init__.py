"""HTTP and WebSocket: Flask routes, schemas and problems."""
