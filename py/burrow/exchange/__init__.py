"""What travels between devices: files, links, invitations, boxes and the backup."""
