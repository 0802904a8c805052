"""What every page stands on: access, forms, templates, responses and live updates."""
