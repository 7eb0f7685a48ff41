"""Folders, locks, arrays, versioned formats, and the one way to write a file atomically."""
