"""Run real NATS, Redis, Postgres and services as child processes, on loopback."""
