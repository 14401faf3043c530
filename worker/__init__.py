"""The Celery worker and the dispatcher that feeds it."""
