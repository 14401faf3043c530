"""The Celery worker and the dispatcher that feeds it."""

# It works alone, so it need not look for other workers. docker-compose.yml runs the same command.
COMMAND = ["celery", "--quiet", "--app", "worker.app", "worker", "--loglevel", "warning"]
COMMAND += ["--without-gossip", "--without-mingle", "--without-heartbeat"]
