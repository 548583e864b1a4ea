"""Pages to hand out: a campaign as HTML or Markdown, and cards and boards to print."""
