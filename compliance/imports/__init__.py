"""People, vehicles and checklist questions from CSV and XLSX: previewed, then all rows or none."""
