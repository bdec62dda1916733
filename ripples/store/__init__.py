"""What is kept on the user's disk, written so that no failure loses it."""
