error-no-journey = Zu diesem Spiel gibt es keine Reise.
