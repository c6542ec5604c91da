"""The shipped models, one save_pretrained folder each."""
