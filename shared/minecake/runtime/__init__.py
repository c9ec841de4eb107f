"""What every service runs on: connections, calls, the outbox, logs, probes and shutdown."""
