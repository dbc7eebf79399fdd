"""Tests in a real browser. This is a package so that they can share one Chromium."""
