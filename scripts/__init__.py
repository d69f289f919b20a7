"""What `./run`, `./check` and the build hook do. Set-up uses only the standard library."""
