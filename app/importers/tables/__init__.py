"""From a CSV file or a workbook to rows whose columns have known roles."""
