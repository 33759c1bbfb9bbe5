"""Statistics on any table of what documents hold, be it words or themes."""
