"""What every process runs on: its clock, timed jobs, background work, logs and metrics."""
