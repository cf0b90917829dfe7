"""What a tap means. The browser is reached only through the ports in `ports`."""
