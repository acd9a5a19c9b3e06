"""Play and friendship between homes, through a relay. It is loaded only where there is either."""
