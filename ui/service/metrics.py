"""Counts and timings, for Prometheus. No label holds anything that a visitor wrote."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

SECONDS = (0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 20, 40, 80, 160)


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter(
            "plantclinic_requests", "HTTP requests.", ["route", "status"], registry=registry
        )
        self.turns = Counter(
            "plantclinic_turns", "Finished turns.", ["engine", "decision"], registry=registry
        )
        self.failures = Counter(
            "plantclinic_turn_failures", "Refused or failed turns.", ["code"], registry=registry
        )
        self.seconds = Histogram(
            "plantclinic_turn_seconds",
            "From a turn's arrival to its reply.",
            buckets=SECONDS,
            registry=registry,
        )
        self.under_way = Gauge(
            "plantclinic_turns_under_way", "Turns running or waiting.", registry=registry
        )
