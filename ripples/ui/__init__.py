"""The on-screen controls, built with Dear ImGui."""
