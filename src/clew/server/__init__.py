"""HTTP and WebSocket, and the browser client."""
