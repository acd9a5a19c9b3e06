"""What concerns the whole household: starting and counting games, backups, and erasing."""
