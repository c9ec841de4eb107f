"""Every service runs on this package: connections, calls, the outbox, logs, probes and shutdown."""
