"""The hub's MQTT client, and the broker that it starts."""
