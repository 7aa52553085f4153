"""The command line. It turns arguments into objects, and nothing else."""
