"""From threads with follow-ups to MMMT tasks: should the adviser clarify, or respond?"""
