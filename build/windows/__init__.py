"""Building the Windows installer, and trying it under Wine."""
