"""What the organiser's pages share."""
