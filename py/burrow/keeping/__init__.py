"""What a device keeps: games in progress, what arrives and is sent, and the shelf."""
