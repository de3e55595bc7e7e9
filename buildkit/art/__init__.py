"""Quarters' own pictures and sounds, drawn and synthesised by code."""
