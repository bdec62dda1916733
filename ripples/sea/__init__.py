"""The open sea's waves, in metres and seconds. y is up, and angles turn from x towards z."""
