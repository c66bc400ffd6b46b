"""From an archive of consultations to MMST files: clean, label, reformat and split."""
