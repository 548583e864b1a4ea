"""Homebrew: browsing the packs, planning changes to one, and trying them on a campaign."""
