"""The sea's picture."""
