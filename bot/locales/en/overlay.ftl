command-overlay = overlay
command-overlay-about = Get or revoke this channel's overlay for OBS (Manage Channels)
