"""The actors of Foundry VTT's Wicked Ones system, as things of a campaign."""
