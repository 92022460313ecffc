"""The commands that are more than a build: new, translate, calibrate and export."""
