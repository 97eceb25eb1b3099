import gc

from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# A build makes many objects and little garbage; collecting at the usual rate slows the tests.
gc.set_threshold(200_000, 20, 100)
