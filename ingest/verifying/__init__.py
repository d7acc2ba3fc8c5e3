"""`ingest verify`. A check ends as passed, as a finding, or as not checked; only a sure reading may accuse."""
