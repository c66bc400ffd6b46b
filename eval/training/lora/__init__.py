"""Tune a vision-language model with LoRA on MMST and MMMT examples."""
