"""The administrator's pages: settings, status and backups. The moderators' pages are in `moderation`."""
