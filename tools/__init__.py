"""What runs on a developer's machine only: the site build, checks, benchmarks and training."""
