"""From export files to alarms and a report: the work behind each command."""
