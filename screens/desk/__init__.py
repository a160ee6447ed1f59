"""The desk where players check a receipt, or fetch their own signed result."""
