"""The stores: Redis, and SQLite where Redis cannot be had."""
