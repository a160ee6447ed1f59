"""What `kiosk pack` copies onto the stick. It runs before Saizhuo is there, on Python alone."""
