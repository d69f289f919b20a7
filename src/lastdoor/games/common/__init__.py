"""What the two Bunkers share. Their flows are their own."""
