"""CSV files as spreadsheets save them: their text, rows and numbers."""
