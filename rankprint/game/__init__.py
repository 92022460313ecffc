"""From one Game to the next: extends, drop, select and validate."""
