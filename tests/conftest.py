from hypothesis import HealthCheck, settings

# Seeded, so that a failure repeats; no deadline, so that a busy machine fails nothing.
settings.register_profile(
    "kit", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("kit")
