"""Files for people to look at: the report and the solution booklet."""
