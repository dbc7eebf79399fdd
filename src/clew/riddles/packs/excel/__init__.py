"""The reader for packs in Excel workbooks."""
