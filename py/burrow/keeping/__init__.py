"""Keeps the household whole: transactions, migrations, backups, and erasing for good."""
